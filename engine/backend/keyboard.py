"""From key symbols to key names, with no key left stuck.

Letters, digits and punctuation go by position: each system reports the symbol of a US keyboard.
"""

from collections.abc import Callable

from engine.core.input import Input
from engine.core.output import KeyCap

_ROWS = {0x02: "1234567890-=", 0x10: "qwertyuiop[]", 0x1E: "asdfghjkl;'`", 0x2B: "\\zxcvbnm,./", 0x56: "<"}
US_SYMBOLS = {first + index: ord(char) for first, row in _ROWS.items() for index, char in enumerate(row)}
"""By PC scan code. `<` is the key that European keyboards have beside the left Shift."""

SHIFTED = dict(zip(map(ord, '!@#$%^&*()_+{}|:"<>?~'), map(ord, "1234567890-=[]\\;',./`"), strict=True))
RENAMED = {"return": "enter", "motion_up": "up", "motion_down": "down"}
ALT = 4
"""pyglet's modifier bit."""

Layout = dict[int, tuple[str, list[int]]]
"""By US symbol: what a key types, and the symbols that pyglet by itself would know it by."""


def user_key(code: int) -> int:
    """pyglet's symbol for a key that it has no name for."""
    return code << 32


class Keyboard:
    def __init__(self, input: Input, name_of: Callable[[int], str]) -> None:
        self._input = input
        self._name_of = name_of
        self._down: dict[int, str] = {}
        self._newest: int | None = None

    @property
    def is_newest_key_down(self) -> bool:
        return self._newest in self._down

    def press(self, symbol: int | None, modifiers: int = 0) -> None:
        if symbol is None or symbol in self._down:
            return
        name = self._name(symbol)
        if name in ("enter", "num_enter") and modifiers & ALT:
            name = "f11"
        self._down[symbol] = name
        self._newest = symbol
        self._input.key(name, True)

    def release(self, symbol: int | None) -> None:
        if symbol is None or symbol not in self._down:
            return
        name = self._down.pop(symbol)
        self._input.key(name, False)
        # macOS reports no release of a key while Command is down.
        if name in ("lcommand", "rcommand"):
            for other in tuple(self._down):
                self.release(other)

    def forget(self) -> None:
        self._down.clear()

    def caps(self, layout: Layout) -> dict[str, KeyCap]:
        return {
            self._name(us): KeyCap(
                "" if text == chr(us) else text,
                tuple(self._name(SHIFTED.get(symbol, symbol)) for symbol in symbols),
            )
            for us, (text, symbols) in layout.items()
        }

    def _name(self, symbol: int) -> str:
        name = self._name_of(symbol).lower().lstrip("_")
        return RENAMED.get(name, name)
