"""From a key to the tick that sees it, in the real window loop while Invaders is played."""

import itertools
import random
import statistics
import threading
import time
from collections.abc import Callable

import pyglet

from engine import InputEvent, Node, state
from engine.backend import systems
from tools.bench.real_window import app_in_a_window
from tools.bench.timing import Call, Figures

SETTLING = 2
WATCHED = 10
DRAINING = 1
GAPS = (0.02, 0.1)
"""Seconds from a press to its release, and on to the next press."""
REFRESH = 1 / 60


class KeyWatcher(Node):
    seen: list[float] = state(factory=list)

    def input(self, event: InputEvent) -> bool:
        if event.key == "right":
            self.seen.append(time.perf_counter())
        return False


def measure(subject: str) -> Figures:
    with app_in_a_window() as (app, window):
        app.play("invaders")
        watcher = app.tree.add(KeyWatcher())
        screen = window._window
        screen.set_vsync(False)
        if subject == "60hz":
            screen.flip = with_vsync(screen.flip)
            # The virtual screen reports no rate.
            systems.refresh_rate = lambda system: 1 / REFRESH
        moments = random_moments(time.perf_counter() + SETTLING)

        def post(event: str) -> None:
            pyglet.app.platform_event_loop.post_event(screen, event, pyglet.window.key.RIGHT, 0)

        def type_and_close() -> None:
            type_at(moments, post)
            time.sleep(DRAINING)
            window.on_close()

        threading.Thread(target=type_and_close, daemon=True).start()
        window.run()
    delays = [(seen - sent) * 1000 for sent, seen in zip(moments, watcher.seen, strict=True)]
    return {"keys": len(delays), "mean_ms": statistics.mean(delays), "worst_ms": max(delays)}


def with_vsync(flip: Call) -> Call:
    """A flip that returns at the next refresh of a 60 Hz screen, which a virtual screen never waits for."""

    def blocking_flip() -> None:
        flip()
        time.sleep(-time.perf_counter() % REFRESH)

    return blocking_flip


def random_moments(start: float) -> list[float]:
    chance = random.Random(1)
    moments = itertools.accumulate((chance.uniform(*GAPS) for _ in itertools.count()), initial=start)
    return list(itertools.takewhile(lambda moment: moment < start + WATCHED, moments))


def type_at(moments: list[float], post: Callable[[str], None]) -> None:
    """A delay counts from the planned moment, so a thread that wakes late cannot shorten it."""
    for moment, event in zip(moments, itertools.cycle(("on_key_press", "on_key_release"))):
        time.sleep(max(0.0, moment - time.perf_counter()))
        post(event)
