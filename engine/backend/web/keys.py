"""The engine's names for a browser's keys and buttons."""

import string

_SAME = """
    Space Enter Escape Tab Backspace Delete Insert Home End PageUp PageDown CapsLock NumLock ScrollLock Pause
    Backslash BracketLeft BracketRight Comma Equal Minus Period Semicolon Slash
"""
_NUMBER_PAD = "0 1 2 3 4 5 6 7 8 9 Add Decimal Divide Enter Equal Multiply Subtract"
_SIDED = {"Shift": "shift", "Control": "ctrl", "Alt": "alt", "Meta": "command"}
KEYS = {
    **{f"Key{letter}": letter.lower() for letter in string.ascii_uppercase},
    **{f"Digit{digit}": digit for digit in string.digits},
    **{f"Arrow{way}": way.lower() for way in ("Left", "Right", "Up", "Down")},
    **{f"Numpad{name}": f"num_{name.lower()}" for name in _NUMBER_PAD.split()},
    **{f"{code}Left": f"l{name}" for code, name in _SIDED.items()},
    **{f"{code}Right": f"r{name}" for code, name in _SIDED.items()},
    **{code: code.lower() for code in _SAME.split()},
    # The other function keys stay the browser's.
    "F11": "f11",
    "Quote": "apostrophe",
    "Backquote": "quoteleft",
    "IntlBackslash": "less",
    "ContextMenu": "menu",
}
"""By `KeyboardEvent.code`, which names a position on a US keyboard."""
MOUSE_BUTTONS = {0: "mouse_left", 1: "mouse_middle", 2: "mouse_right"}
PAD_BUTTONS = {
    0: "a", 1: "b", 2: "x", 3: "y", 4: "leftshoulder", 5: "rightshoulder", 8: "back", 9: "start",
    10: "leftstick", 11: "rightstick", 16: "guide",
}  # fmt: skip
"""By number in the Gamepad API's standard layout."""
PAD_TRIGGERS = {6: "lefttrigger", 7: "righttrigger"}
PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT = range(12, 16)
