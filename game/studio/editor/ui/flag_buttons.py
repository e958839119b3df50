"""The padlock and the eye at the end of a row of the tree."""

from imgui_bundle import imgui

from engine.core.geometry import Rect
from engine.core.node2d import CanvasLayer, Node2D
from game.studio.editor.edited_scene import EditedScene
from game.studio.editor.flags import Flag
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.theme import em
from game.studio.editor.ui.viewport import Viewport

WIDTH = 1.35
BUTTONS: dict[Flag, tuple[str, str, str]] = {
    "locked": ("lock_open", "lock", "Lock it, so that clicks in the scene pass through it (Ctrl+L)"),
    "hidden": ("eye", "eye_slash", "Hide it in the editor. It still shows in play (Ctrl+H)"),
}
"""For each flag: its icon when off, its icon when on, and its tooltip."""


class FlagButtons:
    """For a branch with a place in the scene. The padlock shows while it is shut or the row is hovered."""

    def __init__(self, viewport: Viewport, scene: EditedScene, path: str, row: Rect) -> None:
        self._viewport = viewport
        self._scene = scene
        self._path = path
        self._row = row
        is_hovered = (
            imgui.is_mouse_hovering_rect(row[:2], row[2:]) and imgui.get_drag_drop_payload_py_id() is None
        )
        node = scene.nodes[path]
        self._flags: list[Flag] = []
        if any(isinstance(each, Node2D | CanvasLayer) for each in node.walk()):
            self._flags = ["locked", "hidden"] if is_hovered or path in viewport.flags.locked else ["hidden"]
        self.width = em(WIDTH) * max(1, len(self._flags))

    def draw(self) -> None:
        left = self._row.right - self.width - em(0.2)
        for flag in self._flags:
            off, on, tip = BUTTONS[flag]
            imgui.same_line()
            top = imgui.get_cursor_screen_pos().y
            imgui.set_cursor_screen_pos((left, top))
            if imgui.invisible_button(f"##{flag}:{self._path}", (em(WIDTH), em())):
                self._viewport.toggle(flag, self._path)
            widgets.tooltip(tip)
            is_on = self._path in getattr(self._viewport.flags, flag)
            if is_on:
                color = theme.CHOSEN
            elif imgui.is_item_hovered():
                color = theme.TEXT
            else:
                color = theme.faded(theme.DIM, 0.2 if self._scene.is_hidden(self._path) else 0.55)
            symbol = widgets.icon(on if is_on else off)
            x = left + (em(WIDTH) - imgui.calc_text_size(symbol).x) / 2
            imgui.get_window_draw_list().add_text((x, top), theme.packed(color), symbol)
            left += em(WIDTH)
