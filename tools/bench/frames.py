"""Every frame of a bot's run in the real window: tick, sound, saves, drawing and the wait for the GPU."""

import statistics

import pyglet

from engine import TICK
from engine.core.pacer import Pacer
from tools.bench.real_window import app_in_a_window
from tools.bench.timing import Figures, milliseconds, percentile

LONGEST_RUN = {"invaders": 90, "barrage": 180, "haunt": 60}
BUSY_FRAMES = 300


class Unpaced(Pacer):
    def ticks_due(self, now: float, speed: float = 1.0) -> int:
        return 1


def measure(game: str) -> Figures:
    with app_in_a_window() as (app, window):

        def frame() -> None:
            window._frame(TICK)
            pyglet.gl.glFinish()
            pyglet.clock.unschedule(window._frame)

        window._window.set_vsync(False)
        window._pacer = Unpaced()
        frame()
        window._start_devices()
        # Nothing hurts the ship on difficulty 0, so the run reaches the last form.
        start = milliseconds(lambda: app.play(game, {"difficulty": 0})) + milliseconds(frame)
        assert app.session is not None
        run, frames = app.session.run, list[float]()
        while not run.is_over and run.tree.time < LONGEST_RUN[game]:
            app.tree.input.hold(run.bot_actions())
            frames.append(milliseconds(frame))
        restart = milliseconds(app.restart) + milliseconds(frame)
    spans = (frames[first : first + BUSY_FRAMES] for first in range(0, len(frames) - BUSY_FRAMES, 30))
    busiest = max(spans, key=statistics.median)
    return {
        "busiest_median_ms": statistics.median(busiest),
        "busiest_p99_ms": percentile(busiest, 0.99),
        "run_median_ms": statistics.median(frames),
        "run_p99_ms": percentile(frames, 0.99),
        "slowest_ms": max(frames),
        "restart_ms": restart,
        "start_ms": start,
    }
