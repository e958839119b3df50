"""Night over a map, with a pool of light round each tile that gives any."""

import functools
import math

from engine.core.canvas import Canvas, Picture, Stamp
from engine.core.color import WHITE, Color
from engine.core.geometry import Rect, Vec2, clamp
from engine.nodes.tiles.buckets import Buckets
from engine.nodes.tiles.grid import CHUNKS_KEPT, Grid, Piece

POOL = "fx/glow"
WARMTH, GLOW_SHARE, FLICKER = 0.2, 0.7, 0.04


def draw_night(canvas: Canvas, grid: Grid, darkness: Color, time: float) -> None:
    view = canvas.view
    for chunk in grid.chunks(view):
        canvas.picture(_shade(grid, darkness, chunk), Vec2(chunk.left, chunk.top))
    across = canvas.sprite_size(POOL).x
    for tile, box in _lights(grid).within(view):
        size = 2 * tile.light * GLOW_SHARE * (1 + FLICKER * math.sin(time * 5 + box.left + box.top))
        canvas.sprite(POOL, box.center, tint=tile.light_color.faded(WARMTH), glow=True, size=size / across)


@functools.lru_cache(maxsize=8)
def _lights(grid: Grid) -> Buckets[Piece]:
    return Buckets((piece.box.grown(max(piece.tile.light, 1)), piece) for piece in grid.lights)


@functools.lru_cache(maxsize=4096)
def dimmed(grid: Grid, darkness: Color, point: Vec2) -> Color:
    """The tint of what is drawn over the night at a point."""
    near = _lights(grid).within(Rect.around(point, Vec2(1, 1)))
    nearness = max((1 - math.dist(point, box.center) / tile.light for tile, box in near), default=0.0)
    return _tint(darkness, clamp(1.6 * nearness, 0.0, 1.0))


def _tint(darkness: Color, light: float) -> Color:
    shade = darkness.a * (1 - light)
    return Color(*(1 - shade * 0.8 * (1 - part) for part in darkness[:3])) if shade else WHITE


@functools.lru_cache(maxsize=8)
def standing_tints(grid: Grid, darkness: Color) -> dict[Rect, Color]:
    """Standing tiles are drawn over the night, among the walkers, so each is dimmed by itself."""
    lit: dict[tuple[int, int], float] = {}
    for tile, box in grid.lights if darkness.a else ():
        pool = box.grown(tile.light)
        for cell in ((x, y) for x in grid.span(*pool[::2]) for y in grid.span(*pool[1::2])):
            nearness = 1 - math.dist(grid.box_of(*cell).center, box.center) / tile.light
            lit[cell] = max(lit.get(cell, 0.0), min(1.0, 1.6 * nearness))
    return {box: _tint(darkness, lit.get(grid.cell_at(box.center), 0.0)) for _, box in grid.pieces}


@functools.lru_cache(maxsize=CHUNKS_KEPT)
def _shade(grid: Grid, darkness: Color, part: Rect) -> Picture:
    lights = _lights(grid).within(part)
    pools = (Rect.around(box.center, Vec2(2, 2) * max(tile.light, 1)) for tile, box in lights)
    near = (pool.moved(Vec2(-part.left, -part.top)) for pool in pools if pool.overlaps(part))
    # Twice over, which widens the bright middle of each pool.
    stamps = tuple(Stamp(POOL, pool, erase=True) for pool in near for _ in range(2))
    return Picture((int(part.size.x), int(part.size.y)), stamps, darkness)
