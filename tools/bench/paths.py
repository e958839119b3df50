"""Baking, routes and salt, on the first house and on ten copies of it joined by doors."""

import random
import statistics
from functools import partial

from engine import TileMap, Vec2
from engine.modules.tiles.mesh import bake
from engine.modules.tiles.routes import find_route
from game import Content, Run
from game.haunt.hunters import Ghost
from game.haunt.level import HauntLevel
from game.haunt.salt import SaltLine, line_across
from game.haunt.things import Lair
from game.haunt.tunables import Tunables
from tools.bench.timing import Figures, milliseconds, time_in_turn

ACROSS = 2
DOWN = 5
DOOR_ROW = 16
DOOR_COLUMN = 22
SAMPLES = 60


def measure(subject: str) -> Figures:
    content = Content()
    figures = Figures()
    for suffix, is_large in (("", False), ("_x10", True)):
        level = Run(content, "haunt", 1).level
        assert isinstance(level, HauntLevel)
        if is_large:
            level.house.rows = ten_times(level.house.rows)
        house = level.house
        size = level.girl.size
        baking = time_in_turn({"bake": partial(bake.__wrapped__, house.grid, size)}, 9)["bake"]
        figures |= {
            f"polygons{suffix}": len(house.mesh(size).polygons),
            f"bake{suffix}_ms": baking,
            f"route{suffix}_ms": time_routes(house, size),
            f"salt{suffix}_ms": time_salt(level),
        }
    return figures


def ten_times(rows: tuple[str, ...]) -> tuple[str, ...]:
    cells = [list(row) for row in rows]
    cells[DOOR_ROW][0] = cells[DOOR_ROW][-1] = "."
    for row in (0, -1):
        cells[row][DOOR_COLUMN] = "."
    return tuple("".join(row) * ACROSS for row in cells) * DOWN


def time_routes(house: TileMap, size: Vec2) -> float:
    """The mean between random places: long routes cost most, and a median would hide them."""
    mesh = house.mesh(size)
    chance = random.Random(1)
    places = [polygon.center for polygon in mesh.polygons]
    trips = [chance.sample(places, 2) for _ in range(5 * SAMPLES)]
    return statistics.mean(milliseconds(partial(find_route, mesh, *trip)) for trip in trips)


def time_salt(level: HauntLevel) -> float:
    """The slowest of some ticks in which a line appears, and a full house of ghosts all find new routes."""
    house = level.house
    tree = level.tree
    chance = random.Random(1)
    ticks = list[float]()
    tunables = tree.get(Tunables)
    lairs = tree.find_all(Lair)
    for _ in range(tunables.ghosts.most):
        house.add_child(level.ghost.instantiate(position=chance.choice(lairs).position))
    tree.run_for(tunables.ghosts.forming)
    assert all(ghost.is_formed for ghost in tree.find_all(Ghost))
    body = level.grandma.footprint.moved(-level.grandma.position)
    places = list(level.house.mesh(level.grandma.size).polygons)
    while len(ticks) < SAMPLES:
        facing = Vec2(*chance.choice(((1, 0), (0, 1))))
        place = line_across(house.grid, body.moved(chance.choice(places).center), facing, tunables.salt.reach)
        if place is not None:
            line = SaltLine(position=place.center, size=place.size)
            ticks.append(milliseconds(partial(house.add_child, line)) + milliseconds(tree.step))
            line.free()
    return max(ticks)
