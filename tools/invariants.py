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
from game.haunt.spectres import Spectre
from game.haunt.things import Possessable
from game.haunt.tools import Tool
from game.haunt.tunables import Tunables as HauntTunables
from game.invaders.bullet import bullets_of
from game.invaders.field import FIELD
from game.invaders.formation import Formation
from game.invaders.level import InvadersLevel
from game.invaders.shield import Shield
from game.invaders.tunables import Tunables as InvadersTunables
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.level import Level

SLACK = 1e-3


class BrokenRule(Exception):
    pass


class Referee:
    """Remembers the tick before. A node that is replaced, as on a restart, starts with no past."""

    def __init__(self) -> None:
        self.excused: Level | None = None
        """A stage that was won by decree, and not by its rules."""
        self._before: dict[tuple[Node, str], Any] = {}
        self._now: dict[tuple[Node, str], Any] = {}

    def was(self, node: Node, name: str) -> Any:
        """The attribute a tick ago, or now if the node is new."""
        value = self._now[node, name] = getattr(node, name)
        return self._before.get((node, name), value)

    def check(self, level: Level, is_next_tick: bool) -> None:
        self._before = self._now if is_next_tick else {}
        self._now = {}
        self._check_any(level)
        if isinstance(level, Campaign):
            self._check_campaign(level)
        elif level.game in _GAMES:
            _GAMES[level.game](self, level)

    def _check_campaign(self, campaign: Campaign) -> None:
        view = campaign.view
        is_running = campaign.result == "running"
        expect(not is_running or (view is None) != (campaign.interlude is None), "a stage or a card is on")
        expect(campaign.number - self.was(campaign, "number") in (0, 1), "stages come one at a time")
        expect(campaign.lap - self.was(campaign, "lap") in (0, 1), "laps come one at a time")
        expect(bool(campaign.lap) or campaign.number <= campaign.stage_count, "only laps pass the last stage")
        expect(not campaign.lap or campaign.result != "lost", "a win is safe in the endless part")
        expect(self.was(campaign, "taken") in (campaign.taken, campaign.taken[:-1]), "upgrades last")
        for name in campaign.taken:
            expect(campaign.taken.count(name) <= campaign.upgrades[name].most, "no upgrade passes its `most`")
        if view is None:
            return
        stage = view.level
        expect(stage.stage_number == campaign.number, "a stage knows its number")
        expect(stage.result != "lost" or not is_running, "a lost stage ends the run")
        if is_running and stage.result == "running" and view.world.ticks and "score" in campaign.carries:
            expect(stage.score == campaign.score, "a stage shows the run's score")
        if stage is not self.excused:
            self._check_any(stage)
            _STAGES[stage.game](self, stage)

    def _check_any(self, level: Level) -> None:
        expect(level.score >= self.was(level, "score") >= 0, "the score never falls")
        expect(self.was(level, "result") in ("running", level.result), "an ended run stays ended")
        expect(level.tree.paused == (level.result != "running"), "a run stops when it ends, and only then")
        expect(not level.is_scored or level.high_score >= level.score, "the high score follows the score")


def expect(holds: bool, rule: str) -> None:
    if not holds:
        raise BrokenRule(rule)


def _invaders_stage(past: Referee, level: InvadersLevel) -> None:
    """What also holds with power-ups, spare ships, bosses and several formations."""
    player = level.player
    expect(FIELD.left - SLACK <= player.box.left < player.box.right <= FIELD.right + SLACK, "ship in field")
    expect(past.was(player, "lives") - player.lives <= 1, "lives go one at a time")
    expect(player.lives > 0 or level.result == "lost", "no lives is a loss")
    for shield in level.tree.find_all(Shield):
        expect(0 < shield.hits_left <= past.was(shield, "hits_left"), "a shield wears down, then goes")
    for formation in level.tree.find_all(Formation):
        # A sway, or a diver that comes home, may put it over a side. It must then turn at once.
        overhangs = [
            FIELD.left - bounds.left if formation.direction < 0 else bounds.right - FIELD.right
            for bounds in (past.was(formation, "bounds"), formation.bounds)
        ]
        is_marching = formation.in_grid and formation.position != past.was(formation, "position")
        expect(not is_marching or min(overhangs) <= SLACK, "no formation marches out of the field")


def _invaders(past: Referee, level: InvadersLevel) -> None:
    tunables = level.tree.get(InvadersTunables)
    player = level.player
    formation = level.formation
    expect(len(bullets_of(level, "player")) <= 1, "one player bullet at most")
    expect(len(bullets_of(level, "enemy")) <= tunables.enemies.max_bullets, "few enemy bullets")
    expect(player.lives <= past.was(player, "lives"), "lives are never given back")
    _invaders_stage(past, level)
    turned = past.was(formation, "direction") != formation.direction
    dropped = formation.position.y - past.was(formation, "position").y
    expect(math.isclose(dropped, turned * tunables.enemies.drop), "one drop for each turn")
    if formation.enemies:
        bounds = formation.bounds
        expect(FIELD.left - SLACK <= bounds.left < bounds.right <= FIELD.right + SLACK, "enemies in field")
        expect(bounds.bottom < player.box.top or level.result == "lost", "a landing is a loss")
        expect(formation.speed >= past.was(formation, "speed"), "the formation never slows")


def _barrage(past: Referee, level: barrage.BarrageLevel) -> None:
    _barrage_stage(past, level)
    ship = level.ship
    health = past.was(ship, "health")
    is_new_phase = level.number != past.was(level, "number")
    damage = min(health, level.tree.get(BarrageTunables).ship.damage)
    expect(is_new_phase or health - ship.health in (0, damage), "whole hits, and no repairs")


def _barrage_stage(past: Referee, level: barrage.BarrageLevel) -> None:
    tunables = level.tree.get(BarrageTunables)
    ship = level.ship
    phases = level.number - past.was(level, "number")
    health = past.was(ship, "health")
    expect(SKY.contains(ship.global_position), "ship in field")
    expect(phases in (0, 1) and level.clock >= past.was(level, "clock"), "phases and the clock go forward")
    expect(level.seconds_left >= 0, "no phase outlasts its time")
    expect(bool(phases) or health - ship.health <= tunables.ship.damage, "one hit at a time")
    expect(0 <= ship.health <= ship.full_health, "health stays within its bar")
    expect(level.difficulty != barrage.UNHURT or ship.health == ship.full_health, "difficulty 0 never hurts")
    expect(ship.health > 0 or level.result == "lost", "no health is a loss")
    expect(ship.ultimates_left <= past.was(ship, "ultimates_left"), "ultimates are never given back")
    expect(sum(boss.is_target for boss in level.tree.find_all(Boss)) <= 1, "one boss at a time")
    for foe in level.tree.find_all(Foe):
        expect(foe.health_left > 0 or not foe.is_target, "a foe with no health is no target")


def _haunt(past: Referee, level: HauntLevel) -> None:
    _haunt_stage(past, level)
    tunables = level.tree.get(HauntTunables)
    girl = level.girl
    lost = past.was(girl, "fear") - girl.fear
    expect(lost in (0, tunables.fear.ghost, tunables.fear.possessed) or not girl.fear, "whole frights")
    expect((level.seconds_left == 0) == (level.result == "won"), "dawn, and nothing else, is a win")
    hunters = level.tree.find_all(Hunter)
    expect(len(hunters) <= tunables.ghosts.most, "few ghosts")


def _haunt_stage(past: Referee, level: HauntLevel) -> None:
    """What also holds with comfort, ghosts that split, and ghosts that pass through walls."""
    tunables = level.tree.get(HauntTunables)
    find_all = level.tree.find_all
    girl = level.girl
    grandma = level.grandma
    grid = level.house.grid
    hunters = find_all(Hunter)
    expect(0 <= girl.fear <= 100, "fear stays within its bar")
    expect((girl.fear == 0) == (level.result == "lost"), "an empty bar, and nothing else, is a loss")
    expect(level.seconds_left > 0 or level.result == "won", "dawn is a win")
    items = sum(isinstance(hunter, PossessedItem) for hunter in hunters)
    expect(items == sum(each.is_possessed for each in find_all(Possessable)), "one item for each possession")
    held = [tool for tool in find_all(Tool) if tool.holder is grandma]
    expect(sum(not getattr(tool, "is_pocketed", False) for tool in held) <= 1, "she holds one thing at most")
    for body in (
        girl,
        grandma,
        *(each for each in hunters if not (isinstance(each, Spectre) and each.passes_walls)),
    ):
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
_STAGES: dict[str, Callable[[Referee, Any], None]] = {
    "invaders": _invaders_stage,
    "barrage": _barrage_stage,
    "haunt": _haunt_stage,
}
