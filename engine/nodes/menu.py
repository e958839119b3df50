import re
from collections.abc import Hashable
from typing import Any

from engine.core.canvas import Canvas
from engine.core.color import Color
from engine.core.geometry import ZERO, Vec2, clamp
from engine.core.input import InputEvent
from engine.core.node2d import Node2D, layer_and_z_index, to_local
from engine.core.properties import Count, NonNegative, Size, SoundName, exposed, prop, state
from engine.core.rules import CLICKS_IGNORE_SHAKE
from engine.nodes.button import Button, Choice

HINT = Color.parse("gray")
# A Choice's left arrow ends this far from the button's right edge, and further for a longer value.
ARROW_REACH = 16
CHARACTER_WIDTH = 5
REPEAT_DELAY = 0.4
REPEAT_INTERVAL = 0.1
DIRECTIONS = ("ui_up", "ui_down", "ui_left", "ui_right")
# A replay records only actions, so inside a level the mouse reaches a Menu as one of these.
_MOUSE_ACTION = re.compile(r"menu_(point|click):(-?[0-9]{1,9}),(-?[0-9]{1,9})")


class Menu(Node2D):
    """A column of buttons, for keyboard, mouse and gamepad. The first has focus.

    Its position is the middle of the first button, if that has the usual size.
    """

    button_size: Size = prop(Vec2(170, 20), "The width and height of each button.")
    gap: NonNegative = prop(4.0, "Pixels between buttons.")
    most_shown: Count = prop(12, "With more lines of buttons than this, it scrolls.")
    hint_width: NonNegative = prop(280.0, "The width at which the focused button's hint wraps.")
    move_sound: SoundName = prop("ui/move", "Plays when focus moves or a value changes.")
    accept_sound: SoundName = prop("ui/accept", "Plays when a button is pressed.")
    deny_sound: SoundName = prop("ui/deny", "Plays when a disabled button is pressed.")

    focus_index: int = state(0)
    """Which button has focus, counting the rows first."""
    _last_row: int = state(0)
    _first_shown: int = state(0)
    _lines: list[list[Button]] = state(factory=list)
    _foot: float = state(0.0)
    _laid_out: list[Button] = state(factory=list)
    _scrolled_away: set[Button] = state(factory=set)
    _held: InputEvent | None = state()
    _until_repeat: float = state(0.0)

    @property
    def buttons(self) -> list[Button]:
        """Its rows and cards, without those that are hidden."""
        return [each for each in self.children_of_type(Button) if each.visible or each in self._scrolled_away]

    @property
    def _in_order(self) -> list[Button]:
        """Its rows, and then those beside the column."""
        return sorted(self.buttons, key=lambda each: not each.is_row)

    @property
    def _row_count(self) -> int:
        return sum(each.is_row for each in self.buttons)

    @property
    def foot(self) -> float:
        """How far below its position its last line ends."""
        return self._foot

    @property
    def focused(self) -> Button | None:
        """The button that has focus."""
        return next((button for button in self.buttons if button.has_focus), None)

    def ready(self) -> None:
        self.focus(0)

    def after_set(self, name: str, before: Any) -> None:
        if name in ("button_size", "gap", "most_shown"):
            self.focus(self.focus_index)

    def process(self, delta: float) -> None:
        buttons = self._in_order
        focused = self.focused
        if buttons != self._laid_out or focused is None:
            self.focus(buttons.index(focused) if focused else min(self.focus_index, len(buttons) - 1))
        if self._held is not None:
            self._repeat(self._held, delta)

    def _repeat(self, held: InputEvent, delta: float) -> None:
        """A held direction stops at the last button or value. Only a new press wraps around."""
        button = self.focused
        if button is None or not self.tree.input.is_key_down(held.key) or layer_and_z_index(self) is None:
            self._held = None
            return
        self._until_repeat -= delta
        if self._until_repeat > 0:
            return
        self._until_repeat += REPEAT_INTERVAL
        step = 1 if held.is_press("ui_down") or held.is_press("ui_right") else -1
        if held.is_press("ui_down") or held.is_press("ui_up"):
            last = max(self.focus_index, self._row_count - 1)
            self.move_focus(int(clamp(self.focus_index + step, 0, last)))
        elif isinstance(button, Choice) and 0 <= button.index + step < len(button.options):
            self._nudge(button, step)

    @exposed
    def focus(self, index: int) -> None:
        """Give focus to a button, counted from 0, and lay the column out."""
        for button in self._laid_out:
            button.has_focus = False
        buttons = self._laid_out = self._in_order
        self.focus_index = index % len(buttons) if buttons else 0
        rows = buttons[: self._row_count]
        self._last_row = (
            self.focus_index if self.focus_index < len(rows) else min(self._last_row, max(0, len(rows) - 1))
        )
        if buttons:
            buttons[self.focus_index].has_focus = True
        self._lines = []
        for button in rows:
            if button.beside and self._lines:
                self._lines[-1].append(button)
            else:
                self._lines.append([button])
        line = self._line_of(rows[self._last_row]) if rows else 0
        last_start = min(line, max(0, len(self._lines) - self.most_shown))
        self._first_shown = int(clamp(self._first_shown, line - self.most_shown + 1, last_start))
        self._place_lines()
        for number, button in enumerate(rows):
            button.has_focus = number == self.focus_index
        self._scrolled_away = {button for button in buttons if not button.visible}

    def _place_lines(self) -> None:
        width, usual = self.button_size
        self._foot = -usual / 2 - self.gap
        # What the taller lines and the gaps between groups have added so far.
        added = 0.0
        for number, line in enumerate(self._lines):
            row = number - self._first_shown
            is_shown = 0 <= row < self.most_shown
            height = line[0].height or usual
            added += line[0].gap_above if is_shown and row else 0
            y = row * (usual + self.gap) + added + (height - usual) / 2
            pitch = (width + self.gap) / len(line)
            for place, button in enumerate(line):
                button.position = Vec2(round((place - (len(line) - 1) / 2) * pitch), y)
                button.size = Vec2(width if len(line) == 1 else (pitch - self.gap) // 2 * 2, height)
                button.visible = is_shown
            if is_shown:
                added += height - usual
                self._foot = y + height / 2

    def input(self, event: InputEvent) -> bool:
        button = self.focused
        if button is None:
            return False
        if event.pressed and (mouse := next(filter(None, map(_MOUSE_ACTION.fullmatch, event.actions)), None)):
            return self._point(Vec2(int(mouse[2]), int(mouse[3])), mouse[1] == "click")
        if event.pressed:
            self._held = event if any(map(event.is_press, DIRECTIONS)) else None
            self._until_repeat = REPEAT_DELAY
        if event.is_press("ui_down") or event.is_key("wheel_down"):
            self.move_focus(self.focus_index + 1)
        elif event.is_press("ui_up") or event.is_key("wheel_up"):
            self.move_focus((self.focus_index or self._row_count) - 1)
        elif event.is_press("ui_left") or event.is_press("ui_right"):
            step = 1 if event.is_press("ui_right") else -1
            if not self._nudge(button, step):
                self._move_across(button, step)
        elif event.is_press("ui_accept"):
            self._press(button)
        else:
            return event.position is not None and self._point(event.position, event.is_key("mouse_left"))
        return True

    def mouse_actions(self, position: Vec2, is_click: bool) -> tuple[str, ...]:
        """The actions that record the mouse at a point of the canvas, or none if it would do nothing."""
        pixel = Vec2(round(position[0]), round(position[1]))
        button = self.button_at(pixel) if self.can_process and layer_and_z_index(self) is not None else None
        if button is None or (button.has_focus and not is_click):
            return ()
        return (f"menu_{'click' if is_click else 'point'}:{pixel.x},{pixel.y}",)

    def _within(self, button: Button, position: Vec2) -> Vec2:
        layer, _ = layer_and_z_index(self) or (0, 0)
        tree = self.tree
        offset = tree.camera_offset - (tree.camera_shake if tree.rules >= CLICKS_IGNORE_SHAKE else ZERO)
        return to_local(button, Vec2(*position) if layer > 0 else Vec2(*position) - offset)

    def button_at(self, position: Vec2) -> Button | None:
        """Internal: the button at a point of the canvas."""
        shown = (button for button in self._in_order if button.visible)
        return next(
            (button for button in shown if button.extent().contains(self._within(button, position))), None
        )

    def _point(self, position: Vec2, is_click: bool) -> bool:
        button = self.button_at(position)
        if button is None:
            return False
        x = self._within(button, position).x
        self.move_focus(self._in_order.index(button))
        arrow_end = (
            button.extent().right - ARROW_REACH - CHARACTER_WIDTH * (len(button.shown_detail()) - 4) / 2
        )
        is_on_left_arrow = bool(button.shown_detail()) and 0 < x < arrow_end
        if is_click and not (is_on_left_arrow and self._nudge(button, -1)):
            self._press(button)
        return True

    def move_focus(self, index: int) -> None:
        """Internal: like `focus`, with the sound of a move if the focus changes."""
        if index != self.focus_index:
            self.focus(index)
            self.tree.speaker.play(self.move_sound)

    def _line_of(self, button: Button) -> int:
        return next((number for number, line in enumerate(self._lines) if button in line), 0)

    def _move_across(self, start: Button, step: int) -> None:
        """To the nearest button on that side. The column is entered at the row that last had focus."""
        line = self._lines[self._line_of(start)] if start.is_row and self._lines else []
        ahead = [
            (distance, number)
            for number, button in enumerate(self._in_order)
            if (distance := (button.position.x - start.position.x) * step) > 0
            and (not button.is_row or button in line or number == self._last_row)
        ]
        if ahead:
            self.move_focus(min(ahead)[1])

    def _nudge(self, button: Button, step: int) -> bool:
        speaker = self.tree.speaker
        if moved := button.nudge(step):
            speaker.play(self.move_sound)
        return moved

    def _press(self, button: Button) -> None:
        self.tree.speaker.play(self.deny_sound if button.disabled else self.accept_sound)
        button.press()

    def draw(self, canvas: Canvas) -> None:
        width, height = self.button_size
        if self._first_shown:
            canvas.text("↑", Vec2(width / 2 + 3, -5), HINT)
        if self._first_shown + self.most_shown < len(self._lines):
            canvas.text("↓", Vec2(width / 2 + 3, self._foot - height / 2 - 5), HINT)
        if (button := self.focused) and button.hint:
            canvas.text(button.hint, Vec2(0, self._foot + 6), HINT, "center", wrap=self.hint_width)

    def checked_state(self) -> Hashable:
        return (self.focus_index,)
