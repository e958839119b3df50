"""Exact messages. Each case in mistakes/ is a `==` title, a scene, and a `=>` line for each mistake."""

import re
from pathlib import Path

import pytest
from PIL import Image

from engine import ContentError

pytestmark = pytest.mark.usefixtures("each_parser")


def cases():
    for path in sorted((Path(__file__).parent / "mistakes").glob("*.txt")):
        for case in re.split(r"^== ", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]:
            title, *lines = case.rstrip().split("\n")
            scene = "".join(f"{line}\n" for line in lines if not line.startswith("=> "))
            scene = scene.replace("<TAB>", "\t").replace("<NBSP>", "\u00a0")
            yield pytest.param(scene, [line[3:] for line in lines if line.startswith("=> ")], id=title)


@pytest.mark.parametrize(("scene", "expected"), list(cases()))
def test_a_mistake_is_named_with_its_place_and_its_fix(desk, scene, expected):
    assert desk.mistakes(scene) == expected


def test_a_message_shows_the_line_and_points_at_the_column(desk):
    assert str(desk.refusal("scene: raft\nsped: 3\n")).split("\n") == [
        "scenes/main.yaml:2:1: Boat has no property `sped`; did you mean `speed`?",
        "    sped: 3",
        "    ^",
    ]


def test_a_long_line_is_cut_to_the_part_round_the_mistake(desk):
    _, line, pointer = str(desk.refusal(f"{{type: Label, text: {'a' * 500}, sise: 2}}")).split("\n")
    assert len(line) < 110
    assert line[pointer.index("^") :].startswith("sise")


def test_scenes_that_include_each_other_are_named_in_a_chain(desk):
    desk.write("scenes/a.yaml", "scene: b")
    desk.write("scenes/b.yaml", "type: Node\nchildren:\n  Back: {scene: main}")
    assert desk.mistakes("scene: a") == [
        "scenes/b.yaml:3:17: these scenes include each other in a cycle: "
        "scenes/main -> scenes/a -> scenes/b -> scenes/main"
    ]


def test_a_mistake_in_a_part_is_reported_once_in_its_own_file(desk):
    desk.write("scenes/part.yaml", "type: Timer\nwait_time: 0")
    assert desk.mistakes("type: Node\nchildren:\n  A: {scene: part}\n  B: {scene: part}") == [
        "scenes/part.yaml:2:12: `wait_time`: this must be more than 0, not 0"
    ]


def test_an_override_is_not_lost_silently_when_its_node_is_renamed(desk):
    scene = "scene: part\nchildren:\n  Clock: {wait_time: 2}"
    desk.write("scenes/part.yaml", "type: Node\nchildren:\n  Clock: {type: Timer}")
    assert desk.build(scene).get_node("Clock").wait_time == 2
    desk.write("scenes/part.yaml", "type: Node\nchildren:\n  Clock2: {type: Timer}")
    assert desk.mistakes(scene) == [
        "3:3: no node `Clock` to override in scenes/part.yaml (a new one needs a `type`); "
        "did you mean `Clock2`?"
    ]


@pytest.mark.parametrize("kept", [0, 20, 45])
def test_a_cut_off_sprite_is_unreadable(desk, kept):
    desk.write("sprites/hull.png", (desk.folder / "sprites/hull.png").read_bytes()[:kept])
    assert desk.mistakes("type: Sprite\ntexture: hull") == [
        "2:10: `texture`: cannot use sprites/hull.png: it is not a valid PNG image"
    ]


def test_another_format_renamed_to_png_is_unreadable(desk):
    Image.new("RGB", (8, 8)).save(desk.folder / "sprites/hull.png", "BMP")
    assert desk.mistakes("type: Sprite\ntexture: hull")[0].endswith("it is not a valid PNG image")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"<html>" + data, "it is not a valid WAV, OGG, MP3 or FLAC file"),
        (lambda data: data[:44], "it holds no sound"),
        (
            lambda data: data[:22] + b"\x06" + data[23:],
            "it has 6 channels at 22050 Hz; export it as mono or stereo, up to 192 kHz",
        ),
    ],
)
def test_an_unreadable_sound_names_the_cause(desk, spoil, cause):
    desk.write("sounds/horn.wav", spoil((desk.folder / "sounds/horn.wav").read_bytes()))
    assert desk.mistakes("type: Sound\nsound: horn") == [f"2:8: `sound`: cannot use sounds/horn.wav: {cause}"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("scenes", "scenes:1:1: this is a folder, not a file; name a file inside it"),
        ("gone.yaml", "gone.yaml:1:1: there is no such file"),
    ],
)
def test_a_path_that_is_no_file_is_named(desk, name, message):
    with pytest.raises(ContentError) as raised:
        desk.library.load(desk.folder / name)
    assert str(raised.value) == message


def test_a_picture_given_as_a_scene_is_not_taken_for_text(desk):
    [mistake] = desk.mistakes((desk.folder / "sprites/hull.png").read_bytes())
    assert mistake.endswith("cannot be in YAML; is this a text file?")


def test_cut_off_utf_16_is_named(desk):
    assert desk.mistakes("type: Node".encode("utf-16")[:-1]) == [
        "1:2: the control character U+0000, as in UTF-16 that is cut off, cannot be in YAML; "
        "is this a text file?"
    ]


@pytest.mark.parametrize(
    ("stray", "advice"),
    [
        ("sprites/sail.bmp", "export sprites/sail.bmp as a PNG"),
        ("sprites/Sail.PNG", "did you mean `Sail`?"),
        ("sail.png", "move or rename sail.png to that"),
        ("sprites/rigging/sail.png", "did you mean `rigging/sail`?"),
    ],
)
def test_a_sprite_in_the_wrong_format_or_place_is_pointed_out(desk, stray, advice):
    desk.write(stray, b"")
    assert desk.mistakes("type: Sprite\ntexture: sail") == [
        f"2:10: `texture`: there is no file `sprites/sail.png`; {advice}"
    ]
