"""The scene's nodes, as a tree."""

import functools
import re
from collections.abc import Callable
from typing import NamedTuple

from imgui_bundle import imgui

from engine.core.geometry import Rect
from engine.scenes.errors import Location, error
from game.studio.editor.model import Editor
from game.studio.editor.node_edits import NodeEdits
from game.studio.editor.outline import Row, TreeRows
from game.studio.editor.ui import keys, theme, widgets
from game.studio.editor.ui.add_dialog import AddDialog
from game.studio.editor.ui.dialogs import Dialog, Dialogs, name_dialog
from game.studio.editor.ui.flag_buttons import FlagButtons
from game.studio.editor.ui.icons import icon_of
from game.studio.editor.ui.menus import shown_chord
from game.studio.editor.ui.pictures import Pictures, item_box
from game.studio.editor.ui.theme import em
from game.studio.editor.ui.viewport import Viewport
from game.studio.node_index import ROOT, is_under, parent_path

SAVE_BRANCH = "Save branch as a scene"
EDGE = 0.28
"""The share of a row, at its top and at its bottom, where a drop goes beside it and not into it."""


class NodeCommand(NamedTuple):
    label: str
    chord: str
    run: Callable[[], object]
    is_enabled: bool = True


class TreePanel:
    def __init__(self, editor: Editor, pictures: Pictures, viewport: Viewport, dialogs: Dialogs) -> None:
        self._editor = editor
        self._viewport = viewport
        self._edits = NodeEdits(editor)
        self._outline = TreeRows(editor)
        self._pictures = pictures
        self._dialogs = dialogs
        self._renaming: str | None = None
        self._name = ""
        self._needs_focus = False
        self._scrolled_to: str | None = None
        self._dragged: str | None = None
        self._later: Callable[[], object] | None = None
        """An edit that is deferred until the rows are drawn, as it changes them."""

    def draw(self) -> None:
        self._draw_bar()
        imgui.begin_child("Nodes")
        self._draw_rows()
        self._draw_menu()
        imgui.end_child()
        self._take_keys()
        later = self._later
        self._later = None
        if later is not None:
            later()

    def _ask_to_add(self) -> None:
        if self._editor.scene.root is not None:
            dialog = AddDialog(self._editor, self._pictures, self._viewport.center)
            self._dialogs.show(Dialog("Add a node or a scene", dialog.draw, 54))

    def _commands(self) -> list[list[NodeCommand]]:
        """The context menu's commands, in groups."""
        edits = self._edits
        path = self._editor.selected or ROOT
        if path not in self._editor.scene.nodes:
            return []
        marks = self._outline.marks(path)
        toggle = self._viewport.toggle
        selection = self._editor.selection
        is_branch = any(each != ROOT for each in self._editor.selection)
        is_own = path != ROOT and not marks.is_inherited
        restores = [
            NodeCommand(f"Bring back {each.rpartition('/')[2]}", "", functools.partial(edits.restore, each))
            for each in marks.removed
        ]
        return [
            [NodeCommand("Add...", "Ctrl+A", self._ask_to_add), *restores],
            [
                NodeCommand("Cut", "Ctrl+X", edits.cut, is_branch),
                NodeCommand("Copy", "Ctrl+C", edits.copy),
                NodeCommand("Paste", "Ctrl+V", edits.paste, bool(edits.clipboard)),
                NodeCommand("Duplicate", "Ctrl+D", edits.duplicate, is_branch),
                NodeCommand("Rename", "F2", lambda: self._start_renaming(path), is_own),
                NodeCommand("Delete", "Delete", edits.delete, is_branch),
            ],
            [
                NodeCommand("Move up", "Ctrl+Up", lambda: edits.shift(-1), is_own),
                NodeCommand("Move down", "Ctrl+Down", lambda: edits.shift(1), is_own),
                NodeCommand("Move out of its parent", "Ctrl+Left", edits.outdent, is_own),
                NodeCommand("Move into the node above", "Ctrl+Right", edits.indent, is_own),
            ],
            [
                NodeCommand("Hide or show", "Ctrl+H", lambda: toggle("hidden", *selection)),
                NodeCommand("Lock or unlock", "Ctrl+L", lambda: toggle("locked", *selection)),
            ],
            [
                NodeCommand("Open its scene", "Ctrl+E", lambda: edits.open_instance(path), bool(marks.scene)),
                NodeCommand(f"{SAVE_BRANCH}...", "", lambda: self._ask_to_save(path), is_own),
            ],
        ]

    def _draw_bar(self) -> None:
        if widgets.button("Add###Add node", "plus", "Add a node or a scene (Ctrl+A)"):
            self._ask_to_add()
        is_branch = any(path != ROOT for path in self._editor.selection)
        imgui.same_line()
        if widgets.icon_button("Duplicate node", "clone", "Duplicate (Ctrl+D)", is_branch):
            self._later = self._edits.duplicate
        imgui.same_line()
        if widgets.icon_button("Delete node", "trash", "Delete (Delete)", is_branch):
            self._later = self._edits.delete

    def _draw_menu(self) -> None:
        if imgui.is_window_hovered(
            imgui.HoveredFlags_.allow_when_blocked_by_popup
        ) and imgui.is_mouse_released(1):
            imgui.open_popup("Node menu")
        if imgui.begin_popup("Node menu"):
            for index, group in enumerate(self._commands()):
                if index:
                    imgui.separator()
                for command in group:
                    shortcut = shown_chord(command.chord)
                    if imgui.menu_item(command.label, shortcut, False, command.is_enabled)[0]:
                        self._later = command.run
            imgui.end_popup()

    def _take_keys(self) -> None:
        """Handle shortcuts. A disabled command still runs, so that it can say why it is refused."""
        for command in (each for group in self._commands() for each in group):
            if command.chord and keys.is_pressed(command.chord):
                self._later = command.run
        rows = self._outline.rows
        index = next((index for index, row in enumerate(rows) if row.path == self._editor.selected), None)
        if index is None or not imgui.is_window_focused(imgui.FocusedFlags_.child_windows):
            return
        row = rows[index]
        step = keys.is_pressed("Down", repeat=True) - keys.is_pressed("Up", repeat=True)
        if step and 0 <= index + step < len(rows):
            self._editor.select(rows[index + step].path)
        elif keys.is_pressed("Right"):
            self._outline.fold(row.path, is_open=True)
        elif keys.is_pressed("Left") and row.is_open and row.has_children:
            self._outline.fold(row.path, is_open=False)
        elif keys.is_pressed("Left"):
            self._editor.select(parent_path(row.path))

    # Rows

    def _draw_rows(self) -> None:
        rows = self._outline.rows
        selected = self._editor.selected
        clipper = imgui.ListClipper()
        clipper.begin(len(rows))
        for index, row in enumerate(rows):
            if row.path in (selected, self._dragged):
                clipper.include_item_by_index(index)
        while clipper.step():
            for row in rows[clipper.display_start : clipper.display_end]:
                imgui.push_id(row.path)
                self._draw_row(row)
                imgui.pop_id()
        if not imgui.is_mouse_down(0):
            self._dragged = None

    def _draw_row(self, row: Row) -> None:
        editor = self._editor
        indent = em(0.8) * row.depth
        if row.path == self._renaming:
            self._draw_name_field(row.path, indent + em(2))
            return
        is_selected = row.path in editor.selection
        # The row that has just been clicked is under the mouse, and should still look selected.
        hovered = imgui.Col_.header if is_selected else imgui.Col_.header_hovered
        imgui.push_style_color(imgui.Col_.header_hovered, imgui.get_style_color_vec4(hovered))
        imgui.selectable(f"##node:{row.path}", is_selected, imgui.SelectableFlags_.allow_overlap)
        imgui.pop_style_color()
        box = item_box()
        if row.path == editor.selected != self._scrolled_to:
            self._scrolled_to = row.path
            if not imgui.is_rect_visible(box.center, box.center + (1, 1)):
                imgui.set_scroll_here_y()
        self._take_clicks(row, box.left + indent + em(1.1))
        self._take_drag(row, box, indent)
        buttons = FlagButtons(self._viewport, editor.scene, row.path, box)
        self._draw_marks(row, box._replace(right=box.right - buttons.width), indent)
        buttons.draw()

    def _draw_marks(self, row: Row, box: Rect, indent: float) -> None:
        node = self._editor.scene.nodes[row.path]
        marks = self._outline.marks(row.path)
        problems = self._outline.problems(row)
        is_dim = marks.is_inherited and row.path not in self._editor.selection
        color = theme.DIM if is_dim else theme.TEXT
        notes = [marks.kind]
        badges = []
        if marks.scene:
            notes.append(f"An instance of {marks.scene}. A double click opens it.")
            badges.append(("clapperboard", theme.DIM if marks.is_inherited else theme.ACCENT))
        if marks.is_inherited:
            notes.append(f"It comes from another file{', and is changed here' * marks.is_changed}.")
        if marks.is_changed:
            badges.append(("pen", theme.CHOSEN))
        if problems:
            is_mild = all(each.is_warning for each in problems)
            color = theme.WARNING if is_mild else theme.MISTAKE
            notes += [each.message for each in problems[:3]]
            badges.append(("triangle_exclamation" if is_mild else "circle_exclamation", color))
        if self._dragged is None:
            widgets.tooltip("\n".join(notes))
        canvas = imgui.get_window_draw_list()
        x = box.left + indent + em(0.2)
        y = box.center.y - em(0.5)
        end = box.right - em(0.2)
        for symbol, tone in badges:
            end -= em(1.2)
            canvas.add_text((end, y), theme.packed(tone), widgets.icon(symbol))
        if row.has_children:
            canvas.add_text(
                (x, y), theme.packed(theme.DIM), widgets.icon("caret_down" if row.is_open else "caret_right")
            )
        canvas.push_clip_rect(box[:2], (end, box.bottom), True)
        tone = theme.DIM if marks.is_inherited else theme.ACCENT
        canvas.add_text((x + em(1), y), theme.packed(tone), widgets.icon(icon_of(type(node))))
        canvas.add_text((x + em(2.4), y), theme.packed(color), node.name)
        canvas.pop_clip_rect()

    def _take_clicks(self, row: Row, arrow_end: float) -> None:
        editor = self._editor
        io = imgui.get_io()
        path = row.path
        is_on_arrow = row.has_children and io.mouse_pos.x < arrow_end
        is_plain = not (io.key_ctrl or io.key_shift or is_on_arrow)
        if imgui.is_item_clicked(0) and is_on_arrow:
            self._outline.fold(path, not row.is_open)
        elif imgui.is_item_clicked(0) and io.key_ctrl:
            others = [each for each in editor.selection if each != path]
            editor.select(*others, *([] if path in editor.selection else [path]))
        elif imgui.is_item_clicked(0) and io.key_shift:
            paths = [each.path for each in self._outline.rows]
            anchor = next((each for each in editor.selection if each in paths), path)
            first, last = sorted((paths.index(anchor), paths.index(path)))
            editor.select(anchor, *(each for each in paths[first : last + 1] if each != path), path)
        elif imgui.is_item_clicked(0) and imgui.is_mouse_double_clicked(0):
            if self._outline.marks(path).scene:
                self._later = lambda: self._edits.open_instance(path)
            else:
                self._later = lambda: self._start_renaming(path)
        elif path not in editor.selection:
            is_hovered = imgui.is_item_hovered(imgui.HoveredFlags_.allow_when_blocked_by_popup)
            if is_hovered and (imgui.is_mouse_clicked(1) or imgui.is_item_clicked(0)):
                editor.select(path)
        elif is_plain and imgui.is_item_deactivated() and self._dragged is None:
            # Only on release, so that several can be dragged.
            editor.select(path)

    def _take_drag(self, row: Row, box: Rect, indent: float) -> None:
        path = row.path
        if path != ROOT and path in self._editor.selection and imgui.begin_drag_drop_source():
            self._dragged = path
            imgui.set_drag_drop_payload_py_id("nodes", 0)
            widgets.text(", ".join(each.rpartition("/")[2] for each in self._edits.branches))
            imgui.end_drag_drop_source()
        if self._dragged is None or any(is_under(path, each) for each in self._edits.branches):
            return
        if not imgui.begin_drag_drop_target():
            return
        down = (imgui.get_mouse_pos().y - box.top) / box.size.y
        canvas = imgui.get_window_draw_list()
        color = theme.packed(theme.CHOSEN)
        parent = path
        before = None
        if path != ROOT and (down < EDGE or (down > 1 - EDGE and not (row.is_open and row.has_children))):
            parent = parent_path(path)
            before = path if down < EDGE else self._edits.next_sibling(path)
            y = box.top if down < EDGE else box.bottom
            canvas.add_line((box.left + indent + em(), y), (box.right, y), color, 2)
        else:
            inner = box.grown(-4, -1)
            canvas.add_rect(inner[:2], inner[2:], color, thickness=2)
        if imgui.accept_drag_drop_payload_py_id("nodes", imgui.DragDropFlags_.accept_no_draw_default_rect):
            self._later = lambda: self._edits.move(parent, before)
        imgui.end_drag_drop_target()

    # Names

    def _start_renaming(self, path: str) -> None:
        # Rename it to its own name first, to report at once if it cannot be renamed.
        name = self._editor.scene.nodes[path].name
        if self._edits.rename(path, name):
            self._renaming = path
            self._name = name
            self._needs_focus = True

    def _draw_name_field(self, path: str, indent: float) -> None:
        imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + indent)
        imgui.set_next_item_width(-1)
        if self._needs_focus:
            self._needs_focus = False
            imgui.set_keyboard_focus_here()
        imgui.push_style_var(imgui.StyleVar_.frame_padding, (em(0.4), 0))
        _, self._name = imgui.input_text("##Node name", self._name, imgui.InputTextFlags_.auto_select_all)
        imgui.pop_style_var()
        if imgui.is_item_deactivated():
            self._renaming = None
            if not imgui.is_key_pressed(imgui.Key.escape):
                self._later = lambda: self._edits.rename(path, self._name.strip())

    def _ask_to_save(self, path: str) -> None:
        usual = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|\W+", "_", path.rpartition("/")[2]).lower()

        def save(name: str) -> None:
            if not self._edits.save_as_scene(path, name):
                raise error(Location(path), self._editor.message)

        note = "An instance of it takes its place here."
        self._dialogs.show(name_dialog(SAVE_BRANCH, "Save scene", note, "scenes", usual, save))
