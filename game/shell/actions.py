"""Every action that a player can bind, and what its keys are called."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from engine.core.output import KeyCap

PlayAction = Literal["left", "right", "up", "down", "fire", "focus", "power", "ultimate", "dash", "grab"]
ActionName = Literal[PlayAction, "pause"]


class Action(NamedTuple):
    title: str
    keys: tuple[str, ...]
    games: tuple[str, ...]


_ALL, _FREE = ("invaders", "barrage", "haunt"), ("barrage", "haunt")
ACTIONS: dict[str, Action] = {
    "left": Action("Left", ("left", "a", "pad_left"), _ALL),
    "right": Action("Right", ("right", "d", "pad_right"), _ALL),
    "up": Action("Up", ("up", "w", "pad_up"), _FREE),
    "down": Action("Down", ("down", "s", "pad_down"), _FREE),
    "fire": Action("Fire / use", ("space", "z", "pad_a"), _ALL),
    "focus": Action("Focus (Barrage)", ("lshift", "rshift", "pad_leftshoulder"), ("barrage",)),
    "power": Action("Power (Barrage)", ("x", "pad_x"), ("barrage",)),
    "ultimate": Action("Ultimate (Barrage)", ("v", "pad_y"), ("barrage",)),
    "dash": Action("Dash (Barrage)", ("c", "pad_b"), ("barrage",)),
    "grab": Action("Pick up (Haunt)", ("e", "x", "pad_x"), ("haunt",)),
    "pause": Action("Pause", ("escape", "p", "pad_start"), _ALL),
}
RESERVED_KEYS = ("escape", "f3", "f11")
"""Escape always pauses and goes back, and menu keys cannot be changed, so nobody is locked out."""

_SHOWN = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "escape": "Esc",
    "lshift": "Shift",
    "rshift": "R Shift",
    "lctrl": "Ctrl",
    "rctrl": "R Ctrl",
    "lalt": "Alt",
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "ralt": "R Alt",
    "backspace": "Bksp",
    "capslock": "Caps",
    "pageup": "PgUp",
    "page_up": "PgUp",
    "pagedown": "PgDn",
    "page_down": "PgDn",
    "apostrophe": "'",
    "backslash": "\\",
    "bracketleft": "[",
    "bracketright": "]",
    "equal": "=",
    "grave": "`",
    "quoteleft": "`",
    "less": "<",
    "minus": "-",
    "semicolon": ";",
    "slash": "/",
    "add": "+",
    "subtract": "-",
    "multiply": "*",
    "divide": "/",
}
_SPELLED_OUT = {",": "Comma", ".": "Period"}


def is_pad(key: str) -> bool:
    return key.startswith("pad_")


def positions_of(typed_names: Iterable[str], caps: Mapping[str, KeyCap]) -> tuple[str, ...]:
    """The keys meant by bindings that were saved by what the keys type."""
    keys: list[str] = []
    for name in typed_names:
        keys += [key for key, cap in caps.items() if name in cap.typed_names] or [name]
    return tuple(dict.fromkeys(keys))


def key_title(key: str, caps: Mapping[str, KeyCap] | None = None) -> str:
    text = (caps or {}).get(key, KeyCap()).text
    # Keyboards for other scripts have the US letters printed on them too, and French ones the digits.
    if _is_latin(text) and not key.isdigit():
        return _SPELLED_OUT.get(text, text.upper() if _is_latin(text.upper()) else text)
    if key.startswith("user_key("):
        return f"Key {key.removeprefix('user_key(').removesuffix(')').upper()}"
    if is_pad(key):
        return f"Pad {key_title(key.removeprefix('pad_'))}"
    if key.startswith("num_"):
        return f"Num{key_title(key.removeprefix('num_'))}"
    return _SHOWN.get(key, key.replace("_", " ").title())


def _is_latin(text: str) -> bool:
    return len(text) == 1 and " " < text <= "ÿ" and text.isprintable()
