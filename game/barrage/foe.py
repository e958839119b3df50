"""What grunts and bosses share."""

import math
from typing import Any, ClassVar, Literal, get_args

from engine import (
    NO_EFFECT,
    TARGETS,
    Area,
    Canvas,
    Effect,
    Hit,
    PackedScene,
    Positive,
    Rect,
    Signal,
    Size,
    Traits,
    Vec2,
    exposed,
    prop,
    spawn_at,
    state,
)
from game import Level
from game.barrage.tunables import Tunables

FIELD = Rect(140, 0, 500, 360)
Weapon = Literal["regular", "power", "ultimate"]
WEAPONS = get_args(Weapon)
# Absorbs rounding, so that three thirds of a health bar empty it.
TOLERANCE = 1e-9


class Foe(Area):
    """The base of Grunt and Boss. It is hit within its `radius`, and Combat scores the hits."""

    kind: str = prop("", "Picks its health and points in the tunables.")
    radius: Positive = prop(9.0, "The radius that is hit, in pixels.")
    explosion: PackedScene[Effect] = prop(NO_EFFECT, "Shown when it is destroyed.")
    size: Size = prop(Vec2(16, 16), "Its box follows `radius` instead.", start_only="set its `radius`")

    hurt = Signal[()](doc="It has been hit.")
    exploded = Signal[()](doc="It is blowing up.")

    node_traits: ClassVar[Traits] = Area.node_traits._replace(groups=(TARGETS,))

    id: int = state(0)
    """Its number in events, given at its first hit."""
    is_tough: bool = state(False)
    """Whether the difficulty multiplies its health."""
    pending_hits: int = state(0)
    """Hits from other weapons than the ship's that Combat has yet to apply."""
    _damage: float = state(0.0)

    @property
    def full_health(self) -> float:
        """The regular hits that destroy it, or its present form."""
        raise NotImplementedError

    @property
    def health_left(self) -> float:
        """The regular hits that it can still take."""
        full = self.full_health
        left = full - self._damage
        return left if left > TOLERANCE * full else 0.0

    @property
    def box(self) -> Rect:
        return Rect.around(self.global_position, Vec2(2, 2) * self.radius)

    @property
    def is_touchable(self) -> bool:
        return self.is_target and super().is_touchable

    def after_set(self, name: str, before: Any) -> None:
        super().after_set(name, before)
        if name == "radius":
            # Its box is measured again only when it moves.
            self.position = self.position

    def on_hit(self, hit: Hit) -> None:
        # Combat applies and scores the ship's own hits at once.
        if hit.weapon not in WEAPONS:
            super().on_hit(hit)

    def on_damage(self, amount: float) -> None:
        """Queue damage from any other weapon. Combat applies it as regular hits."""
        self.pending_hits += math.ceil(amount)

    @property
    def is_target(self) -> bool:
        """Whether it is alive and on the field."""
        return not self.is_queued_for_deletion and FIELD.contains(self.global_position)

    def take_hit(self, weapon: Weapon) -> bool:
        """Lose health to a hit that has got through its armour. Returns whether that destroyed it."""
        power = self.tree.get(Tunables).power.damage
        self._damage += {"regular": 1, "power": power, "ultimate": self._ultimate_damage}[weapon]
        self.hurt.emit()
        return not self.health_left

    @property
    def _ultimate_damage(self) -> float:
        return self.full_health

    @exposed
    def explode(self) -> None:
        """Show its explosion, and be freed."""
        if self.is_inside_tree and not self.is_queued_for_deletion:
            self._show_effect(self.explosion)
            self.exploded.emit()
            self.queue_free()

    def _show_effect(self, effect: PackedScene[Effect]) -> None:
        # Older rules put an effect beside its source, so this avoids the phase, which may soon be hidden.
        source = next((node for node in self.lineage() if isinstance(node.parent, Level)), self)
        spawn_at(effect, source, self.global_position)

    def extent(self, canvas: Canvas) -> Rect:
        return Rect(0, 0, 0, 0).grown(self.radius)


class Grunt(Foe):
    """A small enemy that a Wave flies along a path. Its Attack children fire while it is on the field."""

    kind: Literal["grunt", "strong_grunt"] = prop("grunt", "Picks its health and points in the tunables.")
    health: Positive | None = prop(None, "Regular hits that it takes; by default, as in the tunables.")

    @property
    def full_health(self) -> float:
        tunables = self.tree.get(Tunables)
        health: float = self.health or getattr(tunables.health, self.kind)
        return health * (tunables.difficulty.grunt_toughness if self.is_tough else 1)

    def take_hit(self, weapon: Weapon) -> bool:
        self.show_hit()
        return super().take_hit(weapon)
