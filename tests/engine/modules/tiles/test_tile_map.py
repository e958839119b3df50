import textwrap

import pytest

from engine import Body, ContentError, Sprite, TileMap
from engine.backend.batch import Batch
from engine.backend.frame import QUAD


def scene(rows, more=""):
    block = textwrap.indent("\n".join(rows), "  ")
    return f"type: TileMap\ntile_set: haunt/tiles\nrows: |\n{block}\n{more}"


def mistakes(content, text):
    with pytest.raises(ContentError) as caught:
        content.library.parse(text)
    return [(at.line, at.column, message) for at, message in caught.value.mistakes]


def quads(content, tree):
    runs = Batch(content.folders).collect(tree)
    return [quad for run in runs for quad in QUAD.iter_unpack(b"".join(run.parts))]


def flat_sprites(house):
    [layer] = house.grid.layout.layers
    return [tile.clip.frames[0].image for tile, _ in layer.flat_tiles(house.grid.bounds)]


def test_a_map_of_a_few_screens_is_one_quad_and_is_composed_once(content, tree):
    tree.add(content.library.parse(scene(["#" * 60, *["#" + "." * 58 + "#"] * 40])).instantiate())
    batch = Batch(content.folders)
    [first] = batch.collect(tree)
    tree.step()
    [second] = batch.collect(tree)
    assert len(second.parts) == 1
    assert second.page is first.page


def test_new_rows_change_what_is_solid_and_what_is_drawn(content, tree, make_map):
    house = make_map("..")
    house.rows = (".#.",)
    assert house.grid.is_solid(1, 0)
    assert quads(content, tree)[0][2] == 48


@pytest.mark.parametrize(("y", "is_in_front"), [(10, False), (38, True)])
def test_a_child_is_drawn_behind_furniture_below_it_and_in_front_of_furniture_above(
    content, tree, y, is_in_front
):
    house = tree.add(content.library.parse(scene([".", "l", "."])).instantiate())
    house.add_child(Sprite(texture="haunt/broom", position=(8, y)))
    broom_width = 8
    assert (quads(content, tree)[-1][2] == broom_width) == is_in_front


def test_furniture_stands_on_the_floor_of_its_own_room(content):
    house = content.library.parse(scene([",#x:"])).instantiate()
    assert flat_sprites(house)[-2] == "haunt/floor_carpet"


def test_a_wall_shows_its_face_only_above_open_floor(content):
    house = content.library.parse(scene(["#", "#", "."])).instantiate()
    sprites = [name for name in flat_sprites(house) if "rim" not in name]
    assert sprites == ["haunt/wall_top", "haunt/wall_rose", "haunt/floor_wood"]


def test_a_maps_own_legend_is_laid_over_its_tile_set(content):
    own = 'legend:\n  ".": {kind: wall, texture: haunt/wall_top}\n  "~": {texture: haunt/floor_stone}'
    grid = content.library.parse(scene([".~,"], own)).instantiate().grid
    assert [grid.is_solid(x, 0) for x in range(3)] == [True, False, False]


def test_the_odd_row_is_the_one_called_ragged(content):
    assert mistakes(content, scene(["##", "#..#", "####"])) == [
        (4, 5, "ragged rows: this row has 2 characters, but the others have 4")
    ]


def test_an_unknown_character_is_reported_at_its_line_and_column(content):
    [(line, column, message)] = mistakes(content, scene(["###", "#?#"]))
    assert (line, column) == (5, 4)
    assert message.startswith("unknown tile character `?`; the legend has . , :")


def test_furniture_that_is_cut_short_is_reported(content):
    assert mistakes(content, scene(["....", ".ss."])) == [
        (5, 4, "`s` covers 3 across and 1 down; write it in each cell")
    ]


def test_a_legend_key_is_one_character(content):
    [(_, _, message)] = mistakes(content, scene(["."], "legend: {ab: {texture: haunt/floor_wood}}"))
    assert "one character" in message


def test_a_map_past_the_limit_is_refused(content):
    [(_, _, message)] = mistakes(content, scene(["." * 4097]))
    assert message == "this map is too large: the limit is 4096 cells each way, and 262,144 in all"


def test_a_body_outside_a_map_is_reported(content):
    assert mistakes(content, "type: Node2D\nchildren:\n  Walker: {type: NavigationAgent}") == [
        (3, 3, "a NavigationAgent must be a child of a TileMap")
    ]


def test_an_empty_map_draws_nothing(content, tree):
    tree.add(TileMap()).add_child(Body())
    tree.step()
    assert quads(content, tree) == []
