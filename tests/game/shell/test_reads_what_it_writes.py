"""No file that the game writes is one that it cannot read."""

import json
import os
import sys

import pytest

from engine import ContentError
from game import Run
from game.shell.saves import replay as replay_module
from game.shell.saves.profile import Profile
from game.shell.saves.replay import Replay
from game.shell.saves.replay_summary import Summary, summary_of
from game.shell.saves.top_tens import MAX_TITLE, TopTenEntry
from tests.released import files_of


def run_of(score, mode="invaders", title="Invaders"):
    return {
        "mode": mode,
        "game": "invaders",
        "title": title,
        "score": score,
        "date": "2026-12-25T09:40:00",
        "seconds": 9,
        "has_won": False,
    }


def store(folder, name, **sections):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(json.dumps({"format": 1, **sections}))


def scores(profile, mode="invaders"):
    return [entry.score for entry in profile.top_tens.of_mode(mode).values()]


LARGE = {f"{number:016x}": run_of(number, f"mode {number}", "Луна " * 1900) for number in range(1, 30)}


def test_top_tens_of_any_size_are_read(saves_folder):
    store(saves_folder, "top_tens.json", runs=LARGE)
    assert (saves_folder / "top_tens.json").stat().st_size > 1_000_000
    profile = Profile(saves_folder)
    assert (scores(profile, "mode 7"), list(profile.notices)) == ([7], [])


@pytest.mark.parametrize("cause", [LARGE, {"0" * 16: run_of(-5)}, {"0" * 16: run_of(0.5, "other")}])
def test_top_tens_that_were_set_aside_come_back_once_beside_the_newer_runs(saves_folder, cause):
    store(saves_folder, "top_tens.json.damaged-1", runs={**cause, "a" * 16: run_of(900)})
    store(saves_folder, "top_tens.json", runs={"b" * 16: run_of(40)})
    profile = Profile(saves_folder)
    assert scores(profile) == [900, 40]
    assert list(profile.notices) == [
        "What was set aside as top_tens.json.damaged-1 is back in top_tens.json."
    ]
    again = Profile(saves_folder)
    assert (scores(again), list(again.notices)) == ([900, 40], [])


def test_high_scores_that_were_set_aside_come_back_where_they_are_higher(saves_folder):
    store(saves_folder, "scores.json.damaged-1", high_scores={"invaders": 900, "haunt": 5, "moth": 7.5})
    store(saves_folder, "scores.json", high_scores={"invaders": 10, "haunt": 50})
    Profile(saves_folder)
    assert list(map(Profile(saves_folder).scores.high_score, ("invaders", "haunt", "moth"))) == [900, 50, 7]


@pytest.mark.parametrize(("score", "kept"), [(-5, 0), (7.5, 7), (10**40, 10**30 - 1), (True, 1)])
def test_any_score_that_a_game_makes_is_saved_without_harm(saves_folder, score, kept):
    profile = Profile(saves_folder)
    profile.scores.submit_score("moth", score, has_won=True)
    profile.top_tens.submit(TopTenEntry(**run_of(score, "moth", "\udcff" + "x" * 9999)), b"")
    assert profile.finish()
    again = Profile(saves_folder)
    assert (again.scores.high_score("moth"), scores(again, "moth")) == (kept, [kept] if kept else [])
    assert all(len(entry.title) == MAX_TITLE for entry in again.top_tens.of_mode("moth").values())
    assert not again.notices


def test_a_value_that_could_not_be_read_again_is_never_saved(saves_folder):
    with pytest.raises(ValueError, match="cannot save 7 as 'shake'"):
        Profile(saves_folder).settings.set_option("shake", 7)


def test_a_replay_is_read_at_any_size_and_another_large_file_is_refused(content, tmp_path, monkeypatch):
    monkeypatch.setattr(replay_module, "MAX_BYTES", 1000)
    path = tmp_path / "run.replay"
    path.write_bytes(Run(content, "invaders", seed=1).recording())
    assert Replay.load(path).seed == 1
    path.write_bytes(bytes(2000))
    with pytest.raises(ContentError, match="too large"):
        Replay.load(path)


@pytest.mark.skipif(sys.platform != "linux", reason="only there may a name hold any bytes")
def test_a_replay_of_a_file_whose_name_is_no_text_is_read(content, tmp_path):
    level = tmp_path / os.fsdecode(b"caf\xe9.yaml")
    level.write_text("type: Level\n")
    (tmp_path / "run.replay").write_bytes(Run(content, level).recording())
    assert Replay.load(tmp_path / "run.replay").title == "caf?"


@pytest.mark.parametrize("form", ["new", "released", "one line"])
def test_a_summary_says_what_the_whole_replay_does(content, tmp_path, form):
    run = Run(content, "barrage", options={"difficulty": 2})
    for _ in range(40):
        run.step(["fire"])
    data = files_of("replays")["levels/barrage.replay"] if form == "released" else run.recording()
    path = tmp_path / "run.replay"
    path.write_bytes(json.dumps(json.loads(data)).encode() if form == "one line" else data)
    whole = Replay.load(path)
    expected = Summary(whole.game, whole.title, whole.result, whole.score, whole.ticks, whole.options)
    assert summary_of(path) == expected
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(ContentError, match="cut off"):
        summary_of(path)


def test_the_replays_page_reads_no_replay_whole(me, saves_folder, monkeypatch):
    (saves_folder / "replays").mkdir(parents=True)
    for number in range(200):
        (saves_folder / f"replays/best-{number}.replay").write_bytes(files_of("replays")["snack/won.replay"])
    monkeypatch.delattr(Replay, "load")
    me.choose("Records", "Replays")
    assert [(row.detail, row.hint) for row in me.menu.buttons[:-1]] == [("970", "Won after 1:25.")] * 200
