import math
from typing import ClassVar

from engine import (
    EPSILON,
    NO_EFFECT,
    OWN_HITBOX,
    PLAYER,
    TICK,
    ZERO,
    Area,
    Canvas,
    Count,
    Effect,
    Event,
    Node2D,
    PackedScene,
    Positive,
    Rect,
    Signal,
    Size,
    Sprite,
    Traits,
    Vec2,
    exposed,
    prop,
    renamed,
    spawn_at,
    state,
)
from game.barrage.foe import FIELD
from game.barrage.tunables import Tunables

ROOM = FIELD.grown(-9)
"""The part of the field that the middle of the ship stays in."""
UP = Vec2(0, -1)
REFUSALS = ("Locked", "None left", "Charging", "No target")


class Ship(Area):
    """The player's ship in Barrage. A sprite of three rows under it banks with it.

    Nodes under it in the groups `safety`, `focus` and `dash` show only at those times.
    """

    size: Size = prop(Vec2(6, 6), "What other areas touch. Bullets hit only the radius in the tunables.")
    wreck: PackedScene[Effect] = prop(NO_EFFECT, "Shown when it is destroyed.")

    shot = Signal[Vec2]("at", doc="It has fired a regular shot.")
    power_shot = Signal[Vec2]("at", doc="It has fired the power attack.")
    ultimate_called = Signal[()](doc="The ultimate has been used.")
    dashed = Signal[()](doc="A dash has begun.")
    streaked = Signal[Vec2]("at", doc="A dash is passing a point.")
    ability_refused = Signal[str, str, str, Vec2](
        "ability",
        "reason",
        "text",
        "at",
        doc="One cannot be used now. `text` repeats the reason.",
        names={"ability": ("power", "ultimate", "dash"), "reason": REFUSALS, "text": REFUSALS},
    )
    recharged = Signal[()](doc="The power attack is ready again.")
    attack_used = Event[str](
        "attack",
        doc="The power attack, the ultimate or the dash has been used.",
        names={"attack": ("power", "ultimate", "dash")},
    )
    player_hit = Event[int]("health", doc="It has lost health.")
    died = Signal[()](doc="It has no health left.")

    node_traits: ClassVar[Traits] = Area.node_traits._replace(groups=(PLAYER, OWN_HITBOX))

    abilities: frozenset[str] = state(frozenset())
    """The abilities gained so far. Its level sets them."""
    health_share: float = state(1.0)
    """The share of the tunable `health` that it has at this difficulty."""
    is_invincible: bool = state(False)
    """Whether nothing hurts it, as at difficulty 0."""
    has_target: bool = state(False)
    """Whether the ultimate has anything to hit. Combat sets it."""

    moved: Vec2 = state(ZERO)
    """How far it moved in this tick."""
    waits: dict[str, float] = state(factory=lambda: dict.fromkeys(("fire", "power", "ultimate", "dash"), 0.0))
    """Seconds until each action can be used again."""
    safe_for: float = state(0.0)
    """Seconds until it can be hit again."""
    health_used: int = state(0)
    """How much of the bar is gone."""
    _dash_ticks: int = state(0)
    _dash_heading: Vec2 = state(UP)
    _ultimates_used: int = state(0)

    @property
    def _tunables(self) -> Tunables:
        return self.tree.get(Tunables)

    @property
    def full_health(self) -> int:
        """The health of a full bar."""
        return math.ceil(self._tunables.ship.health * self.health_share)

    @property
    def health(self) -> int:
        """The health left."""
        return max(0, self.full_health - self.health_used)

    @property
    def ultimates_left(self) -> int:
        """How many more times it can use the ultimate."""
        return max(0, self._tunables.ultimate.uses - self._ultimates_used)

    @property
    def is_dashing(self) -> bool:
        """Whether it is in a dash, when nothing hits it."""
        return self._dash_ticks > 0

    def is_ready(self, ability: str) -> bool:
        """Whether `power`, `ultimate` or `dash` can be used now."""
        return not self._why_unavailable(ability)

    def _why_unavailable(self, ability: str) -> str:
        if ability not in self.abilities:
            return "Locked"
        if ability == "ultimate" and not self.ultimates_left:
            return "None left"
        if self.waits[ability]:
            return "Charging"
        return "No target" if ability == "ultimate" and not self.has_target else ""

    @exposed
    def refill(self) -> None:
        """Fill the health bar."""
        self.health_used = 0

    @exposed
    def repair(self, health: Count) -> None:
        """Get some health back, up to a full bar."""
        self.health_used = max(0, self.health_used - health)

    @exposed
    def protect(self, seconds: Positive) -> None:
        """Be safe for at least this long, as after a hit."""
        self.safe_for = max(self.safe_for, seconds)

    @exposed
    def hit(self) -> None:
        """Lose health, unless it is safe, dashing or invincible."""
        if (
            self.is_invincible
            or self.safe_for
            or self.is_dashing
            or not self.is_inside_tree
            or not self.health
        ):
            return
        self.health_used += self._tunables.ship.damage
        self.safe_for = self._tunables.ship.safety
        health = self.health
        self.visible = health > 0
        self.player_hit.emit(health)
        if not health:
            spawn_at(self.wreck, self, self.global_position)
            self.died.emit()

    def on_damage(self, amount: float) -> None:
        self.hit()

    def process(self, delta: float) -> None:
        input = self.tree.input
        self._count_down(delta)
        steer = Vec2(input.axis("left", "right"), input.axis("up", "down")).normalized()
        if self._try_use("dash"):
            self._dash_ticks = max(1, round(self._tunables.dash.seconds / TICK))
            self._dash_heading = UP
            self.dashed.emit()
        if self.is_dashing:
            self.streaked.emit(self.global_position)
        self._move(steer, delta)
        if input.is_held("fire") and not self.waits["fire"]:
            self.waits["fire"] = self._tunables.ship.cooldown
            self.shot.emit(self.global_position + (0, -10))
        if self._try_use("power"):
            self.power_shot.emit(self.global_position + (0, -12))
        if self._try_use("ultimate"):
            self._ultimates_used += 1
            self.ultimate_called.emit()
        self._update_children(steer)

    def _count_down(self, delta: float) -> None:
        self._dash_ticks = max(0, self._dash_ticks - 1)
        self.safe_for = self.safe_for - delta if self.safe_for > delta + EPSILON else 0.0
        for action, seconds in self.waits.items():
            if seconds:
                self.waits[action] = seconds - delta if seconds > delta + EPSILON else 0.0
                if action == "power" and not self.waits[action]:
                    self.recharged.emit()

    def _try_use(self, ability: str) -> bool:
        if not self.tree.input.is_just_pressed(ability):
            return False
        if reason := self._why_unavailable(ability):
            self.ability_refused.emit(ability, reason, reason, self.global_position + (0, -18))
            return False
        self.waits[ability] = getattr(self._tunables, ability).cooldown
        self.attack_used.emit(ability)
        return True

    def _move(self, steer: Vec2, delta: float) -> None:
        tunables = self._tunables
        start = self.global_position
        if self.is_dashing:
            self._dash_heading = steer if steer != ZERO else self._dash_heading
            velocity = self._dash_heading * tunables.dash.speed
        else:
            is_focused = self.tree.input.is_held("focus")
            velocity = steer * (tunables.ship.focus_speed if is_focused else tunables.ship.speed)
        end = ROOM.nearest(start + velocity * delta)
        self.moved = end - start
        if end != start:
            self.global_position = end

    def _update_children(self, steer: Vec2) -> None:
        shown = {
            "safety": self.safe_for > 0,
            "focus": self.tree.input.is_held("focus"),
            "dash": self.is_dashing,
        }
        for child in self.children_of_type(Node2D):
            if isinstance(child, Sprite) and child.rows == 3:
                child.row = 1 + (steer.x > 0) - (steer.x < 0)
            for group in child.groups:
                child.visible = shown.get(group, child.visible)

    def extent(self, canvas: Canvas) -> Rect:
        return Rect(-10, -10, 10, 10)


renamed(Ship, signals={"refused": "ability_refused"})
