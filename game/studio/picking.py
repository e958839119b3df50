"""Picking and dragging nodes with the mouse, for both the inspector and the editor."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from engine import Node2D, Rect, Vec2
from engine.core.geometry import bounding_box
from engine.core.node2d import to_global, to_local

T = TypeVar("T")


def union(boxes: Iterable[Rect | None]) -> Rect | None:
    corners = [corner for box in boxes if box is not None for corner in (box[:2], box[2:])]
    return bounding_box(corners) if corners else None


def area(box: Rect) -> float:
    return box.size.x * box.size.y


def global_box(node: Node2D, box: Rect) -> Rect:
    """Convert a box from a node's own coordinates to the world's."""
    return bounding_box(to_global(node, Vec2(x, y)) for x in box[::2] for y in box[1::2])


def pick_order(boxes: Sequence[tuple[T, Rect]]) -> list[tuple[T, Rect]]:
    """Sort boxes from drawing order to the order that a click tries them: smallest, then frontmost."""
    frontmost_first = reversed(boxes)
    return sorted(frontmost_first, key=lambda pair: area(pair[1]))


def snapped(point: Vec2, step: int) -> list[int]:
    return [round(part / step) * step for part in point]


def rounded(point: Vec2) -> list[float]:
    """A point as it is written to a file: two decimals at most."""
    return [int(part) if part == int(part) else part for part in (round(each, 2) for each in point)]


class NodeDrag:
    """Nodes that are dragged together. The last snaps to the grid, and the others keep their distance."""

    def __init__(self, nodes: Iterable[Node2D]) -> None:
        self._starts = {node: node.position for node in nodes}

    def positions(self, offset: Vec2, step: int = 1) -> dict[Node2D, list[float]]:
        """Each node's `position` once the mouse has moved by `offset` in the world."""
        starts = {node: to_global(node.parent, position) for node, position in self._starts.items()}
        lead = next(reversed(starts))
        goal = snapped(to_local(lead.parent, starts[lead] + offset), step)
        offset = to_global(lead.parent, Vec2(*goal)) - starts[lead]
        return {node: rounded(to_local(node.parent, start + offset)) for node, start in starts.items()}
