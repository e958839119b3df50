"""Drawing a map, at a cost that depends only on what is in view."""

import functools
import itertools
import math
from collections.abc import Iterable
from typing import NamedTuple

from engine.core.canvas import Canvas, Picture, Place, Stamp
from engine.core.color import WHITE, Color
from engine.core.geometry import ONE, Rect, Vec2, new_tuple
from engine.core.immutable import Immutable
from engine.core.node2d import Node2D
from engine.core.properties import state
from engine.core.sheet import Frame
from engine.modules.tiles.buckets import CHUNKS_KEPT, Buckets, around, chunks, intersection, squares, widened
from engine.modules.tiles.grid import Grid
from engine.modules.tiles.layers import Decal, DecalLayer, Layer, MapTile
from engine.modules.tiles.lighting import dimmed, draw_darkness

GRAIN = 8
"""The precision, in pixels, of the test for whether a tile lies over an animated one."""
FEW_DECALS = 32
"""This many are all drawn wherever the view is, so that a moving camera does not have them made again."""


class _Placed(NamedTuple):
    tile: MapTile
    box: Rect
    tint: Color


class _Chunk(NamedTuple):
    picture: Picture
    live: list[_Placed]
    """The animated tiles, and whatever lies over them, which are drawn anew each frame."""


class _Shade(NamedTuple):
    """Dims the tiles that are drawn after the darkness, one by one."""

    grid: Grid
    darkness: Color

    def over(self, tint: Color, point: Vec2) -> Color:
        return tint.times(dimmed(self.grid, self.darkness, point)) if self.darkness.a else tint


class _FlatLayers:
    """Consecutive flat layers, composed into pictures chunk by chunk as they come into view."""

    def __init__(self, layers: list[Layer], shade: _Shade) -> None:
        self._layers = layers
        self._shade = shade
        self._bounds = around(layer.extent for layer in layers)

    def draw(self, canvas: Canvas, view: Rect, time: float) -> None:
        for square in chunks(self._bounds, view):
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
            for tile, box in layer.flat_tiles(square):
                tint = self._shade.over(layer.tint, box.center)
                is_live = len(tile.clip.frames) > 1
                if is_live or (covered and not covered.isdisjoint(squares(intersection(box, square), GRAIN))):
                    covered.update(squares(intersection(box, square), GRAIN))
                    live.append(_Placed(tile, box, tint))
                else:
                    stamps.append(Stamp(tile.clip.frames[0], box.moved(-corner), tint=tint))
        return _Chunk(Picture((int(square.size.x), int(square.size.y)), tuple(stamps)), live)


_chunk_of = functools.lru_cache(maxsize=CHUNKS_KEPT)(_FlatLayers.chunk)


class _NearDecals:
    """The decals in an area, which the canvas keeps as one drawing for each set of their frames."""

    def __init__(self, decals: list[tuple[Decal, Color]]) -> None:
        self._decals = [
            (decal, tint, None if decal.is_animated else decal.frame_at(0)) for decal, tint in decals
        ]
        self._animated = [decal for decal, _, still in self._decals if still is None]

    def draw(self, canvas: Canvas, time: float) -> None:
        canvas.keep(self._draw_frames, *[decal.frame_at(time) for decal in self._animated])

    def _draw_frames(self, canvas: Canvas, *frames: Frame) -> None:
        animated = iter(frames)
        for decal, tint, still in self._decals:
            decal.draw(canvas, tint, still or next(animated))


class _Decals(Immutable):
    def __init__(self, decals: Iterable[Decal], shade: _Shade) -> None:
        boxes = [(each.bounds, each) for each in decals]
        self.bounds = around(box for box, _ in boxes)
        self._decals = Buckets((box, (each, each.lit_at)) for box, each in boxes)
        self._shade = shade
        self._are_few = len(boxes) <= FEW_DECALS

    def draw(self, canvas: Canvas, view: Rect, time: float) -> None:
        _decals_near(self, self.bounds if self._are_few else widened(view)).draw(canvas, time)

    def near(self, area: Rect) -> _NearDecals:
        found = self._decals.within(area)
        return _NearDecals([(decal, self._shade.over(decal.tint, lit_at)) for decal, lit_at in found])


_decals_near = functools.lru_cache(maxsize=CHUNKS_KEPT)(_Decals.near)


class _Parallax(NamedTuple):
    """Layers that follow only a share of the camera's movement."""

    band: "_Band"
    share: Vec2
    origin: Vec2

    def draw(self, canvas: Canvas, view: Rect, time: float) -> None:
        place = canvas.place
        away = view.center - self.origin
        shift = Vec2(*(math.floor(away[axis] * (1 - self.share[axis]) + 0.5) for axis in (0, 1)))
        across, down = Vec2(shift.x * place.scale_x, shift.y * place.scale_y).rotated(place.rotation)
        canvas.place = place._replace(x=place.x + across, y=place.y + down)
        self.band.draw(canvas, view.moved(-shift), time)
        canvas.place = place


_Band = _FlatLayers | _Decals | _Parallax


class MapView:
    """Draws the layers under a map's children, the darkness, and the layers over its children."""

    def __init__(self, grid: Grid, darkness: Color) -> None:
        layout = grid.layout
        self._background = layout.background
        self._grid = grid
        self._darkness = darkness
        shade = _Shade(grid, darkness)
        layers = [layer for layer in layout.layers if layer.is_visible and layer.tint.a]
        self._behind = _bands([each for each in layers if not each.is_in_front], _Shade(grid, WHITE.faded(0)))
        self._in_front = _bands([each for each in layers if each.is_in_front], shade)
        rows: dict[float, list[Decal]] = {}
        for bottom, decal in itertools.chain.from_iterable(layer.standing_tiles() for layer in layers):
            # Sorted half a cell higher, so that a body beside a tile's foot is in front of it.
            rows.setdefault(bottom - layout.cell[1] / 2, []).append(decal)
        self.standing = {middle: _Decals(decals, shade) for middle, decals in rows.items()}

    def draw(self, canvas: Canvas, time: float) -> None:
        place = canvas.place
        view = canvas.view
        canvas.place = new_tuple(Place, (*place[:-1], place.depth - 1))
        if self._background is not None:
            canvas.rect(self._grid.bounds, self._background)
        for band in self._behind:
            band.draw(canvas, view, time)
        if self._darkness.a:
            draw_darkness(canvas, self._grid, self._darkness, time)
        canvas.place = new_tuple(Place, (*place[:-1], place.depth + 1))
        for band in self._in_front:
            band.draw(canvas, view, time)
        canvas.place = place


view_of = functools.lru_cache(maxsize=8)(MapView)


class StandingRow(Node2D):
    """The standing tiles that end on one row, as one node for y-sorting to place."""

    decals: _Decals | None = state()

    def draw(self, canvas: Canvas) -> None:
        if self.decals is None:
            return
        place = canvas.place
        x, y, rotation, scale_x, scale_y, tint, depth = place
        own_y = self.position.y
        _, top, _, bottom = self.decals.bounds
        if not rotation and scale_y == 1 and not -bottom < y - own_y < canvas.screen.bottom - top:
            return
        # Its decals are in the coordinates of the map.
        across, down = Vec2(0, -own_y * scale_y).rotated(rotation) if rotation else (0, -own_y * scale_y)
        canvas.place = new_tuple(Place, (x + across, y + down, rotation, scale_x, scale_y, tint, depth))
        self.decals.draw(canvas, canvas.view, self.tree.time)
        canvas.place = place


def _bands(layers: list[Layer], shade: _Shade) -> list[_Band]:
    """Group the consecutive layers that can be drawn together."""
    bands: list[_Band] = []
    origin = shade.grid.layout.parallax_origin
    groups = itertools.groupby(layers, lambda layer: (isinstance(layer, DecalLayer), layer.parallax))
    for (has_decals, share), group in groups:
        if has_decals:
            decals = (each for layer in group if isinstance(layer, DecalLayer) for each in layer.decals)
            bands.append(_Decals((each for each in decals if not each.tile.traits.standing), shade))
        else:
            bands.append(_FlatLayers(list(group), shade))
        if share != ONE:
            bands[-1] = _Parallax(bands[-1], share, origin)
    return bands


def _draw_clipped(canvas: Canvas, tile: MapTile, box: Rect, square: Rect, tint: Color, time: float) -> None:
    """Draw the part of a tile that lies in one chunk."""
    frame = tile.clip.at(time)
    shown = intersection(box, square)
    source = None
    if shown != box:
        width, height = canvas.sprite_size(frame)
        left, top, right, bottom = shown.moved(Vec2(-box.left, -box.top))
        across = width / box.size.x
        down = height / box.size.y
        source = Rect(left * across, top * down, right * across, bottom * down)
    canvas.stretch(frame, shown, source, tint)
