"""What `check` says of changes in play that would do nothing, and that such a scene still plays."""

import pytest
from click.testing import CliRunner

from game import Run
from game.cli.main import main
from game.invaders.enemy import Enemy
from game.studio.lint.scene import lint
from tests.game.playing import write

LEVEL = """
type: Level
children:
  Fall: {type: Node2D, children: {Drift: {type: Drift, velocity: [0, 9]}}}
  T: {type: Timer, autostart: true, groups: [clocks]}
  Do: {type: Sequence, steps: [STEP]}
connections:
  - {signal: T.timeout, to: WIRE}
"""


@pytest.mark.parametrize(
    ("step", "wire", "line", "fix"),
    [
        ("{set: {node: ../T, to: {autostart: false}}}", ".win", 5, "call `start` or `stop`"),
        ("{tween: {node: ../Fall/Drift, to: {scatter: 9}}}", ".win", 5, "set its `velocity`"),
        ("{wait: 1}", "T, set: {autostart: false}", 7, "call `start` or `stop`"),
        ("{wait: 1}", "group(clocks), set: {autostart: false}", 7, "call `start` or `stop`"),
    ],
)
def test_check_refuses_a_change_of_a_start_only_property_and_play_warns(tmp_path, step, wire, line, fix):
    path = str(write(tmp_path, LEVEL.replace("STEP", step).replace("WIRE", wire)))
    checked = CliRunner().invoke(main, ["check", path])
    assert checked.exit_code == 1
    assert f"level.yaml:{line}:" in checked.stderr
    assert checked.stderr.count(f"cannot be changed in play; {fix}") == 1
    assert "warning" not in checked.stderr
    played = CliRunner().invoke(main, ["simulate", path, "--seconds", "1.5"])
    assert played.exit_code == 0
    assert "warning" in played.stderr and fix in played.stderr


def warnings_of(content, tmp_path, text):
    return [each.message for each in lint(content, write(tmp_path, text))]


@pytest.mark.parametrize("weapon", ["{type: Harm}", "{type: Attack, steps: [{ring: {count: 3}}, {wait: 1}]}"])
@pytest.mark.parametrize("has_health", [False, True])
def test_a_weapon_whose_targets_cannot_be_hurt_is_warned_of(content, tmp_path, weapon, has_health):
    health = "H: {type: Health}" if has_health else ""
    text = f"""
        type: Level
        children:
          Frog: {{type: Area, groups: [player], children: {{{health}}}}}
          Car: {{type: Area, children: {{Weapon: {weapon}}}}}
    """
    found = warnings_of(content, tmp_path, text)
    assert ["`Frog`, in the group `player`, has no Health" in each for each in found] == [True] * (
        not has_health
    )


def test_harm_whose_signal_is_heard_needs_no_health(content, tmp_path):
    text = """
        type: Level
        children:
          Frog: {type: Area, groups: [player]}
          Car: {type: Area, children: {Harm: {type: Harm}}}
        connections: [{signal: Car/Harm.struck, to: .lose}]
    """
    assert warnings_of(content, tmp_path, text) == []


@pytest.mark.parametrize(
    ("node", "sets", "warning"),
    [
        ("type: Camera", ["follow: ../Dp"], "`follow`"),
        ("type: Camera", ["follow: ../Do"], None),
        ("type: Sprite, texture: haunt/ghost, frames: 4", ["frame: 4"], "less than `frames`"),
        ("type: Sprite, texture: haunt/ghost", ["frames: 4", "frame: 3"], None),
        ("type: Counter, counts: level", ["value: 4"], "counts a group"),
    ],
)
def test_a_value_that_the_node_could_not_start_with_is_warned_of(content, tmp_path, node, sets, warning):
    steps = ", ".join(f"{{set: {{node: ../It, to: {{{each}}}}}}}" for each in sets)
    text = f"type: Level\nchildren:\n  It: {{{node}}}\n  Do: {{type: Sequence, steps: [{steps}]}}"
    found = [each for each in warnings_of(content, tmp_path, text) if "signals go nowhere" not in each]
    assert [warning in each for each in found] == [True] * bool(warning)


@pytest.mark.parametrize("rules", [2, 3])
def test_an_enemy_that_is_spawned_outside_a_formation_falls_when_it_is_shot(content, tmp_path, rules):
    text = """
        scene: levels/invaders
        children:
          Revive: {type: Spawner, position: [320, 290], interval: 0.1, total: 1, spawns: {type: Enemy}}
    """
    run = Run(content, write(tmp_path, text), 1)
    run.tree.rules = rules
    for tick in range(40):
        run.step(["fire"] if tick == 10 else [])
    assert len(run.level.children_of_type(Enemy)) == (rules == 2)


def test_a_spawned_boss_that_nothing_brings_on_is_warned_of(content, tmp_path):
    text = """
        scene: levels/barrage
        children:
          More: {type: Spawner, delay: 1, spawns: {type: Boss, children: {Form: {type: BossForm}}}}
    """
    assert ["a spawned Boss never appears" in each for each in warnings_of(content, tmp_path, text)] == [True]


def test_a_snapshot_keeps_which_tween_has_a_property(content, tmp_path):
    text = """
        type: Level
        children:
          Door:
            type: Node2D
            children:
              Open: {type: Sequence, steps: [{tween: {to: {position: [0, -100]}}}]}
              Shut: {type: Sequence, steps: [{wait: 0.5}, {tween: {to: {position: [0, 9]}}}]}
    """
    run = Run(content, write(tmp_path, text), 1)
    for tick in range(120):
        if tick in (15, 45):
            run.restore(run.snapshot())
        run.step()
    assert run.level.get_node("Door").position.y == pytest.approx(9)


@pytest.mark.parametrize(("most", "count"), [("", 1), ("most: 600", 0)])
def test_a_counter_that_overfills_a_bar_is_warned_of(content, tmp_path, most, count):
    text = f"""
        type: Level
        children:
          Points: {{type: Counter, reads: ..score}}
          Gauge: {{type: Bar, {most}}}
        connections: [{{signal: Points.changed, to: Gauge.set_value}}]
    """
    assert ["give it `most`" in each for each in warnings_of(content, tmp_path, text)] == [True] * count


def test_riding_on_an_empty_group_is_warned_of(content, tmp_path):
    text = "{type: Level, children: {Frog: {type: Body, rides_on: [log]}, Log: {type: Area, groups: [logs]}}}"
    assert warnings_of(content, tmp_path, text) == [
        "warning: `rides_on`: nothing here is in the group `log`; did you mean `logs`?"
    ]
