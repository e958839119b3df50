"""Night over a map, with a pool of light round each tile that gives any."""

import functools
import math
import statistics
from collections.abc import Iterable
from typing import NamedTuple

from engine.core.canvas import Canvas, Picture, Stamp
from engine.core.color import WHITE, Color
from engine.core.geometry import Rect, Vec2, clamp
from engine.core.sheet import Frame
from engine.modules.tiles.buckets import Buckets
from engine.modules.tiles.grid import CHUNKS_KEPT, Grid

POOL = "fx/glow"
WARMTH, GLOW_SHARE, FLICKER = 0.2, 0.7, 0.04
CROWD = 4
"""The most like lamps that are drawn one by one, in a square whose side is their radius."""


class Lamp(NamedTuple):
    center: Vec2
    radius: float
    color: Color
    phase: float
    """Of its flicker."""
    weight: int = 1
    """How many lamps it stands for."""


def draw_night(canvas: Canvas, grid: Grid, darkness: Color, time: float) -> None:
    view = canvas.view
    for chunk in grid.chunks(view):
        canvas.picture(_shade(grid, darkness, chunk), Vec2(chunk.left, chunk.top))
    across = canvas.sprite_size(POOL).x
    for center, radius, color, phase, weight in _lamps(grid).within(view):
        size = 2 * radius * GLOW_SHARE * (1 + FLICKER * math.sin(time * 5 + phase))
        canvas.sprite(POOL, center, tint=color.faded(WARMTH * weight), glow=True, size=size / across)


@functools.lru_cache(maxsize=8)
def _lamps(grid: Grid) -> Buckets[Lamp]:
    """Crowded lamps are merged, so that the cost follows the area lit: see the `many` benchmark."""
    lamps = [Lamp(box.center, tile.light, tile.light_color, box.left + box.top) for tile, box in grid.lights]
    drawn: list[Lamp] = []
    for near in _in_squares(lamps, 1.0):
        drawn += near if len(near) <= CROWD else map(_merged, _in_squares(near, 0.5))
    return Buckets((_pool(lamp), lamp) for lamp in drawn)


def _in_squares(lamps: list[Lamp], radii: float) -> Iterable[list[Lamp]]:
    squares: dict[object, list[Lamp]] = {}
    for lamp in lamps:
        (x, y), radius, color, _, _ = lamp
        side = max(radius, 1) * radii
        squares.setdefault((x // side, y // side, radius, color), []).append(lamp)
    return squares.values()


def _merged(lamps: list[Lamp]) -> Lamp:
    center = Vec2(*map(statistics.fmean, zip(*(lamp.center for lamp in lamps), strict=True)))
    return lamps[0]._replace(center=center, weight=len(lamps))


def _pool(lamp: Lamp) -> Rect:
    return Rect.around(lamp.center, Vec2(2, 2) * max(lamp.radius, 1))


@functools.lru_cache(maxsize=4096)
def dimmed(grid: Grid, darkness: Color, point: Vec2) -> Color:
    """The tint of what is drawn over the night at a point."""
    near = _lamps(grid).within(Rect.around(point, Vec2(1, 1))) if darkness.a else ()
    nearness = max((1 - math.dist(point, lamp.center) / lamp.radius for lamp in near), default=0.0)
    return _tint(darkness, clamp(1.6 * nearness, 0.0, 1.0))


def _tint(darkness: Color, light: float) -> Color:
    shade = darkness.a * (1 - light)
    return Color(*(1 - shade * 0.8 * (1 - part) for part in darkness[:3])) if shade else WHITE


@functools.lru_cache(maxsize=8)
def standing_tints(grid: Grid, darkness: Color) -> dict[Rect, Color]:
    """Standing tiles are drawn over the night, among the walkers, so each is dimmed by itself."""
    standing = (box for tile, box in grid.pieces if tile.kind == "standing")
    return {box: dimmed(grid, darkness, grid.box_of(*grid.cell_at(box.center)).center) for box in standing}


@functools.lru_cache(maxsize=CHUNKS_KEPT)
def _shade(grid: Grid, darkness: Color, part: Rect) -> Picture:
    near = (_pool(lamp).moved(Vec2(-part.left, -part.top)) for lamp in _lamps(grid).within(part))
    # Twice over, which widens the bright middle of each pool.
    stamps = tuple(Stamp(Frame(POOL), pool, erase=True) for pool in near for _ in range(2))
    return Picture((int(part.size.x), int(part.size.y)), stamps, darkness)
