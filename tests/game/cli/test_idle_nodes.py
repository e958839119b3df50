"""`check` warns of a node that can do nothing where it stands, and of no other."""

import pytest

SHAKE = "{signal: N.timeout, to: Camera.shake}"
ZONE = "{signal: N.entered, to: Camera.shake}"
HOUSE = """
scene: haunt/house
children:
  House:
    rows: ["##########", "#....#...#", "#........#", "#....#...#", "##########"]
    children:
      Girl: {position: [24, 24], blocked_by: [door]}
      Grandma: {position: [40, 24]}
      Lair1: {position: [24, 56]}
      Door: {type: Barrier, layer: door, position: [88, 40]}
      Cake: {scene: haunt/objective, position: [120, 40]}
"""


@pytest.fixture
def warnings(invaders, tmp_path):
    def warnings(text):
        (tmp_path / "level.yaml").write_text(text)
        return [line for line in invaders("check level.yaml").stderr.splitlines() if "warning:" in line]

    return warnings


def level(node, wires="", base="levels/invaders"):
    return f"scene: {base}\nchildren:\n  N: {node}\nconnections: [{wires}]"


def steps(step):
    return f"\n  S: {{type: Sequence, steps: [{step}]}}"


@pytest.mark.parametrize(
    ("node", "wires", "message"),
    [
        ("{type: Timer}", SHAKE, "nothing starts it"),
        ("{type: Timer}", SHAKE + ", {signal: .started, to: N.stop}", "nothing starts it"),
        ("{type: Timer, autostart: true}", "", "its signals go nowhere"),
        ("{type: Sequence, autostart: false, steps: [{wait: 1}]}", "", "nothing starts it"),
        ("{type: Sequence}", "", "it has no `steps`"),
        ("{type: Spawner, spawns: fx/impact}", "", "give it an `interval`"),
        ("{type: Spawner, spawns: fx/impact, interval: 1, autostart: false}", "", "nothing starts it"),
        ("{type: Tweener, autostart: false, to_opacity: 0}", "", "nothing starts it"),
        ("{type: Orbit, playing: false}", "", "nothing starts it"),
        ("{type: Drift}", "", "it has no `velocity`"),
        ("{type: Sound, sound: invaders/shoot}", "", "N.play"),
        ("{type: Particles}", "", "N.burst"),
        ("{type: Sprite}", "", "it has no `texture`"),
        ("{type: Area, detects: [player]}", "", "its signals go nowhere"),
        ("{type: Area, detects: [playr]}", ZONE, "did you mean `player`?"),
        ("{type: Area, children: {H: {type: Harm, hurts: [foes]}}}", "", "in the group `foes`"),
        ("{type: Chase, target: foes}", "", "in the group `foes`"),
        ("{type: Counter}", "{signal: N.reached, to: .win}", "nothing changes it"),
        ("{type: States, children: {A: {type: Node}, B: {type: Node}}}", "", "nothing changes its state"),
        ("{type: Spawner, interval: 1, spawns: {type: Node2D, children: {S: {type: Sprite}}}}", "", "`S`"),
    ],
)
def test_a_node_that_can_do_nothing_is_warned_of(warnings, node, wires, message):
    [warning] = warnings(level(node, wires))
    assert warning.startswith("level.yaml:3:")
    assert message in warning


@pytest.mark.parametrize(
    ("node", "wires"),
    [
        ("{type: Timer}", SHAKE + ", {signal: .started, to: N.start}"),
        ("{type: Timer, groups: [clocks]}", SHAKE + ", {signal: .started, to: group(clocks).start}"),
        ("{type: Timer}" + steps("{call: ../N.start}, {wait_for: ../N.timeout}"), ""),
        ("{type: Particles}", "{signal: .started, to: N, set: {emitting: true}}"),
        ("{type: Sprite}" + steps("{set: {node: ../N, to: {texture: fx/glow}}}"), ""),
        ("{type: Area, detects: [targets]}", ZONE),
        ("{scene: invaders/shield, position: [200, 200], children: {T: {type: Timer}}}", ""),
    ],
)
def test_a_node_that_something_may_drive_is_left_alone(warnings, node, wires):
    assert warnings(level(node, wires)) == []


def test_a_part_is_not_judged_alone_but_a_page_is(warnings):
    assert warnings("{type: Node2D, children: {N: {type: Timer}}}") == []
    assert len(warnings(level("{type: Timer}", base="invaders/pause"))) == 1


def test_an_objective_behind_a_barrier_that_nothing_removes_cannot_be_reached(warnings):
    [warning] = warnings(HOUSE)
    assert "`Cake` cannot be reached" in warning
    assert warnings(HOUSE + "connections: [{signal: .counted_down, to: House/Door.queue_free}]") == []


def test_a_house_with_no_objective_is_warned_of(warnings):
    [warning] = warnings(HOUSE.partition("      Door")[0])
    assert "no Objective" in warning


def test_a_wave_that_is_due_after_the_length_in_the_tunables_is_warned_of(warnings, invaders):
    wave = "{type: Wave, enemy: barrage/grunt, at: 500}"
    text = (
        f"scene: barrage/stage\nchildren: {{Timeline: {{children: {{Phase1: {{children: {{W: {wave}}}}}}}}}}}"
    )
    [warning] = warnings(text)
    assert "`at` is 500" in warning
    assert invaders("check level.yaml --set barrage.phase_seconds=[600]").stderr == ""


@pytest.mark.parametrize(("wire", "count"), [(".started", 1), ("Hero.entered", 0)])
def test_steps_that_name_other_need_a_signal_that_has_one(warnings, wire, count):
    found = warnings(f"""
type: Level
children:
  Hero: {{type: Area, groups: [all], detects: {["all"] * (not count)}}}
  Do: {{type: Sequence, autostart: false, steps: [free: other]}}
connections: [{{signal: {wire}, to: Do.start}}]
""")
    assert ["nothing gives this Sequence an `other`" in line for line in found] == [True] * count
