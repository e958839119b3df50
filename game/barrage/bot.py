"""The bot of Barrage. It simulates each move a little into the future, and takes the safest."""

import random

import numpy as np

from engine import TICK, Node2D, Vec2
from game import Skill
from game.barrage.boss import Boss
from game.barrage.foe import FIELD, Foe
from game.barrage.level import BarrageLevel
from game.barrage.ship import ROOM
from game.barrage.tunables import Tunables

HITS_A_SECOND = 7.0
"""The rate of hits that it assumes when it plans its ultimates."""
MOMENTS = np.array([1, 2, 4, 6, 8, 11, 14, 18, 23, 28, 34, 40, 47, 54]) * TICK
"""The future times at which it tests a move, up to its foresight."""
FEWEST_MOMENTS = 4
PICKUP_HEIGHT = 90
"""Pixels above the ship within which a pick-up may be worth a detour."""
HOLD_SECONDS = 0.2
SIGHT = 100
COMFORT = 7
SWEEP_AHEAD = np.array([0, 0.1, 0.2, 0.3])
LASER_COMFORT = 24
LASER_FEAR = 4
LAST_BLOW = 0.2
HOME = Vec2(FIELD.center.x, 290)
STEERS = [(x, y) for x in (0, -1, 1) for y in (0, -1, 1)]
MOVES = [(steer, focus) for focus in (False, True) for steer in STEERS[focus:]]
HEADINGS = np.array([Vec2(*steer).normalized() for steer, _ in MOVES])
IS_FOCUSED = np.array([focus for _, focus in MOVES])


class Bot:
    def __init__(self, level: BarrageLevel, skill: Skill) -> None:
        self.level = level
        self._skill = skill
        self._ticks_a_look = max(1, round(skill.reaction / TICK))
        self._moments = MOMENTS[: max(FEWEST_MOMENTS, int((skill.foresight >= MOMENTS).sum()))]
        self._rng = random.Random(f"bot {level.tree.seed}")
        self._held: list[str] = []
        self._last_seen: dict[Foe, Vec2] = {}

    def decide(self) -> list[str]:
        if since_look := self.level.tree.ticks % self._ticks_a_look:
            # Between decisions, hold a direction only for as long as was planned.
            return self._held if since_look * TICK < HOLD_SECONDS else ["fire"]
        targets = self.level.combat.targets
        goal, is_lined_up = self._choose_goal(targets)
        pickup = self._pickup()
        move, is_doomed = self._choose_move(goal if pickup is None else pickup, targets)
        (x, y), focus = MOVES[move]
        keys = {"left": x < 0, "right": x > 0, "up": y < 0, "down": y > 0, "focus": focus, "fire": True}
        self._held = [action for action, is_held in keys.items() if is_held]
        if is_doomed and self.level.ship.is_ready("dash"):
            self._held = ["fire"]
            return ["fire", "dash"]
        return self._held + self._specials(targets, is_lined_up)

    def _choose_goal(self, targets: list[Foe]) -> tuple[Vec2, bool]:
        """Under the nearest enemy, leading it by the time that a shot takes."""
        ship = self.level.ship.global_position
        speed = self.level.tree.get(Tunables).ship.bullet_speed
        seen = self._last_seen
        self._last_seen = {foe: foe.global_position for foe in targets}
        aims = []
        for foe, at in self._last_seen.items():
            if at.y < ship.y - 20:
                drift = (at.x - seen.get(foe, at).x) / (self._ticks_a_look * TICK)
                x = at.x + drift * (ship.y - at.y) / speed
                aims.append((abs(x - ship.x), x, foe.radius))
        if not aims:
            return HOME, False
        miss, x, radius = min(aims)
        return Vec2(x, HOME.y), miss < radius * 0.6

    def _pickup(self) -> Vec2 | None:
        """Where to catch the nearest pick-up that it can reach within its foresight."""
        ship = self.level.ship.global_position
        reach = self._skill.foresight * self.level.tree.get(Tunables).ship.speed
        nodes = self.level.tree.nodes_in_group("pickups")
        places = [node.global_position for node in nodes if isinstance(node, Node2D)]
        near = [at for at in places if at.y > HOME.y - PICKUP_HEIGHT and at.distance_to(ship) < reach]
        return min(near, key=ship.distance_to, default=None)

    def _choose_move(self, goal: Vec2, targets: list[Foe]) -> tuple[int, bool]:
        ship = self.level.ship
        tunables = self.level.tree.get(Tunables).ship
        start = np.array([part + self._rng.gauss(0, self._skill.aim_error) for part in ship.global_position])
        velocities = HEADINGS * np.where(IS_FOCUSED, tunables.focus_speed, tunables.speed)[:, None]
        # Indexed by move, moment and axis.
        paths = start + velocities[:, None] * np.minimum(self._moments, HOLD_SECONDS)[:, None]
        paths = paths.clip(ROOM[:2], ROOM[2:])
        cost = np.abs(paths[:, 3] - goal) @ (1, 0.35)
        if ship.is_invincible:
            return int(cost.argmin()), False
        room = np.minimum(self._room_from_bullets(start, paths, targets), self._room_from_lasers(paths))
        room -= tunables.radius
        danger = np.maximum(COMFORT - room, 0) ** 2 + 300 * (room < 1)
        for laser in self.level.combat.hostile_lasers:
            # Leave a laser's warning line early, and back away from where it will sweep.
            later = max(0.0, laser.rays.warn - laser.age) + SWEEP_AHEAD
            gaps = laser.clearance(paths[:, -1, :1], paths[:, -1, 1:], later).min(axis=1)
            cost = cost + LASER_FEAR * np.maximum(LASER_COMFORT - gaps, 0)
        move = int((cost + danger @ (0.12 / (self._moments + 0.08))).argmin())
        return move, bool(room[move, :4].min() < 0.5)

    def _room_from_bullets(self, start: np.ndarray, paths: np.ndarray, targets: list[Foe]) -> np.ndarray:
        things = [np.array([(*foe.global_position, 0, 0, foe.radius) for foe in targets]).reshape(-1, 5).T]
        for field in self.level.combat.hostile_fields:
            near = (np.abs(field.positions - start[:, None]) < SIGHT).all(axis=0)
            things.append(np.vstack((field.positions[:, near], field.velocities[:, near], field.radii[near])))
        x, y, velocity_x, velocity_y, radii = np.hstack(things)
        across = paths[:, :, :1] - (x + velocity_x * self._moments[:, None])
        down = paths[:, :, 1:] - (y + velocity_y * self._moments[:, None])
        room: np.ndarray = (np.sqrt(across * across + down * down) - radii).min(axis=2, initial=np.inf)
        return room

    def _room_from_lasers(self, paths: np.ndarray) -> np.ndarray:
        room = np.full(paths.shape[:2], np.inf)
        for laser in self.level.combat.hostile_lasers:
            burning = laser.age + self._moments - laser.rays.warn
            gaps = laser.clearance(paths[..., 0], paths[..., 1], self._moments)
            room = np.where((burning >= 0) & (burning <= laser.rays.seconds), np.minimum(room, gaps), room)
        return room

    def _specials(self, targets: list[Foe], is_lined_up: bool) -> list[str]:
        ship = self.level.ship
        boss = next((foe for foe in targets if isinstance(foe, Boss)), None)
        if boss is not None and ship.is_ready("ultimate"):
            share = self.level.tree.get(Tunables).ultimate.share
            # Keep ultimates for the last forms. Only regular hits score, so wait if there is time to spare.
            forms_to_come = len(boss.forms) - boss.form_number
            hits = boss.health_left + boss.full_health * (forms_to_come - ship.ultimates_left * LAST_BLOW)
            is_behind = hits / HITS_A_SECOND > self.level.seconds_left
            low = boss.full_health * (share if is_behind else LAST_BLOW)
            if forms_to_come < ship.ultimates_left and boss.health_left <= low:
                return ["ultimate"]
        return ["power"] if is_lined_up and ship.is_ready("power") else []
