"""What each game's rules promise after every tick, whatever the player does."""

import math
from collections.abc import Callable
from typing import Any

from engine import TICK, Node
from game.barrage import level as barrage
from game.barrage.boss import Boss
from game.barrage.foe import FIELD as SKY
from game.barrage.foe import Foe
from game.barrage.tunables import Tunables as BarrageTunables
from game.haunt.hunters import Hunter, PossessedItem
from game.haunt.level import HauntLevel
from game.haunt.salt import SaltLine
from game.haunt.things import Possessable
from game.haunt.tools import Tool
from game.haunt.tunables import Tunables as HauntTunables
from game.invaders.bullet import bullets_of
from game.invaders.field import FIELD
from game.invaders.level import InvadersLevel
from game.invaders.shield import Shield
from game.invaders.tunables import Tunables as InvadersTunables
from game.shell.run.campaign.detect import is_campaign
from game.shell.run.level import Level

SLACK = 1e-3


class BrokenRule(Exception):
    pass


class Referee:
    """Remembers the tick before. A node that is replaced, as on a restart, starts with no past."""

    def __init__(self) -> None:
        self._before: dict[tuple[Node, str], Any] = {}
        self._now: dict[tuple[Node, str], Any] = {}

    def was(self, node: Node, name: str) -> Any:
        """The attribute a tick ago, or now if the node is new."""
        value = self._now[node, name] = getattr(node, name)
        return self._before.get((node, name), value)

    def check(self, level: Level, is_next_tick: bool) -> None:
        self._before = self._now if is_next_tick else {}
        self._now = {}
        expect(level.score >= self.was(level, "score") >= 0, "the score never falls")
        expect(self.was(level, "result") in ("running", level.result), "an ended run stays ended")
        expect(level.tree.paused == (level.result != "running"), "a run stops when it ends, and only then")
        expect(not level.is_scored or level.high_score >= level.score, "the high score follows the score")
        # A campaign's stages bend the classic rules, with more lives and several formations.
        if level.game in _GAMES and not is_campaign(level):
            _GAMES[level.game](self, level)


def expect(holds: bool, rule: str) -> None:
    if not holds:
        raise BrokenRule(rule)


def _invaders(past: Referee, level: InvadersLevel) -> None:
    tunables = level.tree.get(InvadersTunables)
    player = level.player
    formation = level.formation
    expect(len(bullets_of(level, "player")) <= 1, "one player bullet at most")
    expect(len(bullets_of(level, "enemy")) <= tunables.enemies.max_bullets, "few enemy bullets")
    expect(FIELD.left - SLACK <= player.box.left < player.box.right <= FIELD.right + SLACK, "ship in field")
    expect(0 <= past.was(player, "lives") - player.lives <= 1, "lives go one at a time")
    expect(player.lives > 0 or level.result == "lost", "no lives is a loss")
    for shield in level.tree.find_all(Shield):
        expect(0 < shield.hits_left <= past.was(shield, "hits_left"), "a shield wears down, then goes")
    turned = past.was(formation, "direction") != formation.direction
    dropped = formation.position.y - past.was(formation, "position").y
    expect(math.isclose(dropped, turned * tunables.enemies.drop), "one drop for each turn")
    if formation.enemies:
        bounds = formation.bounds
        expect(FIELD.left - SLACK <= bounds.left < bounds.right <= FIELD.right + SLACK, "enemies in field")
        expect(bounds.bottom < player.box.top or level.result == "lost", "a landing is a loss")
        expect(formation.speed >= past.was(formation, "speed"), "the formation never slows")


def _barrage(past: Referee, level: barrage.BarrageLevel) -> None:
    tunables = level.tree.get(BarrageTunables)
    ship = level.ship
    phases = level.number - past.was(level, "number")
    health = past.was(ship, "health")
    expect(SKY.contains(ship.global_position), "ship in field")
    expect(phases in (0, 1) and level.clock >= past.was(level, "clock"), "phases and the clock go forward")
    expect(level.seconds_left >= 0, "no phase outlasts its time")
    expect(
        bool(phases) or health - ship.health in (0, min(health, tunables.ship.damage)), "one hit at a time"
    )
    expect(level.difficulty != barrage.UNHURT or ship.health == ship.full_health, "difficulty 0 never hurts")
    expect(ship.health > 0 or level.result == "lost", "no health is a loss")
    expect(ship.ultimates_left <= past.was(ship, "ultimates_left"), "ultimates are never given back")
    expect(sum(boss.is_target for boss in level.tree.find_all(Boss)) <= 1, "one boss at a time")
    for foe in level.tree.find_all(Foe):
        expect(foe.health_left > 0 or not foe.is_target, "a foe with no health is no target")


def _haunt(past: Referee, level: HauntLevel) -> None:
    tunables = level.tree.get(HauntTunables)
    find_all = level.tree.find_all
    girl = level.girl
    grandma = level.grandma
    grid = level.house.grid
    hunters = find_all(Hunter)
    lost = past.was(girl, "fear") - girl.fear
    expect(lost in (0, tunables.fear.ghost, tunables.fear.possessed) or not girl.fear, "one fright at a time")
    expect((girl.fear == 0) == (level.result == "lost"), "an empty bar, and nothing else, is a loss")
    expect((level.seconds_left == 0) == (level.result == "won"), "dawn, and nothing else, is a win")
    expect(len(hunters) <= tunables.ghosts.most, "few ghosts")
    items = sum(isinstance(hunter, PossessedItem) for hunter in hunters)
    expect(items == sum(each.is_possessed for each in find_all(Possessable)), "one item for each possession")
    expect(sum(tool.holder is grandma for tool in find_all(Tool)) <= 1, "she holds one thing at most")
    for body in (girl, grandma, *hunters):
        expect(not any(grid.solid_cells(body.footprint.grown(-SLACK))), f"{body.name} is not in a wall")
    step = girl.position.distance_to(past.was(girl, "position"))
    expect(step <= tunables.girl.speed * TICK + SLACK, "the girl walks, and never jumps")
    for line in find_all(SaltLine):
        expect(line.seconds_left <= past.was(line, "seconds_left") <= tunables.salt.seconds, "salt fades")


_GAMES: dict[str, Callable[[Referee, Any], None]] = {
    "invaders": _invaders,
    "barrage": _barrage,
    "haunt": _haunt,
}
