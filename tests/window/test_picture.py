"""What is on the screen, and where the mouse points."""

import pytest
from PIL import Image

from game.shell.saves.profile import Profile
from tests.window.desktop import SCREEN

RED, GREEN, BLUE, BAR = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)
SCENE = """\
type: Node2D
children:
  Wall: {type: ColorRect, size: [640, 360], color: "#ff0000"}
  Box: {type: Sprite, texture: box, position: [300, 100]}   # 40 pixels wide
"""


@pytest.fixture
def scene(tmp_path):
    for folder in ("mine/levels", "mine/assets/sprites"):
        (tmp_path / folder).mkdir(parents=True)
    Image.new("RGB", (40, 40), GREEN).save(tmp_path / "mine/assets/sprites/box.png")
    (tmp_path / "mine/levels/room.yaml").write_text(SCENE)
    return tmp_path / "mine/levels/room.yaml"


@pytest.fixture
def game(launch, scene):
    return launch("play", scene, "--data", scene.parents[1], "--watch")


def wait_for_pixels(game, wanted):
    game.wait_until(lambda: list(map(game.picture().getpixel, wanted)) == list(wanted.values()))


def test_the_picture_and_the_mouse_stay_right_from_tiny_to_ultrawide(game):
    game.press("F3", "Tab")
    for width, height in [(96, 54), (1900, 400), (333, 777)]:
        scale = min(width / 640, height / 360)
        left, top = (width - 640 * scale) / 2, (height - 360 * scale) / 2
        box, wall = ((round(left + x * scale), round(top + y * scale)) for x, y in ((300, 100), (340, 100)))
        game.xdotool("windowsize", game.window, width, height)
        wait_for_pixels(game, {box: GREEN, wall: RED} | ({(1, 1): BAR} if left or top else {}))
        for point, name in ((box, "Box"), (wall, "Wall")):
            game.xdotool("mousemove", *point, "click", 1)
            game.wait_for(chosen=[name])


def test_f11_fills_the_screen_once_however_long_it_is_held_and_goes_back(game, saves_folder):
    middle, low = (SCREEN[0] // 2, SCREEN[1] // 2), (SCREEN[0] // 2, SCREEN[1] - 60)
    game.xdotool("keydown", "F11")
    game.wait_until((saves_folder / "settings.json").exists)
    for _ in range(10):
        # Long enough, in all, for the key to repeat.
        game.wait_ticks(10)
        assert Profile(saves_folder).settings.option("fullscreen")
    game.xdotool("keyup", "F11")
    wait_for_pixels(game, {middle: RED, low: RED, (10, 10): BAR})
    game.press("F11")
    wait_for_pixels(game, {low: BAR})
    game.show()
    wait_for_pixels(game, {(300, 100): GREEN})


def test_a_saved_scene_or_sprite_reaches_the_screen_and_a_broken_one_leaves_it(game, scene):
    wait_for_pixels(game, {(300, 100): GREEN})
    scene.write_text(SCENE.replace("[300, 100]", "[400, 200]"))
    wait_for_pixels(game, {(300, 100): RED, (400, 200): GREEN})
    Image.new("RGB", (40, 40), BLUE).save(scene.parents[1] / "assets/sprites/box.png")
    wait_for_pixels(game, {(400, 200): BLUE})
    scene.write_text(SCENE.replace("position", "positon"))
    game.wait_until(lambda: game.picture().getpixel((600, 2)) != RED)
    assert game.picture().getpixel((400, 200)) == BLUE
    assert "did you mean `position`" in game.errors


def test_a_drag_and_ctrl_s_change_the_file(game, scene):
    game.press("F3")
    game.wait_for(chosen=[None])
    game.wait_until(lambda: game.picture().getpixel((70, 300)) != RED)
    game.xdotool("mousemove", 300, 100, "mousedown", 1, "mousemove", 350, 130, "mouseup", 1, "key", "ctrl+s")
    game.wait_until(lambda: scene.read_text() != SCENE)
    assert scene.read_text() == SCENE.replace("[300, 100]", "[350, 130]")


def test_a_minimised_game_pauses_and_is_drawn_again_when_it_comes_back(launch, scene):
    game = launch("play", scene, "--data", scene.parents[1])
    game.xdotool("windowunmap", "--sync", game.window)
    game.wait_for(scene="ui/game/pause")
    game.xdotool("windowmap", "--sync", game.window)
    game.focus()
    game.press("Return")
    wait_for_pixels(game, {(300, 100): GREEN})
