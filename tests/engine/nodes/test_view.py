"""Canvases of other sizes, a camera that follows, parallax and wide maps."""

import pytest

from engine import (
    BulletField,
    Camera,
    CanvasLayer,
    Color,
    ContentError,
    Fade,
    Node2D,
    ParallaxLayer,
    Rect,
    SceneTree,
    Starfield,
    Tile,
    TileMap,
    Vec2,
)
from engine.backend.batch import Batch
from engine.backend.frame import QUAD
from engine.backend.letterbox import first_size

LEGEND = {
    "#": Tile(texture="ui/panel", kind="wall"),
    ".": Tile(kind="empty"),
    "o": Tile(texture="fx/glow", kind="on_floor", width=3, height=2, light=40),
}


class Walker(Node2D):
    def process(self, delta):
        self.position += (5, 0)


def corners(batch, tree):
    return [quad[:2] for run in batch.collect(tree) for quad in QUAD.iter_unpack(b"".join(run.parts))]


def following(kind=Node2D, at=(1000, 500), **camera):
    tree, world = SceneTree(canvas=(320, 240)), Node2D()
    world.add_child(Camera(follow="../Player", **camera))
    player = world.add_child(kind(name="Player", position=at))
    world.add_child(TileMap(name="Map", rows=("." * 100,) * 40, legend=LEGEND, position=(900, 0)))
    tree.add(world)
    return tree, player


def test_default_sizes_follow_the_canvas_and_given_ones_do_not():
    tree = SceneTree(canvas=(800, 600))
    assert tree.add(Fade()).size == tree.add(Starfield()).size == (800, 600)
    assert tree.add(BulletField()).bounds == (-24, -24, 824, 624)
    assert tree.add(Fade(size=Vec2(640, 360))).size == (640, 360)


@pytest.mark.parametrize(("canvas", "window"), [((320, 240), (960, 720)), ((1080, 1920), (405, 720))])
def test_the_first_window_has_the_shape_of_the_canvas(canvas, window):
    assert first_size(canvas, (1280, 720)) == window


def test_a_camera_centres_what_it_follows_with_no_lag():
    tree, player = following(Walker)
    for _ in range(3):
        assert player.position + tree.camera_offset == (160, 120)
        tree.step()


@pytest.mark.parametrize("limits", [{"limits": Rect(900, 0, 2500, 640)}, {"limit_to": "../Map"}])
def test_a_camera_shows_nothing_past_its_limits(limits):
    tree, _ = following(at=(910, 630), **limits)
    assert -tree.camera_offset == (900, 400)


def test_a_smoothed_camera_lags_and_then_arrives():
    tree, player = following(smoothing=0.5)
    tree.step()
    player.position += (100, 0)
    tree.run_for(0.5)
    assert -tree.camera_offset.x == 840 + 63
    tree.run_for(5)
    assert -tree.camera_offset.x == 940


def test_a_camera_stays_when_what_it_follows_is_freed():
    tree, player = following()
    player.queue_free()
    tree.step(2)
    assert -tree.camera_offset == (840, 380)


def test_a_wrong_path_to_follow_is_reported_at_its_line(content):
    with pytest.raises(ContentError) as caught:
        content.library.parse("type: Node2D\nchildren:\n  Camera:\n    type: Camera\n    follow: ../Hero")
    [(at, message)] = caught.value.mistakes
    assert at.line == 5 and "no child `Hero`" in message


def test_a_still_mouse_moves_over_the_world_with_the_camera():
    tree, _ = following(Walker)
    tree.input.move_mouse(Vec2(160, 20))
    tree.step(3)
    assert tree.input.mouse == (1010, 400)


@pytest.mark.parametrize("layer", [-1, 0, 1])
def test_parallax_moves_by_its_share_of_the_camera_and_fills_the_width(content, layer):
    tree, batch = SceneTree(canvas=(320, 240)), Batch(content.folders)
    sky = ParallaxLayer(texture="ui/panel", share=(0.25, 0), velocity=(-60, 0))
    tree.add(CanvasLayer(layer=layer)).add_child(sky)
    tree.camera_offset = Vec2(-4004, -50)
    tree.step(2)
    width, found = batch.sprite_size("ui/panel").x, corners(batch, tree)
    assert -width < found[0][0] <= 0 and 320 - width <= found[-1][0] < 320
    assert {(round(x + 1003) % width, y) for x, y in found} == {(0, 0)}


def test_an_empty_tile_is_open_and_draws_nothing():
    grid = TileMap(rows=(".#",), legend=LEGEND).grid
    assert (grid.is_solid(0, 0), grid.is_solid(1, 0)) == (False, True)
    assert [box.left for _, box in grid.layout.layers[0].flat_tiles(grid.bounds)] == [16]


def test_any_other_tile_needs_a_texture(content):
    with pytest.raises(ContentError, match="needs a `texture`, or `kind: empty`"):
        content.library.parse("type: TileMap\nrows: [a]\nlegend: {a: {kind: wall}}")


def test_a_wide_map_draws_only_the_chunks_in_view_and_composes_each_once(content):
    tree, batch = SceneTree(), Batch(content.folders)
    wide = tree.add(TileMap(rows=("#." * 2048,) * 30, legend=LEGEND, darkness=Color(0, 0, 0, 0.5)))
    tree.camera_offset = Vec2(-256 * 200 - 10, 0)
    assert wide.is_readable
    assert corners(batch, tree) == [(x, y) for y in (0, 256) for x in (-10, 246, 502)] * 2
    pages = list(batch.atlas.pages)
    batch.collect(tree)
    assert batch.atlas.pages == pages


def test_a_rug_that_crosses_from_one_chunk_to_the_next_is_in_both(content):
    tree = SceneTree()
    rows = ("." * 15 + "o" + "." * 60, "." * 76)
    tree.add(TileMap(rows=rows, legend=LEGEND))
    assert corners(Batch(content.folders), tree) == [(0, 0), (256, 0)]
