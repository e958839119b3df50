import pytest

from engine.backend.letterbox import letterbox, to_canvas
from engine.backend.window import window_size

CANVAS = (640, 360)
SIZES = [(1, 1), (3, 900), (64, 36), (333, 217), (640, 360), (1280, 720), (1080, 1920), (5120, 1440)]


@pytest.mark.parametrize("window", SIZES)
def test_the_picture_is_whole_centred_unstretched_and_as_large_as_fits(window):
    left, top, right, bottom = box = letterbox(CANVAS, window)
    assert min(left, top, window[0] - right, window[1] - bottom) == 0
    assert (left + right, top + bottom) == pytest.approx(window, abs=1)
    assert box.size.y == pytest.approx(box.size.x * 9 / 16, abs=1)


@pytest.mark.parametrize("window", SIZES)
def test_the_mouse_at_the_pictures_corners_is_at_the_canvass(window):
    left, top, right, bottom = letterbox(CANVAS, window)
    assert to_canvas(left, window[1] - top, CANVAS, window) == (0, 0)
    assert to_canvas(right, window[1] - bottom, CANVAS, window) == CANVAS


def test_the_mouse_over_a_bar_is_outside_the_canvas():
    assert to_canvas(100, 720, CANVAS, (5120, 1440)) == (-295, 180)


def test_a_minimised_window_of_no_size_divides_nothing_by_zero():
    assert letterbox(CANVAS, (0, 0)).size == (1, 1)


@pytest.mark.parametrize(
    ("screen", "scale", "size"),
    [
        ((1920, 1080), 1, (1280, 720)),
        ((1366, 768), 1, (1280, 720)),
        ((1024, 768), 1, (640, 360)),
        ((1920, 1080), 1.5, (1280, 720)),
        ((2560, 1440), 1.5, (1920, 1080)),
        ((3840, 2160), 2, (2560, 1440)),
        ((3840, 2160), 3, (3200, 1800)),
    ],
)
def test_the_first_window_grows_with_the_screens_scale_and_fits_it(screen, scale, size):
    assert window_size((640, 360), screen, scale) == size
