"""Invaders' rules 11, 12, 13 and 15, and the menus round them, by keys alone."""

import pytest

from engine.core.actions import INTERRUPT
from engine.core.output import is_audible
from game import Content
from game.barrage.hud import BarrageHUD
from game.haunt.hunters import Hunter
from game.shell.app import SECONDS_BEFORE_IDLE
from game.shell.saves.profile import Profile
from game.shell.ui.page import SECONDS_BEFORE_DEMO
from game.shell.ui.screens import Demo
from tests.game.shell.keys import saved
from tools.games import GAMES

NEW_RECORD = "You have a new highscore"


def set_high_score(folder, score, key="invaders"):
    profile = Profile(folder)
    profile.scores.submit_score(key, score)
    profile.flush()


def test_the_main_menu_shows_the_high_score_play_and_exit(launch, saves_folder):
    set_high_score(saves_folder, 1230)
    me = launch()
    assert "001230" in me.labels
    assert (me.buttons[0], me.buttons[-1], me.menu.focused.text) == ("Play", "Exit", "Play")


def test_play_starts_level_1_with_score_0_even_after_another_game(me):
    me.choose("Play")
    me.score_above(0)
    me.leave()
    me.choose("Play")
    assert (me.level.game, me.level.number, me.level.score) == ("invaders", 1, 0)


def test_exit_closes_the_window_and_escape_does_not(me):
    me.press("escape")
    assert not me.tree.display.should_close
    me.choose("Exit")
    assert me.tree.display.should_close


def test_escape_pauses_everything_until_continue(me):
    me.choose("Play")
    me.hold(0.5, "space")
    me.press("escape")
    assert me.buttons[:2] == ["Continue", "Go back to main menu"]
    before = me.run.tree.ticks, me.run.checksum()
    me.hold(2, "left", "z")
    assert (me.run.tree.ticks, me.run.checksum()) == before
    assert not is_audible(me.level)
    me.choose("Continue")
    me.tree.step()
    assert not me.app.pages
    assert me.run.checksum() != before[1]


def test_the_pause_menu_leads_back_to_the_main_menu(me):
    me.choose("Play")
    me.press("escape")
    me.choose("Go back to main menu")
    assert me.buttons[0] == "Play"
    assert not me.tree.paused


@pytest.mark.parametrize("game", GAMES)
def test_losing_focus_pauses_once_and_never_resumes(launch, game):
    me = launch(game)
    me.press("enter")
    for _ in range(2):
        me.tree.input.tap(INTERRUPT)
        me.tree.step()
        assert me.tree.paused
        assert len(me.app.pages) == 1


def test_the_key_that_chooses_continue_fires_no_shot(me):
    me.choose("Play")
    me.press("escape")
    me.hold(0.2, "space")
    assert not me.app.pages
    assert me.level.player.can_fire


def test_a_key_let_go_during_a_pause_does_not_stick(me):
    me.choose("Play")
    me.tree.input.key("right", True)
    me.press("escape")
    me.tree.input.key("right", False)
    me.press("escape")
    start = me.level.player.position
    me.tree.run_for(0.3)
    assert me.level.player.position == start


def test_losing_shows_both_scores_and_both_ways_on(launch, saves_folder):
    set_high_score(saves_folder, 99_000)
    me = launch()
    me.choose("Play")
    me.score_above(0)
    me.see_result()
    assert {"Game over", str(me.level.score), "99000"} <= set(me.labels)
    assert NEW_RECORD not in me.labels
    assert me.buttons[:2] == ["Restart", "Go back to main menu"]
    me.choose("Go back to main menu")
    assert "099000" in me.labels


def test_a_high_score_is_new_when_beaten_and_not_when_equalled(launch):
    shown = []
    for _ in range(2):
        me = launch()
        me.choose("Play")
        me.score_above(0)
        me.see_result()
        shown.append((me.level.score, NEW_RECORD in me.labels))
        me.quit()
    assert shown == [(shown[0][0], True), (shown[0][0], False)]


def test_a_run_with_custom_data_never_has_a_new_high_score(me):
    me.profile.keeps_scores = False
    me.choose("Play")
    me.score_above(0)
    me.see_result()
    assert "Custom data: scores are not saved" in " ".join(me.labels)
    assert NEW_RECORD not in me.labels


def test_restart_resets_in_place_and_loads_no_scene(me, brief, monkeypatch):
    me.choose("Play")
    level, formation = me.level, me.level.formation
    me.score_above(0)
    me.see_result()
    best, loaded = level.score, []
    monkeypatch.setattr(brief.library, "load", loaded.append)
    me.choose("Restart")
    assert (me.level, me.app.pages, loaded) == (level, [], [])
    assert (level.score, level.number, level.result, level.high_score) == (0, 1, "running", best)
    assert level.formation is not formation
    assert len(level.formation.enemies) == 55


def test_a_restart_has_new_colours_unless_the_seed_is_fixed(launch):
    for seed in (None, 7):
        me = launch(seed=seed)
        me.choose("Play")
        grid = me.level.formation.grid
        me.see_result()
        me.choose("Restart")
        assert (me.level.formation.grid == grid) == (seed is not None)


def test_the_high_score_is_saved_the_moment_it_is_passed(launch, saves_folder):
    set_high_score(saves_folder, 5)
    me = launch()
    me.choose("Play")
    score = me.score_above(5)
    me.profile.flush()
    assert not me.run.is_over
    assert saved(saves_folder)["format"] == 1
    assert f"{score:06}" in launch().labels


def test_a_lower_score_leaves_the_saved_one(launch, saves_folder):
    set_high_score(saves_folder, 99_000)
    me = launch()
    me.choose("Play")
    me.score_above(0)
    me.quit()
    assert saved(saves_folder)["high_scores"] == {"invaders": 99_000}


def test_each_level_keeps_its_own_high_score(me, saves_folder):
    me.choose("More levels")
    title, *others, _ = me.buttons
    me.choose(title)
    me.score_above(0)
    level = me.level
    me.leave()
    assert "000000" in me.labels
    me.choose("More levels")
    assert me.button(title).detail == str(level.score)
    assert {me.button(other).detail for other in others} == {"–"}
    me.quit()
    assert list(saved(saves_folder)["high_scores"].values()) == [level.score]


def test_each_difficulty_of_barrage_keeps_its_own_high_score(launch, saves_folder):
    set_high_score(saves_folder, 700, "barrage/difficulty-2")
    me = launch("barrage")
    assert "000000" in me.labels
    me.choose("Options", "Difficulty", "Back")
    assert "000700" in me.labels
    me.choose("Play")
    assert (me.level.difficulty, me.level.high_score) == (2, 700)


def test_a_win_is_kept_and_starred(launch):
    me = launch("haunt")
    me.press("enter")
    me.see_result()
    assert me.level.result == "won"
    me.quit()
    me = launch("haunt")
    me.choose("Houses")
    assert me.menu.buttons[0].detail.startswith("★")


@pytest.mark.parametrize("game", ["Barrage", "Haunt"])
def test_the_other_games_are_reached_from_the_main_menu_and_lead_back(me, game):
    me.choose(game)
    me.press("enter")
    assert me.level.game == game.lower()
    me.leave()
    me.choose("Back")
    assert game in me.buttons


def test_a_gamepad_alone_plays_pauses_and_leaves(me):
    me.press("pad_a")
    start = me.level.player.position.x
    me.hold(0.2, "pad_right")
    assert me.level.player.position.x > start
    me.press("pad_start", "pad_down", "pad_a")
    assert me.buttons[0] == "Play"


def test_the_mouse_chooses_a_button(me):
    me.tree.input.key("mouse_left", True, me.button("Exit").global_position)
    me.tree.step()
    assert me.tree.display.should_close


@pytest.mark.parametrize("game", GAMES)
def test_a_menu_left_alone_shows_the_bot_playing_unscored_until_a_key(launch, content, game, saves_folder):
    me = launch(game, content)
    buttons = me.buttons
    me.tree.run_for(SECONDS_BEFORE_DEMO + 1)
    assert isinstance(me.app.screen, Demo)
    assert me.level.game == game
    me.until(lambda: me.level.score)
    me.press("enter")
    assert me.buttons == buttons
    me.quit()
    assert not saves_folder.exists()


def test_the_demo_shows_the_saved_high_score(launch, saves_folder):
    set_high_score(saves_folder, 1230)
    me = launch()
    me.tree.run_for(SECONDS_BEFORE_DEMO + 1)
    assert me.level.high_score == 1230


def test_haunts_own_option_is_reached_from_its_pause_menu(launch):
    me = launch("haunt")
    me.press("enter", "escape")
    me.choose("Options", "Held key resumes")
    assert me.profile.settings.option("resume_held_key")
    assert me.tree.paused


def test_barrages_first_banner_names_the_keys_as_they_are_bound(launch):
    me = launch("barrage")
    me.profile.settings.bind("fire", "semicolon")
    me.profile.settings.bind("focus", "num_0")
    me.press("enter")
    me.tree.step()
    assert me.run.tree.find(BarrageHUD).banner_text.text.startswith("Hold ; to fire, and Num0 to fly")


def test_the_ghosts_are_gone_when_haunts_result_says_so(launch):
    me = launch("haunt", Content(settings=["haunt.time_limit=8"]))
    me.press("enter")
    me.see_result()
    assert {hunter.opacity for hunter in me.run.tree.find_all(Hunter)} == {0}


def test_a_menu_asks_for_fewer_frames_until_it_is_touched_but_play_never_does(me):
    me.tree.run_for(SECONDS_BEFORE_IDLE + 1)
    assert me.tree.display.hints.activity == "idle"
    me.press("down")
    assert me.tree.display.hints.activity != "idle"
    me.app.play("barrage")
    me.tree.run_for(SECONDS_BEFORE_IDLE + 1)
    assert me.tree.display.hints.activity != "idle"


@pytest.mark.parametrize("why", ["a key", "an open page", "lost focus"])
def test_the_bot_does_not_start_after(me, why):
    me.tree.run_for(SECONDS_BEFORE_DEMO / 2)
    if why == "lost focus":
        me.tree.input.tap(INTERRUPT)
    elif why == "an open page":
        me.choose("Options")
    else:
        me.press("down")
    me.tree.run_for(SECONDS_BEFORE_DEMO + (-1 if why == "a key" else 1))
    assert not isinstance(me.app.screen, Demo)
