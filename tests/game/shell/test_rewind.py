"""Practice can be rewound, and a run that counts cannot."""

import pytest

from game import Action, Content, Game, Run
from game.shell.app import TAKE_OVER_SECONDS
from game.shell.run.playback import first_difference, replay_run
from game.shell.saves.profile import Profile
from game.shell.saves.replay import Replay

PATTERN = ("levels/barrage", {"pattern": 1})


@pytest.fixture
def practice(me, content):
    """Invaders, taken over from a bot after two seconds."""
    run = Run(content, "invaders", 2)
    for _ in range(300):
        run.step(run.bot_actions())
    me.app.view(run.recorder.replay, "replay")
    me.tree.step(120)
    me.press("t")
    me.tree.run_for(TAKE_OVER_SECONDS + 0.1)
    return me.app.session


def test_holding_the_key_goes_back_through_the_very_states_that_were_played(me, practice):
    states = {}
    me.tree.input.key("space", True)
    for _ in range(150):
        me.tree.step()
        states[me.run.tree.ticks] = me.run.checksum(), practice.judge.tally.values()
    start = me.run.tree.ticks
    me.tree.speaker.effects.clear()
    me.tree.input.key("r", True)
    for _ in range(60):
        me.tree.step()
        assert (me.run.checksum(), practice.judge.tally.values()) == states[me.run.tree.ticks]
    assert start - me.run.tree.ticks == pytest.approx(120, abs=6)
    assert practice.caption.text == "◀◀ 0:02"
    assert {effect.sound for effect in me.tree.speaker.effects} == {"ui/rewind"}


def test_it_goes_back_past_the_take_over_and_stops_at_the_start(me, practice):
    me.hold(2, "pad_lefttrigger")
    assert me.run.tree.ticks == 1
    assert practice.judge.tally.values()["seconds"] == pytest.approx(0, abs=0.02)
    assert practice.caption.hint == "Hold Pad LT to rewind"


def test_the_replay_of_a_rewound_run_is_the_way_that_was_kept(me, practice, brief):
    me.hold(1, "left", "space")
    me.hold(0.3, "r")
    me.hold(1, "right")
    ticks = me.run.tree.ticks
    me.quit()
    [path] = me.profile.replays.paths()
    replay = Replay.load(path)
    assert (replay.ticks, first_difference(replay_run(brief, replay, ""), replay)) == (ticks, None)
    assert "rewind" not in str(replay._actions)


def test_a_loss_can_be_taken_back_from_its_result(me, practice):
    me.level.lose()
    me.see_result()
    me.hold(0.5, "r")
    assert (me.app.pages, me.run.is_over) == ([], False)
    me.level.lose()
    me.see_result()
    assert "Game over" in me.labels


def test_the_key_does_nothing_under_the_pause_menu(me, practice):
    me.press("escape")
    ticks = me.run.tree.ticks
    me.hold(0.2, "r")
    assert (len(me.app.pages), me.run.tree.ticks) == (1, ticks)


def test_after_a_restart_it_rewinds_the_new_run(me, practice):
    me.app.restart()
    me.hold(1, "left")
    me.hold(0.2, "r")
    assert me.run.tree.ticks == 43
    assert me.run.recorder.replay.actions_at(30) == ("left",)


def test_a_scored_run_cannot_be_rewound_and_takes_no_snapshot(me, monkeypatch):
    monkeypatch.delattr(Run, "snapshot")
    me.choose("Play")
    me.tree.step(40)
    ticks = me.run.tree.ticks
    me.hold(0.5, "r")
    assert (me.run.tree.ticks, me.level.is_scored, me.app.session.caption.hint) == (ticks + 31, True, "")


@pytest.mark.parametrize("is_over", [False, True])
def test_a_pattern_is_scored_only_until_it_is_rewound(me, is_over):
    me.app.play(*PATTERN)
    session = me.app.session
    me.tree.step(60)
    assert (me.level.is_scored, session.caption.hint) == (True, "Hold R to rewind (ends scoring)")
    me.level.add_points(50)
    if is_over:
        me.level.lose()
    me.tree.step()
    best = me.level.score
    me.hold(0.2, "r")
    me.level.add_points(9000)
    me.tree.step()
    assert (session.score_keeper.high_score, session.caption.text) == (best, "Rewound: not scored")
    me.app.restart()
    assert me.level.is_scored


def test_an_edited_run_cannot_be_rewound(me, practice):
    practice.is_recordable = False
    ticks = me.run.tree.ticks
    me.hold(0.2, "r")
    assert me.run.tree.ticks > ticks


def test_the_key_can_be_changed(me, practice):
    me.profile.settings.bind("rewind_practice", "q")
    me.app.apply_settings()
    ticks = me.run.tree.ticks
    me.hold(0.2, "q")
    assert (me.run.tree.ticks < ticks, practice.caption.hint) == (True, "Hold Q to rewind")


def test_it_leaves_its_key_to_a_game_or_a_player_who_had_it_first():
    game = Game(name="guns", actions=[Action("reload", "r")])
    settings = Profile(catalog=Content(plugins=[game]).catalog).settings
    assert settings.keys("rewind_practice") == ("pad_lefttrigger",)
    settings.bind("fire", "pad_lefttrigger")
    assert settings.keys("rewind_practice") == ()
