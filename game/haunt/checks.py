"""The mistakes that stop a house from loading."""

from collections.abc import Iterable, Iterator

from engine import (
    Barrier,
    Body,
    DoorKey,
    Flaw,
    OnMap,
    TileMap,
    Vec2,
    checks,
    is_written_with,
)
from game.haunt.lamp import Lamp
from game.haunt.level import HauntLevel
from game.haunt.things import Lair, Objective
from game.haunt.tools import Tool

TOLERANCE = 1e-6


@checks(HauntLevel)
def house_can_be_played(level: HauntLevel) -> Iterator[Flaw]:
    house = level.house
    if not house.rows and house.map is None:
        yield Flaw("this house has no `rows`; draw it as rows of characters", ("rows",), house)
    elif house.is_readable:
        yield from _misplaced(house, level.girl, level.grandma)
    if not house.children_of_type(Lair):
        yield Flaw("the House needs at least one Lair child, for ghosts to appear at", node=house)


def _misplaced(house: TileMap, girl: Body, grandma: Body) -> Iterator[Flaw]:
    placed = [
        node for node in house.children if isinstance(node, OnMap | Body) and not isinstance(node, Barrier)
    ]
    stuck = [node for node in placed if _is_stuck(house, node)]
    yield from (_in_a_wall(house, node) for node in stuck)
    for walker, kinds in ((girl, (Objective, Lair)), (grandma, (Tool, Lamp, DoorKey, type(girl)))):
        if walker in stuck or not house.mesh(walker.size).polygons:
            continue
        sought = [node for node in placed if isinstance(node, kinds) and node not in stuck]
        for node in out_of_reach(house, walker, sought):
            problem = f"`{node.name}` cannot be reached from where `{walker.name}` starts"
            yield flaw_at(house, node, f"{problem}; open a door in the walls between them, or move it")


def out_of_reach(
    house: TileMap, walker: Body, sought: Iterable[OnMap | Body], barriers: Iterable[Barrier] = ()
) -> list[OnMap | Body]:
    """Those that a walker cannot get to, for the walls and these barriers."""
    mesh = house.mesh(walker.size, tuple(each.footprint for each in barriers))
    start = mesh.polygon_near(walker.position)
    floor = [] if start is None else [polygon.grown(TOLERANCE) for polygon in mesh.reachable_from(start)]
    return [node for node in sought if not any(polygon.contains(node.position) for polygon in floor)]


def _is_stuck(house: TileMap, node: OnMap | Body) -> bool:
    return not house.grid.bounds.contains(node.position) or bool(list(house.grid.solid_cells(node.footprint)))


def _in_a_wall(house: TileMap, node: OnMap | Body) -> Flaw:
    grid = house.grid
    (x, y) = node.position
    column, row = next(grid.solid_cells(node.footprint), (-1, -1))
    tile = grid.tile(column, row)
    if tile is None:
        place = f"outside the map, which is {grid.bounds.right:g} by {grid.bounds.bottom:g} pixels"
    else:
        what = "a wall of furniture" if tile.kind == "standing" else "a wall"
        key = f"`{house.rows[row][column]}`, " if house.map is None else ""
        place = f"in {what} ({key}column {column} and row {row} of the map, from 0)"
    cells = ((column, row) for row in range(grid.height) for column in range(grid.width))
    free = (grid.box_of(*cell).center for cell in cells if not grid.is_solid(*cell))
    nearest = min(free, key=Vec2(x, y).distance_to, default=None)
    advice = ""
    if nearest is not None:
        advice = f"; the nearest floor is at `position: [{nearest.x:g}, {nearest.y:g}]`"
    return flaw_at(house, node, f"`{node.name}`, at [{x:g}, {y:g}], is {place}{advice}")


def flaw_at(house: TileMap, node: OnMap | Body, message: str) -> Flaw:
    """A flaw at the node's `position`, or at the map's cell there if the position is inherited."""
    if node.packed and house.packed and not is_written_with(node, house):
        if house.map is not None:
            return Flaw(
                f"{message}; an object named `{node.name}` in the map would place it", ("map",), house
            )
        column, row = house.grid.cell_at(node.position)
        where = ("rows", row, column) if house.grid.tile(column, row) else ("rows",)
        return Flaw(message, where, house)
    return Flaw(message, ("position",), node)
