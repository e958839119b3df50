"""Suffixes in capitals, JPG pictures and long strips, through `check`, a run and a pack."""

import zipfile
from pathlib import Path

import pytest
from PIL import Image

from engine import Folders
from engine.backend.batch import Batch
from engine.core.sheet import Frame
from game import SHIPPED, Content
from game.studio.reload import Watcher
from tests.game.cli.test_packs import write

LEVEL = """\
type: Level
children:
  Sky: {type: Sprite, texture: sky}
  Named: {type: Sprite, texture: sky.JPG}
  Eel: {scene: eel.YML}
  Beep: {type: Sound, sound: beep}
"""


def save(name, image, kind="PNG"):
    path = Path("mine/assets/sprites", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, kind)


@pytest.fixture
def mine(invaders):
    save("sky.JPG", Image.new("RGB", (8, 8), "blue"), "JPEG")
    save("eel.Png", Image.new("RGB", (8, 8), "red"))
    sound = next((SHIPPED / "assets/sounds").rglob("*.wav"))
    files = {
        "levels/pond.YAML": LEVEL,
        "scenes/eel.YML": "{type: Sprite, texture: eel}",
        "tunables.YAML": "invaders: {player: {lives: 7}}",
        "README.TXT": "A pond.",
    }
    write(Path("mine"), files)
    Path("mine/assets/sounds").mkdir()
    Path("mine/assets/sounds/beep.WAV").write_bytes(sound.read_bytes())
    return Path("mine")


def test_a_suffix_in_capitals_is_the_same_suffix(invaders, mine):
    invaders("check mine/levels/pond.YAML --data mine")
    content = Content(mine)
    assert "pond" in content.folders.names("levels", ".yaml")
    assert content.tunables.invaders.player.lives == 7
    invaders("pack mine -o mine.pack")
    names = set(zipfile.ZipFile("mine.pack").namelist())
    assert {"levels/pond.YAML", "assets/sprites/sky.JPG", "assets/sounds/beep.WAV", "README.TXT"} <= names


def test_the_rest_of_a_name_must_have_the_right_capitals(mine):
    assert Folders().under(mine).find("sprites", "Eel", ".png") is None


def test_live_reload_sees_a_suffix_in_capitals(mine):
    watcher = Watcher(Folders().under(mine), [])
    save("sky.JPG", Image.new("RGB", (80, 80)), "JPEG")
    assert watcher.changes() | watcher.changes() == {mine / "assets/sprites/sky.JPG"}


def test_a_jpg_is_drawn_and_a_damaged_one_is_named(invaders, mine):
    red, _, blue, alpha = Batch(Folders().under(mine)).atlas.image("sky").getpixel((4, 4))
    assert red < 5 and blue > 250 and alpha == 255
    sky = mine / "assets/sprites/sky.JPG"
    sky.write_bytes(sky.read_bytes()[:200])
    assert (
        "it is not a valid JPG image" in invaders("check mine/levels/pond.YAML --data mine", status=1).output
    )


def test_each_frame_of_a_long_strip_fits_in_a_texture(invaders):
    strip = Image.new("RGBA", (20_000, 4))
    strip.paste("red", (19_900, 0, 20_000, 4))
    save("long.png", strip)
    write(Path("mine"), {"scenes/long.yaml": "{type: Sprite, texture: long, frames: 200}"})
    invaders("check mine/scenes/long.yaml --data mine")
    page, _, _, width, _ = Batch(Folders().under("mine")).atlas.sprite(Frame("long", 199, (200, 1)))
    assert width == 100 and max(page.size) <= 4096
    assert page.uploads[-1][2].getpixel((0, 0)) == (255, 0, 0, 255)
