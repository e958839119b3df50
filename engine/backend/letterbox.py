"""Where the canvas sits in a window of any shape."""

from engine.core.geometry import Rect, Vec2

SHARE_OF_SCREEN = 0.92


def letterbox(canvas: tuple[int, int], window: tuple[int, int]) -> Rect:
    scale = min(window[0] / canvas[0], window[1] / canvas[1])
    width = max(1, round(canvas[0] * scale))
    height = max(1, round(canvas[1] * scale))
    left = (window[0] - width) // 2
    top = (window[1] - height) // 2
    return Rect(left, top, left + width, top + height)


def to_canvas(x: float, y: float, canvas: tuple[int, int], window: tuple[int, int]) -> Vec2:
    """From the window's mouse position, whose y points up."""
    box = letterbox(canvas, window)
    return Vec2((x - box.left) * canvas[0] / box.size.x, (window[1] - y - box.top) * canvas[1] / box.size.y)


def first_size(canvas: tuple[int, int], most: tuple[int, int]) -> tuple[int, int]:
    """A window of the canvas's shape, at a whole scale if the canvas fits in `most`."""
    scale = min(most[0] / canvas[0], most[1] / canvas[1])
    scale = int(scale) or scale
    return max(1, round(canvas[0] * scale)), max(1, round(canvas[1] * scale))


def on_screen(points: tuple[int, int], screen: tuple[int, int], scale: float) -> tuple[int, int]:
    """A window's size in pixels, on a screen with `scale` of them to a point, and no larger than fits."""
    width = min(points[0] * scale, screen[0] * SHARE_OF_SCREEN)
    height = min(points[1] * scale, screen[1] * SHARE_OF_SCREEN)
    return int(width), int(height)
