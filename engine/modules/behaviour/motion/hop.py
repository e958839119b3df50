"""Steering by one whole step for each press."""

import attrs

from engine.core.geometry import ZERO, Vec2
from engine.core.node2d import Node2D

BLOCKED = 1e-4
"""A move that falls short by more pixels than this has met a wall."""


@attrs.define
class Hop:
    held: Vec2 = ZERO
    asked: Vec2 = ZERO
    """The way of the last press, which waits for the hop under way to end."""
    gone: Vec2 = ZERO
    left: Vec2 = ZERO

    def listen(self, held: Vec2) -> None:
        """`held` is -1, 0 or 1 on each axis."""
        if held.y and held.y != self.held.y:
            self.asked = Vec2(0, held.y)
        elif held.x and held.x != self.held.x:
            self.asked = Vec2(held.x, 0)
        self.held = held

    def begin(self, length: float) -> Vec2:
        """Returns the way of the hop that begins now, or zero."""
        if self.left:
            return ZERO
        self.left = self.asked * length
        self.asked = ZERO
        self.gone = ZERO
        return self.left

    def advance(self, body: Node2D, reach: Vec2) -> bool:
        """Returns whether it has landed. A wall sends it back, so that it stays on its grid."""
        if not self.left:
            return False
        step = ZERO.move_toward(self.left, abs(reach.x if self.left.x else reach.y))
        start = body.position
        body.move_by(step)
        moved = body.position - start
        self.gone += moved
        self.left -= step
        if (step - moved).dot(step.normalized()) > BLOCKED:
            is_returning = self.gone.dot(step) < 0
            self.left = ZERO if is_returning else -self.gone
        return not self.left
