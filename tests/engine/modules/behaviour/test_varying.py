"""Numbers that vary in any step, and among the values of a `set`, a tween or a call."""

import itertools

import pytest

NODES = "Count: {type: Counter}\nDot: {type: Node2D}\n"


def looping(*steps, kind="Sequence", more=""):
    return NODES + f"Steps: {{type: {kind}, loop: true, {more} steps: [{', '.join(steps)}]}}"


def test_a_wait_is_drawn_afresh_each_time(add, tree, heard):
    level = add(looping("{wait: {min: 0.2, max: 0.5}}", "{call: ../Count.add}"))
    log = heard(level.get_node("Count").changed)
    tree.run_for(15)
    gaps = [later[0] - earlier[0] for earlier, later in itertools.pairwise(log[1:])]
    assert 11 <= min(gaps) < 16
    assert 26 < max(gaps) <= 31


@pytest.mark.parametrize(("difficulty", "count"), [(0, 3), (2, 14)])
def test_times_and_wait_follow_the_difficulty(add, tree, difficulty, count):
    repeat = "{repeat: {times: {base: 3, per_difficulty: 2}, do: [{call: ../Count.add}]}}"
    wait = "{wait: {base: 1.2, per_difficulty: -0.25}}"
    level = add(looping(repeat, wait, kind="Attack", more=f"difficulty: {difficulty},"))
    tree.run_for(1)
    assert level.get_node("Count").value == count


@pytest.mark.parametrize(
    ("step", "wire", "read"),
    [
        ("{set: {node: ../Dot, to: {rotation: RANGE}}}", "", "Dot.rotation"),
        ("{set: {node: ../Dot, to: {position: [RANGE, 7]}}}", "", "Dot.position"),
        ("{tween: {node: ../Dot, to: {rotation: RANGE}, seconds: 0.01}}", "", "Dot.rotation"),
        ("{tween: {node: ../Dot, by: {position: [RANGE, 7]}, seconds: 0.01}}", "", "Dot.position"),
        ("{call: {to: ../Count.set_value, args: {value: RANGE}}}", "", "Count.value"),
        ("{wait: 0.01}", "to: Count.set_value, args: {value: RANGE}", "Count.value"),
        ("{wait: 0.01}", "to: Dot, set: {rotation: RANGE}", "Dot.rotation"),
    ],
)
def test_values_and_arguments_are_drawn_each_time(add, tree, step, wire, read):
    children = NODES + f"Steps: {{type: Sequence, autostart: false, steps: [{step}]}}"
    wires = [f"{{signal: Steps.finished, {wire}}}"] if wire else []
    level = add(*(text.replace("RANGE", "{min: 10, max: 20}") for text in (children, *wires)))
    node, name = read.split(".")
    seen = set()
    for _ in range(20):
        level.get_node("Dot").position = (0, 0)
        level.get_node("Steps").start()
        tree.step(3)
        value = getattr(level.get_node(node), name)
        if name == "position":
            assert value.y == pytest.approx(7)
        seen.add(value.x if name == "position" else value)
    assert len(seen) > 5
    assert 10 <= min(seen) < max(seen) <= 20


@pytest.mark.parametrize(
    ("step", "advice"),
    [
        ("{wait: {min: 0, max: 1}}", "more than 0"),
        ("{wait: {min: 2, max: 1}}", "`max` must not be below `min`"),
        ("{wait: {min: 1, mx: 2}}", "did you mean `max`?"),
        ("{set: {node: ../Dot, to: {opacity: {min: 0, max: 2}}}}", "1"),
        ("{repeat: {times: {min: 1, max: 900}, do: [{call: ../Count.add}]}}", "add a `wait`"),
    ],
)
def test_both_ends_of_a_range_are_checked(mistakes, step, advice):
    line, message = mistakes(looping(step, "{wait: 1}"))[0]
    assert step in line
    assert advice in message


def test_scenes_that_differ_only_in_the_top_of_a_range_differ_for_live_reload(content):
    texts = (f"{{type: Sequence, steps: [wait: {{min: 1, max: {most}}}]}}" for most in (2, 2, 3))
    first, same, other = map(content.library.parse, texts)
    assert first == same != other
