"""Beams that warn, and then hurt."""

import functools
import math
from collections.abc import Hashable, Iterator
from typing import Annotated, ClassVar

import attrs
import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.core.canvas import Canvas, Place
from engine.core.color import BLACK, WHITE, Color
from engine.core.geometry import ZERO, Vec2, clamp
from engine.core.node2d import Node2D, layer_and_z_index
from engine.core.properties import Flaw, NonNegative, Positive, Range, SoundName, prop, state
from engine.core.shapes import Outline
from engine.core.traits import Traits
from engine.core.tree import TICK
from engine.core.tween import EPSILON
from engine.modules.bullets.gun import DOWN, _AttackStep, victims
from engine.nodes.area import Area, hit

Z_INDEX = 15
"""Over enemies and effects; under the player's hitbox and the bullets."""
FLARE_SECONDS = 0.08
DASH = 12
MAX_SAMPLES = 64
Box = tuple[float, float, float, float]
Layer = tuple[list[Box], Color]


@attrs.frozen(kw_only=True)
class _Rays(_AttackStep):
    warn: Annotated[float, Range(least=0.35)] = prop(1.0, "Seconds of harmless warning.")
    seconds: Positive = prop(1.0, "How long it then hurts for.")
    width: Annotated[float, Range(2, 200)] = prop(10.0, "In pixels.")
    length: Annotated[float, Range(1, 5000)] = prop(740.0, "In pixels.")
    tint: Color = prop(Color.parse("magenta"), "Its colour.")
    angle: float = prop(0.0, "Degrees clockwise from straight down, or from the target if it aims.")
    aim: bool = prop(False, "Whether it points at where the target is when the warning begins.")
    sweep: float = prop(0.0, "Degrees that it turns while it hurts, clockwise.")
    count: Annotated[int, Range(1, 36)] = prop(1, "How many beams.")
    spread: NonNegative | None = prop(None, "Degrees from the first to the last; by default, all round.")
    offset: Vec2 = prop(ZERO, "Where it starts, from the attack's position.")
    interval: Positive = prop(0.5, "Seconds between hits on one that stays in it.")
    sound: SoundName = prop("", "Plays as it lights, in place of its Attack's.")


class LaserBeam(Node2D):
    """The beams of one `laser` step, as a child of its Attack. Points are global."""

    node_traits: ClassVar[Traits] = Traits(senses=True)

    rays: _Rays = state(factory=_Rays)
    """Internal: the step's numbers, as they were picked for this firing."""
    hurts: str = state("")
    """The group that it hurts."""
    heading: float = state(DOWN)
    """The direction of its middle before any sweep, in degrees."""
    age: float = state(0.0)
    """Seconds since its warning began."""
    _struck_at: dict[Area, float] = state(factory=dict)

    @property
    def is_hot(self) -> bool:
        """Whether it hurts now. One whose Attack is held back does not."""
        return self.age >= self.rays.warn - EPSILON and self.can_process

    def clearance(self, x: ArrayLike, y: ArrayLike, ahead: ArrayLike = 0.0) -> NDArray[np.float64]:
        """Pixels from points to the edge of the nearest beam, as it will lie some seconds ahead."""
        start = self.global_position
        across = np.subtract(x, start.x)[..., None]
        down = np.subtract(y, start.y)[..., None]
        radians = np.radians(self._angles(ahead))
        cos = np.cos(radians)
        sin = np.sin(radians)
        along = (across * cos + down * sin).clip(0, self.rays.length)
        gaps: NDArray[np.float64] = np.hypot(across - along * cos, down - along * sin).min(axis=-1)
        return gaps - self.rays.width / 2

    def touches(self, center: Vec2, radius: float, moved: Vec2 = ZERO) -> bool:
        """Whether it burnt a circle at any time in the last tick, in which that `moved` to `center`."""
        if not self.is_hot:
            return False
        back = self._sample_times(center, moved)
        gaps = self.clearance(center.x + moved.x * back, center.y + moved.y * back, back * TICK)
        return bool(min(gaps.tolist()) < radius)

    def strike(self, area: Area) -> None:
        """Hurt an area, unless it did so less than its `interval` ago."""
        if self.age - self._struck_at.get(area, -math.inf) >= self.rays.interval - EPSILON:
            self._struck_at[area] = self.age
            hit(area)

    def sense(self) -> None:
        """Called at the end of each tick, to hurt what it has touched."""
        start = self.global_position
        for area in victims(self, self.hurts) if self.is_hot else ():
            box = area.box.grown(self.rays.width / 2)
            outline = Outline.of(box, area.shape)
            angles = self._angles(self._sample_times(box.center, ZERO) * TICK).ravel().tolist()
            if any(outline.entry(start, Vec2.polar(angle, self.rays.length)) is not None for angle in angles):
                self.strike(area)

    def _sample_times(self, point: Vec2, moved: Vec2) -> NDArray[np.float64]:
        """Times in the last tick, as shares of it, close enough that no beam jumps over the point."""
        turn = math.radians(abs(self.rays.sweep)) * TICK / self.rays.seconds
        pixels = turn * point.distance_to(self.global_position) + moved.length()
        return _shares_back(min(MAX_SAMPLES, int(pixels / self.rays.width) + 1))

    def _angles(self, ahead: ArrayLike) -> NDArray[np.float64]:
        rays = self.rays
        share = np.minimum(np.maximum((np.add(ahead, self.age) - rays.warn) / rays.seconds, 0), 1)
        angles: NDArray[np.float64] = np.add.outer(
            self.heading + rays.sweep * share, _fan(rays.count, rays.spread)
        )
        return angles

    def flaws(self) -> Iterator[Flaw]:
        if self.parent is not None:
            yield Flaw("a LaserBeam comes from an Attack; give one the step `laser: {}`")

    def paint(self, canvas: Canvas, place: Place) -> None:
        """It is drawn where it hurts, whatever turns, stretches or tints its Attack."""
        if (stack := layer_and_z_index(self)) is None:
            return
        x, y = Vec2(self.position.x * place.scale_x, self.position.y * place.scale_y).rotated(place.rotation)
        canvas.place = Place(place.x + x, place.y + y, depth=place.depth - stack[1] + Z_INDEX)
        rays = self.rays
        middle = self.heading + rays.sweep * clamp((self.age - rays.warn) / rays.seconds, 0, 1)
        angles = [middle + angle for angle in _fan(rays.count, rays.spread).tolist()]
        if self.age >= rays.warn - EPSILON and (self.can_process or self.tree.paused):
            _draw_rays(canvas, self._beam(), angles)
        else:
            self._draw_warning(canvas, angles)

    def _draw_warning(self, canvas: Canvas, angles: list[float]) -> None:
        rays = self.rays
        charge = min(1.0, self.age / rays.warn)
        half = rays.width / 2
        # A ray is often far longer than the screen, and each dash is a quad.
        left, top, right, bottom = canvas.view
        seen = min(rays.length, math.hypot(max(-left, right), max(-top, bottom)) + DASH)
        starts = np.arange(self.age * 40 % DASH, seen, DASH).tolist()
        dashes = [(start, -0.6, min(start + DASH * 0.6, rays.length), 0.6) for start in starts]
        layers = [
            ([(0, -half, rays.length, half)], rays.tint.faded(0.08 + 0.17 * charge)),
            ([(0, -1.5, rays.length, 1.5)], BLACK.faded(0.4)),
            (dashes + _disc(1 + (half + 1) * charge), rays.tint),
        ]
        if not rays.sweep:
            _draw_rays(canvas, layers, angles)
            return
        for angle in angles:
            canvas.place = canvas.place._replace(rotation=angle)
            _draw_rays(canvas, layers, [0.0])
            # Arrowheads on the side that it will sweep to.
            side = math.copysign(1, rays.sweep)
            for start in range(60, int(min(rays.length, canvas.view.right + DASH)), 60):
                tip = Vec2(start, side * (half + 7))
                for wing in (-4, 4):
                    canvas.line(tip + (wing, -4 * side), tip, rays.tint.faded(0.5 + 0.5 * charge), 1.5)

    def _beam(self) -> list[Layer]:
        rays = self.rays
        is_reduced = self.tree.display.reduced_flashes
        burning = self.age - rays.warn
        # The sheath always shows the whole width that hurts; only the core swells and fades.
        swell = max(0.0, min(1.0, burning / FLARE_SECONDS, (rays.seconds - burning) / FLARE_SECONDS))
        ripple = 0.0 if is_reduced else 0.06 * math.sin(burning * 15)
        half = rays.width / 2
        stripes = [
            (half + 1 + 3 * swell, rays.tint.faded(0.0 if is_reduced else 0.22)),
            (half + 1, BLACK.faded(0.7)),
            (half, rays.tint.faded(0.7 if is_reduced else 1.0)),
            (half * (0.68 + ripple) * swell, WHITE.faded(0.0 if is_reduced else 0.45)),
            (half * (0.36 + ripple) * swell, WHITE.faded(0.35 if is_reduced else 1.0)),
        ]
        layers: list[Layer] = [([(0, -reach, rays.length, reach)], color) for reach, color in stripes]
        return layers + [(_disc(reach * 1.5), color) for reach, color in stripes[2:]]

    def checked_state(self) -> Hashable:
        return (self.global_position, self.heading, self.age)


@functools.lru_cache(maxsize=MAX_SAMPLES)
def _shares_back(count: int) -> NDArray[np.float64]:
    return np.linspace(0, -1, count, endpoint=False)


@functools.lru_cache(maxsize=64)
def _fan(count: int, spread: float | None) -> NDArray[np.float64]:
    """The degrees of each beam from the middle."""
    if spread is None or count == 1:
        return np.arange(count) * 360 / count
    return np.linspace(-0.5, 0.5, count) * spread


def _disc(radius: float) -> list[Box]:
    rows = range(-round(radius), round(radius))
    reaches = [math.sqrt(max(0.0, radius**2 - (row + 0.5) ** 2)) for row in rows]
    return [(-reach, row, reach, row + 1) for row, reach in zip(rows, reaches, strict=True)]


def _draw_rays(canvas: Canvas, layers: list[Layer], angles: list[float]) -> None:
    shown = [(*box, index) for index, (boxes, color) in enumerate(layers) if color.a for box in boxes]
    table = np.array(shown).T
    canvas.rects(table[:4], [color for _, color in layers], table[4].astype(np.intp), angles)
