"""The Paint tab. While it shows, the mouse paints in the viewport."""

import time

from imgui_bundle import imgui

from engine.core.geometry import Vec2, bounding_box
from game.studio.editor.forms.properties import slots_in
from game.studio.editor.forms.scope import Scope
from game.studio.editor.legends import Legend
from game.studio.editor.painting import Board, Cell, PaintTool, is_paintable
from game.studio.editor.ui import keys, theme, widgets
from game.studio.editor.ui.app import EditorUi
from game.studio.editor.ui.dialogs import Dialog
from game.studio.editor.ui.forms.nested import Forms
from game.studio.editor.ui.forms.rows import LABEL_SHARE, room
from game.studio.editor.ui.legend_dialog import LegendDialog
from game.studio.editor.ui.pictures import picture_button
from game.studio.editor.ui.theme import em
from game.studio.editor.ui.tile_select_tool import TileSelectTool
from game.studio.editor.ui.view import View
from game.studio.hooks import Swatch
from game.studio.node_index import ROOT, is_under

TAB = "Paint"
TOOLS = {
    PaintTool.SELECT: ("object_group", "S", "Drag over some cells. Drag them to move, or with Ctrl to copy."),
    PaintTool.BRUSH: ("paintbrush", "B", "Paint outside the grid, and it grows."),
    PaintTool.RECTANGLE: ("square", "R", "Drag from one corner to the other."),
    PaintTool.FRAME: ("border_top_left", "O", "The outline of a rectangle, such as the walls of a room."),
    PaintTool.FILL: ("fill_drip", "G", "Replaces all connected cells of the same kind."),
    PaintTool.ERASER: ("eraser", "E", "The right button erases with any tool."),
    PaintTool.PICK: ("eye_dropper", "I", "Takes what a cell holds. So does Alt with a click."),
}
SLOW_SECONDS = 0.08
"""If painting a cell takes longer, the rest of the stroke is only previewed until the button is released."""
MIN_GRID_SPACING = 6
"""In screen pixels. A finer grid is not drawn."""


class PaintPanel:
    def __init__(self, ui: EditorUi) -> None:
        self.tool = PaintTool.BRUSH
        self._ui = ui
        self._editor = ui.editor
        self._forms = Forms(ui)
        self._select_tool = TileSelectTool(ui.editor, ui.pictures)
        self._selecting: object = None
        """The file and the node whose cells are being selected."""
        self._keys: dict[type, str] = {}
        """The chosen character, for each type of node."""
        self._paths: list[str] = []
        self._board: Board | None = None
        self._legend: Legend | None = None
        self._seen: object = None
        self._selected: object = None
        self._is_slow = False
        self._is_on = False
        self._is_shown = True
        self._was_shown = True
        self._stroke: tuple[Board, PaintTool, list[Cell]] | None = None
        ui.side_tabs[TAB] = self._draw
        ui.each_frame.append(self._follow)
        ui.viewport.bar.append(self._draw_switch)

    def _follow(self) -> None:
        """Before each frame, choose the node to paint, and paint only while the tab is showing."""
        editor = self._editor
        viewport = self._ui.viewport
        selected = editor.selected or ROOT
        if self._seen != (editor.version, selected):
            self._seen = (editor.version, selected)
            nodes = editor.scene.nodes
            self._paths = [path for path, node in nodes.items() if is_paintable(node, path == selected)]
            around = [path for path in self._paths if is_under(selected, path)]
            kept = [path for path in self._paths if self._board and path == self._board.path]
            path = next(iter(around[::-1] + kept + self._paths), None)
            self._board = None if path is None else Board(editor, path)
            self._legend = Legend(editor, self._board) if self._board and self._board.palette.legend else None
        if self._is_shown != self._was_shown:
            self._is_on = self._is_shown
        has_left = selected not in (ROOT, *self._paths) or not self._paths
        if self._is_on and self._selected != (editor.current, selected) and has_left:
            # Stop painting, so that the selected node can be dragged.
            self._leave()
        self._selected = (editor.current, selected)
        is_painting = self._is_on and self._board is not None and not self._board.palette.refusal
        if is_painting != (viewport.tool == self._use_mouse):
            viewport.tool = self._use_mouse if is_painting else None
            self._stroke = None
        if is_painting and self._board and not is_under(selected, self._board.path):
            # Select it so that it is shown, if it is under a States.
            editor.select(self._board.path)
        self._follow_selecting(self._board if is_painting and self.tool is PaintTool.SELECT else None)
        self._was_shown = self._is_shown
        self._is_shown = False

    def _follow_selecting(self, board: Board | None) -> None:
        selecting = board and (self._editor.current, board.path)
        if selecting != self._selecting:
            self._selecting = selecting
            self._select_tool.reset()
        if board is not None and self._ui.viewport.running is None:
            self._select_tool.take_keys(board)

    def _leave(self) -> None:
        self._is_on = False
        self._ui.show_tab(next(iter(self._ui.side_tabs)))

    def _draw_switch(self) -> None:
        is_on = self._ui.viewport.tool == self._use_mouse
        tip = "Paint a map, a formation or a Spawner's layout (P). Escape goes back to selecting."
        is_clicked = widgets.button("Paint###Painting", "paintbrush", tip, bool(self._paths), is_on)
        if self._ui.viewport.running is not None:
            return
        if is_on and (is_clicked or keys.is_pressed("P") or keys.is_pressed("Escape")):
            self._leave()
        elif self._paths and (is_clicked or keys.is_pressed("P")):
            self._is_on = True
            self._ui.show_tab(TAB)

    def _swatch(self, board: Board) -> Swatch:
        return board.swatches.get(self._keys.get(board.kind, "")) or next(
            iter(board.swatches.values()), Swatch(board.palette.blank, "")
        )

    # The tab

    def _draw(self) -> None:
        self._is_shown = True
        board = self._board
        if board is None or board.path not in self._editor.scene.nodes:
            widgets.hint("Nothing in this scene can be painted. Add a TileMap, or add and select a Spawner.")
            return
        imgui.set_next_item_width(-1)
        if imgui.begin_combo("##Painted node", self._title(board.path)):
            for path in self._paths:
                if imgui.selectable(f"{self._title(path)}##paint:{path}", path == board.path)[0]:
                    self._editor.select(path)
            imgui.end_combo()
        if board.palette.refusal:
            widgets.text(board.palette.refusal, theme.WARNING, wrap=True)
            return
        self._draw_tools()
        if self.tool is PaintTool.SELECT:
            self._select_tool.draw_buttons(board)
        imgui.separator_text("Palette")
        legend = self._legend
        self._draw_swatches(board, legend)
        if board.swatches:
            imgui.separator_text("Size")
            self._draw_size(board)
        if legend is not None:
            self._draw_entry(board, legend)

    def _title(self, path: str) -> str:
        return self._editor.scene.nodes[path].name if path == ROOT else path

    def _draw_tools(self) -> None:
        for tool, (symbol, key, _) in TOOLS.items():
            is_clicked = widgets.icon_button(
                tool.value, symbol, f"{tool.value} ({key})", is_on=tool is self.tool
            )
            if is_clicked or (self._ui.viewport.running is None and keys.is_pressed(key)):
                self.tool = tool
            imgui.same_line()
        imgui.new_line()
        widgets.hint(f"{self.tool.value}. {TOOLS[self.tool][2]}")

    def _draw_swatches(self, board: Board, legend: Legend | None) -> None:
        chosen = self._swatch(board)
        for swatch in board.swatches.values():
            is_clicked, box = picture_button(f"swatch:{swatch.key}", swatch.title, swatch is chosen)
            if swatch.picture is not None:
                self._ui.pictures.scene(f"swatch:{swatch.key}", swatch.picture, box)
            size = imgui.calc_text_size(swatch.key)
            corner = (
                Vec2(*box[2:]) - (size.x + 2, size.y)
                if swatch.picture
                else box.center - (size.x / 2, size.y / 2)
            )
            canvas = imgui.get_window_draw_list()
            canvas.add_rect_filled(
                corner - (2, 0), corner + (size.x + 2, size.y), theme.packed(theme.BACK, 0.8), 3
            )
            canvas.add_text(corner, theme.packed(theme.TEXT), swatch.key)
            if is_clicked:
                self._choose(swatch.key)
        imgui.new_line()
        if legend is not None and legend.source:
            if widgets.button(
                f"Add {legend.noun}...###New entry", "plus", "Add to the palette of this node."
            ):
                dialog = LegendDialog(legend, self._ui.pictures, self._choose)
                self._ui.dialogs.show(Dialog("Add to the palette", dialog.draw, 44.5))
            imgui.same_line()
        widgets.text(chosen.title if board.swatches else "The palette is empty.")

    def _choose(self, key: str) -> None:
        if self._board is not None:
            self._keys[self._board.kind] = key
        if self.tool in (PaintTool.SELECT, PaintTool.ERASER, PaintTool.PICK):
            self.tool = PaintTool.BRUSH

    def _draw_size(self, board: Board) -> None:
        for label, old in (("Columns", board.width), ("Rows", board.height)):
            imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + em(0.45))
            imgui.align_text_to_frame_padding()
            widgets.text(label, theme.DIM)
            imgui.same_line(imgui.get_window_width() * LABEL_SHARE)
            imgui.set_next_item_width(room())
            _, new = imgui.input_int(f"##{label}", old)
            if new != old and (imgui.is_item_deactivated_after_edit() or not imgui.get_io().want_text_input):
                board.resize(
                    *((new, max(board.height, 1)) if label == "Columns" else (max(board.width, 1), new))
                )
        for name in board.palette.settings if board.rows else ():
            self._forms.row(slots_in(Scope(self._editor, self._editor.file, board.path))[name])

    def _draw_entry(self, board: Board, legend: Legend) -> None:
        key = self._swatch(board).key
        if key in legend.slots:
            imgui.separator_text(f"The {legend.noun} {key}")
            if widgets.button("Remove from the palette", "trash", "It is erased from the grid too."):
                legend.remove(key)
                return
            for slot in legend.slots[key].parts:
                self._forms.row(slot)

    # The viewport

    def _use_mouse(self, view: View) -> None:
        board = self._board
        if board is None or not board.swatches:
            return
        if self.tool is PaintTool.SELECT:
            self._draw_grid(view, board)
            self._select_tool(view, board)
            return
        if view.is_pressed(0) or view.is_pressed(1):
            tool = (
                PaintTool.ERASER
                if view.is_pressed(1)
                else PaintTool.PICK
                if imgui.get_io().key_alt
                else self.tool
            )
            # A new Board for each stroke makes the stroke one undo step.
            self._is_slow = False
            self._stroke = (Board(self._editor, board.path), tool, [])
        if self._stroke is not None:
            self._continue_stroke(view, *self._stroke)
        self._draw_grid(view, board)
        if view.is_hovered and self._stroke is None:
            self._draw_cursor(view, board)

    def _continue_stroke(self, view: View, board: Board, tool: PaintTool, trail: list[Cell]) -> None:
        cell = board.cell_at(view.mouse)
        is_held = view.is_down(0) or view.is_down(1)
        has_moved = trail[-1:] != [cell]
        if has_moved:
            trail.append(cell)
        if tool is PaintTool.PICK:
            if not is_held and (key := board.key_at(cell)) in board.swatches:
                self._choose(key or "")
        elif tool in (PaintTool.RECTANGLE, PaintTool.FRAME):
            left, top, right, bottom = map(int, bounding_box([trail[0], cell]))
            size = (right - left + 1, bottom - top + 1)
            box = board.box((left, top), size)
            view.fill(box, theme.faded(theme.CHOSEN, 0.25 if tool is PaintTool.RECTANGLE else 0.06))
            view.outline(box, theme.CHOSEN, 2)
            view.label(Vec2(*box[:2]), f"{size[0]} x {size[1]}")
            if not is_held:
                board.paint(tool, self._swatch(board), trail)
        elif self._is_slow and is_held and tool is not PaintTool.FILL:
            for each in board.changes(tool, self._swatch(board), trail):
                view.fill(board.box(each), theme.faded(theme.CHOSEN, 0.45))
        elif not is_held or (has_moved and tool is not PaintTool.FILL):
            start = time.perf_counter()
            board.paint(tool, self._swatch(board), trail)
            self._is_slow = time.perf_counter() - start > SLOW_SECONDS
        if not is_held:
            self._stroke = None

    def _draw_grid(self, view: View, board: Board) -> None:
        width = max(board.width, 1)
        height = max(board.height, 1)
        if min(board.box((0, 0)).size) * view.zoom >= MIN_GRID_SPACING:
            color = theme.faded(theme.TEXT, 0.13)
            for column in range(1, width):
                view.line([board.corner(column, 0), board.corner(column, height)], color)
            for row in range(1, height):
                view.line([board.corner(0, row), board.corner(width, row)], color)
        view.outline(board.box((0, 0), (width, height)), theme.ACCENT)
        # Label cells with no picture, such as random ones, which would otherwise look like fixed ones.
        plain = {key for key, swatch in board.swatches.items() if swatch.picture is None}
        for y, line in enumerate(board.rows if plain else []):
            for x, key in enumerate(line):
                if key in plain:
                    box = board.box((x, y))
                    view.fill(box, theme.faded(theme.BACK, 0.55))
                    view.symbol(box.center, key, theme.TEXT)

    def _draw_cursor(self, view: View, board: Board) -> None:
        cell = board.cell_at(view.mouse)
        swatch = self._swatch(board)
        is_painting = self.tool not in (PaintTool.ERASER, PaintTool.PICK) and not imgui.get_io().key_alt
        box = board.box(cell, swatch.size if is_painting else (1, 1))
        view.fill(box, theme.faded(theme.CHOSEN, 0.2))
        view.outline(box, theme.MISTAKE if self.tool is PaintTool.ERASER else theme.CHOSEN, 2)
