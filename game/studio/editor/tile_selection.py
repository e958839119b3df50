"""Selected cells of a painted grid, which are moved, copied and erased together. It needs no window."""

from game.studio.editor.painting import Board, Cell

Tiles = dict[Cell, str]


def moved(tiles: Tiles, by: Cell) -> Tiles:
    return {(x + by[0], y + by[1]): key for (x, y), key in tiles.items()}


class TileSelection:
    """Each method takes a fresh Board, so that it is one step of undo."""

    def __init__(self) -> None:
        self.cells: set[Cell] = set()
        self.clipboard: Tiles = {}
        """What was copied, round the cell (0, 0). It can be pasted into any grid that has those keys."""

    def tiles(self, board: Board) -> Tiles:
        return {cell: key for cell in self.cells if (key := board.key_at(cell))}

    def copy(self, board: Board) -> None:
        if tiles := self.tiles(board):
            columns, rows = zip(*tiles, strict=True)
            middle = ((min(columns) + max(columns)) // 2, (min(rows) + max(rows)) // 2)
            self.clipboard = moved(tiles, (-middle[0], -middle[1]))

    def erase(self, board: Board) -> None:
        board.replace(self.cells, {})
        self.cells = set()

    def cut(self, board: Board) -> None:
        self.copy(board)
        self.erase(board)

    def put(self, board: Board, tiles: Tiles, erased: Tiles | None = None) -> None:
        """Write tiles, and select them."""
        board.replace(erased or {}, tiles)
        # If the grid has grown up or left, its cells have new numbers.
        self.cells = set(moved(tiles, (-board.first_cell[0], -board.first_cell[1])))
