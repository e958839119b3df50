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
        tint = WHITE.faded(min(1.0, 0.2 + self.seconds_left / FADING_SECONDS))
        draw_heaps(canvas, self.texture, self.extent(canvas), tint, self._age * POURING_SPEED)


def draw_heaps(canvas: Canvas, texture: str, line: Rect, tint: Color, reach: float = math.inf) -> None:
    """Draw heaps of salt along a line, up to `reach` pixels from its middle."""
    place = canvas.place
    # They are kept round the origin, as a shaker's preview moves against its node in every frame.
    x, y = (line.center * (place.scale_x, place.scale_y)).rotated(place.rotation)
    canvas.place = place._replace(x=place.x + x, y=place.y + y)
    size = line.size
    canvas.keep(_draw_heaps, texture, size, tint, min(reach, max(size)))
    canvas.place = place


def _draw_heaps(canvas: Canvas, texture: str, size: Vec2, tint: Color, reach: float) -> None:
    length = max(size)
    way = Vec2(1, 0) if size.x > size.y else Vec2(0, 1)
    count = min(int(length // HEAP_SPACING), 1000)
    for index in range(count):
        along = (index + 0.5) / count * length - length / 2
        if abs(along) <= reach:
            canvas.sprite(texture, way * along, index * 3 % HEAP_FRAMES, (HEAP_FRAMES, 1), tint)


def line_across(
    grid: Grid, body: Rect, facing: Vec2, reach: int, passes_furniture: bool = True
) -> Rect | None:
    """Where a line goes: across the first cell clear ahead of the body or, at a wall, behind it.

    It runs `reach` cells each way, or to a wall.
    """
    ends_at = grid.is_wall if passes_furniture else grid.is_solid
    for way in (facing, -facing):
        clearance = abs(way.dot(body.size)) / 2 + THICKNESS / 2
        x, y = grid.cell_at(body.center + way * (clearance + grid.side / 2 - EPSILON))
        if grid.is_solid(x, y) or not grid.is_open_between(body.center, grid.box_of(x, y).center):
            continue
        step_x = int(way.x == 0)
        step_y = int(way.y == 0)
        before = _count_open_cells(ends_at, x, y, -step_x, -step_y, reach)
        after = _count_open_cells(ends_at, x, y, step_x, step_y, reach)
        extra = before + after
        thinning = min(0, THICKNESS - grid.side) / 2
        cells = grid.box_of(x - before * step_x, y - before * step_y, 1 + extra * step_x, 1 + extra * step_y)
        return cells.grown(thinning * step_y, thinning * step_x)
    return None


def _count_open_cells(
    ends_at: Callable[[int, int], bool], x: int, y: int, step_x: int, step_y: int, most: int
) -> int:
    walls = (count for count in range(most) if ends_at(x + (count + 1) * step_x, y + (count + 1) * step_y))
    return next(walls, most)
