from typing import Annotated, Any, ClassVar, cast

from engine.core import rules
from engine.core.geometry import ZERO, Rect, Vec2, bounding_box
from engine.core.node import Node
from engine.core.node2d import shifts_of, to_global, to_local
from engine.core.properties import NonNegative, Range, Size, exposed, prop, state, watched
from engine.core.roster import tree_order
from engine.core.shapes import Outline
from engine.core.signals import Signal
from engine.core.space import hull
from engine.core.traits import Traits
from engine.core.tree import TICK
from engine.modules.behaviour.bodies.raft import Raft
from engine.modules.behaviour.bodies.walls import (
    TOUCH,
    UP,
    BodyWall,
    Bump,
    Gate,
    Terrain,
    advance,
    along,
    glide,
    way_out,
)
from engine.modules.behaviour.motion.drift import Drift, Side
from engine.nodes.area import Area, start_sensing

FLOOR_GAP = 0.01
"""A body that is no more pixels than this above a floor is on it."""
FASTEST_SOLID = 16.0
"""A solid Area that moves more pixels than this in a tick has jumped, and does not carry a body."""


class Body(Area):
    """An Area that solid Areas and a map's tiles stop, at any speed and whatever moves it."""

    size: Size = prop(Vec2(10, 10), "Width and height, centred on its position.")
    bounce: Annotated[Vec2, Range(0, 2)] = prop(
        ZERO, "The share of their speed that its Drifts get back from a wall, across and down."
    )
    rides: bool = prop(True, "Whether a solid Area that it stands on carries it along.")
    rides_on: tuple[str, ...] = watched(
        (), "The groups of the Areas that carry it while it overlaps them, as a raft does.", start_sensing
    )
    passes: tuple[str, ...] = prop((), "The groups of the solid Areas that do not stop it.")
    blocked_by: tuple[str, ...] = prop((), "The layers of the Barriers that stop it.")
    corner_ease: NonNegative = prop(
        7.0, "Pixels that it is led aside, round a corner that it is steered into, unless it falls."
    )

    collided = Signal[Node, Side, Vec2, float](
        "other",
        "side",
        "at",
        "speed",
        doc="It has come against a solid Area or a map, with that side of its own, at that speed toward it.",
    )
    squeezed = Signal[Area]("other", doc="A solid Area has pushed it against a wall, and now overlaps it.")

    node_traits: ClassVar[Traits] = Traits(has_box=True, settles=True, lives_in=Terrain)
    turns_box: ClassVar[bool] = False
    """Its box never turns, so that turning cannot wedge it in a wall."""

    carried: Vec2 = state(ZERO)
    """How far solid Areas have carried and pushed it, in all."""
    _pressed: dict[tuple[Node, Side], int] = state(factory=dict)
    """What has stopped it lately, and in which tick."""
    _nearby: list[BodyWall] = state(factory=list)
    """The solid Areas round it, as they were when it last moved."""
    _left_at: Vec2 | None = state()
    _raft: Raft | None = state()

    @property
    def map(self) -> Terrain | None:
        """The map whose tiles stop it: the one that it is under, or else the first in its tree."""
        if isinstance(self.parent, Terrain):
            return self.parent
        above = (each for each in self.lineage() if isinstance(each, Terrain))
        others = self.tree.find_all(Terrain) if self.is_inside_tree else ()  # type: ignore[type-var]
        return next(above, None) or next(iter(others), None)

    @property
    def footprint(self) -> Rect:
        """Its box in its parent's coordinates."""
        return Rect.around(self.position, self.size)

    @property
    def obstacles(self) -> tuple[Rect, ...]:
        """Internal: the boxes of the Barriers and solid Areas that stop it now, from every side."""
        return tuple([wall.box for wall in self._barriers() + self._solids() if not wall.one_way])

    @property
    def is_on_floor(self) -> bool:
        """Whether something solid is right under it."""
        return any(bump.side == "bottom" for bump in self._try(self.position, along(1, FLOOR_GAP))[1])

    def enter_tree(self) -> None:
        start_sensing(self, self.rides_on)

    def ready(self) -> None:
        self.get_clear()

    def sense(self) -> None:
        """Called at the end of each tick, to ride on what it overlaps and then to find touches."""
        if self._raft is not None and (shift := self._raft.shift_of(self, FASTEST_SOLID)):
            self.carried += self.slide(shift)
        self._raft = Raft.under(self, self.rides_on) if self.rides_on else None
        super().sense()

    def after_set(self, name: str, before: Any) -> None:
        super().after_set(name, before)
        if name in ("size", "blocked_by"):
            self.get_clear()

    def move_by(self, motion: Vec2) -> None:
        self.slide(motion)

    def steer_by(self, motion: Vec2) -> Vec2:
        self.settle()
        start = self.position
        self.move_by(motion)
        if self.position == start and not self._falls:
            self._round_corner(motion)
        return self.position - start

    def slide(self, motion: Vec2) -> Vec2:
        """Move as far as it can across, and then down. Returns how far it went."""
        self.settle()
        start = self.position
        end, bumps = self._try(start, motion)
        if end != start:
            self.position = self._left_at = end
        elif self._is_before(rules.ONLY_STEERING_ROUNDS_CORNERS):
            self._round_corner(motion)
        moved = self.position - start
        if bumps:
            self._collide(bumps, motion)
        return moved

    @exposed
    def get_clear(self) -> None:
        """If a wall overlaps it, jump to the nearest free position. It does so when it is ready."""
        inner = self.footprint.grown(-TOUCH)
        body = Outline.of(self.footprint, self.shape)
        walls = self._barriers() if self._is_before(rules.BODIES_START_CLEAR) else self._walls(inner)
        if not any(not wall.one_way and wall.around(body).depth(self.position) > TOUCH for wall in walls):
            return
        terrain = self.map
        if not isinstance(terrain, Node):
            self.position += way_out(body, [wall for wall in self._solids() if not wall.one_way])
            return
        obstacles = tuple(_convert(box, self.parent, terrain) for box in self.obstacles)
        start = self.position if terrain is self.parent else to_local(terrain, self.global_position)
        place = terrain.free_place(start, self.size, obstacles)
        self.position = place if terrain is self.parent else to_local(self.parent, to_global(terrain, place))

    def settle(self) -> None:
        """Internal: on each move and tick, be carried or pushed by the solid Areas that have moved."""
        tree = self._tree
        if tree is None or not (tree.space.solids or self._nearby):
            return
        has_jumped = self._left_at not in (None, self.position)
        before = {wall.owner: wall.box for wall in self._nearby}
        self._nearby = self._solids(self.footprint.grown(2 * FASTEST_SOLID))
        self._left_at = self.position
        is_carried = False
        for wall in () if has_jumped else self._nearby:
            if wall.box == before.get(wall.owner):
                continue
            shift = wall.box.center - before.get(wall.owner, wall.box).center
            if not TOUCH < shift.length() <= FASTEST_SOLID:
                # It has appeared, jumped or changed its size.
                if not wall.one_way and wall.box.overlaps(self.footprint.grown(-TOUCH)):
                    self.get_clear()
                continue
            if not is_carried and self._stands_on(wall._replace(box=before[wall.owner])):
                is_carried = True
                self._be_moved(shift, wall)
            else:
                self._be_pushed(shift, wall)

    def _stands_on(self, wall: BodyWall) -> bool:
        if not self.rides or self._pressed.get((wall.owner, "bottom"), -2) < self.tree.ticks - 1:
            return False
        return wall.around(Outline.of(self.footprint, self.shape)).depth(self.position) > -FLOOR_GAP

    def _be_pushed(self, shift: Vec2, wall: BodyWall) -> None:
        outline = wall.around(Outline.of(self.footprint, self.shape))
        # As the wall sees it, the body has come from here.
        start = self.position + shift
        if outline.depth(self.position) <= TOUCH or outline.depth(start) > 2 * TOUCH:
            return
        touch = start - shift * (outline.entry(start, -shift) or 0.0)
        normal = outline.normal(touch)
        if not wall.one_way or normal == UP:
            self._be_moved(normal * (touch - self.position).dot(normal), wall)
            self._collide([Bump(wall, normal)], -shift)

    def _be_moved(self, motion: Vec2, by: BodyWall) -> None:
        end = self._try(self.position, motion, by.owner)[0]
        self.carried += end - self.position
        self.position = self._left_at = end
        is_inside = by.around(Outline.of(self.footprint, self.shape)).depth(self.position) > 2 * TOUCH
        if is_inside and not by.one_way and isinstance(by.owner, Area):
            self.squeezed.emit(by.owner)

    def _try(self, start: Vec2, motion: Vec2, ignored: Node | None = None) -> tuple[Vec2, list[Bump]]:
        """Where a move would end, and what it would meet."""
        box = Rect.around(start, self.size)
        way = hull(box, box.moved(motion))
        walls = [wall for wall in self._walls(way) if wall.owner is not ignored]
        if walls and (self.shape == "circle" or any(wall.shape == "circle" for wall in walls)):
            # Gliding along a round wall can leave the straight way.
            walls = [wall for wall in self._walls(box.grown(motion.length())) if wall.owner is not ignored]
            moved, bumps = glide(Outline.of(box, self.shape), motion, walls)
            return start + moved, bumps
        bumps = []
        for axis in (0, 1):
            distance = motion[axis]
            if distance and walls:
                box = Rect.around(start, self.size)
                way = hull(box, box.moved(along(axis, distance))).grown(-TOUCH)
                distance, met = advance(
                    box, axis, distance, [each for each in walls if each.box.overlaps(way)]
                )
                bumps += met
            if abs(distance) > TOUCH:
                start += along(axis, distance)
        return start, bumps

    def _collide(self, bumps: list[Bump], motion: Vec2) -> None:
        tree = self._tree
        if tree is None:
            return
        if tree.rules >= rules.WALLS_TAKE_SPEED:
            for drift in self.children_of_type(Drift):
                drift.rebound([bump.normal for bump in bumps], self.bounce)
        self._pressed = {key: tick for key, tick in self._pressed.items() if tick >= tree.ticks - 1}
        for bump in bumps:
            other = bump.wall.owner
            is_new = (other, bump.side) not in self._pressed
            self._pressed[other, bump.side] = tree.ticks
            if other in tree.space.solids:
                tree.space.press(self, other)
            if is_new and not self.is_queued_for_deletion:
                at = Outline.of(self.box, self.shape).core.nearest(self.global_position - bump.normal * 1e6)
                radius = min(self.size) / 2 if self.shape == "circle" else 0.0
                speed = abs(motion.dot(bump.normal)) / TICK
                self.collided.emit(other, bump.side, at - bump.normal * radius, speed)

    def _walls(self, box: Rect) -> list[BodyWall]:
        """All that may stop it within a box."""
        walls = [wall for wall in self._barriers() if wall.box.overlaps(box)] if self.blocked_by else []
        if self._tree is not None and self._tree.space.solids:
            walls += self._solids(box)
        terrain = self.map
        if isinstance(terrain, Node):
            near = box if terrain is self.parent else _convert(box, self.parent, terrain)
            tiles = [BodyWall(each, terrain) for each in terrain.walls(near)]
            tiles += [BodyWall(each, terrain, True) for each in terrain.ledges(near)]
            if terrain is not self.parent:
                tiles = [wall._replace(box=_convert(wall.box, terrain, self.parent)) for wall in tiles]
            walls += tiles
        return walls

    def _barriers(self) -> list[BodyWall]:
        if not self.blocked_by or self._tree is None:
            return []
        terrain = self.map
        gates: tuple[Any, ...] = self._tree.find_all(Gate)
        return [self._wall_of(gate) for gate in gates if gate.parent is terrain and gate.stops(self)]

    def _solids(self, box: Rect | None = None) -> list[BodyWall]:
        """The solid Areas that stop it within a box, or anywhere, in tree order."""
        if self._tree is None:
            return []
        space = self._tree.space
        areas = space.solids
        if areas and box is not None:
            areas = {entry.node for entry in space.near(_convert(box, self.parent, None))} & areas
        if not areas:
            return []
        walls = (self._wall_of(area) for area in sorted(areas, key=tree_order) if self._is_stopped_by(area))
        return [wall for wall in walls if box is None or wall.box.overlaps(box)]

    def _is_stopped_by(self, area: Area) -> bool:
        is_passed = any(group in area.groups for group in self.passes)
        return area.is_touchable and not is_passed and self not in area.lineage()

    def _wall_of(self, area: Area) -> BodyWall:
        place = area.position if area.parent is self.parent else to_local(self.parent, area.global_position)
        return BodyWall(Rect.around(place, area.size_in(self.parent)), area, area.one_way, area.shape)

    def _is_before(self, rule: int) -> bool:
        return self._tree is not None and self._tree.rules < rule

    @property
    def _falls(self) -> bool:
        """Whether gravity pulls it. Being led round a corner would then lift it onto ledges."""
        drifts = () if self._is_before(rules.ONLY_STEERING_ROUNDS_CORNERS) else self.children_of_type(Drift)
        return any(drift.playing and drift.acceleration.y for drift in drifts)

    def _round_corner(self, motion: Vec2) -> None:
        """For a blocked move along one axis, step sideways toward the nearest gap within `corner_ease`."""
        terrain = self.map
        if terrain is None or bool(motion[0]) == bool(motion[1]):
            return
        side = 1 if motion[0] else 0
        box = self.footprint
        ease = min(self.corner_ease, terrain.most_corner_ease())
        blocks = [wall.box for wall in self._walls(box.grown(ease + 1))]
        shifts = {each[side] - box[side + 2] for each in blocks} | {
            each[side + 2] - box[side] for each in blocks
        }
        for shift in sorted(
            (each for each in shifts if TOUCH < abs(each) <= ease), key=lambda s: (abs(s), s)
        ):
            aside = self.position + along(side, shift)
            is_free = self._try(self.position, along(side, shift))[0].distance_to(aside) <= TOUCH
            if is_free and self._try(aside, motion)[0] != aside:
                self.position += along(side, min(motion.length(), abs(shift)) * (1 if shift > 0 else -1))
                return


def _convert(box: Rect, source: Node | None, target: Node | None) -> Rect:
    """A box in one node's coordinates, in another's."""
    if source is target:
        return box
    if target is None and (shifts := shifts_of(source)) is not None:
        return box.moved(cast(Vec2, sum(shifts, ZERO)))
    return bounding_box(to_local(target, to_global(source, Vec2(x, y))) for x in box[::2] for y in box[1::2])
