"""Spawners, counters, states, actions and connections."""

import pytest

from engine import ContentError, Label, Sprite

SPARK = "{type: Sprite, texture: fx/spark}"


def spawner(properties):
    return f"Maker: {{type: Spawner, position: [50, 60], {properties}}}"


@pytest.mark.parametrize(
    ("properties", "count"),
    [
        ("interval: 0.125", 80),
        ("interval: 1, delay: 0.5, count: 3", 30),
        ("interval: 0.1, limit: 7", 7),
        ("interval: 0.1, total: 4", 4),
        ("delay: 1", 1),
        ("interval: 0.05, chance: 0.25", pytest.approx(50, abs=15)),
    ],
)
def test_how_many_a_spawner_makes_in_ten_seconds(add, tree, properties, count):
    add(spawner(f"spawns: {SPARK}, {properties}"))
    tree.run_for(10)
    assert len(tree.find_all(Sprite)) == count


def test_a_spawner_chooses_by_weight_and_spreads_a_row_about_itself(add, tree):
    add(
        spawner(
            f"one_of: [{SPARK}, {{type: Label, text: x}}], weights: [9, 1], count: 101, spacing: [1, "
            f"0], delay: 0"
        )
    )
    tree.step()
    assert 3 < len(tree.find_all(Label)) < 20
    assert sorted(each.position for each in (*tree.find_all(Label), *tree.find_all(Sprite))) == [
        (x, 60) for x in range(101)
    ]


def test_a_spawner_is_cleared_when_all_of_its_total_are_gone(add, tree, heard):
    level = add(spawner("spawns: {type: Effect, lifetime: 1}, interval: 0.5, total: 2"))
    log = heard(level.get_node("Maker").cleared)
    tree.run_for(5)
    assert log == [(121,)]


def test_spawners_that_spawn_spawners_meet_a_limit_and_a_message(add, tree, capsys, monkeypatch):
    inner = f"{{type: Spawner, interval: 0.01, count: 5, spawns: {SPARK}}}"
    add(spawner(f"interval: 0.01, count: 5, spawns: {inner}"))
    monkeypatch.setattr("engine.assets.limits.NODES", 300)
    tree.run_for(0.5)
    assert tree.node_count <= 300
    assert "<text>:3:" in (said := capsys.readouterr().err)
    assert "nothing more is spawned: the limit is 300 nodes at once" in said


def test_a_scene_that_spawns_itself_is_a_mistake(tmp_path):
    from game import Content

    (tmp_path / "scenes").mkdir()
    (tmp_path / "scenes/again.yaml").write_text("{type: Spawner, interval: 1, spawns: again}")
    with pytest.raises(ContentError, match="in a cycle: scenes/again -> scenes/again"):
        Content(tmp_path).library.load("again")


def test_a_counter_fills_a_label_and_reaches_its_goal_once(add, tree, heard):
    level = add(
        'Keys: {type: Counter, goal: 3, text: "{value} of {goal}"}\nShown: {type: Label}',
        "{signal: Keys.changed, to: Shown.set_text}",
    )
    keys, shown = level.children
    log = heard(keys.reached)
    tree.step()
    assert shown.text == "0 of 3"
    for _ in range(3):
        keys.add(2)
    assert (shown.text, len(log)) == ("6 of 3", 1)


def test_a_counter_that_wraps_reaches_its_goal_every_time(add, heard):
    counter = add("Every: {type: Counter, goal: 3, wraps: true}").get_node("Every")
    log = heard(counter.reached)
    for _ in range(10):
        counter.add()
    assert (len(log), counter.value) == (3, 1)


def test_a_counter_of_a_group_reaches_0_when_the_last_is_gone(add, tree, heard):
    level = add("Left: {type: Counter, counts: foes, goal: 0}\nFoe: {type: Effect, groups: [foes]}")
    log = heard(level.get_node("Left").reached)
    tree.run_for(2)
    assert log == [(61,)]


STATES = """
    Count: {type: Counter}
    Mood:
      type: States
      children:
        Calm: {type: Sequence, steps: [{call: ../../Count.add}, {wait: 1}]}
        Angry: {type: Timer, autostart: true}
"""


def test_one_state_exists_at_a_time_and_starts_afresh_with_its_connections(add, tree, heard):
    level = add(
        STATES,
        "{signal: Mood/Calm.finished, to: Mood.next}",
        "{signal: Mood/Angry.timeout, to: Mood.go_to, args: {state: Calm}}",
    )
    mood = level.get_node("Mood")
    log = heard(mood.changed)
    for _ in range(270):
        tree.step()
        assert [child.name for child in mood.children] == [mood.current]
    assert [state for _, state in log] == ["Angry", "Calm"] * 2
    assert level.get_node("Count").value == 3


def test_states_are_finished_after_the_last(add, tree, heard):
    mood = add(STATES).get_node("Mood")
    log = heard(mood.finished)
    for _ in range(3):
        mood.next()
        tree.step()
    assert (log, mood.children) == ([(2,)], ())


def test_a_misspelt_state_is_a_mistake(mistakes):
    [(_, message)] = mistakes(STATES, "{signal: Count.reached, to: Mood.go_to, args: {state: Angy}}")
    assert message == "`Mood` has no state `Angy`; did you mean `Angry`?"


def test_an_action_becomes_signals(add, tree, heard):
    button = add("Fire: {type: ActionInput, action: fire}").get_node("Fire")
    logs = [heard(each) for each in (button.pressed, button.held, button.released)]
    tree.input.press("fire")
    tree.step(2)
    tree.input.release("fire")
    tree.step(2)
    assert logs == [[(1,)], [(1,), (2,)], [(3,)]]


WIRED = """
    Count: {type: Counter}
    A: {type: Label, text: a, groups: [signs]}
    B: {type: Label, text: b, groups: [signs]}
"""


@pytest.mark.parametrize(
    ("rest", "texts"),
    [
        ("to: A, set: {text: set}", ["set", "b"]),
        ("to: group(signs), set: {text: set}", ["set", "set"]),
        ("to: group(signs).set_text", ["5", "5"]),
        ("to: group(signs).set_text, args: {text: given}", ["given", "given"]),
        ("to: A.set_text, when: {value: 2}", ["2", "b"]),
        ("to: A.set_text, when: {value: [1, 3]}", ["3", "b"]),
        ("to: A.set_text, when: {value: {max: 4}}", ["4", "b"]),
        ("to: A.set_text, when: {value: {min: 9}}", ["a", "b"]),
    ],
)
def test_a_connection_sets_filters_and_reaches_a_group(add, rest, texts):
    count, *labels = add(WIRED, f"{{signal: Count.changed, {rest}}}").children
    for _ in range(5):
        count.add()
    assert [label.text for label in labels] == texts


def test_one_shot_is_used_up_only_by_a_signal_that_passes_the_filter(add):
    count, label, _ = add(
        WIRED, "{signal: Count.changed, to: A.set_text, when: {value: {min: 3}}, one_shot: true}"
    ).children
    for _ in range(5):
        count.add()
    assert label.text == "3"


def test_a_node_in_a_signal_is_filtered_by_its_name_or_a_group(add, tree):
    level = add(
        "Zone: {type: Area, detects: [x]}\nCount: {type: Counter}\n"
        "A: {type: Area, groups: [x]}\nB: {type: Area, groups: [x, big]}\nC: {type: Area, groups: [x]}",
        "{signal: Zone.entered, to: Count.add, when: {other: [A, big]}}",
    )
    tree.step()
    assert level.get_node("Count").value == 2


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ("to: A, set: {txet: x}", "did you mean `text`?"),
        ("to: A.text, set: {text: x}", "with `set`, `to` names a node and no method"),
        ("to: group(sings).set_text", "did you mean `signs`?"),
        ("to: group(signs).set_txt", "did you mean `set_text`?"),
        ("to: A.set_text, when: {valeu: 1}", "did you mean `value`?"),
        ("to: A.set_text, when: {value: x}", "expected a whole number"),
        ("to: A.set_text, when: {text: {min: 1}}", "a range is for a number"),
        ("to: A.set_text, remove: true", "there is no such connection to remove"),
    ],
)
def test_a_mistake_in_a_connection_is_named(mistakes, rest, message):
    [(_, found)] = mistakes(WIRED, f"{{signal: Count.changed, {rest}}}")
    assert message in found


def test_an_inherited_connection_can_be_dropped_also_inside_an_instance(content):
    level = content.library.parse("""
        scene: levels/invaders
        connections:
          - {signal: Formation.cleared, to: .next_level, remove: true}
          - {signal: Player.player_hit, to: Player/Hit.play, remove: true}
    """).instantiate()
    whole = content.library.load("levels/invaders").instantiate()
    assert not level.formation.cleared.connections
    assert len(level.player.player_hit.connections) == len(whole.player.player_hit.connections) - 1


@pytest.mark.parametrize(("text", "message"), [("{valu} left", "not `{valu}`"), ("of {goal}", "no `goal`")])
def test_a_counter_refuses_a_text_that_it_cannot_fill_in(mistakes, text, message):
    [(_, found)] = mistakes(f'Count: {{type: Counter, text: "{text}"}}')
    assert message in found


def test_going_to_an_unknown_state_warns_and_changes_nothing(add, tree, monkeypatch):
    mood = add("Mood: {type: States, children: {Calm: {type: Node}}}").get_node("Mood")
    warnings = []
    monkeypatch.setattr(type(tree.director), "warn", lambda _, node, message: warnings.append(message))
    mood.go_to("Clam")
    tree.step()
    assert (mood.current, warnings) == ("Calm", ["`Mood` has no state `Clam`; did you mean `Calm`?"])
