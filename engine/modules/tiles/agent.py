import itertools
from typing import ClassVar

from engine.core.geometry import Vec2
from engine.core.properties import NonNegative, prop, state
from engine.core.traits import Traits
from engine.core.tree import TICK
from engine.modules.behaviour.bodies.body import Body
from engine.modules.tiles.mesh import Mesh
from engine.modules.tiles.placed import OnMap
from engine.modules.tiles.routes import MeshRoute, find_route
from engine.modules.tiles.tile_map import TileMap


class NavigationAgent(OnMap, Body):
    """A Body that finds its own way over its map's navigation mesh, round the barriers that stop it."""

    rethink: NonNegative = prop(0.3, "Seconds between new routes to a goal that keeps moving.")

    node_traits: ClassVar[Traits] = Body.node_traits._replace(lives_in=TileMap)

    route: list[Vec2] = state(factory=list)
    """The waypoints that it has not reached yet."""
    _planned: tuple[Mesh, Vec2, Vec2] | None = state()
    """The route's mesh and goal, and this node's position after its last move."""
    _planned_at: int = state(0)

    @property
    def mesh(self) -> Mesh:
        """The navigation mesh for its size, without the Barriers and solid Areas that stop it."""
        tiles = self.map
        return tiles.mesh(self.size, self.obstacles) if tiles else Mesh({})

    def route_to(self, goal: Vec2) -> MeshRoute:
        """The shortest route. With none, one to the barrier in the way, or else as near as possible."""
        if self.map is None:
            return MeshRoute([self.position, goal], True)
        mesh = self.mesh
        obstacles = self.obstacles
        route = find_route(mesh, self.position, goal)
        if route.arrives or not obstacles:
            return route
        holes = [obstacle.grown(self.size.x / 2, self.size.y / 2) for obstacle in obstacles]
        open_route = find_route(self.map.mesh(self.size), self.position, goal)
        for start, end in reversed(list(itertools.pairwise(open_route.points))):
            shares = (share for hole in holes if (share := hole.entry(start, end - start)) is not None)
            for share in sorted(shares, reverse=True):
                if (shorter := find_route(mesh, self.position, start + (end - start) * share)).arrives:
                    return shorter._replace(arrives=False)
        return route

    def approach(self, goal: Vec2, distance: float) -> None:
        self.walk_toward(goal, distance)

    def walk_toward(self, goal: Vec2, distance: float) -> Vec2:
        """Move that far along the route to a position on the map. Returns how far it went."""
        mesh = self.mesh
        start = self.position
        planned_on, planned_for, last_position = self._planned or (None, goal, start)
        is_due = not self.route or abs(self.tree.ticks - self._planned_at) * TICK >= self.rethink
        is_stale = planned_on is not mesh and self.map is not None
        if self._planned is None or is_stale or last_position != start or (is_due and planned_for != goal):
            self.route = self.route_to(goal).points
            self._planned_at = self.tree.ticks
            planned_for = goal
        # The route already avoids walls, and sliding one axis at a time would catch on their corners.
        while self.route and distance > 0:
            leg = self.position.distance_to(self.route[0])
            self.position = self.position.move_toward(self.route[0], distance)
            if leg <= distance:
                del self.route[0]
            distance -= leg
        self._planned = (mesh, planned_for, self.position)
        return self.position - start
