from typing import ClassVar

import attrs

from engine import (
    EPSILON,
    NO_EFFECT,
    PLAYER,
    Area,
    Effect,
    Event,
    Node,
    Node2D,
    PackedScene,
    PlayerNumber,
    Positive,
    Signal,
    Size,
    Traits,
    Vec2,
    clamp,
    exposed,
    prop,
    required,
    spawn_at,
    state,
)
from game.invaders.bullet import Bullet, bullets_of, fire
from game.invaders.field import FIELD
from game.invaders.tunables import PlayerTunables, Tunables


@attrs.define
class Losses:
    count: int = 0
    is_dead: bool = False


class Player(Area):
    """The ship. Nodes under it in the group `safety` show only while it is safe."""

    size: Size = prop(Vec2(14, 12), "Width and height, centred on its position.")
    bullet: PackedScene[Bullet] = prop(PackedScene(Bullet), "What it fires.")
    weapons: dict[str, PackedScene[Bullet]] = prop({}, "Other bullets by name, for `arm`.")
    wreck: PackedScene[Effect] = prop(NO_EFFECT, "Shown when it is hit.")
    player: PlayerNumber = prop(1, "Who flies it. The two ships share their lives.", start_only=True)
    analog: bool = prop(False, "Whether a stick that leans less moves it more slowly.")

    bullet_fired = Event[str]("by", doc="It has fired.", names={"by": ("player",)})
    player_hit = Event[int]("lives", doc="It has lost a life.")
    died = Signal[()](doc="It has lost its last life.")

    node_traits: ClassVar[Traits] = Area.node_traits._replace(groups=(PLAYER,))

    safe_for: float = state(0.0)
    """Seconds until it can be hit again."""
    losses: Losses = state(factory=Losses)
    """Internal: the lives lost. Two ships share it."""
    _cooldown: float = state(0.0)
    _armed_with: str = state("")
    _armed_for: float = state(0.0)

    @property
    def _tunables(self) -> PlayerTunables:
        return self.tree.get(Tunables).player

    @property
    def lives(self) -> int:
        """The lives left. Lowering the tunable in mid-game never takes the last one."""
        return 0 if self.losses.is_dead else max(1, self._tunables.lives - self.losses.count)

    @property
    def lives_used(self) -> int:
        """How many it has lost."""
        return self.losses.count

    @lives_used.setter
    def lives_used(self, count: int) -> None:
        self.losses.count = count

    @property
    def can_fire(self) -> bool:
        """Whether its cooldown is over and not all its bullets are in the air."""
        if self._cooldown > EPSILON:
            return False
        in_air = [bullet.player for bullet in bullets_of(self, "player")].count(self.player)
        return in_air < self._tunables.shots

    def ready(self) -> None:
        if self.player == 2 and (first := ship_of(self, 1)) is not None:
            self.losses = first.losses

    def process(self, delta: float) -> None:
        input = self.tree.input
        x, y = self.global_position
        self._cooldown -= delta
        if self._armed_for:
            self._armed_for = max(0.0, self._armed_for - delta)
        if self.safe_for:
            self._set_safety(self.safe_for - delta)
        axis = input.analog_axis if self.analog else input.axis
        if steer := axis("left", "right", self.player):
            half_width = self.size.x / 2
            x = clamp(
                x + steer * self._tunables.speed * delta, FIELD.left + half_width, FIELD.right - half_width
            )
            self.global_position = Vec2(x, y)
        if input.is_held("fire", self.player) and self.can_fire:
            self._cooldown = self._tunables.cooldown
            bullet = self.weapons.get(self._armed_with, self.bullet) if self._armed_for else self.bullet
            fire(bullet, self, "player", Vec2(x, y - self.size.y / 2), self.player)
            self.bullet_fired.emit("player")

    @exposed
    def hit(self) -> None:
        """Lose a life, unless it is safe."""
        if self.safe_for or not self.is_inside_tree or not self.lives:
            return
        self.losses.is_dead = self.lives == 1
        self.losses.count += 1
        lives = self.lives
        self.visible = lives > 0
        self._set_safety(self._tunables.safety)
        spawn_at(self.wreck, self, self.global_position)
        self.player_hit.emit(lives)
        if not lives:
            self.died.emit()

    @exposed
    def arm(self, weapon: str, seconds: Positive) -> None:
        """Fire one of its `weapons` for a time, in place of any other."""
        self._armed_with = weapon
        self._armed_for = seconds

    @exposed
    def protect(self, seconds: Positive) -> None:
        """Be safe for at least that long."""
        self._set_safety(max(self.safe_for, seconds))

    @exposed
    def repair(self) -> None:
        """Get one lost life back."""
        if not self.losses.is_dead:
            self.losses.count = max(0, self.losses.count - 1)

    def _set_safety(self, seconds: float) -> None:
        self.safe_for = seconds if seconds > EPSILON else 0.0
        for node in self.children_of_type(Node2D):
            if "safety" in node.groups:
                node.visible = self.safe_for > 0
                node.opacity = clamp(self.safe_for * 2, 0.25, 1)

    def on_damage(self, amount: float) -> None:
        self.hit()


class Cannon(Node):
    """Replaces the `bullet` of each Player, for a campaign's ship that brings its own."""

    bullet: PackedScene[Bullet] = required("What they fire.")

    def ready(self) -> None:
        for ship in self.tree.find_all(Player):
            ship.bullet = self.bullet


def ship_of(node: Node, player: int) -> Player | None:
    """A player's ship in a node's tree."""
    for ship in node.tree.find_all(Player):
        if ship.player == player:
            return ship
    return None
