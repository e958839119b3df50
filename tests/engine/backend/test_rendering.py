"""Pixels, drawn through EGL."""

import functools
import itertools
from unittest import mock

import pytest
from PIL import Image

from engine import BLACK, BulletField, BulletStyle, Color, Folders, Library, NodeTypes, SceneTree, Vec2
from tests.engine.backend.apart import needs, process_with_no_display

pytestmark = needs("EGL")
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
EMPTY = tuple(round(255 * part) for part in BLACK[:3])
SQUARE = "type: ColorRect, size: [10, 10]"
R, G, B = (f'{SQUARE}, color: "{color}"' for color in ("#ff0000", "#00ff00", "#0000ff"))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """`flag` is 8x4: red on the left, and on the right green over blue."""
    folder = tmp_path_factory.mktemp("content")
    (folder / "sprites").mkdir()
    flag = Image.new("RGBA", (8, 4), RED)
    flag.paste(GREEN, (4, 0, 8, 2))
    flag.paste(BLUE, (4, 2, 8, 4))
    flag.save(folder / "sprites/flag.png")
    Image.new("RGBA", (8, 8), RED).save(folder / "sprites/block.png")
    return folder


@pytest.fixture(scope="module")
def call(folder):
    with process_with_no_display() as call:
        yield lambda function, *args: call(function, folder, *args)


@pytest.fixture
def draw(call):
    return lambda *children: call(draw_scene, children).getpixel


@functools.cache
def screen(folder):
    from engine.backend.offscreen import Offscreen

    return Offscreen(Folders([folder], [folder]))


def tree_of(folder, children):
    path = folder / "scene.yaml"
    lines = (f"  N{number}: {{{child}}}" for number, child in enumerate(children))
    path.write_text("\n".join(["type: Node2D", "children:", *lines]))
    tree = SceneTree()
    tree.add(Library(Folders([folder], [folder]), NodeTypes([])).load(path).instantiate())
    return tree


def draw_scene(folder, children):
    return screen(folder).capture(tree_of(folder, children))


def test_a_sprite_is_drawn_pixel_for_pixel_with_y_pointing_down(call, folder):
    picture = call(draw_scene, ["type: Sprite, texture: flag, position: [14, 22]"])
    wanted = Image.new("RGB", (640, 360), EMPTY)
    wanted.paste(Image.open(folder / "sprites/flag.png"), (10, 20))
    assert picture.tobytes() == wanted.tobytes()


@pytest.mark.parametrize(
    ("children", "top"),
    [
        ([R, G], GREEN),
        ([f"{R}, z_index: 1", G], RED),
        ([f"type: CanvasLayer, children: {{A: {{{B}}}}}", f"{R}, z_index: 1000"], BLUE),
        ([f"type: Node2D, y_sort: true, children: {{A: {{{R}, position: [0, 1]}}, B: {{{G}}}}}"], RED),
        ([R, f"type: Node2D, visible: false, children: {{A: {{{G}}}}}"], RED),
    ],
    ids=["tree order", "z-index", "layer", "y-sort", "hidden"],
)
def test_what_is_on_top(draw, children, top):
    assert draw(*children)((5, 5)) == top


def test_tint_is_inherited_and_multiplies(draw):
    pixel = draw(f'type: Node2D, tint: "#ffff00", children: {{A: {{{SQUARE}, tint: "#00ffff"}}}}')
    assert pixel((5, 5)) == GREEN


def test_opacity_mixes_and_a_glow_adds(draw):
    assert draw(R, f"{B}, opacity: 0.5")((5, 5)) == pytest.approx((127, 0, 127), abs=1)
    assert draw(G, "type: Sprite, texture: block, glow: true")((2, 2)) == (255, 255, 0)


def test_rotation_is_clockwise_and_a_negative_scale_mirrors(draw):
    pixel = draw(
        "type: Sprite, texture: flag, position: [20, 20], rotation: 90",
        "type: Sprite, texture: flag, position: [60, 20], scale: [-2, 2]",
    )
    assert [pixel(at) for at in ((20, 17), (21, 22), (18, 22), (23, 20))] == [RED, GREEN, BLUE, EMPTY]
    assert [pixel(at) for at in ((67, 16), (52, 16), (52, 23), (68, 20))] == [RED, GREEN, BLUE, EMPTY]


def test_a_frame_is_cut_from_its_sheet(draw):
    pixel = draw("type: Sprite, texture: flag, frames: 2, rows: 2, frame: 1, row: 1, centered: false")
    assert [pixel(at) for at in ((0, 0), (3, 1), (4, 0), (0, 2))] == [BLUE, BLUE, EMPTY, EMPTY]


def test_the_camera_moves_the_world_and_not_the_layers_above_it(draw):
    pixel = draw(
        "type: Camera, position: [100, 50]",
        f"{R}, position: [120, 70]",
        f"type: CanvasLayer, children: {{A: {{{G}}}}}",
    )
    assert [pixel(at) for at in ((25, 25), (125, 75), (5, 5))] == [RED, EMPTY, GREEN]


def draw_bullets(folder, texture, x, y, angle=0, rotates=False):
    tree = SceneTree()
    tree.add(BulletField(most=50_000)).spawn(x, y, angle, 0, BulletStyle(texture=texture, rotates=rotates))
    return screen(folder).capture(tree)


@pytest.mark.parametrize("rotates", [False, True])
def test_a_bullet_whose_middle_is_off_the_screen_shows_the_part_that_is_on_it(call, rotates):
    picture = call(draw_bullets, "block", [-2, 642, 100, 100], [100, 100, -2, 362], 0, rotates)
    assert [picture.getpixel(at) for at in ((0, 100), (639, 100), (100, 0), (100, 359))] == [RED] * 4
    assert sorted(picture.getcolors()) == [(4 * 2 * 8, RED), (640 * 360 - 64, EMPTY)]


def test_a_bullet_points_the_way_it_flies(call):
    pixel = call(draw_bullets, "flag", 20, 20, 90, True).getpixel
    assert [pixel(at) for at in ((20, 17), (21, 22), (18, 22))] == [RED, GREEN, BLUE]


@pytest.mark.parametrize("rotates", [False, True])
def test_bullets_are_the_same_in_the_compatibility_context_that_windows_gives(call, folder, rotates):
    arguments = ("flag", 20, 20, 90, rotates)
    with process_with_no_display(MESA_GL_VERSION_OVERRIDE="3.3COMPAT") as compatible:
        picture = compatible(draw_bullets, folder, *arguments)
    assert picture.tobytes() == call(draw_bullets, *arguments).tobytes()


def test_every_part_of_a_swarm_too_large_for_one_call_is_drawn(call):
    pixel = call(draw_bullets, "block", [20] * 20_000 + [60] + [20] * 20_000 + [100], 20).getpixel
    assert [pixel((x, 20)) for x in (20, 60, 100, 140)] == [RED, RED, RED, EMPTY]


@pytest.mark.parametrize("angle", [0, 27, 45, 90, 135, 200])
def test_a_turned_bullet_keeps_its_corners_and_shows_nothing_else(call, angle):
    picture = call(draw_bullets, "block", 20, 20, angle, True)
    inside = []
    for x, y in itertools.product(range(40), repeat=2):
        along, across = Vec2(x - 20, y - 20).rotated(-angle)
        # The block is 8 wide, and its point is 13, so the block's middle is half a pixel off the point's.
        if max(abs(along), abs(across)) < 3.49:
            inside.append(picture.getpixel((x, y)))
    assert set(inside) == {RED}
    assert dict(map(reversed, picture.getcolors())) == pytest.approx({RED: 64, EMPTY: 640 * 360 - 64}, abs=4)


def save_recolor_and_delete(folder):
    path = folder / "sprites/changing.png"
    Image.new("RGBA", (8, 8), RED).save(path)
    tree = tree_of(folder, ["type: Sprite, texture: changing"])

    def look(version):
        tree.display.hints.asset_version = version
        return screen(folder).capture(tree).getpixel((1, 1))

    colors = [look(0)]
    Image.new("RGBA", (8, 8), GREEN).save(path)
    colors.append(look(1))
    tree.display.recolor = {Color.parse("#00ff00"): Color.parse("#0000ff")}
    colors.append(look(1))
    path.unlink()
    return [*colors, look(2)]


def test_a_sprite_follows_its_file_and_the_palette_and_is_magenta_when_gone(call):
    assert call(save_recolor_and_delete) == [RED, GREEN, BLUE, (255, 0, 255)]


def attribute_0_of_each_draw(folder):
    """Whether it is enabled, and its divisor, by the kind of draw."""
    from pyglet import gl

    found = {}

    def note(kind, *counts):
        values = [gl.GLint(), gl.GLint()]
        gl.glGetVertexAttribiv(0, gl.GL_VERTEX_ATTRIB_ARRAY_ENABLED, values[0])
        gl.glGetVertexAttribiv(0, gl.GL_VERTEX_ATTRIB_ARRAY_DIVISOR, values[1])
        found.setdefault((kind, len(counts)), set()).add(tuple(each.value for each in values))

    tree = tree_of(folder, [R])
    tree.add(BulletField()).spawn(50, 50, 0, 0, BulletStyle(texture="block"))
    renderer = screen(folder)._renderer
    with mock.patch.multiple(gl, glDrawArrays=note, glDrawArraysInstanced=note):
        for size in ((1280, 720), (1000, 700)):
            renderer.show(renderer.collect(tree), size)
    return list(found.values())


def test_every_draw_feeds_attribute_0_for_each_vertex_as_a_compatibility_context_needs(call):
    assert call(attribute_0_of_each_draw) == [{(1, 0)}] * 3
