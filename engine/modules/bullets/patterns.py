"""The steps that fire bullets."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

import attrs
import numpy as np
from numpy.typing import ArrayLike

from engine.core.color import WHITE, Color
from engine.core.geometry import ZERO, Vec2, clamp
from engine.core.packed import PackedScene
from engine.core.properties import Count, Flaw, NonNegative, Positive, Range, prop, properties_of
from engine.modules.behaviour.steps.base import Countdown, Progress, Step
from engine.modules.behaviour.steps.sequence import Sequence
from engine.modules.bullets.gun import DOWN, Gun, _AttackStep, gun_of
from engine.modules.bullets.life_steps import _FitsLife, flaws_of_life
from engine.modules.bullets.style import BulletStyle

Bullets = Annotated[int, Range(1, 2000)]
SLOWEST = 5.0
"""A stepped or relative speed is no less than this, so that no bullet stands still for ever."""


@attrs.frozen(kw_only=True)
class _Volley(_AttackStep):
    bullet: PackedScene[BulletStyle] = prop(PackedScene(BulletStyle), "The scene of a BulletStyle.")
    tint: Color = prop(WHITE, "The bullets' colour.")
    speed: NonNegative = prop(80.0, "Pixels a second.")
    acceleration: float = prop(0.0, "Speed gained each second; below 0 it slows.")
    final_speed: NonNegative | None = prop(None, "The speed at which acceleration ends.")
    turn: float = prop(0.0, "Degrees a second that the bullets curve, clockwise.")
    turn_seconds: NonNegative = prop(2.0, "How long they curve for.")
    life: tuple[Step, ...] = prop((), "Steps that the bullets go through; by default, their style's.")

    def begin(self, host: Sequence, turned: float) -> Progress | None:
        gun = gun_of(host)
        if gun.is_full:
            self.skip(gun)
        else:
            self.shoot(gun, turned)
        return None

    def faster(self, by: float) -> Self:
        name = "speed" if getattr(self, "relative_speed", None) is None else "relative_speed"
        value = getattr(self, name)
        if name == "speed":
            by = max(by, min(0.0, SLOWEST - value))
        amounts = {key: each.shifted(by) if key == name else each for key, each in self.amounts.items()}
        return self.evolved({name: value + by}, amounts)

    def skip(self, gun: Gun) -> None:
        """Take the random numbers that `shoot` would, and fire nothing. The `many` benchmark gains by it."""
        if "speed" in self.amounts:
            gun.rng.getrandbits(32)

    def shoot(self, gun: Gun, turned: float) -> None:
        raise NotImplementedError

    def flaws(self) -> Iterator[Flaw]:
        final = self.final_speed
        if final is not None and final != self.speed and (final - self.speed) * self.acceleration <= 0:
            sign = "above" if final > self.speed else "below"
            yield Flaw(f"to reach this `final_speed`, `acceleration` must be {sign} 0", ("final_speed",))
            return
        moves = (
            final if final is not None else self.acceleration > 0 or (self.speed and not self.acceleration)
        )
        if life := self.life or self.bullet.properties.get("life"):
            yield from flaws_of_life(life, is_still=not moves)
        elif not moves:
            yield Flaw("these bullets would stand still for ever; give a `speed` or `final_speed` above 0")


@attrs.frozen(kw_only=True)
class _FromMuzzle(_Volley, _FitsLife):
    angle: float = prop(0.0, "Degrees clockwise from straight down, or from the target if it aims.")
    aim: bool = prop(False, "Whether it points at the target.")
    scatter: NonNegative = prop(0.0, "The whole volley turns at random by up to half this, either way.")
    offset: Vec2 = prop(ZERO, "Where it starts, from the attack's position.")
    distance: NonNegative = prop(0.0, "Each bullet starts this many pixels along its way.")
    relative_speed: float | None = prop(
        None, "In a life: they start this much faster than the bullet that fires them, instead of at `speed`."
    )

    def skip(self, gun: Gun) -> None:
        if self.scatter:
            gun.rng.random()
        super().skip(gun)

    def _shoot(self, gun: Gun, angles: ArrayLike, speed: ArrayLike | None = None) -> None:
        speed = self.speed if speed is None else speed
        shots = np.broadcast(angles, speed).size
        x, y, middle = gun.muzzles(self.offset, self.aim, shots)
        if self.relative_speed is not None:
            gain = np.add(gun.parent_speeds(shots), self.relative_speed - self.speed)
            speed = np.maximum(np.add(speed, gain), SLOWEST)
        miss = np.multiply(gun.uniform(-0.5, 0.5, np.shape(middle)), self.scatter) if self.scatter else 0
        headings = np.add(angles, np.add(middle, self.angle + miss))
        x = np.add(x, self.distance * np.cos(np.radians(headings)))
        y = np.add(y, self.distance * np.sin(np.radians(headings)))
        gun.fire(self, x, y, headings, speed)

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        has_speed = "speed" in self.amounts or self.speed != properties_of(_Volley)["speed"].default
        if has_speed and self.relative_speed is not None:
            yield Flaw("give `speed` or `relative_speed`, not both", ("relative_speed",))


@attrs.frozen(kw_only=True)
class Ring(_FromMuzzle):
    """Bullets in every direction."""

    count: Bullets = prop(12, "How many.")
    petals: Annotated[int, Range(0, 100)] = prop(0, "Makes the ring a flower with this many petals.")

    def shoot(self, gun: Gun, turned: float) -> None:
        angles = np.arange(self.count) * 360 / self.count
        self._shoot(gun, angles + turned, self.speed * (0.8 + 0.2 * np.cos(np.radians(angles) * self.petals)))


@attrs.frozen(kw_only=True)
class Fan(_FromMuzzle):
    """Bullets spread evenly over an arc."""

    count: Bullets = prop(5, "How many.")
    spread: NonNegative = prop(60.0, "Degrees from the first to the last.")

    def shoot(self, gun: Gun, turned: float) -> None:
        self._shoot(gun, turned + (np.linspace(-0.5, 0.5, self.count) * self.spread if self.count > 1 else 0))


@attrs.frozen(kw_only=True)
class Aimed(_FromMuzzle):
    """A line of bullets at the target, each faster than the one before."""

    aim: bool = prop(True, "Whether it points at the target.")
    count: Bullets = prop(1, "How many.")
    speed_step: NonNegative = prop(12.0, "How much faster each one is.")

    def shoot(self, gun: Gun, turned: float) -> None:
        self._shoot(gun, turned, self.speed + np.arange(self.count) * self.speed_step)


@attrs.frozen(kw_only=True)
class Spiral(_FromMuzzle):
    """Arms that turn while they fire. It lasts `shots` times `every` seconds."""

    arms: Bullets = prop(3, "Bullets in each shot.")
    shots: Count = prop(30, "How many times it fires.")
    every: Positive = prop(0.1, "Seconds between shots.")
    step: float = prop(11.0, "Degrees that it turns between shots.")
    speed_step: float = prop(0.0, "Pixels a second that each shot is faster than the one before.")

    @property
    def takes_time(self) -> bool:
        return True

    def begin(self, host: Sequence, turned: float) -> Progress | None:
        return _Spinning(self, turned)

    def shoot(self, gun: Gun, turned: float, shot: int = 0) -> None:
        self._shoot(gun, np.arange(self.arms) * 360 / self.arms + turned + shot * self.step)


@attrs.define
class _Spinning(Progress):
    spiral: Spiral
    turned: float
    shot: int = 0
    pause: Countdown | None = None

    def advance(self, host: Sequence, seconds: float) -> float | None:
        while (left := self.pause.advance(host, seconds) if self.pause else seconds) is not None:
            if self.shot == self.spiral.shots:
                return left
            gain = self.shot * self.spiral.speed_step
            spiral = self.spiral.faster(gain) if gain else self.spiral
            spiral.shoot(gun_of(host), self.turned, self.shot)
            self.shot += 1
            self.pause = Countdown.of(host, self.spiral.every)
            seconds = left
        return None


@attrs.frozen(kw_only=True)
class Wall(_Volley):
    """A line of bullets right across the field, with a gap."""

    side: Literal["top", "left", "right"] = prop("top", "Where it comes from.")
    spacing: Annotated[float, Range(least=1)] = prop(10.0, "Pixels between bullets.")
    gap: NonNegative = prop(60.0, "The width of the gap; 0 for none.")
    gap_at: float | None = prop(None, "The x (from a side, the y) of the gap; by default, random.")
    gap_within: Positive = prop(110.0, "A random gap is at most this far from the target.")

    def skip(self, gun: Gun) -> None:
        if self.gap and self.gap_at is None:
            gun.rng.random()
        super().skip(gun)

    def shoot(self, gun: Gun, turned: float) -> None:
        arena = gun.arena
        axis = int(self.side != "top")
        low = arena[axis]
        high = arena[axis + 2]
        along = np.linspace(low, high, min(int((high - low) / self.spacing) + 1, 2000))
        if self.gap:
            middle = self.gap_at
            near = (arena.center if gun.target is None else gun.target)[axis]
            if middle is None:
                middle = near + gun.rng.uniform(-1, 1) * self.gap_within
                middle = clamp(middle, low + self.gap, high - self.gap)
            along = along[np.abs(along - middle) > self.gap / 2]
        starts: dict[str, tuple[ArrayLike, ArrayLike, float]] = {
            "top": (along, arena.top, DOWN),
            "left": (arena.left, along, 0),
            "right": (arena.right, along, 180),
        }
        x, y, angle = starts[self.side]
        gun.fire(self, x, y, angle, self.speed)
