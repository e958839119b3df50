import pytest
from hypothesis import strategies as st

from engine import Tile, TileMap

LEGEND = {".": Tile(texture="haunt/floor_wood"), "#": Tile(texture="haunt/wall_top", kind="wall")}


@pytest.fixture
def make_map(tree):
    return lambda *rows: tree.add(TileMap(rows=rows, legend=LEGEND))


@st.composite
def scattered_walls(draw):
    width = draw(st.integers(3, 22))
    height = draw(st.integers(3, 16))
    cell = st.sampled_from("." * draw(st.integers(2, 9)) + "#")
    rows = ["".join(draw(st.lists(cell, min_size=width, max_size=width))) for _ in range(height)]
    return [".." + rows[0][2:], *rows[1:]]


@pytest.fixture
def draw_map(content):
    """Draws a map of scattered walls into a new tree. Returns it and its open cells."""

    def draw_map(data):
        rows = data.draw(scattered_walls())
        cells = [(x, y) for y, row in enumerate(rows) for x, key in enumerate(row) if key == "."]
        return content.new_tree(seed=1).add(TileMap(rows=rows, legend=LEGEND)), cells

    return draw_map
