"""Presses that were meant for what was on the screen a moment ago."""

import pytest

from engine import Vec2
from engine.core.actions import INTERRUPT
from game.shell.ui.stray_presses import DOUBLE_CLICK_SECONDS, REST_SECONDS


def tap_for(me, seconds, key, every):
    for _ in range(round(seconds / every)):
        me.press(key)
        me.tree.run_for(every)


def click(me, position):
    me.tree.input.key("mouse_left", True, position)
    me.tree.input.key("mouse_left", False, position)
    me.tree.step(6)


@pytest.mark.parametrize(
    ("game", "key", "every"),
    [("invaders", "space", 0.1), ("haunt", "space", 0.7), ("barrage", "pad_a", 0.2), ("haunt", "pad_b", 0.2)],
)
def test_a_key_that_is_tapped_for_play_leaves_the_result_until_it_has_rested(launch, game, key, every):
    me = launch(game)
    me.press("enter", key)
    me.level.lose()
    tap_for(me, 4, key, every)
    assert "Watch the replay" in me.buttons
    me.tree.run_for(REST_SECONDS)
    me.press(key)
    assert "Watch the replay" not in me.buttons


def test_steering_does_not_move_the_focus_of_the_result(me):
    me.choose("Play")
    me.level.lose()
    tap_for(me, 2, "down", 0.2)
    assert me.menu.focused.text == "Restart"


def test_a_key_that_was_held_has_not_rested_when_it_comes_up(me):
    me.choose("Play")
    me.level.lose()
    me.hold(3, "space")
    me.press("space")
    assert me.run.is_over


def test_pressing_another_key_is_no_rest_for_the_one_that_is_tapped(me):
    me.choose("Play")
    me.level.lose()
    tap_for(me, 1.4, "space", 0.1)
    me.press("left", "space")
    assert "Watch the replay" in me.buttons


def test_another_key_works_on_the_result_at_once(me):
    me.choose("Play")
    me.level.lose()
    tap_for(me, 1.4, "space", 0.1)
    me.press("enter")
    assert not me.run.is_over


def test_tapping_fire_does_not_undo_the_pause_that_an_unplugged_pad_brings(me):
    me.choose("Play")
    me.press("space")
    me.tree.input.tap(INTERRUPT)
    tap_for(me, 2, "space", 0.1)
    assert me.tree.paused


def test_a_pause_that_was_asked_for_takes_every_key_at_once(me):
    me.choose("Play")
    me.press("space", "escape", "space")
    assert not me.tree.paused


def test_a_double_click_presses_nothing_on_the_page_that_it_opens(me):
    position = me.button("Options").global_position
    click(me, position)
    click(me, position + Vec2(1, 0))
    assert ("Game speed" in me.buttons, me.profile.settings.file.sections["options"]) == (True, {})
    me.tree.run_for(DOUBLE_CLICK_SECONDS)
    click(me, me.button("Game speed").global_position)
    assert me.profile.settings.option("speed") == 50


def test_quick_clicks_on_one_page_all_count(me):
    me.choose("Options")
    for _ in range(2):
        click(me, me.button("Music volume").global_position + Vec2(118, 0))
    assert me.profile.settings.option("music_volume") == 100
