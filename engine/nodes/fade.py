import functools
import math
from collections.abc import Callable
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from engine.core.canvas import WHOLE_CANVAS, Canvas
from engine.core.color import BLACK, Color
from engine.core.geometry import Rect
from engine.core.node2d import Node2D
from engine.core.properties import Fraction, NonNegative, Size, exposed, prop, state
from engine.core.signals import Signal
from engine.core.traits import Traits

MIN_FLASH_INTERVAL = 0.34
"""In seconds. Nothing may flash more than three times a second."""
MAX_RINGS = 32


class Fade(Node2D):
    """A coloured overlay that fades the picture in and out, or flashes."""

    color: Color = prop(BLACK, "What it covers the picture with.")
    size: Size = prop(WHOLE_CANVAS, "Width and height, from its position; by default, the canvas's.")
    edge: NonNegative = prop(
        0.0, "If above 0, it covers only a border this wide, which fades toward the middle."
    )
    amount: Fraction = prop(0.0, "How much it covers now.")
    seconds: NonNegative = prop(0.4, "How long it takes each way.")

    covered = Signal[()](doc="The picture is wholly hidden.")
    cleared = Signal[()](doc="The picture is wholly shown.")

    node_traits: ClassVar[Traits] = Traits(is_decoration=True)
    drawn_fields: ClassVar[tuple[str, ...]] = ("color", "size", "edge", "amount")

    _flashed_at: float = state(-MIN_FLASH_INTERVAL)

    def enter_tree(self) -> None:
        if self.size is WHOLE_CANVAS:
            self.size = self.tree.screen.size

    @exposed
    def fade_out(self) -> None:
        """Cover the picture."""
        self._fade_to(1.0, self.covered.emit)

    @exposed
    def fade_in(self) -> None:
        """Show the picture."""
        self._fade_to(0.0, self.cleared.emit)

    @exposed
    def flash(self, amount: Fraction = 0.5) -> None:
        """Tint the picture at once, and clear again. Fainter with reduced flashes."""
        if abs(self.tree.time - self._flashed_at) >= MIN_FLASH_INTERVAL:
            self._flashed_at = self.tree.time
            self.amount = min(amount, 0.08) if self.tree.display.reduced_flashes else amount
            self.fade_in()

    def _fade_to(self, amount: float, then: Callable[[], None]) -> None:
        self.kill_tweens()
        self.create_tween().to(self, "amount", amount, self.seconds, "in_out").call(then)

    def draw(self, canvas: Canvas) -> None:
        if self.amount <= 0:
            return
        area = Rect(0, 0, *self.size)
        if self.edge:
            self._draw_border(canvas, area)
        else:
            canvas.rect(area, self.color.faded(self.amount))

    def _draw_border(self, canvas: Canvas, area: Rect) -> None:
        edge = min(self.edge, min(area.size) / 2)
        rings = min(math.ceil(edge), MAX_RINGS)
        colors = [self.color.faded(self.amount * (1 - ring / rings)) for ring in range(rings)]
        boxes, indexes = _rings(area, edge, rings)
        canvas.rects(boxes, colors, indexes)


@functools.lru_cache(maxsize=8)
def _rings(area: Rect, edge: float, rings: int) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
    """The four sides of each ring, and the ring that each belongs to."""
    boxes = []
    for ring in range(rings):
        outer = area.grown(-edge * ring / rings)
        inner = area.grown(-edge * (ring + 1) / rings)
        boxes += [
            (outer.left, outer.top, outer.right, inner.top),
            (outer.left, inner.bottom, outer.right, outer.bottom),
            (outer.left, inner.top, inner.left, inner.bottom),
            (inner.right, inner.top, outer.right, inner.bottom),
        ]
    return np.array(boxes).reshape(-1, 4).T, np.arange(rings).repeat(4)
