import functools
import re
from collections.abc import Iterator
from typing import Annotated, ClassVar

from engine.assets import limits
from engine.core.canvas import Canvas
from engine.core.color import Color
from engine.core.geometry import ZERO, Rect, Vec2
from engine.core.node2d import Node2D, to_global
from engine.core.packed import PackedScene
from engine.core.properties import Flaw, Range, Rows, prop, state
from engine.core.traits import Traits
from engine.modules.behaviour.bodies.walls import Terrain
from engine.modules.tiles.grid import Grid
from engine.modules.tiles.layers import MapLayout
from engine.modules.tiles.looks import sheet_flaws
from engine.modules.tiles.maps.importer import MAP
from engine.modules.tiles.maps.tiled_map import TiledMap
from engine.modules.tiles.mesh import Mesh, bake
from engine.modules.tiles.routes import find_route
from engine.modules.tiles.rows import RowLayer
from engine.modules.tiles.tile import Tile, TileSet, legend_flaws
from engine.modules.tiles.view import StandingRow, view_of
from engine.scenes.origin import last_written

_CSV_ROW = re.compile(r"\d+(, ?\d+){2,},?")
MESHES_KEPT = 8
MAX_ESCAPE_ROUTES = 24


class TileMap(Node2D, Terrain):
    """Floors, walls and furniture, from rows of characters or from Tiled. Bodies on it are its children.

    The floor is drawn one z-index down, so a child with `z_index: -1` lies flat on it, under all that walks.
    """

    rows: Rows = prop((), "The map, a character for each cell. Outside it, all is solid.")
    map: Annotated[TiledMap | None, MAP] = prop(
        None, "A map from Tiled, drawn instead of `rows`. Its objects become children."
    )
    tile_set: PackedScene[TileSet] = prop(PackedScene(TileSet), "The scene of a TileSet: a shared legend.")
    legend: dict[str, Tile] = prop({}, "This map's own tiles, laid over those of `tile_set`.")
    tile_size: Annotated[int, Range(4, 128)] = prop(16, "The side of a cell, in pixels.")
    darkness: Color = prop(Color(0, 0, 0, 0), "The shade where no tile gives light; give it an opacity.")
    y_sort: bool = prop(True, "Draw lower children and standing tiles in front of higher ones.")

    node_traits: ClassVar[Traits] = Traits(holds_spawns=True)

    _grid: Grid | None = state()
    _read_from: tuple[object, ...] = state(())
    _standing_for: tuple[Grid, Color] | None = state()
    _meshes: dict[tuple[Grid, Vec2, tuple[Rect, ...]], Mesh] = state(factory=dict)

    @property
    def grid(self) -> Grid:
        """Its cells, read again whenever `map`, `rows`, `tile_set`, `legend` or `tile_size` is set."""
        source = (self.map, self.rows, self.tile_set, self.legend, self.tile_size)
        if self._grid is None or source != self._read_from:
            if self.map is None:
                self._grid = _grid_of_rows(tuple(self.rows), tuple(self.full_legend.items()), self.tile_size)
            else:
                self._grid = _grid_of_map(self.map)
            self._read_from = source
        return self._grid

    @property
    def full_legend(self) -> dict[str, Tile]:
        """Internal: the legend of its `tile_set`, with its own laid over it."""
        return {**self.tile_set.properties.get("legend", {}), **self.legend}

    def mesh(self, size: Vec2, obstacles: tuple[Rect, ...] = ()) -> Mesh:
        """The navigation mesh for a box of that size: where its centre can go."""
        key = (self.grid, size, obstacles)
        mesh = self._meshes.get(key)
        if mesh is None:
            mesh = bake(self.grid, size)
            for obstacle in obstacles:
                mesh = mesh.without(obstacle.grown(size.x / 2, size.y / 2))
            self._meshes = {**dict(list(self._meshes.items())[-MESHES_KEPT:]), key: mesh}
        return mesh

    def walls(self, box: Rect) -> list[Rect]:
        """The boxes of the solid tiles and shapes that overlap a box."""
        return self.grid.walls(box)

    def ledges(self, box: Rect) -> list[Rect]:
        """Internal: the boxes of the `one_way` tiles and shapes that overlap a box."""
        return self.grid.boxes(box, one_way=True)

    def free_place(self, start: Vec2, size: Vec2, obstacles: tuple[Rect, ...]) -> Vec2:
        """Internal: the nearest place for a box, clear of walls and obstacles, on foot if possible."""
        places = [polygon.nearest(start) for polygon in self.mesh(size, obstacles).polygons]
        places.sort(key=start.distance_to)
        if not places or self.walls(Rect.around(start, size)):
            return places[0] if places else start
        routes = [find_route(self.mesh(size), start, place) for place in places[:MAX_ESCAPE_ROUTES]]
        best = min(routes, key=lambda route: (not route.arrives, route.length))
        return best.points[-1] if best.arrives else places[0]

    def most_corner_ease(self) -> float:
        """Internal: the furthest that a Body is led round one of its corners, in pixels."""
        return 4 * self.grid.side

    def ready(self) -> None:
        self.process(0.0)

    def process(self, delta: float) -> None:
        grid = self.grid
        if self._standing_for == (grid, self.darkness):
            return
        self._standing_for = (grid, self.darkness)
        for old in self.children:
            if isinstance(old, StandingRow):
                old.free()
        for y, decals in view_of(grid, self.darkness).standing.items():
            row = self.add_child(StandingRow(name="Standing", position=Vec2(0, y)))
            row.decals = decals

    def draw(self, canvas: Canvas) -> None:
        view_of(self.grid, self.darkness).draw(canvas, self.tree.time)

    def camera_limits(self) -> Rect:
        """Internal: its edges in the world, for a Camera's `limit_to`."""
        first = to_global(self, ZERO)
        last = to_global(self, self.grid.bounds.size)
        return Rect(*map(min, first, last), *map(max, first, last))

    def extent(self, canvas: Canvas) -> Rect:
        return self.grid.bounds

    @property
    def is_readable(self) -> bool:
        """Whether its rows have no mistakes, so that what is placed on them can be checked."""
        return next(self.flaws(), None) is None

    def flaws(self) -> Iterator[Flaw]:
        if self.map is not None:
            for name in last_written(self, "rows", "legend", "tile_set", "tile_size"):
                yield Flaw(f"`{name}` does nothing beside a `map`; remove it, or write `map: null`", (name,))
            return
        if len(self.rows) > 1 and all(map(_CSV_ROW.fullmatch, self.rows)):
            advice = "save it from Tiled as assets/maps/NAME.tmx, and write `map: NAME` in place of `rows`"
            yield Flaw(
                f"these rows are CSV, but each character is a cell, commas too; {advice}",
                ("rows", 0),
                is_warning=True,
            )
            return
        width = max(map(len, self.rows), default=0)
        height = len(self.rows)
        if max(width, height) > limits.MAP_SIDE or width * height > limits.MAP_CELLS:
            limit = f"{limits.MAP_SIDE} cells each way, and {limits.MAP_CELLS:,} in all"
            yield Flaw(f"this map is too large: the limit is {limit}", ("rows",))
            return
        yield from legend_flaws(self.legend)
        yield from RowLayer(rows=tuple(self.rows), legend=self.full_legend, side=self.tile_size).flaws()
        yield from sheet_flaws(self.full_legend, self.tile_size)


# Cached, so that a restart reuses the grid, and with it the pictures and the meshes.
@functools.lru_cache(maxsize=8)
def _grid_of_rows(rows: tuple[str, ...], legend: tuple[tuple[str, Tile], ...], side: int) -> Grid:
    layer = RowLayer(rows=rows, legend=dict(legend), side=side)
    return Grid(MapLayout(layer.width, len(rows), (side, side), (layer,), walls=tuple(layer.ledges())))


@functools.lru_cache(maxsize=8)
def _grid_of_map(tiled: TiledMap) -> Grid:
    if not isinstance(tiled, TiledMap):
        advice = 'load it through a scene, as in `library.parse("{type: TileMap, map: NAME}")`'
        raise TypeError(f"a TileMap's `map` is not a name but a map that was read; {advice}")
    return Grid(tiled.layout)
