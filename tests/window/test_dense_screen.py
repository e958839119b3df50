"""A 4K screen, whose desktop has told programs to draw larger."""

import ctypes

import pytest

from tests.window.desktop import Game, x_server

RESOURCE_MANAGER = 23
STRING = 31


def set_dpi(display, dpi):
    """As xrdb does."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(x11.XOpenDisplay(display.encode()))
    root, name, kind = map(ctypes.c_ulong, (x11.XDefaultRootWindow(connection), RESOURCE_MANAGER, STRING))
    text = f"Xft.dpi:\t{dpi}\n".encode()
    x11.XChangeProperty(connection, root, name, kind, 8, 0, text, len(text))
    x11.XCloseDisplay(connection)


@pytest.mark.usefixtures("display")
@pytest.mark.parametrize(("dpi", "size"), [("192", "2560x1440"), ("163.5", "1920x1080")])
def test_the_window_opens_at_the_desktops_scale(tmp_path, dpi, size):
    with x_server(size=(3840, 2160)) as display:
        set_dpi(display, dpi)
        game = Game(display, tmp_path)
        try:
            game.wait_until(lambda: game.status.get("frame", 0) > 1)
            found = game.xdotool(
                "search", "--sync", "--onlyvisible", "--name", "^Invaders$", "getwindowgeometry"
            )
        finally:
            game.end()
    assert f"Geometry: {size}" in found
