"""The processor time of all threads for a frame of a recorded stage, in the real window at the real pace."""

import time
from pathlib import Path

import pyglet

from engine import TICKS_PER_SECOND
from game.shell.ui.session import Session
from tools.bench.frames import PLAYS, OneTickAFrame
from tools.bench.real_window import app_in_a_window
from tools.bench.recordings import check_ending, next_actions, recorded
from tools.bench.timing import Figures

SECONDS = 5
"""Those in the middle of what `campaigns` plays."""
FRAMES = SECONDS * TICKS_PER_SECOND
FRAMES_TO_WARM_UP = 45


def measure(campaign: str, recordings: Path) -> Figures:
    play = PLAYS[campaign]
    run, replay = recorded(campaign, play._replace(end=(play.start + play.end + SECONDS) / 2), recordings)
    while run.recorder.replay.ticks < replay.ticks - FRAMES - FRAMES_TO_WARM_UP:
        run.step(next_actions(run, replay))
    moments: list[float] = []
    with app_in_a_window() as (app, window):
        real_frame = window._frame

        def frame(delta: float) -> None:
            # Sound and gamepads start after the first frame.
            if app.session is None and app.tree.ticks:
                app._show(Session(run=run, source=replay.level))
            moments.append(time.process_time())
            if run.recorder.replay.ticks == replay.ticks:
                window._loop.stop()
                return
            app.tree.input.hold(next_actions(run, replay))
            real_frame(delta)
            pyglet.gl.glFinish()

        window._window.set_vsync(False)
        window._pacer = OneTickAFrame()
        window._frame = frame  # type: ignore[method-assign]
        window.run()
        check_ending(run, replay)
    return {"frame_ms": 1000 * (moments[-1] - moments[-1 - FRAMES]) / FRAMES}
