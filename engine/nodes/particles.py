import math
import random
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar

import attrs
import numpy as np

from engine.core.canvas import Canvas, Spray
from engine.core.color import WHITE, Color
from engine.core.geometry import ZERO, Rect, Vec2, new_tuple
from engine.core.node2d import Node2D, to_local
from engine.core.properties import Count, Flaw, NonNegative, Positive, Range, SpriteName, exposed, prop, state
from engine.core.sheet import Frame
from engine.core.traits import Traits
from engine.nodes.frame_grid import grid_flaws

MAX_BURSTS = 200
MAX_DRAWN = 4000
"""The most particles that one node draws. Above it, each visible burst gets an equal share."""
NUMPY_THRESHOLD = 100
"""With fewer particles, a loop is quicker than numpy. The `many` benchmark shows what arrays save."""
Particle = tuple[float, float, float, float, float]
"""Its start position, its velocity and its lifetime."""


@attrs.define
class Burst:
    at: Vec2
    color: Color
    started_at: float
    seed: float
    particles: list[Particle] | None = None
    """Created when first drawn, so that a run with no window skips the work."""
    table: Any = None
    """`particles` as a numpy array, for drawing many."""
    origin: Vec2 | None = None
    """In a trail, where the emitter was, in global coordinates."""


class Particles(Node2D):
    """Sparks, smoke and explosions: sprites that fly apart and play their frames once."""

    texture: SpriteName = prop("fx/spark", "The sprite of each particle.")
    frames: Count = prop(1, "Frames in the sprite. With one, particles shrink and fade instead.")
    count: Annotated[int, Range(1, 1000)] = prop(
        12, f"Particles in a burst. A node draws at most {MAX_DRAWN:,} at once, and thins its bursts to that."
    )
    lifetime: Positive = prop(0.5, "The longest that a particle lasts, in seconds.")
    speed: NonNegative = prop(80.0, "The fastest that a particle starts, in pixels a second.")
    direction: float = prop(-90.0, "The middle of the spray, in degrees; 0 is right and 90 down.")
    spread: NonNegative = prop(360.0, "The width of the spray, in degrees.")
    gravity: Vec2 = prop(ZERO, "Pixels a second, gained each second.")
    area: Vec2 = prop(ZERO, "The width and height over which particles start.")
    color: Color = prop(WHITE, "The tint of a burst that is given none.")
    glow: bool = prop(False, "Add their light to what is behind.")
    autoplay: bool = prop(
        False, "Whether it bursts once when it is ready.", start_only="call `burst`, or set `emitting`"
    )
    emitting: bool = prop(False, "Whether it bursts by itself.")
    interval: Positive = prop(0.1, "Seconds between bursts while it is emitting.")
    trail: bool = prop(False, "Whether each burst stays where it began, instead of moving with this node.")

    node_traits: ClassVar[Traits] = Traits(is_decoration=True)
    drawn_fields: ClassVar[tuple[str, ...]] = ()

    bursts: list[Burst] = state(factory=list)
    """The bursts that are showing, oldest first."""
    _clock: float = state(0.0)
    _next_burst_at: float = state(0.0)

    def ready(self) -> None:
        if self.autoplay:
            self.burst()

    @exposed
    def burst(self, at: Vec2 = ZERO, color: Color | None = None) -> None:
        """Emit one burst at a point."""
        self.bursts.append(Burst(at, color or self.color, self._clock, self.tree.decoration.random()))
        self.bursts[-1].origin = self.global_position if self.trail else None
        del self.bursts[:-MAX_BURSTS]
        self.queue_redraw()

    def process(self, delta: float) -> None:
        self._clock += delta
        if self.emitting and self._clock >= self._next_burst_at:
            self._next_burst_at = max(self._next_burst_at, self._clock - delta) + self.interval
            self.burst()
        while self.bursts and self._clock - self.bursts[0].started_at >= self.lifetime:
            del self.bursts[0]

    def _is_still(self) -> bool:
        return not self.bursts

    def draw(self, canvas: Canvas) -> None:
        if not self.bursts:
            return
        bursts = self.bursts if self.count * len(self.bursts) < NUMPY_THRESHOLD else self._in_view(canvas)
        share = min(self.count, MAX_DRAWN // max(len(bursts), 1))
        for burst in bursts:
            if burst.particles is None or len(burst.particles) < share:
                burst.particles = self._scatter(burst, share)
                burst.table = None
        strength = 0.4 if self.glow and self.tree.display.reduced_flashes else 1.0
        if share * len(bursts) < NUMPY_THRESHOLD:
            for burst in bursts:
                self._draw_burst(canvas, burst, share, strength)
        else:
            self._draw_with_numpy(canvas, bursts, share, strength)

    def _drift(self, burst: Burst) -> tuple[float, float, float]:
        """Its age, and how far gravity and a trail have moved all of its particles."""
        age = self._clock - burst.started_at
        fall = age * age / 2
        back_x, back_y = ZERO if burst.origin is None else to_local(self, burst.origin)
        return age, back_x + self.gravity[0] * fall, back_y + self.gravity[1] * fall

    def _view(self, canvas: Canvas) -> Rect:
        """The area in which a particle's centre must be for any of it to be visible."""
        return canvas.view.grown(max(canvas.sprite_size(self.texture)))

    def _in_view(self, canvas: Canvas) -> list[Burst]:
        left, top, right, bottom = self._view(canvas)
        half_area = max(map(abs, self.area)) / 2
        seen = []
        for burst in self.bursts:
            age, x, y = self._drift(burst)
            x += burst.at[0]
            y += burst.at[1]
            reach = half_area + self.speed * age
            if left - reach <= x <= right + reach and top - reach <= y <= bottom + reach:
                seen.append(burst)
        return seen

    def _draw_burst(self, canvas: Canvas, burst: Burst, share: int, strength: float) -> None:
        frames = self.frames
        grid = (frames, 1)
        red, green, blue, alpha = burst.color
        age, drift_x, drift_y = self._drift(burst)
        for x, y, velocity_x, velocity_y, life in (burst.particles or [])[:share]:
            if (progress := age / life) < 1:
                travel = age * (1 - progress / 2)
                at = (drift_x + x + velocity_x * travel, drift_y + y + velocity_y * travel)
                left = 1.0 if frames > 1 else 1 - progress * progress
                tint = new_tuple(Color, (red, green, blue, alpha * (left * strength)))
                canvas.sprite(self.texture, at, int(progress * frames), grid, tint, self.glow, left)

    def _draw_with_numpy(self, canvas: Canvas, bursts: list[Burst], share: int, strength: float) -> None:
        """What `_draw_burst` does, for all bursts at once."""
        for burst in bursts:
            if burst.table is None:
                burst.table = np.array(burst.particles)
        x, y, velocity_x, velocity_y, life = np.concatenate([burst.table[:share] for burst in bursts]).T
        age, drift_x, drift_y = np.array([self._drift(burst) for burst in bursts]).T.repeat(share, axis=1)
        progress = age / life
        travel = age * (1 - progress / 2)
        x = drift_x + x + velocity_x * travel
        y = drift_y + y + velocity_y * travel
        view = self._view(canvas)
        is_in_view = (x >= view.left) & (x <= view.right) & (y >= view.top) & (y <= view.bottom)
        (seen,) = (is_in_view & (progress < 1)).nonzero()
        progress = progress[seen]
        left = np.ones(len(seen)) if self.frames > 1 else 1 - progress * progress
        frames = (progress * self.frames).astype(np.intp)
        tints = [burst.color for burst in bursts]
        spray = Spray(x[seen], y[seen], frames, left, left * strength, seen // share, tints)
        canvas.spray(self.texture, spray, (self.frames, 1), self.glow)

    def flaws(self) -> Iterator[Flaw]:
        return grid_flaws(Frame(self.texture, grid=(self.frames, 1)))

    def _scatter(self, burst: Burst, count: int) -> list[Particle]:
        """A burst's first particles. They are the same for any `count`."""
        roll = random.Random(burst.seed).random
        width, height = self.area
        particles = []
        for _ in range(count):
            x = burst.at[0] + (roll() - 0.5) * width
            y = burst.at[1] + (roll() - 0.5) * height
            radians = math.radians(self.direction + (roll() - 0.5) * self.spread)
            speed = (0.3 + 0.7 * roll()) * self.speed
            life = self.lifetime * (0.55 + (1 - 0.55) * roll() if self.count > 1 else 1)
            particles.append((x, y, math.cos(radians) * speed, math.sin(radians) * speed, life))
        return particles
