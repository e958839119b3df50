"""The names that a declaration may give as an action's keys."""

import string

from engine import suggest

_KEYBOARD = """
    left right up down space enter escape tab backspace delete insert home end pageup pagedown
    lshift rshift lctrl rctrl lalt ralt lmeta rmeta lcommand rcommand loption roption lwindows rwindows
    capslock numlock scrolllock menu pause print apostrophe backslash bracketleft bracketright comma
    equal less minus period quoteleft semicolon slash
"""
_NUMBER_PAD = """
    0 1 2 3 4 5 6 7 8 9 add begin decimal delete divide down end enter equal home insert left multiply
    page_down page_up right separator subtract up
"""
_GAMEPAD = """
    a b x y left right up down start back guide leftshoulder rightshoulder lefttrigger righttrigger
    leftstick rightstick
"""
MOUSE_BUTTONS = ("mouse_left", "mouse_middle", "mouse_right", "mouse_other")
KEYS = (
    *string.ascii_lowercase,
    *string.digits,
    *(f"f{number}" for number in range(1, 25)),
    *_KEYBOARD.split(),
    *(f"num_{name}" for name in _NUMBER_PAD.split()),
    *(f"pad_{name}" for name in _GAMEPAD.split()),
    *MOUSE_BUTTONS,
    "wheel_up",
    "wheel_down",
)
_COMMON_MISTAKES = {
    " ": "space",
    "return": "enter",
    "esc": "escape",
    "shift": "lshift",
    "ctrl": "lctrl",
    "control": "lctrl",
    "alt": "lalt",
    "click": "mouse_left",
    "mouse": "mouse_left",
    "grave": "quoteleft",
    ",": "comma",
    ".": "period",
    "-": "minus",
    "=": "equal",
    "/": "slash",
    ";": "semicolon",
}


def key_advice(key: object) -> str:
    """The likely fix for a name that is not in KEYS."""
    name = str(key).lower()
    if name in _COMMON_MISTAKES or name in KEYS:
        return f"; did you mean `{_COMMON_MISTAKES.get(name, name)}`?"
    return str(suggest(name, KEYS))
