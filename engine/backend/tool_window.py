"""A window for a tool, at the screen's own resolution. It sleeps until something happens."""

import contextlib
import ctypes
import functools
import os
import signal
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import pyglet
from PIL import Image

from engine.assets.folders import Folders
from engine.backend.context import open_window
from engine.backend.letterbox import on_screen
from engine.backend.loop import Loop
from engine.backend.systems import is_mac, wheel_up
from engine.backend.window import STOP_SIGNALS
from engine.core.output import Speaker

if TYPE_CHECKING:
    from engine.backend.mixer import Mixer

FRAME_SECONDS = 1 / 60
WAKING_EVENTS = (
    *("on_key_press", "on_key_release", "on_text", "on_resize", "on_expose", "on_show", "on_activate"),
    *("on_mouse_motion", "on_mouse_drag", "on_mouse_press", "on_mouse_release", "on_mouse_scroll"),
    "on_deactivate",
)


class ToolWindow:
    """`size` is in points: on a dense screen the window has more pixels."""

    def __init__(self, size: tuple[int, int], title: str, folders: Folders) -> None:
        # Mesa's software GL leaves holes in a tinted picture when it takes this short cut.
        os.environ.setdefault("LP_PERF", "no_rast_linear")
        self.native: Any = open_window(functools.partial(on_screen, size), title, takes_files=False)
        from engine.backend.textures import Textures

        self.textures = Textures(folders, size)
        self._folders = folders
        self._mixer: Mixer | None = None
        self._loop = Loop(lambda delta: None)
        self._is_stirred = True
        self._last_frame = 0.0
        self.native.draw = lambda _delta: None
        width, height = self.native.get_requested_size()
        self.native.set_minimum_size(width // 2, height // 2)
        if is_mac():
            from engine.backend.systems.macos import close_instead_of_terminating

            close_instead_of_terminating()

    @property
    def scale(self) -> float:
        """Pixels to a point. On every system, pyglet gives the mouse and the window's size in pixels."""
        return max(1.0, float(self.native.scale))

    def send_input_to(self, widgets: Any) -> None:
        """Hand the mouse and the keyboard to an object that has pyglet's handlers, and `on_focus`."""
        key = pyglet.window.key
        option_as_alt = {key.LOPTION: key.LALT, key.ROPTION: key.RALT}

        def on_key_press(symbol: int, modifiers: int) -> bool:
            symbol = option_as_alt.get(symbol, symbol)
            widgets.on_key_press(symbol, modifiers)
            is_modifier = symbol in (key.LCOMMAND, key.RCOMMAND, key.LSHIFT, key.RSHIFT, key.LALT, key.RALT)
            # Cocoa never tells of the release of a key that is pressed with Cmd.
            if modifiers & key.MOD_COMMAND and not is_modifier:
                widgets.on_key_release(symbol, modifiers)
            # Or else Escape would close the window.
            return True

        def on_key_release(symbol: int, modifiers: int) -> None:
            widgets.on_key_release(option_as_alt.get(symbol, symbol), modifiers)

        def on_mouse_press(x: int, y: int, button: int, modifiers: int) -> None:
            # A tap, or the click that activates a window, comes with no motion before it.
            widgets.on_mouse_motion(x, y, 0, 0)
            widgets.on_mouse_press(x, y, button, modifiers)

        def on_deactivate() -> None:
            # On X11, a key that was down would lose its next press.
            getattr(self.native, "pressed_keys", set()).clear()
            widgets.on_focus(False)

        self.native.push_handlers(
            on_key_press,
            on_key_release,
            on_mouse_press,
            on_deactivate,
            on_activate=lambda: widgets.on_focus(True),
            on_text=widgets.on_text,
            on_mouse_motion=widgets.on_mouse_motion,
            on_mouse_drag=lambda x, y, dx, dy, *_: widgets.on_mouse_motion(x, y, dx, dy),
            on_mouse_release=widgets.on_mouse_release,
            on_mouse_scroll=lambda x, y, dx, dy: widgets.on_mouse_scroll(x, y, dx, wheel_up(dy)),
        )

    def run(self, frame: Callable[[float, bool], float | None], on_close: Callable[[], None]) -> None:
        """`frame` gets the seconds since its last call, and whether anything has happened since.

        It returns how long it can wait, or None to end. A signal to stop ends it too.
        """

        def call(delta: float) -> None:
            self._last_frame = self._loop.now()
            is_stirred = self._is_stirred
            self._is_stirred = False
            wait = frame(delta, is_stirred)
            if wait is None:
                self._loop.stop()
            else:
                self._call_in(wait)

        def close() -> bool:
            on_close()
            self._stir()
            return True

        self._loop = Loop(call)
        self.native.push_handlers(on_close=close, **dict.fromkeys(WAKING_EVENTS, self._stir))
        stops = [number for number in STOP_SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
        handlers = {number: signal.signal(number, lambda *_: self._loop.stop()) for number in stops}
        try:
            self._loop.call_after(0)
            self._loop.run()
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)

    def clear(self, red: float, green: float, blue: float) -> None:
        self.native.switch_to()
        pyglet.gl.glBindFramebuffer(pyglet.gl.GL_FRAMEBUFFER, 0)
        pyglet.gl.glClearColor(red, green, blue, 1)
        pyglet.gl.glClear(pyglet.gl.GL_COLOR_BUFFER_BIT)

    def capture(self) -> Image.Image:
        """What has been drawn, and not yet flipped."""
        size = self.native.get_framebuffer_size()
        pixels = ctypes.create_string_buffer(4 * size[0] * size[1])
        pyglet.gl.glReadPixels(0, 0, *size, pyglet.gl.GL_RGBA, pyglet.gl.GL_UNSIGNED_BYTE, pixels)
        return Image.frombytes("RGB", size, pixels.raw, "raw", "RGBX", 0, -1)

    def sound(self, speaker: Speaker, delta: float) -> None:
        """Play what a tree has left with its speaker. The tool goes on without a sound device."""
        if self._mixer is None:
            with contextlib.suppress(Exception):
                from engine.backend.mixer import Mixer

                self._mixer = Mixer(self._folders)
        if self._mixer is not None:
            self._mixer.update(speaker, min(delta, 0.1))

    def silence(self) -> None:
        if self._mixer is not None:
            self._mixer.stop()
            self._mixer = None

    def close(self) -> None:
        self.silence()
        self.native.close()

    def _stir(self, *_: object) -> None:
        if not self._is_stirred:
            self._is_stirred = True
            self._call_in(0)

    def _call_in(self, seconds: float) -> None:
        """Counted from the start of the last frame, and never above 60 frames a second."""
        self._loop.call_after(max(0.001, self._last_frame + max(seconds, FRAME_SECONDS) - self._loop.now()))
