"""Tile maps, Tiled files, light, navigation and doors."""

import importlib
from typing import TYPE_CHECKING

__all__ = [
    "Barrier",
    "Door",
    "DoorKey",
    "Grid",
    "NavigationAgent",
    "OnMap",
    "Signpost",
    "Tile",
    "TileMap",
    "TileSet",
]

if TYPE_CHECKING:
    from engine.modules.tiles.agent import NavigationAgent
    from engine.modules.tiles.doors import Door, DoorKey
    from engine.modules.tiles.grid import Grid
    from engine.modules.tiles.placed import Barrier, OnMap
    from engine.modules.tiles.signpost import Signpost
    from engine.modules.tiles.tile import Tile, TileSet
    from engine.modules.tiles.tile_map import TileMap
else:

    def __getattr__(name):
        # A game with no map need not wait for these at launch.
        if name in __all__:
            for file in ("agent", "doors", "grid", "placed", "signpost", "tile", "tile_map"):
                module = importlib.import_module(f"{__name__}.{file}")
                if hasattr(module, name):
                    return getattr(module, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
