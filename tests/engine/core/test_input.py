import pytest

from engine import CanvasLayer


def held_over(tree, ticks):
    seen = []
    for _ in range(ticks):
        tree.step()
        seen.append(tree.input.held)
    return seen


def test_an_action_is_just_pressed_for_one_tick_and_held_until_released(tree):
    tree.input.press("fire")
    tree.step()
    assert tree.input.is_just_pressed("fire")
    tree.step()
    assert tree.input.is_held("fire") and not tree.input.is_just_pressed("fire")
    tree.input.release("fire")
    assert held_over(tree, 1) == [()]


def test_a_tap_shorter_than_a_tick_lasts_one(tree):
    tree.input.tap("fire")
    assert held_over(tree, 2) == [("fire",), ()]


def test_an_action_is_held_until_its_last_key_is_up(tree):
    for key, pressed in (("left", True), ("a", True), ("left", False)):
        tree.input.key(key, pressed)
    assert held_over(tree, 2) == [("ui_left",)] * 2
    tree.input.key("a", False)
    assert held_over(tree, 1) == [()]


def test_a_key_that_is_rebound_while_down_does_not_stick(tree):
    tree.input.key("left", True)
    tree.step()
    tree.input.bindings = {}
    tree.input.key("left", False)
    assert held_over(tree, 1) == [()]


def test_hold_replaces_what_was_held(tree):
    for actions in (("left", "fire"), ("fire", "right"), ()):
        tree.input.hold(actions)
        assert held_over(tree, 2) == [actions] * 2


def test_hold_takes_over_from_a_tap_and_from_a_hold_that_is_still_waiting(tree):
    tree.input.tap("fire")
    tree.step()
    tree.input.hold(["fire"])
    assert held_over(tree, 2) == [("fire",)] * 2
    tree.input.hold(["left"])
    tree.input.hold([])
    assert held_over(tree, 2)[-1] == ()


@pytest.mark.parametrize(("actions", "axis"), [(["left"], -1), (["right"], 1), (["left", "right"], 0)])
def test_opposite_actions_make_an_axis(tree, actions, axis):
    tree.input.hold(actions)
    tree.step()
    assert tree.input.axis("left", "right") == axis


def test_input_is_offered_topmost_first_and_stops_at_the_taker(tree, log):
    tree.add(CanvasLayer()).add_child(log.probe("Layer"))
    tree.add(log.probe("Raised", z_index=1))
    tree.add(log.probe("Bottom"))
    tree.add(log.probe("Taker", log.probe("Child"))).takes = True
    tree.add(log.probe("Hidden", visible=False))
    tree.input.press("fire")
    assert held_over(tree, 1) == [()]
    assert log.take("input") == ["Layer", "Raised", "Child", "Taker"]
