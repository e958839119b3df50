"""A player of Invaders that looks at the field and presses keys."""

from engine import TICK, clamp
from game import Skill
from game.invaders.bullet import bullets_of
from game.invaders.combo import Combo
from game.invaders.field import FIELD
from game.invaders.formation import Formation
from game.invaders.level import InvadersLevel
from game.invaders.pilot import Pilot
from game.invaders.player import Player
from game.invaders.scoring import chain_of
from game.invaders.shield import Shield
from game.invaders.sight import bounced
from game.invaders.tunables import Tunables

TICKS_A_LOOK = 6
"""It chooses a target ten times a second, as a quick person might."""
DANGER_SECONDS, MARGIN = 0.7, 5
DIVER_REACH = 70
KEYS = {-1: ["left"], 0: [], 1: ["right"]}
USUAL_SKILL = Skill(reaction=0.1, aim_error=1.0, foresight=0.8)


class Bot:
    """With a skill, or in a level that has a Combo, it hands over to a Pilot."""

    def __init__(self, level: InvadersLevel, skill: Skill | None = None) -> None:
        self.tree = level.tree
        self._aims: list[float] = []
        is_classic = skill is None and self.tree.find(Combo) is None
        self._pilot = None if is_classic else Pilot(level, skill or USUAL_SKILL)

    def decide(self) -> list[str]:
        if self._pilot is not None:
            return self._pilot.decide()
        player = self.tree.find(Player)
        active = (each for each in self.tree.find_all(Formation) if each.enemies and each.can_process)
        formation = next(active, None)
        if player is None or formation is None:
            return []
        x, step = player.global_position.x, self.tree.get(Tunables).player.speed * TICK
        if self.tree.ticks % TICKS_A_LOOK == 0 or len(formation.enemies) < 6 or not self._aims:
            self._aims = self._find_aims(player, formation)
        goal = self._aims[0]
        wanted = 0 if abs(goal - x) <= step else 1 if goal > x else -1
        threats = self._threats(player) + _divers(player, formation)
        steer = (
            min((wanted, 0, -1, 1), key=lambda steer: self._danger(player, steer, threats))
            if threats
            else wanted
        )
        return KEYS[steer] + (["fire"] if any(abs(aim - x) < 6 for aim in self._aims) else [])

    def _find_aims(self, player: Player, formation: Formation) -> list[float]:
        """Where to stand to hit the lowest enemy of each column, the best first."""
        x, y = player.global_position
        bounds, speed = formation.bounds, self.tree.get(Tunables).player.bullet_speed
        shields = [shield.box.grown(3) for shield in self.tree.find_all(Shield)]
        in_grid = formation.in_grid
        ranked = []
        for enemy in {column: enemy for (_, column), enemy in formation.enemies.items()}.values():
            at = enemy.global_position
            travel = formation.direction * formation.speed * (y - at.y - 12) / speed
            aim = at.x + bounced(travel, FIELD.left - bounds.left, FIELD.right - bounds.right)
            is_covered = any(box.left < aim < box.right and box.bottom > at.y for box in shields)
            chain = 1 if enemy.is_away else len(chain_of(in_grid, enemy.cell))
            ranked.append((is_covered, abs(aim - x) - 25 * chain - at.y, aim))
        ranked.sort()
        return [aim for is_covered, _, aim in ranked if not is_covered] or [ranked[0][2]]

    def _threats(self, player: Player) -> list[tuple[float, float]]:
        """The x of each bullet that no shield will stop, and the seconds until it arrives."""
        box, speed = player.box, self.tree.get(Tunables).enemies.bullet_speed
        threats = []
        for bullet in bullets_of(player, "enemy"):
            x, y = bullet.global_position
            seconds = (box.top - y - bullet.size.y / 2) / speed
            if seconds < DANGER_SECONDS and y < box.bottom + bullet.size.y:
                shields = (shield.box for shield in self.tree.find_all(Shield))
                if not any(each.left < x < each.right and y < each.top for each in shields):
                    threats.append((x, max(seconds, 0.0)))
        return threats

    def _danger(self, player: Player, steer: int, threats: list[tuple[float, float]]) -> float:
        tunables, reach = self.tree.get(Tunables), player.size.x / 2
        passing = 2 * player.size.y / tunables.enemies.bullet_speed
        danger = 0.0
        for x, seconds in threats:
            moved = (steer * tunables.player.speed * time for time in (seconds, seconds + passing))
            ends = [
                clamp(player.global_position.x + each, FIELD.left + reach, FIELD.right - reach)
                for each in moved
            ]
            gap = abs(clamp(x, min(ends), max(ends)) - x)
            danger += max(0.0, reach + MARGIN - gap) / (seconds + 0.1)
        return danger


def _divers(player: Player, formation: Formation) -> list[tuple[float, float]]:
    """Enemies that are away and near the player's row, as threats."""
    away = (enemy.box for enemy in formation.enemies.values() if enemy.is_away)
    near = (box for box in away if abs(box.center.y - player.global_position.y) < DIVER_REACH)
    return [(x, DANGER_SECONDS / 2) for box in near for x in (box.left, box.right)]
