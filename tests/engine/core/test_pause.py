import pytest

from engine import Node, Node2D, ProcessMode, Sound, Timer
from engine.core.output import is_audible

RUNS = {
    ProcessMode.INHERIT: (True, False),
    ProcessMode.PAUSABLE: (True, False),
    ProcessMode.WHEN_PAUSED: (False, True),
    ProcessMode.ALWAYS: (True, True),
    ProcessMode.DISABLED: (False, False),
}


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize("mode", ProcessMode)
def test_process_input_timers_tweens_and_sounds_follow_the_mode_above_them(tree, log, mode, paused):
    holder = tree.add(Node(process_mode=mode))
    node = holder.add_child(log.probe("A"))
    node.add_child(Timer(wait_time=0.01, autostart=True)).timeout.connect(node.hear)
    node.create_tween().to(node, "rotation", 90, 1)
    sound = node.add_child(Sound())
    tree.paused = paused
    tree.input.press("fire")
    tree.step()
    ran = ("process A" in log, "input A" in log, "hear0 A" in log, node.rotation > 0, is_audible(sound))
    assert ran == (RUNS[mode][paused],) * 5


def test_a_childs_own_mode_beats_its_parents(tree, log):
    tree.add(log.probe("P", log.probe("A", process_mode=ProcessMode.ALWAYS), process_mode="disabled"))
    tree.step()
    assert log.take("process") == ["A"]


def test_a_change_of_mode_reaches_descendants(tree, log):
    parent = tree.add(log.probe("P", log.probe("A")))
    for mode, expected in ((ProcessMode.DISABLED, []), (ProcessMode.INHERIT, ["P", "A"])):
        parent.process_mode = mode
        tree.step()
        assert log.take("process") == expected


def test_a_pause_stops_the_rest_of_the_pass(tree, log):
    tree.add(log.probe("A")).hooks["process"] = lambda: setattr(tree, "paused", True)
    tree.add(log.probe("B"))
    tree.step(2)
    assert log.take("process") == ["A"]


def test_a_tween_carries_on_from_where_it_was_paused(tree):
    node = tree.add(Node2D())
    node.create_tween().to(node, "rotation", 60, 1)
    for paused in (False, True, False):
        tree.paused = paused
        tree.step(10)
    assert node.rotation == pytest.approx(20)
