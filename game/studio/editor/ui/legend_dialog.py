"""The dialog that picks the sprite or the scene of a new entry in a palette."""

from collections.abc import Callable

from imgui_bundle import imgui

from engine.core.geometry import Rect
from game.studio.editor.legends import Legend
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.pictures import Pictures, item_box
from game.studio.editor.ui.theme import em


class LegendDialog:
    """`then` is given the character of the new entry."""

    def __init__(self, legend: Legend, pictures: Pictures, then: Callable[[str], None]) -> None:
        self._legend = legend
        self._pictures = pictures
        self._then = then
        self._sources = legend.sources()
        self._search = ""

    def draw(self) -> bool:
        """Returns whether it is done."""
        legend = self._legend
        if imgui.is_window_appearing():
            imgui.set_keyboard_focus_here()
        imgui.set_next_item_width(-1)
        is_entered = imgui.is_key_pressed(imgui.Key.enter)
        _, self._search = imgui.input_text_with_hint(
            "##Search", f"Search for its {legend.source}", self._search
        )
        names = [name for name in self._sources if widgets.matches(self._search, name)]
        chosen = names[0] if is_entered and names else None
        with widgets.panel("Sources", height=em(28)):
            for name in names:
                is_clicked, box = picture_button(f"source:{name}", name, side=6.4)
                chosen = name if is_clicked else chosen
                if imgui.is_rect_visible(box[:2], box[2:]):
                    self._draw_picture(legend, name, box)
            imgui.new_line()
            if not names:
                widgets.hint("Nothing fits.")
        if chosen and (key := legend.add(chosen)):
            self._then(key)
        return widgets.button("Cancel") or chosen is not None

    def _draw_picture(self, legend: Legend, name: str, box: Rect) -> None:
        above = box._replace(bottom=box.bottom - em(1.2))
        if legend.scene_type is None:
            self._pictures.sprite(name, above)
        elif picture := legend.picture(name):
            self._pictures.scene(f"source:{name}", picture, above)
        canvas = imgui.get_window_draw_list()
        canvas.push_clip_rect(box[:2], box[2:], True)
        canvas.add_text((box.left + 2, above.bottom + 2), theme.packed(theme.DIM), name.rpartition("/")[2])
        canvas.pop_clip_rect()


def picture_button(name: str, tip: str, is_on: bool = False, side: float = 3.7) -> tuple[bool, Rect]:
    """A button in a wrapping grid. Returns whether it was clicked, and the box for its picture."""
    if imgui.get_content_region_avail().x < em(side):
        imgui.new_line()
    is_clicked = imgui.invisible_button(f"##{name}", (em(side), em(side)))
    box = item_box()
    canvas = imgui.get_window_draw_list()
    canvas.add_rect_filled(box[:2], box[2:], theme.packed(theme.rgb(0)), 4)
    color = theme.CHOSEN if is_on else theme.ACCENT if imgui.is_item_hovered() else theme.RAISED
    canvas.add_rect(box[:2], box[2:], theme.packed(color), 4, thickness=2.5 if is_on else 1)
    widgets.tooltip(tip)
    imgui.same_line(0, em(0.3))
    return is_clicked, box.grown(-3)
