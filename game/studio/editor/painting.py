"""Painting a node's rows of characters. It needs no window."""

import enum
import functools
import itertools
import math
from collections.abc import Iterable, Iterator

from engine.assets import limits
from engine.core.geometry import Rect, Vec2, bounding_box
from engine.core.node import Node
from engine.core.node2d import Node2D, to_global, to_local
from engine.modules.behaviour.spawner import Spawner
from engine.scenes.document import Mapping
from engine.scenes.errors import Location, error, quoted
from engine.scenes.origin import origin_of
from game.studio.editor.model import Editor
from game.studio.hooks import Palette, Swatch, has_hook, palette
from game.studio.node_index import child_path

Cell = tuple[int, int]
"""Column and row. A stroke's cells may be outside the grid, on any side."""
BESIDE = ((-1, 0), (1, 0), (0, 1), (0, -1))
ERASER_REACH = 16


class PaintTool(enum.Enum):
    SELECT = "Select"
    BRUSH = "Brush"
    RECTANGLE = "Rectangle"
    FRAME = "Frame"
    FILL = "Fill"
    ERASER = "Eraser"
    PICK = "Pick"


def is_paintable(node: Node, is_selected: bool = True) -> bool:
    """Most Spawners have no layout, so those are offered only while they are selected."""
    if isinstance(node, Spawner) and not (node.layout or node.legend or is_selected):
        return False
    return isinstance(node, Node2D) and has_hook(palette, type(node))


def palette_of(node: Node) -> Palette:
    try:
        return palette(node)
    except Exception as cause:
        # A node in a scene with mistakes may raise.
        refusal = f"It cannot be painted as it is. {type(cause).__name__}: {cause}"
        return Palette(property="", rows=(), cell=Rect(0, 0, 1, 1), swatches=(), refusal=refusal)


class Board:
    """A snapshot of a paintable node. Each `paint` applies its stroke to this snapshot."""

    def __init__(self, editor: Editor, path: str) -> None:
        node = editor.scene.nodes[path]
        assert isinstance(node, Node2D)
        self.path = path
        self.kind = type(node)
        self.palette = palette_of(node)
        origin = origin_of(node)
        written = origin.values.get(self.palette.legend) if origin else None
        # A legend with a mistake is not loaded, but its entries must be listed so they can be fixed.
        invalid = written.values.keys() if isinstance(written, Mapping) else ()
        swatches = {each.key: each for each in self.palette.swatches}
        swatches |= {key: Swatch(key, "its legend has a mistake") for key in invalid if key not in swatches}
        # A longer key is a mistake, which the node reports.
        self.swatches = {key: swatch for key, swatch in swatches.items() if len(key) == 1}
        self.width = max(map(len, self.palette.rows), default=0)
        self.height = len(self.palette.rows)
        self.rows = [row.ljust(self.width, self.palette.blank) for row in self.palette.rows]
        self._editor = editor
        self._node = node
        self._places = {
            child_path(path, child.name): child.position
            for child in node.children
            if isinstance(child, Node2D) and child in editor.scene.paths
        }
        self._has_written = False
        self.first_cell: Cell = (0, 0)
        """The cell that the last stroke has left at the grid's top left."""

    def cell_at(self, point: Vec2) -> Cell:
        """The cell under a point in the world."""
        cell = self.palette.cell
        x, y = to_local(self._node, point) - cell[:2]
        return math.floor(x / cell.size.x), math.floor(y / cell.size.y)

    def corner(self, column: int, row: int) -> Vec2:
        """A cell's top left, in the world."""
        return to_global(self._node, self._offset(column, row) + self.palette.cell[:2])

    def box(self, cell: Cell, size: Cell = (1, 1)) -> Rect:
        return bounding_box([self.corner(*cell), self.corner(cell[0] + size[0], cell[1] + size[1])])

    def key_at(self, cell: Cell) -> str | None:
        column, row = cell
        return self.rows[row][column] if 0 <= column < self.width and 0 <= row < self.height else None

    def changes(self, tool: PaintTool, swatch: Swatch, trail: list[Cell]) -> dict[Cell, str]:
        """What a stroke through some cells would write."""
        if tool is PaintTool.ERASER:
            return self._erased(cell for cell in _joined(trail) if self.key_at(cell))
        if tool is PaintTool.FILL:
            region = self._region(trail[0])
            fitting = (
                cell for cell in _reading_order(region) if region.issuperset(block_at(cell, swatch.size))
            )
            return self._stamped(swatch, fitting)
        if tool is PaintTool.BRUSH:
            return self._stamped(swatch, _joined(trail))
        left, top, right, bottom = map(int, bounding_box([trail[0], trail[-1]]))
        self._check_size(right - left + 1, bottom - top + 1)
        columns = range(left, max(left, right - swatch.size[0] + 1) + 1, swatch.size[0])
        rows = range(top, max(top, bottom - swatch.size[1] + 1) + 1, swatch.size[1])
        cells = ((x, y) for y in rows for x in columns)
        if tool is PaintTool.FRAME:
            cells = ((x, y) for x, y in cells if x in (left, columns[-1]) or y in (top, rows[-1]))
        return self._stamped(swatch, cells)

    def paint(self, tool: PaintTool, swatch: Swatch, trail: list[Cell]) -> None:
        """Paint a stroke. All calls on one Board are one undo step."""
        with self._editor.edit(gesture=self):
            self._apply(self.changes(tool, swatch, trail))

    def cells_between(self, first: Cell, last: Cell) -> dict[Cell, str]:
        """What a rectangle of the grid holds, with the whole of each block that it cuts."""
        left, top, right, bottom = map(int, bounding_box([first, last]))
        columns = range(max(left, 0), min(right + 1, self.width))
        rows = range(max(top, 0), min(bottom + 1, self.height))
        cells = (each for y in rows for x in columns for each in self._blocks.get((x, y), [(x, y)]))
        return {(x, y): self.rows[y][x] for x, y in cells}

    def replace(self, erased: Iterable[Cell], placed: dict[Cell, str]) -> None:
        """Erase some cells, and then write others. All calls on one Board are one undo step."""
        with self._editor.edit(gesture=self):
            known = {*self.swatches, self.palette.blank, *"".join(self.rows)}
            if unknown := sorted(set(placed.values()) - known):
                raise error(Location(self.path), f"this palette has no {quoted(unknown[0])}")
            covered = (cell for cell in placed if cell in self._blocks)
            self._apply({**self._erased([*filter(self.key_at, erased), *covered]), **placed})

    def _apply(self, changes: dict[Cell, str]) -> None:
        """Write some cells, and grow the grid to hold them."""
        reached = list(changes)
        # A grid with no cells begins where it is first painted.
        if self.rows or not changes:
            reached += [(0, 0), (max(self.width - 1, 0), max(self.height - 1, 0))]
        for (x, y), key in changes.items():
            if key in self.palette.enclosed and self.key_at((x, y)) is None:
                reached += [(x - 1, y - 1), (x + 1, y + 1)]
        left, top, right, bottom = map(int, bounding_box(reached))
        if self._has_written or any(self.key_at(cell) != key for cell, key in changes.items()):
            self._write(changes, range(left, right + 1), range(top, bottom + 1))

    def resize(self, width: int, height: int) -> None:
        """Grow or shrink at the right and bottom. A multi-cell block that would be cut is erased."""
        with self._editor.edit():
            self._check_size(width, height)
            lost = (cell for cell in self._blocks if cell[0] >= width or cell[1] >= height)
            self._write(self._erased(lost), range(width), range(height))

    def erase_all(self, key: str) -> None:
        cells = [(x, y) for y, row in enumerate(self.rows) for x, each in enumerate(row) if each == key]
        if cells:
            self._write(self._erased(cells, key), range(self.width), range(self.height))

    def _check_size(self, width: int, height: int) -> None:
        if (
            min(width, height) < 1
            or max(width, height) > limits.MAP_SIDE
            or width * height > limits.MAP_CELLS
        ):
            limit = f"1 to {limits.MAP_SIDE} cells each way, and {limits.MAP_CELLS:,} at most"
            raise error(Location(self.path), f"a grid has {limit}")

    def _write(self, changes: dict[Cell, str], columns: range, rows: range) -> None:
        if self.palette.refusal:
            raise error(Location(self.path), self.palette.refusal)
        self._check_size(len(columns), len(rows))
        file = self._editor.file
        blank = self.palette.blank
        lines = ["".join(changes.get((x, y)) or self.key_at((x, y)) or blank for x in columns) for y in rows]
        is_list = isinstance(file.get(self.path, self.palette.property), list)
        text = "\n".join(line.rstrip() or blank for line in lines)
        file.set(self.path, self.palette.property, lines if is_list else text)
        self._has_written = True
        for name, value in self.palette.settings.items():
            if getattr(self._node, name) != value:
                file.set(self.path, name, value)
        was_shifted = self.first_cell != (0, 0)
        self.first_cell = (columns.start, rows.start)
        if columns.start or rows.start or was_shifted:
            # The grid grew up or left. Shift the node and its children so that nothing appears to move.
            shift = self._offset(columns.start, rows.start)
            file.set(self.path, "position", to_local(self._node.parent, to_global(self._node, shift)))
            for path, position in self._places.items():
                file.set(path, "position", position - shift)

    def _offset(self, columns: int, rows: int) -> Vec2:
        size = self.palette.cell.size
        return Vec2(columns * size.x, rows * size.y)

    def _stamped(self, swatch: Swatch, corners: Iterable[Cell]) -> dict[Cell, str]:
        """Stamp blocks that do not overlap each other. Old blocks that they partly cover are erased."""
        written: dict[Cell, str] = {}
        for corner in corners:
            block = block_at(corner, swatch.size)
            if written.keys().isdisjoint(block):
                written.update(dict.fromkeys(block, swatch.key))
        return {**self._erased(cell for cell in written if cell in self._blocks), **written}

    def _erased(self, cells: Iterable[Cell], gone: str = "") -> dict[Cell, str]:
        return {each: self._ground(each, gone) for cell in cells for each in self._blocks.get(cell, [cell])}

    def _ground(self, cell: Cell, gone: str) -> str:
        """The character that the eraser leaves. It is never `gone`."""
        swatch = self.swatches.get(self.key_at(cell) or "")
        grounds = swatch.lies_on.replace(gone, "") if swatch else ""
        if not grounds:
            return self.palette.blank
        steps = itertools.product(range(1, ERASER_REACH), BESIDE)
        around = (self.key_at((cell[0] + x * count, cell[1] + y * count)) for count, (x, y) in steps)
        return next((key for key in around if key and key in grounds), grounds[0])

    @functools.cached_property
    def _blocks(self) -> dict[Cell, list[Cell]]:
        """For each cell of a swatch that is larger than one, all the cells of its block."""
        sizes = {key: swatch.size for key, swatch in self.swatches.items() if swatch.size != (1, 1)}
        blocks: dict[Cell, list[Cell]] = {}
        for y, row in enumerate(self.rows):
            for x, key in enumerate(row):
                if key in sizes and (x, y) not in blocks:
                    cells = [cell for cell in block_at((x, y), sizes[key]) if self.key_at(cell) == key]
                    blocks.update(dict.fromkeys(cells, cells))
        return blocks

    def _region(self, start: Cell) -> set[Cell]:
        key = self.key_at(start)
        region = {start} if key else set()
        pending = list(region)
        while pending:
            column, row = pending.pop()
            for cell in ((column + x, row + y) for x, y in BESIDE):
                if cell not in region and self.key_at(cell) == key:
                    region.add(cell)
                    pending.append(cell)
        return region


def block_at(corner: Cell, size: Cell) -> list[Cell]:
    return [(corner[0] + x, corner[1] + y) for y in range(size[1]) for x in range(size[0])]


def _reading_order(cells: Iterable[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: cell[::-1])


def _joined(trail: list[Cell]) -> Iterator[Cell]:
    """A trail's cells, with the gaps that a fast mouse leaves filled in."""
    yield trail[0]
    for (x, y), (next_x, next_y) in itertools.pairwise(trail):
        count = max(abs(next_x - x), abs(next_y - y))
        for step in range(1, count + 1):
            yield round(x + (next_x - x) * step / count), round(y + (next_y - y) * step / count)
