"""Canvases of other sizes, in a real window."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import ImageGrab

from tests.window.desktop import PATIENCE

GALLERY = Path(__file__).parents[1] / "game" / "shell" / "gallery.py"
RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)


@pytest.mark.parametrize(
    ("canvas", "left_edge", "shot"), [((320, 240), BLUE, (1000, 440)), ((360, 640), BLACK, (1000, 340))]
)
def test_a_canvas_fits_the_window_and_takes_clicks_under_the_pause(
    display, tmp_path, canvas, left_edge, shot
):
    environment = {**os.environ, "DISPLAY": display, "ALSOFT_DRIVERS": "null"}

    def xdotool(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=environment, text=True, timeout=PATIENCE)

    def wait_until(is_right):
        deadline = time.monotonic() + PATIENCE
        while not is_right(ImageGrab.grab(xdisplay=display).getpixel):
            assert time.monotonic() < deadline
            time.sleep(0.05)

    def is_playing(pixel):
        return (pixel((320, 240)), pixel((2, 240)), pixel((320, 2))) == (RED, left_edge, BLUE)

    command = [sys.executable, GALLERY, tmp_path, *map(str, canvas)]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as game:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Gallery$").split()[-1]
            xdotool("windowmove", window, 0, 0, "windowsize", window, 640, 480, "windowfocus", window)
            wait_until(is_playing)
            xdotool("mousemove", 320, 120, "click", 1, "sleep", 1, "key", "Escape")
            # The page hides the player, and its shade reaches the game above the page's own canvas.
            wait_until(lambda pixel: pixel((320, 240))[0] < 200 and 0 < pixel((320, 2))[2] < 200)
            xdotool("mousemove", 320, 216, "click", 1)
            wait_until(is_playing)
        finally:
            game.terminate()
        assert game.stdout.read().strip() == str([shot])
