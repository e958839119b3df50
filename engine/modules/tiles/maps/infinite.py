"""An infinite map is read as the finite one that just holds its tiles and objects."""

import array
import math
from collections.abc import Iterator

from engine.assets import limits
from engine.core.geometry import Rect, Vec2
from engine.modules.tiles.buckets import around
from engine.modules.tiles.maps.cells import read_cells
from engine.modules.tiles.maps.element import Element
from engine.scenes.errors import error, limit_error

Run = tuple[int, int, "array.array[int]"]
"""The column and row at which some cells of one row start, and those cells."""
FARTHEST = 10_000_000


class InfiniteMap:
    def __init__(self, root: Element, cell: Vec2) -> None:
        self._count = 0
        self._runs = {data: list(self._read(data)) for data in _below(root, "layer", "data")}
        boxes = [Rect(x, y, x + len(cells), y + 1) for runs in self._runs.values() for x, y, cells in runs]
        for each in _below(root, "objectgroup", "object"):
            x = math.floor(each.number("x", 0.0) / cell.x)
            # A tile object stands on its position.
            y = math.floor((each.number("y", 0.0) - bool(each.get("gid"))) / cell.y)
            boxes.append(Rect(x, y, x + 1, y + 1))
        self.left, self.top, right, bottom = map(int, around(boxes or [Rect(0, 0, 1, 1)]))
        self.size = (right - self.left, bottom - self.top)

    def cells(self, data: Element) -> "array.array[int]":
        width, height = self.size
        result = array.array("I", [0]) * (width * height)
        for x, y, cells in self._runs[data]:
            start = (y - self.top) * width + x - self.left
            result[start : start + len(cells)] = cells
        return result

    def _read(self, data: Element) -> Iterator[Run]:
        if data.text.strip():
            raise error(data.at, "the cells of an infinite map come in chunks; save it from Tiled again")
        for chunk in data.all("chunk"):
            left, top = (chunk.whole(axis, None, -FARTHEST, FARTHEST) for axis in "xy")
            width, height = (chunk.whole(side, None, 1, limits.MAP_SIDE) for side in ("width", "height"))
            self._count += width * height
            if self._count > limits.MAP_LAYER_CELLS:
                limit = f"the limit is {limits.MAP_LAYER_CELLS:,}"
                raise limit_error(chunk.at, f"this map has too many cells in its layers: {limit}")
            cells = read_cells(Element("data", data.attributes, chunk.at, text=chunk.text), width, height)
            for y in range(height):
                row = cells[y * width : (y + 1) * width]
                if used := [x for x, gid in enumerate(row) if gid]:
                    yield left + used[0], top + y, row[used[0] : used[-1] + 1]


def _below(group: Element, layer: str, tag: str) -> Iterator[Element]:
    """The elements of a tag in every layer of one kind."""
    for child in group.children:
        if child.tag == "group":
            yield from _below(child, layer, tag)
        elif child.tag == layer:
            yield from child.all(tag)
