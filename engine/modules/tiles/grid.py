"""Rows of characters, read once into what is solid, what is drawn and what gives light."""

import functools
import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from engine.core.canvas import Picture, Stamp
from engine.core.geometry import Rect, Vec2
from engine.core.immutable import Immutable
from engine.core.properties import Flaw
from engine.core.sheet import Frame
from engine.modules.tiles.looks import stamp_of, top_of
from engine.modules.tiles.tile import Tile
from engine.scenes.errors import quoted

Cell = tuple[int, int]
"""Column and row, from 0."""
TOUCH = 1e-6
"""Boxes that overlap by less than this only touch."""
BORROW_REACH = 16
DRAWN_WHOLE = 1024
CHUNK = 256
"""A map with a side of more than DRAWN_WHOLE pixels is drawn in squares of this many."""
CHUNKS_KEPT = 512


class Piece(NamedTuple):
    tile: Tile
    box: Rect


class Grid(Immutable):
    """Outside the rows, everything is solid."""

    def __init__(self, rows: tuple[str, ...], legend: tuple[tuple[str, Tile], ...], side: int) -> None:
        self.rows, self.legend, self.side = rows, dict(legend), side
        self.width, self.height = max(map(len, rows), default=0), len(rows)
        self.bounds = Rect(0, 0, self.width * side, self.height * side)
        walkable = {key for key, tile in legend if not tile.is_solid}
        self.open_bits = [sum(1 << x for x, key in enumerate(row) if key in walkable) for row in rows]
        """For each row, a bit for each column that can be walked on."""

    def tile(self, column: int, row: int) -> Tile | None:
        """The tile of a cell, or None if it has none."""
        is_inside = 0 <= row < self.height and 0 <= column < len(self.rows[row])
        return self.legend.get(self.rows[row][column]) if is_inside else None

    def is_solid(self, column: int, row: int) -> bool:
        """Whether a cell blocks the way, as all outside the grid does."""
        return not (column >= 0 and 0 <= row < self.height and self.open_bits[row] >> column & 1)

    def cell_at(self, point: Vec2) -> Cell:
        """The column and row that hold a point."""
        return int(point[0] // self.side), int(point[1] // self.side)

    def box_of(self, column: int, row: int, width: int = 1, height: int = 1) -> Rect:
        """The box, in pixels, of a block of cells."""
        side = self.side
        return Rect(column * side, row * side, (column + width) * side, (row + height) * side)

    def span(self, low: float, high: float) -> range:
        """The columns, or the rows, that a stretch of pixels reaches into."""
        return range(math.floor((low + TOUCH) / self.side), math.ceil((high - TOUCH) / self.side))

    def solid_cells(self, box: Rect) -> Iterator[Cell]:
        """Those that a box overlaps, as far as one cell outside the map."""
        near = self.bounds.grown(self.side)
        (left, top), (right, bottom) = near.nearest(Vec2(*box[:2])), near.nearest(Vec2(*box[2:]))
        columns = self.span(left, right)
        return ((x, y) for y in self.span(top, bottom) for x in columns if self.is_solid(x, y))

    def is_open_between(self, start: Vec2, end: Vec2) -> bool:
        """Whether a straight line meets no solid tile."""
        box = Rect(*map(min, start, end), *map(max, start, end)).grown(1)
        return all(self.box_of(*cell).entry(start, end - start) is None for cell in self.solid_cells(box))

    @functools.cached_property
    def pieces(self) -> list[Piece]:
        """All that lies, hangs or stands on the floors and walls, each once."""
        found, covered = [], set[Cell]()
        for x, y, tile in self._tiles():
            if not tile.is_ground and (x, y) not in covered:
                found.append(Piece(tile, self.box_of(x, y, tile.width, tile.height)))
                if tile.kind == "standing":
                    covered.update(cell for cell in _block(x, y, tile) if self.tile(*cell) is tile)
        return found

    @functools.cached_property
    def lights(self) -> list[Piece]:
        lit = ((x, y, tile) for x, y, tile in self._tiles() if tile.light and tile.is_ground)
        own = [Piece(tile, self.box_of(x, y)) for x, y, tile in lit]
        return own + [piece for piece in self.pieces if piece.tile.light]

    @functools.cached_property
    def picture(self) -> Picture:
        """All but the standing tiles, which are sorted among whoever walks by."""
        return self.picture_of(self.bounds)

    def chunks(self, view: Rect) -> list[Rect]:
        """The parts that a view reaches into. A small map is one part."""
        width, height = self.bounds.size
        side = DRAWN_WHOLE if max(width, height) <= DRAWN_WHOLE else CHUNK
        lefts = range(int(max(view.left, 0) // side) * side, math.ceil(min(view.right, width)), side)
        tops = range(int(max(view.top, 0) // side) * side, math.ceil(min(view.bottom, height)), side)
        return [Rect(x, y, min(x + side, width), min(y + side, height)) for y in tops for x in lefts]

    def picture_of(self, part: Rect) -> Picture:
        """The flat tiles of a part, ready to draw."""
        stamps = []
        for y in self.span(part.top, part.bottom):
            for x in self.span(part.left, part.right):
                stamps += self._ground_stamps(x, y)
        for tile, box in self.pieces:
            if tile.kind != "standing" and box.overlaps(part):
                stamps.append(stamp_of(tile, self.side, box))
        if part.left or part.top:
            shift = Vec2(-part.left, -part.top)
            stamps = [stamp._replace(target=stamp.target.moved(shift)) for stamp in stamps]
        return Picture((int(part.size.x), int(part.size.y)), tuple(stamps))

    def _ground_stamps(self, x: int, y: int) -> list[Stamp]:
        tile = self.tile(x, y)
        ground = tile and self._ground(x, y, tile)
        if ground is None or ground.kind == "empty":
            return []
        box = self.box_of(x, y)
        look = top_of(ground) if (ground.top or ground.top_cell) and self._is_top(x, y) else ground
        stamp = stamp_of(look, self.side, box, _variant(x, y, look))
        return [stamp, *(Stamp(Frame(ground.rim), edge) for edge in (self._rim(x, y) if ground.rim else ()))]

    def _tiles(self) -> Iterator[tuple[int, int, Tile]]:
        legend = self.legend
        for y, row in enumerate(self.rows):
            yield from ((x, y, legend[key]) for x, key in enumerate(row) if key in legend)

    def is_wall(self, x: int, y: int) -> bool:
        """Solid, and not merely because something stands there."""
        tile = self.tile(x, y)
        return tile is None or tile.kind in ("wall", "on_wall")

    def _is_top(self, x: int, y: int) -> bool:
        return self.is_wall(x, y) and self.is_wall(x, y + 1)

    def _rim(self, x: int, y: int) -> Iterator[Rect]:
        """The edges of a cell that part a wall's top from a floor or from a wall's face."""
        left, top, right, bottom = self.box_of(x, y)
        if not self.is_wall(x, y - 1):
            yield Rect(left, top, right, top + 1)
        if self._is_top(x, y):
            if not self._is_top(x - 1, y):
                yield Rect(left, top, left + 1, bottom)
            if not self._is_top(x + 1, y):
                yield Rect(right - 1, top, right, bottom)

    def _ground(self, x: int, y: int, tile: Tile) -> Tile | None:
        """The nearest floor in the same room, or the nearest wall along the same wall."""
        if tile.is_ground:
            return tile
        is_on_wall = tile.kind == "on_wall"
        wanted = ("wall",) if is_on_wall else ("floor", "empty")
        ways = [(-1, 0), (1, 0)] if is_on_wall else [(-1, 0), (1, 0), (0, 1), (0, -1)]
        for distance in range(1, BORROW_REACH):
            for way in tuple(ways):
                other = self.tile(x + way[0] * distance, y + way[1] * distance)
                if other is not None and other.kind in wanted:
                    return other
                if other is None or (other.kind in ("wall", "on_wall")) != is_on_wall:
                    ways.remove(way)
        return next((other for other in self.legend.values() if other.kind in wanted), None)

    def flaws(self) -> Iterator[Flaw]:
        """What is wrong with its rows and its legend."""
        usual = Counter(map(len, self.rows)).most_common(1)[0][0] if self.rows else 0
        for y, row in enumerate(self.rows):
            if len(row) != usual:
                problem = f"this row has {len(row)} characters, but the others have {usual}"
                yield Flaw(f"ragged rows: {problem}", ("rows", y, min(len(row), usual)))
            for key in dict.fromkeys(key for key in row if key not in self.legend):
                shown = "a space" if key == " " else quoted(key)
                advice = f"the legend has {' '.join(self.legend) or 'none'}"
                yield Flaw(f"unknown tile character {shown}; {advice}", ("rows", y, row.index(key)))
        for tile, box in self.pieces:
            x, y = self.cell_at(Vec2(box.left, box.top))
            if tile.kind == "standing" and any(self.tile(*cell) is not tile for cell in _block(x, y, tile)):
                size = f"{tile.width} across and {tile.height} down"
                yield Flaw(f"`{self.rows[y][x]}` covers {size}; write it in each cell", ("rows", y, x))


def _block(x: int, y: int, tile: Tile) -> list[Cell]:
    return [(x + across, y + down) for down in range(tile.height) for across in range(tile.width)]


def _variant(x: int, y: int, tile: Tile) -> int:
    return (x * 73856093 ^ y * 19349663) // 7 % tile.frames


# A restart finds its grid, and with it the picture and the meshes, already made.
grid_of = functools.lru_cache(maxsize=8)(Grid)
chunk_picture = functools.lru_cache(maxsize=CHUNKS_KEPT)(Grid.picture_of)
