"""Pathfinding for the bot. It searches cells, because Grandma cannot walk the mesh's diagonal routes."""

from engine import Barrier, Vec2
from game.haunt.grandma import Grandma
from game.haunt.level import HauntLevel
from game.haunt.walking import WAYS, way_of

Cell = tuple[int, int]
FAR = 110
"""Pixels added to the distance of a place that cannot be reached."""


class Paths:
    def __init__(self, level: HauntLevel) -> None:
        self.level = level
        self._distances: dict[Cell, dict[Cell, int]] = {}
        self._blocked: set[Cell] = set()

    def avoid(self, barriers: list[Barrier]) -> None:
        """Route round these from now on."""
        grid = self.level.house.grid
        boxes = [each.footprint for each in barriers]
        blocked = {(x, y) for box in boxes for x in grid.span(*box[::2]) for y in grid.span(*box[1::2])}
        if blocked != self._blocked:
            self._blocked = blocked
            self._distances = {}

    def _distances_to(self, goal: Vec2) -> dict[Cell, int]:
        grid = self.level.house.grid
        start = grid.cell_at(goal)
        if start not in self._distances:
            steps = {start: 0}
            queue = [start]
            for x, y in queue:
                for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                    if near not in steps and not grid.is_solid(*near) and near not in self._blocked:
                        steps[near] = steps[x, y] + 1
                        queue.append(near)
            self._distances = {**dict(list(self._distances.items())[-8:]), start: steps}
        return self._distances[start]

    def connects(self, start: Vec2, goal: Vec2) -> bool:
        return self.level.house.grid.cell_at(start) in self._distances_to(goal)

    def steps(self, start: Vec2, goal: Vec2) -> float:
        """The walking distance in pixels, or with no route, FAR more than the straight distance."""
        grid = self.level.house.grid
        steps = self._distances_to(goal).get(grid.cell_at(start))
        return steps * grid.side if steps is not None else FAR + start.distance_to(goal)

    def toward(self, grandma: Grandma, goal: Vec2) -> list[str]:
        distances = self._distances_to(goal)
        here = self.level.house.grid.cell_at(grandma.position)
        x, y = here
        cells = {way: (x + int(step.x), y + int(step.y)) for way, step in WAYS.items()}
        nearer = [way for way, cell in cells.items() if distances.get(cell, 1e9) < distances.get(here, 1e9)]
        if grandma.facing in nearer:
            return [grandma.facing]
        return nearer[:1] or [way_of(goal - grandma.position)]
