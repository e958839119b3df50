"""The plan of a formation: which cells hold an enemy, and of what colour."""

from collections.abc import Iterator
from typing import NamedTuple

from engine import Rect, Vec2
from game.invaders.enemy import Cell

GAPS = ". "
RANDOM = "?"


class Layout(NamedTuple):
    rows: list[str]
    """In capitals, and all of one length."""
    spacing: Vec2

    @classmethod
    def of(cls, written: tuple[str, ...], rows: int, columns: int, spacing: Vec2) -> "Layout":
        if not written:
            return cls([RANDOM * columns] * rows, spacing)
        width = max(map(len, written))
        return cls([row.upper().ljust(width, ".") for row in written], spacing)

    def cells(self) -> Iterator[tuple[Cell, str]]:
        """In reading order, without the gaps."""
        for row, letters in enumerate(self.rows):
            for column, letter in enumerate(letters):
                if letter not in GAPS:
                    yield (row, column), letter

    def place(self, row: int, column: int) -> Vec2:
        return Vec2(column * self.spacing.x, row * self.spacing.y)

    def area(self) -> Rect | None:
        """Round the middles of its enemies."""
        cells = [cell for cell, _ in self.cells()]
        if not cells:
            return None
        rows, columns = zip(*cells, strict=True)
        return Rect(*self.place(min(rows), min(columns)), *self.place(max(rows), max(columns)))
