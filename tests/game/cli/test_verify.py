"""`replay --verify`, and files that are not what they should be."""

import json
from pathlib import Path

import pytest

from game import Run


@pytest.fixture(scope="module")
def recording(content):
    run = Run(content, "levels/invaders", seed=1)
    for tick in range(200):
        run.step(["fire"] if tick < 100 else ["fire", "left"])
    return run.recording()


@pytest.fixture
def verify(invaders, recording):
    def verify(data=None, status=1, **changes):
        changed = json.dumps({**json.loads(recording), **changes}).encode()
        Path("run.replay").write_bytes(changed if data is None else data)
        result = invaders("replay run.replay --verify", status=status)
        return result.stderr if status else result.stdout

    return verify


def test_a_faithful_replay_verifies(verify, recording):
    score = json.loads(recording)["score"]
    assert verify(recording, status=0) == f"run.replay: verified: 200 ticks, running, score {score}.\n"


@pytest.mark.parametrize("line", ["--bot --seconds 2", "--seconds 0", "--runs 1 --seconds 1 --phase 4"])
def test_what_simulate_records_verifies(invaders, line):
    invaders(f"simulate barrage --difficulty 2 --set barrage.ship.speed=99 --record run.replay {line}")
    assert "verified" in invaders("replay run.replay --verify").stdout


@pytest.mark.parametrize(
    ("changes", "tick", "before"),
    [
        ({"inputs": [[100, "fire"], [100, "fire", "right"]]}, 120, 90),
        ({"inputs": [[100, "fire"], [99, "fire", "left"], [1, "fire", "right"]]}, 200, 180),
        ({"score": 1}, 200, 180),
        ({"result": "won"}, 200, 180),
    ],
)
def test_it_names_the_first_tick_that_differs(verify, changes, tick, before):
    expected = f"tick {tick} is the first that differs; the check before, at {before}, matched"
    assert verify(**changes) == f"run.replay:1:1: {expected}\n"


@pytest.mark.parametrize("changes", [{"seed": 2}, {"tunables": {"invaders": {"player": {"lives": 9}}}}])
def test_a_difference_at_the_first_check_claims_no_match_before_it(verify, changes):
    assert verify(**changes) == "run.replay:1:1: tick 30 is the first that differs; it is the first check\n"


@pytest.mark.parametrize("share", [0, 0.0002, 0.001, 0.01, 0.5, 0.999])
def test_a_cut_off_file_is_called_that(verify, recording, share):
    cut = recording[: int(len(recording) * share)]
    assert verify(cut) == "run.replay:1:1: this replay is cut off or damaged\n"


@pytest.mark.parametrize("data", [b"type: Node\n", b'{"format": 1}', b"[]", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"])
def test_a_foreign_file_is_called_that(verify, data):
    assert verify(data) == "run.replay:1:1: this is not a replay\n"


def test_a_file_from_a_newer_version_says_to_upgrade(verify):
    assert "format 99, from a newer version; upgrade" in verify(format=99)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": "1"}, "`format` is missing or wrong"),
        ({"seed": True}, "`seed` is missing or wrong"),
        ({"title": None}, "`title` is missing or wrong"),
        ({"title": "\ud800"}, "`title` is missing or wrong"),
        ({"result": "drawn"}, "`result` is missing or wrong"),
        ({"rules": 0}, "`rules` is missing or wrong"),
        ({"options": []}, "`options` is missing or wrong"),
        ({"scenes": {"levels/invaders": 1}}, "`scenes` is missing or wrong"),
        ({"inputs": {}}, "`inputs` is missing or wrong"),
        ({"inputs": [[]]}, "`inputs` is missing or wrong"),
        ({"inputs": [[1, 2]]}, "`inputs` is missing or wrong"),
        ({"seed": 1.5}, "`seed` is missing or wrong"),
        ({"inputs": [[0, "fire"]]}, "`inputs` is missing or wrong"),
        ({"inputs": [[10**12]]}, "more inputs than checksums"),
        ({"inputs": [[100, "fire"]]}, "more checksums than inputs"),
        ({"checksums": {"x": "0"}}, "`checksums` is missing or wrong"),
        ({"level": "levels/other"}, "its level is not among its scenes"),
        ({"options": {"cheat": 1}}, "`cheat`"),
        ({"tunables": {"invaders": {"player": {"lives": -1}}}}, "run.replay (tunables):"),
    ],
)
def test_damage_is_named(verify, changes, message):
    assert message in verify(**changes)
