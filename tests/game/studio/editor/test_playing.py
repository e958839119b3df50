"""Playing in the editor, and the timeline of the last try."""

import json

import pytest

from engine import Node
from game import Content, Run
from game.shell.run.skill import SKILLS
from game.studio.editor.attack_preview import AttackPreview
from game.studio.editor.playtest import Playtest
from tests.game.studio.editor.driver import NoDevices


@pytest.fixture
def me(edit, monkeypatch):
    """The editor on Invaders. `me.playtest` is the last try."""
    monkeypatch.setattr("game.studio.editor.ui.playing.SEEK_SECONDS_PER_FRAME", 1e9)
    driver = edit("levels/invaders")
    made = Playtest.__init__

    def note(playtest, *arguments):
        made(playtest, *arguments)
        driver.playtest = playtest

    monkeypatch.setattr(Playtest, "__init__", note)
    return driver


def wait(me, seconds):
    me.frames(round(seconds * 10), 0.1)


def hold(me, key, seconds):
    me.hold(key)
    wait(me, seconds)
    me.hold(key, False)


def change(me, *edit):
    with me.project.edit():
        me.project.file.set(*edit)
    wait(me, 0.4)


def played_afresh(me, inputs, ticks):
    run = Run(me.project.content, me.playtest.level, me.playtest.seed)
    for tick in range(1, ticks + 1):
        run.step(inputs.actions_at(tick))
    return run.checksum()


@pytest.fixture
def tried(me):
    """Two seconds by hand, and then paused halfway."""
    me.click("Play")
    hold(me, "left", 1)
    hold(me, "space", 1)
    me.press("escape")
    me.click("Moment")
    assert 50 < me.playtest.goal < me.playtest.end - 50
    return me


def test_stop_goes_back_to_the_scene_as_it_was_left(me):
    me.project.select("Shield2")
    me.ui.viewport.fit(me.project.scene.box("Shield2"))
    before = me.project.file.text, me.ui.viewport.zoom, me.ui.viewport.center
    me.click("Play")
    hold(me, "left", 0.5)
    assert me.ui.viewport.running is me.playtest.run.tree
    assert me.playtest.run.level.player.position.x < 260
    me.click("Stop")
    assert (me.project.file.text, me.ui.viewport.zoom, me.ui.viewport.center) == before
    assert (me.ui.viewport.running, me.project.selection, me.ui.wait > 0.4) == (None, ["Shield2"], True)


def test_the_keys_of_play_are_no_shortcuts_of_the_editor(me):
    me.click("node:Shield2")
    me.press("f5")
    for key in ("down", "left", "ctrl+d", "p"):
        me.press(key)
    assert (me.project.selection, me.project.unsaved, me.ui.viewport.tool) == (["Shield2"], [], None)
    assert me.has("Watch")


def test_it_has_the_players_keys_and_sound_and_saves_nothing(me, saves_folder, monkeypatch):
    heard = []
    monkeypatch.setattr(NoDevices, "sound", lambda self, speaker, delta: heard.extend(speaker.effects))
    monkeypatch.setattr(NoDevices, "silence", lambda self: heard.append("silence"))
    saves_folder.mkdir(parents=True, exist_ok=True)
    settings = {"format": 1, "options": {"effects_volume": 30}, "keys": {"fire": ["k"]}}
    (saves_folder / "settings.json").write_text(json.dumps(settings))
    before = {path: path.read_bytes() for path in saves_folder.rglob("*") if path.is_file()}
    me.press("f5")
    hold(me, "k", 1.5)
    me.press("f8")
    assert me.playtest.run.level.score > 0
    assert (me.playtest.run.tree.speaker.effects_volume, len(heard) > 1, heard[-1]) == (0.3, True, "silence")
    assert {path: path.read_bytes() for path in saves_folder.rglob("*") if path.is_file()} == before


def test_closing_the_last_scene_ends_the_sound(me, monkeypatch):
    heard = []
    monkeypatch.setattr(NoDevices, "silence", lambda self: heard.append("silence"))
    me.press("f6")
    me.project.close(me.project.file)
    me.frames()
    assert (heard, me.ui.viewport.running) == (["silence"], None)


def test_a_question_or_leaving_the_window_pauses_play(me):
    change(me, "Formation", "rows", 2)
    for interrupt in (lambda: me.io.add_focus_event(False), me.ui.ask_to_close):
        me.io.add_focus_event(True)
        me.press("f5")
        interrupt()
        me.frames()
        end = me.playtest.end
        wait(me, 0.3)
        assert me.playtest.end == end > 0


def test_the_bot_plays_the_chosen_skill_and_seed(me):
    me.click("Skill")
    me.click("novice")
    me.fill("Seed", "7")
    me.click("Bot")
    wait(me, 2)
    run = Run(Content(), "invaders", 7)
    for _ in range(me.playtest.end):
        run.step(run.bot_actions(SKILLS["novice"]))
    assert (me.playtest.end > 100, me.playtest.run.checksum()) == (True, run.checksum())


def test_the_bar_and_the_steps_show_what_was_played(tried):
    playtest = tried.playtest
    tick = playtest.goal
    tried.click("A tick back")
    assert (playtest.timeline.tick, playtest.run.checksum()) == (
        tick - 1,
        played_afresh(tried, playtest.timeline.inputs, tick - 1),
    )
    end = playtest.end
    tried.click("Watch")
    wait(tried, 2)
    assert (playtest.goal, playtest.end, tried.has("Watch")) == (end, end, True)


def test_after_an_edit_the_same_inputs_are_played_to_the_same_moment(tried):
    playtest = tried.playtest
    tick, end, checksum = playtest.goal, playtest.end, playtest.run.checksum()
    change(tried, "Formation", "rows", 2)
    assert (playtest.timeline.tick, playtest.end, tried.ui.viewport.running) == (tick, end, playtest.run.tree)
    assert playtest.run.checksum() == played_afresh(tried, playtest.timeline.inputs, tick) != checksum
    assert "goes differently" in tried.text
    tried.project.undo()
    wait(tried, 0.4)
    assert (playtest.run.checksum(), "goes differently" in tried.text) == (checksum, False)


def test_the_tree_works_while_a_moment_shows(tried):
    tried.click("node:Shield2")
    tried.press("ctrl+d")
    wait(tried, 0.4)
    shields = tried.ui.viewport.running.find_all(type(tried.project.scene.nodes["Shield2"]))
    assert len(shields) == 5


def test_the_try_follows_a_shipped_level_into_the_designers_own_copy(tried):
    change(tried, "Formation", "rows", 2)
    tried.press("ctrl+s")
    change(tried, "Formation", "columns", 3)
    assert tried.playtest.level.parent.parent.name == "mine"
    assert tried.playtest.run.level.get_node("Formation").columns == 3


def test_a_tunable_or_a_scene_inside_the_level_is_an_edit_too(tried):
    playtest, project = tried.playtest, tried.project
    x = playtest.run.level.player.position.x
    with project.edit(file=project.tunables_file):
        project.tunables_file.write_key(["invaders", "player", "speed"], 70)
    wait(tried, 0.4)
    assert 320 - playtest.run.level.player.position.x == pytest.approx((320 - x) / 2)
    project.open(project.path_of("invaders/player"))
    change(tried, ".", "opacity", 0.5)
    assert (tried.ui.viewport.running, playtest.shown) == (None, playtest.run.tree)
    assert playtest.run.level.player.opacity == 0.5


def test_catching_up_leaves_the_old_picture_and_takes_a_little_of_each_frame(tried, monkeypatch):
    monkeypatch.setattr("game.studio.editor.ui.playing.SEEK_SECONDS_PER_FRAME", 0)
    old = tried.ui.viewport.running
    change(tried, "Formation", "rows", 2)
    assert (0 < tried.playtest.timeline.tick < 5, tried.ui.viewport.running, tried.ui.wait) == (True, old, 0)
    assert "Playing the same inputs again" in tried.text


def test_a_level_that_now_ends_sooner_keeps_the_moment_and_the_inputs(tried):
    playtest, file = tried.playtest, tried.project.file
    tick, end = playtest.goal, playtest.end
    with tried.project.edit():
        file.add(".", "Clock", {"type": "Timer", "wait_time": 0.5, "autostart": True})
        file.connect("Clock.timeout", ".lose")
    wait(tried, 0.4)
    assert "Lost at 0:00.50" in tried.text
    tried.project.undo()
    wait(tried, 0.4)
    assert (playtest.timeline.tick, playtest.end, playtest.run.is_over) == (tick, end, False)


def test_playing_on_waits_for_a_key_and_drops_the_rest(tried):
    playtest = tried.playtest
    tick, end = playtest.goal, playtest.end
    tried.click("Play on")
    wait(tried, 0.5)
    assert (playtest.goal, playtest.end) == (tick, end)
    hold(tried, "right", 0.3)
    assert tick < playtest.end < end
    assert playtest.timeline.inputs.actions_at(tick + 1) == ("right",)
    reached = playtest.goal
    hold(tried, "r", 0.5)
    assert playtest.goal < reached - 12


def test_the_bot_plays_on_from_the_moment(tried):
    playtest = tried.playtest
    tick, before = playtest.goal, playtest.timeline.inputs
    tried.click("Bot on")
    wait(tried, 2)
    assert playtest.timeline.inputs.until(tick)._actions == before.until(tick)._actions
    assert playtest.end > before.ticks
    assert playtest.run.checksum() == played_afresh(tried, playtest.timeline.inputs, playtest.end)


def test_a_mistake_holds_the_try_until_it_is_fixed(tried):
    playtest = tried.playtest
    checksum = playtest.run.checksum()
    change(tried, "Formation", "bullet", "no/such/scene")
    assert "The level has mistakes" in tried.text
    tried.click("Play")
    assert (tried.playtest, tried.project.is_error) == (playtest, True)
    tried.project.undo()
    wait(tried, 0.4)
    assert (playtest.failure, playtest.is_behind, playtest.run.checksum()) == ("", False, checksum)


def test_an_error_in_a_games_code_stops_the_run_and_not_the_editor(me):
    class Bomb(Node):
        def process(self, delta):
            raise ValueError("boom")

    me.click("Play")
    wait(me, 0.5)
    me.playtest.run.level.add_child(Bomb(name="Bomb"))
    wait(me, 0.2)
    assert "The run has stopped: ValueError: boom" in me.text
    me.click("Moment")
    assert (me.playtest.failure, me.playtest.is_behind) == ("", False)


@pytest.mark.parametrize("scene", ["invaders/shield", "levels/orangery", "campaigns/barrage_arcade"])
def test_any_scene_plays(me, scene):
    me.project.open(me.project.path_of(scene))
    me.frames()
    me.click("Play")
    wait(me, 0.5)
    me.click("Moment")
    me.click("Stop")
    assert (me.playtest.failure, me.playtest.timeline.problem, me.playtest.goal > 10) == ("", "", True)


def test_an_attack_previews_beside_a_paused_try_and_waits_beside_one_that_moves(edit, monkeypatch):
    steps = []
    monkeypatch.setattr(AttackPreview, "step", lambda _, ticks: steps.append(ticks))
    driver = edit("barrage/new_level")
    driver.press("f6")
    driver.project.select("Timeline/Phase2/Boss/Form/Attack")
    wait(driver, 0.2)
    assert sum(steps) == 0
    driver.press("escape")
    wait(driver, 0.2)
    assert driver.ui.viewport.running is not None
    assert sum(steps) > 0
