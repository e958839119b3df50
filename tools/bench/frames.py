"""Every frame of a bot's run in the real window: tick, sound, saves, drawing and the wait for the GPU."""

import statistics

import pyglet

from engine.core.pacer import Pacer
from tools.bench.real_window import app_in_a_window
from tools.bench.timing import Figures, milliseconds, percentile

LONGEST_RUN = {"invaders": 60, "barrage": 180, "haunt": 60}
BUSY_FRAMES = 300


class OneTickAFrame(Pacer):
    """Keeps the real pace, but never catches up, as the bot chooses once a frame."""

    def ticks_due(self, now: float, speed: float = 1.0) -> int:
        super().ticks_due(now, speed)
        return 1


def measure(game: str) -> Figures:
    frames: list[float] = []
    moments: Figures = {}
    with app_in_a_window() as (app, window):
        real_frame = window._frame

        def timed_frame(delta: float) -> float:
            return milliseconds(lambda: (real_frame(delta), pyglet.gl.glFinish()))

        def frame(delta: float) -> None:
            if app.tree.time < 1:
                real_frame(delta)
            elif app.session is None:
                # Nothing hurts the ship on difficulty 0, so the run reaches the last form.
                start = milliseconds(lambda: app.play(game, {"difficulty": 0}))
                moments["start_ms"] = start + timed_frame(delta)
            elif not (run := app.session.run).is_over and run.tree.time < LONGEST_RUN[game]:
                app.tree.input.hold(run.bot_actions())
                frames.append(timed_frame(delta))
            else:
                app.session.keep()
                app.quit()
                moments["restart_ms"] = milliseconds(app.restart) + timed_frame(delta)

        window._window.set_vsync(False)
        window._pacer, window._frame = OneTickAFrame(), frame  # type: ignore[method-assign]
        window.run()
    spans = (frames[first : first + BUSY_FRAMES] for first in range(0, len(frames) - BUSY_FRAMES, 30))
    busiest = max(spans, key=statistics.median)
    return {
        "busiest_median_ms": statistics.median(busiest),
        "busiest_p99_ms": percentile(busiest, 0.99),
        "run_median_ms": statistics.median(frames),
        "run_p99_ms": percentile(frames, 0.99),
        "slowest_ms": max(frames),
        **moments,
    }
