"""The Attack, and the steps that need one: they cannot be part of a bullet's life."""

from typing import Annotated

import attrs
from numpy.typing import ArrayLike

from engine.core.geometry import Rect, Vec2
from engine.core.node import Node
from engine.core.node2d import to_global, to_local, turned_into
from engine.core.output import PANNING, pan_of
from engine.core.properties import Positive, Range, SoundName, prop, state
from engine.core.rules import ATTACKS_FIRE_ANYWHERE
from engine.core.signals import Event
from engine.modules.behaviour.health import PLAYER
from engine.modules.behaviour.spawning import world_of
from engine.modules.behaviour.speech import SpeechBox, speech_box_for
from engine.modules.behaviour.steps.base import Countdown, Progress
from engine.modules.behaviour.steps.sequence import Sequence
from engine.modules.bullets.field import BulletField
from engine.modules.bullets.gun import DOWN, Armed, Gun, _AttackStep
from engine.modules.bullets.laser import LaserBeam, _Rays
from engine.modules.bullets.life import launch, target_of
from engine.modules.bullets.patterns import Wall, _Volley

WALL_INSET = 14
"""Walls start this far inside a field's bounds, which reach past what is seen."""
TICKS_BETWEEN_SOUNDS = 8
FIELD_Z_INDEX = 20
ENEMY_BULLETS = "enemy_bullets"
ANNOUNCER = "announcer"
"""The group of a node that shows each Attack's `announcement`. Without one, a SpeechBox does."""


class Attack(Sequence, Armed):
    """A Sequence that can also fire patterns of bullets, and lasers, from its position."""

    loop: bool = prop(True, "Whether it starts again after the last step.")
    into: str = prop(
        ENEMY_BULLETS, "The group of the BulletField that it fires into. One is made if need be."
    )
    at: str = prop(PLAYER, "The group of the node that it aims at; by default, the one that it hurts.")
    hurts: str = prop(PLAYER, "The group that it hurts. `targets` has all that can be shot.")
    difficulty: Annotated[float, Range(-1000, 1000)] = prop(
        0.0, "Is added to the level's, for `per_difficulty`."
    )
    sound: SoundName = prop("", "Plays with each volley, and as a laser lights.")
    local: bool = prop(False, "Whether its angles and offsets turn with it and with the nodes above it.")

    attack_announced = Event[str]("text", doc="An `announce` step has begun.", names={"text": "*.text"})

    announcement: str = state("")
    """The text of its last `announce` step."""
    _gun: "AttackGun | None" = state()

    @property
    def gun(self) -> "AttackGun":
        """What its steps fire through."""
        self._gun = self._gun or AttackGun(self)
        return self._gun

    def step_difficulty(self) -> float:
        return self.gun.difficulty

    @property
    def walls(self) -> list[Wall]:
        """Its `wall` steps, however deep, so that a game can check their gaps against its field."""
        return [step for step in self.every_step() if isinstance(step, Wall)]


@attrs.define
class AttackGun(Gun):
    """What the steps of an Attack fire through."""

    host: Attack
    _quiet_until: dict[str, int] = attrs.Factory(dict)

    @property
    def field(self) -> BulletField | None:
        attack = self.host
        is_own_side = attack.into == ENEMY_BULLETS and attack.hurts != PLAYER
        group = f"bullets_at_{attack.hurts}" if is_own_side else attack.into
        fields = (node for node in attack.tree.nodes_in_group(group) if isinstance(node, BulletField))
        if attack.tree.rules < ATTACKS_FIRE_ANYWHERE:
            return next(fields, None)
        field = next((each for each in fields if each.hurts in (None, "", attack.hurts)), None)
        if field is None:
            level = next((each for each in attack.lineage() if each.node_traits.is_level), world_of(attack))
            field = BulletField(name="Bullets", groups=(group,), z_index=FIELD_Z_INDEX)
            field.follows_view = True
            level.add_child(field)
        if field.hurts is None:
            field.hurts = attack.hurts
        return field

    @property
    def difficulty(self) -> float:
        return self.host.tree.director.difficulty + self.host.difficulty

    @property
    def muzzle(self) -> Vec2:
        return to_local(self.field, self.host.global_position)

    @property
    def target(self) -> Vec2 | None:
        return target_of(self.host, self.field, self._at, self.muzzle)

    @property
    def _at(self) -> str:
        return self.host.hurts if self.host.at == PLAYER else self.host.at

    @property
    def arena(self) -> Rect:
        field = self.field
        if field:
            return field.bounds.grown(-min(WALL_INSET, *(field.bounds.size / 4)))
        return self.host.tree.screen

    @property
    def is_full(self) -> bool:
        field = self.field
        return field is not None and field.count >= field.most

    def ahead(self, axes: Node | None) -> float:
        """The heading of an `angle` of 0, in a node's axes."""
        return turned_into(self.host, axes, Vec2(0, 1)).angle() if self.host.local else DOWN

    def muzzles(self, offset: Vec2, aim: bool, shots: int) -> tuple[float, float, float]:
        start = self.muzzle + (turned_into(self.host, self.field, offset) if self.host.local else offset)
        target = self.target if aim else None
        return start.x, start.y, self.ahead(self.field) if target is None else (target - start).angle()

    def fire(self, volley: _Volley, x: ArrayLike, y: ArrayLike, angle: ArrayLike, speed: ArrayLike) -> None:
        if (field := self.field) is not None and launch(self, field, self._at, volley, x, y, angle, speed):
            self.play_sound()

    def play_sound(self, own: str = "") -> None:
        tree = self.host.tree
        sound = own or self.host.sound
        if sound and tree.ticks >= self._quiet_until.get(sound, 0):
            self._quiet_until[sound] = tree.ticks + TICKS_BETWEEN_SOUNDS
            pan = PANNING * pan_of(self.host, self.host.global_position)
            tree.speaker.play(sound, node=self.field, pan=pan)

    def announce(self, text: str, seconds: float = 0.0) -> None:
        attack = self.host
        before = attack.announcement
        attack.announcement = text
        if text:
            attack.attack_announced.emit(text)
        if not attack.is_inside_tree or attack.tree.nodes_in_group(ANNOUNCER):
            return
        if text:
            speech_box_for(attack).say(text, seconds)
        elif (box := attack.tree.find(SpeechBox)) is not None and box.text == before:
            box.text = ""


def _own_gun(host: Sequence) -> AttackGun:
    assert isinstance(host, Attack)
    return host.gun


@attrs.define
class _Announcing(Progress):
    clock: Countdown

    def advance(self, host: Sequence, seconds: float) -> float | None:
        left = self.clock.advance(host, seconds)
        if left is not None:
            self.cancel(host)
        return left

    def cancel(self, host: Sequence) -> None:
        _own_gun(host).announce("")


@attrs.frozen
class Announce(_AttackStep):
    """Shows a warning, and waits while it is up."""

    seconds: Positive = prop(1.5, "How long.")
    text: str = prop("WARNING", "What it says.")

    @property
    def takes_time(self) -> bool:
        return True

    def begin(self, host: Sequence, turned: float) -> Progress | None:
        gun = _own_gun(host)
        gun.announce(self.text, self.seconds)
        return _Announcing(Countdown.of(host, self.seconds))


@attrs.define
class _Burning(Progress):
    beam: LaserBeam
    clock: Countdown

    def advance(self, host: Sequence, seconds: float) -> float | None:
        if self.beam.age < self.beam.rays.warn <= self.beam.age + seconds:
            _own_gun(host).play_sound(self.beam.rays.sound)
        self.beam.age += seconds
        left = self.clock.advance(host, seconds)
        if left is not None:
            self.cancel(host)
        return left

    def cancel(self, host: Sequence) -> None:
        if not self.beam.is_freed:
            self.beam.queue_free()


@attrs.frozen(kw_only=True)
class Laser(_Rays):
    """Beams that warn, then hurt, and move with the Attack. It lasts `warn` plus `seconds`."""

    @property
    def takes_time(self) -> bool:
        return True

    def begin(self, host: Sequence, turned: float) -> Progress | None:
        gun = _own_gun(host)
        beam = host.add_child(LaserBeam(name="Laser", position=self.offset))
        target = gun.target if self.aim else None
        middle = (
            gun.ahead(None)
            if target is None
            else (to_global(gun.field, target) - beam.global_position).angle()
        )
        beam.rays = self
        beam.hurts = gun.host.hurts
        beam.heading = middle + self.angle + turned
        return _Burning(beam, Countdown.of(host, self.warn + self.seconds))
