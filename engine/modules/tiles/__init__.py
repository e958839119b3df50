"""Tile maps, Tiled files, light and navigation."""

from engine.modules.tiles.agent import NavigationAgent
from engine.modules.tiles.body import Barrier, Body, OnMap
from engine.modules.tiles.grid import Grid
from engine.modules.tiles.tile import Tile, TileSet
from engine.modules.tiles.tile_map import TileMap

__all__ = [
    "Barrier",
    "Body",
    "Grid",
    "NavigationAgent",
    "OnMap",
    "Tile",
    "TileMap",
    "TileSet",
]
