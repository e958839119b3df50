from typing import Literal

from engine import (
    NO_EFFECT,
    PLAYER,
    TARGETS,
    Area,
    Effect,
    Event,
    Health,
    Node,
    PackedScene,
    Signal,
    Vec2,
    Whole,
    can_be_hit,
    exposed,
    hit,
    prop,
    spawn_at,
    state,
)
from game import Level
from game.invaders import rules
from game.invaders.enemy import Enemy
from game.invaders.field import FIELD
from game.invaders.shield import Shield
from game.invaders.tunables import Tunables

Side = Literal["player", "enemy"]
BLAST_SECONDS = 0.1
"""What falls this soon after a shot lands is its doing, as in a bomb's blast."""
_SIDES = {"by": ("player", "enemy")}


class Bullet(Area):
    """A shot. It is swept along its whole move, so no speed takes it through a target."""

    by: Side = prop("player", "Who fired it. The player's fly up, and the enemies' down.")
    impact: PackedScene[Effect] = prop(NO_EFFECT, "Shown where it hits.")
    pierces: Whole = prop(0, "How many things it goes through, hitting each once.")

    bullet_gone = Event[str](
        "by", doc="It has hit something, left the field, or been cleared away.", names=_SIDES
    )

    landed = Signal[str](
        "by", doc="It has hit the other side, and not a shield, for the first time.", names=_SIDES
    )

    player: int = state(1)
    """Which player fired it, if one did."""
    _has_landed: bool = state(False)
    _is_gone: bool = state(False)
    _pierced: list[Area] = state(factory=list)

    def process(self, delta: float) -> None:
        tunables = self.tree.get(Tunables)
        if self.by == "player":
            speed = -tunables.player.bullet_speed
            last_y = FIELD.top - self.size.y
        else:
            speed = tunables.enemies.bullet_speed
            last_y = FIELD.bottom
        start = self.global_position
        leaves_field = (start.y + speed * delta - last_y) * speed >= 0
        motion = Vec2(0, last_y - start.y if leaves_field else speed * delta)

        for area, share in self.sweep(motion, Area):
            if area not in self._pierced and self._collides_with(area):
                self._strike(area, start + motion * share)
                if self._is_gone or not self.is_inside_tree:
                    return
        end = start + motion
        self.global_position = end
        if leaves_field:
            if self.by == "enemy":
                spawn_at(self.impact, self, end)
            self.vanish()

    def _collides_with(self, area: Area) -> bool:
        group = TARGETS if self.by == "player" else PLAYER
        if (
            self.by == "player"
            and isinstance(area, Shield)
            and self.tree.get(Tunables).player.through_shields
        ):
            return False
        if self.tree.rules >= rules.SHOTS_USE_THE_TARGET_TEST:
            return area.is_touchable if isinstance(area, Shield) else can_be_hit(area, group)
        if self.tree.rules >= rules.DISABLED_IS_INERT and not area.is_touchable:
            return False
        is_games_own = isinstance(area, Enemy) or PLAYER in area.node_traits.groups
        has_health = bool(area.children_of_type(Health))
        return isinstance(area, Shield) or (group in area.groups and (is_games_own or has_health))

    def _strike(self, area: Area, at: Vec2) -> None:
        if self.by == "player" and (level := self.tree.find(Level)) is not None:
            level.credit(self.player, BLAST_SECONDS)
        spawn_at(self.impact, self, at)
        self._pierced.append(area)
        if not self._has_landed and not isinstance(area, Shield):
            self._has_landed = True
            self.landed.emit(self.by)
        if len(self._pierced) > self.pierces:
            self.vanish()
        if isinstance(area, Shield) and self.by == "player":
            area.blocked.emit()
        else:
            hit(area)

    @exposed
    def vanish(self) -> None:
        """Disappear, without hitting anything."""
        if not self._is_gone:
            self._is_gone = True
            self.bullet_gone.emit(self.by)
            self.queue_free()


def bullets_of(node: Node, by: Side) -> list[Bullet]:
    """The bullets of one side in a node's tree."""
    return [bullet for bullet in node.tree.find_all(Bullet) if bullet.by == by]


def fire(scene: PackedScene[Bullet], shooter: Node, by: Side, at: Vec2, player: int = 1) -> None:
    """Add a bullet as a sibling of the shooter, so that it does not move with the shooter."""
    if shooter.parent is not None:
        bullet = scene.instantiate(by=by)
        bullet.player = player
        shooter.parent.add_child(bullet).global_position = at
