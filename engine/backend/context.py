"""Getting a window or an offscreen context, or a sentence on why there is none."""

import sys
import warnings
from collections.abc import Callable
from typing import Any

import pyglet

from engine.backend.errors import DisplayError
from engine.backend.systems import is_mac

NO_DISPLAY = "There is no display to open a window on. Run this on a desktop, or under `xvfb-run`."
NO_EGL = "There is no display, and no EGL to draw without one. Install EGL (libegl1), or use `xvfb-run`."
OLD_GL = "This needs OpenGL 3.3, which the graphics driver does not offer. Updating the driver may help."

Size = tuple[int, int]


def open_window(
    size: Size | Callable[[Size, float], Size],
    title: str,
    visible: bool = True,
    vsync: bool = True,
    takes_files: bool = True,
) -> Any:
    """`size` may be a function of the screen's size and scale.

    A hidden window needs no display where EGL is present.
    """
    headless = not visible and sys.platform == "linux" and not _has_x_display()
    pyglet.options.debug_gl = False
    pyglet.options.shadow_window = False
    pyglet.options.headless = headless
    # Cocoa then runs the loop on every Mac. pyglet's own reads one event a frame, and loses some on an M1.
    pyglet.options.osx_alt_loop = True
    try:
        # pyglet warns of what the sentences below say better.
        with warnings.catch_warnings(action="ignore"):
            from pyglet import display, gl, window

            if sys.platform == "linux" and not headless:
                from engine.backend.systems.x11 import allow_any_dpi

                allow_any_dpi()
            screen = display.get_display().get_default_screen()
            if callable(size):
                # On macOS alone, pyglet takes a window's size and gives a screen's in points.
                size = size((screen.width, screen.height), 1.0 if is_mac() else max(1.0, screen.get_scale()))
            config = gl.Config(major_version=3, minor_version=3, double_buffer=True, depth_size=0)
            return window.Window(
                *size,
                caption=title,
                resizable=True,
                visible=visible,
                vsync=vsync,
                config=config,
                screen=screen,
                file_drops=takes_files and not headless,
            )
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as cause:
        # pyglet's errors share no base class, and some cannot be imported without a display. On Windows an
        # old driver gives a context, and then a ShaderException, which is not even an Exception.
        if headless:
            raise DisplayError(NO_EGL) from cause
        if type(cause).__name__ == "NoSuchDisplayException" or "X11" in str(cause):
            raise DisplayError(NO_DISPLAY) from cause
        raise DisplayError(f"{OLD_GL} ({cause})" if isinstance(cause, ImportError) else OLD_GL) from cause


def _has_x_display() -> bool:
    """By asking, since DISPLAY often outlives its server in a container or a remote shell."""
    try:
        from pyglet.libs.x11 import xlib
    except ImportError:
        return False
    if connection := xlib.XOpenDisplay(None):
        xlib.XCloseDisplay(connection)
    return bool(connection)
