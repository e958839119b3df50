from collections.abc import Hashable, Iterator
from typing import ClassVar

from engine.core.canvas import LINE_HEIGHT, Canvas
from engine.core.color import Color
from engine.core.geometry import ZERO, Rect, Vec2
from engine.core.node2d import Node2D
from engine.core.properties import Flaw, Whole, exposed, prop, state
from engine.core.signals import Signal

TEXT, FOCUSED, DISABLED, DETAIL = map(Color.parse, ("silver", "white", "gray", "gold"))
CURSOR_FRAMES, CURSOR_FPS, PADDING = 4, 6, 18


class Button(Node2D):
    """A row of a Menu, which places it and gives it focus."""

    text: str = prop("", "What it says.")
    detail: str = prop("", "Text at its right end, such as a value.")
    hint: str = prop("", "A line shown under the menu while it has focus.")
    disabled: bool = prop(False, "Whether it refuses to be pressed.")

    pressed = Signal[()](doc="It was chosen.")

    is_row: ClassVar[bool] = True
    """If not, it keeps its own position and size, beside the column."""

    size: Vec2 = state(Vec2(170, 20))
    has_focus: bool = state(False)

    @exposed
    def press(self) -> None:
        """Act as if it was chosen."""
        if not self.disabled:
            self.pressed.emit()

    def nudge(self, step: int) -> bool:
        """Left or right was pressed on it. Returns whether that means anything to it."""
        return False

    def extent(self, canvas: Canvas | None = None) -> Rect:
        return Rect.around(ZERO, self.size)

    def draw(self, canvas: Canvas) -> None:
        box = self.extent()
        canvas.nine_patch("ui/button_focus" if self.has_focus else "ui/button", box)
        color = DISABLED if self.disabled else FOCUSED if self.has_focus else TEXT
        top, room, detail = 1 - LINE_HEIGHT // 2, self.size.x - 2 * PADDING, self.shown_detail()
        if detail:
            detail = canvas.shortened(detail, room * 0.7)
            room -= canvas.text_size(detail).x
            canvas.text(canvas.shortened(self.text, room), Vec2(box.left + PADDING, top), color)
            canvas.text(detail, Vec2(box.right - 8, top), DISABLED if self.disabled else DETAIL, "right")
        else:
            canvas.text(canvas.shortened(self.text, room), Vec2(0, top), color, "center")
        if self.has_focus:
            frame = int(self.tree.time * CURSOR_FPS) % CURSOR_FRAMES
            canvas.sprite("ui/cursor", (box.left + 10, 0), frame, (CURSOR_FRAMES, 1))

    def shown_detail(self) -> str:
        """The text at its right end, as it is drawn."""
        return self.detail


class Choice(Button):
    """A button that steps through values, with left and right or by being pressed."""

    options: tuple[str, ...] = prop(("Off", "On"), "The values, as shown.")
    index: Whole = prop(0, "The value chosen, from 0.")

    changed = Signal[int]("index", doc="Another value was chosen.")

    def press(self) -> None:
        """Step to the next value."""
        if self.nudge(1):
            super().press()

    def nudge(self, step: int) -> bool:
        if not self.disabled:
            self.index = (self.index + step) % len(self.options)
            self.changed.emit(self.index)
        return not self.disabled

    def shown_detail(self) -> str:
        value = self.options[self.index]
        return f"◀ {value} ▶" if self.has_focus else value

    def flaws(self) -> Iterator[Flaw]:
        if self.index >= len(self.options):
            yield Flaw(
                "`index` counts from 0, and must pick one of `options`",
                ("index" if self.index else "options",),
            )

    def checked_state(self) -> Hashable:
        return (self.index,)
