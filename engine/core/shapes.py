"""Where boxes and circles touch.

Each is a box with rounded corners. So is one grown by the other, which a moving point is tested against.
"""

import math
from typing import NamedTuple

from engine.core.geometry import Rect, Vec2, clamp


class Outline(NamedTuple):
    """All that is within `radius` of `core`."""

    core: Rect
    radius: float

    @classmethod
    def of(cls, box: Rect, shape: str) -> "Outline":
        """A box, or the largest circle in its middle."""
        if shape != "circle":
            return cls(box, 0.0)
        x, y = box.center
        return cls(Rect(x, y, x, y), min(box.size) / 2)

    def grown(self, other: "Outline") -> "Outline":
        """Where the middle of the other is when the two overlap."""
        return Outline(self.core.grown(*(other.core.size / 2)), self.radius + other.radius)

    def depth(self, point: Vec2) -> float:
        """How far inside it a point is. It is below 0 for a point outside."""
        left, top, right, bottom = self.core
        across = max(left - point.x, point.x - right)
        down = max(top - point.y, point.y - bottom)
        return self.radius - (math.hypot(across, down) if across > 0 and down > 0 else max(across, down))

    def normal(self, point: Vec2) -> Vec2:
        """The shortest way out from a point in it or on its edge."""
        left, top, right, bottom = self.core
        across = max(left - point.x, point.x - right)
        down = max(top - point.y, point.y - bottom)
        if self.radius and across > 0 and down > 0:
            return (point - self.core.nearest(point)).normalized()
        x, y = point - self.core.center
        return Vec2(math.copysign(1, x), 0.0) if across > down else Vec2(0.0, math.copysign(1, y))

    def entry(self, start: Vec2, motion: Vec2) -> float | None:
        """The share of `motion` after which a point is inside, or None if it never is."""
        core, radius = self
        if not radius:
            return core.entry(start, motion)
        shares = [core.grown(radius, 0).entry(start, motion), core.grown(0, radius).entry(start, motion)]
        shares += (_circle_entry(start - (x, y), motion, radius) for x in {*core[::2]} for y in {*core[1::2]})
        return min((share for share in shares if share is not None), default=None)


def _circle_entry(start: Vec2, motion: Vec2, radius: float) -> float | None:
    """For a circle round (0, 0)."""
    outside = start.dot(start) - radius**2
    if outside < 0:
        return 0.0
    closing = -start.dot(motion)
    square = closing**2 - motion.dot(motion) * outside
    if closing <= 0 or square <= 0:
        return None
    share = outside / (closing + math.sqrt(square))
    return clamp(share, 0.0, 1.0) if share < 1 else None
