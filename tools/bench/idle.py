"""The share of one core that the program uses while nobody plays."""

import time

import pyglet

from tools.bench.real_window import app_in_a_window
from tools.bench.timing import Figures

SETTLING = 6
WATCHED = 5


def measure(subject: str) -> Figures:
    marks: list[tuple[float, float]] = []
    with app_in_a_window() as (app, window):

        def mark(delta: float) -> None:
            marks.append((time.process_time(), time.perf_counter()))
            app.tree.display.should_close = len(marks) == 2

        if subject != "menu":
            app.play("invaders")
            leave = window.on_hide if subject == "minimised" else window.on_deactivate
            pyglet.clock.schedule_once(lambda _: leave(), 1)
        for seconds in (SETTLING, SETTLING + WATCHED):
            pyglet.clock.schedule_once(mark, seconds)
        window.run()
    (used_before, before), (used, now) = marks
    return {"core_percent": 100 * (used - used_before) / (now - before)}
