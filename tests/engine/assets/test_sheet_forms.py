"""Each form that Aseprite and TexturePacker write is read rightly, or refused."""

import json
import random

import pytest
from PIL import Image

from engine import AnimatedSprite, ContentError, Folders, Library, SceneTree
from engine.assets.aseprite import read_export, read_timing, write_timing
from engine.assets.sheets import find_sheet, read_sheet
from tests.engine.sheet_files import aseprite, atlas, color, encoded, gif, grid, names, tag


@pytest.fixture
def save(tmp_path):
    def save(data, count=None, **others):
        """Returns a library that has sprites/eel.png, with this JSON."""
        count = count or len(data.get("textures", [data])[0]["frames"])
        files = {"eel.png": grid(count), "eel.json": json.dumps(data).encode(), **others}
        (tmp_path / "sprites").mkdir(exist_ok=True)
        for name, content in files.items():
            (tmp_path / "sprites" / name).write_bytes(content)
        return Library(Folders([tmp_path], [tmp_path]))

    return save


def shown(library, animation=""):
    """The place in the picture of each frame that is played."""
    scene = {"type": "AnimatedSprite", "texture": "eel", "animation": animation, "loop": False}
    tree = SceneTree(1)
    sprite = tree.add(library.parse(json.dumps(scene)).instantiate())
    assert isinstance(sprite, AnimatedSprite)
    sheet = read_sheet(find_sheet(library.folders, "eel"))
    places = []
    while sprite.playing:
        places.append(sheet.frame(sprite.frame).getpixel((8, 8))[0] // 10 - 1)
        tree.step(6)
    return places


def mistake(library, animation=""):
    with pytest.raises(ContentError) as caught:
        shown(library, animation)
    [found] = caught.value.mistakes
    assert "eel.json" in found.message
    return found.message


def in_a_pack(library):
    library = Library(library.folders)
    library.sprites.checks_sizes = False
    return library


BAT = names("bat {}.aseprite", 2)
FROG = names("frog {}.aseprite", 4)
READ = {
    "two files": (BAT + FROG[:2], [tag("fly", 0, 1), tag("hop", 0, 1)], {"fly": [0, 1], "hop": [2, 3]}),
    "the longer file first": (
        FROG + BAT,
        [tag("sit", 0, 1), tag("hop", 2, 3), tag("fly", 0, 1)],
        {"hop": [2, 3], "fly": [4, 5]},
    ),
    "the second file's tag is shorter": (
        FROG + names("bat {}.ase", 3),
        [tag("hop", 0, 3), tag("up", 0, 0), tag("down", 1, 2)],
        {"up": [4], "down": [5, 6]},
    ),
    "a file with no tags": (BAT + FROG, [tag("hop", 1, 3)], {"hop": [3, 4, 5]}),
    "a file of one frame": (["egg.aseprite", *BAT], [tag("fly", 0, 1)], {"fly": [1, 2]}),
    "one name in two files": (
        BAT + FROG,
        [tag("idle", 0, 1), tag("idle", 0, 2)],
        {"bat/idle": [0, 1], "frog/idle": [2, 3, 4]},
    ),
    "titles in the tags": (FROG + BAT, [tag("bat-fly", 0, 1)], {"bat-fly": [4, 5]}),
    "files numbered alike": (
        names("{}", 2) + names("{}", 2),
        [tag("fly", 0, 1), tag("hop", 0, 1)],
        {"hop": [2, 3]},
    ),
    "tags by the sheet's numbers": (BAT + FROG[:2], [tag("fly", 0, 1), tag("hop", 2, 3)], {"hop": [2, 3]}),
    "a file named as its tag": (
        names("walk {}.aseprite", 4),
        [tag("walk", 0, 1), tag("run", 2, 3)],
        {"walk": [0, 1], "run": [2, 3]},
    ),
    "one tag": (names("a #jump {}.aseprite", 2), [tag("idle", 0, 1), tag("jump", 2, 3)], {"jump": [0, 1]}),
    "one tag of one frame": (["a #hit2.aseprite"], [tag("hit", 0, 0), tag("hit2", 1, 1)], {"hit2": [0]}),
    "split tags of one frame": (["0", "0", "1"], [tag("up", 1, 1), tag("down", 5, 6)], {"down": [1, 2]}),
    "one tag, of several as long": (BAT, [tag("up", 0, 1), tag("down", 2, 3)], {"": [0, 1]}),
    "one tag, reversed": (names("a #b {}.ase", 2), [tag("b", 4, 5, "reverse")], {"b": [1, 0]}),
    "split tags with a gap": (
        names("a #up {}.ase", 2) + names("a #down {}.ase", 2),
        [tag("up", 1, 2), tag("down", 5, 6)],
        {"up": [0, 1], "down": [2, 3]},
    ),
    "split tags, nested": (
        names("a #all {}.ase", 4) + names("a #mid {}.ase", 2),
        [tag("all", 0, 3), tag("mid", 1, 2)],
        {"all": [0, 1, 2, 3], "mid": [4, 5]},
    ),
    "split tags, own format": (
        names("a_up:{}", 2) + names("a_down:{}", 2),
        [tag("up", 1, 2), tag("down", 5, 6)],
        {"up": [0, 1], "down": [2, 3]},
    ),
    "split tags, not named": (
        BAT + names("bat {}.aseprite", 3),
        [tag("up", 1, 2), tag("down", 5, 7)],
        {"up": [0, 1], "down": [2, 3, 4]},
    ),
    "named by the inner tag": (
        ["a #all 0", "a #mid 1", "a #mid 2", "a #all 3", "a # 4"],
        [tag("all", 0, 3), tag("mid", 1, 2)],
        {"all": [0, 1, 2, 3], "mid": [1, 2]},
    ),
    "ignore empty": (
        [f"a {each}.aseprite" for each in (0, 2, 3, 4, 5)],
        [tag("up", 0, 1), tag("down", 2, 3)],
        {"up": [0], "down": [1, 2]},
    ),
    "ignore empty, first frame": (
        FROG[1:],
        [tag("up", 0, 1), tag("down", 2, 3)],
        {"up": [0], "down": [1, 2]},
    ),
    "ignore empty, last frame too": (FROG[::2], [tag("up", 0, 1), tag("down", 2, 3)], {"down": [1]}),
    "counted from 1": (["a1", "a2", "a3"], [tag("up", 0, 1)], {"up": [0, 1]}),
    "the same tag twice": (BAT, [tag("fly", 0, 1)] * 2, {"fly": [0, 1]}),
    "one layer": (names("a (Hat) {}.aseprite", 2), [tag("up", 1, 1)], {"up": [1]}),
}


@pytest.mark.parametrize("form", ["hash", "array"])
@pytest.mark.parametrize("case", READ)
def test_a_tag_of_aseprite_plays_its_own_frames(save, case, form):
    frames, tags, expected = READ[case]
    library = save(aseprite(frames, tags, form if len(set(frames)) == len(frames) else "array"))
    assert {name: shown(library, name) for name in expected} == expected
    assert not library.warnings


REFUSED = {
    "repeated": (FROG, [tag("a", 0, 1), tag("a", 2, 3)], "more than once; give each its own name"),
    "in two files": (BAT + FROG, [tag("a", 0, 1), tag("a", 0, 3)], "write 'bat/a' or 'frog/a'"),
    "in either file": (BAT + FROG, [tag("a", 0, 1)], "could belong to more than one of the files"),
    "in files too short": (BAT + FROG, [tag("a", 0, 2), tag("b", 0, 4)], "could belong to more than one"),
    "not exported": (names("x #b {}.ase", 2), [tag("a", 0, 1), tag("b", 2, 3)], "no frames named after it"),
    "longer than the export": (BAT, [tag("a", 0, 3), tag("b", 4, 5)], "has 4 frames, and 2 were exported"),
    "as long as another": (BAT, [tag("a", 0, 1), tag("b", 2, 3)], "may not be the one that was exported"),
    "all empty": (FROG[::3], [tag("a", 1, 2)], "Ignore Empty off"),
    "a range": (FROG, [tag("a", 0, 1), tag("b", 2, 7)], "runs from frame 2 to 7, but the frames are 0 to 3"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_tag_whose_frames_are_not_known_is_a_mistake(save, case):
    frames, tags, message = REFUSED[case]
    assert message in mistake(save(aseprite(frames, tags)), "a")


@pytest.mark.parametrize("case", ["repeated", "in two files", "in either file"])
def test_an_installed_pack_still_plays_such_a_tag(save, case):
    assert shown(in_a_pack(save(aseprite(*REFUSED[case][:2]))), "a") == [0, 1]


def test_several_files_without_their_empty_frames_play_and_are_warned_of(save):
    library = save(aseprite(FROG[::2] + BAT, [tag("hop", 0, 3), tag("fly", 0, 4)]))
    assert shown(library, "fly") == [2, 3]
    [warning] = library.warnings
    assert "its tags may go to the wrong files" in warning.message


def test_every_tag_within_the_sheet_stays_whatever_its_frames_are_named():
    """Installed packs may play any of them."""
    rng = random.Random(1)
    words = ["a", "b", "a #b", "a #", "a (b)", " ", "0", "1", "2", "7", ".ase", "_"]
    for _ in range(2000):
        frames = ["".join(rng.choices(words, k=rng.randrange(4))) for _ in range(rng.randint(1, 6))]
        ends = [sorted(rng.choices(range(len(frames)), k=2)) for _ in range(3)]
        tags = [tag(rng.choice(["a", "b", "1", ""]), *each) for each in ends]
        export = read_export(json.dumps(aseprite(frames, tags, "array")).encode())
        assert {each["name"] for each in tags} <= {each.name for each in export.tags.tags}
        assert all(0 <= each.first <= each.last < len(frames) for each in export.tags.tags)


def test_one_tag_that_only_its_length_tells_plays_and_is_warned_of(save):
    library = save(aseprite(FROG, [tag("sit", 0, 1), tag("hop", 2, 5)]))
    assert shown(library, "hop") == [0, 1, 2, 3]
    [warning] = library.warnings
    assert "eel.json: it is taken to hold the tag 'hop' alone" in warning.message


@pytest.mark.parametrize(
    ("pattern", "layers"),
    [("a (LAYER) {}.aseprite", []), ("a (LAYER) #up {}", ["Body", "Hat"]), ("LAYER-{}", ["Body", "Hat"])],
)
def test_split_layers_are_refused_except_in_an_installed_pack(save, pattern, layers):
    frames = [name for layer in ("Body", "Hat") for name in names(pattern.replace("LAYER", layer), 2)]
    library = save(aseprite(frames, [tag("up", 0, 1)], layers=[{"name": each} for each in layers]))
    assert "'Body' and 'Hat' are frames of their own; export it with Split Layers off" in mistake(library)
    assert shown(in_a_pack(library), "up") == [0, 1]


@pytest.mark.parametrize("titles", [("bat", "frog"), ("a (1)", "a (2)")])
def test_files_are_not_taken_for_layers(save, titles):
    frames = [name for title in titles for name in names(title + " {}.aseprite", 2)]
    assert shown(save(aseprite(frames, layers=[{"name": "bat"}, {"name": "frog"}]))) == [0, 1, 2, 3]


def test_each_cell_of_a_split_grid_is_a_frame(save):
    data = aseprite(["a.aseprite"] * 3, form="array")
    for frame in data["frames"]:
        frame["spriteSourceSize"] = frame["frame"]
    assert shown(save(data)) == [0, 1, 2]


@pytest.mark.parametrize("form", ["hash", "array", "phaser"])
def test_an_atlas_plays_its_pictures_by_their_numbers(save, form):
    library = save(atlas(["walk-1.png", "walk-10.png", "walk-2.png"], form))
    assert shown(library) == shown(library, "walk") == [0, 2, 1]
    library = save(atlas(["b/run/02.png", "door.png", "a_1.png", "b/run/01.png"], form))
    assert [shown(library, name) for name in ("b/run", "door", "a")] == [[3, 0], [1], [2]]


def test_the_animations_of_pixijs_play_and_a_replay_can_carry_them(save):
    animations = {"nod": ["c.png", "a.png", "c.png"], "lost": ["d.png"]}
    library = save({**atlas(["a.png", "b.png", "c.png"]), "animations": animations})
    assert shown(library, "nod") == [2, 0, 2]
    assert "is not a list of this sheet's pictures" in mistake(library, "lost")
    sheet = library.sprites.texture("eel").sheet
    assert read_timing(write_timing(sheet)) == sheet


def test_a_rotated_and_trimmed_picture_is_drawn_as_it_was(save):
    drawn = Image.new("RGBA", (8, 6))
    drawn.paste(color(0), (3, 1, 7, 3))
    drawn.putpixel((3, 1), color(1))
    sheet = Image.new("RGBA", (16, 16))
    sheet.paste(drawn.crop((3, 1, 7, 3)).rotate(-90, expand=True), (14, 5))
    data = atlas(["a.png"])
    data["frames"]["a.png"] = {
        "frame": {"x": 14, "y": 5, "w": 4, "h": 2},
        "rotated": True,
        "spriteSourceSize": {"x": 3, "y": 1, "w": 4, "h": 2},
        "sourceSize": {"w": 8, "h": 6},
    }
    library = save(data, **{"eel.png": encoded(sheet)})
    assert read_sheet(find_sheet(library.folders, "eel")).frame(0).tobytes() == drawn.tobytes()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"textures": 2 * atlas(["a.png"], "phaser")["textures"]}, "Multipack off"),
        (atlas(["a.png"], related_multi_packs=["eel-1.json"]), "Multipack off"),
        (atlas(["a.png", "b.png"], "phaser"), "export both again"),
        ({"frames": [{**atlas(["a"])["frames"]["a"], "triangles": [[0, 1, 2]]}]}, "packed as polygons"),
    ],
)
def test_an_atlas_that_cannot_be_drawn_is_refused_except_in_an_installed_pack(save, data, message):
    library = save(data, count=1)
    assert message in mistake(library)
    in_a_pack(library).parse("{type: Sprite, texture: eel}")


@pytest.mark.parametrize(
    ("scene", "data", "message"),
    [
        ("texture: eel", {"sprites": []}, "eel.json: it is not read, as it lists no frames"),
        ("texture: eel.gif", aseprite(BAT), "eel.json: it is not read, as a GIF has its own frames"),
        ("texture: eel-Sheet", aseprite(BAT, image="eel-Sheet.png"), "only the name 'eel' finds it"),
        ("texture: eel, frames: 4", aseprite(BAT), "marks out 2 frames, but this cuts it into 4"),
    ],
)
def test_json_beside_a_picture_is_never_passed_over_in_silence(save, scene, data, message):
    library = save(data, count=2, **{"eel.gif": gif([50, 50]), "eel-Sheet.png": grid(2)})
    library.parse(f"{{type: Sprite, {scene}}}")
    [warning] = library.warnings
    assert message in warning.message


def test_a_tile_whose_grid_disagrees_with_its_json_is_only_warned_of(save):
    library = save(aseprite(FROG))
    library.parse("{type: TileMap, rows: [.], legend: {.: {texture: eel, frames: 2}}}")
    [warning] = library.warnings
    assert "marks out 4 frames" in warning.message


def test_a_picture_that_hides_the_one_that_was_exported_is_warned_of(save):
    library = save(aseprite(BAT, image="eel-Sheet.png"), **{"eel-Sheet.png": grid(2)})
    shown(library)
    [warning] = library.warnings
    assert "exported with 'eel-Sheet.png', but eel.png is used" in warning.message
