"""The plan of a formation: which cells hold an enemy, and of what colour."""

from collections.abc import Iterator
from typing import NamedTuple

from engine import Rect, Vec2
from game.invaders.enemy import Cell

GAPS = ". "
RANDOM = "?"


class Layout(NamedTuple):
    rows: list[str]
    """All of one length."""
    spacing: Vec2

    @classmethod
    def of(cls, written: tuple[str, ...], rows: int, columns: int, spacing: Vec2) -> "Layout":
        if not written:
            return cls([RANDOM * columns] * rows, spacing)
        width = max(map(len, written))
        return cls([row.ljust(width, ".") for row in written], spacing)

    def cells(self) -> Iterator[tuple[Cell, str]]:
        """In reading order, without the gaps."""
        for row, letters in enumerate(self.rows):
            for column, letter in enumerate(letters):
                if letter not in GAPS:
                    yield (row, column), letter

    def place(self, row: int, column: int) -> Vec2:
        return Vec2(column * self.spacing.x, row * self.spacing.y)

    def area(self, sizes: dict[str, Vec2], usual: Vec2) -> Rect | None:
        """Round its enemies, given the size of each character that is not of the usual one."""
        boxes = [Rect.around(self.place(*cell), sizes.get(letter, usual)) for cell, letter in self.cells()]
        if not boxes:
            return None
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return Rect(min(lefts), min(tops), max(rights), max(bottoms))
