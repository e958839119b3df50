import os
import subprocess
import sys

import pytest

from engine.backend.context import NO_DISPLAY, OLD_GL
from tests.window.desktop import x_server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only X11 can be without a display")


def run_game(**variables):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | variables
    done = subprocess.run(
        [sys.executable, "-m", "game"], env=environment, capture_output=True, text=True, timeout=120
    )
    return done.returncode, done.stderr.strip()


def test_with_no_display_it_says_so():
    assert run_game() == (1, NO_DISPLAY)


def test_with_too_old_an_opengl_it_says_so(display):
    assert run_game(DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1") == (1, OLD_GL)


def test_with_no_opengl_at_all_it_says_so(display):
    with x_server("-extension", "GLX") as bare:
        assert run_game(DISPLAY=bare) == (1, OLD_GL)
