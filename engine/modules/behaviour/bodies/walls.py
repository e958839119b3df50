"""What stops a Body, and how far a Body gets among walls. All is in the coordinates of its parent."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from engine.core.geometry import ZERO, Rect, Vec2
from engine.core.node import Node
from engine.core.shapes import Outline
from engine.modules.behaviour.motion.drift import Side

if TYPE_CHECKING:
    from engine.modules.behaviour.bodies.body import Body

TOUCH = 1e-6
"""Boxes that overlap by less than this only touch."""
GRAZE = 1e-3
"""A move that goes into a wall by less than this share of its length runs along it."""
MOST_TURNS = 4
"""How often one move may be turned along a wall."""
UP = Vec2(0.0, -1.0)


class BodyWall(NamedTuple):
    box: Rect
    owner: Node
    one_way: bool = False
    shape: str = "box"

    def around(self, body: Outline) -> Outline:
        """Where the middle of a body cannot be."""
        return Outline.of(self.box, self.shape).grown(body)


class Bump(NamedTuple):
    wall: BodyWall
    normal: Vec2
    """The way out of the wall."""

    @property
    def side(self) -> Side:
        """The body's own side that touches the wall."""
        x, y = self.normal
        if abs(x) > abs(y):
            return "left" if x > 0 else "right"
        return "top" if y > 0 else "bottom"


class Gate:
    """An Area on a map that stops only some bodies, such as a Barrier."""

    __slots__ = ()

    def stops(self, body: "Body") -> bool:
        raise NotImplementedError


class Terrain:
    """A node whose tiles stop bodies, such as a TileMap. Boxes and points are in its own coordinates."""

    __slots__ = ()

    def walls(self, box: Rect) -> Iterable[Rect]:
        """The boxes that stop a body from every side, of those that overlap a box."""
        raise NotImplementedError

    def ledges(self, box: Rect) -> Iterable[Rect]:
        """The boxes that stop only a body that comes down on them, of those that overlap a box."""
        return ()

    def free_place(self, start: Vec2, size: Vec2, obstacles: tuple[Rect, ...]) -> Vec2:
        """The nearest position for a box that is clear of its walls and some obstacles, or else `start`."""
        raise NotImplementedError

    def most_corner_ease(self) -> float:
        """The furthest that a body is led round one of its corners, in pixels."""
        raise NotImplementedError


def along(axis: int, distance: float) -> Vec2:
    return Vec2(0.0, distance) if axis else Vec2(distance, 0.0)


def advance(box: Rect, axis: int, distance: float, walls: list[BodyWall]) -> tuple[float, list[Bump]]:
    """How far a box gets along an axis, and what stops it. Whatever it already overlaps is ignored."""
    gaps = []
    for wall in walls:
        gap = wall.box[axis] - box[axis + 2] if distance > 0 else box[axis] - wall.box[axis + 2]
        if gap > -2 * TOUCH and (not wall.one_way or (axis and distance > 0)):
            gaps.append((gap, wall))
    if not gaps:
        return distance, []
    free = max(0.0, min(abs(distance), *(gap for gap, _ in gaps)))
    normal = along(axis, -1.0 if distance > 0 else 1.0)
    bumps = [Bump(wall, normal) for gap, wall in gaps if gap <= free + TOUCH]
    return free if distance > 0 else -free, bumps


def glide(body: Outline, motion: Vec2, walls: list[BodyWall]) -> tuple[Vec2, list[Bump]]:
    """How far a body gets when it or a wall is round, and what it meets on the way."""
    start = place = body.core.center
    outlines = [(wall, wall.around(body)) for wall in walls]
    outlines = [(wall, outline) for wall, outline in outlines if outline.depth(start) < 2 * TOUCH]
    bumps: list[Bump] = []
    for _ in range(MOST_TURNS):
        ahead = []
        for wall, outline in outlines:
            if (share := outline.entry(place, motion)) is not None:
                normal = outline.normal(place + motion * share)
                is_closing = normal.dot(motion) < -GRAZE * motion.length()
                if (is_closing or outline.depth(place + motion) > TOUCH) and (
                    normal == UP or not wall.one_way
                ):
                    ahead.append((share, Bump(wall, normal)))
        if not ahead:
            return place + motion - start, bumps
        first, nearest = min(ahead, key=lambda each: each[0])
        bumps += (bump for share, bump in ahead if (share - first) * motion.length() <= TOUCH)
        place += motion * first
        motion *= 1 - first
        motion -= nearest.normal * motion.dot(nearest.normal)
        if motion.length() <= TOUCH:
            break
    return place - start, bumps


def way_out(body: Outline, walls: list[BodyWall]) -> Vec2:
    """The shortest move to beside one of some walls that clears them all, or else none."""
    start = body.core.center
    outlines = [wall.around(body) for wall in walls]
    moves = []
    for outline in outlines:
        left, top, right, bottom = outline.core.grown(outline.radius).moved(-start)
        moves += [along(1, top), along(1, bottom), along(0, left), along(0, right)]
    clear = (move for move in moves if all(each.depth(start + move) <= TOUCH for each in outlines))
    return min(clear, key=Vec2.length, default=ZERO)
