"""Bullets with steps of their own. One Sequence runs them for a whole volley."""

import math
from typing import TYPE_CHECKING

import attrs
import numpy as np
from numpy.typing import ArrayLike

from engine.core.geometry import ZERO, Vec2
from engine.core.node2d import Node2D, to_local
from engine.core.properties import state
from engine.core.rules import ATTACKS_AIM_AT_THE_NEAREST_PLAYER, ATTACKS_FIRE_ANYWHERE
from engine.modules.behaviour.health import PLAYER
from engine.modules.behaviour.steps.sequence import Sequence
from engine.modules.bullets.field import BulletField, Indexes, degrees_of
from engine.modules.bullets.gun import Armed, Gun
from engine.nodes.area import Area

if TYPE_CHECKING:
    from engine.modules.bullets.patterns import _Volley

MAX_LIVES = 1000
"""Volleys whose lives run at once, in one field."""
TICKS_BETWEEN_EMPTY_CHECKS = 30


class Life(Sequence, Armed):
    """Runs the `life` of one volley, as a child of its field."""

    _gun: "LifeGun" = state()

    @property
    def gun(self) -> "LifeGun":
        return self._gun

    def step_difficulty(self) -> float:
        return self._gun.difficulty

    def run_in(self, field: BulletField, volley_id: int, at: str, difficulty: float) -> None:
        self._gun = LifeGun(self, field, volley_id, at, difficulty)
        self.finished.connect(self.queue_free)
        field.add_child(self).start()

    def process(self, delta: float) -> None:
        is_due = (self.tree.ticks + self._gun.volley_id) % TICKS_BETWEEN_EMPTY_CHECKS == 0
        if is_due and not len(self._gun.bullets):
            self.queue_free()
        else:
            super().process(delta)


@attrs.define
class LifeGun(Gun):
    host: Sequence
    field: BulletField
    volley_id: int
    at: str
    _difficulty: float

    @property
    def difficulty(self) -> float:
        return self._difficulty

    @property
    def bullets(self) -> Indexes:
        return self.field.members(self.volley_id)

    def muzzles(self, offset: Vec2, aim: bool, shots: int) -> tuple[ArrayLike, ArrayLike, ArrayLike]:
        x, y, heading = self._poses(self._firing(shots), offset, aim)
        return x[:, None], y[:, None], heading[:, None]

    def parent_speeds(self, shots: int) -> ArrayLike:
        speeds: np.ndarray = np.hypot(*self.field.velocities[:, self._firing(shots)])
        return speeds[:, None]

    def _firing(self, shots: int) -> Indexes:
        """Its bullets, as far as the field has room for their shots."""
        bullets = self.bullets
        room = max(0, self.field.most - self.field.count)
        if len(bullets) * shots > room:
            message = f"a burst was cut short: the limit is {self.field.most:,} bullets in a field"
            self.host.tree.director.warn(self.field, message)
            bullets = bullets[: room // shots]
        return bullets

    def aim(self, angle: float, scatter: float) -> None:
        bullets = self.bullets
        heading = self._poses(bullets, ZERO, True)[2] + angle
        if scatter:
            heading = np.add(heading, self.uniform(-scatter / 2, scatter / 2, heading.shape))
        self.field.point(bullets, heading)

    def fire(self, volley: "_Volley", x: ArrayLike, y: ArrayLike, angle: ArrayLike, speed: ArrayLike) -> None:
        launch(self, self.field, self.at, volley, x, y, angle, speed)

    def _poses(self, bullets: Indexes, offset: Vec2, aim: bool) -> np.ndarray:
        x, y = self.field.positions[:, bullets] + np.reshape(offset, (2, 1))
        target = (
            target_of(self.host, self.field, self.at, Vec2(x.mean(), y.mean())) if aim and len(x) else None
        )
        across, down = self.field.headings[:, bullets] if target is None else (target.x - x, target.y - y)
        return np.array((x, y, degrees_of(self.field, across, down)))


def target_of(host: Sequence, field: BulletField | None, group: str, start: Vec2) -> Vec2 | None:
    """The nearest player, or the nearest of another group that can be hit."""
    nodes = [node for node in host.tree.nodes_in_group(group) if isinstance(node, Node2D)]
    if host.tree.rules < (ATTACKS_AIM_AT_THE_NEAREST_PLAYER if group == PLAYER else ATTACKS_FIRE_ANYWHERE):
        nodes = nodes[:1]
    elif group != PLAYER:
        nodes = [node for node in nodes if not isinstance(node, Area) or node.is_touchable]
    return min((to_local(field, node.global_position) for node in nodes), key=start.distance_to, default=None)


def launch(
    gun: Gun,
    field: BulletField,
    at: str,
    volley: "_Volley",
    x: ArrayLike,
    y: ArrayLike,
    angle: ArrayLike,
    speed: ArrayLike,
) -> int:
    """Put a volley into a field and start its life. Returns how many bullets that made."""
    shape = np.broadcast(x, y, angle, speed).shape
    if len(shape) > 1:
        x, y, angle, speed = (np.broadcast_to(column, shape).ravel() for column in (x, y, angle, speed))
    if (amount := volley.amounts.get("speed")) is not None:
        drawn = gun.uniform(*amount.ends(gun.difficulty), (math.prod(shape),))
        speed = np.maximum(np.subtract(speed, volley.speed) + np.asarray(drawn), 0)
    style = volley.bullet.instantiate()
    life = volley.life or style.life
    if life and len(field.children) >= MAX_LIVES:
        message = f"a volley was not fired: the limit is {MAX_LIVES:,} volleys with a `life` at once"
        field.tree.director.warn(gun.host if gun.host.packed else field, message)
        return 0
    motion = (volley.acceleration, volley.final_speed, volley.turn, volley.turn_seconds)
    fired = field.spawn(x, y, angle, speed, style, volley.tint, *motion)
    if life and fired:
        volley_id = field.mark_volley(fired)
        Life(name=f"Life{volley_id}", steps=life).run_in(field, volley_id, at, gun.difficulty)
    return fired
