"""The walls and lights of a Tiled map, as the Grid that bodies and routes ask."""

import functools
import math
from collections.abc import Callable, Iterator

from engine.core.geometry import Vec2
from engine.core.properties import Flaw
from engine.modules.tiles.grid import Cell, Grid, Piece
from engine.modules.tiles.maps.model import DecalLayer, MapTile, TiledMap, TileLayer, TileTraits
from engine.modules.tiles.tile import Tile

FLOOR = Tile(kind="floor")
WALL = Tile(kind="wall")
FURNITURE = Tile(kind="standing")


class MapGrid(Grid):
    """A cell is open unless some layer, hidden or not, has a solid tile there.

    A Grid's cells are square, so each oblong cell of a map is several of them.
    """

    def __init__(self, tiled: TiledMap) -> None:
        if not isinstance(tiled, TiledMap):
            advice = 'load it through a scene, as in `library.parse("{type: TileMap, map: NAME}")`'
            raise TypeError(f"a TileMap's `map` is not a name but a map that was read; {advice}")
        super().__init__((), (), math.gcd(*tiled.cell))
        self.tiled = tiled
        self.bounds = tiled.bounds
        self.width = int(self.bounds.right) // self.side
        self.height = int(self.bounds.bottom) // self.side
        self.open_bits = [(1 << self.width) - 1] * self.height
        self._wall_bits = [0] * self.height
        across, down = (part // self.side for part in tiled.cell)
        for (x, y), traits in _placed(tiled, lambda traits: traits.is_solid):
            left = max(x * across, 0)
            right = min((x + traits.width) * across, self.width)
            bits = (1 << right) - (1 << left) if left < right else 0
            for row in range(max((y + 1 - traits.height) * down, 0), min((y + 1) * down, self.height)):
                self.open_bits[row] &= ~bits
                if not traits.standing:
                    self._wall_bits[row] |= bits

    def tile(self, column: int, row: int) -> Tile | None:
        if not (0 <= column < self.width and 0 <= row < self.height):
            return None
        if not self.is_solid(column, row):
            return FLOOR
        return WALL if self._wall_bits[row] >> column & 1 else FURNITURE

    @functools.cached_property
    def lights(self) -> list[Piece]:
        across, down = (part // self.side for part in self.tiled.cell)
        return [
            Piece(
                _lamp(each),
                self.box_of(
                    x * across, (y + 1 - each.height) * down, each.width * across, each.height * down
                ),
            )
            for (x, y), each in _placed(self.tiled, lambda traits: traits.light > 0)
        ]

    def flaws(self) -> Iterator[Flaw]:
        """The loader has checked the map."""
        return iter(())


@functools.lru_cache(maxsize=64)
def _lamp(traits: TileTraits) -> Tile:
    return Tile(light=traits.light, light_color=traits.light_color)


def cells_with(layer: TileLayer, is_wanted: Callable[[MapTile], bool]) -> Iterator[tuple[int, int, MapTile]]:
    wanted = {gid: tile for gid, tile in layer.tiles.items() if is_wanted(tile)}
    for index, gid in enumerate(layer.cells if wanted else ()):
        if gid in wanted:
            yield index % layer.width, index // layer.width, wanted[gid]


def _placed(tiled: TiledMap, is_wanted: Callable[[TileTraits], bool]) -> Iterator[tuple[Cell, TileTraits]]:
    """Each with the cell at its bottom left. What is off the grid counts in the nearest cell."""
    width, height = tiled.cell

    def nearest(point: Vec2) -> Cell:
        return math.floor(point.x / width + 0.5), math.floor(point.y / height + 0.5)

    for layer in tiled.layers:
        if isinstance(layer, TileLayer):
            across, down = nearest(layer.offset)
            for x, y, tile in cells_with(layer, lambda tile: is_wanted(tile.traits)):
                yield (x + across, y + down), tile.traits
        for decal in layer.decals if isinstance(layer, DecalLayer) else ():
            if is_wanted(decal.tile.traits):
                x, y = nearest(Vec2(decal.bounds.left, decal.bounds.bottom))
                yield (x, y - 1), decal.tile.traits


# A restart finds its grid, and with it the pictures and the meshes, already made.
map_grid_of = functools.lru_cache(maxsize=8)(MapGrid)
