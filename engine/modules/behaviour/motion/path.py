from collections.abc import Iterator
from typing import ClassVar

from engine.core import rules
from engine.core.geometry import ZERO, Vec2
from engine.core.node2d import Node2D, move_to
from engine.core.properties import Flaw, NonNegative, Positive, exposed, prop, state
from engine.core.signals import Signal
from engine.core.traits import Traits
from engine.modules.behaviour.motion.base import Motion
from engine.modules.behaviour.motion.curve import Points, curve_through

NO_POINTS = (ZERO,)


class FollowPath(Motion):
    """Moves its parent along a curve or straight lines through some points, at an even speed."""

    points: Points = prop(NO_POINTS, "From where its parent starts. Begin with [0, 0], or it jumps.")
    speed: NonNegative = prop(60.0, "Pixels a second.")
    loop: bool = prop(False, "Whether the curve is closed, and it goes round for ever.")
    relative: bool = prop(
        True,
        "If not, the points are positions, as its parent's own is.",
        start_only="give its parent a second FollowPath, and `start` that",
    )
    smooth: bool = prop(True, "If not, it goes straight from each point to the next.")
    shift: Vec2 = prop(ZERO, "Moves the whole path.")
    mirror: float | None = prop(None, "The x that left and right are swapped about.")
    join_speed: Positive | None = prop(
        None, "It flies to the path this much faster than `speed`, and never jumps."
    )
    faces: bool = prop(False, "Whether it turns its parent the way it goes, for a sprite that points right.")
    local: bool = prop(False, "Whether the path is turned by the rotation that its parent starts it with.")

    node_traits: ClassVar[Traits] = Motion.node_traits._replace(is_checked_in_place=True)

    finished = Signal[()](doc="It has reached the end of a path that does not loop.")

    distance: float = state(0.0)
    """How far along the path it is."""
    _offset: Vec2 | None = state()
    """How far it has moved its parent."""
    _turn: float = state(0.0)

    @property
    def length(self) -> float:
        """The length of the whole path, in pixels."""
        return curve_through(self.points, self.loop, self.smooth).length

    def placed(self, point: Vec2) -> Vec2:
        """One of its points, shifted and mirrored."""
        x, y = (point.rotated(self._turn) if self.local else point) + self.shift
        return Vec2(x if self.mirror is None else 2 * self.mirror - x, y)

    def point_at(self, distance: float) -> Vec2:
        """The point at that distance along the path."""
        return self.placed(curve_through(self.points, self.loop, self.smooth).at(distance))

    @exposed
    def start(self) -> None:
        """Resume from where it stopped, or follow the path again if it has ended."""
        if not self.loop and self.distance >= self.length:
            self.distance = 0.0
            self._offset = None if self.relative else self._offset
        super().start()

    def move(self, body: Node2D, delta: float) -> None:
        length = self.length
        distance = self.distance + self.speed * delta
        self.seek(distance % length if self.loop and length else min(distance, length), delta)
        if not self.loop and distance >= length:
            self.playing = False
            self.finished.emit()

    def seek(self, distance: float, delta: float = 0.0) -> None:
        """Go to a distance along the path; with `join_speed`, as far toward it as `delta` seconds allow."""
        body = self.parent
        if not isinstance(body, Node2D):
            return
        before = self._offset
        if before is None:
            self._turn = body.rotation
        if before is None or (not self.relative and self.tree.rules < rules.MOTIONS_ADD_UP):
            before = ZERO if self.relative else body.position
        is_at_start = self._offset is None or not self.distance
        jump = self.point_at(self.distance) - before if is_at_start and self.join_speed is None else ZERO
        self.distance = distance
        self._offset = self.point_at(distance)
        if self.join_speed is not None:
            self._offset = before.move_toward(self._offset, (self.join_speed + self.speed) * delta)
        # In this order, a parent that nothing else moves is exactly on the path.
        goal = self._offset + (body.position - before)
        if jump != ZERO:
            # Getting to the path's first point is a jump, which walls do not stop.
            body.position += jump
        move_to(body, goal)
        if self.faces and self._offset != before:
            body.rotation = (self._offset - before).angle()

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        body = self.parent
        if body is None or self.join_speed is not None or self.length:
            return
        # A scene may leave its points to whatever places it, such as a polygon in a map.
        if self.points is not NO_POINTS or body.parent is not None or body.node_traits.is_level:
            yield Flaw("a path needs at least two different `points`", ("points",))
