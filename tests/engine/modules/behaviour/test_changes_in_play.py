"""What a `set`, a tween or a call does to a node that is already running, and did under older rules."""

import itertools

import pytest

from engine import Color, Vec2, hit

RULES = pytest.mark.parametrize("rules", [2, 3])


def steps(*each, name="Do"):
    return f"{name}: {{type: Sequence, steps: [{', '.join(each)}]}}\n"


def later(seconds, node, values):
    return steps(f"{{wait: {seconds}}}", f"{{set: {{node: ../{node}, to: {{{values}}}}}}}")


@RULES
def test_setting_a_counter_signals_as_counting_does(tree, add, heard, rules):
    tree.rules = rules
    level = add("N: {type: Counter, value: 3, goal: 0}\n" + later(0.5, "N", "value: 0"))
    reached = heard(level.get_node("N").reached)
    tree.run_for(1)
    assert len(reached) == (rules == 3)


def test_a_goal_that_is_set_to_the_value_is_reached(tree, add, heard):
    level = add("N: {type: Counter, value: 3, goal: 9}\n" + later(0.1, "N", "goal: 3"))
    reached = heard(level.get_node("N").reached)
    tree.run_for(0.2)
    assert len(reached) == 1


@RULES
@pytest.mark.parametrize(
    "children", ["N: {type: Counter, counts: orb}\n", "N: {type: Counter}\n" + steps("{call: ../N.add}")]
)
def test_a_counter_signals_once_as_it_starts(tree, add, heard, rules, children):
    tree.rules = rules
    changed = heard(add("A: {type: Area, groups: [orb]}\n" + children).get_node("N").changed)
    tree.step(3)
    assert changed == [(1, 1, "1")] * (1 if rules == 3 else 2)


@RULES
def test_going_to_the_current_state_makes_it_afresh(tree, add, rules):
    tree.rules = rules
    states = add("S: {type: States, children: {Up: {type: Area}}}").get_node("S")
    first = states.get_node("Up")
    states.go_to("Up")
    tree.step()
    assert (states.get_node("Up") is not first) == (rules == 3)


@pytest.mark.parametrize(("rules", "expected"), [(2, ["in"]), (3, ["in", "out", "in"])])
def test_a_detector_that_is_enabled_again_signals_again(tree, add, rules, expected):
    tree.rules = rules
    level = add(
        "Hero: {type: Area, groups: [player]}\n"
        "Trap: {type: Node2D, children: {Spikes: {type: Area, detects: [player]}}}"
    )
    log = []
    level.get_node("Trap/Spikes").entered.connect(lambda *_: log.append("in"))
    level.get_node("Trap/Spikes").exited.connect(lambda *_: log.append("out"))
    for mode in ("inherit", "disabled", "inherit"):
        level.get_node("Trap").process_mode = mode
        tree.step(2)
    for is_paused in (True, False):
        tree.paused = is_paused
        tree.step(2)
    assert log == expected


def test_harm_that_is_enabled_again_strikes_at_once(tree, add, heard):
    level = add(
        "Hero: {type: Area, groups: [player]}\nSaw: {type: Area, children: {Harm: {type: Harm, interval: 9}}}"
    )
    struck = heard(level.get_node("Saw/Harm").struck)
    for mode in ("inherit", "disabled", "inherit"):
        level.get_node("Saw").process_mode = mode
        tree.step(2)
    assert [each[0] for each in struck] == [1, 5]


def tween(to, seconds=1):
    return f"{{tween: {{node: ../Door, to: {{{to}}}, seconds: {seconds}}}}}"


@pytest.mark.parametrize(("rules", "y"), [(2, 150), (3, 200)])
def test_the_newer_of_two_tweens_arrives(tree, add, rules, y):
    tree.rules = rules
    opening = steps(tween("position: [0, 100]"), name="Open")
    level = add(
        "Door: {type: Node2D, position: [0, 200]}\n"
        + opening
        + steps("{wait: 0.5}", tween("position: [0, 200]"))
    )
    tree.run_for(2)
    assert level.get_node("Door").position.y == pytest.approx(y)


@pytest.mark.parametrize("older", [steps(tween("rotation: 90", 2), name="Old"), ""])
@pytest.mark.parametrize("newer", [tween("rotation: -5", 0.2), "{set: {node: ../Door, to: {rotation: -5}}}"])
def test_a_newer_change_ends_a_longer_tween_or_tweener(tree, add, older, newer):
    tweener = "" if older else ", children: {T: {type: Tweener, to_rotation: 90, seconds: 2}}"
    level = add(f"Door: {{type: Node2D{tweener}}}\n" + steps("{wait: 0.5}", newer) + older)
    tree.run_for(2.5)
    assert level.get_node("Door").rotation == -5


def test_a_tween_by_an_amount_still_adds_up(tree, add):
    by = steps("{tween: {node: ../Door, by: {position: [30, 0]}}}", name="By")
    level = add("Door: {type: Node2D}\n" + by + steps(tween("position: [0, 50]")))
    tree.run_for(1.5)
    assert level.get_node("Door").position == pytest.approx((30, 50))


@pytest.mark.parametrize(("rules", "ticks"), [(2, [120]), (3, [60, 120])])
def test_a_running_timer_takes_a_new_wait_time(tree, add, heard, rules, ticks):
    tree.rules = rules
    level = add("T: {type: Timer, wait_time: 2, autostart: true}\n" + later(0.5, "T", "wait_time: 1"))
    timeouts = heard(level.get_node("T").timeout)
    tree.run_for(2.1)
    assert [tick for (tick,) in timeouts] == ticks


def test_a_timer_quickens_while_its_wait_time_is_tweened(tree, add, heard):
    quicken = steps("{tween: {node: ../T, to: {wait_time: 0.1}, seconds: 3, ease: linear}}")
    timeouts = heard(add("T: {type: Timer, autostart: true}\n" + quicken).get_node("T").timeout)
    tree.run_for(3)
    gaps = [second - first for (first,), (second,) in itertools.pairwise(timeouts)]
    assert len(gaps) > 3 and gaps == sorted(gaps, reverse=True) and gaps[0] > 2 * gaps[-1]


def test_a_timer_can_set_its_own_wait_time_as_it_times_out(tree, add, heard):
    level = add("T: {type: Timer, autostart: true}", "{signal: T.timeout, to: T, set: {wait_time: 0.5}}")
    timeouts = heard(level.get_node("T").timeout)
    tree.run_for(2.1)
    assert timeouts == [(60,), (90,), (120,)]


@pytest.mark.parametrize(
    ("own", "values", "made"),
    [
        ("interval: 0", "interval: 1", 2),
        ("interval: 60", "interval: 1", 3),
        ("interval: 0.4", "interval: 0", 1),
        ("interval: 1, autostart: false", "interval: 0.5", 0),
        ("delay: 60", "delay: 1", 1),
        ("interval: 0.1", "total: 2", 5),
    ],
)
def test_a_spawner_follows_its_new_clock_and_total(tree, add, heard, own, values, made):
    level = add(f"S: {{type: Spawner, spawns: {{type: Node2D}}, {own}}}\n" + later(0.55, "S", values))
    spawned = heard(level.get_node("S").spawned)
    tree.run_for(3.2)
    assert len(spawned) == made


def test_a_running_tweener_changes_pace_with_no_jump(tree, add):
    tweener = "{type: Tweener, move_by: [60, 0], ease: linear, back_and_forth: true}"
    door = add(
        f"Door: {{type: Node2D, children: {{T: {tweener}}}}}\n" + later(0.5, "Door/T", "seconds: 0.5")
    ).get_node("Door")
    moves = []
    for _ in range(120):
        before = door.position.x
        tree.step()
        moves.append(round(abs(door.position.x - before), 6))
    assert moves == [1] * 30 + [2] * 90


def test_a_tint_that_is_set_on_a_hit_outlasts_the_flash(tree, add):
    level = add(
        "Foe: {type: Area, children: {H: {type: Health, hits: 3}}}",
        "{signal: Foe/H.hurt, to: Foe, set: {tint: red}}",
    )
    hit(level.get_node("Foe"))
    tree.run_for(1)
    assert level.get_node("Foe").tint == Color.parse("red")


def test_health_that_is_set_below_its_damage_dies_of_the_next_hit(tree, add, heard):
    level = add(
        "Foe: {type: Area, children: {H: {type: Health, hits: 9}}}\n" + later(0.1, "Foe/H", "hits: 2")
    )
    died = heard(level.get_node("Foe/H").died)
    hit(level.get_node("Foe"), 5)
    tree.run_for(0.2)
    hit(level.get_node("Foe"))
    assert len(died) == 1


def test_a_camera_follows_what_it_is_set_to(tree, add):
    nodes = "A: {type: Node2D}\nB: {type: Node2D, position: [1000, 500]}\nC: {type: Camera, follow: ../A}\n"
    level = add(nodes + later(0.1, "C", "follow: ../B"))
    tree.run_for(0.2)
    assert level.get_node("C").position == Vec2(680, 320)


def test_a_menu_lays_its_buttons_out_again(tree, add):
    level = add(
        "M: {type: Menu, children: {A: {type: Button}, B: {type: Button}}}\n" + later(0.1, "M", "gap: 30")
    )
    tree.run_for(0.2)
    assert level.get_node("M/B").position.y == 50


def test_a_choice_that_loses_options_picks_one_that_is_left(tree, add):
    level = add("C: {type: Choice, options: [a, b, c], index: 2}\n" + later(0.1, "C", "options: [d, e]"))
    tree.run_for(0.2)
    assert level.get_node("C").shown_detail() == "e"


def test_a_multiplier_signals_when_a_new_step_raises_it(tree, add, heard):
    multiplier = add("M: {type: Multiplier}\n" + later(0.1, "M", "step: 5")).get_node("M")
    raised = heard(multiplier.raised)
    multiplier.charge(10)
    tree.run_for(0.2)
    assert [text for _, text in raised] == ["×3"]


def test_a_body_that_grows_into_a_wall_moves_clear(tree, add):
    floor = "Floor: {type: Area, solid: true, position: [0, 15], size: [200, 20]}\n"
    level = add(floor + "B: {type: Body}\n" + later(0.1, "B", "size: [10, 30]"))
    tree.run_for(0.2)
    assert level.get_node("B").position == pytest.approx((0, -10))


def test_a_spawner_fills_a_layout_that_is_set(tree, add):
    spawner = 'S: {type: Spawner, spawns: {type: Node2D}, spacing: [9, 9], layout: ["?.?"]}\n'
    level = add(spawner + later(0.1, "S", 'layout: ["???"]'))
    tree.run_for(0.2)
    assert sorted(each.position.x for each in level.get_node("S").children) == [0, 9, 18]


@RULES
def test_music_that_is_set_plays(tree, add, rules):
    tree.rules = rules
    add("M: {type: Music, music: haunt}\n" + later(0.1, "M", "music: barrage_calm, volume: 0.5"))
    tree.run_for(0.2)
    assert [each[:2] for each in tree.speaker.tracks.values()] == [
        ("barrage_calm", 0.5) if rules == 3 else ("haunt", 1)
    ]
