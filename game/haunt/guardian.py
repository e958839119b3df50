"""A player of Haunt with a person's limits. It fetches keys, lights lamps, and knows each kind of ghost."""

import random
from typing import NamedTuple

from engine import EPSILON, TICK, Barrier, Door, DoorKey, OnMap, Rect, Vec2
from game import Skill
from game.haunt.hunters import Hunter
from game.haunt.lamp import Lamp
from game.haunt.level import HauntLevel
from game.haunt.paths import Paths
from game.haunt.spectres import Spectre
from game.haunt.tools import Broom, Tool
from game.haunt.walking import WAYS, way_of

FLAWLESS = Skill(reaction=0.0, aim_error=0.0, foresight=1.0)
HEEL_DISTANCE = 22
GUARD_DISTANCE, GUARD_A_SECOND = 45, 50
"""It goes for what is this near the girl, and so much farther for each second of foresight."""
HEAD_START = 0.7
SALT_DISTANCE = 44
FLANK_DISTANCE = 18


class Sighting(NamedTuple):
    hunter: Hunter
    at: Vec2
    """Where it is believed to be."""
    from_girl: float


class Guardian:
    """It looks once in each reaction time. Between looks it walks on, and acts on what it last saw."""

    def __init__(self, level: HauntLevel, skill: Skill) -> None:
        self.level = level
        self.skill = skill
        self._paths = Paths(level)
        self._random = random.Random(level.tree.seed)
        self._until_look = 0.0
        self._seen: list[Sighting] = []
        self._chore: OnMap | None = None

    def decide(self) -> list[str]:
        grandma = self.level.grandma
        self._until_look -= TICK
        if self._until_look <= EPSILON:
            self._until_look = self.skill.reaction
            self._look()
        if (tool := self._missing_tool()) is not None:
            return self._tap("grab") if grandma.tool_in_reach is tool else self._paths.toward(tool.position)
        return self._salt() or self._swing() or self._walk()

    def _tap(self, action: str) -> list[str]:
        return [] if self.level.tree.input.is_held(action) else [action]

    def _look(self) -> None:
        level = self.level
        barriers = level.tree.find_all(Barrier)
        self._paths.avoid([each for each in barriers if each.layer in level.grandma.blocked_by])
        self._seen = sorted(map(self._sight, level.tree.find_all(Hunter)), key=lambda each: each.from_girl)
        self._chore = self._next_chore()

    def _sight(self, hunter: Hunter) -> Sighting:
        girl, error = self.level.girl.position, self.skill.aim_error
        at = hunter.position + (self._random.gauss(0, error), self._random.gauss(0, error))
        is_straight = isinstance(hunter, Spectre) and hunter.passes_walls
        return Sighting(
            hunter, at, at.distance_to(girl) if is_straight else self._paths.steps(hunter.position, girl)
        )

    def _missing_tool(self) -> Tool | None:
        wanted = Tool if self.level.grandma.apron else Broom
        return next((each for each in self.level.tree.find_all(wanted) if each.is_lying), None)

    def _next_chore(self) -> OnMap | None:
        tree, here = self.level.tree, self.level.grandma.position
        doors = [door for door in tree.find_all(Door) if door.key is not None]
        keys = [key for key in tree.find_all(DoorKey) if key.holder is None]
        lamps = [lamp for lamp in tree.find_all(Lamp) if not lamp.is_lit]
        chores: list[OnMap] = [*doors, *keys, *lamps]
        open_to_her = (each for each in chores if self._paths.connects(here, each.position))
        return min(open_to_her, key=lambda each: self._paths.steps(here, each.position), default=None)

    def _salt(self) -> list[str]:
        """Across the way of one that salt hurts, from the girl's side."""
        level, shaker = self.level, self.level.grandma.pocket
        if shaker is None or not shaker.is_full:
            return []
        here = level.grandma.position
        is_spare = not any(_needs_salt(each.hunter) for each in self._seen)
        for hunter, at, from_girl in self._seen:
            is_worth_it = _needs_salt(hunter) or (is_spare and _feels_salt(hunter))
            is_due = is_worth_it and from_girl < 2 * self._guard_distance
            if is_due and at.distance_to(here) < SALT_DISTANCE:
                for way in (way_of(at - here), *WAYS):
                    line = shaker.line_for(way)
                    path = level.girl.position - at
                    if line is not None and _is_crossed(line, at, path):
                        return [way] if way != level.grandma.facing else self._tap("grab")
        return []

    def _swing(self) -> list[str]:
        grandma = self.level.grandma
        broom = grandma.tool
        if isinstance(broom, Broom):
            for way in (grandma.facing, *WAYS):
                for hunter, at, _ in self._seen:
                    is_open = not (isinstance(hunter, Spectre) and hunter.is_guarded_from(WAYS[way]))
                    if is_open and broom.reaches(grandma.position, way, Rect.around(at, hunter.size), at):
                        return ["fire"] if way == grandma.facing else [way, "fire"]
        return []

    @property
    def _guard_distance(self) -> float:
        return GUARD_DISTANCE + GUARD_A_SECOND * self.skill.foresight

    def _walk(self) -> list[str]:
        here, girl = self.level.grandma.position, self.level.girl.position
        # With foresight, it turns back from a chore in time.
        alert = self._guard_distance + self._paths.steps(here, girl) * self.skill.foresight * HEAD_START
        for hunter, at, from_girl in self._seen:
            if from_girl < alert and (post := self._post_against(hunter, at)) is not None:
                return self._paths.toward(post) if post.distance_to(here) > 4 else []
        is_calm = not self._seen or self._seen[0].from_girl > alert
        if self._chore is not None and (is_calm or self._chore.position.distance_to(here) < SALT_DISTANCE):
            return self._paths.toward(self._chore.position)
        return self._paths.toward(girl) if self._paths.steps(here, girl) > HEEL_DISTANCE else []

    def _post_against(self, hunter: Hunter, at: Vec2) -> Vec2 | None:
        """Where to stand to deal with it; None if nothing can be done now."""
        grandma, girl, grid = self.level.grandma, self.level.girl.position, self.level.house.grid
        posts = [at, hunter.position]
        if isinstance(hunter, Spectre) and not hunter.is_dazed and hunter.guards == "all":
            has_salt = grandma.pocket is not None and grandma.pocket.is_full
            posts = [at.move_toward(girl, SALT_DISTANCE - 8), girl] if has_salt else []
        elif isinstance(hunter, Spectre) and not hunter.is_dazed and hunter.guards == "front":
            sides = (at + way * FLANK_DISTANCE for name, way in WAYS.items() if name != hunter.heading)
            posts = sorted(sides, key=grandma.position.distance_to)
        free = (post for post in posts if not grid.is_solid(*grid.cell_at(post)))
        return next((post for post in free if self._paths.connects(post, girl)), None)


def _needs_salt(hunter: Hunter) -> bool:
    return isinstance(hunter, Spectre) and hunter.guards == "all" and not hunter.is_dazed


def _feels_salt(hunter: Hunter) -> bool:
    return isinstance(hunter, Spectre) and hunter.salt != "harmless" and not hunter.is_dazed


def _is_crossed(line: Rect, start: Vec2, path: Vec2) -> bool:
    return line.grown(3).entry(start, path) is not None
