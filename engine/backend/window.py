"""The real window: devices in, ticks at a fixed rate, picture and sound out."""

import contextlib
import functools
import gc
import signal
import threading
from collections import deque
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pyglet

from engine.assets.folders import Folders
from engine.backend import systems
from engine.backend.batch import size_of
from engine.backend.chores import do_chores
from engine.backend.context import Size, open_window
from engine.backend.frame import Quads, Run, Underlay
from engine.backend.gamepads import Gamepads
from engine.backend.keyboard import Keyboard
from engine.backend.letterbox import first_size, on_screen, to_canvas
from engine.backend.loop import Loop
from engine.core.actions import INTERRUPT
from engine.core.geometry import Vec2
from engine.core.pacer import Pacer
from engine.core.tree import SceneTree

if TYPE_CHECKING:
    from engine.backend.mixer import Mixer

FIRST_SIZE = (1280, 720)
"""In points: on a dense screen the window has more pixels."""
MOUSE_BUTTONS = {1: "mouse_left", 2: "mouse_middle", 4: "mouse_right"}
TICKS_PER_SLOW_FRAME = 2
TICKS_PER_IDLE_FRAME = 4
SECONDS_BETWEEN_LAYOUT_READS = 1.0
STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


class Window:
    """Shows a tree until it is closed, or the tree's `display.should_close` is set."""

    def __init__(self, tree: SceneTree, folders: Folders, title: str) -> None:
        self.tree = tree
        self.folders = folders
        self._window = open_window(functools.partial(window_size, size_of(tree)), title)
        from engine.backend.renderer import Renderer

        self._renderer = Renderer(folders, size_of(tree))
        self._keyboard = Keyboard(tree.input, pyglet.window.key.symbol_string)
        self._system = systems.adapt(self._window)
        self._layout_due = 0.0
        self._gamepads: Gamepads | None = None
        self._mixer: Mixer | None = None
        self._pacer = Pacer()
        self._loop = Loop(lambda delta: self._frame(delta))
        self._shown: object = None
        self._asset_version = 0
        self._is_hidden = self._is_fullscreen = self._is_unfocused = self._has_lost_focus = False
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
        if self._has_lost_focus:
            self._has_lost_focus = False
            self.tree.input.tap(INTERRUPT)
        self.tree.step(self._pacer.ticks_due(start, display.speed))
        if self._mixer is not None:
            folders = hints.folders or self.folders
            if hints.asset_version != self._asset_version or folders is not self._mixer.folders:
                self._asset_version = hints.asset_version
                self._mixer.folders = folders
                self._mixer.reload()
            self._mixer.update(self.tree.speaker, min(delta, 0.1))
        if display.to_clipboard is not None:
            systems.copy_text(self._window, display.to_clipboard)
            display.to_clipboard = None
        # X11 makes the window again, which can lose the release of a key.
        if display.fullscreen != self._is_fullscreen and not self._keyboard.is_newest_key_down:
            self._switch_fullscreen(display.fullscreen)
        if not self._is_hidden:
            self._draw()
        display.window.frame_seconds += (self._loop.now() - start - display.window.frame_seconds) * 0.1
        if hints.chores:
            self._window.switch_to()
            do_chores(hints.chores, self._renderer)
        is_low = hints.activity == "low"
        is_idle = self._is_hidden or hints.activity == "idle" or (self._is_unfocused and is_low)
        ticks = TICKS_PER_IDLE_FRAME if is_idle else TICKS_PER_SLOW_FRAME if is_low else 1
        self._next_frame_in(1 if hints.chores else ticks)
        if display.should_close:
            self._loop.stop()

    def _next_frame_in(self, ticks: int) -> None:
        self._loop.call_after(self._pacer.wait(self._loop.now(), ticks, self.tree.display.speed))

    def _draw(self) -> None:
        runs = self._renderer.collect(self.tree)
        size = self._window.get_framebuffer_size()
        picture = (size, _fingerprint(runs)) if self.tree.display.hints.activity != "high" else None
        if picture is None or picture != self._shown:
            self._shown = picture
            self._window.switch_to()
            self._renderer.show(runs, size)
            self._flip()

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

    def _release_all(self) -> None:
        self.tree.input.clear()
        self._keyboard.forget()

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

    def on_deactivate(self) -> None:
        self._release_all()
        self._is_unfocused = self._has_lost_focus = True

    def on_activate(self) -> None:
        # Focus that is back within a frame only flickered, as when a window opens under the pointer.
        self._is_unfocused = self._has_lost_focus = False
        # The player may have been in the system's display settings.
        self._lock_to_screen()

    def on_hide(self) -> None:
        self._is_hidden = True
        self.on_deactivate()

    def on_show(self) -> None:
        self._is_hidden = False
        self._shown = None

    def on_expose(self) -> None:
        self._shown = None

    def on_close(self) -> bool:
        self.tree.display.should_close = True
        return True


def window_size(canvas: Size, screen: Size, scale: float) -> Size:
    width, height = on_screen(FIRST_SIZE, screen, scale)
    # A laptop's 1366x768 has room for it, though not for the usual margin.
    width = max(width, min(FIRST_SIZE[0], screen[0]))
    height = max(height, min(FIRST_SIZE[1], screen[1]))
    return first_size(canvas, (width, height))


def _fingerprint(runs: list[Run]) -> list[object]:
    return [_contents(run) for run in runs]


def _contents(run: Run) -> object:
    if isinstance(run, Underlay):
        return run.size, _fingerprint(run.runs)
    return (run.page, run.parts) if isinstance(run, Quads) else (run.offset, run.positions.tobytes())
