"""The geometry of a formation: which cells hold an enemy, and the box round them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import attrs

from engine import Rect, Vec2
from game.invaders.enemy import Cell, Enemy

GAPS = ". "
RANDOM = "?"


class FormationLayout(NamedTuple):
    rows: list[str]
    """Padded to the same length."""
    spacing: Vec2

    @classmethod
    def of(cls, written: tuple[str, ...], rows: int, columns: int, spacing: Vec2) -> "FormationLayout":
        if not written:
            return cls([RANDOM * columns] * rows, spacing)
        width = max(map(len, written))
        return cls([row.ljust(width, ".") for row in written], spacing)

    def cells(self) -> Iterator[tuple[Cell, str]]:
        """Each cell that is not a gap and its character, in reading order."""
        for row, letters in enumerate(self.rows):
            for column, letter in enumerate(letters):
                if letter not in GAPS:
                    yield (row, column), letter

    def place(self, row: int, column: int) -> Vec2:
        return Vec2(column * self.spacing.x, row * self.spacing.y)

    def area(self, sizes: dict[str, Vec2], default_size: Vec2) -> Rect | None:
        """The bounding box of its enemies, given their sizes by character."""
        boxes = [
            Rect.around(self.place(*cell), sizes.get(letter, default_size)) for cell, letter in self.cells()
        ]
        return _bounding_box(boxes) if boxes else None


@attrs.define
class BoundsCache:
    """The bounding box of some enemies, relative to their formation."""

    rect: Rect = Rect(0, 0, 0, 0)
    _positions: list[Vec2] = attrs.field(factory=list)
    _sizes: list[Vec2] = attrs.field(factory=list)

    def update(self, enemies: dict[Cell, Enemy], origin: Vec2) -> None:
        """Measure again only if an enemy has moved, changed size or gone. Comparing is much cheaper."""
        positions = [enemy.position for enemy in enemies.values()]
        sizes = [enemy.size for enemy in enemies.values()]
        if enemies and (positions != self._positions or sizes != self._sizes):
            self.rect = _bounding_box(enemy.box for enemy in enemies.values()).moved(-origin)
        self._positions = positions
        self._sizes = sizes


def _bounding_box(boxes: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Rect(min(lefts), min(tops), max(rights), max(bottoms))
