"""Bodies, which walls stop, and Barriers, which are walls that can open."""

from collections.abc import Hashable, Iterator
from typing import ClassVar

from engine.core.geometry import Rect, Vec2
from engine.core.node import ProcessMode
from engine.core.paths import with_article
from engine.core.properties import Flaw, NonNegative, Size, exposed, prop, state, watched
from engine.core.rules import DISABLED_BARRIERS_OPEN, ONLY_STEERING_ROUNDS_CORNERS
from engine.core.traits import Traits
from engine.modules.tiles.grid import TOUCH
from engine.modules.tiles.mesh import Mesh
from engine.modules.tiles.routes import find_route
from engine.modules.tiles.tile_map import TileMap
from engine.nodes.area import Area

MAX_ESCAPE_ROUTES = 24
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
        return Rect.around(self.position, self.size)

    def within_reach(self, group: str) -> "OnMap | None":
        """The first node of a group whose box is less than 5 pixels from its own."""
        box = self.footprint.grown(REACH)
        others = (each for each in self.tree.nodes_in_group(group) if isinstance(each, OnMap))
        return next((each for each in others if box.overlaps(each.footprint)), None)

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        if self.parent is not None and self.map is None:
            yield Flaw(f"{with_article(type(self))} must be a child of a TileMap")


def _move_bodies_aside(barrier: "Barrier") -> None:
    for body in barrier.parent.children_of_type(Body) if barrier.parent else ():
        body.get_clear()


def _on_solid_change(barrier: "Barrier", solid: bool) -> bool:
    if solid and barrier.is_inside_tree:
        # Deferred, because the new value is not stored yet.
        barrier.call_deferred(_move_bodies_aside, barrier)
    return solid


class Barrier(OnMap):
    """A wall that can open and close, and stops only some bodies. Those that it closes on are moved aside.

    One that is disabled stops nothing.
    """

    layer: str = prop("barrier", "It stops the bodies that have this in `blocked_by`.")
    solid: bool = watched(
        True, "Whether it stops anything now. Set it to open and shut a gate.", _on_solid_change
    )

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


def _is_closed(barrier: Barrier) -> bool:
    if barrier.can_process or barrier.tree.rules < DISABLED_BARRIERS_OPEN:
        return barrier.solid
    # A pause opens nothing.
    modes = (each.process_mode for each in barrier.lineage() if each.process_mode is not ProcessMode.INHERIT)
    return barrier.solid and next(modes, None) is not ProcessMode.DISABLED


class Body(OnMap):
    """A box that slides along solid tiles and barriers, and passes through neither at any speed."""

    size: Size = prop(Vec2(10, 10), "Width and height, centred on its position.")
    blocked_by: tuple[str, ...] = prop((), "The layers of the Barriers that stop it.")
    corner_ease: NonNegative = prop(
        7.0, "Pixels that it is led aside, round a corner that it is steered into."
    )

    @property
    def obstacles(self) -> tuple[Rect, ...]:
        """The barriers that stop it now."""
        barriers = self.tree.find_all(Barrier) if self.blocked_by and self.is_inside_tree else ()
        own = (each for each in barriers if each.parent is self.parent and each.layer in self.blocked_by)
        return tuple(barrier.footprint for barrier in own if _is_closed(barrier))

    @property
    def mesh(self) -> Mesh:
        """The navigation mesh for its size, without the barriers that stop it."""
        return self.map.mesh(self.size, self.obstacles) if self.map else Mesh({})

    def ready(self) -> None:
        self.get_clear()

    def move_by(self, motion: Vec2) -> None:
        self.slide(motion)

    def steer_by(self, motion: Vec2) -> Vec2:
        start = self.position
        self.move_by(motion)
        if self.position == start:
            self._round_corner(motion)
        return self.position - start

    def slide(self, motion: Vec2) -> Vec2:
        """Move as far as it can across, and then down. Returns how far it went."""
        start = self.position
        for axis in (0, 1):
            if motion[axis] and abs(reach := self._free_distance(self.position, axis, motion[axis])) > TOUCH:
                self.position += _along(axis, reach)
        if self.position == start and self.is_inside_tree and self.tree.rules < ONLY_STEERING_ROUNDS_CORNERS:
            self._round_corner(motion)
        return self.position - start

    @exposed
    def get_clear(self) -> None:
        """If a barrier overlaps it, jump to the nearest free position that it could walk to."""
        inner = self.footprint.grown(-TOUCH)
        if self.map is None or not any(map(inner.overlaps, self.obstacles)):
            return
        bare = self.map.mesh(self.size)
        here = self.position
        places = sorted((polygon.nearest(here) for polygon in self.mesh.polygons), key=here.distance_to)
        routes = [find_route(bare, here, place) for place in places[:MAX_ESCAPE_ROUTES]]
        if routes:
            best = min(routes, key=lambda route: (not route.arrives, route.length))
            self.position = best.points[-1] if best.arrives else places[0]

    def _free_distance(self, start: Vec2, axis: int, distance: float) -> float:
        """How far it can move along an axis. Whatever it already overlaps is ignored."""
        box = Rect.around(start, self.size)
        moved = box.moved(_along(axis, distance))
        swept = Rect(*map(min, box[:2], moved[:2]), *map(max, box[2:], moved[2:]))
        blocks = [each for each in self.obstacles if each.overlaps(swept.grown(-TOUCH))]
        if self.map is not None:
            grid = self.map.grid
            blocks += [grid.box_of(*cell) for cell in grid.solid_cells(swept)]
        gaps = (each[axis] - box[axis + 2] if distance > 0 else box[axis] - each[axis + 2] for each in blocks)
        free = max(0.0, min([abs(distance), *(gap for gap in gaps if gap > -2 * TOUCH)]))
        return free if distance > 0 else -free

    def _round_corner(self, motion: Vec2) -> None:
        """For a blocked move along one axis, step sideways toward the nearest gap within `corner_ease`."""
        if self.map is None or bool(motion[0]) == bool(motion[1]):
            return
        axis = 0 if motion[0] else 1
        side = 1 - axis
        distance = motion[axis]
        box = self.footprint
        grid = self.map.grid
        ease = min(self.corner_ease, 4 * grid.side)
        blocks = [*self.obstacles, *(grid.box_of(*cell) for cell in grid.solid_cells(box.grown(ease + 1)))]
        shifts = {
            shift for each in blocks for shift in (each[side] - box[side + 2], each[side + 2] - box[side])
        }
        for shift in sorted(
            (each for each in shifts if TOUCH < abs(each) <= ease), key=lambda s: (abs(s), s)
        ):
            is_free = abs(self._free_distance(self.position, side, shift) - shift) <= TOUCH
            if (
                is_free
                and abs(self._free_distance(self.position + _along(side, shift), axis, distance)) > TOUCH
            ):
                self.position += _along(side, min(abs(distance), abs(shift)) * (1 if shift > 0 else -1))
                return


def _along(axis: int, distance: float) -> Vec2:
    return Vec2(0.0, distance) if axis else Vec2(distance, 0.0)
