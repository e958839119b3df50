"""JSON and infinite maps, parallax, texts, classes, patrols, and pictures of other kinds."""

import json

import pytest
from PIL import Image

from engine import Color, Label, Library, Rect, Vec2
from engine.modules.tiles.maps.importer import MAP
from tests.engine.modules.tiles.maps.studio import (
    BLUE,
    CLEAR,
    GREEN,
    LEVEL,
    RED,
    layer,
    objects,
    tile_set,
    tmx,
)

SET = {"firstgid": 1, "image": "set.png", "tilewidth": 4, "tileheight": 4}
GUARD = "{type: Area, children: {Life: {type: Health}, Walk: {type: FollowPath, speed: 60}}}"
PATROL = tmx(objects('<object type="guard" x="8" y="8"><polygon points="0,0 40,0 40,20 0,20"/></object>'))


def as_json(*layers, **more):
    shape = {"width": 2, "height": 1, "tilewidth": 4, "tileheight": 4}
    return json.dumps({**shape, "tilesets": [SET], "layers": layers, **more})


def project(**classes):
    kinds = [
        {
            "type": "class",
            "name": name,
            "members": [{"name": key, "value": each} for key, each in own.items()],
        }
        for name, own in classes.items()
    ]
    return json.dumps({"propertyTypes": [{"type": "enum", "name": "Side"}, *kinds]})


def test_a_json_file_is_a_map_and_a_tile_set_beside_it_is_not(studio):
    studio.write("assets/maps/set.json", json.dumps(SET))
    studio.map(as_json({"type": "tilelayer", "data": [1, 2]}), name="m.JSON")
    assert studio.pixels() == [RED, GREEN]
    assert MAP.names(studio.library.folders) == ["m"]


CHUNKS = [(-2, -2, [0, 0, 0, 1]), (0, 0, [2, 0, 0, 0])]
INFINITE = {
    "m.tmx": tmx(
        '<layer><data encoding="csv">',
        *(f'<chunk x="{x}" y="{y}" width="2" height="2">{str(data)[1:-1]}</chunk>' for x, y, data in CHUNKS),
        "</data></layer>",
        objects('<object type="raft" x="5" y="1"/>'),
        more='infinite="1"',
    ),
    "m.tmj": as_json(
        {
            "type": "tilelayer",
            "chunks": [{"x": x, "y": y, "width": 2, "height": 2, "data": data} for x, y, data in CHUNKS],
        },
        {"type": "objectgroup", "objects": [{"type": "raft", "x": 5, "y": 1}]},
        infinite=True,
    ),
}


@pytest.mark.parametrize("name", INFINITE)
def test_an_infinite_map_is_as_large_as_its_tiles_and_objects(studio, name):
    node = studio.map(INFINITE[name], name=name)
    assert (node.grid.bounds, node.children[0].position) == (Rect(0, 0, 12, 8), (9, 5))
    assert studio.pixels((0, 0), (4, 4), (4, 0)) == [RED, GREEN, CLEAR]


def test_an_infinite_map_with_tiles_far_apart_is_refused(studio):
    [mistake] = studio.wrong(INFINITE["m.tmx"].replace('x="-2"', 'x="-900000"'))
    assert "this map is too large" in mistake


def test_a_layer_with_parallax_moves_by_its_share_and_has_no_walls(studio):
    far = '<group parallaxx="0.5" name="Solid">' + layer(3, 0, more='parallaxx="0.5"') + "</group>"
    node = studio.map(tmx(far, layer(0, 1), more='parallaxoriginx="320"'))
    assert studio.pixels() == [BLUE, RED]
    node.position = Vec2(40, 0)
    assert studio.pixels((9, 0), (10, 0), (44, 0)) == [CLEAR, BLUE, RED]
    assert not node.walls(node.grid.bounds)


def test_a_repeating_image_with_parallax_fills_the_view(studio):
    studio.image("sky.png", Image.new("RGBA", (100, 4), BLUE))
    node = studio.map(tmx('<imagelayer parallaxx="0.2" repeatx="1"><image source="sky.png"/></imagelayer>'))
    node.position = Vec2(-300, 0)
    assert studio.pixels((0, 0), (639, 0)) == [BLUE, BLUE]


def test_a_text_object_is_a_label(studio):
    text = '<text halign="center" wrap="1" pixelsize="24" color="#ff0000">[Exit] #1</text>'
    [sign] = studio.map(
        tmx(objects(f'<object name="No. 1" x="10" y="4" width="80">{text}</object>'))
    ).children
    assert (type(sign), sign.name, sign.text, sign.position) == (Label, "No_ 1", "[Exit] #1", (50, 4))
    assert (sign.size, sign.wrap, sign.align, sign.color) == (2, 80, "center", Color.parse("#ff0000"))
    written = as_json({"type": "objectgroup", "objects": [{"id": 3, "text": {"text": "true"}}]})
    assert studio.map(written, "{type: TileMap, map: j}", "j.tmj").get_node("Text3").text == "true"


def test_a_class_with_no_scene_gives_one_warning_and_its_tile_is_still_drawn(studio):
    node = studio.map(tmx(objects('<object type="rafts"/>', '<object type="rafts" gid="1" y="4"/>')))
    assert (node.children, studio.pixels((0, 0))) == ((), [RED])
    [warning] = studio.warnings
    assert warning.startswith("4: the class `rafts` does nothing: there is no scene `rafts`")
    assert warning.endswith("did you mean `raft`?")


@pytest.mark.parametrize("folder", ["", "assets/", "assets/maps/"])
def test_a_class_has_the_defaults_of_the_project(studio, folder):
    classes = project(Rock={"solid": True}, raft={"lives": 8, "speed": 2, "mass": 1, "tint": ""})
    studio.write(f"{folder}game.tiled-project", classes)
    placed = '<object type="raft"><properties><property name="speed" value="4"/></properties></object>'
    node = studio.map(tmx(layer(1, 2), objects(placed), sets=tile_set('<tile id="0" class="Rock"/>')))
    assert node.walls(node.grid.bounds) == [(0, 0, 4, 4)]
    assert (node.children[0].lives, node.children[0].speed) == (8, 4)
    assert studio.warnings == ["1: `mass` does nothing: Boat has no such property"]


def test_a_tiles_class_that_nothing_defines_is_warned_of(studio):
    studio.map(tmx(layer(1, 1), sets=tile_set('<tile id="0" class="Rock"/>')))
    assert [each[:35] for each in studio.warnings] == ["2: the class `Rock` does nothing: t"]


def test_a_tile_set_may_be_a_jpg_and_longer_than_a_texture(studio):
    tall = Image.new("RGB", (4, 5000), "blue")
    tall.paste("red", (0, 4960, 4, 5000))
    studio.image("tall.JPG", tall)
    studio.map(tmx(layer(1, 1250), sets=tile_set().replace("set.png", "tall.JPG")))
    first, last = studio.pixels()
    assert first[2] > 240 > 15 > first[0] and last[0] > 240 > 15 > last[2]


def test_a_guard_walks_the_sides_of_his_polygon_for_ever(studio):
    studio.write("scenes/guard.yaml", GUARD)
    studio.library.load("guard")
    [guard] = studio.map(PATROL).children
    for tick in range(1, 300):
        studio.tree.step()
        x, y = (round(part, 6) for part in guard.position)
        assert 8 <= x <= 48 and 8 <= y <= 28 and (x in (8, 48) or y in (8, 28))
        assert ((x, y) == (8, 8)) == (tick % 120 == 0)


def test_a_guards_own_scene_and_the_released_rules_keep_the_curve(studio):
    studio.write("scenes/guard.yaml", GUARD)
    studio.map(PATROL)
    library = Library(studio.library.folders)
    library.rules = 2
    old = library.parse(LEVEL).instantiate().children[0].get_node("Walk")
    studio.write("scenes/guard.yaml", GUARD.replace("speed: 60", "smooth: true, loop: false"))
    own = studio.map(PATROL).children[0].get_node("Walk")
    assert [(each.smooth, each.loop) for each in (old, own)] == [(True, False)] * 2


def test_a_path_that_nothing_gives_points_is_a_mistake_where_it_is_placed(studio):
    studio.write("scenes/guard.yaml", GUARD)
    [mistake] = studio.wrong(tmx(objects('<object type="guard"/>')))
    assert "a path needs at least two different `points`" in mistake
