"""Real layouts. Keys are pressed by keycode, and named here as on a US keyboard."""

import json
import subprocess

import pytest

from game.shell.saves.profile import Profile
from tests.window.desktop import SCREEN

Q, W, A, S, Z, TWO, SHIFT, ALT = 24, 25, 38, 39, 52, 11, 50, 64
LEVEL = ("play", "data/levels/haunt.yaml")


def set_layout(display, *layout):
    subprocess.run(["setxkbmap", "-display", display, *layout], check=True)


def held(game):
    return [action for action in game.status["held"] if not action.startswith("ui_")]


def check_key(game, keycode, *actions):
    game.xdotool("keydown", keycode)
    game.wait_until(lambda: held(game) == list(actions))
    game.xdotool("keyup", keycode)
    game.wait_for(held=[])


def test_letter_keys_go_by_position_and_are_shown_as_the_layout_has_them(display, launch):
    game = launch(*LEVEL)
    for layout, title in (("fr", "Z"), ("ru", "W"), ("fr", "Z"), ("us", "W")):
        set_layout(display, layout)
        game.wait_for(up=f"↑, {title}")
        for keycode, action in ((W, "up"), (A, "left"), (Z, "fire")):
            check_key(game, keycode, action)


def test_no_key_sticks_when_the_layout_changes_under_it(display, launch):
    set_layout(display, "fr,ru", "-option", "grp:alt_shift_toggle")
    game = launch(*LEVEL)
    game.wait_for(up="↑, Z")
    game.xdotool("keydown", W, "keydown", SHIFT)
    game.wait_until(lambda: held(game) == ["up", "focus"])
    game.xdotool("keydown", ALT, "keyup", SHIFT, "keyup", ALT, "keyup", W)
    game.wait_for(held=[])
    check_key(game, W, "up")


@pytest.mark.parametrize(
    ("layout", "bindings"),
    [
        ("fr", {"dash": ("a", Q), "power": ("q", A), "ultimate": ("user_key(b)", TWO)}),
        ("ru", {"dash": ("user_key(27)", S), "power": ("q", Q)}),
    ],
)
def test_a_binding_saved_by_what_it_types_keeps_its_key(display, launch, saves_folder, layout, bindings):
    keys = {action: [saved] for action, (saved, _) in bindings.items()}
    saves_folder.mkdir(parents=True, exist_ok=True)
    (saves_folder / "settings.json").write_text(json.dumps({"format": 1, "keys": keys}))
    set_layout(display, layout)
    game = launch(*LEVEL)
    for action, (_, keycode) in bindings.items():
        check_key(game, keycode, action)


def test_alt_enter_switches_fullscreen_and_chooses_nothing(launch, saves_folder):
    game = launch()
    game.wait_for(scene="invaders/menu")
    game.press("alt+Return")
    game.wait_until(lambda: game.picture().getpixel((SCREEN[0] // 2, SCREEN[1] - 60)) != (0, 0, 0))
    game.wait_ticks(30)
    assert Profile(saves_folder).settings.option("fullscreen")
    assert game.status["scene"] == "invaders/menu"


def test_a_key_that_is_down_when_the_focus_comes_does_not_repeat_into_a_press(launch):
    game = launch(*LEVEL)
    game.lose_focus()
    game.wait_for(scene="haunt/pause")
    game.xdotool("keydown", "Return")
    game.focus()
    # Long enough for the key to repeat.
    game.wait_ticks(90)
    assert game.status["scene"] == "haunt/pause"
    game.xdotool("keyup", "Return", "key", "Return")
    game.wait_for(scene="Session")
