"""Sticks, and whose each pad is, with no backend."""

import math
import random

import pytest

from engine import Attack, Camera, Node2D, SceneTree, Steer, Vec2, with_strength
from engine.modules.bullets.life import target_of

WAYS = ("left", "right", "up", "down")


@pytest.fixture
def tree():
    tree = SceneTree()
    tree.input.bindings = {
        f"{action}{suffix}": f"pad_{key}{suffix}"
        for action, key in [("fire", "a"), *zip(WAYS, WAYS, strict=True)]
        for suffix in ("", "_2")
    }
    return tree


def press(tree, pad):
    """The players for whom a pad's A fires."""
    tree.input.pads.button(pad, "a", True)
    tree.step()
    players = [player for player in (1, 2) if tree.input.is_held("fire", player)]
    tree.input.pads.button(pad, "a", False)
    tree.step()
    return players


def steered(tree, **properties):
    body = tree.add(Node2D())
    body.add_child(Steer(speed=Vec2(60, 60), **properties))
    return body


def test_one_player_has_every_pad(tree):
    assert [press(tree, pad) for pad in "abc"] == [[1], [1], [1]]


def test_the_pad_that_starts_is_the_first_players_and_the_next_joins_as_the_second(tree):
    press(tree, "b")
    tree.input.pads.seat(2)
    assert [press(tree, pad) for pad in "abab"] == [[2], [1], [2], [1]]


def test_after_a_start_from_the_keyboard_the_first_pad_joins_as_the_second_player(tree):
    press(tree, "a")
    tree.input.key("enter", True)
    tree.step()
    tree.input.pads.seat(2)
    assert [press(tree, pad) for pad in "ab"] == [[2], [1]]


def test_a_new_pad_takes_the_seat_of_one_that_was_unplugged(tree):
    tree.input.pads.seat(2)
    assert [press(tree, pad) for pad in "ab"] == [[2], [1]]
    tree.input.pads.unplug("a")
    assert [press(tree, pad) for pad in "cb"] == [[2], [1]]


def test_no_button_sticks_when_its_pad_changes_hands(tree):
    tree.input.pads.seat(2)
    tree.input.pads.button("a", "a", True)
    tree.step()
    tree.input.pads.seat(1)
    tree.input.pads.button("a", "a", False)
    tree.step(2)
    assert tree.input.held == ()


def test_a_stick_that_leans_further_is_stronger(tree):
    strengths = []
    for percent in range(101):
        tree.input.pads.stick("a", percent / 100, 0)
        tree.step()
        strengths.append(tree.input.strength("right") * 8)
    assert strengths == sorted(strengths)
    assert set(strengths) == {0, 2, 3, 4, 5, 6, 7, 8}


def test_a_trembling_stick_keeps_one_strength(tree):
    tremble = random.Random(1)
    for middle in (0.5, 0.615, 0.7, 0.78):
        seen = []
        for _ in range(60):
            tree.input.pads.stick("a", middle + tremble.uniform(-0.015, 0.015), 0)
            tree.step()
            seen.append(tree.input.held_with_strengths)
        assert len(set(seen[10:])) == 1


@pytest.mark.parametrize("degrees", range(0, 360, 15))
def test_a_stick_at_its_rim_steers_at_about_full_speed_and_never_faster(tree, degrees):
    body = steered(tree)
    tree.input.pads.stick("a", math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
    tree.run_for(1)
    assert 57 < body.position.length() < 60.001
    assert abs((body.position.angle() - degrees + 180) % 360 - 180) < 16


def test_each_steer_follows_its_own_player_at_his_strength(tree):
    first = steered(tree)
    second = steered(tree, player=2)
    tree.input.hold([with_strength("right", 0.5), "up_2"])
    tree.run_for(1)
    assert (*first.position, *second.position) == pytest.approx((30, 0, 0, -60))
    assert tree.input.held == ("right", "up_2")
    tree.input.hold(["right"])
    tree.run_for(1)
    assert (*first.position, *second.position) == pytest.approx((90, 0, 0, -60))


def test_a_key_beside_a_stick_gives_full_strength(tree):
    tree.input.bindings = {"left": ["pad_left", "a"]}
    tree.input.pads.stick("a", -0.5, 0)
    tree.step()
    assert tree.input.analog_axis("left", "right") == -3 / 8
    assert tree.input.axis("left", "right") == -1
    tree.input.key("a", True)
    tree.step()
    assert tree.input.analog_axis("left", "right") == -1


def test_a_camera_keeps_the_middle_of_a_group_in_view(tree):
    tree.add(Node2D(name="First", position=Vec2(1000, 500)))
    tree.add(Node2D(position=Vec2(1200, 400), groups=("player",)))
    tree.add(Camera(follow="../First", also_follows="player"))
    tree.step()
    assert tree.view.center == (1100, 450)


@pytest.mark.parametrize(("rules", "x"), [(2, 0), (3, 500)])
def test_an_attack_aims_at_the_nearer_player(tree, rules, x):
    tree.rules = rules
    for place in (0, 500):
        tree.add(Node2D(position=Vec2(place, 300), groups=("player",)))
    assert target_of(tree.add(Attack()), None, "player", Vec2(400, 0)) == (x, 300)
