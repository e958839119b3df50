"""`invaders`, `play` and `replay`, from the command line to the edge of the window."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game import SHIPPED
from game.invaders.formation import Formation
from game.shell.saves.profile import Profile
from game.shell.saves.replay import Replay
from tests.game.shell.keys import saved

LEVEL = "scene: levels/invaders\nchildren: {Formation: {rows: 1}}\n"


def score_once(me):
    if not me.app.session:
        me.choose("Play")
    return me.score_above(0)


@pytest.mark.parametrize(
    ("line", "button"),
    [("", "Haunt"), ("play invaders", "Haunt"), ("play barrage", "More levels"), ("play haunt", "Houses")],
)
def test_a_game_opens_at_its_menu(at_the_window, line, button):
    assert button in at_the_window(line, lambda me: me.buttons)


def test_a_level_opens_directly_by_name_or_path_and_keeps_its_own_score(at_the_window, saves_folder):
    Path("mine.yaml").write_text(LEVEL)
    targets = ("mothership", "mine.yaml", SHIPPED / "data/levels/invaders.yaml")
    scores = [at_the_window(f"play {target} --seed 1", score_once) for target in targets]
    keys = ["mothership", f"file:{Path('mine.yaml').resolve()}", "invaders"]
    assert saved(saves_folder)["high_scores"] == dict(zip(keys, scores, strict=True))


@pytest.mark.parametrize("command", ["", "play invaders"])
def test_seed_and_set_reach_the_game(at_the_window, command):
    def look(me):
        me.choose("Play")
        return me.run.tree.seed, me.level.player.lives

    assert at_the_window(f"{command} --seed 5 --set invaders.player.lives=7", look) == (5, 7)


def test_difficulty_and_phase_reach_barrage_and_fix_the_option(at_the_window):
    def look(me):
        me.choose("Options", "Difficulty", "Back", "Play")
        return me.level.difficulty, me.level.number

    assert at_the_window("play barrage --difficulty 3 --phase 2", look) == (3, 2)


def test_watch_turns_live_reload_on(at_the_window):
    lines = ("play pincer", "play pincer --watch")
    assert [at_the_window(line, lambda me: me.app.is_watching) for line in lines] == [False, True]


@pytest.mark.parametrize("custom", ["--data .", "--tunables mine.yaml", "--set invaders.player.lives=3"])
def test_a_custom_run_never_touches_the_saved_scores_or_best_runs(at_the_window, saves_folder, custom):
    def play(me):
        assert "000000" in me.labels
        me.choose("Play")
        me.score_above(100)

    def files():
        paths = [*saves_folder.glob("scores*"), *saves_folder.glob("replays/best*")]
        return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in paths}

    Path("mine.yaml").write_text("invaders: {player: {lives: 9}}")
    at_the_window("--seed 1", score_once)
    before = files()
    at_the_window(f"play invaders --seed 1 {custom}", play)
    assert len(before) == 3
    assert files() == before


def test_closing_the_window_in_mid_game_keeps_the_score_and_the_record_file(
    at_the_window, invaders, saves_folder
):
    score = at_the_window("play invaders --record run.replay", score_once)
    assert Profile(saves_folder).scores.high_score("invaders") == score
    assert f"running, score {score}." in invaders("replay run.replay --verify").stdout


def test_replay_shows_a_recorded_run(at_the_window, invaders):
    def watch(me):
        me.tree.run_for(4)
        return me.level.score

    invaders("simulate invaders --bot --seed 1 --seconds 3 --record run.replay")
    assert at_the_window("replay run.replay", watch) == Replay.load(Path("run.replay")).score > 0


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can be without a display")
def test_with_no_display_it_says_so_in_a_sentence_or_two():
    env = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    result = subprocess.run(
        [sys.executable, "-m", "game"], cwd=SHIPPED, env=env, capture_output=True, text=True
    )
    assert result.returncode == 1
    assert "display" in result.stderr
    assert len(result.stderr.splitlines()) <= 2


@pytest.fixture
def crash(at_the_window, monkeypatch):
    """Crashes a game in a tick, after it has scored. Returns the message, its files and the score."""

    def crash():
        scores = []

        def play(me):
            scores.append(score_once(me))
            with monkeypatch.context() as patch:
                patch.setattr(Formation, "speed", property(lambda _: 1 / 0))
                me.tree.step()

        message = at_the_window("--seed 1", play, status=1).output
        files = {kind: Path(path) for kind, path in re.findall(r"The (\w+) is in (.+)", message)}
        return message, files, scores[0]

    return crash


def test_a_crash_keeps_the_score_writes_a_replay_and_a_log_and_says_where(crash, invaders, saves_folder):
    message, files, score = crash()
    assert message.startswith("Sorry, the game crashed (ZeroDivisionError: division by zero).")
    assert "\nIn the node root/" in message
    assert "Traceback" not in message
    assert {path.parent for path in files.values()} == {saves_folder / "crashes"}
    assert re.match(
        r"format: 1\ninvaders .*Traceback.*ZeroDivisionError", files["log"].read_text(), re.DOTALL
    )
    assert Profile(saves_folder).scores.high_score("invaders") == score
    assert f"score {score}." in invaders("replay --verify", files["replay"]).stdout


def test_the_replay_of_a_crash_includes_the_tick_that_crashed(at_the_window, saves_folder, monkeypatch):
    def play(me):
        me.choose("Play")
        me.until(lambda: me.run.tree.ticks == 10)
        monkeypatch.setattr(Formation, "speed", None)
        me.tree.step()

    at_the_window("", play, status=1)
    assert Replay.load(next(saves_folder.glob("crashes/*.replay"))).ticks == 11


def test_a_crash_with_no_data_folder_writes_to_a_temporary_one(crash, saves_folder, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    saves_folder.parent.mkdir()
    saves_folder.touch()
    message, files, _ = crash()
    assert [path.parent.parent for path in files.values() if path.stat().st_size] == [tmp_path] * 2
    assert "Your scores are kept" not in message


def test_a_crash_with_nowhere_to_write_prints_the_log(crash, saves_folder, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(saves_folder))
    saves_folder.parent.mkdir()
    saves_folder.touch()
    message, files, _ = crash()
    assert not files
    assert "The log could not be written, so here it is:\nformat: 1" in message


def test_a_crash_in_a_menu_writes_a_log_alone(at_the_window, saves_folder):
    at_the_window("", lambda me: 1 / 0, status=1)
    assert [path.suffix for path in (saves_folder / "crashes").iterdir()] == [".log"]


def test_the_stage_on_the_command_line_is_for_the_first_run_alone(at_the_window):
    def look(me):
        first = me.level.number
        me.app.leave()
        me.choose("Invaders Arcade", "Start")
        return first, me.level.stage, me.level.ship

    assert at_the_window("play invaders_arcade --stage 2 --ship anvil", look) == (2, 1, "")
