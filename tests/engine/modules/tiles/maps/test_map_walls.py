"""Walls from properties, from a tile's collision shapes, and from shapes on an object layer."""

import random

import pytest
from PIL import Image

from engine import Body, Library, Rect, Vec2
from engine.modules.tiles.maps.shapes import STEP, MapShape
from engine.modules.tiles.routes import find_route
from tests.engine.modules.tiles.maps.studio import LEVEL, layer, objects, properties, tile, tile_set, tmx

FLIP_X, FLIP_Y, TRANSPOSE = 1 << 31, 1 << 30, 1 << 29
BAR = '<object width="3" height="1"/>'
POST = '<object x="20" y="0" width="3" height="30" {}>{}</object>'


def shaped(shapes=BAR, **values):
    return tile_set(f'<tile id="0">{properties(**values)}<objectgroup>{shapes}</objectgroup></tile>')


def room(*layers, **more):
    return tmx(*layers, size=(10, 10), **more)


def walls(node):
    return node.walls(node.grid.bounds)


def slide(node, start, motion):
    body = node.add_child(Body(position=start, size=(2, 2)))
    body.slide(Vec2(*motion))
    return body.position


@pytest.mark.parametrize("name", ["collides", "collide", "Blocked"])
def test_collides_is_solid(studio, name):
    sets = tile_set(tile(1, **{name: "true"}) + tile(2, **{name: "false"}))
    assert walls(studio.map(tmx(layer(1, 2), sets=sets))) == [Rect(0, 0, 4, 4)]
    assert not studio.warnings


@pytest.mark.parametrize(
    ("flags", "box"),
    [(0, (4, 0, 7, 1)), (FLIP_X, (5, 0, 8, 1)), (FLIP_Y, (4, 3, 7, 4)), (TRANSPOSE | FLIP_X, (7, 0, 8, 3))],
)
def test_a_tiles_shape_is_a_wall_that_flips_with_it(studio, flags, box):
    assert walls(studio.map(tmx(layer(0, 1 | flags), sets=shaped()))) == [box]
    assert not studio.warnings


@pytest.mark.parametrize(
    ("values", "boxes"),
    [({"solid": "true"}, [(0, 0, 4, 4)]), ({"collides": "true"}, [(0, 0, 3, 1)]), ({"solid": "false"}, [])],
)
def test_solid_wins_over_a_tiles_shapes(studio, values, boxes):
    assert walls(studio.map(tmx(layer(1, 0), sets=shaped(**values)))) == boxes


def test_a_tile_objects_shape_is_stretched_and_turned_with_it(studio):
    placed = objects('<object gid="1" x="10" y="10" width="8" height="8" rotation="90"/>')
    assert walls(studio.map(room(placed, sets=shaped()))) == [(16, 10, 18, 16)]


@pytest.mark.parametrize(
    "written",
    [
        objects(properties(solid="true"), POST.format("", "")),
        objects(POST.format("", properties(collides="true"))),
        objects(POST.format('visible="0"', ""), more='name="Collisions"'),
        objects(POST.format('type="Wall"', "")),
        objects('<object x="20"><polyline points="0,0 0,30"/></object>', more='name="walls"'),
    ],
)
def test_a_shape_on_an_object_layer_stops_a_body_at_any_speed(studio, written):
    node = studio.map(room(written))
    assert slide(node, (5, 5), (5000, 0)) == (19, 5)
    assert slide(node, (5, 35), (20, 0)) == (25, 35)
    assert not node.grid.is_open_between(Vec2(5, 5), Vec2(30, 5))
    assert not studio.warnings


def test_an_object_with_a_scene_or_that_is_not_solid_is_no_wall_on_a_solid_layer(studio):
    written = (POST.format('type="raft"', ""), POST.format("", properties(solid="false")))
    node = studio.map(room(objects(properties(solid="true"), *written)))
    assert (walls(node), len(node.children)) == ([], 1)


def test_a_named_shape_is_a_wall_on_a_layer_named_collisions_but_not_obstacles(studio):
    post = POST.format('name="Player"', "")
    assert walls(studio.map(room(objects(post, more='name="Collisions"'))))
    assert not walls(studio.map(room(objects(post, more='name="Obstacles"'))))


def test_a_floor_in_a_legend_may_be_one_way(studio):
    Image.new("RGBA", (16, 16)).save(studio.write("assets/sprites/plank.png", b""))
    legend = "{.: {kind: empty}, '=': {texture: plank, one_way: true}}"
    node = studio.map("", f"{{type: TileMap, rows: [., '=', .], legend: {legend}}}")
    assert (slide(node, (8, 5), (0, 30)), slide(node, (8, 40), (0, -30))) == ((8, 15), (8, 10))


def test_a_tile_layer_is_solid_if_named_collision_and_warns_if_named_walls(studio):
    assert walls(studio.map(tmx(layer(1, 0, more='name="Collision"')))) == [(0, 0, 4, 4)]
    assert walls(studio.map(tmx(layer(1, 0, more='name="Walls"')))) == []
    assert studio.warnings == [
        "3: nothing in this map stops a Body; give the layer `Walls` the property `solid`, true or false"
    ]


@pytest.mark.parametrize(
    "written",
    [
        room(layer(*[0] * 50, *[1] * 10, *[0] * 40), sets=tile_set(tile(1, one_way="true"))),
        room(objects(f'<object y="20" width="40" height="4">{properties(one_way="true")}</object>')),
        room(objects(f'<object gid="1" y="24" width="40" height="4">{properties(one_way="true")}</object>')),
    ],
)
def test_a_one_way_platform_stops_only_a_fall(studio, written):
    node = studio.map(written)
    assert slide(node, (10, 5), (0, 30)) == (10, 19)
    assert slide(node, (10, 35), (0, -30)) == (10, 5)


def test_only_a_shape_that_is_approximated_is_warned_of(studio):
    corner = '<object id="1"><polygon points="0,0 8,0 8,4 4,4 4,8 0,8"/></object>'
    disc = '<object id="2" x="20" y="20" width="16" height="16"><ellipse/></object>'
    node = studio.map(room(objects(corner, disc, more='name="Walls"')))
    assert walls(node)[:2] == [(0, 0, 8, 4), (0, 4, 4, 8)]
    assert slide(node, (10, 28), (30, 0)) == (19, 28)
    assert not node.walls(Rect(20, 20, 22, 22))
    [warning] = studio.warnings
    assert warning.startswith("5: object 2 is slanted or round, so its wall is made of 2-pixel steps")


@pytest.mark.parametrize("seed", range(10))
def test_the_boxes_of_a_triangle_stay_within_a_step_of_it(seed):
    chance = random.Random(seed)
    corners = [Vec2(chance.randrange(60), chance.randrange(60)) for _ in range(3)]
    shape = MapShape(tuple(corners), True)
    boxes = shape.boxes()
    for _ in range(200):
        point = Vec2(chance.uniform(0, 60), chance.uniform(0, 60))
        sides = [(end - start).rotated(90).normalized().dot(point - start) for start, end in shape.edges]
        if min(map(abs, sides)) > STEP:
            assert any(box.contains(point) for box in boxes) == (min(sides) > 0 or max(sides) < 0)


@pytest.mark.parametrize("seed", range(5))
def test_a_route_goes_round_shapes(studio, seed):
    chance = random.Random(seed)
    posts = [f'<object x="{x}" y="{chance.choice((0, 9))}" width="1" height="31"/>' for x in (9, 19, 30)]
    node = studio.map(room(objects(*posts, more='name="Walls"')))
    route = find_route(node.mesh(Vec2(4, 4)), Vec2(3, 20), Vec2(37, 20))
    assert route.arrives
    for start, end in zip(route.points, route.points[1:], strict=False):
        assert all(wall.grown(1.99).entry(start, end - start) is None for wall in walls(node))


def test_a_huge_slanted_shape_is_refused_before_it_is_cut(studio):
    huge = '<object><polygon points="0,0 9000000,9000000 0,9000000"/></object>'
    [mistake] = studio.wrong(room(objects(huge, more='name="Walls"')))
    assert "too many boxes" in mistake


def test_under_the_released_rules_only_solid_tiles_are_walls(studio):
    sets = shaped().replace("</tileset>", tile(2, collides="true") + tile(3, solid="true") + "</tileset>")
    post = objects(properties(solid="true"), POST.format("", ""))
    studio.map(tmx(layer(1, 2, 3, more='name="Collision"'), post, size=(3, 1), sets=sets))
    library = Library(studio.library.folders)
    library.rules = 2
    node = library.parse(LEVEL).instantiate()
    assert (walls(node), node.grid.layout.walls) == ([(8, 0, 12, 4)], ())
