"""Tile maps, Tiled files, light, navigation and doors."""

from engine.modules.tiles.agent import NavigationAgent
from engine.modules.tiles.doors import Door, DoorKey
from engine.modules.tiles.grid import Grid
from engine.modules.tiles.placed import Barrier, OnMap
from engine.modules.tiles.signpost import Signpost
from engine.modules.tiles.tile import Tile, TileSet
from engine.modules.tiles.tile_map import TileMap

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
