import random

import pytest
from PIL import Image

from engine import Rect, Vec2
from engine.modules.tiles.buckets import Buckets
from tests.engine.modules.tiles.maps.studio import (
    BLUE,
    CLEAR,
    GOLD,
    GREEN,
    RED,
    layer,
    objects,
    tile,
    tile_set,
    tmx,
)

X, Y, TURN = 1 << 31, 1 << 30, 1 << 29
BLINK = (
    '<tile id="0"><animation>'
    '<frame tileid="1" duration="100"/><frame tileid="2" duration="400"/>'
    "</animation></tile>"
)


def collection(studio, offset="", more="", **sizes):
    tiles = ""
    for number, (color, size) in enumerate(sizes.items()):
        studio.image(f"{color}.png", Image.new("RGBA", size, color))
        tiles += f'<tile id="{number}"><image source="{color}.png"/></tile>'
    return f'<tileset firstgid="5" {more}>{offset}{tiles}</tileset>'


@pytest.mark.parametrize(
    ("flips", "mark"),
    [
        *((0, (1, 0)), (X, (2, 0)), (Y, (1, 3)), (X | Y, (2, 3))),
        *((TURN, (0, 1)), (TURN | X, (3, 1)), (TURN | Y, (0, 2)), (TURN | X | Y, (3, 2))),
    ],
)
def test_a_tile_is_flipped_in_all_eight_ways(studio, flips, mark):
    studio.map(tmx(layer(4 | flips, 0)))
    picture = studio.picture()
    assert [(x, y) for x in range(4) for y in range(4) if picture.getpixel((x, y)) != GOLD] == [mark]


def test_margin_spacing_and_the_transparent_colour(studio):
    sheet = Image.new("RGBA", (12, 6), BLUE)
    sheet.paste(GREEN, (7, 1, 11, 5))
    sheet.putpixel((10, 4), (255, 0, 255, 255))
    studio.image("set.png", sheet)
    studio.map(
        tmx(layer(2, 0), sets=tile_set(more='margin="1" spacing="2"').replace('png"', 'png" trans="ff00ff"'))
    )
    assert studio.picture().crop((0, 0, 4, 4)).getcolors() in (
        [(15, GREEN), (1, CLEAR)],
        [(1, CLEAR), (15, GREEN)],
    )


def test_a_large_tile_grows_up_and_right_from_its_cell_moved_by_its_sets_offset(studio):
    sets = collection(studio, '<tileoffset x="1" y="-2"/>', red=(6, 9))
    studio.map(tmx(layer(*[0] * 7, 5), size=(2, 4), sets=sets))
    assert studio.picture().getbbox() == (5, 5, 11, 14)


def test_a_set_may_shrink_its_tiles_to_the_grid(studio):
    sets = collection(studio, more='tilerendersize="grid" fillmode="preserve-aspect-fit"', red=(16, 8))
    studio.map(tmx(layer(5, 0), sets=sets))
    assert studio.picture().getbbox() == (0, 1, 4, 3)


@pytest.mark.parametrize(("order", "top"), [("right-down", BLUE), ("left-down", RED)])
def test_the_render_order_says_which_tile_is_on_top(studio, order, top):
    sets = collection(studio, red=(8, 4), blue=(4, 4))
    studio.map(tmx(layer(5, 6), sets=sets, more=f'renderorder="{order}"'))
    assert studio.pixels() == [RED, top]


def test_groups_pass_on_their_offset_opacity_tint_and_hiding(studio):
    inner = layer(4, 0, more='offsetx="1" opacity="0.5"')
    group = f'<group offsetx="3" opacity="0.8" tintcolor="#00ff00">{inner}</group>'
    studio.map(tmx(group, f'<group visible="0">{layer(1, 1)}</group>'))
    assert studio.pixels() == [CLEAR, (0, 200, 0, 102)]


def test_an_image_layer_repeats_to_the_maps_edge_over_its_background(studio):
    image = '<imagelayer offsetx="4" offsety="4" repeatx="1"><image source="set.png"/></imagelayer>'
    studio.map(tmx(image, size=(70, 2), more='backgroundcolor="#0000ff"'))
    assert studio.pixels((0, 0), (0, 5), (4, 5), (264, 5), (280, 5)) == [BLUE, GOLD, RED, GREEN, CLEAR]


def test_an_animated_tile_keeps_each_frames_time_and_its_place_among_the_layers(studio):
    studio.map(tmx(layer(1, 1), layer(0, 4), sets=tile_set(BLINK)))
    seen = []
    for _ in range(31):
        seen.append(studio.pixels())
        studio.tree.step()
    assert seen == [[GREEN, GOLD]] * 6 + [[BLUE, GOLD]] * 24 + [[GREEN, GOLD]]


def test_an_animated_tile_across_two_chunks_is_drawn_once(studio):
    studio.map(tmx(layer(1, 0, more='offsetx="254" opacity="0.4"'), sets=tile_set(BLINK)))
    assert studio.pixels((253, 0), (255, 0), (256, 0), (258, 0)) == [CLEAR, *[(0, 255, 0, 102)] * 2, CLEAR]


@pytest.mark.parametrize(("order", "top"), [("topdown", RED), ("index", GREEN)])
def test_a_tile_object_with_no_class_is_a_picture(studio, order, top):
    placed = ('<object gid="1" x="2" y="9" width="8" height="6"/>', '<object gid="2" x="2" y="8"/>')
    node = studio.map(tmx(objects(*placed, more=f'draworder="{order}"')))
    assert (studio.picture().getbbox(), studio.pixels((3, 5)), node.children) == ((2, 3, 10, 9), [top], ())


@pytest.mark.parametrize(("y", "top"), [(1, RED), (3, BLUE)])
def test_children_pass_behind_and_in_front_of_a_standing_tile(studio, y, top):
    studio.write("scenes/hero.yaml", "{type: ColorRect, size: [8, 8], color: '#0000ff'}")
    hero = objects(f'<object type="hero" x="0" y="{y}"/>')
    studio.map(tmx(layer(1, 0), hero, sets=tile_set(tile(1, standing="true"))))
    assert studio.pixels((1, 3)) == [top]


def test_a_layer_above_the_objects_is_drawn_over_their_nodes(studio):
    studio.write("scenes/hero.yaml", "{type: ColorRect, size: [20, 20], color: '#0000ff'}")
    studio.map(tmx(layer(1, 1), objects('<object type="hero"/>'), layer(0, 2)))
    assert studio.pixels() == [BLUE, GREEN]


def test_what_is_drawn_follows_the_screen_and_not_the_size_of_the_map(studio):
    def drawn(side):
        cells = [1 if index % side % 8 == index // side % 8 == 0 else 2 for index in range(side * side)]
        placed = (f'<object gid="3" x="{64 * x}" y="{64 * y}"/>' for x in range(side // 4) for y in range(9))
        studio.map(
            tmx(layer(*cells), objects(*placed), size=(side, side), cell=(16, 16), sets=tile_set(BLINK))
        )
        studio.picture()
        return len(studio.painter.drawn)

    assert drawn(128) == drawn(256) > 0


def test_buckets_find_what_a_search_of_everything_finds():
    rng = random.Random(1)

    def box():
        return Rect.around(
            Vec2(rng.uniform(-3000, 3000), rng.uniform(-3000, 3000)), Vec2(1, 1) * rng.choice((1, 99, 1500))
        )

    boxes = [box() for _ in range(300)]
    buckets = Buckets((each, each) for each in boxes)
    for view in (box() for _ in range(100)):
        assert buckets.within(view) == [each for each in boxes if each.overlaps(view)]
