"""Hit points and contact damage for any Area."""

import math
from collections.abc import Hashable, Iterator
from typing import Any, ClassVar

from engine.core.color import WHITE, Color
from engine.core.geometry import Vec2
from engine.core.node import Node
from engine.core.packed import PackedScene
from engine.core.properties import Flaw, NonNegative, Positive, Whole, exposed, prop, state
from engine.core.rules import ENEMIES_OBEY_FREES
from engine.core.signals import Signal
from engine.core.traits import Traits
from engine.core.tween import EPSILON
from engine.modules.behaviour.spawning import spawn_at
from engine.nodes.area import FLASH_COLOR, Area, Armour, hit
from engine.nodes.effect import NO_EFFECT, Effect
from engine.nodes.touch import Sensor

TARGETS = "targets"
"""The group of the areas that the player's shots hit."""
PLAYER = "player"
"""The group of the player."""


def _area_of(node: Node) -> Area | None:
    return node.parent if isinstance(node.parent, Area) else None


def _needs_an_area(node: Node) -> Iterator[Flaw]:
    if node.parent is not None and _area_of(node) is None:
        kind = type(node).__name__
        yield Flaw(f"a {kind} must be a child of an Area, which gives it a size; put an Area round both")


class Health(Armour):
    """Lets the Area above it be shot in any game, and gives it points.

    On a game's own enemy or player it is armour: it stops hits until the one that empties it.
    """

    hits: Positive = prop(1.0, "Plain hits that empty it.")
    points: Whole = prop(0, "Added to the score when it is emptied.")
    safety: NonNegative = prop(0.0, "Seconds after a hit in which no other counts.")
    shielded: bool = prop(False, "Whether every hit glances off.")
    flash: Color = prop(FLASH_COLOR, "The Area's tint just after a hit; white for none.")
    explosion: PackedScene[Effect] = prop(NO_EFFECT, "Shown when it is emptied.")

    hurt = Signal[int, Vec2]("left", "at", doc="It has been hit. `left` is the hits left, rounded up.")
    changed = Signal[float, str](
        "value", "text", doc="It is fuller or emptier: a share of 1, and the hits left."
    )
    glanced = Signal[Vec2]("at", doc="A hit has glanced off it.")
    died = Signal[int, Vec2]("points", "at", doc="It has been emptied.")

    node_traits: ClassVar[Traits] = Traits(parent_groups=(TARGETS,))

    damage: float = state(0.0)
    """The damage that it has taken, in hits."""
    _safe_for: float = state(0.0)

    @property
    def left(self) -> float:
        """The hits that it can still take."""
        return self.hits - self.damage if self.hits - self.damage > EPSILON else 0.0

    @property
    def stops_next_hit(self) -> bool:
        """Whether one more plain hit would leave the Area unharmed, not counting `safety`."""
        return self.shielded or self.left > 1 or self._keeps_enemy_alive

    @property
    def _keeps_enemy_alive(self) -> bool:
        """A game's own enemy can die of any hit that reaches it, so with `frees: false` none does."""
        area = _area_of(self)
        if self.frees or area is None or not self.is_inside_tree:
            return False
        return TARGETS in area.node_traits.groups and self.tree.rules >= ENEMIES_OBEY_FREES

    def enter_tree(self) -> None:
        if (area := _area_of(self)) is not None and PLAYER not in area.groups:
            area.add_to_group(TARGETS)

    def process(self, delta: float) -> None:
        self._safe_for = max(0.0, self._safe_for - delta)

    def absorb(self, amount: float) -> bool:
        area = _area_of(self)
        if area is None or not self.left:
            return not self._keeps_enemy_alive
        at = area.global_position
        if self.shielded or self._safe_for > EPSILON:
            self.glanced.emit(at)
            return False
        self.damage += amount
        self._safe_for = self.safety
        if self.flash != WHITE:
            area.show_hit(self.flash)
        if self.left:
            self.hurt.emit(math.ceil(self.left - EPSILON), at)
        self._emit_changed()
        if self.left or not self.is_inside_tree:
            return False
        self.tree.director.award(self.points)
        spawn_at(self.explosion, self, at)
        self.died.emit(self.points, at)
        return not self._keeps_enemy_alive

    @exposed
    def heal(self, amount: Positive | None = None) -> None:
        """Give back some hits; by default, all."""
        self.damage = 0.0 if amount is None else max(0.0, min(self.damage, self.hits) - amount)
        self._emit_changed()

    def after_set(self, name: str, before: Any) -> None:
        if name == "hits":
            if not self.left and before - self.damage > EPSILON:
                # Only a hit can empty it.
                self.damage = max(0.0, self.hits - 1)
            self._emit_changed()

    def _emit_changed(self) -> None:
        self.changed.emit(self.left / self.hits, str(math.ceil(self.left - EPSILON)))

    def flaws(self) -> Iterator[Flaw]:
        return _needs_an_area(self)

    def checked_state(self) -> Hashable:
        return (self.left, self.shielded, self._safe_for)


class Harm(Node):
    """Makes the Area above it hurt what it touches."""

    hurts: tuple[str, ...] = prop((PLAYER,), "The groups that it hurts. `targets` has all that can be shot.")
    damage: Positive = prop(1.0, "As many plain hits. A game's player loses what one enemy shot takes.")
    interval: Positive = prop(0.5, "Seconds between hits on one that stays in it.")
    frees: bool = prop(False, "Whether the Area is freed by its first hit, as a missile is.")
    explosion: PackedScene[Effect] = prop(NO_EFFECT, "Shown at each hit.")

    struck = Signal[Area, Vec2]("other", "at", doc="It has hit something.", names={"other": "hurts"})

    node_traits: ClassVar[Traits] = Traits(senses=True)

    _sensor: Sensor = state(factory=Sensor)
    _struck_at: dict[Area, float] = state(factory=dict)

    def sense(self) -> None:
        """Called at the end of each tick, to hurt what its Area has touched."""
        area = _area_of(self)
        if area is None:
            return
        for other, is_touching, _ in self._sensor.changes(area, self.hurts):
            if is_touching:
                self._strike(area, other)
            else:
                self._struck_at.pop(other, None)
        for other, time in tuple(self._struck_at.items()):
            if self.can_process and (self.tree.time - time) * self._pace >= self.interval - EPSILON:
                self._strike(area, other)

    def lose_touch(self) -> None:
        """Internal: called once it is disabled, so that it strikes at once when it is enabled."""
        self._sensor.touching.clear()
        self._struck_at.clear()

    def _strike(self, area: Area, other: Area) -> None:
        at = area.global_position
        self._struck_at[other] = self.tree.time
        spawn_at(self.explosion, self, at)
        hit(other, self.damage)
        self.struck.emit(other, at)
        if self.frees:
            area.queue_free()

    def flaws(self) -> Iterator[Flaw]:
        return _needs_an_area(self)
