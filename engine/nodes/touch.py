"""Who has come to touch an area, and who has left, swept over the whole of both their moves."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import attrs

from engine.core.geometry import Rect, Vec2
from engine.core.roster import tree_order
from engine.core.shapes import Outline
from engine.core.space import Entry, hull

if TYPE_CHECKING:
    from engine.nodes.area import Area

PRESS_REACH = 32
"""Pixels. What has stopped a Body in this tick is looked for this far beyond its way."""


@attrs.define
class Sensor:
    touching: list["Area"] = attrs.field(factory=list)

    def changes(self, area: "Area", groups: tuple[str, ...]) -> Iterator[tuple["Area", bool, Vec2]]:
        """Each other area, whether it has entered or left, and where that is.

        Those that have left come first, and then newcomers by the time of their touch, then in tree order.
        It ends early if a change frees the area.
        """
        space = area.tree.space
        own = space.entry(area)
        if own is None:
            return
        pressed = space.pressed.get(area, ())
        way = hull(own.before, own.box)
        met = [
            (share, tree_order(entry.node), entry)
            for entry in space.near(way.grown(PRESS_REACH) if pressed else way)
            if entry is not own
            and any(group in entry.node.groups for group in groups)
            and entry.node.is_touchable
            and (share := 1.0 if entry.node in pressed else _first_touch(own, entry)) is not None
        ]
        staying = {entry.node for _, _, entry in met if entry.node in pressed or _touch(own, entry)}
        before = tuple(self.touching)
        events = [(other, False) for other in before if other not in staying]
        for _, _, entry in sorted(met, key=lambda each: each[:2]):
            if entry.node not in before:
                events += (
                    [(entry.node, True)]
                    if entry.node in staying
                    else [(entry.node, True), (entry.node, False)]
                )
        for other, is_touching in events:
            if area.is_queued_for_deletion or not area.is_inside_tree:
                return
            if is_touching and other.is_touchable:
                self.touching.append(other)
                yield other, True, other.global_position
            elif not is_touching and other in self.touching:
                self.touching.remove(other)
                yield other, False, other.global_position


def overlap(first: "Area", box: Rect, second: "Area", other: Rect) -> bool:
    """Whether two areas with these boxes overlap, by their shapes."""
    return Outline.of(other, second.shape).grown(Outline.of(box, first.shape)).depth(box.center) > 0


def _touch(own: Entry, other: Entry) -> bool:
    if own.node.shape == other.node.shape == "box":
        return own.box.overlaps(other.box)
    return overlap(own.node, own.box, other.node, other.box)


def _first_touch(own: Entry, other: Entry) -> float | None:
    """The share of the tick after which two moving areas touch."""
    if own.start is None and other.start is None:
        return 0.0 if _touch(own, other) else None
    start = own.before.center
    motion = (own.box.center - start) - (other.box.center - other.before.center)
    if own.node.shape == other.node.shape == "box":
        share = other.before.grown(*(own.box.size / 2)).entry(start, motion)
    else:
        outline = Outline.of(other.before, other.node.shape).grown(Outline.of(own.box, own.node.shape))
        share = outline.entry(start, motion)
    # A box that has grown may touch where no move led.
    return 1.0 if share is None and _touch(own, other) else share
