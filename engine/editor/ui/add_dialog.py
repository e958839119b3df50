"""The dialog that adds a node or a scene, by search."""

from imgui_bundle import imgui

from engine.core.geometry import Rect, Vec2
from engine.editor.additions import GROUPS, Addition, Additions
from engine.editor.model import Editor
from engine.editor.ui import theme, widgets
from engine.editor.ui.icons import icon_of
from engine.editor.ui.pictures import Pictures, room
from engine.editor.ui.theme import em
from engine.editor.written import ROOT

TITLE = "Add a node or a scene"


class AddDialog:
    def __init__(self, editor: Editor, pictures: Pictures) -> None:
        self._editor = editor
        self._pictures = pictures
        self._additions: Additions | None = None
        self._is_wanted = False
        self._search = ""
        self._found: list[Addition] = []
        self._index = 0
        self._parent: str | None = None
        """The one that the user has picked, if any."""

    def open(self) -> None:
        self._is_wanted = self._editor.scene.root is not None

    def draw(self, in_view: Vec2) -> None:
        near = self._editor.selected or ROOT
        if self._is_wanted:
            self._is_wanted = False
            self._additions = Additions(self._editor)
            self._search = ""
            self._found = self._additions.search("", near)
            self._index = 0
            self._parent = None
            imgui.open_popup(TITLE)
        imgui.set_next_window_size((em(52), em(36)), imgui.Cond_.appearing)
        imgui.set_next_window_pos(imgui.get_main_viewport().get_center(), imgui.Cond_.appearing, (0.5, 0.5))
        if not imgui.begin_popup_modal(TITLE)[0]:
            return
        additions = self._additions
        assert additions is not None
        is_done = imgui.is_key_pressed(imgui.Key.enter) or imgui.is_key_pressed(imgui.Key.keypad_enter)
        has_moved = self._draw_search(additions, near)
        with widgets.panel("Found", -em(17)):
            is_done = self._draw_list(has_moved) or is_done
        imgui.same_line()
        imgui.begin_child("About")
        chosen = self._found[self._index] if self._found else None
        parent = self._draw_about(additions, chosen, near) if chosen else near
        imgui.set_cursor_pos_y(imgui.get_window_height() - imgui.get_frame_height())
        is_done = widgets.button("Add", "plus", enabled=chosen is not None, is_on=True) or is_done
        imgui.same_line()
        is_cancelled = widgets.button("Cancel") or imgui.is_key_pressed(imgui.Key.escape)
        imgui.end_child()
        if is_done and chosen is not None:
            additions.add(chosen, parent, in_view)
        if is_cancelled or (is_done and chosen is not None):
            imgui.close_current_popup()
        imgui.end_popup()

    def _draw_search(self, additions: Additions, near: str) -> bool:
        """Returns whether the choice has moved, so that the list must scroll to it."""
        if imgui.is_window_appearing():
            imgui.set_keyboard_focus_here()
        imgui.set_next_item_width(-1)
        hint = "Search names and descriptions"
        is_changed, self._search = imgui.input_text_with_hint("##Search", hint, self._search)
        if is_changed:
            self._found = additions.search(self._search, near)
            self._index = 0
        step = imgui.is_key_pressed(imgui.Key.down_arrow) - imgui.is_key_pressed(imgui.Key.up_arrow)
        self._index = max(0, min(self._index + step, len(self._found) - 1))
        return is_changed or bool(step)

    def _draw_list(self, has_moved: bool) -> bool:
        """Returns whether a row was double-clicked."""
        is_done = False
        group = None
        if not self._found:
            widgets.hint("Nothing has those words.")
        for index, each in enumerate(self._found):
            if each.group != group and not self._search:
                imgui.separator_text(GROUPS[each.group])
            group = each.group
            symbol = widgets.icon(icon_of(each.kind) if each.kind else "clapperboard")
            flags = imgui.SelectableFlags_.allow_double_click | imgui.SelectableFlags_.no_auto_close_popups
            label = f"{symbol}  {each.name}##add:{each.name}"
            if imgui.selectable(label, index == self._index, flags)[0]:
                self._index = index
                is_done = imgui.is_mouse_double_clicked(0)
            if has_moved and index == self._index:
                imgui.set_scroll_here_y()
            imgui.same_line(max(em(15), imgui.calc_text_size(each.name).x + em(3)))
            widgets.text(each.description, theme.DIM)
        return is_done

    def _draw_about(self, additions: Additions, chosen: Addition, near: str) -> str:
        """Returns the parent that it would get."""
        if (packed := additions.packed(chosen)) is not None:
            box: Rect = room(imgui.get_content_region_avail().x, em(10))
            imgui.get_window_draw_list().add_rect_filled(box[:2], box[2:], theme.packed(theme.rgb(0)), 4)
            self._pictures.scene("addition", packed, box)
        widgets.text(chosen.name, theme.ACCENT, wrap=True)
        widgets.hint(f"{'Type' if chosen.kind else 'Scene'}. {GROUPS[chosen.group]}.")
        widgets.text(chosen.description, wrap=True)
        nodes = self._editor.scene.nodes
        parent = self._parent if self._parent in nodes else additions.parent_for(chosen, near)
        imgui.set_cursor_pos_y(imgui.get_window_height() - em(5.4))
        widgets.hint("It goes under")
        imgui.set_next_item_width(-1)
        if imgui.begin_combo("##Parent", nodes[ROOT].name if parent == ROOT else parent):
            for path, node in nodes.items():
                if imgui.selectable(f"{node.name if path == ROOT else path}##under:{path}", path == parent)[
                    0
                ]:
                    self._parent = path
            imgui.end_combo()
        return parent
