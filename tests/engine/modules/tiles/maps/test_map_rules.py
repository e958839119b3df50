"""Walls and light from tiles, and nodes from objects."""

import json

import pytest
from PIL import Image

from engine import Body, Color, Rect, Vec2
from tests.engine.modules.tiles.maps.studio import layer, objects, properties, tile, tile_set, tmx

HARBOUR = "type: TileMap\nchildren:\n  Raft1: {scene: raft, position: [1, 1], lives: 9}\n"
WALLS = tile_set(tile(2, solid="true") + tile(3, standing="true", width=2, height=2))


def solid(grid):
    return ["".join(".#"[grid.is_solid(x, y)] for x in range(grid.width)) for y in range(grid.height)]


def raft(more="", **values):
    return f'<object type="raft" {more}>{properties(**values)}</object>'


def test_a_solid_tile_on_any_layer_hidden_or_not_stops_a_body(studio):
    node = studio.map(tmx(layer(1, 1, 1), layer(0, 0, 2, more='visible="0"'), size=(3, 1), sets=WALLS))
    body = node.add_child(Body(position=(2, 2), size=(2, 2)))
    body.slide(Vec2(50, 0))
    assert body.position == (7, 2)


def test_furniture_covers_cells_right_and_up_and_is_not_a_wall(studio):
    grid = studio.map(tmx(layer(2, 0, 0, 0, 3, 0), size=(3, 2), sets=WALLS)).grid
    assert solid(grid) == ["###", ".##"]
    assert [grid.is_wall(0, 0), grid.is_wall(1, 0)] == [True, False]


def test_a_layers_properties_and_offset_count_for_its_tiles_and_so_do_tile_objects(studio):
    moved = layer(1, 0, 0, 0, more='offsetx="4"', inside=properties(solid="true"))
    node = studio.map(tmx(moved, objects('<object gid="2" x="13" y="4"/>'), size=(4, 1), sets=WALLS))
    assert solid(node.grid) == [".#.#"]


def test_oblong_cells_keep_their_walls_in_place(studio):
    grid = studio.map(tmx(layer(0, 2), cell=(8, 4), sets=WALLS)).grid
    assert (solid(grid), grid.bounds) == (["..##"], Rect(0, 0, 16, 4))


def test_a_tile_gives_light_in_the_colour_that_tiled_writes(studio):
    colour = '<property name="light_color" type="color" value="#ff0080ff"/></properties>'
    sets = tile_set(tile(1, light=30).replace("</properties>", colour))
    [(lamp, box)] = studio.map(tmx(layer(0, 1), sets=sets)).grid.lights
    assert (lamp.light, lamp.light_color, box) == (30, Color.parse("#0080ff"), Rect(4, 0, 8, 4))


def test_a_tiles_wrong_value_is_a_mistake_and_a_name_that_does_nothing_warns(studio):
    assert studio.wrong(tmx(layer(1, 1), sets=tile_set(tile(1, light="far")))) == [
        "m.tmx:3:1: `light`: expected a number, found `far`"
    ]
    studio.map(tmx(layer(1, 2), sets=tile_set(tile(1, wall="true") + tile(2, collides="top"))))
    assert studio.warnings == [
        "3: the property `wall` does nothing; did you mean `solid`?",
        "4: the property `collides` does nothing unless it is true or false",
    ]


def test_an_object_becomes_an_instance_of_its_class_with_its_properties(studio):
    written = raft('name="Ark" x="10" y="20"', lives=7, groups="[a, b]").replace("type=", "class=")
    ark = studio.map(tmx(objects(written, more='offsetx="5" opacity="0.5"'))).get_node("Ark")
    assert (ark.position, ark.lives, ark.speed, ark.opacity) == ((15, 20), 7, 5, 0.5)
    assert tuple(ark.groups) == ("a", "b")


def test_a_shape_gives_a_middle_a_size_a_turn_or_a_path(studio):
    studio.write("scenes/zone.yaml", "type: Area")
    studio.write("scenes/guard.yaml", "{type: Node2D, children: {Go: {type: FollowPath}}}")
    zone, guard, flipped = studio.map(
        tmx(
            objects(
                '<object type="zone" x="10" y="10" width="8" height="4" rotation="90"/>',
                '<object type="guard" x="3" y="4"><polyline points="0,0 9,-2"/></object>',
                f'<object type="raft" gid="{1 | 1 << 31}" x="4" y="8" width="4" height="8" visible="0"/>',
            )
        )
    ).children
    assert (zone.position, zone.size, zone.rotation) == ((8, 14), (8, 4), 90)
    assert (guard.position, guard.get_node("Go").points) == ((3, 4), ((0, 0), (9, -2)))
    assert (flipped.position, flipped.scale, flipped.visible) == ((6, 4), (-1, 2), False)


def test_text_stays_text_and_files_and_objects_become_names(studio):
    studio.write("scenes/sign.yaml", "type: Label")
    studio.write("scenes/pin.yaml", "type: Sprite")
    studio.write("scenes/eye.yaml", "type: Camera")
    Image.new("RGBA", (2, 2)).save(studio.write("assets/sprites/x/pin.png", b""))
    typed = '<object type="{}"><properties><property name="{}" type="{}" value="{}"/></properties></object>'
    sign, pin, eye = studio.map(
        tmx(
            objects(
                f'<object id="7" type="sign">{properties(text="[Wave #1]")}</object>',
                typed.format("pin", "texture", "file", "../sprites/x/pin.png"),
                typed.format("eye", "follow", "object", 7),
            )
        )
    ).children
    assert (sign.text, pin.texture, eye.follow) == ("[Wave #1]", "x/pin", "../Sign7")


def test_an_object_takes_from_its_tile_and_its_template_and_overrides_both(studio):
    described = tile(1, lives=2, speed=2, z_index=2).replace("<tile ", '<tile type="raft" ')
    studio.write("assets/maps/a.tsx", tile_set(described))
    template = f'<object gid="9" name="Ark">{properties(speed=3, z_index=3)}</object>'
    studio.write(
        "assets/maps/t/a.tx", f'<template><tileset firstgid="9" source="../a.tsx"/>{template}</template>'
    )
    [ark] = studio.map(
        tmx(objects(f'<object template="t/a.tx" y="4">{properties(z_index=4)}</object>'))
    ).children
    assert (ark.name, ark.position, ark.lives, ark.speed, ark.z_index) == ("Ark", (2, 2), 2, 3, 4)


def test_every_mistake_in_objects_has_the_maps_file_and_line(studio):
    line = '<object type="raft"><polygon points="0,0 1,1"/></object>'
    found = studio.wrong(tmx(objects(raft(sped=1, lives=0), line)))
    assert [each[:62] for each in found] == [
        "m.tmx:5:1: Boat has no property `sped`; did you mean `speed`?",
        "m.tmx:6:1: `lives`: this must be at least 1 and at most 1,000,",
        "m.tmx:7:1: neither this object's scene nor a child of it takes",
    ]


def test_a_mistake_in_json_has_its_line_too(studio):
    thing = {"name": "{[", "type": "raft", "properties": [{"name": "lives", "type": "float", "value": 1.5}]}
    shape = {"width": 1, "height": 1, "tilewidth": 4, "tileheight": 4}
    text = json.dumps({**shape, "layers": [{"type": "objectgroup", "objects": [thing]}]}, indent=1)
    assert studio.wrong(text, name="m.tmj") == [
        "m.tmj:14:7: `lives`: expected a whole number, found `1.5`; did you mean 1 or 2?"
    ]


@pytest.mark.parametrize("first", ['name="Raft1"', 'name="Raft1" type="raft"', 'type="raft"'])
def test_an_object_moves_the_inherited_child_that_it_stands_for(studio, first):
    studio.write("scenes/harbour.yaml", HARBOUR)
    placed = objects(f'<object id="4" {first} x="5" y="6"/>', raft('id="5"'), raft('id="6" name="Raft1"'))
    placed = placed.replace('id="6" name="Raft1"', 'id="6"') if "name" not in first else placed
    node = studio.map(tmx(placed), "{scene: harbour, map: m}")
    assert [(each.position, each.lives) for each in node.children] == [((5, 6), 9), ((0, 0), 3), ((0, 0), 3)]


def test_an_object_with_no_class_warns_unless_it_is_hidden(studio):
    studio.write("scenes/harbour.yaml", HARBOUR)
    studio.map(tmx(objects('<object name="raft1"/>', '<object visible="0"/>')), "{scene: harbour, map: m}")
    assert studio.warnings == ["4: this object has no class, so it does nothing; did you mean `Raft1`?"]


def test_the_scene_can_change_and_connect_a_maps_objects(studio):
    wire = "connections: [{signal: Ark.hit, to: Ark.ring}]"
    scene = f"type: TileMap\nmap: m\nchildren: {{Ark: {{lives: 8}}}}\n{wire}"
    [ark] = studio.map(tmx(objects(raft('name="Ark"', lives=2, speed=2))), scene).children
    ark.hit.emit(1)
    assert (ark.lives, ark.speed, ark.rings) == (8, 2, [1])
    assert len(studio.wrong("<map", scene)) == 1


def test_another_map_replaces_the_objects_of_an_inherited_one(studio):
    studio.write("assets/maps/old.tmx", tmx(objects(raft('name="Old"'))))
    studio.write("scenes/base.yaml", "{type: TileMap, map: old}")
    node = studio.map(tmx(objects(raft('name="New"'))), "{scene: base, map: m}")
    assert [child.name for child in node.children] == ["New"]


def test_a_map_whose_object_holds_the_map_is_a_cycle(studio):
    assert "include each other in a cycle" in studio.wrong(tmx(objects('<object type="main"/>')))[0]
