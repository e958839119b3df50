"""Scrolling backgrounds."""

import functools
import itertools
import math
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray

from engine.core.canvas import WHOLE_CANVAS, Canvas
from engine.core.color import WHITE, Color
from engine.core.geometry import ZERO, Rect, Vec2
from engine.core.node2d import Node2D, layer_and_z_index
from engine.core.properties import NonNegative, Positive, Range, Size, SpriteName, exposed, prop, state

MAX_REPEATS = 20_000
STAR_COLORS = [Color.parse(name) for name in ("indigo", "slate", "gray", "cyan", "silver", "cream")]


class Starfield(Node2D):
    """Drifting stars. Nearer ones are brighter and faster, and stretch into streaks at high speed."""

    size: Size = prop(WHOLE_CANVAS, "Width and height, from its position; by default, the canvas's.")
    count: Annotated[int, Range(0, 5000)] = prop(70, "How many stars.")
    speed: float = prop(20.0, "Pixels a second that the nearest stars fall.")

    travelled: float = state(0.0)
    """How many pixels the nearest stars have fallen."""
    _speed_scale: float = state(1.0)
    _stars: bytes = state(b"")
    """Three floats for each star: how far across, how far down and how near it is, from 0 to 1."""

    def enter_tree(self) -> None:
        if self.size is WHOLE_CANVAS:
            self.size = self.tree.screen.size

    def ready(self) -> None:
        self._make_stars()

    def after_set(self, name: str, before: Any) -> None:
        if name == "count":
            self._make_stars()

    def _make_stars(self) -> None:
        random = self.tree.decoration.random
        stars = np.frombuffer(self._stars).reshape(-1, 3).tolist()[: self.count]
        stars += [[random(), random(), random() ** 2] for _ in range(len(stars), self.count)]
        self._stars = np.array(stars).tobytes()

    @exposed
    def rush(self, times: Positive = 30.0, seconds: Positive = 1.7) -> None:
        """Speed up by a factor over some seconds, and then slow down again."""
        tween = self.create_tween().to(self, "_speed_scale", times, seconds, "in")
        tween.to(self, "_speed_scale", 1.0, seconds / 2, "out")

    def process(self, delta: float) -> None:
        self.travelled += self.speed * self._speed_scale * delta

    def draw(self, canvas: Canvas) -> None:
        width, height = self.size
        speed = abs(self.speed) * self._speed_scale
        lefts, rights, starts, paces, lengths, colors = _star_columns(self._stars, width, height, speed)
        y = np.floor((starts + self.travelled * paces) % height)
        canvas.rects(np.array((lefts, np.maximum(0, y - lengths), rights, y)), STAR_COLORS, colors)


@functools.lru_cache(maxsize=8)
def _star_columns(stars: bytes, width: float, height: float, speed: float) -> tuple[NDArray[Any], ...]:
    """What does not change as stars fall."""
    across, down, nearness = np.frombuffer(stars).reshape(-1, 3).T
    paces = 0.15 + 0.85 * nearness
    x = np.floor(across * width)
    lengths = np.maximum(1, np.floor(speed * paces / 30))
    return x, x + 1, down * height, paces, lengths, (nearness * len(STAR_COLORS)).astype(np.intp)


class ScrollingBackground(Node2D):
    """A picture that repeats downward for ever, and can cross-fade to another."""

    texture: SpriteName = prop("", "A sprite that tiles vertically.")
    size: Size = prop(Vec2(360, 360), "Width and height, from its position.")
    speed: float = prop(30.0, "Pixels a second, downward.")
    fade: NonNegative = prop(1.5, "Seconds that a change of picture takes.")

    blend: float = state(1.0)
    """The progress of the cross-fade, from 0 to 1."""
    _previous: str = state("")
    _travelled: float = state(0.0)

    @exposed
    def change_to(self, texture: SpriteName) -> None:
        """Cross-fade to another picture."""
        if texture != self.texture:
            self._previous = self.texture
            self.texture = texture
            self.blend = 0.0
            self.create_tween().to(self, "blend", 1.0, self.fade)

    def process(self, delta: float) -> None:
        self._travelled += self.speed * delta

    def draw(self, canvas: Canvas) -> None:
        if self.blend < 1 and self._previous:
            self._tile(canvas, self._previous, min(1.0, 4 * (1 - self.blend)))
        if self.texture:
            self._tile(canvas, self.texture, self.blend)

    def _tile(self, canvas: Canvas, texture: str, opacity: float) -> None:
        width, height = canvas.sprite_size(texture)
        right, bottom = self.size
        start = math.floor(self._travelled % height) - height
        tint = WHITE if opacity == 1 else WHITE.faded(opacity)
        while start < min(bottom, 4 * canvas.screen.bottom):
            top = max(start, 0)
            end = min(start + height, bottom)
            source = Rect(0, top - start, width, end - start)
            canvas.stretch(texture, Rect(0, top, right, end), source, tint)
            start += height


class ParallaxLayer(Node2D):
    """A repeating picture that seems far away, as it moves by only a share of what the camera does."""

    texture: SpriteName = prop("", "A sprite that tiles. Its top left starts at the position.")
    share: Vec2 = prop(Vec2(0.5, 0.5), "Across and down: 0 stays on the screen, and 1 moves with the world.")
    velocity: Vec2 = prop(ZERO, "Pixels a second that it drifts by itself.")
    repeat: Literal["across", "down", "both"] = prop("across", "The directions in which it repeats.")

    _drift: Vec2 = state(ZERO)

    def process(self, delta: float) -> None:
        self._drift += self.velocity * delta

    def draw(self, canvas: Canvas) -> None:
        if not self.texture:
            return
        place = canvas.place
        layer, _ = layer_and_z_index(self) or (0, 0)
        # On a layer that follows the camera, the camera's offset is already applied.
        applied = 0 if layer > 0 else 1
        x = self._drift.x + canvas.world_offset.x * (self.share.x - applied) / (place.scale_x or 1.0)
        y = self._drift.y + canvas.world_offset.y * (self.share.y - applied) / (place.scale_y or 1.0)
        width, height = canvas.sprite_size(self.texture)
        view = canvas.view
        lefts = [x] if self.repeat == "down" else _repeats(x, width, view.left, view.right)
        tops = [y] if self.repeat == "across" else _repeats(y, height, view.top, view.bottom)
        for left, top in itertools.islice(itertools.product(lefts, tops), MAX_REPEATS):
            canvas.stretch(self.texture, Rect(left, top, left + width, top + height))


def _repeats(start: float, side: float, low: float, high: float) -> list[float]:
    """The start of each copy that overlaps the range from `low` to `high`."""
    copies = range(math.floor((low - start) / side), math.ceil((high - start) / side))
    return [start + copy * side for copy in copies[:MAX_REPEATS]]
