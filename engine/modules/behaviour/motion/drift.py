"""Motion by a velocity, which walls, thrust and drag change."""

import math
from typing import Annotated, Literal

from engine.core.geometry import ZERO, Vec2, clamp
from engine.core.node import Node
from engine.core.node2d import Node2D
from engine.core.properties import ActionName, NonNegative, Positive, Range, exposed, prop, state
from engine.core.rules import ONE_BOUNCE_A_TICK
from engine.modules.behaviour.motion.base import Motion
from engine.nodes.area import Area

Side = Literal["left", "right", "top", "bottom"]
AWAY = {"left": 0.0, "top": 90.0, "right": 180.0, "bottom": 270.0}
"""The heading away from what touches each side."""


class Drift(Motion):
    """Moves its parent by a velocity. A wall that stops a Body takes away the speed that it blocked."""

    velocity: Vec2 = prop(ZERO, "Pixels a second, across and down.")
    acceleration: Vec2 = prop(ZERO, "Pixels a second, gained each second.")
    scatter: NonNegative = prop(
        0.0,
        "It starts turned at random by up to half this many degrees, either way.",
        start_only="set its `velocity`",
    )
    local: bool = prop(False, "Whether `velocity` and `acceleration` turn with its parent: across is ahead.")
    thrust: float = prop(0.0, "Acceleration the way that its parent faces, which is right when not turned.")
    throttle: ActionName | None = prop(None, "An action: `thrust` acts only while the player holds it.")
    drag: NonNegative = prop(0.0, "How fast it slows down: with 1, to about a third in a second.")
    max_speed: Positive | None = prop(None, "The most pixels a second.")
    spin: float = prop(0.0, "Degrees a second that it turns its parent, clockwise.")

    _turn: tuple[int, Vec2, Vec2] | None = state()
    """The last tick in which it bounced or was stopped, and its velocity before and after."""

    @property
    def speed(self) -> float:
        """Pixels a second, whichever way."""
        return self.velocity.length()

    def ready(self) -> None:
        if self.scatter:
            self.velocity = self.velocity.rotated(self.tree.random.uniform(-0.5, 0.5) * self.scatter)

    @exposed
    def bounce(self, axis: Literal["across", "down", "both"] = "both") -> None:
        """Reverse its velocity along one axis, or both. Twice in one tick is the same as once."""
        x, y = self._arrival()
        self._turn_to(
            Vec2(self.velocity.x if axis == "down" else -x, self.velocity.y if axis == "across" else -y)
        )

    @exposed
    def deflect(
        self, other: Node, side: Side = "bottom", degrees: Annotated[float, Range(0, 89)] = 60.0
    ) -> None:
        """Leave an Area as a ball leaves a paddle: straight from its middle, at `degrees` from an end."""
        body = self.parent
        if not isinstance(body, Node2D) or not isinstance(other, Area):
            return
        along = Vec2.polar(AWAY[side] + 90)
        offset = (body.global_position - other.global_position).dot(along)
        share = clamp(offset / abs(other.size_in(None).dot(along)) * 2, -1, 1)
        speed = self.velocity.length() or self._arrival().length()
        # Unrounded, each bounce would magnify the last-bit differences between systems' sines.
        angle = round(share * degrees, 1)
        self._turn_to(Vec2.polar(AWAY[side] + angle - self._axes, speed))

    @exposed
    def push(self, by: Vec2) -> None:
        """Add to its velocity."""
        self.velocity += by

    def rebound(self, normals: list[Vec2], bounce: Vec2) -> None:
        """Internal: lose the speed that goes into some walls, and get the share `bounce` of it back."""
        velocity = self.velocity.rotated(self._axes)
        for normal in normals:
            share = bounce.dot(normal * normal)
            velocity -= normal * min(0.0, velocity.dot(normal)) * (1 + share)
        self._turn_to(velocity.rotated(-self._axes))

    def move(self, body: Node2D, delta: float) -> None:
        if self.spin:
            body.rotation += self.spin * delta
        velocity = self.velocity + self.acceleration * delta
        if self.thrust and (self.throttle is None or self.tree.input.is_held(self.throttle)):
            velocity += Vec2.polar(body.rotation - self._axes, self.thrust * delta)
        if self.drag:
            velocity *= math.exp(-self.drag * delta)
        if self.max_speed is not None:
            velocity = ZERO.move_toward(velocity, self.max_speed)
        self.velocity = velocity
        body.move_by((velocity.rotated(body.rotation) if self.local else velocity) * delta)

    @property
    def _axes(self) -> float:
        """The degrees by which `velocity` is turned."""
        return self.parent.rotation if self.local and isinstance(self.parent, Node2D) else 0.0

    def _arrival(self) -> Vec2:
        """Its velocity before this tick's bounces and walls, unless that has been set since."""
        if self._turn is not None and self.is_inside_tree and self.tree.rules >= ONE_BOUNCE_A_TICK:
            tick, before, after = self._turn
            if tick == self.tree.ticks and after == self.velocity:
                return before
        return self.velocity

    def _turn_to(self, velocity: Vec2) -> None:
        self._turn = (self.tree.ticks, self._arrival(), velocity) if self.is_inside_tree else None
        self.velocity = velocity
