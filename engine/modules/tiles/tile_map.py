import re
from collections.abc import Iterator
from typing import Annotated, ClassVar

from engine.assets import limits
from engine.core.canvas import Canvas
from engine.core.color import Color
from engine.core.geometry import ZERO, Rect, Vec2
from engine.core.node2d import Node2D, to_global
from engine.core.packed import PackedScene
from engine.core.properties import Flaw, LateFlaw, Range, Rows, prop, state
from engine.core.traits import Traits
from engine.modules.tiles.grid import Grid, Piece, chunk_picture, grid_of
from engine.modules.tiles.lighting import draw_night, standing_tints
from engine.modules.tiles.looks import sheet_flaws, standing_look
from engine.modules.tiles.map_grid import MapGrid, map_grid_of
from engine.modules.tiles.map_view import _StandingDecals, map_view_of
from engine.modules.tiles.maps.model import TiledMap
from engine.modules.tiles.maps.reader import MAP
from engine.modules.tiles.mesh import Mesh, bake
from engine.modules.tiles.tile import Tile, TileSet, legend_flaws
from engine.scenes.origin import last_written

_CSV_ROW = re.compile(r"\d+(, ?\d+){2,},?")
MESHES_KEPT = 8
TALLEST_PIECE = 256


class TileMap(Node2D):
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
        """Read again whenever `map`, `rows`, `tile_set`, `legend` or `tile_size` is set."""
        source = (self.map, self.rows, self.tile_set, self.legend, self.tile_size)
        if self._grid is None or source != self._read_from:
            legend = {**self.tile_set.properties.get("legend", {}), **self.legend}
            if self.map is None:
                self._grid = grid_of(tuple(self.rows), tuple(legend.items()), self.tile_size)
            else:
                self._grid = map_grid_of(self.map)
            self._read_from = source
        return self._grid

    def mesh(self, size: Vec2, obstacles: tuple[Rect, ...] = ()) -> Mesh:
        """Where the middle of a box of that size can go."""
        key = (self.grid, size, obstacles)
        if key not in self._meshes:
            mesh = bake(self.grid, size)
            for obstacle in obstacles:
                mesh = mesh.without(obstacle.grown(size.x / 2, size.y / 2))
            self._meshes = {**dict(list(self._meshes.items())[-MESHES_KEPT:]), key: mesh}
        return self._meshes[key]

    def ready(self) -> None:
        self.process(0.0)

    def process(self, delta: float) -> None:
        grid = self.grid
        if self._standing_for == (grid, self.darkness):
            return
        self._standing_for = (grid, self.darkness)
        for old in self.children:
            if isinstance(old, _StandingRow | _StandingDecals):
                old.free()
        if isinstance(grid, MapGrid):
            for middle, decals in map_view_of(grid, self.darkness).standing.items():
                self.add_child(_StandingDecals(name="Standing", position=Vec2(0, middle))).decals = decals
            return
        tints = standing_tints(grid, self.darkness)
        rows: dict[float, list[tuple[Piece, Color]]] = {}
        for piece in grid.pieces:
            if piece.tile.kind == "standing":
                rows.setdefault(piece.box.bottom, []).append((piece, tints[piece.box]))
        for bottom, pieces in rows.items():
            # Sorted from half a cell up, so that whoever stands beside a piece's foot is in front of it.
            middle = bottom - self.tile_size / 2
            row = self.add_child(_StandingRow(name="Standing", position=Vec2(0, middle)))
            row.pieces = pieces
            row.side = self.tile_size

    def draw(self, canvas: Canvas) -> None:
        if isinstance(self.grid, MapGrid):
            map_view_of(self.grid, self.darkness).draw(canvas, self.tree.time)
        elif self.grid.width:
            place = canvas.place
            canvas.place = place._replace(depth=place.depth - 1)
            for chunk in self.grid.chunks(canvas.view):
                canvas.picture(chunk_picture(self.grid, chunk), Vec2(chunk.left, chunk.top))
            if self.darkness.a:
                draw_night(canvas, self.grid, self.darkness, self.tree.time)
            canvas.place = place

    def camera_limits(self) -> Rect:
        """Its edges in the world, for a Camera's `limit_to`."""
        first = to_global(self, ZERO)
        last = to_global(self, self.grid.bounds.size)
        return Rect(*map(min, first, last), *map(max, first, last))

    def extent(self, canvas: Canvas) -> Rect:
        return self.grid.bounds

    @property
    def is_readable(self) -> bool:
        """Whether its rows are sound enough to judge what is placed on them."""
        return next(self.flaws(), None) is None

    def flaws(self) -> Iterator[Flaw]:
        if self.map is not None:
            for name in last_written(self, "rows", "legend", "tile_set", "tile_size"):
                yield Flaw(f"`{name}` does nothing beside a `map`; remove it, or write `map: null`", (name,))
            return
        if len(self.rows) > 1 and all(map(_CSV_ROW.fullmatch, self.rows)):
            advice = "save it from Tiled as assets/maps/NAME.tmx, and write `map: NAME` in place of `rows`"
            yield LateFlaw(
                f"these rows are CSV, but each character is a cell, commas too; {advice}", ("rows", 0)
            )
            return
        width, height = max(map(len, self.rows), default=0), len(self.rows)
        if max(width, height) > limits.MAP_SIDE or width * height > limits.MAP_CELLS:
            limit = f"{limits.MAP_SIDE} cells each way, and {limits.MAP_CELLS:,} in all"
            yield Flaw(f"this map is too large: the limit is {limit}", ("rows",))
            return
        yield from legend_flaws(self.legend)
        yield from self.grid.flaws()
        # Not the grid's own legend, which may be an equal one from before a picture changed.
        yield from sheet_flaws({**self.tile_set.properties.get("legend", {}), **self.legend}, self.tile_size)


class _StandingRow(Node2D):
    """The standing tiles that end on one row, as one node for y-sorting to place."""

    pieces: list[tuple[Piece, Color]] = state(factory=list)
    side: int = state(16)

    def draw(self, canvas: Canvas) -> None:
        x, y, rotation, scale_x, scale_y, _, _ = canvas.place
        is_plain = (rotation, scale_x, scale_y) == (0, 1, 1)
        if is_plain and not -TALLEST_PIECE < y < canvas.screen.bottom + TALLEST_PIECE:
            return
        own_y = self.position.y
        time = self.tree.time
        for (tile, (left, _, right, bottom)), tint in self.pieces:
            if not is_plain or -TALLEST_PIECE < x + left < canvas.screen.right + TALLEST_PIECE:
                frame = standing_look(tile, self.side, time, left // 16)
                at = ((left + right) / 2, bottom - own_y - canvas.sprite_size(frame).y / 2)
                canvas.sprite(frame, at, tint=tint)
