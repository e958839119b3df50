"""The bot of Haunt. It guards the girl, fetches keys, lights lamps, and knows each kind of ghost."""

import random
from typing import NamedTuple

from engine import EPSILON, TICK, Barrier, Door, DoorKey, OnMap, Rect, Vec2
from game import Skill
from game.haunt.grandma import Grandma
from game.haunt.hunters import Hunter
from game.haunt.lamp import Lamp
from game.haunt.level import HauntLevel
from game.haunt.paths import Paths
from game.haunt.spectres import Spectre
from game.haunt.tools import Broom, SaltShaker, Tool
from game.haunt.walking import WAYS, way_of

FOLLOW_DISTANCE = 22
GUARD_DISTANCE = 45
"""It attacks what comes this near to the girl."""
GUARD_PER_FORESIGHT = 50
"""Pixels that each second of foresight adds to that distance."""
HEAD_START = 0.7
SALT_DISTANCE = 44
FLANK_DISTANCE = 18


class Sighting(NamedTuple):
    hunter: Hunter
    at: Vec2
    """Where it is believed to be."""
    from_girl: float


class Bot:
    """It looks once in each reaction time. Between looks it walks on, and acts on what it last saw.

    Of two, the first takes the broom and stays on guard. The second takes the salt and runs the errands.
    """

    def __init__(self, level: HauntLevel, skill: Skill, player: int = 1) -> None:
        self.level = level
        self.skill = skill
        self._player = player
        self._paths = Paths(level)
        self._random = random.Random(level.tree.seed * player)
        self._until_look = 0.0
        self._seen: list[Sighting] = []
        self._errand: OnMap | None = None

    @property
    def _me(self) -> Grandma:
        grandma = self.level.grandma
        return grandma.partner if self._player == 2 and grandma.partner else grandma

    def decide(self) -> list[str]:
        grandma = self._me
        self._until_look -= TICK
        if self._until_look <= EPSILON:
            self._until_look = self.skill.reaction
            self._look()
        if (tool := self._missing_tool()) is not None:
            return (
                self._tap("grab")
                if grandma.tool_in_reach is tool
                else self._paths.toward(self._me, tool.position)
            )
        return self._salt() or self._swing() or self._walk()

    def _tap(self, action: str) -> list[str]:
        return [] if self.level.tree.input.is_held(action, self._player) else [action]

    def _look(self) -> None:
        level = self.level
        barriers = level.tree.find_all(Barrier)
        self._paths.avoid([each for each in barriers if each.layer in self._me.blocked_by])
        self._seen = sorted(map(self._sight, level.tree.find_all(Hunter)), key=lambda each: each.from_girl)
        self._errand = self._next_errand()

    def _sight(self, hunter: Hunter) -> Sighting:
        girl = self.level.girl.position
        error = self.skill.aim_error
        at = hunter.position + (self._random.gauss(0, error), self._random.gauss(0, error))
        is_straight = isinstance(hunter, Spectre) and hunter.passes_walls
        return Sighting(
            hunter, at, at.distance_to(girl) if is_straight else self._paths.steps(hunter.position, girl)
        )

    def _missing_tool(self) -> Tool | None:
        wanted: type[Tool] = Tool if self._me.apron else Broom
        if self._me.partner is not None:
            wanted = Broom if self._player == 1 else SaltShaker
        return next((each for each in self.level.tree.find_all(wanted) if each.is_lying), None)

    def _next_errand(self) -> OnMap | None:
        if self._me.partner is not None and self._player == 1:
            return None
        tree = self.level.tree
        here = self._me.position
        doors = [door for door in tree.find_all(Door) if door.key is not None]
        keys = [key for key in tree.find_all(DoorKey) if key.holder is None]
        lamps = [lamp for lamp in tree.find_all(Lamp) if not lamp.is_lit]
        errands: list[OnMap] = [*doors, *keys, *lamps]
        reachable = (each for each in errands if self._paths.connects(here, each.position))
        return min(reachable, key=lambda each: self._paths.steps(here, each.position), default=None)

    def _salt(self) -> list[str]:
        """Lay salt between the girl and a ghost that salt hurts."""
        level = self.level
        shaker = self._me.pocket
        if shaker is None or not shaker.is_full:
            return []
        here = self._me.position
        is_spare = not any(_needs_salt(each.hunter) for each in self._seen)
        for hunter, at, from_girl in self._seen:
            is_worth_it = _needs_salt(hunter) or (is_spare and _feels_salt(hunter))
            is_due = is_worth_it and from_girl < 2 * self._guard_distance
            if is_due and at.distance_to(here) < SALT_DISTANCE:
                for way in (way_of(at - here), *WAYS):
                    line = shaker.line_for(way)
                    path = level.girl.position - at
                    if line is not None and _is_crossed(line, at, path):
                        return [way] if way != self._me.facing else self._tap("grab")
        return []

    def _swing(self) -> list[str]:
        grandma = self._me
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
        return GUARD_DISTANCE + GUARD_PER_FORESIGHT * self.skill.foresight

    def _walk(self) -> list[str]:
        here = self._me.position
        girl = self.level.girl.position
        # The further the bot is from the girl, the earlier it reacts to a ghost.
        alert = self._guard_distance + self._paths.steps(here, girl) * self.skill.foresight * HEAD_START
        for hunter, at, from_girl in self._seen:
            if from_girl < alert and (place := self._place_to_fight(hunter, at)) is not None:
                return self._paths.toward(self._me, place) if place.distance_to(here) > 4 else []
        is_safe = self._player == 2 or not self._seen or self._seen[0].from_girl > alert
        if self._errand is not None and (is_safe or self._errand.position.distance_to(here) < SALT_DISTANCE):
            return self._paths.toward(self._me, self._errand.position)
        return self._paths.toward(self._me, girl) if self._paths.steps(here, girl) > FOLLOW_DISTANCE else []

    def _place_to_fight(self, hunter: Hunter, at: Vec2) -> Vec2 | None:
        """Where to stand to deal with it; None if nothing can be done now."""
        grandma = self._me
        girl = self.level.girl.position
        grid = self.level.house.grid
        places = [at, hunter.position]
        if isinstance(hunter, Spectre) and not hunter.is_dazed and hunter.guards == "all":
            has_salt = grandma.pocket is not None and grandma.pocket.is_full
            places = [at.move_toward(girl, SALT_DISTANCE - 8), girl] if has_salt else []
        elif self._player == 2:
            places = []
        elif isinstance(hunter, Spectre) and not hunter.is_dazed and hunter.guards == "front":
            sides = (at + way * FLANK_DISTANCE for name, way in WAYS.items() if name != hunter.heading)
            places = sorted(sides, key=grandma.position.distance_to)
        free = (place for place in places if not grid.is_solid(*grid.cell_at(place)))
        return next((place for place in free if self._paths.connects(place, girl)), None)


def _needs_salt(hunter: Hunter) -> bool:
    return isinstance(hunter, Spectre) and hunter.guards == "all" and not hunter.is_dazed


def _feels_salt(hunter: Hunter) -> bool:
    return isinstance(hunter, Spectre) and hunter.salt != "harmless" and not hunter.is_dazed


def _is_crossed(line: Rect, start: Vec2, path: Vec2) -> bool:
    return line.grown(3).entry(start, path) is not None
