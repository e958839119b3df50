"""A window for a tool, at the screen's own resolution. It sleeps until something happens."""

import contextlib
import ctypes
import os
import signal
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import pyglet
from PIL import Image

from engine.assets.folders import Folders
from engine.backend.context import open_window
from engine.backend.loop import Loop
from engine.backend.window import STOP_SIGNALS
from engine.core.output import Speaker

if TYPE_CHECKING:
    from engine.backend.mixer import Mixer

SHARE_OF_SCREEN = 0.92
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
        self.native: Any = open_window(size, title)
        from engine.backend.textures import Textures

        self.textures = Textures(folders, size)
        self._folders = folders
        self._mixer: Mixer | None = None
        self._loop = Loop(lambda delta: None)
        self._is_stirred = True
        self._last_frame = 0.0
        self.native.draw = lambda _delta: None
        screen = self.native.screen
        width = min(size[0] * self.scale, screen.width * SHARE_OF_SCREEN)
        height = min(size[1] * self.scale, screen.height * SHARE_OF_SCREEN)
        if (width, height) != self.native.get_size():
            self.native.set_size(int(width), int(height))

    @property
    def scale(self) -> float:
        """How much larger things must be drawn, in the window's units, to have their usual size."""
        pixels_a_unit = self.native.get_framebuffer_size()[0] / max(1, self.native.get_size()[0])
        return max(1.0, float(self.native.scale / (pixels_a_unit or 1)))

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

    def clear(self) -> None:
        self.native.switch_to()
        pyglet.gl.glBindFramebuffer(pyglet.gl.GL_FRAMEBUFFER, 0)
        pyglet.gl.glClearColor(0, 0, 0, 1)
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
