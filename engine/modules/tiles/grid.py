"""What is solid and what gives light on a map, for bodies and routes to ask."""

import functools
import math
from collections.abc import Iterator

from engine.core.geometry import Rect, Vec2, clamp
from engine.core.immutable import Immutable
from engine.modules.tiles.buckets import Buckets
from engine.modules.tiles.layers import Cell, MapLayout, TileTraits, TraitTest, WallBox
from engine.modules.tiles.tile import Tile

TOUCH = 1e-6
"""Boxes that overlap by less than this only touch."""
BUCKET_SIDE = 64
FLOOR = Tile(kind="floor")
WALL = Tile(kind="wall")
FURNITURE = Tile(kind="standing")


class Grid(Immutable):
    """The cells of a TileMap. One is solid if any layer, hidden or not, has a solid tile there.

    Everything outside it is solid. Its cells are square, so an oblong cell from Tiled is several of them.
    Walls that do not fill cells are boxes, and a cell counts as solid if its middle is in one.
    """

    def __init__(self, layout: MapLayout) -> None:
        self.layout = layout
        """The layers that it was made from."""
        self.side = math.gcd(*layout.cell)
        """The side of a cell, in pixels."""
        self.width = layout.width * layout.cell[0] // self.side
        """The number of columns."""
        self.height = layout.height * layout.cell[1] // self.side
        """The number of rows."""
        self.bounds = self.box_of(0, 0, self.width, self.height)
        """The box round all its cells, in pixels."""
        self.open_bits = [(1 << self.width) - 1] * self.height
        """Internal: for each row, a bit for each column that no solid tile fills."""
        self._boxes = Buckets(((each.box, each) for each in layout.walls), BUCKET_SIDE)
        self._wall_bits = [0] * self.height
        for traits, (x, y, width, height) in self._blocks(lambda traits: traits.is_solid):
            left = max(x, 0)
            right = min(x + width, self.width)
            bits = (1 << right) - (1 << left) if left < right else 0
            for row in range(max(y, 0), min(y + height, self.height)):
                self.open_bits[row] &= ~bits
                if not traits.standing:
                    self._wall_bits[row] |= bits

    def _blocks(self, is_wanted: TraitTest) -> Iterator[tuple[TileTraits, tuple[int, int, int, int]]]:
        """The traits that pass a test, each with the column, row, width and height that it covers."""
        across, down = (part // self.side for part in self.layout.cell)
        for layer in self.layout.layers:
            for (x, y), traits in layer.find_traits(is_wanted):
                top = y + 1 - traits.height
                yield traits, (x * across, top * down, traits.width * across, traits.height * down)

    @functools.cached_property
    def lights(self) -> list[tuple[TileTraits, Rect]]:
        """Each tile that gives light, with its box."""
        return [(traits, self.box_of(*block)) for traits, block in self._blocks(lambda each: each.light > 0)]

    def tile(self, column: int, row: int) -> Tile | None:
        """The tile of a cell, or None outside the map. For a Tiled map, only its `kind` is set."""
        if not self._contains(column, row):
            return None
        for layer in self.layout.layers:
            if tile := layer.legend_tile(column, row):
                return tile
        if not self.is_solid(column, row):
            return FLOOR
        return WALL if self.is_wall(column, row) else FURNITURE

    def _contains(self, column: int, row: int) -> bool:
        return 0 <= column < self.width and 0 <= row < self.height

    def is_wall(self, x: int, y: int) -> bool:
        """Whether a cell is solid, and not only because furniture stands there."""
        if not self._contains(x, y) or self._wall_bits[y] >> x & 1:
            return True
        return any(not each.is_furniture for each in self._over_middle(x, y))

    def is_solid(self, column: int, row: int) -> bool:
        """Whether a cell blocks the way, as all outside the grid does."""
        return self._is_filled(column, row) or bool(self._over_middle(column, row))

    def _is_filled(self, column: int, row: int) -> bool:
        return not (column >= 0 and 0 <= row < self.height and self.open_bits[row] >> column & 1)

    def _over_middle(self, column: int, row: int) -> list[WallBox]:
        if not self.layout.walls:
            return []
        middle = self.box_of(column, row).center
        near = self._boxes.within(Rect.around(middle, Vec2(1, 1)))
        return [each for each in near if not each.one_way and each.box.grown(-TOUCH).contains(middle)]

    def boxes(self, area: Rect, one_way: bool = False) -> list[Rect]:
        """The walls that overlap an area and do not fill cells, or else the one-way platforms."""
        near = self._boxes.within(area.grown(-TOUCH)) if self.layout.walls else ()
        return [each.box for each in near if each.one_way == one_way]

    def walls(self, area: Rect) -> list[Rect]:
        """The boxes that overlap an area and stop a body from every side."""
        return [self.box_of(*cell) for cell in self.solid_cells(area)] + self.boxes(area)

    def cell_at(self, point: Vec2) -> Cell:
        """The column and row that hold a point."""
        return int(point[0] // self.side), int(point[1] // self.side)

    def box_of(self, column: int, row: int, width: int = 1, height: int = 1) -> Rect:
        """The box, in pixels, of a block of cells."""
        side = self.side
        return Rect(column * side, row * side, (column + width) * side, (row + height) * side)

    def span(self, low: float, high: float) -> range:
        """The columns, or the rows, that a range of pixels overlaps."""
        return range(math.floor((low + TOUCH) / self.side), math.ceil((high - TOUCH) / self.side))

    def solid_cells(self, box: Rect) -> Iterator[Cell]:
        """The cells that a box overlaps and solid tiles fill, up to one cell outside the map."""
        side = self.side
        right = self.bounds.right + side
        bottom = self.bounds.bottom + side
        columns = self.span(clamp(box.left, -side, right), clamp(box.right, -side, right))
        rows = self.span(clamp(box.top, -side, bottom), clamp(box.bottom, -side, bottom))
        return ((x, y) for y in rows for x in columns if self._is_filled(x, y))

    def is_open_between(self, start: Vec2, end: Vec2) -> bool:
        """Whether a straight line meets no wall."""
        box = Rect(*map(min, start, end), *map(max, start, end)).grown(1)
        return all(wall.entry(start, end - start) is None for wall in self.walls(box))
