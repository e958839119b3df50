"""Editor hooks for tile maps and navigation."""

import itertools
import math
from collections.abc import Iterator
from pathlib import PurePosixPath

import attrs

from engine import ZERO, Canvas, Color, NavigationAgent, PackedScene, Tile, TileMap
from game.studio.hooks.base import Palette, Swatch, draw_debug, palette
from game.studio.hooks.engine_nodes import draw_area

ORDER = ("floor", "empty", "wall", "on_wall", "on_floor", "standing")
ROUTE_COLOR = Color.parse("yellow")
MESH_COLOR = Color.parse("cyan").faded(0.3)


@draw_debug.register
def draw_agent(agent: NavigationAgent, canvas: Canvas) -> None:
    """Its box and its route. Of the agents that share a mesh, the first draws it."""
    draw_area(agent, canvas)
    mesh = agent.mesh
    siblings = agent.parent.children_of_type(NavigationAgent) if agent.parent else []
    if next((each for each in siblings if each.mesh is mesh), None) is agent:
        for polygon in mesh.polygons:
            canvas.outline(polygon.moved(-agent.position), MESH_COLOR)
    for start, end in itertools.pairwise([ZERO, *(point - agent.position for point in agent.route)]):
        canvas.line(start, end, ROUTE_COLOR)


@palette.register
def map_palette(tile_map: TileMap) -> Palette:
    legend = tile_map.full_legend if tile_map.map is None else {}
    refusal = ""
    if tile_map.map is not None:
        refusal = f"This map is edited in Tiled, and not here. Its file is {tile_map.map.texts[0][0]}."
    return Palette(
        property="rows",
        rows=tuple(tile_map.rows),
        cell=tile_map.grid.box_of(0, 0),
        swatches=tuple(swatches_of(legend, tile_map.tile_size)),
        blank=outside_key(legend, tile_map.rows),
        enclosed="" if keys_of(legend, "empty") else keys_of(legend, "floor", "on_floor", "standing"),
        legend="legend",
        refusal=refusal,
    )


def swatches_of(legend: dict[str, Tile], side: int) -> Iterator[Swatch]:
    floors = keys_of(legend, "floor", "empty")
    walls = keys_of(legend, "wall")
    for key, tile in sorted(legend.items(), key=lambda entry: ORDER.index(entry[1].kind)):
        name = PurePosixPath(tile.texture).name.replace("_", " ") or "nothing"
        size = (tile.width, tile.height) if tile.kind == "standing" else (1, 1)
        sample = {key: tile}
        rows = [key * size[0]] * size[1]
        if tile.kind == "on_wall" and walls:
            sample[walls[0]] = legend[walls[0]]
        if tile.kind == "on_floor":
            rows = [key.ljust(tile.width), *[" " * tile.width] * (tile.height - 1)]
        if tile.kind == "standing" and tile.sheet.size and not tile.cell:
            # Room for what is taller than its cells.
            rows = [" " * size[0]] * (math.ceil(tile.sheet.size[1] / side) - size[1]) + rows
        if tile.kind == "wall":
            # With no floor below it, it would show its top and not its face.
            sample[key] = attrs.evolve(tile, top="", top_cell=None, rim="")
        picture = PackedScene(TileMap, {"rows": tuple(rows), "legend": sample, "tile_size": side})
        lies_on = {"on_wall": walls, "floor": keys_of(legend, "empty") or key}.get(tile.kind, floors)
        yield Swatch(key, f"{name} ({tile.kind.replace('_', ' ')})", picture, size, lies_on)


def keys_of(legend: dict[str, Tile], *kinds: str) -> str:
    return "".join(key for key, tile in legend.items() if tile.kind in kinds)


def outside_key(legend: dict[str, Tile], rows: tuple[str, ...]) -> str:
    """What a map grows with: nothing if it has an `empty` tile, and else its commonest wall."""
    keys = keys_of(legend, "empty") or keys_of(legend, "wall") or keys_of(legend, "floor") or "."
    return max(keys, key="".join(rows).count)
