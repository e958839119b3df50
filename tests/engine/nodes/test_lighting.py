import pytest

from engine import Color, Tile, TileMap
from engine.modules.tiles.lighting import POOL, WARMTH
from tests.engine.core.probes import Recorder

NIGHT = Color(0, 0, 0, 0.8)


def glows(tree, rows, radius):
    legend = {".": Tile(texture="floor"), "*": Tile(texture="floor", light=radius)}
    tree.add(TileMap(rows=rows, legend=legend, darkness=NIGHT))
    canvas = Recorder()
    canvas.picture = lambda *_: None
    tree.draw(canvas)
    return [mark for mark in canvas.marks if mark.what == POOL]


def test_a_few_lamps_glow_each_in_its_own_place(tree):
    assert sorted(glow.at for glow in glows(tree, ("**.*", "*..."), 100)) == [
        (8, 8),
        (8, 24),
        (24, 8),
        (56, 8),
    ]


def test_crowded_lamps_are_merged_and_give_as_much_light(tree):
    merged = glows(tree, ("*" * 40,) * 22, 256)
    assert len(merged) == 5 * 3
    assert sum(glow.color.a for glow in merged) == pytest.approx(40 * 22 * WARMTH)
