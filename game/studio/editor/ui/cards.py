"""Buttons with a large picture, in rows."""

from imgui_bundle import imgui

from engine import Rect
from game.studio.editor.ui import widgets
from game.studio.editor.ui.pictures import item_box
from game.studio.editor.ui.theme import em


class Cards:
    """Fills the width that is free when it is made."""

    def __init__(self, per_row: int) -> None:
        self._per_row = per_row
        self._gap = em(0.8)
        self._width = (imgui.get_content_region_avail().x - self._gap * (per_row - 1)) // per_row
        self._count = 0

    def add(self, label: str, tip: str, is_marked: bool) -> tuple[bool, Rect]:
        """Returns whether it was clicked, and the box for its picture."""
        if self._count % self._per_row:
            imgui.same_line(0, self._gap)
        self._count += 1
        height = self._width * 9 / 16 + em(2.2)
        imgui.push_style_var(imgui.StyleVar_.button_text_align, (0.5, 1 - em(0.3) / height))
        color = imgui.get_style_color_vec4(imgui.Col_.header if is_marked else imgui.Col_.frame_bg)
        hovered = color if is_marked else imgui.get_style_color_vec4(imgui.Col_.button_hovered)
        imgui.push_style_color(imgui.Col_.button, color)
        imgui.push_style_color(imgui.Col_.button_hovered, hovered)
        is_clicked = imgui.button(label, (self._width, height))
        imgui.pop_style_color(2)
        imgui.pop_style_var()
        box = item_box().grown(-em(0.35))
        widgets.tooltip(tip)
        return is_clicked, box._replace(bottom=box.top + box.size.x * 9 / 16)
