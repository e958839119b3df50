import pytest

from game.shell.key_names import RESERVED_KEYS
from game.shell.options import COLOR_BLIND
from game.shell.ui.settings_menu import SECONDS_TO_PRESS
from tests.game.shell.keys import saved
from tools.games import ACTIONS


def open_keys(me):
    me.choose("Options", "Keys and buttons")


def bind(me, action, key):
    me.choose(next(text for text in me.buttons if text.startswith(ACTIONS[action].title)))
    me.press(key)


def steps_taken(me, key):
    start = me.level.player.position.x
    me.hold(0.1, key)
    return me.level.player.position.x - start


@pytest.mark.parametrize(
    ("text", "output", "name", "value"),
    [
        ("Music volume", "speaker", "music_volume", 0.7),
        ("Effects volume", "speaker", "effects_volume", 0.7),
        ("Fullscreen", "display", "fullscreen", True),
        ("Screen shake", "display", "shake", 0.75),
        ("Reduced flashes", "display", "reduced_flashes", True),
        ("Colour-blind palette", "display", "recolor", COLOR_BLIND),
    ],
)
def test_an_option_applies_at_once_and_at_the_next_launch(me, launch, text, output, name, value):
    assert getattr(getattr(me.tree, output), name) != value
    me.choose("Options")
    me.focus(text)
    me.press("left")
    assert getattr(getattr(me.tree, output), name) == value
    me.profile.flush()
    assert getattr(getattr(launch().tree, output), name) == value


def test_a_volume_stops_at_silence_and_at_full(me):
    me.choose("Options")
    me.focus("Music volume")
    me.press(*["left"] * 12)
    assert me.tree.speaker.music_volume == 0
    me.press(*["right"] * 12)
    assert me.tree.speaker.music_volume == 1


def test_f11_switches_fullscreen_in_play(me):
    me.choose("Play")
    me.press("f11")
    assert me.tree.display.fullscreen


def test_options_are_reached_from_the_pause_menu_and_the_game_stays_paused(me):
    me.choose("Play")
    me.press("escape")
    ticks = me.run.tree.ticks
    open_keys(me)
    me.press("escape", "escape")
    assert (me.buttons[0], me.run.tree.ticks) == ("Continue", ticks)


def test_every_action_has_a_row(me):
    open_keys(me)
    assert [text.partition(" (")[0] for text in me.buttons[:-2]] == [
        *(action.title for action in ACTIONS.values()),
        *(f"Player 2: {title}" for title in ("Left", "Right", "Fire / use", "Up", "Down", "Pick up")),
    ]


def test_a_new_key_replaces_the_old_ones_at_once_and_is_saved(me, launch):
    me.choose("Play")
    me.press("escape")
    open_keys(me)
    bind(me, "left", "j")
    assert me.button("Left").detail == "J, Pad ←"
    me.press("escape", "escape", "escape")
    me.profile.flush()
    later = launch()
    later.choose("Play")
    for person in (me, later):
        assert steps_taken(person, "j") < 0
        assert steps_taken(person, "pad_left") < 0
        assert steps_taken(person, "left") == 0


def test_a_new_gamepad_button_leaves_the_keys(me):
    open_keys(me)
    bind(me, "fire", "pad_righttrigger")
    assert me.button("Fire / use").detail == "Space, Z, Pad RT"


def test_a_conflict_is_shown_on_both_actions_until_it_is_mended(me):
    open_keys(me)
    assert not any("Conflict" in button.hint for button in me.menu.buttons)
    bind(me, "left", "z")
    assert me.button("Left").hint == "Conflict: it shares a key with Fire / use."
    assert me.button("Fire / use").hint == "Conflict: it shares a key with Left."
    bind(me, "fire", "k")
    assert not any("Conflict" in button.hint for button in me.menu.buttons)


def test_actions_of_different_games_may_share_a_key(me):
    open_keys(me)
    bind(me, "grab", "v")
    assert me.button("Pick up (Haunt)").hint == ""


def test_the_defaults_can_be_restored(me, saves_folder):
    defaults = me.tree.input.bindings
    open_keys(me)
    bind(me, "left", "j")
    bind(me, "pause", "pad_y")
    me.choose("Restore defaults")
    me.quit()
    assert me.tree.input.bindings == defaults
    assert saved(saves_folder, "settings.json")["keys"] == {}


@pytest.mark.parametrize("key", [*RESERVED_KEYS, "mouse_left", None])
def test_a_reserved_key_a_click_or_waiting_leaves_the_binding(me, key):
    open_keys(me)
    me.choose("Left")
    if key:
        me.press(key)
    else:
        me.tree.run_for(SECONDS_TO_PRESS + 0.1)
    me.press("j")
    assert me.button("Left").detail == "←, A, Pad ←"


@pytest.mark.parametrize(
    ("key", "down", "accept", "back"),
    [
        *((key, "down", "enter", "escape") for key in ("enter", "down", "j")),
        *((key, "pad_down", "pad_a", "pad_b") for key in ("pad_a", "pad_b", "pad_down")),
    ],
)
def test_binding_everything_to_one_key_locks_nobody_out(me, key, down, accept, back):
    defaults = me.tree.input.bindings
    open_keys(me)
    for action in ACTIONS:
        bind(me, action, key)
    me.press(back, back)
    me.choose("Play")
    me.press(key if key.startswith("pad") else "escape")
    for text in ("Options", "Keys and buttons", "Restore defaults"):
        me.focus(text, down)
        me.press(accept)
    assert me.tree.input.bindings == defaults


def slow_down(me):
    me.choose("Options")
    me.focus("Game speed")
    me.press("left", "escape")


def test_a_slower_speed_slows_play_but_not_the_menus(me):
    slow_down(me)
    assert me.tree.display.speed == 1
    me.choose("Play")
    me.tree.step()
    assert me.tree.display.speed == 0.75
    me.press("escape")
    assert me.tree.display.speed == 1


def test_a_slower_run_is_not_scored_and_says_so(me, saves_folder):
    slow_down(me)
    me.choose("Play")
    me.score_above(0)
    assert me.app.screen.caption.text == "Slower speed: not scored"
    me.see_result()
    assert "You have a new highscore" not in me.labels
    me.quit()
    assert not (saves_folder / "scores.json").exists()
    assert [path.name for path in me.profile.replays.paths()] == ["last.replay"]


def test_a_run_slowed_for_a_moment_keeps_only_what_it_scored_before(me, saves_folder):
    me.choose("Play")
    earned = me.score_above(0)
    me.press("escape")
    slow_down(me)
    me.press("escape", "escape")
    me.choose("Options")
    me.focus("Game speed")
    me.press("right", "escape", "escape")
    me.score_above(earned)
    me.quit()
    assert saved(saves_folder)["high_scores"] == {"invaders": earned}
    best = saved(saves_folder / "replays", "best-invaders.replay")
    assert best["score"] == earned


def test_a_restart_at_full_speed_is_scored_again(me):
    slow_down(me)
    me.choose("Play")
    me.press("escape")
    me.choose("Options", "Game speed")
    me.press("escape", "escape")
    me.see_result()
    me.choose("Restart")
    assert me.score_above(0) == me.profile.scores.high_score("invaders")


def test_a_click_on_the_left_arrow_of_a_silent_volume_leaves_it_silent(me):
    me.profile.settings.set_option("music_volume", 0)
    me.choose("Options")
    me.focus("Music volume")
    button = me.button("Music volume")
    me.tree.input.key("mouse_left", True, button.global_position + (button.size.x / 2 - 34, 0))
    me.tree.step()
    assert me.profile.settings.option("music_volume") == 0
