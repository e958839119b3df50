"""All the bullets of one side, as columns of numbers. No code here loops over all of them."""

import math
from collections.abc import Callable, Hashable
from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.core.canvas import MAX_LOOKS, SCREEN, Canvas, Look
from engine.core.color import WHITE, Color
from engine.core.geometry import ZERO, Rect, Vec2, clamp
from engine.core.node2d import Node2D, to_local
from engine.core.properties import Range, exposed, prop, state
from engine.core.rules import BULLET_ANGLES_ARE_PORTABLE
from engine.core.tree import TICK
from engine.modules.bullets.gun import victims
from engine.modules.bullets.style import BulletStyle
from engine.nodes.area import Area, hit

Floats = NDArray[np.float32]
Indexes = NDArray[np.intp]
# The rows of the table. Speeds and turns are per tick.
POSITION = slice(0, 2)
STEP = slice(2, 4)
HEADING = slice(4, 6)
TURN = slice(6, 9)
"""A cosine, then minus and plus the sine, so that whole rows turn at once."""
COS = 6
SINES = slice(7, 9)
SPEED = 9
ACCELERATION = 10
SLOWEST = 11
FASTEST = 12
RADIUS = 13
TURN_END = 14
"""How many moves the field will have made when the curve ends."""
VOLLEY = 15
"""The number of the volley whose life a bullet follows, or 0."""
ROWS = 16
STRAIGHT = ((1,), (0,), (0,))
NO_BULLETS = np.zeros(0, np.intp)
MAX_VOLLEY = 1 << 24
LONGEST_STEP = 20_000.0
"""Pixels a tick. That crosses any field at once, and 32-bit floats still know where the move began."""

MARGIN = 24
DEFAULT_BOUNDS = SCREEN.grown(MARGIN)


class BulletContact(NamedTuple):
    share: float
    """How far through the tick the bullet was nearest."""
    bullet: int
    """Its index, good until the next tick or `remove`."""
    at: Vec2


class BulletField(Node2D):
    """Moves, culls, hit-tests and draws many bullets at once. They are in its own coordinates."""

    bounds: Rect = prop(DEFAULT_BOUNDS, "Bullets outside this are removed; by default, just off the canvas.")
    wraps: bool = prop(False, "Whether bullets that leave come back on the other side instead.")
    most: Annotated[int, Range(1, 1_000_000)] = prop(20_000, "Bullets past this many are not fired.")

    hurts: str | None = state()
    """The group that it hurts, as the first Attack to fire into it says. Empty if its game tests hits."""
    follows_view: bool = state(False)
    """Internal: whether its bounds move with the camera."""
    _last_volley: int = state(0)
    _ticks_due: float = state(0.0)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        self._table: Floats = np.zeros((ROWS, 64), np.float32)
        self._kinds: NDArray[np.uint8] = np.zeros(64, np.uint8)
        self._looks: tuple[Look, ...] = ()
        self.clear()

    def enter_tree(self) -> None:
        if self.bounds is DEFAULT_BOUNDS:
            self.bounds = self.tree.screen.grown(MARGIN)
        if self.follows_view:
            self._follow_view()

    def _follow_view(self) -> None:
        x, y = self.tree.camera_shake - self.tree.camera_offset
        self.bounds = self.tree.screen.grown(MARGIN).moved(Vec2(round(x, 3), round(y, 3)))

    @property
    def headings(self) -> Floats:
        """The way that each points, as rows of x and y, even while it stands still."""
        return self._table[HEADING, : self.count]

    @property
    def positions(self) -> Floats:
        """A row of x and a row of y."""
        return self._table[POSITION, : self.count]

    @property
    def velocities(self) -> Floats:
        """A row of x and a row of y, in pixels a second."""
        return self._table[STEP, : self.count] * np.float32(1 / TICK)

    @property
    def radii(self) -> Floats:
        """The radius with which each bullet hits."""
        return self._table[RADIUS, : self.count]

    @exposed
    def clear(self) -> None:
        """Remove every bullet."""
        self.count = 0
        self._moves_made = 0
        self._next_turn_end = math.inf
        self._was_pointed = False
        self._is_accelerating = False
        self._reach = 0.0

    def spawn(
        self,
        x: ArrayLike,
        y: ArrayLike,
        angle: ArrayLike,
        speed: ArrayLike,
        style: BulletStyle | None = None,
        tint: Color = WHITE,
        acceleration: float = 0.0,
        final_speed: float | None = None,
        turn: float = 0.0,
        turn_seconds: float = 1e9,
    ) -> int:
        """Add a bullet, or one for each item of some arrays, and return how many.

        Speed changes by `acceleration` a second until `final_speed`; heading by `turn` degrees a second.
        """
        style = style or BulletStyle()
        columns: tuple[Any, ...] = (x, y, np.radians(angle), np.multiply(speed, TICK))
        count = np.broadcast(*columns).size
        if count > self.most - self.count:
            count = max(0, self.most - self.count)
            columns = tuple(np.ravel(column)[:count] for column in np.broadcast_arrays(*columns))
        if not count:
            return 0
        x, y, radians, steps = columns
        kind = self._kind_of(Look(style.texture, tint, style.rotates))
        start = self.count
        end = self._make_room(count)
        new = self._table[:, start:end]
        steps = np.minimum(np.maximum(steps, -LONGEST_STEP), LONGEST_STEP)
        for row, column in ((0, x), (1, y), (4, np.cos(radians)), (5, np.sin(radians))):
            new[row] = column
        new[SPEED] = steps
        new[STEP] = new[HEADING] * new[SPEED]
        limit = LONGEST_STEP if acceleration > 0 else 0.0
        limit = limit if final_speed is None else min(final_speed * TICK, LONGEST_STEP)
        new[ACCELERATION] = acceleration * TICK**2
        new[SLOWEST] = np.minimum(steps, limit)
        new[FASTEST] = np.maximum(steps, limit)
        new[RADIUS] = style.radius
        new[VOLLEY] = 0
        self._curve(slice(start, end), turn * TICK, round(turn_seconds / TICK) if turn else 0)
        self._kinds[start:end] = kind
        self.count = end
        self._is_accelerating = self._is_accelerating or bool(acceleration)
        self._reach = max(self._reach, style.radius + float(np.abs(steps).max()))
        return end - start

    def process(self, delta: float) -> None:
        if self.follows_view:
            self._follow_view()
        # Culling comes first, so that a bullet's last move is still tested for hits.
        if self.count and not self.wraps:
            self._cull()
        if not self.count:
            return
        if self.hurts:
            # Deferred instead of using `sense`, which would make the tree index every area that moves.
            self.call_deferred(self._hit_targets)
        table = self._table[:, : self.count]
        positions = table[POSITION]
        if self._pace == 1:
            self._steer(table)
            positions += table[STEP]
        else:
            # Bullets turn and gain speed by whole ticks of their own time, and move by a share of one.
            self._ticks_due += self._pace
            while self._ticks_due > 0:
                self._ticks_due -= 1
                self._steer(table)
            positions += table[STEP] * np.float32(self._pace)
        if self.wraps:
            corner = np.array(self.bounds[:2], np.float32)[:, None]
            size = np.array(self.bounds.size, np.float32)[:, None]
            laps = positions - corner
            laps /= size
            np.floor(laps, out=laps)
            laps *= size
            positions -= laps

    def _hit_targets(self) -> None:
        if self.hurts and self.count:
            self.land(victims(self, self.hurts), self._sweep_area, self._strike)

    def _sweep_area(self, area: Area) -> list[BulletContact]:
        return self.sweep_shape(Rect.around(to_local(self, area.box.center), area.box.size), area.shape)

    def sweep_shape(self, box: Rect, shape: str) -> list[BulletContact]:
        """As `sweep_box`, or for the `circle` of an Area, as `sweep` of the largest that fits in the box."""
        return self.sweep(box.center, min(box.size) / 2) if shape == "circle" else self.sweep_box(box)

    def _strike(self, area: Area, at: Vec2) -> bool:
        hit(area)
        return True

    def land(
        self,
        targets: list[Area],
        sweep: Callable[[Area], list[BulletContact]],
        strike: Callable[[Area, Vec2], bool],
    ) -> None:
        """Let each bullet hit the first target on its way, for a game that tests the hits itself.

        `sweep` finds the bullets that touch a target. `strike` hits it, or returns False for a miss.
        """
        contacts = [(contact, area) for area in targets for contact in sweep(area)]
        if not contacts:
            return
        contacts.sort(key=lambda pair: pair[0])
        spent: set[int] = set()
        for contact, area in contacts:
            if contact.bullet in spent or not self.can_process or area.is_queued_for_deletion:
                continue
            if strike(area, contact.at):
                spent.add(contact.bullet)
        self.remove(sorted(spent))

    def near(self, center: Vec2, radius: float) -> Indexes:
        """Internal: the bullets that may have touched a circle in the last tick. It misses none."""
        if not self.count:
            return NO_BULLETS
        reach = radius + self._reach * max(self._pace, 1)
        # With cold caches each numpy routine costs more to call than its work, so this uses few of them.
        x = self._table[0, : self.count] - center[0]
        y = self._table[1, : self.count] - center[1]
        near: Indexes = (x * x + y * y < 1.01 * reach * reach).nonzero()[0]
        return near

    def sweep(self, center: Vec2, radius: float, moved: Vec2 = ZERO) -> list[BulletContact]:
        """The bullets that touched a circle at any time in the last tick, in which it `moved` to `center`."""
        near = self.near(center, radius + abs(moved[0]) + abs(moved[1]))
        if not len(near):
            return []
        hits = []
        # Few bullets are near, so plain Python is faster here than numpy: see the `turned` benchmark.
        for index, row in zip(near.tolist(), self._table.take(near, axis=1).T.tolist(), strict=True):
            step_x = row[2] * self._pace - moved[0]
            step_y = row[3] * self._pace - moved[1]
            dx = row[0] - center[0] - step_x
            dy = row[1] - center[1] - step_y
            share = clamp(
                (dx * step_x + dy * step_y) / (-1e-12 - step_x * step_x - step_y * step_y), 0.0, 1.0
            )
            dx += step_x * share
            dy += step_y * share
            limit = row[RADIUS] + radius
            if dx * dx + dy * dy < limit * limit:
                hits.append(BulletContact(share, index, center + (dx, dy)))
        return sorted(hits)

    def sweep_box(self, box: Rect) -> list[BulletContact]:
        """The bullets that touched a rectangle at any time in the last tick."""
        hits = []
        for near in self.sweep(box.center, box.size.length() / 2):
            x, y, step_x, step_y, radius = self._table[[0, 1, 2, 3, RADIUS], near.bullet].tolist()
            step_x *= self._pace
            step_y *= self._pace
            start = Vec2(x - step_x, y - step_y)
            share = box.grown(radius).entry(start, Vec2(step_x, step_y))
            if share is not None:
                hits.append(BulletContact(share, near.bullet, start + Vec2(step_x, step_y) * share))
        return sorted(hits)

    @exposed
    def remove(self, bullets: list[int]) -> None:
        """Remove bullets by index."""
        if bullets:
            kept = np.ones(self.count, bool)
            kept[[index for index in bullets if 0 <= index < self.count]] = False
            self._keep(kept)

    def mark_volley(self, count: int) -> int:
        """Give the newest bullets a number that `members` finds them by."""
        self._last_volley = self._last_volley % MAX_VOLLEY + 1
        self._table[VOLLEY, self.count - count : self.count] = self._last_volley
        return self._last_volley

    def members(self, volley: int) -> Indexes:
        """The indexes of the remaining bullets of a volley."""
        return np.flatnonzero(self._table[VOLLEY, : self.count] == volley)

    def discard(self, bullets: Indexes) -> None:
        """Remove bullets by an array of indexes."""
        kept = np.ones(self.count, bool)
        kept[bullets] = False
        self._keep(kept)

    def point(self, bullets: Indexes, degrees: ArrayLike) -> None:
        """Give bullets new headings, and end any curve."""
        radians = np.radians(degrees)
        self._table[HEADING, bullets] = np.cos(radians), np.sin(radians)
        self._curve(bullets, 0.0, 0)
        self._was_pointed = True

    def turn(self, bullets: Indexes, degrees: float, seconds: float) -> None:
        """Turn bullets clockwise, over a time or at once."""
        if ticks := round(seconds / TICK):
            self._curve(bullets, degrees / ticks, ticks)
        else:
            x, y = self._table[HEADING, bullets]
            self.point(bullets, degrees_of(self, x, y) + degrees)

    def change_speed(self, bullets: Indexes, speed: float, seconds: float) -> None:
        """Internal: bring bullets to a speed, over a time or at once."""
        now = self._table[SPEED, bullets]
        goal = min(speed * TICK, LONGEST_STEP)
        self._table[ACCELERATION, bullets] = (goal - now) / max(1, round(seconds / TICK))
        self._table[SLOWEST, bullets] = np.minimum(now, goal)
        self._table[FASTEST, bullets] = np.maximum(now, goal)
        self._is_accelerating = True

    def _curve(self, bullets: Indexes | slice, degrees: float, ticks: int) -> None:
        if ticks > 0:
            cos, sin = Vec2.polar(degrees)
            self._table[TURN, bullets] = (cos,), (-sin,), (sin,)
            end = np.float32(self._moves_made + ticks)
            self._table[TURN_END, bullets] = end
            self._next_turn_end = min(self._next_turn_end, float(end))
        else:
            self._table[TURN, bullets] = STRAIGHT
            self._table[TURN_END, bullets] = math.inf

    def _cull(self) -> None:
        x = self._table[0, : self.count]
        y = self._table[1, : self.count]
        left, top, right, bottom = self.bounds
        inside = (x >= left) & (x <= right) & (y >= top) & (y <= bottom)
        if np.count_nonzero(inside) < self.count:
            self._keep(inside)

    def _keep(self, kept: NDArray[np.bool_]) -> None:
        # The last bullets fill the holes, so the cost follows how many go and not how many stay.
        count = int(np.count_nonzero(kept))
        holes = (~kept[:count]).nonzero()[0]
        fillers = kept[count:].nonzero()[0] + count
        self._table[:, holes] = self._table.take(fillers, axis=1)
        self._kinds[holes] = self._kinds[fillers]
        self.count = count
        if not count:
            self.clear()

    def _steer(self, table: Floats) -> None:
        # Whole rows, and only those that change: picking out the bullets made `turned` step twice as slowly.
        if self._moves_made >= self._next_turn_end:
            self._curve(np.flatnonzero(table[TURN_END] <= self._moves_made), 0.0, 0)
            self._next_turn_end = float(table[TURN_END].min())
        self._moves_made += 1
        headings = table[HEADING]
        speeds = table[SPEED]
        if self._is_accelerating:
            np.minimum(np.maximum(speeds + table[ACCELERATION], table[SLOWEST]), table[FASTEST], out=speeds)
            self._reach = float(table[RADIUS].max() + np.abs(speeds).max())
        is_turning = self._next_turn_end < math.inf
        if is_turning:
            sideways = headings[::-1] * table[SINES]
            headings *= table[COS]
            headings += sideways
        if is_turning or self._is_accelerating or self._was_pointed:
            np.multiply(headings, speeds, out=table[STEP])
            self._was_pointed = False

    def _make_room(self, more: int) -> int:
        needed = self.count + more
        if (spare := 2 * needed - len(self._kinds)) > needed:
            self._table = np.pad(self._table, ((0, 0), (0, spare)))
            self._kinds = np.pad(self._kinds, (0, spare))
        return needed

    def _kind_of(self, look: Look) -> int:
        if look not in self._looks:
            # When all slots are taken, evict the least-used style.
            uses = np.bincount(self._kinds[: self.count], minlength=MAX_LOOKS)
            slot = len(self._looks) if len(self._looks) < MAX_LOOKS else int(uses.argmin())
            self._looks = (*self._looks[:slot], look, *self._looks[slot + 1 :])
        return self._looks.index(look)

    def draw(self, canvas: Canvas) -> None:
        if self.count:
            canvas.swarm(self._looks, self.positions, self.headings, self._kinds[: self.count])

    def checked_state(self) -> Hashable:
        sums = (round(float(row.sum(dtype=float))) for row in self.positions)
        return (self.count, *sums) if self.count else ()


def degrees_of(field: BulletField, across: Floats, down: Floats) -> NDArray[np.floating]:
    """The angles of directions. In single precision, numpy's AVX-512 code rounds unlike its other code."""
    is_portable = not field.is_inside_tree or field.tree.rules >= BULLET_ANGLES_ARE_PORTABLE
    angles: NDArray[np.floating] = np.degrees(np.arctan2(down, across, dtype=float if is_portable else None))
    return angles
