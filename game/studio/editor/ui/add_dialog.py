"""The dialog that adds a node or a scene, by search."""

from imgui_bundle import imgui

from engine.core.geometry import Vec2
from game.studio.editor.additions import GROUPS, Addition, Additions
from game.studio.editor.forms.wording import with_quotes
from game.studio.editor.model import Editor
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.dialogs import choose
from game.studio.editor.ui.icons import icon_of
from game.studio.editor.ui.pictures import Pictures, room
from game.studio.editor.ui.theme import em
from game.studio.node_index import ROOT

HEIGHT = 28


class AddDialog:
    def __init__(self, editor: Editor, pictures: Pictures, in_view: Vec2) -> None:
        self._editor = editor
        self._pictures = pictures
        self._in_view = in_view
        self._near = editor.selected or ROOT
        self._additions = Additions(editor)
        self._search = ""
        self._found = self._additions.search("", self._near)
        self._index = 0
        self._parent: str | None = None
        """The parent that the user has picked, if any."""

    def draw(self) -> bool:
        """Returns whether it is done."""
        if self._near not in self._editor.scene.nodes:
            # Another program has changed the file meanwhile.
            return True
        has_moved = self._draw_search()
        with widgets.panel("Found", -em(17), em(HEIGHT)):
            is_double_click = self._draw_list(has_moved)
        imgui.same_line()
        imgui.begin_child("About", (0, em(HEIGHT)))
        chosen = self._found[self._index] if self._found else None
        parent = self._draw_about(chosen) if chosen else self._near
        imgui.end_child()
        answer = choose("Add", "Cancel", enabled=chosen is not None)
        if chosen is not None and (answer == "Add" or is_double_click):
            self._additions.add(chosen, parent, self._in_view)
        return answer is not None or is_double_click

    def _draw_search(self) -> bool:
        """Returns whether the choice has moved, so that the list must scroll to it."""
        search = widgets.search_field("Search", self._search, "Search names and descriptions", is_first=True)
        is_changed = search != self._search
        self._search = search
        if is_changed:
            self._found = self._additions.search(self._search, self._near)
            self._index = 0
        step = widgets.arrow_step()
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
            width = imgui.get_content_region_avail().x
            is_seen = imgui.is_rect_visible((width, em(1)))
            widgets.text(widgets.fitted(with_quotes(each.description), width) if is_seen else "", theme.DIM)
        return is_done

    def _draw_about(self, chosen: Addition) -> str:
        """Returns the parent that it would get."""
        if (packed := self._additions.packed(chosen)) is not None:
            box = room(imgui.get_content_region_avail().x, em(10))
            imgui.get_window_draw_list().add_rect_filled(box[:2], box[2:], theme.packed(theme.rgb(0)), 4)
            self._pictures.scene("addition", packed, box)
        widgets.text(chosen.name, theme.ACCENT, wrap=True)
        widgets.hint(f"{'Type' if chosen.kind else 'Scene'}. {GROUPS[chosen.group]}.")
        widgets.text(chosen.description, wrap=True)
        nodes = self._editor.scene.nodes
        parent = self._parent if self._parent in nodes else self._additions.parent_for(chosen, self._near)
        imgui.set_cursor_pos_y(imgui.get_window_height() - em(3))
        widgets.hint("It goes under")
        imgui.set_next_item_width(-1)
        if imgui.begin_combo("##Parent", nodes[ROOT].name if parent == ROOT else parent):
            for path, node in nodes.items():
                title = node.name if path == ROOT else path
                if imgui.selectable(f"{title}##under:{path}", path == parent)[0]:
                    self._parent = path
            imgui.end_combo()
        return parent
