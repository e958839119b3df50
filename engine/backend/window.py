"""The real window: devices in, ticks at a fixed rate, picture and sound out."""

import contextlib
import functools
import gc
import signal
import threading
from collections import deque
from pathlib import Path
from typing import Any

import pyglet

from engine.assets.folders import Folders
from engine.backend import systems
from engine.backend.batch import size_of
from engine.backend.chores import do_chores
from engine.backend.context import Size, open_window
from engine.backend.gamepads import Gamepads
from engine.backend.keyboard import Keyboard
from engine.backend.letterbox import first_size, on_screen, to_canvas
from engine.backend.loop import Loop
from engine.backend.presenter import Presenter
from engine.core.geometry import Vec2
from engine.core.tree import SceneTree

FIRST_SIZE = (1280, 720)
"""In points: on a dense screen the window has more pixels."""
MOUSE_BUTTONS = {1: "mouse_left", 2: "mouse_middle", 4: "mouse_right"}
SECONDS_BETWEEN_LAYOUT_READS = 1.0
STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


class Window(Presenter):
    """Shows a tree until it is closed, or the tree's `display.should_close` is set."""

    def __init__(self, tree: SceneTree, folders: Folders, title: str) -> None:
        self._window = open_window(functools.partial(window_size, size_of(tree)), title)
        from engine.backend.renderer import Renderer

        keyboard = Keyboard(tree.input, pyglet.window.key.symbol_string)
        super().__init__(tree, folders, Renderer(folders, size_of(tree)), keyboard)
        self._system = systems.adapt(self._window)
        self._layout_due = 0.0
        self._gamepads: Gamepads | None = None
        self._loop = Loop(lambda delta: self._frame(delta))
        # pyglet's own redraw, which runs while a window is dragged, would show a buffer with nothing in it.
        self._window.draw = lambda _delta: None
        self._window.push_handlers(self)

    def run(self) -> None:
        stops = STOP_SIGNALS if threading.current_thread() is threading.main_thread() else []
        # One that is ignored, as under nohup, stays so.
        stops = [number for number in stops if signal.getsignal(number) != signal.SIG_IGN]
        handlers = {number: signal.signal(number, lambda *_: self.on_close()) for number in stops}
        try:
            self._frame(0.0)
            self._start_devices()
            self._lock_to_screen()
            # What is loaded by now lives until exit, so the collector need not scan it again.
            gc.freeze()
            self.tree.display.hints.chores = deque()
            self._loop.run()
        finally:
            self.tree.display.hints.chores = None
            self._loop.stop()
            if self._mixer is not None:
                self._mixer.stop()
            self._window.close()
            for number, handler in handlers.items():
                signal.signal(number, handler)

    def _start_devices(self) -> None:
        """Start sound and gamepads, after the first frame. Both are optional."""
        with contextlib.suppress(Exception):
            from engine.backend.mixer import Mixer

            self._mixer = Mixer(self.folders)
        with contextlib.suppress(Exception):
            manager = systems.controller_manager()
            self._gamepads = Gamepads(self.tree.input, manager, lambda: not self._is_unfocused)
        self._set_icon()

    def _lock_to_screen(self) -> None:
        self._pacer.lock_to(systems.refresh_rate(self._system))

    def _set_icon(self) -> None:
        with contextlib.suppress(Exception):
            icon = self._renderer.batch.atlas.image("ui/icon")
            self._window.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), -4 * icon.width))

    def _frame(self, delta: float) -> None:
        display = self.tree.display
        hints = display.hints
        start = self._loop.now()
        display.window.size = self._window.get_framebuffer_size()
        # Skip reading the keyboard's layout on the first frame.
        if start >= self._layout_due and self.tree.ticks:
            self._layout_due = start + SECONDS_BETWEEN_LAYOUT_READS
            display.window.key_caps = self._keyboard.caps(self._system.layout())
        self._advance(start, delta)
        if display.to_clipboard is not None:
            systems.copy_text(self._window, display.to_clipboard)
            display.to_clipboard = None
        # X11 makes the window again, which can lose the release of a key.
        if display.fullscreen != self._is_fullscreen and not self._keyboard.is_newest_key_down:
            self._switch_fullscreen(display.fullscreen)
        if not self._is_hidden:
            self._draw()
        self._note_cost(self._loop.now() - start)
        if hints.chores:
            self._make_current()
            do_chores(hints.chores, self._renderer)
        self._next_frame_in(self._ticks_between_frames())
        if display.should_close:
            self._loop.stop()

    def _next_frame_in(self, ticks: int) -> None:
        self._loop.call_after(self._pacer.wait(self._loop.now(), ticks, self.tree.display.speed))

    def _draw(self) -> None:
        size = self._window.get_framebuffer_size()
        if (runs := self._changed_runs(size)) is not None:
            self._make_current()
            self._renderer.show(runs, size)
            self._flip()

    def _make_current(self) -> None:
        if pyglet.gl.current_context is not self._window.context:
            self._window.switch_to()

    def _flip(self) -> None:
        start = self._loop.now()
        self._window.flip()
        if self._pacer.is_locked:
            self._system.wait_for_refresh()
        self._pacer.flipped(start, self._loop.now())

    def _switch_fullscreen(self, fullscreen: bool) -> None:
        self._is_fullscreen = fullscreen
        self._shown = None
        with contextlib.suppress(pyglet.window.WindowException):
            self._window.set_fullscreen(fullscreen)
        self._set_icon()
        self._release_all()

    def _pointer(self, x: int, y: int) -> Vec2:
        # The middle of the window's pixel, so that rounding down finds the canvas's pixel under it.
        return to_canvas(x + 0.5, y + 0.5, size_of(self.tree), self._window.get_size())

    # pyglet's events. Returning True keeps Escape, and the close button, from closing it early.

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        self._keyboard.press(symbol, modifiers)
        # An idle screen skips frames, but a key should not wait for that.
        self._next_frame_in(1)
        return True

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._keyboard.release(symbol)

    def on_mouse_motion(self, x: int, y: int, *_: Any) -> None:
        self.tree.input.move_mouse(self._pointer(x, y))

    on_mouse_drag = on_mouse_motion

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.tree.input.key(MOUSE_BUTTONS.get(button, "mouse_other"), True, self._pointer(x, y))
        self._next_frame_in(1)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.tree.input.key(MOUSE_BUTTONS.get(button, "mouse_other"), False, self._pointer(x, y))

    def on_mouse_scroll(self, x: int, y: int, across: float, scroll: float) -> None:
        up = systems.wheel_up(scroll)
        if abs(up) >= 0.5:
            for pressed in (True, False):
                self.tree.input.key("wheel_up" if up > 0 else "wheel_down", pressed)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self.tree.display.window.dropped.extend(map(Path, paths))

    def on_activate(self) -> None:
        super().on_activate()
        # The player may have been in the system's display settings.
        self._lock_to_screen()

    def on_close(self) -> bool:
        self.tree.display.should_close = True
        return True


def window_size(canvas: Size, screen: Size, scale: float) -> Size:
    width, height = on_screen(FIRST_SIZE, screen, scale)
    # A laptop's 1366x768 has room for it, though not for the usual margin.
    width = max(width, min(FIRST_SIZE[0], screen[0]))
    height = max(height, min(FIRST_SIZE[1], screen[1]))
    return first_size(canvas, (width, height))
