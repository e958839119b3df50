"""Lasers and the ship's shots pass the corners of a round Area."""

import pytest

SHAPES = pytest.mark.parametrize(("shape", "is_hit"), [("box", True), ("circle", False)])


def target(shape, position, size):
    health = "children: {Health: {type: Health, hits: 99}}"
    return f"Rock: {{type: Area, shape: {shape}, position: {position}, size: {size}, {health}}}"


@SHAPES
def test_a_laser_past_the_corner(content, tree, shape, is_hit):
    laser = "{laser: {angle: -45, warn: 0.4, width: 2}}"
    gun = f"Gun: {{type: Attack, hurts: targets, position: [34, 0], steps: [{laser}]}}"
    text = f"{{type: Level, children: {{{target(shape, [100, 100], [40, 40])}, {gun}}}}}"
    level = tree.add(content.library.parse(text).instantiate())
    tree.run_for(0.6)
    assert (level.get_node("Rock/Health").left < 99) == is_hit


@SHAPES
def test_a_shot_past_the_side(sky, shape, is_hit):
    run = sky(children=target(shape, [350, 150], [120, 20]))
    run.hold(1.5, "fire")
    [rock] = run.tree.nodes_in_group("targets")
    assert (rock.get_node("Health").left < 99) == is_hit
