from typing import NamedTuple, TypeVar

from engine.core.canvas import Canvas
from engine.core.color import Color
from engine.core.geometry import ZERO, Rect, Vec2
from engine.core.node2d import Node2D
from engine.core.properties import Size, prop

A = TypeVar("A", bound="Area")
SHAPE_COLOR = Color.parse("green")
"""The colour that the inspector draws collision shapes in."""


class Contact(NamedTuple):
    area: "Area"
    share: float
    """How much of the motion comes before the touch."""


class Area(Node2D):
    """An upright box that can touch others. One that is queued to be freed touches nothing."""

    size: Size = prop(Vec2(16, 16), "Width and height, centred on its position. `scale` leaves it alone.")

    @property
    def box(self) -> Rect:
        return Rect.around(self.global_position, self.size)

    def overlapping(self, kind: type[A]) -> list[A]:
        """The areas of a class that it touches, in tree order."""
        if self.is_queued_for_deletion or not self.is_inside_tree:
            return []
        box = self.box
        return [other for other in self.tree.find_all(kind) if other is not self and box.overlaps(other.box)]

    def sweep(self, motion: Vec2, *kinds: type["Area"]) -> list[Contact]:
        """What it would touch on a move of any length, nearest first."""
        if self.is_queued_for_deletion or not self.is_inside_tree:
            return []
        start, (width, height) = self.global_position, self.size
        contacts = []
        for kind in kinds:
            for other in self.tree.find_all(kind):
                center = other.global_position
                reach = (width + other.size[0]) / 2
                if other is self or abs(center[0] - start[0]) >= reach + abs(motion[0]):
                    continue
                share = Rect.around(center, other.size).grown(width / 2, height / 2).entry(start, motion)
                if share is not None:
                    contacts.append(Contact(other, share))
        return sorted(dict.fromkeys(contacts), key=lambda contact: contact.share)

    def extent(self, canvas: Canvas) -> Rect:
        return Rect.around(ZERO, self.size)

    def draw_debug(self, canvas: Canvas) -> None:
        canvas.outline(self.extent(canvas), SHAPE_COLOR)
