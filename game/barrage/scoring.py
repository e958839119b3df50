"""Scoring that rewards skill: grazes, and bonuses for a boss's patterns."""

import functools
from collections.abc import Hashable

import numpy as np

from engine import (
    TICK,
    BulletField,
    Child,
    Event,
    Label,
    Node2D,
    Positive,
    Signal,
    Vec2,
    Whole,
    exposed,
    prop,
    state,
)
from game.barrage.boss import Boss, BossForm
from game.barrage.combat import Combat
from game.barrage.ship import Ship

Bonuses = tuple[tuple[str, int], ...]


class Graze(Node2D):
    """Notices bullets and lasers that pass close to the ship, unless it is safe or dashing."""

    radius: Positive = prop(13.0, "Pixels from the ship's dot. A bullet counts as it leaves this ring.")
    laser_interval: Positive = prop(0.2, "Seconds between grazes beside a burning laser.")

    grazed = Event[int]("total", doc="A bullet or a laser has passed close by.")
    sparked = Signal[Vec2]("at", doc="As `grazed`, with where it was.")

    total: int = state(0)
    """The grazes so far."""
    _laser_ticks: int = state(0)

    def process(self, delta: float) -> None:
        self._laser_ticks = max(0, self._laser_ticks - 1)
        self.call_deferred(self._find_grazes)

    def _find_grazes(self) -> None:
        ship = self.tree.find(Ship)
        combat = self.tree.find(Combat)
        if ship is None or combat is None or ship.safe_for or ship.is_dashing or not self.can_process:
            return
        at = ship.global_position
        for field in combat.hostile_fields:
            for place in self._leaving(field, at - field.global_position, ship.moved):
                self._count(place + field.global_position)
        burning = (laser for laser in combat.hostile_lasers if laser.is_hot)
        if not self._laser_ticks and any(laser.clearance(*at) < self.radius for laser in burning):
            self._laser_ticks = round(self.laser_interval / TICK)
            self._count(at)

    def _leaving(self, field: BulletField, center: Vec2, moved: Vec2) -> list[Vec2]:
        """The positions of the bullets that have left the ring in this tick."""
        if not len(field.near(center, self.radius + moved.length())):
            return []
        now = field.positions - np.array(center)[:, None]
        before = now - field.velocities * TICK + np.array(moved)[:, None]
        reach = field.radii + self.radius
        was_inside = np.hypot(*before) < reach
        if not was_inside.any():
            return []
        has_left = was_inside & (np.hypot(*now) >= reach)
        return [Vec2(x, y) for x, y in field.positions.T[has_left].tolist()]

    def _count(self, at: Vec2) -> None:
        self.total += 1
        self.grazed.emit(self.total)
        self.sparked.emit(at)

    def checked_state(self) -> Hashable:
        return (self.total,)


@functools.lru_cache(maxsize=1)
def _offer_text(bonuses: Bonuses) -> str:
    return "  ".join(f"{name} {points}" for name, points in bonuses if points) or "No bonus"


class PatternBonus(Node2D):
    """Pays for each form of a boss that is beaten unhurt, or fast. It shows only while a form fights."""

    unhurt: Whole = prop(5000, "Points for a form that is beaten with no `forfeit`.")
    per_second: Whole = prop(300, "Points for each whole second that is left of a form's time.")
    seconds_a_hit: Positive = prop(0.14, "A form's time, for each regular hit that it takes.")
    visible: bool = prop(True, "It shows while a boss fights.", start_only="set its `opacity`")

    pattern_beaten = Event[str, bool, int](
        "title", "unhurt", "seconds_left", doc="A form of a boss has been beaten.", names={"title": "*.title"}
    )
    scored = Signal[int]("points", doc="A bonus has been earned.")
    paid = Signal[str]("text", doc="As `scored`, in words.")

    title = Child(Label, "Title")
    offer = Child(Label, "Offer")

    _form: BossForm | None = state()
    _ticks_left: int = state(0)
    _is_unhurt: bool = state(True)

    @property
    def seconds_left(self) -> int:
        """Whole seconds left of the form's time bonus."""
        return int(self._ticks_left * TICK)

    def process(self, delta: float) -> None:
        boss = next((each for each in self.tree.find_all(Boss) if each.is_target), None)
        self.visible = boss is not None
        if boss is None:
            return
        form = boss.form
        if form is not self._form:
            self._form = form
            self._ticks_left = round(boss.full_health * self.seconds_a_hit / TICK)
            self._is_unhurt = True
        self._ticks_left = max(0, self._ticks_left - 1)
        self.title.text = form.title
        self.offer.text = _offer_text(self._bonuses())

    @exposed
    def forfeit(self) -> None:
        """Give up this form's bonus for being unhurt."""
        self._is_unhurt = False

    @exposed
    def pay(self) -> None:
        """Pay the bonuses for the form that has just been beaten."""
        if self._form is None:
            return
        self.pattern_beaten.emit(self._form.title, self._is_unhurt, self.seconds_left)
        self._form = None
        self.visible = False
        if bonuses := [(name, points) for name, points in self._bonuses() if points]:
            self.scored.emit(sum(points for _, points in bonuses))
            self.paid.emit("  ".join(f"{name} +{points}" for name, points in bonuses))

    def _bonuses(self) -> Bonuses:
        return (("UNHURT", self.unhurt * self._is_unhurt), ("FAST", self.per_second * self.seconds_left))

    def checked_state(self) -> Hashable:
        return (self._ticks_left, self._is_unhurt)
