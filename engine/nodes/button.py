from collections.abc import Hashable, Iterator
from typing import Any, ClassVar

from engine.core.canvas import LINE_HEIGHT, Canvas
from engine.core.color import Color
from engine.core.geometry import ZERO, Rect, Vec2
from engine.core.node2d import Node2D
from engine.core.properties import Count, Flaw, NonNegative, SpriteName, Whole, exposed, prop, state
from engine.core.signals import Signal

TEXT = Color.parse("silver")
FOCUSED = Color.parse("white")
DISABLED = Color.parse("gray")
CAPTION = Color.parse("gray")
HEADLINE = Color.parse("gold")
DETAIL = Color.parse("gold")
CURSOR_FRAMES = 4
CURSOR_FPS = 6
PADDING = 18
CENTERED_PADDING = 14
ICON_WIDTH = 28
ICON_FPS = 5
LARGE_TEXT_HEIGHT = 40


class Button(Node2D):
    """A row of a Menu, which places it and gives it focus."""

    text: str = prop("", "What it says.")
    detail: str = prop("", "Text at its right end, such as a value.")
    hint: str = prop("", "A line shown under the menu while it has focus.")
    disabled: bool = prop(False, "Whether it refuses to be pressed.")
    caption: str = prop("", "A second line, under its text. Give it a `height` of 28 or more.")
    icon: SpriteName = prop("", "A picture at its left end.")
    frames: Count = prop(1, "How many frames the icon has, side by side. They play while it has focus.")
    flat: bool = prop(False, "Whether it has no plate until it has focus, to stand back from the others.")
    height: NonNegative = prop(
        0.0, f"By default, its Menu's. From {LARGE_TEXT_HEIGHT}, its text is large.", start_only=True
    )
    gap_above: NonNegative = prop(0.0, "More pixels above it, to start a group.", start_only=True)
    beside: bool = prop(False, "Whether it shares the line of the button before it.", start_only=True)

    pressed = Signal[()](doc="It was chosen.")
    nudged = Signal[int]("by", doc="Left (-1) or right (1) was pressed on it.")

    is_row: ClassVar[bool] = True
    """If not, it keeps its own position and size, beside the column."""

    size: Vec2 = state(Vec2(170, 20))
    """Its width and height, which a Menu sets for its rows."""
    has_focus: bool = state(False)
    """Whether it is the selected button of its Menu."""

    @exposed
    def press(self) -> None:
        """Act as if it was chosen."""
        if not self.disabled:
            self.pressed.emit()

    def nudge(self, step: int) -> bool:
        """Handle a press of left (-1) or right (1), and return whether it was used."""
        if self.disabled or not self.nudged.connections:
            return False
        self.nudged.emit(step)
        return True

    def extent(self, canvas: Canvas | None = None) -> Rect:
        return Rect.around(ZERO, self.size)

    def draw(self, canvas: Canvas) -> None:
        box = self.extent()
        if self.has_focus or not self.flat:
            canvas.nine_patch("ui/button_focus" if self.has_focus else "ui/button", box)
        color = DISABLED if self.disabled else FOCUSED if self.has_focus else TEXT
        left = box.left + PADDING
        if self.icon:
            frame = int(self.tree.time * ICON_FPS) * self.has_focus
            canvas.sprite_in(self.icon, box._replace(left=left, right=left + ICON_WIDTH), frame, self.frames)
            left += ICON_WIDTH + 6
        room = box.right - PADDING - left
        size = 2 if self.size.y >= LARGE_TEXT_HEIGHT else 1
        top = 1 - LINE_HEIGHT * (size + bool(self.caption)) // 2
        if self.caption:
            caption = canvas.shortened(self.caption, box.right - 6 - left)
            canvas.text(caption, Vec2(left, top + LINE_HEIGHT * size), TEXT if self.has_focus else CAPTION)
        if detail := self.shown_detail():
            detail = canvas.shortened(detail, room * 0.7)
            room -= canvas.text_size(detail).x
            canvas.text(detail, Vec2(box.right - 8, top), DISABLED if self.disabled else DETAIL, "right")
        if size > 1 and not self.disabled:
            color = HEADLINE
        if detail or self.icon or self.caption:
            canvas.text(canvas.shortened(self.text, room / size), Vec2(left, top), color, "left", size)
        else:
            room = self.size.x - 2 * CENTERED_PADDING
            canvas.text(canvas.shortened(self.text, room / size), Vec2(0, top), color, "center", size)
        self.draw_cursor(canvas, Vec2(box.left + 10, 0))

    def draw_cursor(self, canvas: Canvas, at: Vec2) -> None:
        """Internal: draw the menu's cursor at a point, if it has focus."""
        if self.has_focus:
            frame = int(self.tree.time * CURSOR_FPS) % CURSOR_FRAMES
            canvas.sprite("ui/cursor", at, frame, (CURSOR_FRAMES, 1))

    def shown_detail(self) -> str:
        """Internal: the text at its right end, as it is drawn."""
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
            self.nudged.emit(step)
        return not self.disabled

    def after_set(self, name: str, before: Any) -> None:
        if name in ("index", "options"):
            self.options = self.options or before
            self.index = min(self.index, len(self.options) - 1)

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
