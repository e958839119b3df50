"""Playing in the editor, and the timeline of the last try."""

import json

import pytest

from engine import Node
from game import Content, Run
from game.shell.run.skill import SKILLS
from game.studio.editor.attack_preview import AttackPreview
from game.studio.editor.trial import Trial
from tests.editor.driver import NoDevices


@pytest.fixture
def me(edit, monkeypatch):
    """The editor on Invaders. `me.trial` is the last try."""
    monkeypatch.setattr("game.studio.editor.ui.playing.SECONDS_A_SEEK_STEP", 1e9)
    driver = edit("levels/invaders")
    made = Trial.__init__

    def note(trial, *arguments):
        made(trial, *arguments)
        driver.trial = trial

    monkeypatch.setattr(Trial, "__init__", note)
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
    run = Run(me.project.content, me.trial.level, me.trial.seed)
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
    assert 50 < me.trial.goal < me.trial.end - 50
    return me


def test_stop_goes_back_to_the_scene_as_it_was_left(me):
    me.project.select("Shield2")
    me.ui.viewport.fit(me.project.scene.box("Shield2"))
    before = me.project.file.text, me.ui.viewport.zoom, me.ui.viewport.center
    me.click("Play")
    hold(me, "left", 0.5)
    assert me.ui.viewport.running is me.trial.run.tree
    assert me.trial.run.level.player.position.x < 260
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
    assert me.trial.run.level.score > 0
    assert (me.trial.run.tree.speaker.effects_volume, len(heard) > 1, heard[-1]) == (0.3, True, "silence")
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
        end = me.trial.end
        wait(me, 0.3)
        assert me.trial.end == end > 0


def test_the_bot_plays_the_chosen_skill_and_seed(me):
    me.click("Skill")
    me.click("novice")
    me.fill("Seed", "7")
    me.click("Bot")
    wait(me, 2)
    run = Run(Content(), "invaders", 7)
    for _ in range(me.trial.end):
        run.step(run.bot_actions(SKILLS["novice"]))
    assert (me.trial.end > 100, me.trial.run.checksum()) == (True, run.checksum())


def test_the_bar_and_the_steps_show_what_was_played(tried):
    trial = tried.trial
    tick = trial.goal
    tried.click("A tick back")
    assert (trial.timeline.tick, trial.run.checksum()) == (
        tick - 1,
        played_afresh(tried, trial.timeline.inputs, tick - 1),
    )
    end = trial.end
    tried.click("Watch")
    wait(tried, 2)
    assert (trial.goal, trial.end, tried.has("Watch")) == (end, end, True)


def test_after_an_edit_the_same_inputs_are_played_to_the_same_moment(tried):
    trial = tried.trial
    tick, end, checksum = trial.goal, trial.end, trial.run.checksum()
    change(tried, "Formation", "rows", 2)
    assert (trial.timeline.tick, trial.end, tried.ui.viewport.running) == (tick, end, trial.run.tree)
    assert trial.run.checksum() == played_afresh(tried, trial.timeline.inputs, tick) != checksum
    assert "goes differently" in tried.text
    tried.project.undo()
    wait(tried, 0.4)
    assert (trial.run.checksum(), "goes differently" in tried.text) == (checksum, False)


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
    assert tried.trial.level.parent.parent.name == "mine"
    assert tried.trial.run.level.get_node("Formation").columns == 3


def test_a_tunable_or_a_scene_inside_the_level_is_an_edit_too(tried):
    trial, project = tried.trial, tried.project
    x = trial.run.level.player.position.x
    with project.edit(file=project.tunables_file):
        project.tunables_file.write_key(["invaders", "player", "speed"], 70)
    wait(tried, 0.4)
    assert 320 - trial.run.level.player.position.x == pytest.approx((320 - x) / 2)
    project.open(project.path_of("invaders/player"))
    change(tried, ".", "opacity", 0.5)
    assert (tried.ui.viewport.running, trial.shown) == (None, trial.run.tree)
    assert trial.run.level.player.opacity == 0.5


def test_catching_up_leaves_the_old_picture_and_takes_a_little_of_each_frame(tried, monkeypatch):
    monkeypatch.setattr("game.studio.editor.ui.playing.SECONDS_A_SEEK_STEP", 0)
    old = tried.ui.viewport.running
    change(tried, "Formation", "rows", 2)
    assert (0 < tried.trial.timeline.tick < 5, tried.ui.viewport.running, tried.ui.wait) == (True, old, 0)
    assert "Playing the same inputs again" in tried.text


def test_a_level_that_now_ends_sooner_keeps_the_moment_and_the_inputs(tried):
    trial, file = tried.trial, tried.project.file
    tick, end = trial.goal, trial.end
    with tried.project.edit():
        file.add(".", "Clock", {"type": "Timer", "wait_time": 0.5, "autostart": True})
        file.connect("Clock.timeout", ".lose")
    wait(tried, 0.4)
    assert "Lost at 0:00.50" in tried.text
    tried.project.undo()
    wait(tried, 0.4)
    assert (trial.timeline.tick, trial.end, trial.run.is_over) == (tick, end, False)


def test_playing_on_waits_for_a_key_and_drops_the_rest(tried):
    trial = tried.trial
    tick, end = trial.goal, trial.end
    tried.click("Play on")
    wait(tried, 0.5)
    assert (trial.goal, trial.end) == (tick, end)
    hold(tried, "right", 0.3)
    assert tick < trial.end < end
    assert trial.timeline.inputs.actions_at(tick + 1) == ("right",)
    reached = trial.goal
    hold(tried, "r", 0.5)
    assert trial.goal < reached - 12


def test_the_bot_plays_on_from_the_moment(tried):
    trial = tried.trial
    tick, before = trial.goal, trial.timeline.inputs
    tried.click("Bot on")
    wait(tried, 2)
    assert trial.timeline.inputs.until(tick)._actions == before.until(tick)._actions
    assert trial.end > before.ticks
    assert trial.run.checksum() == played_afresh(tried, trial.timeline.inputs, trial.end)


def test_a_mistake_holds_the_try_until_it_is_fixed(tried):
    trial = tried.trial
    checksum = trial.run.checksum()
    change(tried, "Formation", "bullet", "no/such/scene")
    assert "The level has mistakes" in tried.text
    tried.click("Play")
    assert (tried.trial, tried.project.is_refusal) == (trial, True)
    tried.project.undo()
    wait(tried, 0.4)
    assert (trial.failure, trial.is_behind, trial.run.checksum()) == ("", False, checksum)


def test_an_error_in_a_games_code_stops_the_run_and_not_the_editor(me):
    class Bomb(Node):
        def process(self, delta):
            raise ValueError("boom")

    me.click("Play")
    wait(me, 0.5)
    me.trial.run.level.add_child(Bomb(name="Bomb"))
    wait(me, 0.2)
    assert "The run has stopped: ValueError: boom" in me.text
    me.click("Moment")
    assert (me.trial.failure, me.trial.is_behind) == ("", False)


@pytest.mark.parametrize("scene", ["invaders/shield", "levels/orangery", "campaigns/barrage_arcade"])
def test_any_scene_plays(me, scene):
    me.project.open(me.project.path_of(scene))
    me.frames()
    me.click("Play")
    wait(me, 0.5)
    me.click("Moment")
    me.click("Stop")
    assert (me.trial.failure, me.trial.timeline.problem, me.trial.goal > 10) == ("", "", True)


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
