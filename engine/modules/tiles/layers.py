"""The layers of a map. A Tiled file and rows of characters are both read into these."""

import array
import functools
import itertools
import math
from collections.abc import Callable, Iterator
from typing import Annotated, NamedTuple

import attrs

from engine.core.canvas import Canvas, Place
from engine.core.color import WHITE, Color
from engine.core.geometry import ONE, ZERO, Rect, Vec2, bounding_box
from engine.core.properties import Range, prop
from engine.core.sheet import Clip, Frame
from engine.modules.tiles.buckets import around, intersection
from engine.modules.tiles.tile import Tile

Cell = tuple[int, int]
"""Column and row, from 0."""


@attrs.frozen(kw_only=True)
class TileTraits:
    """The custom properties of a tile that the engine reads."""

    solid: bool | None = prop(None, "Whether it stops bodies; by default, if it is `standing`.")
    collides: bool | None = prop(None, "As `solid`, but its collision shapes give the wall its form.")
    one_way: bool = prop(False, "Whether it stops only a body that comes down on it.")
    standing: bool = prop(False, "Whether it is furniture, which bodies pass behind and in front of.")
    width: Annotated[int, Range(1, 16)] = prop(1, "Cells that it covers, rightward from its own.")
    height: Annotated[int, Range(1, 16)] = prop(1, "Cells that it covers, upward from its own.")
    light: Annotated[float, Range(0, 256)] = prop(0.0, "The radius of the light that it gives, in pixels.")
    light_color: Color = prop(Color.parse("orange"), "The colour of that light.")

    @property
    def stops(self) -> bool | None:
        """What `solid` or `collides` says, if either is given."""
        return self.collides if self.solid is None else self.solid

    @property
    def is_solid(self) -> bool:
        return self.standing if self.stops is None else self.stops


class WallBox(NamedTuple):
    """A wall that is not made of whole cells."""

    box: Rect
    one_way: bool
    is_furniture: bool


TraitTest = Callable[[TileTraits], bool]


class MapTile(NamedTuple):
    """A tile of a tile set, flipped as the map has it."""

    clip: Clip[Frame]
    box: Rect
    """Where it is drawn, from the bottom left corner of its cell."""
    traits: TileTraits


@attrs.frozen
class Decal:
    """A freely placed tile. It is rotated about `position`, and `box` is relative to that."""

    tile: MapTile
    position: Vec2
    box: Rect
    rotation: float
    tint: Color

    @functools.cached_property
    def bounds(self) -> Rect:
        if not self.rotation:
            return self.box.moved(self.position)
        corners = (Vec2(x, y).rotated(self.rotation) for x in self.box[::2] for y in self.box[1::2])
        return bounding_box(corners).moved(self.position)

    @property
    def lit_at(self) -> Vec2:
        """The point whose light it takes."""
        return self.bounds.center

    @property
    def is_animated(self) -> bool:
        return len(self.tile.clip.frames) > 1

    def frame_at(self, time: float) -> Frame:
        return self.tile.clip.at(time)

    def draw(self, canvas: Canvas, tint: Color, frame: Frame) -> None:
        if not self.rotation:
            canvas.stretch(frame, self.bounds, tint=tint)
            return
        place = canvas.place
        x, y, rotation, scale_x, scale_y, outer_tint, depth = place
        across, down = Vec2(self.position.x * scale_x, self.position.y * scale_y).rotated(rotation)
        rotation += -self.rotation if scale_x * scale_y < 0 else self.rotation
        canvas.place = Place(x + across, y + down, rotation, scale_x, scale_y, outer_tint, depth)
        canvas.stretch(frame, self.box, tint=tint)
        canvas.place = place


@attrs.frozen(kw_only=True, eq=False)
class Layer:
    """An empty layer, and the base of the others. Its offset and tint include those of its groups."""

    offset: Vec2 = ZERO
    tint: Color = WHITE
    parallax: Vec2 = ONE
    """The share of the camera's movement that it follows, across and down."""
    is_visible: bool = True
    is_in_front: bool = False
    """Whether it lies above a layer whose objects become nodes."""

    @property
    def extent(self) -> Rect:
        """A box round its flat tiles."""
        return Rect(0, 0, 0, 0)

    def flat_tiles(self, area: Rect) -> Iterator[tuple[MapTile, Rect]]:
        """The flat tiles that overlap an area, in drawing order, each with its box."""
        return iter(())

    def standing_tiles(self) -> Iterator[tuple[float, Decal]]:
        """The tiles that are y-sorted among the map's children, each with the y of its foot."""
        return iter(())

    def find_traits(self, is_wanted: TraitTest) -> Iterator[tuple[Cell, TileTraits]]:
        """The traits that pass a test, each with the bottom left cell of its tile."""
        return iter(())

    def legend_tile(self, column: int, row: int) -> Tile | None:
        """The legend's entry for a cell, if the layer has a legend."""
        return None


@attrs.frozen(kw_only=True, eq=False)
class TileLayer(Layer):
    width: int
    height: int
    cell: Vec2
    order: str
    """Tiled's render order, such as `right-down`."""
    cells: "array.array[int]"
    tiles: dict[int, MapTile]
    """By their numbers in `cells`."""

    @functools.cached_property
    def _first(self) -> Rect:
        """A box round any tile that the first cell could hold."""
        return around(tile.box for tile in self.tiles.values()).moved(self.foot(0, 0))

    @property
    def extent(self) -> Rect:
        last = Vec2((self.width - 1) * self.cell.x, (self.height - 1) * self.cell.y)
        return around([self._first, self._first.moved(last)])

    def flat_tiles(self, area: Rect) -> Iterator[tuple[MapTile, Rect]]:
        columns, rows = _repeats_within(self._first, self.cell, area)
        columns = range(max(columns.start, 0), min(columns.stop, self.width))
        rows = range(max(rows.start, 0), min(rows.stop, self.height))
        across, down = self.foot(0, 0)
        for y in rows[::-1] if self.order.endswith("up") else rows:
            for x in columns[::-1] if self.order.startswith("left") else columns:
                tile = self.tiles.get(self.cells[y * self.width + x])
                if tile is not None and not tile.traits.standing:
                    box = tile.box.moved(Vec2(across + x * self.cell.x, down + y * self.cell.y))
                    if box.overlaps(area):
                        yield tile, box

    def standing_tiles(self) -> Iterator[tuple[float, Decal]]:
        for x, y, tile in self._find(lambda traits: traits.standing):
            foot = self.foot(x, y)
            yield foot.y, Decal(tile, foot, tile.box, 0.0, self.tint)

    def find_traits(self, is_wanted: TraitTest) -> Iterator[tuple[Cell, TileTraits]]:
        across, down = _nearest_cell(self.offset, self.cell)
        for x, y, tile in self._find(is_wanted):
            yield (x + across, y + down), tile.traits

    def foot(self, column: int, row: int) -> Vec2:
        """The bottom left corner of a cell."""
        return _rounded(self.offset) + Vec2(column * self.cell.x, (row + 1) * self.cell.y)

    def _find(self, is_wanted: TraitTest) -> Iterator[tuple[int, int, MapTile]]:
        wanted = {number: tile for number, tile in self.tiles.items() if is_wanted(tile.traits)}
        for index, number in enumerate(self.cells if wanted else ()):
            if number in wanted:
                yield index % self.width, index // self.width, wanted[number]


@attrs.frozen(kw_only=True, eq=False)
class ImageLayer(Layer):
    tile: MapTile
    """The whole image, from the layer's top left corner."""
    repeats: tuple[bool, bool]
    area: Rect
    """What it fills where it repeats."""

    @property
    def _first(self) -> Rect:
        return self.tile.box.moved(_rounded(self.offset))

    @property
    def extent(self) -> Rect:
        left, right = self.area[::2] if self.repeats[0] else self._first[::2]
        top, bottom = self.area[1::2] if self.repeats[1] else self._first[1::2]
        return Rect(left, top, right, bottom)

    def flat_tiles(self, area: Rect) -> Iterator[tuple[MapTile, Rect]]:
        """Each copy of the image, cropped to the area."""
        first = self._first
        shown = intersection(area, self.extent)
        columns, rows = _repeats_within(first, first.size, shown) if min(shown.size) > 0 else ((), ())
        for y, x in itertools.product(rows, columns):
            whole = first.moved(Vec2(x * first.size.x, y * first.size.y))
            box = intersection(whole, shown)
            left, top, right, bottom = map(int, box.moved(Vec2(-whole.left, -whole.top)))
            frame = self.tile.clip.frames[0]._replace(box=(left, top, right, bottom))
            yield self.tile._replace(clip=Clip((frame,), (0,))), box


@attrs.frozen(kw_only=True, eq=False)
class DecalLayer(Layer):
    cell: Vec2
    decals: tuple[Decal, ...]

    def standing_tiles(self) -> Iterator[tuple[float, Decal]]:
        return ((round(each.bounds.bottom), each) for each in self.decals if each.tile.traits.standing)

    def find_traits(self, is_wanted: TraitTest) -> Iterator[tuple[Cell, TileTraits]]:
        for decal in self.decals:
            if is_wanted(decal.tile.traits):
                x, y = _nearest_cell(Vec2(decal.bounds.left, decal.bounds.bottom), self.cell)
                yield (x, y - 1), decal.tile.traits


class MapLayout(NamedTuple):
    """A map's size in cells, the size of a cell in pixels, and its layers from the bottom up."""

    width: int
    height: int
    cell: tuple[int, int]
    layers: tuple[Layer, ...]
    background: Color | None = None
    walls: tuple[WallBox, ...] = ()
    parallax_origin: Vec2 = ZERO
    """With the middle of the view here, every layer is in its own place."""


def _repeats_within(first: Rect, step: Vec2, area: Rect) -> tuple[range, range]:
    """The columns and rows in which a box that repeats at a step overlaps an area."""
    left = math.floor((area.left - first.right) / step.x) + 1
    top = math.floor((area.top - first.bottom) / step.y) + 1
    right = math.ceil((area.right - first.left) / step.x)
    bottom = math.ceil((area.bottom - first.top) / step.y)
    return range(left, right), range(top, bottom)


def _nearest_cell(point: Vec2, cell: Vec2) -> Cell:
    return math.floor(point.x / cell.x + 0.5), math.floor(point.y / cell.y + 0.5)


def _rounded(point: Vec2) -> Vec2:
    return Vec2(math.floor(point.x + 0.5), math.floor(point.y + 0.5))
