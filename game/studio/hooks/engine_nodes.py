"""Collision shapes of the engine's nodes."""

from engine import ZERO, Area, BulletField, Canvas, Node, Rect
from game.studio.hooks.base import SHAPE_COLOR, draw_debug, rect_frame

MAX_BULLETS_SHOWN = 300


@draw_debug.register
def draw_area(area: Area, canvas: Canvas) -> None:
    """The shape that collides, which is upright and unscaled however the node is drawn."""
    place = canvas.place
    canvas.place = place._replace(rotation=0.0, scale_x=1.0, scale_y=1.0)
    size = area.box.size
    if area.shape == "circle":
        canvas.circle(ZERO, min(size) / 2, SHAPE_COLOR)
    else:
        canvas.outline(Rect.around(ZERO, size), SHAPE_COLOR)
    canvas.place = place


@draw_debug.register
def draw_bullets(field: BulletField, canvas: Canvas) -> None:
    xs, ys = field.positions[:, :MAX_BULLETS_SHOWN].tolist()
    for x, y, radius in zip(xs, ys, field.radii[:MAX_BULLETS_SHOWN].tolist(), strict=True):
        canvas.outline(Rect(x, y, x, y).grown(radius), SHAPE_COLOR)


@rect_frame.register
def bounds_frame(field: BulletField) -> Node:
    return field
