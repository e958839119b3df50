"""Files as players have them. Every later version must still read these."""

import shutil

import attrs
import pytest

from engine import ContentError
from engine.core.tree import RULES
from game import SHIPPED, Run
from game.shell.run.playback import first_difference, replay_run
from game.shell.run.script import read_script
from game.shell.saves.replay import Replay
from tests.game.shell.keys import saved
from tools.games import GAMES

FIXTURES = SHIPPED / "tests" / "fixtures"


@pytest.fixture
def old_saves(saves_folder):
    saves_folder.mkdir(parents=True)
    for name in ("scores.json", "settings.json"):
        shutil.copy(FIXTURES / name, saves_folder)
    return saves_folder


def test_scores_and_settings_of_format_1_are_read(old_saves, launch):
    me = launch()
    profile = me.profile
    assert "005250" in me.labels
    assert (
        profile.scores.has_won("haunt"),
        profile.scores.has_won("invaders"),
        profile.scores.record("barrage"),
    ) == (1, 0, 2)
    assert (me.tree.speaker.music_volume, profile.settings.option("difficulty")) == (0.3, 2)
    assert me.tree.input.bindings["fire"] == ("j", "pad_a")
    assert not me.app.messages.notice


def test_saving_changes_only_what_has_changed(old_saves, launch):
    profile = launch().profile
    profile.scores.submit_score("pincer", 900)
    profile.flush()
    expected = saved(FIXTURES)
    expected["high_scores"]["pincer"] = 900
    assert saved(old_saves) == expected


def test_an_input_script_is_read(content):
    script, run, held = read_script(FIXTURES / "inputs.yaml", content), Run(content, "levels/invaders"), []
    for _ in range(200):
        run.step(script(run))
        held.append(run.tree.input.held)
    assert (held.count(("left", "fire")), held.count(("fire",))) == (120, 1)


@pytest.mark.parametrize("game", GAMES)
def test_a_recorded_run_of_each_game_verifies(content, game):
    path = FIXTURES / f"{game}.replay"
    replay = Replay.load(path)
    run = replay_run(content, replay, path.name)
    advice = "keep the old behaviour for old rules, as docs/replays.md says"
    assert first_difference(run, replay) is None, advice
    assert (run.level.game, run.level.score > 0) == (game, True)


@pytest.mark.parametrize("campaign", ["invaders_arcade", "barrage_arcade", "haunt_nights"])
@pytest.mark.slow
def test_a_recorded_start_of_each_campaign_verifies(content, campaign):
    replay = Replay.load(FIXTURES / f"{campaign}.replay")
    run = replay_run(content, replay, campaign)
    assert first_difference(run, replay) is None
    assert run.level.number > 1


def test_a_replay_of_format_1_has_rules_1_and_keeps_them_when_it_is_written_again(content, tmp_path):
    replay = Replay.load(FIXTURES / "haunt.replay")
    (tmp_path / "again.replay").write_bytes(replay.dump())
    assert Replay.load(tmp_path / "again.replay") == attrs.evolve(replay, format=2)
    run = replay_run(content, replay, "haunt.replay")
    assert (run.tree.rules, run.recorder.replay.rules) == (1, 1)


def test_a_new_run_has_the_newest_rules(content):
    assert Run(content, "levels/haunt").recorder.replay.rules == RULES > 1


def test_a_replay_with_newer_rules_asks_for_an_upgrade(tmp_path):
    replay = Replay.load(FIXTURES / "haunt.replay")
    replay.rules = RULES + 1
    (tmp_path / "new.replay").write_bytes(replay.dump())
    with pytest.raises(ContentError, match="from a newer version"):
        Replay.load(tmp_path / "new.replay")


def test_a_replay_that_was_stored_with_true_for_its_difficulty_verifies(content, tmp_path):
    stored = (FIXTURES / "barrage.replay").read_bytes()
    (tmp_path / "true.replay").write_bytes(
        stored.replace(b'"options": {}', b'"options": {"difficulty": true}')
    )
    replay = Replay.load(tmp_path / "true.replay")
    assert type(replay.options["difficulty"]) is int
    run = replay_run(content, replay, "barrage.replay")
    for _ in range(120):
        run.step_as_in(replay)
        assert not run.differs_from(replay)
