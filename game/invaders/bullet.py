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
    exposed,
    prop,
    spawn_effect,
    state,
)
from game.invaders import rules
from game.invaders.field import FIELD
from game.invaders.tunables import Tunables

Side = Literal["player", "enemy"]


class Target(Area):
    """One of the game's own things that bullets hit. They hit any Area that has a Health too."""

    def stops(self, by: Side) -> bool:
        """Whether that side's bullets hit it."""
        return True

    def take_shot(self, by: Side) -> None:
        """A bullet has hit it."""
        self.take_damage()


class Defender(Target):
    """A target that enemy bullets can hit."""


class Bullet(Area):
    """A shot. It is swept along its whole move, so no speed takes it through a target."""

    by: Side = prop("player", "Who fired it. The player's fly up, and the enemies' down.")
    impact: PackedScene[Effect] = prop(NO_EFFECT, "Shown where it hits.")
    pierces: Whole = prop(0, "How many things it goes through, hitting each once.")

    bullet_gone = Event[str]("by", doc="It has hit something, left the field, or been cleared away.")

    landed = Signal[str]("by", doc="It has hit the other side, and not a shield, for the first time.")

    _has_landed: bool = state(False)
    _is_gone: bool = state(False)
    _pierced: list[Area] = state(factory=list)

    def process(self, delta: float) -> None:
        tunables, start = self.tree.get(Tunables), self.global_position
        speed = -tunables.player.bullet_speed if self.by == "player" else tunables.enemies.bullet_speed
        end = FIELD.top - self.size.y if self.by == "player" else FIELD.bottom
        arrives = (start.y + speed * delta - end) * speed >= 0
        motion = Vec2(0, end - start.y if arrives else speed * delta)
        for target, share in self.sweep(motion, Area):
            if self._is_stopped_by(target) and target not in self._pierced:
                spawn_effect(self.impact, self, start + motion * share)
                self._pierced.append(target)
                is_shield = isinstance(target, Defender) and PLAYER not in target.groups
                if not self._has_landed and not is_shield:
                    self._has_landed = True
                    self.landed.emit(self.by)
                if len(self._pierced) > self.pierces:
                    self.vanish()
                if isinstance(target, Target):
                    target.take_shot(self.by)
                else:
                    target.take_damage()
                if self._is_gone or not self.is_inside_tree:
                    return
        self.global_position = start + motion
        if arrives:
            if self.by == "enemy":
                spawn_effect(self.impact, self, start + motion)
            self.vanish()

    def _is_stopped_by(self, area: Area) -> bool:
        if not area.is_touchable and self.tree.rules >= rules.DISABLED_IS_INERT:
            return False
        if isinstance(area, Target):
            return area.stops(self.by) and (self.by == "player" or isinstance(area, Defender))
        return (
            bool(area.children_of_type(Health))
            and (TARGETS if self.by == "player" else PLAYER) in area.groups
        )

    @exposed
    def vanish(self) -> None:
        """Go, without hitting anything."""
        if not self._is_gone:
            self._is_gone = True
            self.bullet_gone.emit(self.by)
            self.queue_free()


def bullets_of(node: Node, by: Side) -> list[Bullet]:
    return [bullet for bullet in node.tree.find_all(Bullet) if bullet.by == by]


def fire(scene: PackedScene[Bullet], shooter: Node, by: Side, at: Vec2) -> None:
    """Bullets are their shooter's siblings, so that they do not move with it."""
    if shooter.parent is not None:
        shooter.parent.add_child(scene.instantiate(by=by)).global_position = at
