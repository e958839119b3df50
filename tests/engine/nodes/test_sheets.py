"""Sheets from their files to the pixels that are drawn."""

import copy
import itertools
import json
import random

import pytest
from PIL import Image

from engine import AnimatedSprite, ContentError, Folders, Library, SceneTree
from engine.assets import limits
from engine.assets.media import BadAsset, decode_still
from engine.assets.sheets import SheetFiles, read_sheet
from engine.backend.batch import Batch
from engine.backend.frame import QUAD
from engine.core.sheet import Sheet, Texture
from tests.engine.sheet_files import color, encoded, export, gif, grey_png, grid, tag


class Studio:
    def __init__(self, folder):
        self.folder = folder
        self.folders = Folders([folder], [folder])
        self.library = Library(self.folders)
        self.tree = SceneTree(1)
        self.tree.provide(self.library)
        (folder / "sprites").mkdir()
        (folder / "scenes").mkdir()

    def save(self, **files):
        """`eel_png` is sprites/eel.png."""
        for name, data in files.items():
            (self.folder / "sprites" / ".".join(name.rsplit("_", 1))).write_bytes(data)

    def add(self, text):
        return self.tree.add(self.library.parse(text).instantiate())

    def mistake(self, text):
        with pytest.raises(ContentError) as caught:
            self.library.parse(text)
        [mistake] = caught.value.mistakes
        return mistake

    def drawn(self):
        """The pixels of each quad."""
        images = []
        for run in Batch(self.folders).collect(self.tree):
            page = Image.new("RGBA", run.page.size)
            for x, y, image in run.page.uploads:
                page.paste(image, (x, y))
            for *_, u, v, across, down in (quad[:10] for quad in QUAD.iter_unpack(b"".join(run.parts))):
                images.append(page.crop((u, v, u + across, v + down)))
        return images

    def frames_drawn(self):
        return [whole_frame(image) for image in self.drawn()]

    def stretches(self, sprite, ticks):
        """Each frame shown, and for how many ticks."""
        shown = []
        for _ in range(ticks):
            shown.append(sprite.frame)
            self.tree.step()
        return [(frame, len(list(run))) for frame, run in itertools.groupby(shown)]


def whole_frame(image):
    [(count, (red, *_))] = image.getcolors()
    assert count == 16 * 16
    return red // 10 - 1


@pytest.fixture
def studio(tmp_path):
    return Studio(tmp_path)


@pytest.mark.parametrize("cut", ["frames: 3, rows: 2", "frame_size: [16, 16]"])
@pytest.mark.parametrize(("margin", "spacing"), [(0, 0), (2, 0), (0, 1), (3, 2)])
def test_a_grid_is_cut_inside_its_margin_and_between_its_gaps(studio, cut, margin, spacing):
    studio.save(eel_png=grid(3, 2, 16, margin, spacing))
    gaps = f"frame_margin: {margin}, frame_spacing: {spacing}"
    for row, frame in itertools.product(range(2), range(3)):
        studio.add(f"{{type: Sprite, texture: eel, {cut}, {gaps}, row: {row}, frame: {frame}}}")
    assert studio.frames_drawn() == list(range(6))


ANIMATED = """\
type: Node2D
children:
  Look:
    type: AnimatedSprite
    texture: eel
    frame_size: [16, 16]
    animation: swim
    animations:
      swim: {frames: [1, 0], fps: 10}
      bite: {frames: [5, 3, 5], seconds: [0.05, 0.2, 0.1], loop: false}
  Script: {type: Sequence, autostart: false, steps: [{call: {to: ../Look.play, args: {animation: bite}}}]}
connections:
  - {signal: Look.animation_finished, when: {animation: bite}, to: Look, set: {animation: swim}}
"""


def test_steps_and_connections_play_named_animations_with_a_time_for_each_frame(studio):
    studio.save(eel_png=grid(3, 2))
    look, script = studio.add(ANIMATED).children
    assert studio.stretches(look, 18) == [(1, 6), (0, 6), (1, 6)]
    script.start()
    while look.animation != "bite":
        studio.tree.step()
    assert studio.frames_drawn() == [5]
    assert studio.stretches(look, 33) == [(5, 3), (3, 12), (5, 6), (1, 6), (0, 6)]


def test_setting_the_animation_that_is_shown_does_not_start_it_again_but_play_does(studio):
    studio.save(eel_png=grid(3, 2))
    look = studio.add(ANIMATED).children[0]
    studio.tree.step(7)
    look.animation = "swim"
    assert look.frame == 0
    look.play("swim")
    assert look.frame == 1


def test_a_copy_of_a_sprite_keeps_the_times_of_its_file(studio):
    studio.save(eel_gif=gif([50, 200]))
    twin = copy.deepcopy(studio.library.parse("{type: AnimatedSprite, texture: eel}").instantiate())
    (studio.folder / "sprites/eel.gif").unlink()
    assert studio.stretches(studio.tree.add(twin), 15) == [(0, 3), (1, 12)]


@pytest.mark.parametrize("form", ["hash", "array"])
def test_aseprites_frames_keep_their_order_and_times(studio, form):
    studio.save(eel_png=grid(3), eel_json=export([50, 200, 100], form=form))
    sprite = studio.add("{type: AnimatedSprite, texture: eel}")
    assert studio.stretches(sprite, 25) == [(0, 3), (1, 12), (2, 6), (0, 3), (1, 1)]
    assert studio.frames_drawn() == [1]


@pytest.mark.parametrize(
    ("direction", "repeat", "expected", "ends"),
    [
        ("forward", 0, "123123123", False),
        ("reverse", 0, "321321321", False),
        ("pingpong", 0, "123212321", False),
        ("pingpong_reverse", 0, "321232123", False),
        ("forward", 2, "123123", True),
        ("reverse", 1, "321", True),
        ("pingpong", 1, "123", True),
        ("pingpong", 2, "12321", True),
        ("pingpong_reverse", 3, "3212321", True),
    ],
)
def test_a_tag_plays_in_its_direction_as_often_as_it_repeats(studio, direction, repeat, expected, ends):
    studio.save(eel_png=grid(5), eel_json=export([50] * 5, [tag("swim", 1, 3, direction, repeat)]))
    sprite = studio.add("{type: AnimatedSprite, texture: eel, animation: swim}")
    ended = []
    sprite.finished.connect(lambda: ended.append(studio.tree.time))
    assert "".join(str(frame) for frame, _ in studio.stretches(sprite, 27)) == expected
    assert ended == ([pytest.approx(0.05 * len(expected), abs=0.02)] if ends else [])


@pytest.mark.parametrize("padding", [0, 2])
def test_a_trimmed_frame_is_drawn_where_it_was(studio, padding):
    sheet = Image.new("RGBA", (16, 16))
    sheet.paste(color(0), (5, 6, 9, 8))
    frame = {"x": 5 - padding, "y": 6 - padding, "w": 4 + 2 * padding, "h": 2 + 2 * padding}
    kept = {"x": 20, "y": 3, "w": 4, "h": 2}
    data = export([100], frame=frame, spriteSourceSize=kept, sourceSize={"w": 32, "h": 24})
    studio.save(eel_png=encoded(sheet), eel_json=data)
    sprite = studio.add("{type: Sprite, texture: eel}")
    [image] = studio.drawn()
    assert (image.size, image.getbbox()) == ((32, 24), (20, 3, 24, 5))
    assert sprite.extent(Batch(studio.folders)).size == (32, 24)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_json_may_name_its_picture_and_be_in_any_usual_encoding(studio, encoding):
    data = json.loads(export([50, 50], [tag("été", 1, 1)], image="C:\\art\\eel-Sheet.png"))
    studio.save(eel_json=json.dumps(data, ensure_ascii=False).encode(encoding), **{"eel-Sheet_png": grid(2)})
    studio.add("{type: AnimatedSprite, texture: eel, animation: été}")
    assert studio.frames_drawn() == [1]


def test_frames_with_one_name_are_all_kept(studio):
    studio.save(eel_png=grid(2), eel_json=export([50, 100]).replace(b"eel 2", b"eel 1"))
    assert studio.stretches(studio.add("{type: AnimatedSprite, texture: eel}"), 9) == [(0, 3), (1, 6)]


@pytest.mark.parametrize("beside", [export([500] * 4), b'{"tilewidth": 16} // a tile set'])
def test_a_scene_that_counts_its_frames_plays_at_its_fps_whatever_json_lies_beside(studio, beside):
    studio.save(eel_png=grid(4), eel_json=beside)
    sprite = studio.add("{type: AnimatedSprite, texture: eel, frames: 4, fps: 30}")
    assert studio.stretches(sprite, 6) == [(0, 2), (1, 2), (2, 2)]
    assert studio.frames_drawn() == [3]


@pytest.mark.parametrize("name", ["eel", "eel.gif"])
def test_a_gif_plays_at_its_own_times_and_a_frame_with_none_takes_a_tenth_of_a_second(studio, name):
    studio.save(eel_gif=gif([50, 200, 0]))
    sprite = studio.add(f"{{type: AnimatedSprite, texture: {name}}}")
    assert studio.stretches(sprite, 24) == [(0, 3), (1, 12), (2, 6), (0, 3)]
    assert studio.frames_drawn() == [1]


def test_speed_scale_and_loop_apply_to_a_file_s_times(studio):
    studio.save(eel_gif=gif([100, 200]))
    sprite = studio.add("{type: AnimatedSprite, texture: eel, speed_scale: 2, loop: false}")
    assert studio.stretches(sprite, 9) == [(0, 3), (1, 6)]
    assert not sprite.playing


def test_python_can_name_a_sheet_and_its_tag(studio):
    studio.save(eel_png=grid(3), eel_json=export([50, 50, 100], [tag("swim", 1, 2)]))
    sprite = studio.tree.add(AnimatedSprite(texture="eel", animation="swim"))
    assert studio.stretches(sprite, 12) == [(1, 3), (2, 6), (1, 3)]


def test_tiles_pick_cells_of_an_atlas(studio):
    studio.save(atlas_png=grid(3, 2, 16, 1, 2))
    gaps = "texture: atlas, frame_margin: 1, frame_spacing: 2"
    studio.add(f"""
        type: TileMap
        rows: ["#.", "#.", "T."]
        legend:
          "#": {{{gaps}, kind: wall, cell: [2, 0], top_cell: [0, 1]}}
          ".": {{{gaps}, cell: [1, 1]}}
          "T": {{{gaps}, kind: standing, cell: [2, 1]}}
    """)
    ground, standing = studio.drawn()
    cells = [ground.crop((x, y, x + 16, y + 16)) for y in (0, 16, 32) for x in (0, 16)]
    assert [*map(whole_frame, cells), whole_frame(standing)] == [3, 4, 2, 4, 4, 4, 5]


def test_a_standing_tile_plays_a_gif(studio):
    studio.save(torch_gif=gif([100, 300]))
    studio.add("{type: TileMap, rows: [T], legend: {T: {texture: torch, kind: standing}}}")
    studio.tree.step(20)
    assert studio.frames_drawn()[-1] == 1


EEL = {"eel_png": grid(4), "eel_json": export([50] * 4, [tag("swim", 0, 1)])}
LOOK = "type: AnimatedSprite\ntexture: eel\n"
MAP = "type: TileMap\nrows: [.]\nlegend:\n  .: "
WIRE = LOOK + "connections:\n  - {signal: .finished, "


@pytest.mark.parametrize(
    ("files", "text", "line", "message"),
    [
        ({"eel_png": grid(4)}, LOOK + "frames: 5", 3, "64 x 16 pixels, which does not divide into 5 frames"),
        ({"eel_png": grid(4)}, LOOK + "rows: 3", 3, "does not divide into 3 rows"),
        ({"eel_png": grid(4)}, "type: Particles\ntexture: eel\nframes: 100", 3, "into 100 frames"),
        ({"eel_png": grid(4)}, LOOK + "frame_size: [8, 32]", 3, "no frame of 8 x 32 fits"),
        ({"eel_png": grid(4)}, LOOK + "frame_size: [16, 16]\nframes: 5", 4, "there is no frame 4"),
        ({"eel_png": grid(4, 2)}, MAP + "{texture: eel, frames: 4}", 4, "add `cell: [0, 0]`"),
        ({"eel_png": grid(4, 2)}, MAP + "{texture: eel, cell: [4, 0]}", 4, "cells [0, 0] to [3, 1]"),
        ({"eel_gif": gif([50] * 3)}, LOOK + "frames: 4", 2, "is a GIF of 3 frames"),
        ({"eel_gif": gif([50] * 3)[:60]}, LOOK, 2, "eel.gif: it is not a valid GIF"),
        ({"eel_aseprite": b""}, LOOK, 2, "eel.aseprite: in Aseprite, choose File > Export"),
        ({"eel_ase": b""}, "type: Sprite\ntexture: eel.ase", 2, "Export Sprite Sheet"),
        ({"eel_png": b"\0\1\0\0\xe0\xa5"}, LOOK, 2, "it is Aseprite's own file"),
        (EEL, LOOK + "animation: swin", 3, "no animation `swin`; did you mean `swim`?"),
        (EEL, LOOK + "frames: 2\nanimation: swim", 4, "the tags of `eel` need `frames: 1`"),
        (EEL, LOOK + "frame: 4", 3, "there is no frame 4: `eel` has 0 to 3"),
        (EEL, LOOK + "animations:\n  a: {frames: [0, 9]}", 4, "there is no frame 9"),
        (EEL, LOOK + "animations:\n  a: {frames: [0, 1], seconds: [1]}", 4, "1 times for 2 frames"),
        (EEL, WIRE + "to: .play, args: {animation: swin}}", 4, "did you mean `swim`?"),
        (EEL, WIRE + "to: ., set: {animation: swin}}", 4, "did you mean `swim`?"),
        ({"eel_json": export([50])}, LOOK, 2, "put 'eel.png' beside it"),
        ({**EEL, "eel_png": grid(3)}, LOOK, 2, "64 x 16 pixels, but eel.png is 48 x 16; export both again"),
        ({**EEL, "eel_json": export([50] * 4)[:90]}, LOOK, 2, "eel.json: it is not valid JSON, at line 8"),
        ({**EEL, "eel_json": export([50] * 4, [tag("a", 2, 4)])}, LOOK, 2, "'a' runs from frame 2 to 4"),
        ({**EEL, "eel_json": export([50] * 4, rotated=True)}, LOOK, 2, "frame 0 is rotated"),
        ({**EEL, "eel_json": export([50] * (limits.FRAMES + 1))}, LOOK, 2, "limit of 2,000 frames"),
    ],
    ids=lambda each: each if isinstance(each, str) and "\n" not in each else "",
)
def test_a_mistake_about_a_sheet_has_its_line_and_its_fix(studio, files, text, line, message):
    studio.save(**files)
    mistake = studio.mistake(text)
    assert message in mistake.message
    assert mistake.at.line == line


@pytest.mark.parametrize("call", ["to: .play, args:", "to: ., set:"])
def test_a_sheet_that_cannot_be_read_is_one_mistake_and_not_one_for_each_tag(studio, call):
    studio.save(**{**EEL, "eel_json": b'{"frames": ['})
    wire = f"connections:\n  - {{signal: .finished, {call} {{animation: swim}}}}"
    assert "it is not valid JSON" in studio.mistake(LOOK + wire).message


def test_fps_on_a_file_with_its_own_times_is_warned_of(studio):
    studio.save(**EEL)
    studio.add(LOOK + "fps: 3")
    [warning] = studio.library.warnings
    assert "use `speed_scale`" in warning.message


@pytest.mark.parametrize("is_loaded_in_parts", [False, True])
def test_the_sprites_of_a_scene_have_a_limit_on_their_sum(studio, monkeypatch, is_loaded_in_parts):
    monkeypatch.setattr(limits, "PIXELS", 3 * 256)
    for name in "abcd":
        studio.save(**{f"{name}_png": grid(1)})
        (studio.folder / f"scenes/{name}.yaml").write_text(f"{{type: Sprite, texture: {name}}}")
        if is_loaded_in_parts:
            studio.library.load(name)
    three = "type: Node2D\nchildren:\n  A: {scene: a}\n  B: {scene: b}\n  C: {scene: c}\n  D: {scene: a}\n"
    studio.add(three)
    assert "with `d`, this scene's sprites are too large" in studio.mistake(three + "  E: {scene: d}").message


def test_a_large_png_is_decoded_only_once_the_sum_is_known_to_fit(studio, monkeypatch):
    studio.save(eel_png=encoded(Image.new("1", (2000, 1000)))[:-40], ray_png=grid(1))
    assert "eel.png: it is not a valid PNG" in studio.mistake(LOOK).message
    monkeypatch.setattr(limits, "PIXELS", 2000 * 1000)
    assert (
        "too large in all" in studio.mistake(LOOK + "children: {Ray: {type: Sprite, texture: ray}}").message
    )


def test_a_gif_counts_all_its_frames_against_the_limit(studio, monkeypatch):
    monkeypatch.setattr(limits, "PIXELS", 3 * 256)
    studio.save(eel_gif=gif([50] * 4))
    assert "its frames are too large in all" in studio.mistake(LOOK).message


@pytest.mark.parametrize("depth", [1, 2, 4, 8, 16])
@pytest.mark.parametrize("key", [0, 1])
def test_the_key_colour_of_a_grey_png_is_clear_at_any_depth(depth, key):
    levels = [0, 1, 2**depth - 1]
    image = decode_still(grey_png(depth, levels, key))
    assert list(image.getchannel("A").tobytes()) == [255 * (level != key) for level in levels]
    assert image.getpixel((2, 0))[:3] == (255, 255, 255)


@pytest.mark.parametrize("name", ["eel_json", "eel_gif", "eel_png"])
def test_a_damaged_file_is_read_or_refused_and_never_crashes(studio, name):
    files = {**EEL, "eel_gif": gif([50, 60, 70])}
    sprites = studio.folder / "sprites"
    paths = [sprites / "eel.gif"] if name == "eel_gif" else [sprites / "eel.png", sprites / "eel.json"]
    rng = random.Random(1)
    refused = 0
    for _ in range(150):
        data = bytearray(files[name])
        start = rng.randrange(len(data))
        data[start : start + rng.choice([1, 1, 4, 999])] = rng.choice(
            [b"", b"9", b"-", b"[]", rng.randbytes(1)]
        )
        studio.save(**{**files, name: data})
        try:
            sheet = read_sheet(SheetFiles(*paths))
        except BadAsset:
            refused += 1
        else:
            assert all(sheet.frame(number).mode == "RGBA" for number in range(len(sheet.frames)))
    assert 0 < refused < 150


def test_a_texture_is_equal_to_its_name_whatever_its_sheet_holds():
    slow = Texture("eel", Sheet((100, 100)))
    quick = Texture("eel", Sheet((50, 50)))
    assert slow == "eel" == quick == slow
    assert len({slow, quick, "eel"}) == 1
