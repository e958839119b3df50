"""The navigation mesh: where the centre of an agent can be, as rectangles joined by portals."""

import functools
import itertools
from collections.abc import Iterable, Iterator

from engine.core.geometry import Rect, Vec2
from engine.core.immutable import Immutable
from engine.modules.tiles.buckets import intersection
from engine.modules.tiles.grid import TOUCH, Grid

LONGEST_SIDE = 16
"""A polygon's longest side, in strips (two to a tile). Small polygons keep A*'s estimates accurate."""
Links = dict[Rect, Rect]
"""Each neighbour of a polygon, and the edge that they share."""


class Mesh(Immutable):
    """Connected rectangles. It never changes, so `without` makes a new one that shares most of its data."""

    def __init__(self, polygons: dict[Rect, Links]) -> None:
        self.polygons = polygons

    def polygon_near(self, point: Vec2) -> Rect | None:
        """The polygon that a point is in, or else the nearest."""
        x, y = point
        for polygon in self.polygons:
            if polygon[0] <= x <= polygon[2] and polygon[1] <= y <= polygon[3]:
                return polygon
        return nearest_polygon(self.polygons, point)

    def without(self, hole: Rect) -> "Mesh":
        """This mesh with a hole cut out. Only the cut polygons and their neighbours are rebuilt."""
        cut = [polygon for polygon in self.polygons if polygon.overlaps(hole.grown(-TOUCH))]
        polygons = dict(self.polygons)
        around = dict.fromkeys(other for polygon in cut for other in polygons.pop(polygon))
        for other in around.keys() & polygons.keys():
            polygons[other] = {each: edge for each, edge in polygons[other].items() if each in polygons}
        near = [other for other in around if other in polygons]
        for piece in (piece for polygon in cut for piece in _subtract(polygon, hole)):
            polygons[piece] = {}
            for other in near:
                _join(polygons, piece, other)
            near.append(piece)
        return Mesh(polygons)

    def reachable_from(self, polygon: Rect) -> set[Rect]:
        """The polygons that are connected to one."""
        found = {polygon}
        pending = [polygon]
        while pending:
            fresh = self.polygons[pending.pop()].keys() - found
            found |= fresh
            pending += fresh
        return found

    def is_straight(self, polygon: Rect, start: Vec2, end: Vec2) -> bool:
        """Whether a line from a point of a polygon stays on the mesh."""
        seen = {polygon}
        pending = [polygon]
        motion = end - start
        while pending:
            polygon = pending.pop()
            if polygon.contains(end):
                return True
            for other, edge in self.polygons[polygon].items():
                if other not in seen and edge.grown(TOUCH / 100).entry(start, motion) is not None:
                    seen.add(other)
                    pending.append(other)
        return False


def nearest_polygon(polygons: Iterable[Rect], point: Vec2) -> Rect | None:
    x, y = point

    def squared_distance(polygon: Rect) -> float:
        left, top, right, bottom = polygon
        across = left - x if x < left else x - right if x > right else 0.0
        down = top - y if y < top else y - bottom if y > bottom else 0.0
        return across * across + down * down

    return min(polygons, key=squared_distance, default=None)


@functools.lru_cache(maxsize=32)
def bake(grid: Grid, size: Vec2) -> Mesh:
    """Build the mesh for an agent of a size.

    The tile edges, moved by half that size, cut the map into strips on each axis. The free cells between
    the cuts are merged into rectangles.
    """
    xs = _cuts(grid.width, grid.side, size.x / 2)
    ys = _cuts(grid.height, grid.side, size.y / 2)
    columns = [sum(1 << x for x in tiles) for tiles in _tiles_under(grid, xs, size.x / 2)]
    free = []
    for tiles in _tiles_under(grid, ys, size.y / 2):
        bits = functools.reduce(int.__and__, (grid.open_bits[y] for y in tiles))
        free.append([bits & needed == needed for needed in columns])
    owners: list[list[Rect | None]] = [[None] * len(columns) for _ in free]
    polygons: dict[Rect, Links] = {}
    blocks = []
    for left, top, right, bottom in _merged(free):
        polygon = Rect(xs[left], ys[top], xs[right], ys[bottom])
        polygons[polygon] = {}
        blocks.append((polygon, left, top, right, bottom))
        for y in range(top, bottom):
            owners[y][left:right] = [polygon] * (right - left)
    for polygon, left, top, right, bottom in blocks:
        above = owners[top - 1][left:right] if top else []
        beside = [row[left - 1] for row in owners[top:bottom]] if left else []
        for other in filter(None, dict.fromkeys(above + beside)):
            _join(polygons, polygon, other)
    return _without_boxes(polygons, grid, size) if grid.layout.walls else Mesh(polygons)


def _without_boxes(whole: Iterable[Rect], grid: Grid, size: Vec2) -> Mesh:
    """Cut out all the walls that do not fill cells. `Mesh.without` would search the mesh for each."""
    polygons: dict[Rect, Links] = {}
    for polygon in whole:
        pieces = [polygon]
        for box in grid.boxes(polygon.grown(*size / 2)):
            hole = box.grown(*size / 2)
            inner = hole.grown(-TOUCH)
            cut = [piece for piece in pieces if piece.overlaps(inner)]
            pieces = [piece for piece in pieces if not piece.overlaps(inner)]
            pieces += (part for piece in cut for part in _subtract(piece, hole))
        polygons.update((piece, {}) for piece in pieces)
    for axis in (0, 1):
        starting_at: dict[float, list[Rect]] = {}
        for polygon in polygons:
            starting_at.setdefault(polygon[axis], []).append(polygon)
        for polygon in polygons:
            for other in starting_at.get(polygon[axis + 2], ()):
                if other[1 - axis] < polygon[3 - axis] and polygon[1 - axis] < other[3 - axis]:
                    _join(polygons, polygon, other)
    return Mesh(polygons)


def _cuts(tiles: int, side: int, half: float) -> list[float]:
    lines = {round(tile * side + shift, 9) for tile in range(tiles + 1) for shift in (half, -half)}
    return sorted(line for line in lines if half - TOUCH <= line <= tiles * side - half + TOUCH)


def _tiles_under(grid: Grid, cuts: list[float], half: float) -> Iterator[range]:
    for low, high in itertools.pairwise(cuts):
        middle = (low + high) / 2
        yield range(int((middle - half) // grid.side), int((middle + half) // grid.side) + 1)


def _merged(free: list[list[bool]]) -> Iterator[tuple[int, int, int, int]]:
    """Cover the free cells with rectangles. This clears `free`."""
    for top, row in enumerate(free):
        for left in range(len(row)):
            if row[left]:
                right = left + 1
                bottom = top + 1
                while right < min(len(row), left + LONGEST_SIDE) and row[right]:
                    right += 1
                while bottom < min(len(free), top + LONGEST_SIDE) and all(free[bottom][left:right]):
                    bottom += 1
                for each in free[top:bottom]:
                    each[left:right] = [False] * (right - left)
                yield left, top, right, bottom


def _join(polygons: dict[Rect, Links], first: Rect, second: Rect) -> None:
    edge = intersection(first, second)
    # Polygons that touch only at a corner are not connected.
    if min(edge.size) >= 0 and max(edge.size) > TOUCH:
        polygons[first][second] = edge
        polygons[second][first] = edge


def _subtract(polygon: Rect, hole: Rect) -> list[Rect]:
    """What is left of a polygon when a hole is cut out."""
    left, top, right, bottom = polygon
    inner = intersection(polygon, hole)
    pieces = (
        Rect(left, top, right, inner.top),
        Rect(left, inner.top, inner.left, inner.bottom),
        Rect(inner.right, inner.top, right, inner.bottom),
        Rect(left, inner.bottom, right, bottom),
    )
    return [piece for piece in pieces if min(piece.size) > 0]
