from collections.abc import Callable

from engine import Button, Menu, Node2D, Panel, Vec2, exposed, state
from game.shell.ui.preloader import after_loading

ROOM_FOR_A_HINT = 28


class ListMenu(Menu):
    """A Menu that puts the buttons which `fill` offers above those written in its scene."""

    _own_buttons: list[Button] = state(factory=list)
    _loading_row: Button | None = state()

    def ready(self) -> None:
        self._own_buttons = self.buttons
        if after_loading(self, self.scenes_to_load(), self._fill_rows):
            self._loading_row = self.add_child(Button(text="Loading…", disabled=True))
            self._arrange(0)

    def _fill_rows(self) -> None:
        if self._loading_row is not None:
            self._loading_row.free()
            self._loading_row = None
        self.fill()
        rows = [button for button in self.buttons if button not in self._own_buttons]
        # A long list of locked rows opens at its top, where a hint says what unlocks them.
        in_sight = (rows + self._own_buttons)[: self.most_shown]
        self._arrange(next((index for index, button in enumerate(in_sight) if not button.disabled), 0))

    @exposed
    def refresh(self) -> None:
        """Offer the rows again, as after a change of an option that they show. The focus stays on its row."""
        if self._loading_row is not None:
            return
        focus = next((index for index, button in enumerate(self.buttons) if button.has_focus), 0)
        for button in self.buttons:
            if button not in self._own_buttons:
                button.free()
        self.fill()
        self._arrange(min(focus, len(self.buttons) - 1))

    def _arrange(self, focus: int) -> None:
        for button in self._own_buttons:
            self.remove_child(button)
            self.add_child(button)
        self.focus(focus)
        self._fit_panel()

    def _fit_panel(self) -> None:
        """Resize the sibling Panel to end just under the last row."""
        height = self.button_size.y
        bottom = self.position.y + self.foot + ROOM_FOR_A_HINT
        for panel in self.parent.children_of_type(Panel)[:1] if self.parent else ():
            written = panel.size.y
            panel.size = Vec2(panel.size.x, max(height, bottom - panel.position.y))
            self._shift_dialog(panel, round((written - panel.size.y) / 2))

    def _shift_dialog(self, panel: Panel, pixels: int) -> None:
        """Keep the dialog centred. The nodes before the panel are its backdrop, and stay."""
        siblings = self.parent.children_of_type(Node2D) if self.parent else []
        for node in siblings[siblings.index(panel) :]:
            node.position += (0, pixels)

    def scenes_to_load(self) -> list[str]:
        """Override it to name the scenes that `fill` loads. A window shows "Loading…" until they are."""
        return []

    def fill(self) -> None:
        """Override it to `offer` each row, or to add buttons."""

    def offer(self, text: str, detail: str, hint: str, action: Callable[[], None]) -> None:
        """Add a button that calls `action`."""
        self.add_child(Button(text=text, detail=detail, hint=hint)).pressed.connect(action)
