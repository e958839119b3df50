import os

import pytest
from click.testing import CliRunner
from PIL import Image, ImageSequence

from engine.backend.context import NO_EGL
from game.cli.main import main
from tests.engine.backend.apart import needs, process_with_no_display

pytestmark = needs("EGL")
# A red square that moves 60 pixels a second.
SCENE = """\
type: ColorRect
color: "#ff0000"
children:
  Move: {type: Tweener, move_by: [600, 0], seconds: 10, ease: linear}
"""


def screenshot(*arguments):
    result = CliRunner().invoke(main, ["screenshot", *map(str, arguments)], catch_exceptions=False)
    return result.exit_code, result.output.strip()


@pytest.fixture(scope="module")
def call():
    with process_with_no_display() as call:
        yield call


@pytest.fixture
def scene(tmp_path):
    (tmp_path / "scene.yaml").write_text(SCENE)
    return tmp_path / "scene.yaml"


def left_edge(picture):
    return picture.convert("RGB").getchannel("R").point(lambda level: level > 200).getbbox()[0]


def test_a_png_shows_the_moment_asked_for_at_the_scale_asked_for(call, scene, tmp_path):
    assert call(screenshot, scene, "--at", 2, "--scale", 2, "-o", tmp_path / "a.png") == (0, "")
    with Image.open(tmp_path / "a.png") as picture:
        assert (picture.format, picture.size, left_edge(picture)) == ("PNG", (1280, 720), 240)


def test_a_gif_plays_at_the_speed_of_the_game(call, scene, tmp_path):
    assert call(screenshot, scene, "--at", 1, "--seconds", 0.5, "-o", tmp_path / "a.gif") == (0, "")
    with Image.open(tmp_path / "a.gif") as film:
        frames = [(left_edge(frame), frame.info["duration"]) for frame in ImageSequence.Iterator(film)]
    assert frames == [(x, 50) for x in range(60, 90, 3)]


@pytest.mark.parametrize("game", ["invaders", "barrage", "haunt"])
def test_the_same_seed_gives_the_same_picture_and_the_bot_changes_it(call, tmp_path, game):
    def picture(*options):
        assert call(screenshot, game, "--seed", 1, "--at", 2, "-o", tmp_path / "a.png", *options) == (0, "")
        return (tmp_path / "a.png").read_bytes()

    assert picture("--bot") == picture("--bot") != picture()


def test_with_no_display_and_no_egl_driver_it_says_so(scene, tmp_path):
    with process_with_no_display(__EGL_VENDOR_LIBRARY_FILENAMES=str(tmp_path / "none.json")) as call:
        assert call(screenshot, scene, "-o", tmp_path / "a.png") == (1, NO_EGL)
    assert not (tmp_path / "a.png").exists()


def screenshot_under(display, *arguments):
    os.environ["DISPLAY"] = display
    return screenshot(*arguments)


def test_a_display_that_is_named_but_not_there_is_done_without(scene, tmp_path):
    with process_with_no_display() as call:
        assert call(screenshot_under, "gone", scene, "-o", tmp_path / "a.png") == (0, "")
