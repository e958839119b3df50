"""How keys are named on the screen."""

from collections.abc import Mapping

from engine.tools import KeyCap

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
