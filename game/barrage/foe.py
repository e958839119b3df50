"""What grunts and bosses share."""

from typing import Literal

from engine import (
    WHITE,
    ZERO,
    Canvas,
    Color,
    Effect,
    Node2D,
    PackedScene,
    Positive,
    Rect,
    Signal,
    prop,
    state,
)
from engine.nodes.area import SHAPE_COLOR
from engine.nodes.effect import NO_EFFECT, spawn_effect
from game.barrage.tunables import Tunables

FIELD = Rect(140, 0, 500, 360)
Weapon = Literal["regular", "power", "ultimate"]
HURT = Color.parse("salmon")
# So that thirds of a bar add up to all of it.
CRUMB = 1e-6


class Foe(Node2D):
    kind: str = prop("", "Picks its health and points in the tunables.")
    radius: Positive = prop(9.0, "The radius that is hit, in pixels.")
    explosion: PackedScene[Effect] = prop(NO_EFFECT, "Shown when it is destroyed.")

    hurt = Signal[()](doc="It has been hit.")

    id: int = state(0)
    is_tough: bool = state(False)
    _damage: float = state(0.0)

    @property
    def full_health(self) -> float:
        raise NotImplementedError

    @property
    def health_left(self) -> float:
        left = self.full_health - self._damage
        return left if left > CRUMB else 0.0

    @property
    def is_target(self) -> bool:
        return not self.is_queued_for_deletion and FIELD.contains(self.global_position)

    def take_hit(self, weapon: Weapon) -> bool:
        """Returns whether that destroyed it."""
        tunables = self.tree.get(Tunables)
        self._damage += {"regular": 1, "power": tunables.power.damage, "ultimate": self._ultimate_damage}[
            weapon
        ]
        self.hurt.emit()
        return not self.health_left

    @property
    def _ultimate_damage(self) -> float:
        return self.full_health

    def explode(self) -> None:
        """Blow up and go."""
        if self.is_inside_tree and not self.is_queued_for_deletion:
            # At the top of the level, since its wave or phase may be about to end.
            top = [node for node in self.lineage() if node.packed is not None][-2:][0]
            spawn_effect(self.explosion, top, self.global_position)
            self.queue_free()

    def _blush(self) -> None:
        """Steady fire holds the tint instead of making it flicker."""
        self.tint = HURT
        self.kill_tweens()
        self.create_tween().to(self, "tint", WHITE, 0.2, delay=0.15)

    def extent(self, canvas: Canvas) -> Rect:
        return Rect(0, 0, 0, 0).grown(self.radius)

    def draw_debug(self, canvas: Canvas) -> None:
        canvas.circle(ZERO, self.radius, SHAPE_COLOR)


class Grunt(Foe):
    """A small enemy that a Wave flies along a path. Its Attack children fire while it is on the field."""

    kind: Literal["grunt", "strong_grunt"] = prop("grunt", "Picks its health and points in the tunables.")
    health: Positive | None = prop(None, "Regular hits that it takes; by default, as in the tunables.")

    @property
    def full_health(self) -> float:
        tunables = self.tree.get(Tunables)
        health: float = self.health or getattr(tunables.health, self.kind)
        return health * (tunables.difficulty.grunt_toughness if self.is_tough else 1)

    def ready(self) -> None:
        self.hurt.connect(self._blush)
