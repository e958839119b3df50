"""Drawing a Tiled map, at a cost that follows what is in view."""

import functools
import itertools
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.core.canvas import Canvas, Picture, Place, Stamp
from engine.core.color import WHITE, Color
from engine.core.geometry import Rect, Vec2
from engine.core.immutable import Immutable
from engine.core.node2d import Node2D
from engine.core.properties import state
from engine.core.sheet import Clip
from engine.modules.tiles.buckets import Buckets, common, squares
from engine.modules.tiles.grid import CHUNK, CHUNKS_KEPT
from engine.modules.tiles.lighting import dimmed, draw_night
from engine.modules.tiles.map_grid import MapGrid, cells_with
from engine.modules.tiles.maps.model import Decal, DecalLayer, ImageLayer, Layer, MapTile, TileLayer

GRAIN = 8
"""The side of the squares by which a tile is seen to lie over an animated one."""


class _Placed(NamedTuple):
    tile: MapTile
    box: Rect
    tint: Color


class _Chunk(NamedTuple):
    picture: Picture
    live: list[_Placed]
    """The animated tiles, and whatever lies over them, which are drawn anew each frame."""


class _Shade(NamedTuple):
    """What is drawn over the night is dimmed piece by piece."""

    grid: MapGrid
    darkness: Color

    def over(self, tint: Color, point: Vec2) -> Color:
        return tint.times(dimmed(self.grid, self.darkness, point)) if self.darkness.a else tint


class _Sheet:
    """Tile and image layers that follow each other, composed in square chunks as those come into view."""

    def __init__(self, layers: list[Layer], shade: _Shade) -> None:
        self._layers = layers
        self._shade = shade
        self._tiled = shade.grid.tiled
        self._reaches = {layer: self._reach(layer) for layer in layers}
        self._bounds = _around(self._extent(layer) for layer in layers)

    def draw(self, canvas: Canvas, view: Rect, time: float) -> None:
        for x, y in squares(common(view, self._bounds), CHUNK):
            square = Rect(x * CHUNK, y * CHUNK, (x + 1) * CHUNK, (y + 1) * CHUNK)
            picture, live = _chunk_of(self, square)
            if picture.stamps:
                canvas.picture(picture, Vec2(square.left, square.top))
            for tile, box, tint in live:
                if box.overlaps(view):
                    _draw_clipped(canvas, tile, box, square, tint, time)

    def chunk(self, square: Rect) -> _Chunk:
        stamps = []
        live = []
        covered: set[tuple[int, int]] = set()
        corner = Vec2(square.left, square.top)
        for layer in self._layers:
            found = (
                self._tiles(layer, square) if isinstance(layer, TileLayer) else self._images(layer, square)
            )
            for tile, box in found:
                tint = self._shade.over(layer.tint, box.center)
                is_live = len(tile.clip.frames) > 1
                if is_live or (covered and not covered.isdisjoint(squares(common(box, square), GRAIN))):
                    covered.update(squares(common(box, square), GRAIN))
                    live.append(_Placed(tile, box, tint))
                else:
                    stamps.append(Stamp(tile.clip.frames[0], box.moved(-corner), tint=tint))
        return _Chunk(Picture((CHUNK, CHUNK), tuple(stamps)), live)

    def _reach(self, layer: Layer) -> Rect:
        """A box round all that is drawn for the first cell."""
        if isinstance(layer, TileLayer):
            return (
                _around(tile.box for tile in layer.tiles.values())
                .moved(Vec2(0, self._tiled.cell[1]))
                .moved(_whole(layer.offset))
            )
        assert isinstance(layer, ImageLayer)
        return layer.tile.box.moved(_whole(layer.offset))

    def _extent(self, layer: Layer) -> Rect:
        left, top, right, bottom = self._reaches[layer]
        if isinstance(layer, TileLayer):
            width, height = self._tiled.cell
            return Rect(left, top, right + (layer.width - 1) * width, bottom + (layer.height - 1) * height)
        assert isinstance(layer, ImageLayer)
        if layer.repeats[0]:
            left, right = self._tiled.bounds[::2]
        if layer.repeats[1]:
            top, bottom = self._tiled.bounds[1::2]
        return Rect(left, top, right, bottom)

    def _tiles(self, layer: TileLayer, square: Rect) -> Iterator[tuple[MapTile, Rect]]:
        width, height = self._tiled.cell
        columns, rows = _copies(self._reaches[layer], Vec2(width, height), square)
        columns = range(max(columns.start, 0), min(columns.stop, layer.width))
        rows = range(max(rows.start, 0), min(rows.stop, layer.height))
        across, down = _whole(layer.offset)
        for y in rows[::-1] if self._tiled.order.endswith("up") else rows:
            for x in columns[::-1] if self._tiled.order.startswith("left") else columns:
                tile = layer.tiles.get(layer.cells[y * layer.width + x])
                if tile is not None and not tile.traits.standing:
                    box = tile.box.moved(Vec2(across + x * width, down + (y + 1) * height))
                    if box.overlaps(square):
                        yield tile, box

    def _images(self, layer: Layer, square: Rect) -> Iterator[tuple[MapTile, Rect]]:
        """Each copy of an image, cut down to the chunk."""
        assert isinstance(layer, ImageLayer)
        first = self._reaches[layer]
        shown = common(square, self._extent(layer))
        columns, rows = _copies(first, first.size, shown) if min(shown.size) > 0 else ((), ())
        for y, x in itertools.product(rows, columns):
            whole = first.moved(Vec2(x * first.size.x, y * first.size.y))
            box = common(whole, shown)
            left, top, right, bottom = map(int, box.moved(Vec2(-whole.left, -whole.top)))
            part = layer.tile.clip.frames[0]._replace(box=(left, top, right, bottom))
            yield layer.tile._replace(clip=Clip((part,), (0,))), box


_chunk_of = functools.lru_cache(maxsize=CHUNKS_KEPT)(_Sheet.chunk)


class _Decals(Immutable):
    def __init__(self, decals: Iterable[Decal], shade: _Shade) -> None:
        boxes = [(each.bounds, each) for each in decals]
        self.bounds = _around(box for box, _ in boxes)
        self._decals = Buckets((box, (each, box.center)) for box, each in boxes)
        self._shade = shade

    def draw(self, canvas: Canvas, view: Rect, time: float) -> None:
        place = canvas.place
        x, y, turn, scale_x, scale_y, outer_tint, depth = place
        for (tile, position, box, rotation, own), middle in self._decals.within(view):
            tint = self._shade.over(own, middle)
            if not rotation:
                canvas.stretch(tile.clip.at(time), box.moved(position), tint=tint)
                continue
            across, down = Vec2(position.x * scale_x, position.y * scale_y).rotated(turn)
            turned = turn + (-rotation if scale_x * scale_y < 0 else rotation)
            canvas.place = Place(x + across, y + down, turned, scale_x, scale_y, outer_tint, depth)
            canvas.stretch(tile.clip.at(time), box, tint=tint)
            canvas.place = place


class MapView:
    """The layers under the walkers, the night, the layers over the walkers, and what stands among them."""

    def __init__(self, grid: MapGrid, darkness: Color) -> None:
        self._grid = grid
        self._darkness = darkness
        shade = _Shade(grid, darkness)
        layers = [layer for layer in grid.tiled.layers if layer.is_visible and layer.tint.a]
        self._behind = _bands([each for each in layers if not each.is_in_front], _Shade(grid, WHITE.faded(0)))
        self._in_front = _bands([each for each in layers if each.is_in_front], shade)
        rows: dict[float, list[Decal]] = {}
        for bottom, decal in _standing(layers, grid.tiled.cell):
            # From half a cell up, so that whoever stands beside a piece's foot is in front of it.
            rows.setdefault(bottom - grid.tiled.cell[1] / 2, []).append(decal)
        self.standing = {middle: _Decals(decals, shade) for middle, decals in rows.items()}

    def draw(self, canvas: Canvas, time: float) -> None:
        place = canvas.place
        view = canvas.view
        canvas.place = place._replace(depth=place.depth - 1)
        if (background := self._grid.tiled.background) is not None:
            canvas.rect(self._grid.bounds, background)
        for band in self._behind:
            band.draw(canvas, view, time)
        if self._darkness.a:
            draw_night(canvas, self._grid, self._darkness, time)
        canvas.place = place._replace(depth=place.depth + 1)
        for band in self._in_front:
            band.draw(canvas, view, time)
        canvas.place = place


map_view_of = functools.lru_cache(maxsize=8)(MapView)


class _StandingDecals(Node2D):
    """The standing tiles that end on one row, as one node for y-sorting to place."""

    decals: _Decals | None = state()

    def draw(self, canvas: Canvas) -> None:
        if self.decals is None:
            return
        x, y, rotation, scale_x, scale_y, tint, depth = place = canvas.place
        own_y = self.position.y
        _, top, _, bottom = self.decals.bounds
        if not rotation and scale_y == 1 and not -bottom < y - own_y < canvas.screen.bottom - top:
            return
        # Its decals are in the coordinates of the map.
        across, down = Vec2(0, -own_y * scale_y).rotated(rotation)
        canvas.place = Place(x + across, y + down, rotation, scale_x, scale_y, tint, depth)
        self.decals.draw(canvas, canvas.view, self.tree.time)
        canvas.place = place


def _bands(layers: list[Layer], shade: _Shade) -> list[_Sheet | _Decals]:
    bands: list[_Sheet | _Decals] = []
    for is_free, group in itertools.groupby(layers, lambda layer: isinstance(layer, DecalLayer)):
        if is_free:
            decals = (each for layer in group if isinstance(layer, DecalLayer) for each in layer.decals)
            bands.append(_Decals((each for each in decals if not each.tile.traits.standing), shade))
        else:
            bands.append(_Sheet(list(group), shade))
    return bands


def _standing(layers: list[Layer], cell: tuple[int, int]) -> Iterator[tuple[float, Decal]]:
    """Each with the line that it stands on."""
    for layer in layers:
        if isinstance(layer, TileLayer):
            for x, y, tile in cells_with(layer, lambda tile: tile.traits.standing):
                foot = _whole(layer.offset) + Vec2(x * cell[0], (y + 1) * cell[1])
                yield foot.y, Decal(tile, foot, tile.box, 0.0, layer.tint)
        for decal in layer.decals if isinstance(layer, DecalLayer) else ():
            if decal.tile.traits.standing:
                yield round(decal.bounds.bottom), decal


def _draw_clipped(canvas: Canvas, tile: MapTile, box: Rect, square: Rect, tint: Color, time: float) -> None:
    """Each chunk draws its own share of a tile, in its own order."""
    part = tile.clip.at(time)
    shown = common(box, square)
    source = None
    if shown != box:
        width, height = canvas.sprite_size(part)
        left, top, right, bottom = shown.moved(Vec2(-box.left, -box.top))
        across = width / box.size.x
        down = height / box.size.y
        source = Rect(left * across, top * down, right * across, bottom * down)
    canvas.stretch(part, shown, source, tint)


def _copies(first: Rect, step: Vec2, within: Rect) -> tuple[range, range]:
    """The columns and rows in which a box that is repeated at a step reaches into another."""
    return (
        range(
            math.floor((within.left - first.right) / step.x) + 1,
            math.ceil((within.right - first.left) / step.x),
        ),
        range(
            math.floor((within.top - first.bottom) / step.y) + 1,
            math.ceil((within.bottom - first.top) / step.y),
        ),
    )


def _around(boxes: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*(list(boxes) or [Rect(0, 0, 0, 0)]), strict=True)
    return Rect(min(lefts), min(tops), max(rights), max(bottoms))


def _whole(point: Vec2) -> Vec2:
    return Vec2(math.floor(point.x + 0.5), math.floor(point.y + 0.5))
