"""Collision shapes of the engine's nodes."""

from engine import Area, BulletField, Canvas, Rect
from game.studio.hooks.base import SHAPE_COLOR, draw_debug

MAX_BULLETS_SHOWN = 300


@draw_debug.register
def draw_area(area: Area, canvas: Canvas) -> None:
    canvas.outline(area.extent(canvas), SHAPE_COLOR)


@draw_debug.register
def draw_bullets(field: BulletField, canvas: Canvas) -> None:
    xs, ys = field.positions[:, :MAX_BULLETS_SHOWN].tolist()
    for x, y, radius in zip(xs, ys, field.radii[:MAX_BULLETS_SHOWN].tolist(), strict=True):
        canvas.outline(Rect(x, y, x, y).grown(radius), SHAPE_COLOR)
