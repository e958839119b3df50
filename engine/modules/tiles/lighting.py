"""Darkness over a map, with a pool of light round each tile that has a `light`."""

import functools
import math
import statistics
from collections.abc import Iterable
from typing import NamedTuple

from engine.core.canvas import Canvas, Picture, Stamp
from engine.core.color import WHITE, Color
from engine.core.geometry import Rect, Vec2, clamp
from engine.core.sheet import Frame
from engine.modules.tiles.buckets import CHUNKS_KEPT, Buckets, chunks, widened
from engine.modules.tiles.grid import Grid

POOL = "fx/glow"
WARMTH = 0.2
GLOW_SHARE = 0.7
FLICKER = 0.04
CROWD = 4
"""The most identical lights that are drawn one by one, in a square whose side is their radius."""


class Light(NamedTuple):
    center: Vec2
    radius: float
    color: Color
    phase: float
    """The phase of its flicker."""
    weight: int = 1
    """How many lights it stands for."""


def draw_darkness(canvas: Canvas, grid: Grid, darkness: Color, time: float) -> None:
    view = canvas.view
    for chunk in chunks(grid.bounds, view):
        canvas.picture(_shade(grid, darkness, chunk), Vec2(chunk.left, chunk.top))
    across = canvas.sprite_size(POOL).x
    for center, width, tint, phase in _glows(grid, widened(view)):
        size = width * (1 + FLICKER * math.sin(time * 5 + phase))
        canvas.sprite(POOL, center, tint=tint, glow=True, size=size / across)


@functools.lru_cache(maxsize=16)
def _glows(grid: Grid, area: Rect) -> list[tuple[Vec2, float, Color, float]]:
    return [
        (center, 2 * radius * GLOW_SHARE, color.faded(WARMTH * weight), phase)
        for center, radius, color, phase, weight in _lights(grid).within(area)
    ]


@functools.lru_cache(maxsize=8)
def _lights(grid: Grid) -> Buckets[Light]:
    """Crowded lights are merged, so that the cost depends on the lit area: see the `many` benchmark."""
    lights = [
        Light(box.center, tile.light, tile.light_color, box.left + box.top) for tile, box in grid.lights
    ]
    drawn: list[Light] = []
    for near in _in_squares(lights, 1.0):
        drawn += near if len(near) <= CROWD else map(_merged, _in_squares(near, 0.5))
    return Buckets((_pool(light), light) for light in drawn)


def _in_squares(lights: list[Light], radii: float) -> Iterable[list[Light]]:
    squares: dict[object, list[Light]] = {}
    for light in lights:
        (x, y), radius, color, _, _ = light
        side = max(radius, 1) * radii
        squares.setdefault((x // side, y // side, radius, color), []).append(light)
    return squares.values()


def _merged(lights: list[Light]) -> Light:
    center = Vec2(*map(statistics.fmean, zip(*(light.center for light in lights), strict=True)))
    return lights[0]._replace(center=center, weight=len(lights))


def _pool(light: Light) -> Rect:
    return Rect.around(light.center, Vec2(2, 2) * max(light.radius, 1))


@functools.lru_cache(maxsize=4096)
def dimmed(grid: Grid, darkness: Color, point: Vec2) -> Color:
    """The tint of what is drawn after the darkness at a point."""
    near = _lights(grid).within(Rect.around(point, Vec2(1, 1))) if darkness.a else ()
    nearness = max((1 - math.dist(point, light.center) / light.radius for light in near), default=0.0)
    return _tint(darkness, clamp(1.6 * nearness, 0.0, 1.0))


def _tint(darkness: Color, light: float) -> Color:
    shade = darkness.a * (1 - light)
    return Color(*(1 - shade * 0.8 * (1 - part) for part in darkness[:3])) if shade else WHITE


@functools.lru_cache(maxsize=CHUNKS_KEPT)
def _shade(grid: Grid, darkness: Color, part: Rect) -> Picture:
    near = (_pool(light).moved(Vec2(-part.left, -part.top)) for light in _lights(grid).within(part))
    # Erased twice, which widens the bright middle of each pool.
    stamps = tuple(Stamp(Frame(POOL), pool, erase=True) for pool in near for _ in range(2))
    return Picture((int(part.size.x), int(part.size.y)), stamps, darkness)
