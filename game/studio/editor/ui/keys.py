"""The keyboard, by the names that the engine gives its keys."""

import string
from collections.abc import Iterable

from imgui_bundle import imgui

from engine.core.input import Input

_SAME = (*string.ascii_lowercase, "space", "enter", "escape", "tab", "backspace", "comma", "period", "slash")
KEYS = {
    **{
        name: imgui.Key[name]
        for name in (*_SAME, "semicolon", "minus", "equal", "apostrophe", "home", "end", "delete")
    },
    **{digit: imgui.Key[f"_{digit}"] for digit in string.digits},
    **{f"num_{digit}": imgui.Key[f"keypad{digit}"] for digit in string.digits},
    **{way: imgui.Key[f"{way}_arrow"] for way in ("left", "right", "up", "down")},
    **{
        f"{side[0]}{name}": imgui.Key[f"{side}_{name}"]
        for side in ("left", "right")
        for name in ("shift", "ctrl", "alt")
    },
}


def keys_down() -> set[str]:
    """None while the user types in a field."""
    if imgui.get_io().want_text_input:
        return set()
    return {name for name, key in KEYS.items() if imgui.is_key_down(key)}


def pass_keys(input: Input) -> None:
    """Hand this frame's presses and releases to a tree, whose bindings make actions of them."""
    for name, key in KEYS.items():
        if imgui.is_key_pressed(key, repeat=False) and not imgui.get_io().want_text_input:
            input.key(name, True)
        if imgui.is_key_released(key):
            input.key(name, False)


def withhold(names: Iterable[str]) -> None:
    """For the rest of this frame, no shortcut hears these keys. A field that is being typed in still does."""
    if not imgui.get_io().want_text_input:
        for name in KEYS.keys() & names:
            imgui.internal.set_key_owner(
                KEYS[name], imgui.get_id("withheld"), imgui.internal.InputFlagsPrivate_.lock_this_frame.value
            )


def is_pressed(chord: str, repeat: bool = False) -> bool:
    """A shortcut as a menu shows it, such as `Ctrl+Shift+Z`. Never under a dialog, or from a field."""
    *modifiers, name = chord.lower().split("+")
    io = imgui.get_io()
    if (io.want_text_input and chord != "Ctrl+S") or imgui.is_popup_open("", imgui.PopupFlags_.any_popup):
        return False
    held = {
        each
        for each, is_down in (("ctrl", io.key_ctrl), ("shift", io.key_shift), ("alt", io.key_alt))
        if is_down
    }
    keys = [KEYS.get(name) or imgui.Key[name]]
    # The key that a Mac labels "delete" arrives as Backspace.
    if name == "delete" and io.config_mac_osx_behaviors:
        keys.append(imgui.Key.backspace)
    return held == set(modifiers) and any(imgui.is_key_pressed(key, repeat) for key in keys)
