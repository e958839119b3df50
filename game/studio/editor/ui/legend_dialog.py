"""The dialog that picks the sprite or the scene of a new entry in a palette."""

from collections.abc import Callable

from imgui_bundle import imgui

from engine.core.geometry import Rect
from game.studio.editor.legends import Legend
from game.studio.editor.ui import widgets
from game.studio.editor.ui.pictures import NO_SCENES, Pictures, captioned_button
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
        is_entered = imgui.is_key_pressed(imgui.Key.enter)
        hint = f"Search for its {legend.source}"
        self._search = widgets.search_field("Search", self._search, hint, is_first=True)
        names = [name for name in self._sources if widgets.matches(self._search, name)]
        chosen = names[0] if is_entered and names else None
        with widgets.panel("Sources", height=em(28)):
            for name in names:
                is_clicked, box = captioned_button(f"source:{name}", name, 6.4)
                chosen = name if is_clicked else chosen
                if imgui.is_rect_visible(box[:2], box[2:]):
                    self._draw_picture(legend, name, box)
            imgui.new_line()
            if not names:
                widgets.hint("Nothing fits." if self._sources else NO_SCENES)
        if chosen and (key := legend.add(chosen)):
            self._then(key)
        return widgets.button("Cancel") or chosen is not None

    def _draw_picture(self, legend: Legend, name: str, box: Rect) -> None:
        if legend.scene_type is None:
            self._pictures.sprite(self._pictures.first_frame(name), box)
        elif picture := legend.picture(name):
            self._pictures.scene(f"source:{name}", picture, box)
