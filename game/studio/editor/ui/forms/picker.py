"""A popup for picking a value by name or by folder, with a preview."""

from collections.abc import Callable

from imgui_bundle import imgui

from game.studio.editor.forms.offers import PickerItem
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.theme import em

Preview = Callable[[PickerItem], None]
MAX_ROWS = 14
MAX_MATCHES = 200
ENTER_KEYS = (imgui.Key.enter, imgui.Key.keypad_enter)


class Picker:
    """One serves every field, as only one popup is open at a time."""

    def __init__(self) -> None:
        self._offers: list[PickerItem] = []
        self._title = ""
        self._search = ""
        self._heading = ""
        self._shown: PickerItem | None = None

    def open(
        self, key: str, offers: list[PickerItem], current: object = None, heading: str = "", title: str = ""
    ) -> None:
        """With no `current`, it opens at the first heading that starts as `heading` does."""
        self._title = title
        self._offers = offers
        self._search = ""
        self._shown = next((each for each in offers if each.value == current), None)
        near = [each.heading for each in offers if heading and each.heading.startswith(heading)]
        self._heading = next(iter([self._shown.heading] if self._shown else near or self._headings), "")
        imgui.open_popup(f"picker:{key}")

    def draw(
        self, key: str, current: object = None, preview: Preview | None = None, takes_any: bool = False
    ) -> PickerItem | None:
        """Returns the item that was just picked. With `takes_any`, that may be whatever was typed."""
        if not imgui.begin_popup(f"picker:{key}"):
            return None
        has_headings = len(self._headings) > 1
        list_width = em(24 if has_headings else 15)
        if self._title:
            widgets.text(self._title, theme.ACCENT)
        # Keep the focus in the field when Enter picks nothing.
        if imgui.is_window_appearing() or any(map(imgui.is_key_released, ENTER_KEYS)):
            imgui.set_keyboard_focus_here()
        imgui.set_next_item_width(list_width + em(17) * bool(preview))
        hint = "Type to find, or a new name" if takes_any else "Type to find"
        is_changed, self._search = imgui.input_text_with_hint("##Find", hint, self._search)
        listed = self._listed(takes_any)
        is_moved = self._move(listed, is_changed)
        self._shown = self._shown if listed else None
        rows = MAX_ROWS if preview or has_headings else min(MAX_ROWS, max(3, len(self._offers)))
        height = rows * imgui.get_text_line_height_with_spacing()
        width = list_width
        if has_headings and not self._search:
            width = list_width / 2
            self._draw_headings(width - imgui.get_style().item_spacing.x, height)
        taken = self._draw_list(listed, current, width, height, is_moved)
        if preview:
            imgui.same_line()
            imgui.begin_child("Preview", (0, height))
            if self._shown and self._shown.value:
                preview(self._shown)
            imgui.end_child()
        if any(each.doc for each in self._offers):
            imgui.separator()
            imgui.begin_child("About", (0, em(3.2)), window_flags=imgui.WindowFlags_.no_scrollbar)
            widgets.hint(self._shown.doc if self._shown else "")
            imgui.end_child()
        if self._shown in listed and any(map(imgui.is_key_pressed, ENTER_KEYS)):
            taken = self._shown
        if taken or imgui.is_key_pressed(imgui.Key.escape):
            imgui.close_current_popup()
        imgui.end_popup()
        return taken

    @property
    def _headings(self) -> list[str]:
        return list(dict.fromkeys(each.heading for each in self._offers))

    def _listed(self, takes_any: bool) -> list[PickerItem]:
        search = self._search.strip()
        if not self._search:
            return [each for each in self._offers if each.heading == self._heading]
        found = [each for each in self._offers if widgets.matches(search, f"{each.value} {each.label}")]
        found.sort(key=lambda each: (search not in (each.value, each.label), each.heading != self._heading))
        if takes_any and search and all(each.value != search for each in found):
            found.append(PickerItem(search, search, "As it is typed."))
        return found[:MAX_MATCHES]

    def _move(self, listed: list[PickerItem], to_first: bool) -> bool:
        """Handle the arrow keys. Returns whether the highlighted item changed."""
        step = widgets.arrow_step()
        if not listed or not (step or to_first):
            return False
        is_there = self._shown in listed and not to_first
        self._shown = listed[
            (listed.index(self._shown) + step) % len(listed) if self._shown and is_there else 0
        ]
        return True

    def _draw_headings(self, width: float, height: float) -> None:
        imgui.begin_child("Headings", (width, height))
        for heading in self._headings:
            if imgui.selectable(f"{heading}##heading:{heading}", heading == self._heading)[0]:
                self._heading = heading
            if heading == self._heading and imgui.is_window_appearing():
                imgui.set_scroll_here_y()
        imgui.end_child()
        imgui.same_line()

    def _draw_list(
        self, listed: list[PickerItem], current: object, width: float, height: float, is_moved: bool
    ) -> PickerItem | None:
        taken = None
        imgui.begin_child("Offers", (width, height))
        for offer in listed:
            label = offer.label
            if self._search and offer.heading:
                label = offer.value if str(offer.value).endswith(label) else f"{offer.value}: {label}"
            flags = imgui.SelectableFlags_.highlight if offer == self._shown and offer.value != current else 0
            if imgui.selectable(f"{label}##offer:{offer.value}", offer.value == current, flags)[0]:
                taken = offer
            if imgui.is_item_hovered() and any(imgui.get_io().mouse_delta):
                self._shown = offer
            if offer == self._shown and (is_moved or imgui.is_window_appearing()):
                imgui.set_scroll_here_y()
        if not listed:
            widgets.text("Nothing fits.", theme.DIM)
        imgui.end_child()
        return taken
