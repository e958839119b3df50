"""What `check` says of a bad timeline or boss."""

import pytest

from tests.game.playing import mistakes_in, simulated, write

BOSS = "{type: Boss, children: {Form: {type: BossForm, %s}}}"
ATTACK = "A: {type: Attack, steps: [{wait: 1}, {%s}]}"


@pytest.mark.parametrize(
    ("children", "points_at", "says"),
    [
        ("A: {type: Wave, path: [[200, 50]]}", "[[200", "at least two different points"),
        ("A: {type: Wave, path: [[0, 50], [100, 50]]}", "[[0", "never enters the field"),
        ("A: {type: Wave, path: [[200, 50], [200]]}", "[200]", "`path`"),
        ("A: {type: Wave, enemy: barrage/grunt, at: 45}", "45", "its phase is over after 20 seconds"),
        ("A: {type: Wave, count: 0}", "0", "`count`"),
        ("A: {type: Wave, enemy: barrage/grnut}", "barrage/grnut", "did you mean `barrage/grunt`?"),
        ("A: {type: Wave, enemy: barrage/mid_boss}", "barrage/mid_boss", "Grunt"),
        ("A: {type: Wave}", "A", "a Wave needs an `enemy`"),
        ("A: {type: Wave, enemy: grunt}", "grunt", "did you mean `barrage/grunt`?"),
        ("A: {scene: barrage/mid_boss, health: 9}", "health", "Boss has no property `health`; it has"),
        (ATTACK % "wall: {gap_at: 0.5}", "0.5", "`gap_at` runs from 140 to 500"),
        (ATTACK % "sequence: [wall: {side: left, gap_at: 400}]", "wall", "runs from 0 to 360"),
        (ATTACK % "ring: {color: red}", "color", "did you mean `tint`?"),
        (ATTACK % "ring: 20", "20", "the settings of `ring`, as in {count: 20}"),
        (ATTACK % "announce: Look out", "Look", "as in {text: Look out}"),
        ("A: {scene: barrage/grunt}", "", "a Grunt comes from a Wave"),
        ("A: {scene: barrage/boss}", "", "needs at least one BossForm"),
        ("A: {scene: barrage/mid_boss, kind: big}", "big", "mid_boss, final_boss"),
        ("A: {scene: barrage/mid_boss, appears_at: 20}", "20", "counts from the start of the phase"),
        ("A: {scene: barrage/mid_boss}, B: {scene: barrage/mid_boss}", "", "at most one Boss"),
        ("A: {type: BossForm}", "", "must be a child of a Boss"),
        ("A: {type: Phase}", "", "must be a child of the Timeline"),
        ("A: {type: Node2D, children: {B: {type: Wave}}}", "", "must be a child of a Phase"),
        ("A: {type: Node2D, children: {B: {scene: barrage/mid_boss}}}", "", "must be a child of a Phase"),
        ("A: " + BOSS % "path: [[320, 80], [20, 80]]", "[20, 80]", "cannot be hit outside the field"),
        ("A: " + BOSS % "health: 0", "0", "`health`"),
        ("A: {type: Attack, into: enemy_bulets}", "enemy_bulets", "did you mean `enemy_bullets`?"),
        ("A: {type: Wave, enemy: {scene: barrage/grunt, children: {Sting: {into: foes}}}}", "foes", "`foes`"),
        ("A: {type: Attack, at: palyer}", "palyer", "did you mean `player`?"),
    ],
)
def test_check_explains_a_bad_phase(content, timeline, children, points_at, says):
    ((text, message),) = mistakes_in(content, timeline(f"Phase1: {{seconds: 20, children: {{{children}}}}}"))
    assert text.startswith(points_at)
    assert says in message


@pytest.mark.parametrize(
    ("phases", "points_at", "says"),
    [
        ("Phase1: {remove: true}", "", "needs at least one Phase"),
        ("Phase1: {grants: [dahs]}", "dahs", "did you mean `dash`?"),
        ("Phase1: {music: barrage_tens}", "barrage_tens", "did you mean `barrage_tense`?"),
        ("Phase1: {background: barrage/strom}", "barrage/strom", "did you mean `barrage/storm`?"),
        ("Phase1: {seconds: 0}", "0", "`seconds`"),
        ("Phase2: {seconds: 9}", "Phase2", "Phase1"),
    ],
)
def test_check_explains_a_bad_timeline(content, timeline, phases, points_at, says):
    ((text, message),) = mistakes_in(content, timeline(phases))
    assert text.startswith(points_at)
    assert says in message


def test_check_reports_a_mistake_in_the_boss_and_one_in_the_level_together(content, timeline):
    path = timeline(f"Phase1: {{grants: [jump], children: {{A: {BOSS % 'sped: 3'}}}}}")
    assert [text[:4] for text, _ in mistakes_in(content, path)] == ["jump", "sped"]


def test_a_level_cannot_do_without_its_ship(content, tmp_path):
    path = write(tmp_path, "scene: levels/barrage\nchildren: {Ship: {remove: true}}")
    assert any("needs a Ship named `Ship`" in message for _, message in mistakes_in(content, path))


def test_a_level_cannot_start_in_a_phase_that_it_lacks(content, tmp_path):
    path = write(tmp_path, "scene: levels/boss_rush\nphase: 3")
    assert mistakes_in(content, path) == [("3", "there is no phase 3: this level has 2")]


def test_a_level_of_five_phases_can_be_started_in_the_fifth(tmp_path):
    path = write(tmp_path, "scene: levels/barrage\nchildren: {Timeline: {children: {More: {type: Phase}}}}")
    assert simulated(path, "--phase", 5, "--seconds", 0)[0].phase == 5
