"""Ghosts that a scene designs: how they move, and what the broom and the salt do to them."""

from typing import Annotated, Literal

from engine import (
    EPSILON,
    ZERO,
    Bar,
    Count,
    Event,
    Hit,
    Node2D,
    NonNegative,
    Range,
    Signal,
    Vec2,
    Whole,
    hit,
    prop,
    state,
)
from game import Level
from game.haunt import rules
from game.haunt.girl import Girl
from game.haunt.hunters import Ghost
from game.haunt.salt import SaltLine
from game.haunt.walking import WAYS, way_of

SALT = "salt"
"""The `weapon` of the salt's hits."""
GUARD_PLACES = {name: way * (8, 4) for name, way in WAYS.items()}
SCATTER_SECONDS = 0.3


class Spectre(Ghost):
    """A ghost with rules of its own.

    Nodes under it in the group `guard` show the side that it guards, and a Bar its strength.
    """

    pace: Annotated[float, Range(above=0, most=10)] = prop(1.0, "Multiplies the speed of a ghost.")
    strength: Count = prop(2, "Broom hits that dispel it.")
    points: Whole = prop(100, "For dispelling it, in either way.")
    guards: Literal["nothing", "front", "all"] = prop("nothing", "Where the broom cannot hurt it.")
    salt: Literal["harmless", "dispels", "dazes"] = prop(
        "harmless", "What a line does that it touches. Take `salt` out of `blocked_by`, to have it walk in."
    )
    daze: NonNegative = prop(3.0, "Seconds that it stands unguarded, once for each line that dazes it.")
    passes_walls: bool = prop(False, "Whether it drifts straight at the girl, through anything.")
    frightens_once: bool = prop(False, "Whether it is gone once it has touched her.")
    scatter: NonNegative = prop(
        0.0, "Pixels that it darts, in any direction, as it appears.", start_only=True
    )

    glanced = Signal[()](doc="It has guarded against the broom.")
    dazed = Signal[()](doc="Salt has dazed it.")
    scored = Signal[int, Vec2]("points", "at", doc="Salt has dispelled it, which earns its points.")
    ghost_salted = Event[()](doc="Salt has dispelled it.")

    heading: str = state("down")
    """The way that it faces: `down`, `left`, `right` or `up`."""
    _dazed_for: float = state(0.0)
    _last_salt: SaltLine | None = state()

    @property
    def is_dazed(self) -> bool:
        """Whether salt has stopped it, and lowered its guard."""
        return self._dazed_for > EPSILON

    @property
    def worth(self) -> int:
        return self.points

    @property
    def _speed(self) -> float:
        return super()._speed * self.pace

    @property
    def _strength(self) -> int:
        return self.strength

    def is_guarded_from(self, way: Vec2) -> bool:
        """Whether a swing that goes that way would do nothing."""
        is_head_on = way == -WAYS[self.heading]
        return not self.is_dazed and (self.guards == "all" or (self.guards == "front" and is_head_on))

    def on_hit(self, hit: Hit) -> None:
        if hit.weapon == SALT:
            self._dispel_by_salt()
        elif self.is_guarded_from(hit.direction):
            self.glanced.emit()
        elif self.is_dazed:
            # It is not knocked back, so it can be hit again.
            super().on_hit(hit._replace(direction=ZERO))
        else:
            super().on_hit(hit)

    def ready(self) -> None:
        super().ready()
        if self.scatter:
            self._push = Vec2.polar(self.tree.random.uniform(0, 360), self.scatter / SCATTER_SECONDS)
            self._push_for = SCATTER_SECONDS

    def process(self, delta: float) -> None:
        self._dazed_for -= delta
        super().process(delta)
        if self.salt != "harmless" and self.can_process:
            self._touch_salt()
        for child in self.children_of_type(Node2D):
            if isinstance(child, Bar):
                child.value = max(0.0, 1 - self.hits / self.strength)
            if "guard" in child.groups:
                child.visible = not self.is_dazed
                if child.position != GUARD_PLACES[self.heading]:
                    child.position = GUARD_PLACES[self.heading]

    def _touch_salt(self) -> None:
        # The extra pixel lets a spectre that the line blocks touch it too.
        box = self.footprint.grown(1)
        lines = [line for line in self.tree.find_all(SaltLine) if box.overlaps(line.footprint)]
        if lines and self.salt == "dispels" and self.tree.rules < rules.WEAPONS_WORK_ALIKE:
            self._dispel_by_salt()
        elif lines and lines[-1] is not self._last_salt:
            # Each line acts only once.
            self._last_salt = lines[-1]
            if self.salt == "dispels":
                hit(self, weapon=SALT)
            else:
                self._dazed_for = self.daze
                self.dazed.emit()

    def _dispel_by_salt(self) -> None:
        if self._last_salt is not None and (level := self.tree.find(Level)) is not None:
            level.credit(self._last_salt.player)
        self.scored.emit(self.points, self.global_position)
        self.ghost_salted.emit()
        self._vanish()

    def _advance(self, goal: Vec2, distance: float) -> Vec2:
        if self.is_dazed:
            return ZERO
        if self.passes_walls:
            moved = self.position.move_toward(goal, distance) - self.position
            self.position += moved
        else:
            moved = super()._advance(goal, distance)
        if moved != ZERO:
            self.heading = way_of(moved)
        return moved

    def _touch(self, girl: Girl) -> None:
        if not self.is_dazed:
            super()._touch(girl)
            if self._is_touching and self.frightens_once:
                self._vanish()
