"""A player of Haunt: it salts the first ghost's way, then guards the girl with the broom."""

from game import Skill
from game.haunt.guardian import FLAWLESS, Guardian
from game.haunt.hunters import Hunter
from game.haunt.level import HauntLevel
from game.haunt.paths import Paths
from game.haunt.salt import SaltLine
from game.haunt.tools import Broom, SaltShaker, Tool
from game.haunt.walking import WAYS, way_of

GUARD_DISTANCE, HEEL_DISTANCE, SALT_DISTANCE = 110, 18, 70
LATEST_SALT = 8
"""Seconds after which it drops the salt wherever it is, to get to the broom."""


class Bot:
    """With a skill, or with an apron on Grandma, it leaves the play to a Guardian."""

    def __init__(self, level: HauntLevel, skill: Skill | None = None) -> None:
        self.level = level
        self._has_salted = False
        self._paths = Paths(level)
        self._guardian = Guardian(level, skill or FLAWLESS) if skill or level.grandma.apron else None

    def decide(self) -> list[str]:
        if self._guardian is not None:
            return self._guardian.decide()
        tree, held = self.level.tree, self.level.grandma.tool
        if self._paths.avoid([*tree.find_all(SaltLine)]):
            self._has_salted = True
        if isinstance(held, SaltShaker):
            return self._lay_salt()
        wanted: Tool | None = None if self._has_salted else tree.find(SaltShaker)
        if wanted is None and held is None:
            wanted = tree.find(Broom)
        if wanted is not None:
            is_near = self.level.grandma.tool_in_reach is wanted
            return self._tap("grab") if is_near else self._paths.toward(wanted.position)
        return self._guard(held) if isinstance(held, Broom) else []

    def _tap(self, action: str) -> list[str]:
        return [] if self.level.tree.input.is_held(action) else [action]

    def _threat(self) -> Hunter | None:
        girl, hunters = self.level.girl.position, self.level.tree.find_all(Hunter)
        return min(hunters, key=lambda hunter: self._paths.steps(hunter.position, girl), default=None)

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
        if (
            threat is not None
            and self._paths.steps(threat.position, self.level.girl.position) < GUARD_DISTANCE
        ):
            return self._paths.toward(threat.position)
        return self._heel()

    def _heel(self) -> list[str]:
        girl = self.level.girl.position
        return (
            self._paths.toward(girl)
            if self._paths.steps(self.level.grandma.position, girl) > HEEL_DISTANCE
            else []
        )
