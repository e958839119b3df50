"""Pathfinding on a mesh: A* from polygon to polygon, then the funnel algorithm."""

import heapq
import itertools
from math import hypot
from typing import NamedTuple

from engine.core.geometry import Rect, Vec2
from engine.modules.tiles.grid import TOUCH
from engine.modules.tiles.mesh import Mesh, nearest_polygon


class MeshRoute(NamedTuple):
    points: list[Vec2]
    """The start, each corner and the end."""
    arrives: bool
    """False if the goal cannot be reached, and it ends at the nearest point."""

    @property
    def length(self) -> float:
        return sum(itertools.starmap(Vec2.distance_to, itertools.pairwise(self.points)))


def find_route(mesh: Mesh, start: Vec2, goal: Vec2) -> MeshRoute:
    first = mesh.polygon_near(start)
    if first is None:
        return MeshRoute([start], False)
    start = first.nearest(start)
    last = mesh.polygon_near(goal)
    assert last is not None
    came_from = _search(mesh, first, start, last, goal)
    if last not in came_from:
        last = nearest_polygon(came_from, goal) or first
    end = last.nearest(goal)
    chain = [last]
    while (before := came_from[chain[-1]]) is not None:
        chain.append(before)
    chain.reverse()
    return MeshRoute(_shortened(mesh, _funnel(mesh, chain, start, end)), end.distance_to(goal) <= TOUCH)


def _search(mesh: Mesh, first: Rect, start: Vec2, last: Rect, goal: Vec2) -> dict[Rect, Rect | None]:
    """Run A* until it reaches `last`. Returns each polygon visited, with the one before it."""
    came_from: dict[Rect, Rect | None] = {}
    best = {first: 0.0}
    goal_x, goal_y = goal
    order = itertools.count(1)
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
            # The point of the edge that makes the path from here to the goal shortest.
            if left == right:
                near = abs(left - x)
                far = abs(goal_x - left)
                at_x = left
                at_y = y + (goal_y - y) * near / (near + far or 1)
                at_y = top if at_y < top else bottom if at_y > bottom else at_y
            else:
                near = abs(top - y)
                far = abs(goal_y - top)
                at_y = top
                at_x = x + (goal_x - x) * near / (near + far or 1)
                at_x = left if at_x < left else right if at_x > right else at_x
            cost = walked + hypot(at_x - x, at_y - y)
            estimate = cost + hypot(goal_x - at_x, goal_y - at_y)
            if other not in best or estimate < best[other]:
                best[other] = estimate
                heapq.heappush(frontier, (estimate, next(order), cost, at_x, at_y, other, polygon))
    return came_from


def _cross(origin: Vec2, first: Vec2, second: Vec2) -> float:
    """Above 0 if `second` is clockwise of `first`, as seen from `origin`."""
    return (first[0] - origin[0]) * (second[1] - origin[1]) - (first[1] - origin[1]) * (second[0] - origin[0])


def _funnel(mesh: Mesh, chain: list[Rect], start: Vec2, end: Vec2) -> list[tuple[Vec2, Rect]]:
    """The shortest line through a chain of polygons, by narrowing a funnel. Each point has its polygon."""
    portals = []
    for polygon, following in itertools.pairwise(chain):
        edge = mesh.polygons[polygon][following]
        low = Vec2(edge.left, edge.top)
        high = Vec2(edge.right, edge.bottom)
        portals.append((edge, low, high) if _cross(polygon.center, low, high) > 0 else (edge, high, low))
    portals.append((Rect(*end, *end), end, end))
    points = [(start, chain[0])]
    index = 0
    while True:
        apex = points[-1][0]
        while index < len(portals) - 1 and portals[index][0].contains(apex):
            index += 1
        left_at = index
        right_at = index
        for at in range(index + 1, len(portals)):
            _, new_left, new_right = portals[at]
            left = portals[left_at][1]
            right = portals[right_at][2]
            if _cross(apex, right, new_left) > 0:
                corner = right
                index = right_at + 1
                break
            if _cross(apex, left, new_right) < 0:
                corner = left
                index = left_at + 1
                break
            left_at = at if _cross(apex, left, new_left) >= 0 else left_at
            right_at = at if _cross(apex, right, new_right) <= 0 else right_at
        else:
            return [*points, (end, chain[-1])]
        points.append((corner, chain[index]))


def _shortened(mesh: Mesh, points: list[tuple[Vec2, Rect]]) -> list[Vec2]:
    """Remove the bends at polygon corners that are not the corners of walls."""
    kept = points[:1]
    for point in points[1:]:
        while len(kept) > 1 and mesh.is_straight(kept[-2][1], kept[-2][0], point[0]):
            kept.pop()
        kept.append(point)
    return [point for point, _ in kept]
