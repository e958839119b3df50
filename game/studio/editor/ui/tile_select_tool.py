"""The Paint tab's tool that selects, moves and copies cells."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from imgui_bundle import imgui

from engine.core.geometry import Vec2
from game.studio.editor.model import Editor
from game.studio.editor.painting import Board, Cell, block_at
from game.studio.editor.tile_selection import Tiles, TileSelection, moved
from game.studio.editor.ui import keys, theme, widgets
from game.studio.editor.ui.menus import shown_chord
from game.studio.editor.ui.pictures import Pictures
from game.studio.editor.ui.view import View

SIDES = {(0, -1): (0, 0, 1, 0), (0, 1): (0, 1, 1, 1), (-1, 0): (0, 0, 0, 1), (1, 0): (1, 0, 1, 1)}
"""For each neighbour of a cell, the ends of the side between them."""
MAX_PICTURES = 2000


class Command(NamedTuple):
    label: str
    symbol: str
    chord: str
    run: Callable[[Board], None]
    is_enabled: bool


class TileSelectTool:
    def __init__(self, editor: Editor, pictures: Pictures) -> None:
        self.selection = TileSelection()
        self._editor = editor
        self._pictures = pictures
        self._start: Cell | None = None
        """The cell that a drag began on."""
        self._lifted: Tiles = {}
        self._is_pasting = False

    def reset(self) -> None:
        self.selection.cells = set()
        self._start = None
        self._is_pasting = False

    def take_keys(self, board: Board) -> None:
        """Call it before the panels are drawn, so that the tree does not act on the same keys."""
        for command in self._commands():
            if keys.is_pressed(command.chord):
                keys.withhold([command.chord.rpartition("+")[2].lower(), "backspace"])
                if command.is_enabled:
                    command.run(Board(self._editor, board.path))
        if (self.selection.cells or self._is_pasting) and keys.is_pressed("Escape"):
            keys.withhold(["escape"])
            self.reset()

    def draw_buttons(self, board: Board) -> None:
        for label, symbol, chord, run, is_enabled in self._commands():
            is_on = label == "Paste" and self._is_pasting
            if widgets.button(f"{label}###{label} cells", symbol, shown_chord(chord), is_enabled, is_on):
                run(Board(self._editor, board.path))
            imgui.same_line()
        imgui.new_line()

    def _commands(self) -> list[Command]:
        selection = self.selection
        has_cells = bool(selection.cells)
        return [
            Command("Cut", "scissors", "Ctrl+X", selection.cut, has_cells),
            Command("Copy", "copy", "Ctrl+C", selection.copy, has_cells),
            Command("Paste", "paste", "Ctrl+V", self._start_pasting, bool(selection.clipboard)),
            Command("Erase", "trash", "Delete", selection.erase, has_cells),
        ]

    def _start_pasting(self, board: Board) -> None:
        self.reset()
        self._is_pasting = True

    def __call__(self, view: View, board: Board) -> None:
        selection = self.selection
        cell = board.cell_at(view.mouse)
        if view.is_pressed(1):
            self.reset()
        elif self._is_pasting:
            self._paste(view, board, moved(selection.clipboard, cell))
        elif view.is_pressed():
            self._start = cell
            self._lifted = selection.tiles(board) if cell in selection.cells else {}
        elif self._start is not None and self._lifted:
            self._move(view, board, (cell[0] - self._start[0], cell[1] - self._start[1]))
        elif self._start is not None:
            selection.cells = set(board.cells_between(self._start, cell))
        elif view.is_hovered and cell in selection.cells:
            imgui.set_mouse_cursor(imgui.MouseCursor_.resize_all)
        if not view.is_down():
            self._start = None
        _draw_outline(view, board, selection.cells)

    def _paste(self, view: View, board: Board, tiles: Tiles) -> None:
        if view.is_hovered:
            self._draw_floating(view, board, tiles, "Click to paste")
        if view.is_pressed():
            self._is_pasting = False
            self.selection.put(Board(self._editor, board.path), tiles)

    def _move(self, view: View, board: Board, by: Cell) -> None:
        if by == (0, 0):
            return
        is_copy = imgui.get_io().key_ctrl
        tiles = moved(self._lifted, by)
        self._draw_floating(view, board, tiles, "Copy" if is_copy else "Move")
        if not view.is_down():
            self.selection.put(Board(self._editor, board.path), tiles, {} if is_copy else self._lifted)

    def _draw_floating(self, view: View, board: Board, tiles: Tiles, words: str) -> None:
        covered: set[Cell] = set()
        for cell, key in sorted(tiles.items()) if len(tiles) <= MAX_PICTURES else ():
            swatch = board.swatches.get(key)
            if swatch is not None and swatch.picture is not None and cell not in covered:
                covered.update(block_at(cell, swatch.size))
                box = view.box_on_screen(board.box(cell, swatch.size))
                self._pictures.scene(f"floating:{key}", swatch.picture, box, is_stretched=True)
        _draw_outline(view, board, tiles)
        view.label(view.mouse + Vec2(16, 0) / view.zoom, words)


def _draw_outline(view: View, board: Board, cells: Collection[Cell]) -> None:
    for x, y in cells:
        if len(cells) <= MAX_PICTURES:
            view.fill(board.box((x, y)), theme.faded(theme.CHOSEN, 0.2))
        for (across, down), (left, top, right, bottom) in SIDES.items():
            if (x + across, y + down) not in cells:
                ends = [board.corner(x + left, y + top), board.corner(x + right, y + bottom)]
                view.line(ends, theme.CHOSEN, 2)
