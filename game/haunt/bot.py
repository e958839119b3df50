"""A player of Haunt: it salts the first ghost's way, then guards the girl with the broom."""

from engine import Vec2
from game.haunt.hunters import Hunter
from game.haunt.level import HauntLevel
from game.haunt.salt import SaltLine
from game.haunt.tools import Broom, SaltShaker, Tool
from game.haunt.walking import WAYS, way_of

Cell = tuple[int, int]
GUARD_DISTANCE, HEEL_DISTANCE, SALT_DISTANCE = 110, 18, 70
LATEST_SALT = 8
"""Seconds after which it drops the salt wherever it is, to get to the broom."""


class Bot:
    def __init__(self, level: HauntLevel) -> None:
        self.level = level
        self._has_salted = False
        self._distances: dict[Cell, dict[Cell, int]] = {}
        self._salted: set[Cell] = set()

    def decide(self) -> list[str]:
        tree, held = self.level.tree, self.level.grandma.tool
        self._notice_salt()
        if isinstance(held, SaltShaker):
            return self._lay_salt()
        wanted: Tool | None = None if self._has_salted else tree.find(SaltShaker)
        if wanted is None and held is None:
            wanted = tree.find(Broom)
        if wanted is not None:
            is_near = self.level.grandma.tool_in_reach is wanted
            return self._tap("grab") if is_near else self._toward(wanted.position)
        return self._guard(held) if isinstance(held, Broom) else []

    def _tap(self, action: str) -> list[str]:
        return [] if self.level.tree.input.is_held(action) else [action]

    def _threat(self) -> Hunter | None:
        girl, hunters = self.level.girl.position, self.level.tree.find_all(Hunter)
        return min(hunters, key=lambda hunter: self._steps(hunter.position, girl), default=None)

    def _lay_salt(self) -> list[str]:
        """Between the girl and the nearest ghost, with Grandma on the girl's side."""
        level, threat = self.level, self._threat()
        here, is_late = level.grandma.position, level.tree.time > LATEST_SALT
        if not is_late and (threat is None or here.distance_to(level.girl.position) > SALT_DISTANCE):
            return self._heel()
        return [*([way_of(threat.position - here)] if threat else []), *self._tap("fire")]

    def _guard(self, broom: Broom) -> list[str]:
        grandma, threat = self.level.grandma, self._threat()
        for way in (grandma.facing, *WAYS):
            if broom.targets(grandma.position, way):
                return ["fire"] if way == grandma.facing else [way, "fire"]
        if threat is not None and self._steps(threat.position, self.level.girl.position) < GUARD_DISTANCE:
            return self._toward(threat.position)
        return self._heel()

    def _heel(self) -> list[str]:
        girl = self.level.girl.position
        return self._toward(girl) if self._steps(self.level.grandma.position, girl) > HEEL_DISTANCE else []

    # Grandma cannot walk the mesh's slanting lines, so it counts steps from cell to cell.

    def _notice_salt(self) -> None:
        grid, boxes = self.level.house.grid, [line.footprint for line in self.level.tree.find_all(SaltLine)]
        salted = {(x, y) for box in boxes for x in grid.span(*box[::2]) for y in grid.span(*box[1::2])}
        if salted != self._salted:
            self._salted, self._distances, self._has_salted = salted, {}, True

    def _distances_to(self, goal: Vec2) -> dict[Cell, int]:
        grid = self.level.house.grid
        start = grid.cell_at(goal)
        if start not in self._distances:
            steps, queue = {start: 0}, [start]
            for x, y in queue:
                for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                    if near not in steps and not grid.is_solid(*near) and near not in self._salted:
                        steps[near] = steps[x, y] + 1
                        queue.append(near)
            self._distances = {**dict(list(self._distances.items())[-8:]), start: steps}
        return self._distances[start]

    def _steps(self, start: Vec2, goal: Vec2) -> float:
        """In pixels; what salt cuts off counts as far, but nearer ones first."""
        grid = self.level.house.grid
        steps = self._distances_to(goal).get(grid.cell_at(start))
        return steps * grid.side if steps is not None else GUARD_DISTANCE + start.distance_to(goal)

    def _toward(self, goal: Vec2) -> list[str]:
        grandma, distances = self.level.grandma, self._distances_to(goal)
        x, y = here = self.level.house.grid.cell_at(grandma.position)
        cells = {way: (x + int(step.x), y + int(step.y)) for way, step in WAYS.items()}
        nearer = [way for way, cell in cells.items() if distances.get(cell, 1e9) < distances.get(here, 1e9)]
        if grandma.facing in nearer:
            return [grandma.facing]
        return nearer[:1] or [way_of(goal - grandma.position)]
