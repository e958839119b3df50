import pytest

from engine import Vec2
from engine.core.actions import INTERRUPT
from game import Run
from game.shell.app import TAKE_OVER_SECONDS
from game.shell.saves.replay import Replay
from game.shell.ui.replay_viewer import SECONDS_OF_STRIP, SEEK_TICKS, TRACK, ReplayViewer
from game.shell.ui.session import Session
from tools.games import GAMES

TICKS = 700


@pytest.fixture(scope="module")
def recordings(content):
    """For each game, a bot's run and its checksum after every tick."""
    recordings = {}
    for game in GAMES:
        run = Run(content, f"levels/{game}", seed=2)
        states = [run.checksum()]
        for _ in range(TICKS):
            run.step(run.bot_actions())
            states.append(run.checksum())
        recordings[game] = run.recording(), states
    return recordings


@pytest.fixture
def watch(me, recordings, saves_folder):
    def watch(game="invaders"):
        data, states = recordings[game]
        (saves_folder / "replays").mkdir(parents=True)
        (saves_folder / "replays" / "last.replay").write_bytes(data)
        me.choose("Records", "Replays")
        me.press("enter")
        return me.app.screen, states

    return watch


def settle(me, viewer):
    me.until(lambda: viewer.is_still)
    return viewer.tick


def test_a_replay_plays_to_its_end_and_stays_there(me, watch):
    viewer, states = watch()
    me.tree.step(TICKS + 20)
    assert (viewer.tick, viewer.run.checksum()) == (TICKS, states[-1])
    assert viewer._describe()[:3] == (1, "0:11/0:11", "the end")


def test_space_pauses_and_resumes_and_losing_focus_pauses(me, watch):
    viewer, _ = watch()
    me.press("space")
    start = viewer.tick
    me.tree.step(10)
    assert viewer.tick == start
    me.press("space")
    me.tree.step(9)
    assert viewer.tick == start + 10
    me.tree.input.tap(INTERRUPT)
    me.tree.step(5)
    assert viewer.tick == start + 10


def test_it_steps_one_tick_either_way(me, watch):
    viewer, states = watch()
    me.tree.step(100)
    start = viewer.tick
    for key, tick in (("period", start + 1), ("comma", start), ("pad_leftshoulder", start - 1)):
        me.press(key)
        assert (settle(me, viewer), viewer.run.checksum()) == (tick, states[tick])


@pytest.mark.parametrize(
    ("keys", "ticks"), [(["up"], 32), (["up"] * 5, 128), (["down"], 8), (["down"] * 5, 4)]
)
def test_it_plays_faster_and_slower(me, watch, keys, ticks):
    viewer, states = watch()
    me.press(*keys)
    start = viewer.tick
    me.tree.step(16)
    assert (viewer.tick - start, viewer.run.checksum()) == (ticks, states[viewer.tick])


@pytest.mark.parametrize("game", GAMES)
def test_seeking_both_ways_shows_the_very_state_that_was_played(me, watch, game):
    viewer, states = watch(game)
    me.press("space")
    for keys, tick in (
        (["left"], 0),
        (["right"] * 3, TICKS),
        (["left"], TICKS - SEEK_TICKS),
        (["left", "left"], 0),
    ):
        me.press(*keys)
        assert (settle(me, viewer), viewer.run.checksum()) == (tick, states[tick])


def test_a_click_on_the_bar_seeks_in_silence(me, watch):
    viewer, _ = watch()
    me.press("space")
    me.tree.speaker.effects.clear()
    me.tree.input.key("mouse_left", True, Vec2(*TRACK.center))
    me.tree.step()
    assert settle(me, viewer) == TICKS // 2
    assert [effect.sound for effect in me.tree.speaker.effects] == ["ui/move"]


def test_the_music_goes_on_after_a_seek_and_ends_with_the_viewer(me, watch):
    viewer, _ = watch("barrage")
    me.press("space", "right", "left")
    settle(me, viewer)
    assert [node.tree for node in me.tree.speaker.tracks] == [viewer.world]
    me.press("escape")
    assert [node.tree for node in me.tree.speaker.tracks] == [me.tree]
    assert me.buttons == ["Last run: Barrage", "Back"]


@pytest.mark.parametrize("game", GAMES)
def test_taking_over_goes_on_from_that_moment_after_a_countdown(me, watch, game):
    viewer, states = watch(game)
    me.press("right", "t")
    me.until(lambda: isinstance(me.app.screen, Session), seconds=1)
    me.tree.run_for(TAKE_OVER_SECONDS - 0.1)
    assert me.run.checksum() == states[viewer.tick]
    me.hold(0.5, "left")
    assert me.run.checksum() != states[me.run.tree.ticks]
    assert me.app.screen.caption.text == "Practice: not scored"


def test_practice_is_never_scored_even_after_a_restart(me, watch, saves_folder):
    watch()
    me.press("t")
    me.score_above(0)
    me.app.restart()
    me.score_above(0)
    me.quit()
    assert not (saves_folder / "scores.json").exists()
    assert [path.name for path in me.profile.replays.paths()] == ["last.replay"]


def test_the_run_that_has_just_ended_can_be_watched_but_not_taken_over_at_its_end(me):
    me.choose("Play")
    me.score_above(0)
    me.see_result()
    score = me.level.score
    me.choose("Watch the replay")
    assert me.level.score == 0
    me.until(lambda: me.run.is_over)
    me.press("t")
    assert (type(me.app.screen), me.level.score, me.level.result) == (ReplayViewer, score, "lost")
    me.press("left")
    assert not me.run.is_over


def test_the_viewer_says_when_the_run_differs_from_the_recording(me, recordings, tmp_path):
    (tmp_path / "run.replay").write_bytes(recordings["invaders"][0])
    replay = Replay.load(tmp_path / "run.replay")
    replay.checksums[120] = "0" * 16
    me.app.view(replay, "run.replay")
    me.tree.step(130)
    assert me.app.screen._describe()[3] == "This differs from the recording since 0:02"


@pytest.mark.parametrize("key", ["escape", "mouse_right"])
def test_leaving_leads_back_to_the_list_and_the_menu_that_it_was_chosen_from(me, watch, key):
    watch("haunt")
    me.press(key)
    assert me.buttons == ["Last run: The Cottage", "Back"]
    assert me.menu.focused.hint == "Left after 0:11."
    me.press(key)
    assert "Medals" in me.buttons
    me.press("escape")
    assert "More levels" in me.buttons


def test_leaving_the_replay_of_a_run_that_has_just_ended_leads_to_its_games_menu(launch):
    me = launch("haunt")
    me.press("enter")
    me.see_result()
    me.choose("Watch the replay")
    me.press("escape")
    assert me.buttons[0] == "New Game"


def test_space_at_the_end_plays_it_again(me, watch):
    viewer, states = watch()
    me.tree.step(TICKS + 20)
    me.press("space")
    me.tree.step(9)
    assert (viewer.tick, viewer.run.checksum()) == (9, states[9])


def test_a_click_on_the_picture_pauses_and_resumes(me, watch):
    viewer, _ = watch()
    for is_paused in (True, False):
        for pressed in (True, False):
            me.tree.input.key("mouse_left", pressed, Vec2(320, 100))
        me.tree.step()
        assert viewer.is_paused == is_paused


def test_the_strip_gets_out_of_the_way_until_the_mouse_moves_and_stays_while_paused(me, watch):
    viewer, _ = watch()
    me.tree.run_for(SECONDS_OF_STRIP + 0.1)
    assert not viewer.shows_strip
    me.tree.input.move_mouse(Vec2(9, 9))
    me.tree.step()
    assert viewer.shows_strip
    me.press("space")
    me.tree.run_for(SECONDS_OF_STRIP + 0.1)
    assert viewer.shows_strip


def test_each_count_before_a_take_over_is_heard(me, watch):
    watch()
    me.tree.speaker.effects.clear()
    me.press("t")
    me.tree.run_for(TAKE_OVER_SECONDS + 0.1)
    assert [effect.sound for effect in me.tree.speaker.effects].count("ui/move") == 3
    assert not me.app.screen.caption.is_large


def test_taking_over_during_a_seek_waits_for_it_and_shows_its_progress(me, watch, monkeypatch):
    viewer, states = watch("haunt")
    monkeypatch.setattr("game.shell.ui.replay_viewer.SEEK_STEP_SECONDS", 0)
    monkeypatch.setattr("game.shell.ui.replay_viewer.FIRST_SEEK_STEP_SECONDS", 0)
    viewer.seek(200)
    start = viewer.tick
    me.press("t")
    assert (me.app.screen, viewer.tick) == (viewer, start + 1)
    me.until(lambda: viewer.tick == 100)
    assert viewer._describe()[2:] == (
        "seek 50%",
        "You take over at 0:03, once the seek gets there · Esc back",
    )
    me.until(lambda: me.app.session)
    assert me.run.checksum() == states[200]


@pytest.mark.parametrize("key", ["escape", "left"])
def test_a_take_over_that_waits_for_a_seek_can_be_called_off(me, watch, key, monkeypatch):
    watch("haunt")
    monkeypatch.setattr("game.shell.ui.replay_viewer.FIRST_SEEK_STEP_SECONDS", 0)
    me.press("right", "t", key)
    me.tree.run_for(1)
    assert me.app.session is None
