"""Points and rectangles. The origin is top left, y points down, and angles are degrees clockwise."""

import math
from collections.abc import Iterable
from typing import NamedTuple

new_tuple = tuple.__new__
"""Makes a named tuple in half the time of its class, whose calls took a fifth of a game's ticks and draws."""


class Vec2(NamedTuple):
    """A point or a motion, in pixels, with y pointing down. It never changes.

    `+`, `-`, `*` and `/` work on x and y apart, as in Godot, and (0, 0) is false.
    """

    x: float
    """Pixels to the right."""
    y: float
    """Pixels down."""

    @classmethod
    def polar(cls, degrees: float, length: float = 1.0) -> "Vec2":
        """0 degrees points right, and 90 points down."""
        radians = math.radians(degrees)
        return new_tuple(cls, (math.cos(radians) * length, math.sin(radians) * length))

    def __add__(self, other: tuple[float, float]) -> "Vec2":  # type: ignore[override]
        x, y = other
        return new_tuple(Vec2, (self[0] + x, self[1] + y))

    def __radd__(self, other: tuple[float, float]) -> "Vec2":
        # `items += vector` must still extend a list.
        return self + other if isinstance(other, tuple) else NotImplemented

    def __sub__(self, other: tuple[float, float]) -> "Vec2":
        x, y = other
        return new_tuple(Vec2, (self[0] - x, self[1] - y))

    def __rsub__(self, other: tuple[float, float]) -> "Vec2":
        return -self + other

    def __mul__(self, factor: float | tuple[float, float]) -> "Vec2":  # type: ignore[override]
        x, y = factor if isinstance(factor, tuple) else (factor, factor)
        return new_tuple(Vec2, (self[0] * x, self[1] * y))

    def __rmul__(self, factor: float | tuple[float, float]) -> "Vec2":  # type: ignore[override]
        return self * factor

    def __truediv__(self, divisor: float | tuple[float, float]) -> "Vec2":
        x, y = divisor if isinstance(divisor, tuple) else (divisor, divisor)
        return new_tuple(Vec2, (self[0] / x, self[1] / y))

    def __neg__(self) -> "Vec2":
        return Vec2(-self[0], -self[1])

    def __bool__(self) -> bool:
        return bool(self[0] or self[1])

    def length(self) -> float:
        """Its distance from (0, 0)."""
        return math.hypot(*self)

    def angle(self) -> float:
        """Its direction in degrees; 0 is right and 90 down."""
        return math.degrees(math.atan2(self.y, self.x))

    def distance_to(self, other: "Vec2") -> float:
        """The distance to another point."""
        return math.dist(self, other)

    def dot(self, other: "Vec2") -> float:
        """The dot product."""
        return self.x * other.x + self.y * other.y

    def normalized(self) -> "Vec2":
        """Length 1, except that zero stays zero."""
        length = self.length()
        return self / length if length else self

    def rotated(self, degrees: float) -> "Vec2":
        """Turned clockwise."""
        cos, sin = Vec2.polar(degrees)
        x, y = self
        return new_tuple(Vec2, (x * cos - y * sin, x * sin + y * cos))

    def move_toward(self, goal: "Vec2", distance: float) -> "Vec2":
        """Nearer to a goal by a distance, and never past it."""
        left = math.dist(self, goal)
        if left <= distance:
            return goal
        x, y = self
        share = distance / left
        return new_tuple(Vec2, (x + (goal[0] - x) * share, y + (goal[1] - y) * share))


ZERO = Vec2(0.0, 0.0)
"""The vector (0, 0)."""
ONE = Vec2(1.0, 1.0)


def clamp(value: float, low: float, high: float) -> float:
    """The value, or the nearer limit if it is outside them."""
    return low if value < low else high if value > high else value


class Rect(NamedTuple):
    """An upright box, given by its four edges."""

    left: float
    """Its least x."""
    top: float
    """Its least y."""
    right: float
    """Its greatest x."""
    bottom: float
    """Its greatest y."""

    @classmethod
    def around(cls, center: Vec2, size: Vec2) -> "Rect":
        """The box of a size whose middle is at a point."""
        x, y = center
        across = size[0] / 2
        down = size[1] / 2
        return new_tuple(cls, (x - across, y - down, x + across, y + down))

    @property
    def size(self) -> Vec2:
        """Its width and height."""
        return new_tuple(Vec2, (self.right - self.left, self.bottom - self.top))

    @property
    def center(self) -> Vec2:
        """Its middle."""
        return new_tuple(Vec2, ((self.left + self.right) / 2, (self.top + self.bottom) / 2))

    def grown(self, x: float, y: float | None = None) -> "Rect":
        """Wider by `x` on each side, and taller by `y` or else by `x`."""
        y = x if y is None else y
        return new_tuple(Rect, (self.left - x, self.top - y, self.right + x, self.bottom + y))

    def moved(self, by: Vec2) -> "Rect":
        """The same box, shifted."""
        return new_tuple(Rect, (self.left + by[0], self.top + by[1], self.right + by[0], self.bottom + by[1]))

    def contains(self, point: Vec2) -> bool:
        """Whether a point is inside it or on its edge."""
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def nearest(self, point: Vec2) -> Vec2:
        """The point of the box that is nearest to a point."""
        return Vec2(clamp(point[0], self.left, self.right), clamp(point[1], self.top, self.bottom))

    def overlaps(self, other: "Rect") -> bool:
        """Rectangles that only share an edge do not overlap."""
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def entry(self, start: Vec2, motion: Vec2) -> float | None:
        """The share of `motion` after which a point is inside, or None if it never is."""
        enter = 0.0
        leave = 1.0
        for origin, step, low, high in (
            (start[0], motion[0], self.left, self.right),
            (start[1], motion[1], self.top, self.bottom),
        ):
            if step:
                first = (low - origin) / step
                second = (high - origin) / step
                enter = max(enter, min(first, second))
                leave = min(leave, max(first, second))
            elif not low < origin < high:
                return None
        return enter if enter < leave else None


def bounding_box(points: Iterable[tuple[float, float]]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))
