"""The padlock and the eye at the end of a row of the tree."""

from typing import Literal

from imgui_bundle import imgui

from engine.core.geometry import Rect
from game.studio.editor.edited_scene import EditedScene
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.theme import em
from game.studio.editor.ui.viewport import Viewport

WIDTH = 1.35
BUTTONS: dict[Literal["locked", "hidden"], tuple[str, str, str]] = {
    "locked": ("lock_open", "lock", "Lock it, so that clicks in the scene pass through it (Ctrl+L)"),
    "hidden": ("eye", "eye_slash", "Hide it in the editor. It still shows in play (Ctrl+H)"),
}
"""For each flag: its icon when off, its icon when on, and its tooltip."""


class FlagButtons:
    """The eye always shows, and the padlock while it is shut or the mouse is on the row."""

    def __init__(self, viewport: Viewport, scene: EditedScene, path: str, row: Rect) -> None:
        self._viewport = viewport
        self._scene = scene
        self._path = path
        self._row = row
        is_hovered = (
            imgui.is_mouse_hovering_rect(row[:2], row[2:]) and imgui.get_drag_drop_payload_py_id() is None
        )
        self._has_padlock = is_hovered or path in viewport.flags.locked
        self.width = em(WIDTH) * (2 if self._has_padlock else 1)

    def draw(self) -> None:
        left = self._row.right - self.width - em(0.2)
        for flag, (off, on, tip) in BUTTONS.items():
            if flag == "locked" and not self._has_padlock:
                continue
            imgui.same_line()
            top = imgui.get_cursor_screen_pos().y
            imgui.set_cursor_screen_pos((left, top))
            if imgui.invisible_button(f"##{flag}:{self._path}", (em(WIDTH), em())):
                self._viewport.toggle(flag, self._path)
            widgets.tooltip(tip)
            is_on = self._path in getattr(self._viewport.flags, flag)
            color = theme.CHOSEN if is_on else theme.TEXT if imgui.is_item_hovered() else theme.DIM
            opacity = (
                1.0
                if is_on or imgui.is_item_hovered()
                else 0.2
                if self._scene.is_hidden(self._path)
                else 0.55
            )
            symbol = widgets.icon(on if is_on else off)
            x = left + (em(WIDTH) - imgui.calc_text_size(symbol).x) / 2
            imgui.get_window_draw_list().add_text((x, top), theme.packed(color, opacity), symbol)
            left += em(WIDTH)
