import contextlib
import json
import multiprocessing
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game import SHIPPED
from game.shell.run.simulation import RunResult, Simulation, play_many, summarise
from tools.games import GAMES

FAST = "--set invaders.enemies.initial_speed=300"


@pytest.fixture
def events(invaders):
    def events(line, name=None):
        printed = map(json.loads, invaders(f"simulate {line} --events").stdout.splitlines())
        return [each for each in printed if name in (None, each["event"])]

    return events


def in_a_new_process(line, **env):
    command = [sys.executable, "-m", "game", *line.split()]
    return subprocess.Popen(
        command, cwd=SHIPPED, env={**os.environ, **env}, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_same_seed_gives_the_same_events_byte_for_byte_in_any_process(invaders, game):
    line = f"simulate {game} --bot --events --seconds 8 --seed"
    printed, errors = in_a_new_process(f"{line} 4", PYTHONHASHSEED="1").communicate()
    lines = printed.decode().splitlines()
    assert (lines, errors) == (invaders(f"{line} 4").stdout.splitlines(), b"")
    assert len(lines) > 1
    assert json.loads(invaders(f"{line} 5").stdout.splitlines()[-1])["state"] not in lines[-1]


def test_events_are_in_order_and_close_with_the_end(events):
    printed = events("invaders --bot --seed 1 --seconds 5")
    times, end = [each["t"] for each in printed], printed[-1]
    assert times == sorted(times)
    assert (printed[0]["event"], times[0]) == ("level_started", 0)
    assert (end["event"], end["t"], end["result"], end["seed"]) == ("end", 5, "running", 1)
    assert end["score"] == sum(each.get("points", 0) for each in printed) > 0
    assert re.fullmatch("[0-9a-f]{16}", end["state"])


def test_a_lost_game_is_a_success_of_the_command_and_says_how_it_ended(invaders):
    output = invaders(f"simulate invaders --seed 3 {FAST}").stdout
    assert re.fullmatch(r"lost after \d+\.\d s, score 0, seed 3\nThe invaders have landed.\n", output)


def test_a_win_ends_the_run(events):
    (end,) = events("haunt --set haunt.time_limit=2", "end")
    assert (end["t"], end["result"]) == (2, "won")


def test_without_a_seed_each_run_has_a_fresh_one_which_repeats_it(events):
    first, second = (events("invaders --seconds 0") for _ in range(2))
    assert first[0]["grid"] != second[0]["grid"]
    assert events(f"invaders --seconds 0 --seed {first[-1]['seed']}") == first


def test_it_touches_no_saves_and_imports_no_pyglet(saves_folder):
    process = in_a_new_process("simulate invaders --bot --seconds 3", PYTHONPROFILEIMPORTTIME="1")
    imports = process.communicate()[1].decode()
    assert "game.shell.run.run" in imports
    assert "pyglet" not in imports
    assert not saves_folder.exists()


def test_set_beats_tunables_which_beats_data_which_beats_the_shipped_files(events):
    Path("data").mkdir()
    Path("data/tunables.yaml").write_text("invaders: {player: {lives: 4}, shields: {strength: 2}}")
    Path("mine.yaml").write_text("invaders: {player: {lives: 5}}")
    layers = ["--data data", "--tunables mine.yaml", *(f"--set invaders.player.lives={n}" for n in (6, 7))]
    starts = [events(f"invaders --seconds 0 {' '.join(layers[:count])}")[0] for count in range(5)]
    assert [start["lives"] for start in starts] == [3, 4, 5, 6, 7]
    assert [start["shields"][0] for start in starts] == [5, 2, 2, 2, 2]


@pytest.mark.parametrize("target", ["data/levels/mine.yaml", "mine --data data"])
def test_a_target_is_a_path_or_the_name_of_a_level(events, target):
    Path("data/levels").mkdir(parents=True)
    Path("data/levels/mine.yaml").write_text("scene: levels/invaders\nchildren: {Formation: {layout: [RG]}}")
    assert events(f"{target} --seconds 0")[0]["grid"] == ["RG"]


def test_difficulty_and_phase_reach_barrage(events):
    (start,) = events("barrage --seconds 0 --difficulty 3 --phase 3", "phase_started")
    (plain,) = events("barrage --seconds 0", "phase_started")
    assert (plain["phase"], start["phase"], start["health"]) == (1, 3, plain["health"] / 2)


def test_inputs_plays_a_timed_script(events):
    Path("script.yaml").write_text("- {at: 2, hold: [fire], seconds: 0.6}\n- {at: 0.5, hold: [fire, left]}\n")
    fast = "--set invaders.player.bullet_speed=9000 --set invaders.player.cooldown=0.5"
    shots = events(f"invaders --inputs script.yaml --seconds 4 {fast}", "bullet_fired")
    assert [round(each["t"] * 60) for each in shots if each["by"] == "player"] == [31, 121, 151]


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("", "script.yaml:1:1: this script is empty"),
        ("- {at: 1, hold: [fier]}", "script.yaml:1:18: .*did you mean `fire`"),
        ("- {at: -1, hold: [fire]}", "script.yaml:1:8: "),
        ("- {hold: [fire]}", "script.yaml:1:3: .*`at`"),
        ("- {at: 1, hold: [fire], second: 2}", "script.yaml:1:25: .*did you mean `seconds`"),
        ("- {at: 1, hold: [pause]}", "script.yaml:1:18: "),
        ("- {at: 1e308, hold: [fire]}", "script.yaml:1:8: "),
        ("fire", "script.yaml:1:1: .*a list of steps"),
    ],
)
def test_a_wrong_script_is_explained(invaders, script, message):
    Path("script.yaml").write_text(script)
    assert re.match(message, invaders("simulate invaders --inputs script.yaml", status=1).stderr)


def test_runs_plays_consecutive_seeds_as_single_runs_would_and_sums_them_up(invaders):
    line = "simulate invaders --bot --seconds 2"
    singles = [invaders(f"{line} --events --seed {seed}").stdout for seed in (7, 8, 9)]
    scores = sorted(json.loads(each.splitlines()[-1])["score"] for each in singles)
    assert invaders(f"{line} --events --seed 7 --runs 3").stdout == "".join(singles)
    result = invaders(f"{line} --seed 7 --runs 3")
    assert result.stdout.startswith("3 runs, seeds 7 to 9\n")
    assert re.search(r"running +3 +100%", result.stdout)
    assert re.search(rf"score +{scores[0]} +\d+ +{scores[1]} +\d+ +{scores[2]} ", result.stdout)
    assert "Playing 3 runs" in result.stderr


def test_the_summary_counts_endings_and_gives_the_spread():
    endings = [("won", ""), ("lost", "Shot."), ("lost", "Landed."), ("lost", "Landed."), ("running", "")]
    outcomes = [RunResult(seed, *ending, seed * 100, seed / 2) for seed, ending in enumerate(endings)]
    assert summarise(outcomes).splitlines() == [
        "5 runs, seeds 0 to 4",
        "won            1     20%",
        "lost           3     60%",
        "               2  Landed. (as on seed 2)",
        "               1  Shot. (as on seed 1)",
        "running        1     20%",
        "",
        "              min      25%   median      75%      max     mean",
        "score           0      100      200      300      400      200",
        "seconds       0.0      0.5      1.0      1.5      2.0      1.0",
    ]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_ctrl_c_stops_runs_that_are_under_way():
    endless = "--seconds 99999 --set haunt.time_limit=99999 --set haunt.ghosts.first=99999"
    # A test run in the background ignores the signal, and its children would too.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = in_a_new_process(f"simulate haunt --runs 2 {endless}")
    signal.signal(signal.SIGINT, before)
    assert process.stderr.readline() == b"Playing 2 runs\n"
    process.send_signal(signal.SIGINT)
    assert (process.communicate(timeout=60), process.returncode) == ((b"", b"\nAborted!\n"), 1)


def test_ctrl_c_is_not_lost_while_the_workers_start(monkeypatch):
    make_pool = multiprocessing.Pool

    def interrupted(*arguments):
        # As Python does in the functions that it calls round a fork.
        with contextlib.suppress(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)
        return make_pool(*arguments)

    monkeypatch.setattr(multiprocessing, "Pool", interrupted)
    plan = Simulation("invaders", {}, player=sys.exit, seconds=1, events=False)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            list(play_many((None, None, ()), plan, range(2)))
    finally:
        signal.signal(signal.SIGINT, before)


def test_a_worker_that_dies_ends_the_runs_with_a_message():
    plan = Simulation("invaders", {}, player=sys.exit, seconds=1, events=False)
    with pytest.raises(ChildProcessError, match="ended early"):
        list(play_many((None, None, ()), plan, range(2)))


def test_a_skill_reaches_the_bot_and_needs_one(invaders, monkeypatch):
    skills = []

    class Bot:
        def __init__(self, level, skill=None):
            skills.append(skill)

        def decide(self):
            return []

    monkeypatch.setattr("game.invaders.bot.Bot", Bot)
    for words in ("--bot", "--bot --skill novice", "--bot --skill expert"):
        assert invaders(f"simulate invaders --seconds 0.1 {words}").exit_code == 0
    plain, novice, expert = skills
    assert plain == expert
    assert novice.reaction > expert.reaction and novice.foresight < expert.foresight
    assert "--skill goes with --bot" in invaders("simulate invaders --skill novice", status=2).stderr
