"""Who has come to touch an area, and who has left, swept over the whole of both their moves."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import attrs

from engine.core.geometry import Vec2
from engine.core.roster import tree_order
from engine.core.space import Entry, hull

if TYPE_CHECKING:
    from engine.nodes.area import Area


@attrs.define
class Sensor:
    touching: list["Area"] = attrs.field(factory=list)

    def changes(self, area: "Area", groups: tuple[str, ...]) -> Iterator[tuple["Area", bool, Vec2]]:
        """Each other area, whether it has entered or left, and where that is.

        Those that have left come first, and then newcomers by the time of their touch, then in tree order.
        It ends early if a change frees the area.
        """
        own = area.tree.space.entry(area)
        if own is None:
            return
        met = [
            (share, tree_order(entry.node), entry)
            for entry in area.tree.space.near(hull(own.before, own.box))
            if entry is not own
            and any(group in entry.node.groups for group in groups)
            and entry.node.is_touchable
            and (share := _first_touch(own, entry)) is not None
        ]
        staying = {entry.node for _, _, entry in met if own.box.overlaps(entry.box)}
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


def _first_touch(own: Entry, other: Entry) -> float | None:
    """The share of the tick after which two moving boxes touch."""
    if own.start is None and other.start is None:
        return 0.0 if own.box.overlaps(other.box) else None
    start = own.before.center
    motion = (own.box.center - start) - (other.box.center - other.before.center)
    share = other.before.grown(*(own.box.size / 2)).entry(start, motion)
    # A box that has grown may touch where no move led.
    return 1.0 if share is None and own.box.overlaps(other.box) else share
