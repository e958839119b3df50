"""What `check` finds wrong with a house."""

from collections.abc import Iterator

from engine import (
    Barrier,
    Body,
    Caution,
    Flaw,
    Lack,
    OnMap,
    ProcessMode,
    TileMap,
    Vec2,
    checks,
    is_written_with,
    may_change,
    possible_nodes,
)
from game.haunt.level import HauntLevel
from game.haunt.rooms import Door, DoorKey, Lamp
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
        yield from _locked_away(house, level.girl, level.grandma)
        yield from _never_opened(house, level.grandma)
    if not any(isinstance(node, Objective) for node in possible_nodes(level)):
        advice = "add a child such as `Cake: {scene: haunt/objective, position: [100, 100]}`"
        yield Caution(f"this house has no Objective, so the girl has nowhere to go; {advice}", node=house)
    if not house.children_of_type(Lair):
        yield Lack("the House needs at least one Lair child, for ghosts to appear at", node=house)


def _misplaced(house: TileMap, girl: Body, grandma: Body) -> Iterator[Flaw]:
    placed = [node for node in house.children_of_type(OnMap) if not isinstance(node, Barrier)]
    stuck = [node for node in placed if _is_stuck(house, node)]
    yield from (_in_a_wall(house, node) for node in stuck)
    for walker, kinds in ((girl, (Objective, Lair)), (grandma, (Tool, Lamp, DoorKey, type(girl)))):
        mesh = house.mesh(walker.size)
        start = mesh.polygon_near(walker.position)
        if walker in stuck or start is None:
            continue
        reachable = mesh.reachable_from(start)
        for node in placed:
            is_sought = isinstance(node, kinds) and node not in stuck
            if is_sought and not any(
                polygon.grown(TOLERANCE).contains(node.position) for polygon in reachable
            ):
                problem = f"`{node.name}` cannot be reached from where `{walker.name}` starts"
                yield _flaw(house, node, f"{problem}; open a door in the walls between them, or move it")


def _locked_away(house: TileMap, girl: Body, grandma: Body) -> Iterator[Flaw]:
    solid = [each for each in house.children_of_type(Barrier) if each.solid and not isinstance(each, Door)]
    fixed = [each for each in solid if each.process_mode is not ProcessMode.DISABLED and not may_change(each)]
    for walker, kinds in ((girl, (Objective,)), (grandma, (Tool,))):
        barriers = [each for each in fixed if each.layer in walker.blocked_by]
        if not barriers or may_change(walker, "blocked_by"):
            continue
        sought: list[OnMap] = [node for node in house.children_of_type(OnMap) if isinstance(node, kinds)]
        behind = _in_reach(house, walker, barriers, sought)
        names = " or ".join(f"`{each.name}`" for each in barriers)
        for node in _in_reach(house, walker, [], sought):
            if node not in behind:
                problem = f"`{node.name}` cannot be reached from where `{walker.name}` starts"
                advice = f"nothing removes {names}; connect a signal to `{barriers[0].name}.queue_free`"
                yield Caution(*_flaw(house, node, f"{problem}: {advice}"))


def _never_opened(house: TileMap, grandma: Body) -> Iterator[Flaw]:
    """Opens each door whose key can be reached, until no more can be."""
    doors = house.children_of_type(Door)
    keys = [node for node in possible_nodes(house) if isinstance(node, DoorKey)]
    while doors:
        shut: list[Barrier] = [door for door in doors if door.layer in grandma.blocked_by]
        near = _in_reach(house, grandma, shut, [key for key in keys if key.parent is house])
        found = (key for key in keys if key in near or key.parent is not house)
        pair = next(((key, door) for key in found for door in doors if door.lock == key.lock), None)
        if pair is None:
            break
        keys.remove(pair[0])
        doors = [door for door in doors if door is not pair[1]]
    for door in doors:
        advice = f"put a DoorKey with `lock: {door.lock}` where `{grandma.name}` can get to it first"
        yield Caution(f"`{door.name}` can never be opened; {advice}", node=door)


def _in_reach(house: TileMap, walker: Body, barriers: list[Barrier], sought: list[OnMap]) -> list[OnMap]:
    mesh = house.mesh(walker.size, tuple(each.footprint for each in barriers))
    start = mesh.polygon_near(walker.position)
    floor = [] if start is None else [polygon.grown(TOLERANCE) for polygon in mesh.reachable_from(start)]
    return [node for node in sought if any(polygon.contains(node.position) for polygon in floor)]


def _is_stuck(house: TileMap, node: OnMap) -> bool:
    return not house.grid.bounds.contains(node.position) or bool(list(house.grid.solid_cells(node.footprint)))


def _in_a_wall(house: TileMap, node: OnMap) -> Flaw:
    grid, (x, y) = house.grid, node.position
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
    advice = f"; the nearest floor is at `position: [{nearest.x:g}, {nearest.y:g}]`" if nearest else ""
    return _flaw(house, node, f"`{node.name}`, at [{x:g}, {y:g}], is {place}{advice}")


def _flaw(house: TileMap, node: OnMap, message: str) -> Flaw:
    """At its position; but if it inherits that, at the cell of the map that was drawn over it."""
    if node.packed and house.packed and not is_written_with(node, house):
        if house.map is not None:
            return Flaw(
                f"{message}; an object named `{node.name}` in the map would place it", ("map",), house
            )
        column, row = house.grid.cell_at(node.position)
        where = ("rows", row, column) if house.grid.tile(column, row) else ("rows",)
        return Flaw(message, where, house)
    return Flaw(message, ("position",), node)
