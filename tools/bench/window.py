"""The processor time of all threads for a frame of a recorded stage, in the real window at the real pace."""

import time
from pathlib import Path

import pyglet

from engine import TICKS_PER_SECOND
from game.shell.ui.session import Session
from game.shell.warm_up import warm_up
from tools.bench.frames import PLAYS, OneTickAFrame
from tools.bench.real_window import app_in_a_window
from tools.bench.recordings import check_ending, next_actions, recorded
from tools.bench.timing import Figures, percentile

SECONDS = 3
"""Those in the middle of what `campaigns` plays."""
FRAMES = SECONDS * TICKS_PER_SECOND
FRAMES_TO_WARM_UP = 30


def measure(campaign: str, recordings: Path) -> Figures:
    play = PLAYS[campaign]
    run, replay = recorded(campaign, play._replace(end=(play.start + play.end + SECONDS) / 2), recordings)
    while run.recorder.replay.ticks < replay.ticks - FRAMES - FRAMES_TO_WARM_UP:
        run.step(next_actions(run, replay))
    moments: list[float] = []
    frames: list[float] = []
    with app_in_a_window() as (app, window):
        real_frame = window._frame

        def frame(delta: float) -> None:
            if app.session is None:
                real_frame(delta)
                # Sound and loading in steps begin after the first frame.
                if app.tree.ticks > 1 and app.session is None and not app.starter.is_busy:
                    loading = warm_up(run.recorder.content, run.level.manifest, replay.level)
                    app.starter.start(loading, lambda: Session(run=run, source=replay.level))
                return
            moments.append(time.process_time())
            if run.recorder.replay.ticks == replay.ticks:
                window._loop.stop()
                return
            app.tree.input.hold(next_actions(run, replay))
            real_frame(delta)
            pyglet.gl.glFinish()
            frames.append(1000 * (time.process_time() - moments[-1]))

        window._window.set_vsync(False)
        window._pacer = OneTickAFrame()
        window._frame = frame  # type: ignore[method-assign]
        window.run()
        check_ending(run, replay)
    return {
        "frame_ms": 1000 * (moments[-1] - moments[-1 - FRAMES]) / FRAMES,
        "p99_ms": percentile(frames[-FRAMES:], 0.99),
        "slowest_ms": max(frames[-FRAMES:]),
    }
