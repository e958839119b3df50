"""Rectangles: plain ones, nine-patch panels and progress bars."""

from collections.abc import Iterator
from typing import ClassVar

from engine.core.canvas import Canvas
from engine.core.color import BLACK, WHITE, Color
from engine.core.geometry import Rect, Vec2
from engine.core.node2d import Node2D
from engine.core.properties import Flaw, NonNegative, Positive, Size, SpriteName, exposed, prop, state


class ColorRect(Node2D):
    """A rectangle of one colour."""

    size: Size = prop(Vec2(16, 16), "Width and height, from its position.")
    color: Color = prop(WHITE, "What it is filled with.")

    drawn_fields: ClassVar[tuple[str, ...]] = ("size", "color")

    def extent(self, canvas: Canvas) -> Rect:
        return Rect(0, 0, *self.size)

    def draw(self, canvas: Canvas) -> None:
        canvas.rect(self.extent(canvas), self.color)


class Panel(Node2D):
    """A frame of any size, whose corners keep their shape."""

    size: Size = prop(Vec2(64, 32), "Width and height, from its position.")
    texture: SpriteName = prop("ui/panel", "A sprite whose corners are each a third of its width.")

    drawn_fields: ClassVar[tuple[str, ...]] = ("size", "texture")

    def extent(self, canvas: Canvas) -> Rect:
        return Rect(0, 0, *self.size)

    def draw(self, canvas: Canvas) -> None:
        canvas.nine_patch(self.texture, self.extent(canvas))


class Bar(ColorRect):
    """A gauge that fills from the left. When it drops, the lost part stays highlighted for a moment."""

    value: NonNegative = prop(1.0, "How full it is, from 0 to `most`.")
    most: Positive = prop(1.0, "The value that fills it.")
    back: Color = prop(Color.parse("navy"), "The colour of the empty part.")

    drawn_fields: ClassVar[tuple[str, ...]] = ("size", "color", "value", "most", "back", "_trail")

    _trail: float = state(0.0)

    @exposed
    def set_value(self, value: NonNegative) -> None:
        """Set `value`. Connect the `changed` of a Health or a Counter to this."""
        self.value = value

    def process(self, delta: float) -> None:
        self._trail = max(self.value / self.most, self._trail - 0.6 * delta)

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        if self.value > self.most:
            yield Flaw(
                f"this is more than `most`, which is {self.most:g}; lower it, or raise that", ("value",)
            )

    def draw(self, canvas: Canvas) -> None:
        width, height = self.size
        share = self.value / self.most
        canvas.rect(Rect(0, 0, width, height), BLACK)
        canvas.rect(Rect(1, 1, width - 1, height - 1), self.back)
        right = 1 + (max(1, round((width - 2) * min(share, 1))) if share > 0 else 0)
        trail_end = 1 + (width - 2) * min(self._trail, 1)
        if self._trail > share and trail_end > right:
            canvas.rect(Rect(right, 1, trail_end, height - 1), WHITE.faded(0.6))
        if share <= 0:
            return
        canvas.rect(Rect(1, 1, right, height - 1), self.color)
        canvas.rect(Rect(1, 1, right, 2), WHITE.faded(0.45))
        canvas.rect(Rect(1, height - 1 - height // 4, right, height - 1), BLACK.faded(0.25))
