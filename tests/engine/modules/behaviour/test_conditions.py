"""`other`, `if` and `unless`, and the names in a `when`."""

import pytest

from game.studio.schema import build_schema
from tests.engine.modules.behaviour.conftest import level_text

WORLD = """
Count: {type: Counter}
Lives: {type: Counter, value: 3}
Tick: {type: Timer, wait_time: 0.1, autostart: true}
Mood: {type: States, children: {Calm: {type: Node}, Angry: {type: Node}}}
Hero: {type: Area, position: [0, 50], detects: [coins], children: {Move: {type: Drift, velocity: [60, 0]}}}
Ladder: {type: Area, position: [0, 50], groups: [ladders]}
Near: {type: Area, position: [30, 50], groups: [coins], children: {Worth: {type: Counter, value: 5}}}
Far: {type: Area, position: [300, 50], groups: [coins], children: {Worth: {type: Counter, value: 1}}}
"""


def steps(*items, autostart=False):
    return WORLD + f"Steps: {{type: Sequence, autostart: {autostart}, steps: [{', '.join(items)}]}}"


def names(level):
    return [child.name for child in level.children]


def test_a_connection_calls_the_node_that_its_signal_is_about(add, tree):
    level = add(WORLD, "{signal: Hero.entered, to: other.queue_free}")
    tree.run_for(1)
    assert "Near" not in names(level)
    assert "Far" in names(level)


def test_a_connection_sets_other_and_reaches_below_it(add, tree):
    level = add(
        WORLD,
        "{signal: Hero.entered, to: other, set: {visible: false}}",
        "{signal: Hero.entered, to: other/Worth.add, args: {amount: 2}}",
    )
    tree.run_for(1)
    assert [level.get_node(name).visible for name in ("Near", "Far")] == [False, True]
    assert [level.get_node(f"{name}/Worth").value for name in ("Near", "Far")] == [7, 1]


def test_steps_keep_the_other_of_the_signal_that_started_them(add, tree):
    level = add(steps("{wait: 1}", "{free: other}"), "{signal: Hero.entered, to: Steps.start}")
    tree.run_for(1)
    assert "Near" in names(level)
    tree.run_for(0.5)
    assert "Near" not in names(level)


def test_wait_for_gives_the_steps_after_it_an_other(add, tree):
    level = add(steps("{wait_for: ../Hero.entered}", "{call: other/Worth.add}", autostart=True))
    tree.run_for(1)
    assert level.get_node("Near/Worth").value == 6


def test_a_step_does_nothing_to_an_other_that_is_gone(add, tree):
    level = add(
        steps("{wait: 0.1}", "{set: {node: other, to: {visible: false}}}", "{call: ../Count.add}"),
        "{signal: Hero.entered, to: Steps.start}",
        "{signal: Hero.entered, to: other.queue_free}",
    )
    tree.run_for(1)
    assert level.get_node("Count").value == 1


def test_a_call_passes_other_on_to_a_method_that_takes_it(add, tree):
    level = add(steps("{call: ../Hero/Move.deflect}"), "{signal: Hero.entered, to: Steps.start}")
    tree.run_for(1)
    assert level.get_node("Hero/Move").velocity.y < 0


def test_a_child_named_other_keeps_its_meaning(add, tree):
    level = add(WORLD + "other: {type: Counter}", "{signal: Hero.entered, to: other.add}")
    tree.run_for(1)
    assert level.get_node("other").value == 1


CASES = [
    ("node: Lives, equals: {value: 3}", True),
    ("node: Lives, equals: {value: 2}", False),
    ("node: Lives, above: {value: 2}", True),
    ("node: Lives, above: {value: 3}", False),
    ("node: Lives, below: {value: 3.5}", True),
    ("node: Lives, above: {value: 1}, below: {value: 3}", False),
    ("node: Hero, above: {position.y: 49}, equals: {visible: true}", True),
    ("node: Hero, above: {position.x: 49}", False),
    ("node: Mood, equals: {current: Calm}", True),
    ("node: Mood, equals: {current: Angry}", False),
    ("node: Hero, touches: ladders", True),
    ("node: Hero, touches: coins", False),
    ("node: group(coins), above: {position.x: 200}", True),
    ("node: group(coins), above: {position.x: 400}", False),
    ("node: group(coins)", True),
    ("equals: {score: 0, result: running}", True),
    ("held: fire", True),
    ("held: left", False),
    ("held: fire, node: Lives, equals: {value: 2}", False),
]


@pytest.mark.parametrize("key", ["if", "unless"])
@pytest.mark.parametrize(("condition", "holds"), CASES)
def test_a_condition_decides_a_connection_and_a_step_alike(add, tree, key, condition, holds):
    from_step = condition if "group(" in condition else condition.replace("node: ", "node: ../")
    level = add(
        steps(f"{{{key}: {{{from_step}}}, call: {{to: ../Count.add, args: {{amount: 10}}}}}}"),
        f"{{signal: Tick.timeout, {key}: {{{condition}}}, to: Count.add}}",
        "{signal: Tick.timeout, to: Steps.start}",
    )
    tree.input.press("fire")
    tree.step(8)
    assert level.get_node("Count").value == (11 if holds == (key == "if") else 0)


def test_otherwise_runs_when_do_does_not(add, tree):
    hide = "{set: {to: {visible: false}}}"
    show = "{set: {to: {visible: true}}}"
    level = add(steps(f"{{if: {{equals: {{visible: true}}, do: [{hide}], otherwise: [{show}]}}}}"))
    seen = []
    for _ in range(3):
        level.get_node("Steps").start()
        seen.append(level.visible)
    assert seen == [False, True, False]


def test_a_condition_tests_other(add, tree):
    level = add(
        WORLD, "{signal: Hero.entered, if: {node: other/Worth, below: {value: 2}}, to: other.queue_free}"
    )
    tree.run_for(6)
    assert "Near" in names(level)
    assert "Far" not in names(level)


def test_only_a_signal_that_passes_its_if_uses_up_a_one_shot(add, tree):
    wire = "{signal: Tick.timeout, if: {node: Hero, above: {position.x: 30}}, to: Count.add, one_shot: true}"
    level = add(WORLD, wire)
    tree.run_for(2)
    assert level.get_node("Count").value == 1


@pytest.mark.parametrize(
    ("wire", "advice"),
    [
        ("signal: Hero.entered, to: other.queue_fre", "did you mean `queue_free`?"),
        ("signal: Hero.entered, to: other/Wort.add", "did you mean `Worth`?"),
        ("signal: Hero.entered, to: other, set: {visibel: no}", "did you mean `visible`?"),
        ("signal: Tick.timeout, to: other.queue_free", "`timeout` has no `other`"),
        ("signal: Tick.timeout, to: Count.add, if: {node: other}", "`timeout` has no `other`"),
        ("signal: Tick.timeout, to: Count.add, if: {node: Livs}", "did you mean `Lives`?"),
        ("signal: Tick.timeout, to: Count.add, if: {node: Lives, above: {valu: 1}}", "did you mean `value`?"),
        ("signal: Tick.timeout, to: Count.add, if: {node: Lives, equals: {value: x}}", "expected a whole"),
        ("signal: Tick.timeout, to: Count.add, if: {node: Hero, above: {position: 1}}", "`position.x`"),
        ("signal: Tick.timeout, to: Count.add, if: {node: Hero, touches: laders}", "did you mean `ladders`?"),
        ("signal: Tick.timeout, to: Count.add, if: {node: Lives, touches: ladders}", "is for an Area"),
        ("signal: Tick.timeout, to: Count.add, if: {node: Mood, equals: {current: Angy}}", "`Angry`?"),
        ("signal: Tick.timeout, to: Count.add, if: {held: fier}", "did you mean `fire`?"),
        ("signal: Tick.timeout, to: Count.add, unless: {node: group(cons)}", "did you mean `coins`?"),
        ("signal: Tick.timeout, to: Count.add, if: {}", "tests nothing"),
        ("signal: Tick.timeout, to: Count.add, if: lives > 0", "expected"),
    ],
)
def test_each_name_in_a_connection_is_checked(mistakes, wire, advice):
    [(line, message)] = mistakes(WORLD, f"{{{wire}}}")
    assert wire in line
    assert advice in message


@pytest.mark.parametrize(
    ("step", "advice"),
    [
        ("{if: {node: ../Livs}, free: ../Far}", "did you mean `Lives`?"),
        ("{if: {held: fire}, free: ../Fra}", "`Fra`"),
        ("{if: {held: fire, do: [{wait: 1}], otherwise: [{call: other.ad}]}}", "no public method `ad`"),
        ("{if: {held: fire}}", "needs `do`"),
        ("{if: {held: fire, do: [{wait: 1}]}, free: ../Far}", "not both"),
    ],
)
def test_each_name_in_a_step_is_checked(mistakes, step, advice):
    [(line, message)] = mistakes(steps(step), "{signal: Hero.entered, to: Steps.start}")
    assert step in line
    assert advice in message


@pytest.mark.parametrize(
    ("wire", "advice"),
    [
        ("signal: Hero.entered, when: {other: coin}", "did you mean `coins`?"),
        ("signal: Hero.entered, when: {other: ladders}", "add it to the `detects` of `Hero`"),
        ("signal: Hero.exited, when: {name: [Near, Farr]}", "did you mean `Far`?"),
        ("signal: Mood.changed, when: {state: Angy}", "did you mean `Angry`?"),
        ("signal: Hero.entered, when: {other: [Near, coins]}", None),
    ],
)
def test_each_name_in_a_when_is_checked(content, wire, advice):
    content.library.warnings.clear()
    content.library.parse(level_text(WORLD, [f"{{{wire}, to: Count.add}}"]))
    found = [(wire in each.at.excerpt, advice in each.message) for each in content.library.warnings]
    assert found == ([(True, True)] if advice else [])


def test_the_schema_takes_both_forms_of_if(content):
    jsonschema = pytest.importorskip(
        "jsonschema", exc_type=ImportError, reason="jsonschema's rpds does not load under Wine"
    )
    validator = jsonschema.Draft7Validator(build_schema(content.library, type(content.tunables)))
    held = {"held": "fire"}
    wait = {"wait": 1}
    right = [{"if": held, **wait}, {"unless": {**held, "do": [wait], "otherwise": [wait]}}]
    wrong = [{"if": held}, {"free": "..", **wait}, {"if": {**held, "do": [wait]}, **wait}]
    found = [validator.is_valid({"type": "Sequence", "steps": [step]}) for step in right + wrong]
    assert found == [True, True, False, False, False]
