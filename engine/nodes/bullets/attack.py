import random

import attrs
from numpy.typing import ArrayLike

from engine.core.geometry import Rect, Vec2
from engine.core.node2d import Node2D, to_local
from engine.core.properties import SoundName, prop, state
from engine.core.signals import Event
from engine.nodes.bullets.field import BulletField
from engine.nodes.bullets.patterns import _Volley
from engine.nodes.steps.sequence import Sequence

WALL_INSET = 14
"""Walls start this far inside a field's bounds, which reach past what is seen."""
TICKS_BETWEEN_SOUNDS = 8


class Attack(Sequence):
    """A Sequence that can also fire patterns of bullets from its position."""

    loop: bool = prop(True, "Whether it starts again after the last step.")
    into: str = prop("enemy_bullets", "The group of the BulletField that it fires into.")
    at: str = prop("player", "The group of the node that it aims at.")
    sound: SoundName = prop("", "Plays with each volley.")

    attack_announced = Event[str]("text", doc="An `announce` step has begun.")

    announcement: str = state("")
    _gun: "AttackGun | None" = state()

    @property
    def gun(self) -> "AttackGun":
        """What its steps fire through."""
        self._gun = self._gun or AttackGun(self)
        return self._gun


@attrs.define
class AttackGun:
    """What the steps of an Attack fire through."""

    attack: Attack
    _sounded_at: int = -TICKS_BETWEEN_SOUNDS

    @property
    def field(self) -> BulletField | None:
        return next(
            (
                node
                for node in self.attack.tree.nodes_in_group(self.attack.into)
                if isinstance(node, BulletField)
            ),
            None,
        )

    @property
    def muzzle(self) -> Vec2:
        return to_local(self.field, self.attack.global_position)

    @property
    def target(self) -> Vec2 | None:
        nodes = (node for node in self.attack.tree.nodes_in_group(self.attack.at) if isinstance(node, Node2D))
        return next((to_local(self.field, node.global_position) for node in nodes), None)

    @property
    def arena(self) -> Rect:
        field = self.field
        if field:
            return field.bounds.grown(-min(WALL_INSET, *(field.bounds.size / 4)))
        return self.attack.tree.screen

    @property
    def rng(self) -> random.Random:
        return self.attack.tree.random

    def fire(self, volley: _Volley, x: ArrayLike, y: ArrayLike, angle: ArrayLike, speed: ArrayLike) -> None:
        if (field := self.field) is not None:
            motion = (volley.acceleration, volley.final_speed, volley.turn, volley.turn_seconds)
            fired = field.spawn(x, y, angle, speed, volley.bullet.instantiate(), volley.tint, *motion)
            if (
                fired
                and self.attack.sound
                and self.attack.tree.ticks - self._sounded_at >= TICKS_BETWEEN_SOUNDS
            ):
                self._sounded_at = self.attack.tree.ticks
                self.attack.tree.speaker.play(self.attack.sound, node=field)

    def announce(self, text: str) -> None:
        self.attack.announcement = text
        if text:
            self.attack.attack_announced.emit(text)
