"""The bot of Invaders. Its skill sets how often it looks, how well it aims and how far it sees ahead."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine import PLAYER, TARGETS, TICK, Area, BulletField, Harm, LaserBeam, Vec2
from game import Skill
from game.invaders.bullet import bullets_of
from game.invaders.enemy import Enemy
from game.invaders.field import FIELD
from game.invaders.formation import Formation
from game.invaders.level import InvadersLevel
from game.invaders.player import Player, ship_of
from game.invaders.shield import Shield
from game.invaders.sight import exposed_enemies, is_shielded, would_fall
from game.invaders.tunables import Tunables

Floats = NDArray[np.float64]

SIDESTEPS = (0, -8, 8, -18, 18, -32, 32, -56, 56, -100, 100)
MARGIN = 4
MOMENT = 0.04
"""Seconds between the future times at which it tests a path."""
# The value of each kind of target, as the pixels of detour that the bot would make for it.
CHAIN_WORTH = 45
TARGET_WORTH = 230
PRIZE_WORTH = 600
DANGER_COST = 400
PARTNER_COST = 150
PARTNER_GAP = 60


class FiringSpot(NamedTuple):
    worth: float
    x: float
    speed: float
    """How fast `x` changes, in pixels a second."""
    tolerance: float
    """How far from `x` a shot still hits; 0 if there is nothing to shoot at."""


class Bot:
    """It picks a goal once in each reaction time, and moves toward it in between."""

    def __init__(self, level: InvadersLevel, skill: Skill, player: int = 1) -> None:
        self.tree = level.tree
        self._level = level
        self._skill = skill
        self._player = player
        # The bot has its own random generator, as the run's must depend only on the input.
        self._random = Random(str([each.grid for each in self.tree.find_all(Formation)]) * player)
        self._looked_at = -skill.reaction
        self._seen: dict[Area, Vec2] = {}
        self._velocities: dict[Area, Vec2] = {}
        self._aims: list[FiringSpot] = []
        self._goal = FiringSpot(0, FIELD.center.x, 0, 0)

    @property
    def _ship(self) -> Player:
        return ship_of(self._level, self._player) or self._level.player

    def decide(self) -> list[str]:
        if not 0 <= self.tree.time - self._looked_at < self._skill.reaction:
            self._look()
        since = self.tree.time - self._looked_at
        x = self._ship.global_position.x
        gap = self._goal.x + self._goal.speed * since - x
        is_there = abs(gap) <= self.tree.get(Tunables).player.speed * TICK
        keys = [] if is_there else ["right" if gap > 0 else "left"]
        can_hit = any(abs(aim.x + aim.speed * since - x) < aim.tolerance for aim in self._aims)
        return [*keys, "fire"] if can_hit else keys

    def _with_error(self, x: float) -> float:
        return self._random.gauss(x, self._skill.aim_error)

    def _look(self) -> None:
        since = max(self.tree.time - self._looked_at, TICK)
        self._looked_at = self.tree.time
        loose = (each for each in self.tree.find_all(Area) if not isinstance(each, Enemy) or each.is_away)
        seen = {area: area.global_position for area in loose if area.is_touchable}
        self._velocities = {area: (at - self._seen.get(area, at)) / since for area, at in seen.items()}
        self._seen = seen

        x = self._ship.global_position.x
        aims = [*self._enemies(), *self._others()]
        aims = [aim._replace(worth=aim.worth - abs(aim.x - x), x=self._with_error(aim.x)) for aim in aims]
        aims = [aim._replace(worth=aim.worth - self._partners_claim(aim.x)) for aim in aims]
        best = max(aims, default=FiringSpot(0, self._resting_place, 0, 0))
        # The more foresight it has, the more poor shots it skips.
        patience = CHAIN_WORTH / max(self._skill.foresight, MOMENT) ** 2
        top = max((aim.worth for aim in aims if aim.tolerance), default=0)
        self._aims = [aim for aim in aims if aim.worth > top - patience]
        goals = [best, *(FiringSpot(0, x + step, 0, 0) for step in SIDESTEPS)]
        places = np.array([goal.x for goal in goals])
        costs = self._danger(places) * DANGER_COST + np.abs(places - best.x)
        self._goal = goals[int(costs.argmin())]

    @property
    def _resting_place(self) -> float:
        if ship_of(self._level, 2) is None:
            return FIELD.center.x
        return FIELD.center.x + (PARTNER_GAP if self._player == 2 else -PARTNER_GAP) / 2

    def _partners_claim(self, x: float) -> float:
        """Two bots leave each other the targets on their own sides."""
        partner = ship_of(self._level, 2 if self._player == 1 else 1)
        if partner is None:
            return 0
        middle = (partner.global_position.x + self._ship.global_position.x) / 2
        return PARTNER_COST if (x < middle) == (self._player == 2) else 0

    def _is_covered(self, x: float, y: float) -> bool:
        """Whether something that shots cannot break is under that place."""
        passes = self.tree.get(Tunables).player.through_shields
        for area, at in self._seen.items():
            is_under = at.y > y and abs(at.x - x) < area.size.x / 2 + 3
            if is_under and (not passes if isinstance(area, Shield) else is_shielded(area)):
                return True
        return False

    def _enemies(self) -> Iterator[FiringSpot]:
        for formation in self.tree.find_all(Formation):
            for enemy, x in exposed_enemies(formation, self._ship):
                y = enemy.global_position.y
                if not self._is_covered(x, y):
                    ships = len(would_fall(formation, enemy)) or 2
                    worth = ships * CHAIN_WORTH * self._skill.foresight + y * 0.6
                    yield FiringSpot(worth, x, formation.direction * formation.speed, 6)

    def _others(self) -> Iterator[FiringSpot]:
        """Targets outside the grids, and things to pick up."""
        ship = self._ship.global_position
        tunables = self.tree.get(Tunables).player
        for area, at in self._seen.items():
            velocity = self._velocities[area]
            if TARGETS in area.groups and at.y < ship.y - 70 and not is_shielded(area):
                x = at.x + velocity.x * (ship.y - at.y) / tunables.bullet_speed
                if FIELD.left < x < FIELD.right and not self._is_covered(x, at.y):
                    yield FiringSpot(TARGET_WORTH * self._skill.foresight, x, velocity.x, area.size.x / 2)
            elif PLAYER in area.detects and velocity.y > 0 and at.y < ship.y + 8:
                spare = (ship.y + 8 - at.y) / velocity.y - abs(at.x - ship.x) / tunables.speed
                if 0 < spare < self._skill.foresight:
                    yield FiringSpot(PRIZE_WORTH, at.x, 0, 0)

    def _threats(self) -> Iterator[tuple[float, ...]]:
        """Each as x, y, its velocity and half its size."""
        falling = Vec2(0, self.tree.get(Tunables).enemies.bullet_speed)
        for bullet in bullets_of(self._level, "enemy"):
            x, y = bullet.global_position
            if not any(
                each.box.left < x < each.box.right and y < each.box.top for each in self.tree.find_all(Shield)
            ):
                yield (x, y, *falling, *(bullet.size / 2))
        for area, at in self._seen.items():
            if any(PLAYER in harm.hurts for harm in area.children_of_type(Harm)):
                yield (*at, *self._velocities[area], *(area.size / 2))
        for field in self.tree.find_all(BulletField):
            if field.hurts != TARGETS:
                yield from np.vstack((field.positions, field.velocities, field.radii, field.radii)).T.tolist()

    def _danger(self, goals: Floats) -> Floats:
        """For each goal, the risk of being hit on the way there and while waiting."""
        player = self._ship
        ship = player.global_position
        half = player.size / 2
        times = np.arange(MOMENT, self._skill.foresight + self._skill.reaction, MOMENT)
        reach = self.tree.get(Tunables).player.speed * times
        paths = ship.x + (goals[:, None] - ship.x).clip(-reach, reach)
        paths = paths.clip(FIELD.left + half.x, FIELD.right - half.x)
        depth = np.zeros_like(paths)
        for x, y, across, down, half_width, half_height in self._threats():
            is_in_row = np.abs(y + down * times - ship.y) < half.y + half_height + MARGIN
            if is_in_row.any():
                gaps = np.abs(self._with_error(x) + across * times - paths) - half.x - half_width
                depth += (MARGIN - gaps).clip(0, 2 * MARGIN) * is_in_row
        for laser in self.tree.find_all(LaserBeam):
            burning = laser.age + times - laser.rays.warn
            # Dodge before the beam fires, as crossing its width takes time.
            is_near = (burning > -self._skill.foresight / 2) & (burning < laser.rays.seconds)
            gaps = laser.clearance(paths, np.full_like(paths, ship.y), times) - half.x
            depth += (2 * MARGIN - gaps).clip(0, None) * is_near * (laser.hurts == PLAYER)
        is_vulnerable = times > player.safe_for - MOMENT
        danger: Floats = (depth * is_vulnerable / (times + 0.2)).sum(axis=1)
        return danger
