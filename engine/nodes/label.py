from typing import Annotated, NamedTuple

from engine.core.canvas import Align, Canvas
from engine.core.color import WHITE, Color
from engine.core.geometry import ZERO, Rect, Vec2
from engine.core.node2d import Node2D
from engine.core.properties import NonNegative, Positive, Range, exposed, prop, state
from engine.core.tween import EASINGS

TextSize = Annotated[int, Range(1, 16)]
PLATE_MARGIN = Vec2(4, 1)


class Label(Node2D):
    """Text in the pixel font. Characters that the font lacks come from a system font."""

    text: str = prop("", "What it says. Its top is at its position.")
    color: Color = prop(WHITE, "The colour of the text.")
    align: Align = prop("left", "Which part of each line is at its position.")
    size: TextSize = prop(1, "Times the font's own size.")
    wrap: NonNegative = prop(0.0, "The width in pixels at which lines break; 0 for none.")
    shadow: bool = prop(True, "Whether it has a dark shadow.")

    @exposed
    def set_text(self, text: str) -> None:
        """Say something else."""
        self.text = text

    def draw(self, canvas: Canvas) -> None:
        canvas.text(str(self.text), ZERO, self.color, self.align, self.size, self.wrap, self.shadow)

    def extent(self, canvas: Canvas) -> Rect:
        width, height = canvas.text_size(str(self.text), self.wrap / self.size) * self.size
        left = {"left": 0, "center": -width / 2, "right": -width}[self.align]
        return Rect(left, 0, left + width, height)


class _Popup(NamedTuple):
    text: str
    at: Vec2
    color: Color
    size: int
    born: float


class FloatingText(Node2D):
    """Shows short texts, such as points, that rise and fade."""

    lifetime: Positive = prop(0.9, "Seconds that each text lasts.")
    rise: float = prop(16.0, "Pixels that each text climbs.")
    plate: Color = prop(Color(0, 0, 0, 0), "Fills a framed plate behind each text; give it an opacity.")

    shown: list[_Popup] = state(factory=list)
    _clock: float = state(0.0)

    @exposed
    def pop_up(self, text: str, at: Vec2 = ZERO, color: Color = WHITE, size: TextSize = 1) -> None:
        """Show a text, centred on a point."""
        self.shown.append(_Popup(str(text), Vec2(*at), color, size, self._clock))

    def process(self, delta: float) -> None:
        self._clock += delta
        while self.shown and self._clock - self.shown[0].born >= self.lifetime:
            del self.shown[0]

    def draw(self, canvas: Canvas) -> None:
        for text, at, color, size, born in self.shown:
            age = (self._clock - born) / self.lifetime
            top = at - (0, 6 * size + self.rise * EASINGS["out"](age))
            opacity = min(1.0, 4 * (1 - age))
            if self.plate.a:
                width, height = canvas.text_size(text) * size
                box = Rect(-width / 2, 0, width / 2, height).moved(top).grown(*PLATE_MARGIN)
                canvas.rect(box, self.plate.faded(opacity))
                canvas.outline(box, color.faded(opacity))
            canvas.text(text, top, color.faded(opacity), "center", size)
