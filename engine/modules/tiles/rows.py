"""Rows of characters and their legend, as a layer of a map."""

import functools
from collections import Counter
from collections.abc import Iterator

import attrs

from engine.core.canvas import Canvas
from engine.core.color import Color
from engine.core.geometry import ZERO, Rect, Vec2
from engine.core.properties import Flaw
from engine.core.sheet import Clip, Frame
from engine.modules.tiles.buckets import squares
from engine.modules.tiles.layers import Cell, Decal, Layer, MapTile, TileTraits, TraitTest, WallBox
from engine.modules.tiles.looks import frame_of, standing_look, top_of
from engine.modules.tiles.tile import Tile
from engine.scenes.errors import quoted

GROUND_SEARCH = 16
"""How many cells away a piece looks for the floor or the wall to draw under it."""
LARGEST_SPRITE = 256
"""How far a standing tile's sprite may reach beyond its cells and still be drawn."""
NO_BOX = Rect(0, 0, 0, 0)
NO_TRAITS = TileTraits()
WALL = TileTraits(solid=True)
FURNITURE = MapTile(Clip((), ()), NO_BOX, TileTraits(standing=True))


@attrs.frozen
class _StandingPiece(Decal):
    """It is drawn at the size of its sprite, centred on the bottom edge of its cells."""

    piece: Tile
    side: int

    @functools.cached_property
    def bounds(self) -> Rect:
        return self.box.grown(LARGEST_SPRITE)

    @property
    def lit_at(self) -> Vec2:
        x, y = self.box.center
        return Vec2(x // self.side + 0.5, y // self.side + 0.5) * self.side

    @property
    def is_animated(self) -> bool:
        piece = self.piece
        return bool(piece.fps) if piece.frames > 1 else len(piece.sheet.milliseconds) > 1

    @functools.cached_property
    def _frames(self) -> list[Frame]:
        return [frame_of(self.piece, self.side, number) for number in range(self.piece.frames)]

    def frame_at(self, time: float) -> Frame:
        phase = self.box.left // 16
        if self.piece.frames > 1:
            return self._frames[int(time * self.piece.fps + phase) % self.piece.frames]
        return standing_look(self.piece, self.side, time, phase)

    def draw(self, canvas: Canvas, tint: Color, frame: Frame) -> None:
        left, _, right, bottom = self.box
        canvas.sprite(frame, ((left + right) / 2, bottom - canvas.sprite_size(frame).y / 2), tint=tint)


@attrs.frozen(kw_only=True, eq=False)
class RowLayer(Layer):
    """Floors and walls are the ground. Every other tile is a piece, which lies, hangs or stands on it."""

    rows: tuple[str, ...]
    legend: dict[str, Tile]
    side: int

    @functools.cached_property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)

    @property
    def extent(self) -> Rect:
        return Rect(0, 0, self.width * self.side, len(self.rows) * self.side)

    def legend_tile(self, column: int, row: int) -> Tile | None:
        is_inside = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[row])
        return self.legend.get(self.rows[row][column]) if is_inside else None

    def ledges(self) -> Iterator[WallBox]:
        """The cells that are one-way platforms."""
        keys = {key for key, tile in self.legend.items() if tile.one_way}
        for y, row in enumerate(self.rows if keys else ()):
            yield from (
                WallBox(self._box(x, y, 1, 1), True, False) for x, key in enumerate(row) if key in keys
            )

    def flat_tiles(self, area: Rect) -> Iterator[tuple[MapTile, Rect]]:
        for x, y in squares(area, self.side):
            yield from self._ground_tiles(x, y)
        for x, y, tile in self._pieces:
            if tile.kind != "standing" and (box := self._box(x, y, tile.width, tile.height)).overlaps(area):
                yield _still(frame_of(tile, self.side)), box

    def standing_tiles(self) -> Iterator[tuple[float, Decal]]:
        for x, y, tile in self._pieces:
            if tile.kind == "standing":
                box = self._box(x, y, tile.width, tile.height)
                yield box.bottom, _StandingPiece(FURNITURE, ZERO, box, 0.0, self.tint, tile, self.side)

    def find_traits(self, is_wanted: TraitTest) -> Iterator[tuple[Cell, TileTraits]]:
        traits = {key: _cell_traits(tile) for key, tile in self.legend.items()}
        # A cell with no tile is a wall.
        found = {key: traits.get(key, WALL) for key in {"\n", *"".join(self.rows)}}
        wanted = {key: each for key, each in found.items() if is_wanted(each)}
        for y, row in enumerate(self.rows if wanted else ()):
            for x, key in enumerate(row.ljust(self.width, "\n")):
                if key in wanted:
                    yield (x, y), wanted[key]
        for x, y, tile in self._pieces:
            if tile.light and is_wanted(lamp := _piece_light(tile)):
                yield (x, y + tile.height - 1), lamp

    @functools.cached_property
    def _pieces(self) -> list[tuple[int, int, Tile]]:
        """Each piece once, with its top left cell."""
        pieces = {key: tile for key, tile in self.legend.items() if not tile.is_ground}
        found = []
        covered: set[Cell] = set()
        for y, row in enumerate(self.rows):
            for x, key in enumerate(row):
                if key in pieces and (x, y) not in covered:
                    tile = pieces[key]
                    found.append((x, y, tile))
                    if tile.kind == "standing":
                        covered.update(cell for cell in _block(x, y, tile) if self.legend_tile(*cell) is tile)
        return found

    def _box(self, x: int, y: int, width: int = 1, height: int = 1) -> Rect:
        side = self.side
        return Rect(x * side, y * side, (x + width) * side, (y + height) * side)

    def _ground_tiles(self, x: int, y: int) -> Iterator[tuple[MapTile, Rect]]:
        tile = self.legend_tile(x, y)
        ground = tile and self._ground(x, y, tile)
        if ground is None or ground.kind == "empty":
            return
        look = top_of(ground) if (ground.top or ground.top_cell) and self._is_top(x, y) else ground
        yield _still(frame_of(look, self.side, _variant(x, y, look))), self._box(x, y)
        for edge in self._rim(x, y) if ground.rim else ():
            yield _still(Frame(ground.rim)), edge

    def _is_wall(self, x: int, y: int) -> bool:
        tile = self.legend_tile(x, y)
        return tile is None or tile.kind in ("wall", "on_wall")

    def _is_top(self, x: int, y: int) -> bool:
        """Whether a wall shows its top, because the wall below hides its face."""
        return self._is_wall(x, y) and self._is_wall(x, y + 1)

    def _rim(self, x: int, y: int) -> Iterator[Rect]:
        """The edges of a cell that separate a wall's top from a floor or from a wall's face."""
        left, top, right, bottom = self._box(x, y)
        if not self._is_wall(x, y - 1):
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
        directions = [(-1, 0), (1, 0)] if is_on_wall else [(-1, 0), (1, 0), (0, 1), (0, -1)]
        for distance in range(1, GROUND_SEARCH):
            for direction in tuple(directions):
                other = self.legend_tile(x + direction[0] * distance, y + direction[1] * distance)
                if other is not None and other.kind in wanted:
                    return other
                if other is None or (other.kind in ("wall", "on_wall")) != is_on_wall:
                    directions.remove(direction)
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
        for x, y, tile in self._pieces:
            if tile.kind == "standing" and any(
                self.legend_tile(*cell) is not tile for cell in _block(x, y, tile)
            ):
                size = f"{tile.width} across and {tile.height} down"
                yield Flaw(f"`{self.rows[y][x]}` covers {size}; write it in each cell", ("rows", y, x))


def _block(x: int, y: int, tile: Tile) -> list[Cell]:
    return [(x + across, y + down) for down in range(tile.height) for across in range(tile.width)]


def _variant(x: int, y: int, tile: Tile) -> int:
    """A frame that looks random but depends only on the cell."""
    return (x * 73856093 ^ y * 19349663) // 7 % tile.frames


def _cell_traits(tile: Tile) -> TileTraits:
    """A piece's light is not here, because it gives one light however many cells it covers."""
    return TileTraits(
        solid=tile.is_solid,
        standing=tile.kind == "standing",
        light=tile.light if tile.is_ground else 0.0,
        light_color=tile.light_color,
    )


def _piece_light(tile: Tile) -> TileTraits:
    return TileTraits(width=tile.width, height=tile.height, light=tile.light, light_color=tile.light_color)


def _still(frame: Frame) -> MapTile:
    """A tile of one frame, for drawing only."""
    return MapTile(Clip((frame,), (0,)), NO_BOX, NO_TRAITS)
