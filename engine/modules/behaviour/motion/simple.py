"""Motions that are driven by time, a target or the player's input."""

import math
from collections.abc import Hashable, Iterator
from typing import Literal

from engine.core.actions import PlayerNumber
from engine.core.geometry import ONE, ZERO, Rect, Vec2, clamp
from engine.core.node2d import CanvasLayer, Node2D, move_to, to_local
from engine.core.properties import Flaw, NonNegative, Positive, prop, state
from engine.core.rules import BOUNDS_FOLLOW_THE_VIEW
from engine.core.signals import Signal
from engine.modules.behaviour.motion.base import Motion
from engine.modules.behaviour.motion.drift import Drift
from engine.modules.behaviour.motion.hop import Hop


class Oscillate(Motion):
    """Swings its parent to and fro about where it would be."""

    by: Vec2 = prop(Vec2(0, 4), "Pixels to each side.")
    seconds: Positive = prop(1.0, "The time of one whole swing.")
    phase: float = prop(0.0, "The share of a swing that it starts at.")
    local: bool = prop(False, "Whether `by` turns with its parent.")

    _swings: float = state(0.0)

    def move(self, body: Node2D, delta: float) -> None:
        before = math.sin(math.tau * (self.phase + self._swings))
        self._swings += delta / self.seconds
        by = self.by.rotated(body.rotation) if self.local else self.by
        body.move_by(by * (math.sin(math.tau * (self.phase + self._swings)) - before))


class Orbit(Motion):
    """Moves its parent in a circle round the position where it would be."""

    radius: NonNegative = prop(24.0, "Pixels.")
    speed: float = prop(180.0, "Degrees a second, clockwise.")
    angle: float = prop(0.0, "Where it is on the circle, in degrees; 0 is right and 90 down.")

    _offset: Vec2 = state(ZERO)

    def ready(self) -> None:
        if isinstance(self.parent, Node2D):
            self.move(self.parent, 0.0)

    def move(self, body: Node2D, delta: float) -> None:
        self.angle += self.speed * delta
        before = self._offset
        self._offset = Vec2.polar(self.angle, self.radius)
        body.move_by(self._offset - before)


class Chase(Motion):
    """Moves its parent toward the nearest node of a group. A NavigationAgent finds its way round walls."""

    target: str = prop("player", "The group that it chases.")
    speed: float = prop(60.0, "Pixels a second; below 0 it flees.")
    turn: NonNegative | None = prop(None, "The most degrees a second that it turns; by default, any.")
    heading: float = prop(90.0, "Where it is going, in degrees; 0 is right and 90 down.")
    faces: bool = prop(False, "Whether it turns its parent that way, for a sprite that points right.")
    sight: Positive | None = prop(None, "It stands still while the target is further than this.")
    keep: NonNegative = prop(0.0, "It stands still while the target is nearer than this.")

    def move(self, body: Node2D, delta: float) -> None:
        nodes = self.tree.nodes_in_group(self.target)
        places = (
            to_local(body.parent, each.global_position)
            for each in nodes
            if isinstance(each, Node2D) and each is not body
        )
        goal = min(places, key=body.position.distance_to, default=None)
        step = self.speed * delta
        if goal is None:
            if self.turn is not None:
                body.move_by(Vec2.polar(self.heading, step))
            return
        distance = body.position.distance_to(goal)
        if distance <= self.keep or distance > (self.sight or math.inf):
            return
        wanted = (goal - body.position).angle()
        if self.turn is None:
            self.heading = wanted
            if step > 0:
                body.approach(goal, min(step, distance - self.keep))
            else:
                body.move_by(Vec2.polar(wanted, step))
        else:
            self.heading += clamp(
                (wanted - self.heading + 180) % 360 - 180, -self.turn * delta, self.turn * delta
            )
            body.move_by(Vec2.polar(self.heading, step))
        if self.faces:
            body.rotation = self.heading


class Steer(Motion):
    """Moves its parent by the actions `left`, `right`, `up` and `down`. A stick that leans less is slower."""

    speed: Vec2 = prop(Vec2(100, 100), "Pixels a second, across and down; 0 disables that axis.")
    turn: NonNegative = prop(
        0.0, "Degrees a second that `left` and `right` turn it instead; `up` then drives it the way it faces."
    )
    ramp: NonNegative = prop(0.0, "Seconds that it takes to reach its speed, and to stop.")
    hop: NonNegative = prop(0.0, "Pixels that each press moves it instead, at its `speed`, as on a grid.")
    faces: bool = prop(False, "Whether it turns its parent the way it goes, for a sprite that points right.")
    player: PlayerNumber = prop(1, "Who steers it. The actions of player 2 are `left_2` and so on.")

    landed = Signal[()](doc="A `hop` has ended.")

    _throttle: Vec2 = state(ZERO)
    """The share of its speed that it has, across and down."""
    _hop: Hop = state(factory=Hop)

    def move(self, body: Node2D, delta: float) -> None:
        if self.hop:
            self._move_by_hops(body, delta)
            return
        input = self.tree.input
        if self.turn:
            body.rotation += input.analog_axis("left", "right", self.player) * self.turn * delta
            # A whole turn comes back to the same number, so that a condition can tell which way it faces.
            body.rotation = math.remainder(body.rotation, 360)
        across = input.analog_axis("left", "right", self.player) if self.speed.x and not self.turn else 0
        down = input.analog_axis("up", "down", self.player) if self.speed.y else 0
        if not (across or down or self.ramp):
            return
        wanted = Vec2(across, down)
        if across * across + down * down > 1:
            wanted = wanted.normalized()
        self._throttle = self._throttle.move_toward(wanted, delta / self.ramp) if self.ramp else wanted
        x, y = self._throttle * delta
        if self.turn and y:
            body.steer_by(Vec2.polar(body.rotation, -y * self.speed.y))
        elif x or y:
            body.steer_by(Vec2(x * self.speed.x, y * self.speed.y))
            if self.faces and wanted:
                body.rotation = wanted.angle()

    def _move_by_hops(self, body: Node2D, delta: float) -> None:
        input = self.tree.input
        across = input.analog_axis("left", "right", self.player) if self.speed.x else 0
        down = input.analog_axis("up", "down", self.player) if self.speed.y else 0
        self._hop.listen(Vec2(round(across), round(down)))
        way = self._hop.begin(self.hop)
        if way and self.faces:
            body.rotation = way.angle()
        if self._hop.advance(body, self.speed * delta):
            self.landed.emit()

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        for first, second in (("hop", "turn"), ("hop", "ramp"), ("faces", "turn")):
            if getattr(self, first) and getattr(self, second):
                yield Flaw(f"give `{first}` or `{second}`, not both", (second,))

    def checked_state(self) -> Hashable:
        return (self.playing, self.parent.global_position) if isinstance(self.parent, Node2D) else ()


class Bounds(Motion):
    """Does something when its parent leaves a rectangle, once it has been inside.

    Put it after the other motions.
    """

    rect: Rect | None = prop(None, "In global coordinates; by default, the view and 24 pixels round it.")
    does: Literal["free", "stop", "bounce", "wrap", "nothing"] = prop(
        "free", "`bounce` reverses its parent's Drifts, and `wrap` moves it to the other side."
    )

    crossed = Signal[str](
        "side",
        doc="Its parent has crossed the `left`, `right`, `top` or `bottom` side.",
        names={"side": ("left", "right", "top", "bottom")},
    )

    _was_inside: bool = state(False)

    def _view(self) -> Rect:
        tree = self.tree
        if tree.camera_offset == ZERO or tree.rules < BOUNDS_FOLLOW_THE_VIEW:
            return tree.screen
        layer = next((each.layer for each in self.lineage() if isinstance(each, CanvasLayer)), 0)
        return tree.screen if layer > 0 else tree.view

    def move(self, body: Node2D, delta: float) -> None:
        rect = self.rect or self._view().grown(24)
        place = body.global_position
        if rect.contains(place):
            self._was_inside = True
            return
        if not self._was_inside:
            return
        nearest = rect.nearest(place)
        x, y = place - nearest
        self._was_inside = self.does in ("stop", "bounce", "wrap")
        if self.does == "wrap":
            body.global_position = Vec2(
                rect.left + (place.x - rect.left) % rect.size.x, rect.top + (place.y - rect.top) % rect.size.y
            )
            self.tree.space.jumped(body)
        elif self.does in ("stop", "bounce"):
            move_to(body, to_local(body.parent, nearest))
        for drift in body.children_of_type(Drift) if self.does == "bounce" else ():
            drift.rebound([each.normalized() for each in (Vec2(-x, 0), Vec2(0, -y)) if each], ONE)
        self.crossed.emit(("right" if x > 0 else "left") if x else "bottom" if y > 0 else "top")
        if self.does == "free":
            body.queue_free()
