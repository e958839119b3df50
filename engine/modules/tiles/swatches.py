"""A map's legend as the editor paints with it."""

import math
from collections.abc import Iterator
from pathlib import PurePosixPath

import attrs

from engine.core.node import Node
from engine.core.packed import PackedScene
from engine.core.sheet import Texture
from engine.modules.tiles.grid import Grid
from engine.nodes.palette import Swatch

ORDER = ("floor", "empty", "wall", "on_wall", "on_floor", "standing")


def swatches_of(grid: Grid, map_type: type[Node]) -> Iterator[Swatch]:
    floors = keys_of(grid, "floor", "empty")
    walls = keys_of(grid, "wall")
    for key, tile in sorted(grid.legend.items(), key=lambda entry: ORDER.index(entry[1].kind)):
        name = PurePosixPath(tile.texture).name.replace("_", " ") or "nothing"
        size = (tile.width, tile.height) if tile.kind == "standing" else (1, 1)
        legend = {key: tile}
        rows = [key * size[0]] * size[1]
        if tile.kind == "on_wall" and walls:
            legend[walls[0]] = grid.legend[walls[0]]
        if tile.kind == "on_floor":
            rows = [key.ljust(tile.width), *[" " * tile.width] * (tile.height - 1)]
        if (
            tile.kind == "standing"
            and isinstance(tile.texture, Texture)
            and tile.texture.size
            and not tile.cell
        ):
            # Room for what is taller than its cells.
            rows = [" " * size[0]] * (math.ceil(tile.texture.size[1] / grid.side) - size[1]) + rows
        if tile.kind == "wall":
            # With no floor below it, it would show its top and not its face.
            legend[key] = attrs.evolve(tile, top="", top_cell=None, rim="")
        picture = PackedScene(map_type, {"rows": tuple(rows), "legend": legend, "tile_size": grid.side})
        lies_on = {"on_wall": walls, "floor": keys_of(grid, "empty") or key}.get(tile.kind, floors)
        yield Swatch(key, f"{name} ({tile.kind.replace('_', ' ')})", picture, size, lies_on)


def keys_of(grid: Grid, *kinds: str) -> str:
    return "".join(key for key, tile in grid.legend.items() if tile.kind in kinds)


def outside_key(grid: Grid) -> str:
    """What a map grows with: nothing if it has an `empty` tile, and else its commonest wall."""
    keys = keys_of(grid, "empty") or keys_of(grid, "wall") or keys_of(grid, "floor") or "."
    return max(keys, key="".join(grid.rows).count)
