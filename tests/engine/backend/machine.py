"""The real Window and pyglet's real loop and clock, on a simulated screen, keyboard and time."""

import gc
import importlib.util
import math
import random
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pyglet
from pyglet.app.base import EventLoop

from engine import Folders, Node, SceneTree
from engine.backend import window as backend


class Watcher(Node):
    def process(self, delta):
        self.tree.machine.on_tick()


class Machine:
    """Stands in for the system's window and event queue. `log` is what happened, in order.

    By `vsync`, a flip "waits" for the next refresh; or it is "queued", and waits only if two frames are;
    or it is "composed", as on Windows, where it returns at once and the newest frame is shown.
    """

    def __init__(self, monkeypatch, hertz=None, work=0.004, vsync="waits", jitter=0.0):
        self.hertz = hertz
        self.reported_hertz = hertz or 0
        self.work = work
        self.vsync = vsync
        self.jitter = jitter
        self.shown = {}
        """By the number of a refresh, the tick that first appears then."""
        self.tick_times = {}
        self._chance = random.Random(1)
        self.now = 100.0
        self.log = []
        self.delays = []
        self.is_closed = False
        self.context = object()
        self._events = []
        self._pressed_at = []
        self._stand_in_for_pyglet(monkeypatch)
        self.tree = SceneTree()
        self.tree.input.bindings = {"fire": ["z"]}
        self.tree.machine = self
        self.tree.add(Watcher())
        self.window = backend.Window(self.tree, Folders(), "")

    def _stand_in_for_pyglet(self, monkeypatch):
        renderer = mock.Mock(collect=lambda tree: [self.tree.ticks], show=self.show)
        monkeypatch.setitem(sys.modules, "engine.backend.renderer", mock.Mock(Renderer=lambda *_: renderer))
        windows = SimpleNamespace(Window=mock.Mock(), key=SimpleNamespace(symbol_string=chr))
        monkeypatch.setitem(sys.modules, "pyglet.window", windows)
        monkeypatch.setitem(vars(pyglet), "window", windows)
        monkeypatch.setitem(vars(pyglet), "gl", SimpleNamespace(current_context=None))
        monkeypatch.setattr(pyglet.clock, "_default", pyglet.clock.Clock(lambda: self.now))
        self.app = sys.modules["pyglet.app"]
        monkeypatch.setattr(self.app, "event_loop", EventLoop())
        monkeypatch.setattr(self.app, "platform_event_loop", mock.Mock(step=self.poll))
        monkeypatch.setattr(self.app, "windows", [self])
        monkeypatch.setattr(backend, "open_window", lambda *_: self)
        monkeypatch.setattr(backend.systems, "adapt", lambda _: self)
        monkeypatch.setattr("engine.backend.presenter._fingerprint", list)
        monkeypatch.setattr(backend.Window, "_start_devices", lambda _: None)
        monkeypatch.setattr(gc, "freeze", lambda: None)

    # For the test

    def at(self, seconds, event):
        self._events.append((self.now + seconds, event))
        self._events.sort(key=lambda each: each[0])

    def tap_at(self, seconds):
        moment = self.now + seconds

        def tap():
            self._pressed_at.append(moment)
            self.window.on_key_press(ord("z"), 0)
            self.window.on_key_release(ord("z"), 0)

        self.at(seconds, tap)

    def run(self, seconds):
        self.at(seconds, self.window.on_close)
        self.window.run()

    def on_tick(self):
        self.log.append("tick")
        self.tick_times[len(self.tick_times) + 1] = self.now
        if self.tree.input.is_just_pressed("fire"):
            self.delays.append(self.now - self._pressed_at.pop(0))

    # The system's event queue

    def poll(self, timeout):
        if self.app.event_loop.has_exit:
            return
        assert timeout is not None, "the loop would sleep for ever"
        self.log.append("poll")
        first = self._events[0][0] if self._events else math.inf
        if timeout:
            timeout += self._chance.uniform(0, self.jitter)
        self.now = max(self.now, min(self.now + timeout, first)) + 1e-5
        while self._events and self._events[0][0] <= self.now:
            self._events.pop(0)[1]()

    # The system

    def layout(self):
        return {}

    def screens(self):
        return [SimpleNamespace(get_mode=lambda: SimpleNamespace(rate=self.reported_hertz))]

    def wait_for_refresh(self):
        if self.vsync == "composed":
            self.now = self._next_refresh() / self.hertz

    def _next_refresh(self):
        return math.floor(self.now * self.hertz + 1e-6) + 1

    # The renderer, and pyglet's window

    def show(self, runs, size):
        self.log.append("draw")
        self.now += self.work + self._chance.uniform(0, self.jitter)

    def flip(self):
        self.log.append("flip")
        if not self.hertz:
            return
        refresh = self._next_refresh()
        if self.vsync == "waits":
            self.now = refresh / self.hertz
        elif self.vsync == "queued":
            refresh = max(refresh, next(reversed(self.shown), 0) + 1)
            self.now = max(self.now, (refresh - 2) / self.hertz)
        self.shown[refresh] = len(self.tick_times)

    def draw(self, delta):
        self.flip()

    def get_framebuffer_size(self):
        return 640, 360

    def close(self):
        self.is_closed = True

    def switch_to(self, *_):
        pass

    push_handlers = dispatch_pending_events = switch_to


def load_afresh(name):
    """A module as it is with the stand-ins of the moment. `sys.modules` never sees it."""
    package, *parts = name.split(".")
    path = Path(sys.modules[package].__file__).parent.joinpath(*parts).with_suffix(".py")
    spec = importlib.util.spec_from_file_location(name, path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
