"""Builds the quads of many sprites at once, as `Node2D.paint` and `Batch` would one by one."""

import functools
import struct
from operator import attrgetter
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from engine.backend.frame import QUAD
from engine.backend.spray import Numbers, set_edges, turned
from engine.core.canvas import ORIGIN, Place

if TYPE_CHECKING:
    from engine.backend.atlas import AtlasPage
    from engine.backend.batch import Batch
    from engine.backend.retained import CanvasItem

# A row: scale and tint, which multiply the parent's; opacity, visibility and z-index; then its shape.
STYLE = struct.Struct("9d")
SHAPE = struct.Struct("10d")
SCALE_X, SCALE_Y, RED, GREEN, BLUE, ALPHA, OPACITY, VISIBLE, DEPTH = range(9)
LEFT, TOP, WIDTH, HEIGHT, U, V, ACROSS, DOWN, COVER, PAGE = range(9, 19)
NO_SHAPE = SHAPE.pack(*[0] * 9, -1)
_getter_of = functools.cache(attrgetter)


class Shapes:
    """Each sprite's quad in its own coordinates, as a row has it."""

    def __init__(self) -> None:
        self.pages: list[AtlasPage] = []
        self._known: dict[object, bytes] = {}

    def of(self, sprite: Any, batch: "Batch") -> bytes:
        look = _getter_of(*sprite.drawn_fields)(sprite)
        if look not in self._known:
            self._known[look] = self._drawn(sprite, batch)
        return self._known[look]

    def _drawn(self, sprite: Any, batch: "Batch") -> bytes:
        start = len(batch.parts)
        batch.place = ORIGIN
        sprite.draw(batch)
        if len(batch.parts) == start:
            return NO_SHAPE
        _, page, packed = batch.parts.pop()
        assert page is not None
        left, top, width, _, _, height, *source, _, _, _, cover = QUAD.unpack(packed)
        if page not in self.pages:
            self.pages.append(page)
        return SHAPE.pack(left, top, width, height, *source, cover, self.pages.index(page))


class SpriteTable:
    """Siblings that are only sprites and their holders, with a row for each Node2D, in tree order.

    The nodes' setters write positions and rotations straight into its columns, and all else is worked out
    again only when it changes. The `animated` and `crowd` benchmarks show the gain.
    """

    done_for = None

    def __init__(self, items: list["CanvasItem"]) -> None:
        self.items = items
        self._items: list[CanvasItem] = []
        self._levels: list[tuple[NDArray[np.intp], NDArray[np.intp]]] = []
        """The rows of each level below the first, and the rows of their parents."""
        links: list[tuple[int, int]] = []
        self._add(items, 0, -1, links)
        levels, parents = np.array(links).T
        self._tops = np.arange(len(links))
        """Each row's ancestor on the first level."""
        for level in range(1, levels.max() + 1):
            rows = np.flatnonzero(levels == level)
            self._levels.append((rows, parents[rows]))
            self._tops[rows] = self._tops[parents[rows]]
        self._first = np.flatnonzero(levels == 0) if self._levels else slice(None)
        # Lists, as writing to an array takes five times as long.
        self.x: list[float] = []
        self.y: list[float] = []
        self.rotation: list[float] = []
        self._column = struct.Struct(f"{len(links)}d")
        self.has_changed = True
        self._has_every_item = False
        self._styled_for: object = None

    def _add(self, items: list["CanvasItem"], level: int, parent: int, links: list[tuple[int, int]]) -> None:
        for item in items:
            item.is_folded = True
            if item.has_place:
                self._items.append(item)
                links.append((level, parent))
                self._add(item.children, level + 1, len(links) - 1, links)
            else:
                self._add(item.children, level, parent, links)

    def paint(self, batch: "Batch", place: Place, is_sorted: bool) -> bool:
        """Returns False, with nothing drawn, if the nodes must be drawn one by one."""
        try:
            with np.errstate(all="raise", under="ignore"):
                self._paint(batch, place, is_sorted)
        except (ArithmeticError, LookupError, TypeError, ValueError, struct.error):
            # One by one, a quad that is too far off is left out, and an error names its node.
            self._styled_for = None
            return False
        return True

    def _take_items(self) -> None:
        """An item reports to one table, so this takes it from any other."""
        nodes = [item.node for item in self._items]
        self.x = [node.position[0] for node in nodes]
        self.y = [node.position[1] for node in nodes]
        self.rotation = [node.rotation for node in nodes]
        self.has_changed = True
        for index, item in enumerate(self._items):
            if item.table is not None:
                item.table._has_every_item = False
            item.table = self
            item.index = index
        self._has_every_item = True

    def _paint(self, batch: "Batch", place: Place, is_sorted: bool) -> None:
        if not self._has_every_item:
            self._take_items()
        if self.has_changed:
            rows = [item.row or _packed_row(item, batch) for item in self._items]
            self.has_changed = False
            self._table = np.frombuffer(b"".join(rows)).reshape(len(rows), -1).T
            self._styled_for = None
        x, y, turn = map(self._array, (self.x, self.y, self.rotation))
        if is_sorted or place[3:] != self._styled_for:
            order = y[self._tops].argsort(kind="stable") if is_sorted else np.arange(len(x))
            self._restyle(batch, place, order)
            self._styled_for = None if is_sorted else place[3:]
        first = self._first
        places = np.empty((3, len(x)))
        places[:, first] = _placed(*place[:5], x[first], y[first], turn[first])
        for own, above in self._levels:
            outer = (*places.take(above, axis=1), *self._scales.take(above, axis=1))
            places[:, own] = _placed(*outer, x[own], y[own], turn[own])
        set_edges(self._quads.T, places.take(self._drawn, axis=1), *self._boxes)
        batch.parts += [(depth, page, self._quads[run].tobytes()) for depth, page, run in self._runs]

    def _array(self, numbers: list[float]) -> Numbers:
        # Three times as fast as `np.array`.
        return np.frombuffer(self._column.pack(*numbers))

    def _restyle(self, batch: "Batch", place: Place, order: NDArray[np.intp]) -> None:
        """Work out all that does not depend on positions and rotations."""
        table = self._table.copy()
        first = self._first
        table[:OPACITY, first] *= np.array([place.scale_x, place.scale_y, *place.tint])[:, None]
        table[ALPHA, first] *= table[OPACITY, first]
        table[DEPTH, first] += place.depth
        for rows, above in self._levels:
            table[:OPACITY, rows] *= table[:OPACITY].take(above, axis=1)
            table[ALPHA, rows] *= table[OPACITY, rows]
            table[VISIBLE, rows] *= table[VISIBLE, above]
            table[DEPTH, rows] += table[DEPTH, above]
        self._scales = table[:RED]
        drawn = order[((table[VISIBLE] != 0) & (table[ALPHA] != 0) & (table[PAGE] >= 0))[order]]
        self._drawn = drawn[table[DEPTH, drawn].argsort(kind="stable")]
        table = table.take(self._drawn, axis=1)
        self._boxes = table[LEFT:U] * table[[SCALE_X, SCALE_Y, SCALE_X, SCALE_Y]]
        colors = table[RED:ALPHA].copy()
        for old, new in batch.recolor.items():
            colors[:, (old == table[RED:ALPHA].T).all(axis=1)] = np.array(new)[:, None]
        self._quads = np.empty((len(drawn), 14), np.float32)
        self._quads[:, 6:10] = table[U:COVER].T
        self._quads[:, 10:13] = (colors * table[ALPHA]).T
        self._quads[:, 13] = table[ALPHA] * table[COVER]
        starts = np.flatnonzero(np.diff(table[[DEPTH, PAGE]], prepend=np.inf).any(axis=0)).tolist()
        self._runs = [
            (int(table[DEPTH, start]), batch.shapes.pages[int(table[PAGE, start])], slice(start, end))
            for start, end in zip(starts, [*starts[1:], None], strict=False)
        ]


def _packed_row(item: "CanvasItem", batch: "Batch") -> bytes:
    node = item.node
    if node.y_sort and len(item.children) > 1:
        raise ValueError("a node in the table sorts its children")
    visible = bool(node.visible)
    shape = batch.shapes.of(node, batch) if item.draws and visible else NO_SHAPE
    row = item.row = STYLE.pack(*node.scale, *node.tint, node.opacity, visible, node.z_index) + shape
    return row


def _placed(*columns: Any) -> tuple[Numbers, Numbers, Numbers]:
    """`Node2D._place_in`: the parents' x, y, rotation and scale, then the nodes' own x, y and rotation."""
    x, y, rotation, scale_x, scale_y, dx, dy, turn = columns
    dx = dx * scale_x
    dy = dy * scale_y
    if np.count_nonzero(rotation):
        cos, sin = turned(rotation)
        dx, dy = dx * cos - dy * sin, dx * sin + dy * cos
    return x + dx, y + dy, rotation + np.where(scale_x * scale_y < 0, -turn, turn)
