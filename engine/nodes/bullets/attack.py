import functools
import random
from collections.abc import Iterator

import attrs
from numpy.typing import ArrayLike

from engine.core.geometry import Rect, Vec2
from engine.core.node2d import Node2D, to_local
from engine.core.packed import PackedScene
from engine.core.properties import Flaw, SoundName, prop, required, state
from engine.core.signals import Event, Signal
from engine.nodes.bullets.field import BulletField
from engine.nodes.bullets.patterns import Gun, Sequence, Step, Ticks, _Volley

WALL_INSET = 14
"""Walls start this far inside a field's bounds, which reach past what is seen."""
TICKS_BETWEEN_SOUNDS = 8


class Attack(Node2D):
    """Fires a pattern from its position. It holds its place in the pattern while it is paused."""

    steps: tuple[Step, ...] = prop((), "The pattern, top to bottom.")
    loop: bool = prop(True, "Whether it starts again after the last step.")
    into: str = prop("enemy_bullets", "The group of the BulletField that it fires into.")
    at: str = prop("player", "The group of the node that it aims at.")
    sound: SoundName = prop("", "Plays with each volley.")

    attack_announced = Event[str]("text", doc="An `announce` step has begun.")
    finished = Signal[()](doc="The last step is over, and it does not loop.")

    announcement: str = state("")
    _running: Ticks | None = state()

    def process(self, delta: float) -> None:
        self._running = self._running or self._run()
        next(self._running, None)

    def _run(self) -> Ticks:
        pattern = Sequence(self.steps)
        gun = AttackGun(self)
        while True:
            yield from pattern.run(gun, 0.0)
            if not self.loop:
                self.finished.emit()
                return
            if not pattern.takes_time:
                yield

    def flaws(self) -> Iterator[Flaw]:
        pattern = Sequence(self.steps)
        yield from (flaw._replace(where=("steps",)) for flaw in pattern.flaws())
        if self.steps and self.loop and not pattern.takes_time:
            yield Flaw("these steps loop with no `wait`, so they would fire on every tick", ("steps",))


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


@attrs.frozen
class Include(Step):
    """The steps of an Attack in another file, once."""

    scene: PackedScene[Attack] = required("The scene of an Attack.")

    @functools.cached_property
    def _pattern(self) -> Sequence:
        return Sequence(self.scene.properties.get("steps", ()))

    @property
    def work(self) -> int:
        return self._pattern.work

    @property
    def takes_time(self) -> bool:
        return self._pattern.takes_time

    def run(self, gun: Gun, turned: float) -> Ticks:
        return self._pattern.run(gun, turned)
