"""From key symbols to key names, with no key left stuck."""

from collections.abc import Callable

from engine.core.input import Input

SHIFTED = dict(zip(map(ord, '!@#$%^&*()_+{}|:"<>?~'), map(ord, "1234567890-=[]\\;',./`"), strict=True))
RENAMED = {"return": "enter", "motion_up": "up", "motion_down": "down"}


def _changes_with_shift(symbol: int) -> bool:
    return 32 < symbol < 256 and not ord("a") <= symbol <= ord("z")


class Keyboard:
    def __init__(self, input: Input, name_of: Callable[[int], str]) -> None:
        self._input, self._name_of = input, name_of
        self._down: set[int] = set()
        self._newest: int | None = None

    @property
    def is_newest_key_down(self) -> bool:
        return self._newest in self._down

    def press(self, symbol: int) -> None:
        self._down.add(symbol)
        self._newest = symbol
        self._input.key(self._name(symbol), True)

    def release(self, symbol: int) -> list[int]:
        """Returns the symbols let go.

        A key can go down as one symbol and come up as another if Shift changes in between.
        """
        if symbol in self._down:
            released = [symbol]
        else:
            suspects = [
                each for each in self._down if _changes_with_shift(symbol) and _changes_with_shift(each)
            ]
            released = [each for each in suspects if self._name(each) == self._name(symbol)] or suspects
        for each in released:
            self._down.remove(each)
            self._input.key(self._name(each), False)
        return released

    def forget(self) -> None:
        self._down.clear()

    def _name(self, symbol: int) -> str:
        name = self._name_of(SHIFTED.get(symbol, symbol)).lower().lstrip("_")
        return RENAMED.get(name, name)
