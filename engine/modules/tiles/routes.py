"""Finding a way over a mesh: A* from polygon to polygon, then the path pulled straight."""

import heapq
import itertools
from math import hypot
from typing import NamedTuple

from engine.core.geometry import Rect, Vec2
from engine.modules.tiles.grid import TOUCH
from engine.modules.tiles.mesh import Mesh, nearest_polygon


class Route(NamedTuple):
    points: list[Vec2]
    """From the start, by each corner, to the end."""
    arrives: bool
    """False if it only ends as near to the goal as it can."""

    @property
    def length(self) -> float:
        return sum(itertools.starmap(Vec2.distance_to, itertools.pairwise(self.points)))


def find_route(mesh: Mesh, start: Vec2, goal: Vec2) -> Route:
    first = mesh.polygon_near(start)
    if first is None:
        return Route([start], False)
    start, last = first.nearest(start), mesh.polygon_near(goal)
    assert last is not None
    came_from = _search(mesh, first, start, last, goal)
    if last not in came_from:
        last = nearest_polygon(came_from, goal) or first
    end, chain = last.nearest(goal), [last]
    while (before := came_from[chain[-1]]) is not None:
        chain.append(before)
    chain.reverse()
    return Route(_shortened(mesh, _pulled(mesh, chain, start, end)), end.distance_to(goal) <= TOUCH)


def _search(mesh: Mesh, first: Rect, start: Vec2, last: Rect, goal: Vec2) -> dict[Rect, Rect | None]:
    """Each polygon reached, and the one before it. It stops at `last`."""
    came_from: dict[Rect, Rect | None] = {}
    best, (goal_x, goal_y), order = {first: 0.0}, goal, itertools.count(1)
    frontier: list[tuple[float, int, float, float, float, Rect, Rect | None]]
    frontier = [(0.0, 0, 0.0, start.x, start.y, first, None)]
    while frontier:
        _, _, walked, x, y, polygon, before = heapq.heappop(frontier)
        if polygon in came_from:
            continue
        came_from[polygon] = before
        if polygon == last:
            break
        for other, (left, top, right, bottom) in mesh.polygons[polygon].items():
            if other in came_from:
                continue
            # The point of the edge that makes the way from here to the goal shortest.
            if left == right:
                near, far = abs(left - x), abs(goal_x - left)
                at_x, at_y = left, y + (goal_y - y) * near / (near + far or 1)
                at_y = top if at_y < top else bottom if at_y > bottom else at_y
            else:
                near, far = abs(top - y), abs(goal_y - top)
                at_x, at_y = x + (goal_x - x) * near / (near + far or 1), top
                at_x = left if at_x < left else right if at_x > right else at_x
            further = walked + hypot(at_x - x, at_y - y)
            guess = further + hypot(goal_x - at_x, goal_y - at_y)
            if other not in best or guess < best[other]:
                best[other] = guess
                heapq.heappush(frontier, (guess, next(order), further, at_x, at_y, other, polygon))
    return came_from


def _turn(origin: Vec2, first: Vec2, second: Vec2) -> float:
    """Above 0 if `second` is clockwise of `first`, as seen from `origin`."""
    return (first[0] - origin[0]) * (second[1] - origin[1]) - (first[1] - origin[1]) * (second[0] - origin[0])


def _pulled(mesh: Mesh, chain: list[Rect], start: Vec2, end: Vec2) -> list[tuple[Vec2, Rect]]:
    """The shortest line through a chain of polygons, by narrowing a funnel. Each point has its polygon."""
    gates = []
    for polygon, following in itertools.pairwise(chain):
        edge = mesh.polygons[polygon][following]
        low, high = Vec2(edge.left, edge.top), Vec2(edge.right, edge.bottom)
        gates.append((edge, low, high) if _turn(polygon.center, low, high) > 0 else (edge, high, low))
    gates.append((Rect(*end, *end), end, end))
    points, index = [(start, chain[0])], 0
    while True:
        apex = points[-1][0]
        while index < len(gates) - 1 and gates[index][0].contains(apex):
            index += 1
        left_at = right_at = index
        for at in range(index + 1, len(gates)):
            (_, new_left, new_right), left, right = gates[at], gates[left_at][1], gates[right_at][2]
            if _turn(apex, right, new_left) > 0:
                corner, index = right, right_at + 1
                break
            if _turn(apex, left, new_right) < 0:
                corner, index = left, left_at + 1
                break
            left_at = at if _turn(apex, left, new_left) >= 0 else left_at
            right_at = at if _turn(apex, right, new_right) <= 0 else right_at
        else:
            return [*points, (end, chain[-1])]
        points.append((corner, chain[index]))


def _shortened(mesh: Mesh, points: list[tuple[Vec2, Rect]]) -> list[Vec2]:
    """A chain can bend at a polygon's corner that is no wall's. Such bends are left out."""
    kept = points[:1]
    for point in points[1:]:
        while len(kept) > 1 and mesh.is_straight(kept[-2][1], kept[-2][0], point[0]):
            kept.pop()
        kept.append(point)
    return [point for point, _ in kept]
