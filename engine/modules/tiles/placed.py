"""What is placed on a map, and Barriers, which are walls that can open."""

from collections.abc import Hashable, Iterator
from typing import ClassVar

from engine.core.geometry import Rect
from engine.core.node import ProcessMode
from engine.core.paths import with_article
from engine.core.properties import Flaw, prop, state
from engine.core.rules import DISABLED_BARRIERS_OPEN
from engine.core.traits import Traits
from engine.modules.behaviour.bodies.body import Body
from engine.modules.behaviour.bodies.walls import Gate
from engine.modules.tiles.tile_map import TileMap
from engine.nodes.area import Area

REACH = 5
"""The largest gap, in pixels, across which a body takes or opens something."""


class OnMap(Area):
    """A child of a TileMap, so that its position is a place on that map."""

    node_traits: ClassVar[Traits] = Traits(has_box=True, lives_in=TileMap)

    @property
    def map(self) -> TileMap | None:
        """Its parent, if that is a TileMap."""
        return self.parent if isinstance(self.parent, TileMap) else None

    @property
    def footprint(self) -> Rect:
        """Its box in its map's coordinates."""
        return Rect.around(self.position, self.size_in(self.parent))

    def within_reach(self, group: str) -> "OnMap | Body | None":
        """The first node of a group whose box is less than 5 pixels from its own."""
        box = self.footprint.grown(REACH)
        for each in self.tree.nodes_in_group(group):
            if isinstance(each, (OnMap, Body)) and box.overlaps(each.footprint):
                return each
        return None

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        if self.parent is not None and self.map is None:
            yield Flaw(f"{with_article(type(self))} must be a child of a TileMap")


def _move_bodies_aside(barrier: "Barrier") -> None:
    for body in barrier.parent.children_of_type(Body) if barrier.parent else ():
        body.get_clear()


class Barrier(OnMap, Gate):
    """A wall that can open and close, and stops only some bodies. Those that it closes on are moved aside.

    One that is disabled stops nothing.
    """

    layer: str = prop("barrier", "It stops the bodies that have this in `blocked_by`.")
    solid: bool = prop(True, "Whether it stops anything now. Set it to open and shut a gate.")

    _processed_at: int = state(0)

    def ready(self) -> None:
        self._processed_at = self.tree.ticks
        _move_bodies_aside(self)

    def process(self, delta: float) -> None:
        # It missed some ticks, so it may have been disabled while bodies walked in.
        if self.tree.ticks > self._processed_at + 1 and self.tree.rules >= DISABLED_BARRIERS_OPEN:
            _move_bodies_aside(self)
        self._processed_at = self.tree.ticks

    def checked_state(self) -> Hashable:
        return (super().checked_state(), self.solid)

    @property
    def _stops_bodies(self) -> bool:
        """It stops only some, which ask it."""
        return False

    def _become_solid(self, solid: bool) -> None:
        if solid:
            # Deferred, because the new value is not stored yet.
            self.call_deferred(_move_bodies_aside, self)

    def stops(self, body: Body) -> bool:
        """Whether it stops that Body now."""
        if self.layer not in body.blocked_by or not self.solid:
            return False
        if self.can_process or self.tree.rules < DISABLED_BARRIERS_OPEN:
            return True
        # A pause opens nothing.
        modes = (each.process_mode for each in self.lineage() if each.process_mode is not ProcessMode.INHERIT)
        return next(modes, None) is not ProcessMode.DISABLED
