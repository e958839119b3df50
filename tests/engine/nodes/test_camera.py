import pytest

from engine import ZERO, Camera, CanvasLayer, Label, Rect, Vec2
from tests.engine.core.probes import drawn


def offsets(tree, ticks):
    found = []
    for _ in range(ticks):
        tree.step()
        found.append(tree.camera_offset)
    return found


def test_a_camera_moves_the_world_but_not_the_layers_above_it(tree):
    tree.add(Label())
    tree.add(CanvasLayer()).add_child(Label())
    camera = tree.add(Camera(position=(30, 10)))
    assert [mark.at for mark in drawn(tree)] == [(-30, -10), (0, 0)]
    camera.free()
    assert tree.camera_offset == ZERO


def test_a_shake_is_an_offset_that_dies_away(tree):
    tree.add(Camera(decay=10)).shake(10)
    lengths = [offset.length() for offset in offsets(tree, 70)]
    assert lengths[:60] == pytest.approx([10 - tick / 6 for tick in range(1, 61)], abs=0.75)
    assert lengths[60:] == [0] * 10


def test_a_shake_moves_no_node_and_leaves_the_rules_chance_alone(tree):
    camera, label, before = tree.add(Camera()), tree.add(Label()), tree.random.getstate()
    camera.shake(10)
    assert ZERO not in offsets(tree, 5)
    assert (camera.position, label.global_position, tree.random.getstate()) == (ZERO, ZERO, before)


def test_a_small_shake_does_not_cut_a_large_one_short(tree):
    camera = tree.add(Camera())
    camera.shake(10)
    camera.shake(2)
    assert camera.strength == 10


def test_the_shake_option_can_turn_it_off(tree):
    tree.display.shake = 0
    tree.add(Camera()).shake(10)
    assert set(offsets(tree, 5)) == {ZERO}


@pytest.mark.parametrize(
    ("point", "world", "corner"),
    [
        ((500, 500), Rect(0, 0, 1000, 1000), (180, 320)),
        ((0, 0), Rect(0, 0, 1000, 1000), (0, 0)),
        ((999, 999), Rect(0, 0, 1000, 1000), (360, 640)),
        ((999, 0), Rect(0, 0, 1000, 160), (360, -100)),
        ((0, 0), Rect(0, 0, 440, 160), (-100, -100)),
    ],
)
def test_looking_at_a_point_centres_it_as_far_as_the_world_allows(tree, point, world, corner):
    tree.add(Camera()).look_at(Vec2(*point), world)
    assert -tree.camera_offset == corner
