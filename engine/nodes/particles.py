import random
from collections.abc import Iterator
from typing import Annotated

import attrs

from engine.core.canvas import Canvas
from engine.core.color import WHITE, Color
from engine.core.geometry import ZERO, Vec2
from engine.core.node2d import Node2D, to_local
from engine.core.properties import Count, Flaw, NonNegative, Positive, Range, SpriteName, exposed, prop, state
from engine.core.sheet import Cut
from engine.nodes.cutting import cut_flaws

MAX_BURSTS = 200


@attrs.define
class Burst:
    at: Vec2
    color: Color
    born: float
    seed: float
    # Start, velocity and life of each particle. Made when first drawn, so that simulating pays nothing.
    particles: list[tuple[float, float, float, float, float]] | None = None
    left_at: Vec2 | None = None
    """In a trail, where the emitter was, in global coordinates."""


class Particles(Node2D):
    """Sparks, smoke and explosions: sprites that fly apart and play their frames once."""

    texture: SpriteName = prop("fx/spark", "The sprite of each particle.")
    frames: Count = prop(1, "Frames in the sprite. With one, particles shrink and fade instead.")
    count: Annotated[int, Range(1, 1000)] = prop(12, "Particles in a burst.")
    lifetime: Positive = prop(0.5, "The longest that a particle lasts, in seconds.")
    speed: NonNegative = prop(80.0, "The fastest that a particle starts, in pixels a second.")
    direction: float = prop(-90.0, "The middle of the spray, in degrees; 0 is right and 90 down.")
    spread: NonNegative = prop(360.0, "The width of the spray, in degrees.")
    gravity: Vec2 = prop(ZERO, "Pixels a second, gained each second.")
    area: Vec2 = prop(ZERO, "The width and height over which particles start.")
    color: Color = prop(WHITE, "The tint of a burst that is given none.")
    glow: bool = prop(False, "Add their light to what is behind.")
    autoplay: bool = prop(False, "Whether it bursts once when it is ready.")
    emitting: bool = prop(False, "Whether it bursts by itself.")
    interval: Positive = prop(0.1, "Seconds between bursts while it is emitting.")
    trail: bool = prop(False, "Whether each burst stays where it began, instead of moving with this node.")

    bursts: list[Burst] = state(factory=list)
    _clock: float = state(0.0)
    _due: float = state(0.0)

    def ready(self) -> None:
        if self.autoplay:
            self.burst()

    @exposed
    def burst(self, at: Vec2 = ZERO, color: Color | None = None) -> None:
        """Let off one burst at a point."""
        self.bursts.append(Burst(at, color or self.color, self._clock, self.tree.decoration.random()))
        self.bursts[-1].left_at = self.global_position if self.trail else None
        del self.bursts[:-MAX_BURSTS]

    def process(self, delta: float) -> None:
        self._clock += delta
        if self.emitting and self._clock >= self._due:
            self._due = max(self._due, self._clock - delta) + self.interval
            self.burst()
        while self.bursts and self._clock - self.bursts[0].born >= self.lifetime:
            del self.bursts[0]

    def draw(self, canvas: Canvas) -> None:
        if not self.bursts:
            return
        frames = self.frames
        (gravity_x, gravity_y) = self.gravity
        strength = 0.4 if self.glow and self.tree.display.reduced_flashes else 1.0
        for burst in self.bursts:
            burst.particles = burst.particles or self._scatter(burst)
            age = self._clock - burst.born
            fall = age * age / 2
            back_x, back_y = ZERO if burst.left_at is None else to_local(self, burst.left_at)
            for x, y, velocity_x, velocity_y, life in burst.particles:
                if (spent := age / life) < 1:
                    travel = age * (1 - spent / 2)
                    at = (
                        back_x + x + velocity_x * travel + gravity_x * fall,
                        back_y + y + velocity_y * travel + gravity_y * fall,
                    )
                    left = 1.0 if frames > 1 else 1 - spent * spent
                    tint = burst.color.faded(left * strength)
                    canvas.sprite(self.texture, at, int(spent * frames), (frames, 1), tint, self.glow, left)

    def flaws(self) -> Iterator[Flaw]:
        return cut_flaws(self.texture, Cut(grid=(self.frames, 1)))

    def _scatter(self, burst: Burst) -> list[tuple[float, float, float, float, float]]:
        uniform = random.Random(burst.seed).uniform
        particles = []
        for _ in range(self.count):
            x, y = burst.at + (uniform(-0.5, 0.5) * self.area.x, uniform(-0.5, 0.5) * self.area.y)
            velocity = Vec2.polar(
                self.direction + uniform(-0.5, 0.5) * self.spread, uniform(0.3, 1) * self.speed
            )
            life = self.lifetime * (uniform(0.55, 1) if self.count > 1 else 1)
            particles.append((x, y, velocity.x, velocity.y, life))
        return particles
