"""Top tens and the daily challenge."""

import datetime
import errno
import random
import shutil

import pytest

from game import SHIPPED
from game.shell.run import daily
from game.shell.run.playback import first_difference, replay_run
from game.shell.saves import saved_file
from game.shell.saves.profile import Profile
from game.shell.saves.replay import Replay
from game.shell.saves.top_tens import TopTenEntry
from game.shell.ui.replay_viewer import ReplayViewer
from tests.game.shell.keys import saved

FIXTURES = SHIPPED / "tests" / "fixtures"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    times = [datetime.datetime(2027, 3, 9, 21, 30)]
    monkeypatch.setattr(daily, "now", lambda: times[-1])
    return times


def submit(profile, score, date="2027-03-09T10:00:00", mode="invaders"):
    entry = TopTenEntry(mode, "invaders", "Invaders", score, date, 65, False)
    return profile.top_tens.submit(entry, repr(entry).encode())


def scores(profile, mode="invaders"):
    return [entry.score for entry in profile.top_tens.of_mode(mode).values()]


def replays(folder):
    return {path.stem for path in (folder / "replays" / "top").glob("*.replay")}


@pytest.mark.parametrize("seed", range(3))
def test_each_mode_keeps_its_ten_best_runs_and_only_their_replays(saves_folder, seed):
    chance, profile, played = random.Random(seed), Profile(saves_folder), {"invaders": [], "pincer": []}
    for second in range(40):
        mode, score = chance.choice(list(played)), chance.randrange(1, 20)
        expected = 1 + sum(each >= score for each in played[mode])
        place = submit(profile, score, f"2027-03-09T10:00:{second:02}", mode)
        assert place == (expected if expected <= 10 else None)
        played[mode].append(score)
        profile.flush()
    again = Profile(saves_folder)
    assert {mode: scores(again, mode) for mode in played} == {
        mode: sorted(each, reverse=True)[:10] for mode, each in played.items()
    }
    assert replays(saves_folder) == set(saved(saves_folder, "top_tens.json")["runs"])


def test_runs_of_two_copies_of_the_game_all_count(saves_folder):
    copies = Profile(saves_folder), Profile(saves_folder)
    for score in range(1, 13):
        submit(copies[score % 2], score)
        copies[score % 2].flush()
    assert scores(Profile(saves_folder)) == list(range(12, 2, -1))


def test_a_list_that_cannot_be_saved_keeps_the_replays_of_the_old_one(saves_folder, monkeypatch):
    profile = Profile(saves_folder)
    for score in range(1, 11):
        submit(profile, score)
    profile.flush()

    def refuse(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as full:
        full.setattr(saved_file, "write_atomically", refuse)
        submit(profile, 99)
        profile.flush()
    assert set(saved(saves_folder, "top_tens.json")["runs"]) <= replays(saves_folder)
    profile.finish()
    assert scores(Profile(saves_folder))[0] == 99


@pytest.mark.parametrize(
    ("good", "bad"),
    [(b"70", b'"70"'), (b"2027-03", b"2027-13"), (b'"mode"', b'"mood"'), (b'{\n    "', b'{"../')],
)
def test_a_damaged_list_gives_way_to_its_last_good_copy(saves_folder, good, bad):
    profile = Profile(saves_folder)
    submit(profile, 70)
    profile.flush()
    path = saves_folder / "top_tens.json"
    path.write_bytes(path.read_bytes().replace(good, bad))
    again = Profile(saves_folder)
    assert (scores(again), len(again.notices)) == ([70], 1)


def test_a_list_of_format_1_is_read(saves_folder):
    saves_folder.mkdir(parents=True)
    shutil.copy(FIXTURES / "top_tens.json", saves_folder)
    profile = Profile(saves_folder)
    assert (scores(profile), scores(profile, "daily:haunt"), list(profile.notices)) == (
        [5250, 830],
        [9100],
        [],
    )


def test_a_result_gives_the_place_and_the_top_ten_shows_the_date_and_plays_the_replay(me, content):
    me.choose("Play")
    me.score_above(0)
    me.see_result()
    score = me.level.score
    assert "Number 1 in your top ten" in me.labels
    me.app.leave()
    me.app.open("ui/records")
    me.choose("Invaders")
    row = me.menu.buttons[0]
    assert (row.text.split()[:2], row.detail, "Invaders" in me.labels) == (
        ["01", "2027-03-09"],
        str(score),
        True,
    )
    me.press("enter")
    viewer = me.app.screen
    assert isinstance(viewer, ReplayViewer)
    assert first_difference(replay_run(content, viewer.replay, "top"), viewer.replay) is None
    me.press("escape")
    assert me.buttons[0] == row.text


def test_a_run_that_is_not_scored_takes_no_place(me):
    me.choose("Play")
    me.score_above(0)
    me.app.session.stop_scoring("Practice")
    me.see_result()
    assert scores(me.profile) == []


def test_a_high_score_from_before_there_were_top_tens_heads_its_list(saves_folder, launch):
    saves_folder.mkdir(parents=True)
    shutil.copy(FIXTURES / "scores.json", saves_folder)
    me = launch()
    me.app.open("ui/records")
    me.choose("Invaders")
    assert [(row.text, row.detail) for row in me.menu.buttons[:-1]] == [("01   High score", "5250")]


def play_daily(me):
    me.choose("Daily challenge")
    return me.run


def test_the_daily_challenge_takes_its_seed_from_the_date_and_keeps_it_on_a_restart(me, clock):
    assert play_daily(me).tree.seed == 20270309
    me.app.restart()
    assert me.run.tree.seed == 20270309
    me.app.leave()
    clock.append(datetime.datetime(2027, 3, 10, 0, 1))
    assert play_daily(me).tree.seed == 20270310


def test_the_daily_challenge_is_the_same_whatever_difficulty_is_chosen(launch):
    me = launch("barrage")
    me.profile.settings.set_option("difficulty", 3)
    assert play_daily(me).level.options == {"difficulty": 1}


def test_the_daily_challenge_has_its_own_high_score_and_counts_for_the_day_it_began(me, clock):
    play_daily(me)
    me.until(lambda: me.run.stage or me.press("space") or me.tree.run_for(0.8))
    score = me.score_above(0)
    clock.append(datetime.datetime(2027, 3, 10, 0, 1))
    me.app.leave()
    me.profile.flush()
    assert saved(me.profile.folder)["high_scores"] == {"daily:campaigns/invaders_daily/2027-03-09": score}
    ((name, entry),) = me.profile.top_tens.of_mode("daily:campaigns/invaders_daily").items()
    assert (entry.day, Replay.load(me.profile.replays.ranked_path(name)).seed) == ("2027-03-09", 20270309)


def test_records_keep_the_released_dailies_apart_and_start_no_run(me):
    submit(me.profile, 90_000, "2026-03-09T10:00:00", "daily:invaders")
    play_daily(me)
    me.until(lambda: me.run.stage or me.press("space") or me.tree.run_for(0.8))
    score = me.score_above(0)
    me.app.leave()
    me.choose("Records")
    assert {row.text: row.detail for row in me.menu.buttons} == {
        "Daily challenge": str(score),
        "Earlier daily challenges": "90000",
        "Medals": "",
        "Replays": "",
        "Back": "",
    }


def test_the_daily_top_ten_ranks_the_best_of_each_day():
    profile = Profile()
    tries = [(50, "09T10"), (80, "09T11"), (60, "09T12"), (70, "10T10")]
    places = [submit(profile, score, f"2027-03-{at}:00:00", "daily:invaders") for score, at in tries]
    assert (places, scores(profile, "daily:invaders")) == ([1, 1, None, 2], [80, 70])


def test_the_daily_challenge_says_what_it_is_until_play_begins(me, clock):
    play_daily(me)
    me.tree.step()
    assert me.app.session.caption.text == "Daily challenge\n9 March"
    me.tree.run_for(8.5)
    assert (me.run.stage.result, me.app.session.caption.text) == ("running", "")


def test_each_practised_pattern_has_a_top_ten_under_its_own_name(launch):
    me = launch("barrage")
    for pattern in (1, 3):
        me.app.play("levels/barrage_arcade/reef", {"pattern": pattern})
        me.score_above(0)
        me.app.leave()
    me.choose("Records")
    assert me.buttons[:2] == ["Bubble Bloom (1 Regular)", "Lighthouse (1 Regular)"]
