"""Riding by overlap, as on a log or a conveyor belt that is seen from above."""

from typing import NamedTuple

from engine.core.geometry import ZERO, Vec2
from engine.core.node2d import to_local
from engine.core.shapes import Outline
from engine.nodes.area import Area


class Raft(NamedTuple):
    area: Area
    place: Vec2
    """Where the area was, in the coordinates of the rider's parent."""

    @classmethod
    def under(cls, rider: Area, groups: tuple[str, ...]) -> "Raft | None":
        """Of the areas of these groups that it overlaps, the one that its middle is deepest in."""
        areas = [
            area
            for area in rider.overlapping(Area)
            if area.is_touchable and not set(groups).isdisjoint(area.groups) and rider not in area.lineage()
        ]
        if not areas:
            return None
        area = max(areas, key=lambda each: Outline.of(each.box, each.shape).depth(rider.global_position))
        return cls(area, to_local(rider.parent, area.global_position))

    def shift_of(self, rider: Area, fastest: float) -> Vec2:
        """How far the rider is to be carried. It is left behind if either of the two has jumped away."""
        if not self.area.is_inside_tree:
            return ZERO
        shift = to_local(rider.parent, self.area.global_position) - self.place
        is_aboard = rider.box.grown(shift.length()).overlaps(self.area.box)
        return shift if is_aboard and shift.length() <= fastest else ZERO
