import functools
import math
from collections.abc import Callable

from engine import (
    EPSILON,
    NO_EFFECT,
    WHITE,
    Barrier,
    Canvas,
    Color,
    Effect,
    Grid,
    PackedScene,
    Rect,
    Signal,
    SpriteName,
    Vec2,
    prop,
    spawn_at,
    state,
)
from game.haunt.tunables import Tunables

THICKNESS = 6
HEAP_FRAMES = 4
HEAP_SPACING = 5
FADING_SECONDS = 2.5
POURING_SPEED = 260


class SaltLine(Barrier):
    """A straight line of salt. It thins out before it goes."""

    layer: str = prop("salt", "It stops the bodies that have this in `blocked_by`.")
    texture: SpriteName = prop("haunt/salt", "Four heaps, side by side.")
    farewell: PackedScene[Effect] = prop(NO_EFFECT, "Shown when it has faded.")

    faded = Signal[()](doc="It is gone.")

    player: int = state(0)
    """Which player laid it, or 0."""
    _age: float = state(0.0)

    @property
    def seconds_left(self) -> float:
        """Seconds until it is gone."""
        return self.tree.get(Tunables).salt.seconds - self._age

    def process(self, delta: float) -> None:
        super().process(delta)
        self._age += delta
        if self.seconds_left <= EPSILON:
            spawn_at(self.farewell, self, self.global_position)
            self.queue_free()
            self.faded.emit()

    def draw(self, canvas: Canvas) -> None:
        opacity = 0.2 + self.seconds_left / FADING_SECONDS
        reach = self._age * POURING_SPEED
        if opacity < 1 or reach < max(self.size) / 2:
            _draw_heaps(canvas, self.texture, self.size, WHITE.faded(min(1.0, opacity)), reach)
        else:
            canvas.keep(_draw_heaps, self.texture, self.size, WHITE)


def draw_heaps(canvas: Canvas, texture: str, line: Rect, tint: Color) -> None:
    """Draw heaps of salt along a line."""
    place = canvas.place
    # They are kept round the origin, as a shaker's preview moves against its node in every frame.
    x, y = (line.center * (place.scale_x, place.scale_y)).rotated(place.rotation)
    canvas.place = place._replace(x=place.x + x, y=place.y + y)
    canvas.keep(_draw_heaps, texture, line.size, tint)
    canvas.place = place


def _draw_heaps(canvas: Canvas, texture: str, size: Vec2, tint: Color, reach: float = math.inf) -> None:
    """Up to `reach` pixels from the origin."""
    length = max(size)
    count = min(int(length // HEAP_SPACING), 1000)
    for index in range(count):
        along = (index + 0.5) / count * length - length / 2
        if abs(along) <= reach:
            at = (along, 0.0) if size.x > size.y else (0.0, along)
            canvas.sprite(texture, at, index * 3 % HEAP_FRAMES, (HEAP_FRAMES, 1), tint)


def line_across(
    grid: Grid, body: Rect, facing: Vec2, reach: int, passes_furniture: bool = True
) -> Rect | None:
    """Where a line goes: across the first cell clear ahead of the body or, at a wall, behind it.

    It runs `reach` cells each way, or to a wall.
    """
    for way in (facing, -facing):
        clearance = abs(way.dot(body.size)) / 2 + THICKNESS / 2
        x, y = grid.cell_at(body.center + way * (clearance + grid.side / 2 - EPSILON))
        if not grid.is_solid(x, y) and grid.is_open_between(body.center, grid.box_of(x, y).center):
            return _line_through(grid, x, y, int(way.x == 0), int(way.y == 0), reach, passes_furniture)
    return None


@functools.lru_cache(maxsize=8)
def _line_through(
    grid: Grid, x: int, y: int, step_x: int, step_y: int, reach: int, passes_furniture: bool
) -> Rect:
    ends_at = grid.is_wall if passes_furniture else grid.is_solid
    before = _count_open_cells(ends_at, x, y, -step_x, -step_y, reach)
    after = _count_open_cells(ends_at, x, y, step_x, step_y, reach)
    extra = before + after
    thinning = min(0, THICKNESS - grid.side) / 2
    cells = grid.box_of(x - before * step_x, y - before * step_y, 1 + extra * step_x, 1 + extra * step_y)
    return cells.grown(thinning * step_y, thinning * step_x)


def _count_open_cells(
    ends_at: Callable[[int, int], bool], x: int, y: int, step_x: int, step_y: int, most: int
) -> int:
    walls = (count for count in range(most) if ends_at(x + (count + 1) * step_x, y + (count + 1) * step_y))
    return next(walls, most)
