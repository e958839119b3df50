import json

import pytest

LEVEL = """
type: Level
children:
  Clock: {type: Timer, wait_time: 0.5, autostart: true, one_shot: true}
  Hero: {type: Area, detects: [coins], children: {Lives: {type: Counter, value: 3}}}
  Coin: {type: Area, position: [4, 0], groups: [coins]}
"""


@pytest.fixture
def simulate(invaders, tmp_path):
    (tmp_path / "traced.yaml").write_text(LEVEL)
    return lambda flags: invaders(f"simulate {(tmp_path / 'traced.yaml').as_posix()} --seconds 1 {flags}")


def test_trace_prints_every_signal_with_its_fields(simulate):
    lines = [json.loads(line) for line in simulate("--trace").stdout.splitlines()]
    assert {line.pop("event") for line in lines} == {"signal"}
    assert lines == [
        {"t": 0, "node": ".", "signal": "started"},
        {"t": 0.0167, "node": "Hero/Lives", "signal": "changed", "value": 3, "text": "3"},
        {"t": 0.0167, "node": "Hero", "signal": "entered", "other": "Coin", "name": "Coin", "at": [4, 0]},
        {"t": 0.5, "node": "Clock", "signal": "timeout"},
    ]


@pytest.mark.parametrize(
    ("node", "paths"), [("Hero", ["Hero/Lives", "Hero"]), ("Lives", ["Hero/Lives"]), (".", ["."])]
)
def test_a_trace_can_be_narrowed_to_a_node(simulate, node, paths):
    assert [
        json.loads(line)["node"] for line in simulate(f"--trace-node {node}").stdout.splitlines()
    ] == paths


def test_a_node_that_never_signals_is_reported(simulate):
    assert "no signal came from `Clok`; did you mean `Clock`?" in simulate("--trace-node Clok").stderr


@pytest.mark.parametrize("game", ["invaders", "barrage", "haunt_nights"])
def test_a_trace_leaves_a_game_as_it_plays(invaders, game):
    line = f"simulate {game} --bot --seed 1 --seconds 5 --events"
    traced = invaders(f"{line} --trace").stdout.splitlines()
    events = [each for each in traced if json.loads(each)["event"] != "signal"]
    assert events == invaders(line).stdout.splitlines()
    assert len(traced) > len(events)
