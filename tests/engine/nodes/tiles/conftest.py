import random

import pytest

from engine import Tile, TileMap

LEGEND = {".": Tile(texture="haunt/floor_wood"), "#": Tile(texture="haunt/wall_top", kind="wall")}


@pytest.fixture
def make_map(tree):
    return lambda *rows: tree.add(TileMap(rows=rows, legend=LEGEND))


@pytest.fixture
def random_map(make_map):
    """A map of scattered walls, its chance, and its open cells."""

    def make(seed):
        chance = random.Random(seed)
        width, height, density = chance.randint(3, 22), chance.randint(3, 16), chance.uniform(0.05, 0.42)
        rows = ["".join(chance.choices("#.", (density, 1 - density), k=width)) for _ in range(height)]
        rows[0] = ".." + rows[0][2:]
        cells = [(x, y) for y, row in enumerate(rows) for x, key in enumerate(row) if key == "."]
        return make_map(*rows), chance, cells

    return make
