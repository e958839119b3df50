import pytest
from PIL import Image

from engine.assets.folders import Folders
from engine.backend.atlas import Atlas
from engine.core.canvas import Picture, Stamp
from engine.core.color import Color
from engine.core.geometry import Rect
from engine.core.sheet import Frame


@pytest.fixture
def atlas(tmp_path):
    """Its sprite `sheet` is 3 by 2, and the red of each pixel is that pixel's number."""
    (tmp_path / "sprites").mkdir()
    pixels = bytes(level for number in range(1, 7) for level in (number, 0, 0, 255))
    Image.frombytes("RGBA", (3, 2), pixels).save(tmp_path / "sprites/sheet.png")
    return Atlas(Folders(assets=[tmp_path]), {})


def reds(image):
    return list(image.getchannel("R").tobytes())


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        ({}, [2, 3, 5, 6]),
        ({"flip_x": True}, [3, 2, 6, 5]),
        ({"flip_y": True}, [5, 6, 2, 3]),
        ({"transpose": True}, [2, 5, 3, 6]),
        ({"transpose": True, "flip_x": True}, [5, 2, 6, 3]),
        ({"key": Color.parse("#030000")}, [2, 0, 5, 6]),
    ],
)
def test_a_part_is_cut_then_transposed_then_flipped(atlas, turns, expected):
    assert reds(atlas.image(Frame("sheet", box=(1, 0, 3, 2), **turns))) == expected


def test_a_picture_takes_a_part_of_a_file_with_a_tint(atlas, tmp_path):
    part = Frame(tmp_path / "sprites/sheet.png", box=(2, 1, 3, 2))
    picture = Picture((1, 1), (Stamp(part, Rect(0, 0, 1, 1), tint=Color(1, 1, 1, 0.2)),))
    [(_, _, image)] = atlas.picture(picture).page.uploads
    assert image.getpixel((0, 0)) == (6, 0, 0, 51)
