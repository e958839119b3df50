"""Fits a Door to the gap in a wall that it is dropped or dragged into."""

from typing import Any

from engine.core.geometry import Vec2
from engine.core.node import Node
from engine.modules.editing.scene_file import SceneFile
from engine.modules.tiles.doors import Door
from engine.modules.tiles.grid import Grid
from engine.modules.tiles.tile_map import TileMap
from game.studio.picking import rounded

WIDEST_GAP = 2
"""In lengths of the door. It is turned to suit such a gap, though it cannot shut it alone."""


def placement(node: Node, parent: Node | None, position: Vec2) -> dict[str, Any]:
    """The properties that put a node at a position. A Door also gets a rotation."""
    if not isinstance(node, Door) or not isinstance(parent, TileMap) or not parent.is_readable:
        return {"position": rounded(position)}
    grid = parent.grid
    column, row = grid.cell_at(position)
    length = max(node.size)
    most = int(length * WIDEST_GAP // grid.side)
    left, width = _gap(grid, column, row, (1, 0), most)
    top, height = _gap(grid, column, row, (0, 1), most)
    if grid.is_wall(column, row) or min(width, height) > most or width == height:
        return {"rotation": node.rotation, "position": rounded(position)}
    is_upright = height < width
    if is_upright:
        gap = grid.box_of(column, row - top, 1, height)
        wider = Vec2(gap.center.x, position.y)
    else:
        gap = grid.box_of(column - left, row, width, 1)
        wider = Vec2(position.x, gap.center.y)
    is_turned = node.size.x != node.size.y and is_upright == (node.size.x > node.size.y)
    return {"rotation": 90 * is_turned, "position": rounded(wider if max(gap.size) > length else gap.center)}


def _gap(grid: Grid, column: int, row: int, way: tuple[int, int], most: int) -> tuple[int, int]:
    """The open cells in a line through a cell: how many lie before it, and how many in all."""

    def count(sign: int) -> int:
        steps = (sign * (each + 1) for each in range(most))
        walls = (grid.is_wall(column + way[0] * step, row + way[1] * step) for step in steps)
        return next((index for index, is_wall in enumerate(walls) if is_wall), most)

    return count(-1), count(-1) + 1 + count(1)


def set_rotation(file: SceneFile, node: str, degrees: float) -> None:
    """Write no rotation that the node has anyway, so that passing a doorway leaves no trace."""
    if file.get(node, "rotation", 0) != degrees:
        file.reset(node, "rotation")
    if file.get(node, "rotation", 0) != degrees:
        file.set(node, "rotation", degrees)
