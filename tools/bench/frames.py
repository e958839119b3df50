"""Every frame of a bot's run in the real window: tick, sound, saves, drawing and the wait for the GPU."""

import statistics
from collections.abc import Callable
from typing import Any, NamedTuple

import pyglet

from engine.core.pacer import Pacer
from game import Run
from game.shell.run.skill import SKILLS, Skill
from tools.bench.real_window import app_in_a_window
from tools.bench.timing import Figures, milliseconds, percentile

BUSY_FRAMES = 300
TICKS_SKIPPED = 30


class Play(NamedTuple):
    level: str
    options: dict[str, Any]
    start: float
    """The second of the level or stage from which frames count. What comes before is hurried through."""
    end: float
    skill: Skill | None = None


def _stage(campaign: str, stage: int, start: float, end: float) -> Play:
    return Play(f"campaigns/{campaign}", {"stage": stage}, start, end, SKILLS["expert"])


PLAYS = {
    "invaders": Play("invaders", {}, 0, 60),
    # Nothing hurts the ship on difficulty 0, so the run reaches the last form.
    "barrage": Play("barrage", {"difficulty": 0}, 0, 180),
    "haunt": Play("haunt", {}, 0, 60),
    # `python -m tools.bench.busiest` finds these.
    "invaders_arcade": _stage("invaders_arcade", 17, 0, 30),
    "barrage_arcade": _stage("barrage_arcade", 3, 105, 135),
    "haunt_nights": _stage("haunt_nights", 7, 35, 65),
}


class OneTickAFrame(Pacer):
    """Keeps the real pace, but never catches up, as the bot chooses once a frame."""

    def ticks_due(self, now: float, speed: float = 1.0) -> int:
        super().ticks_due(now, speed)
        return 1


def is_before(run: Run, second: float) -> bool:
    stage = run.stage
    return stage is not None and stage.result == "running" and stage.tree.time < second


def measure(subject: str) -> Figures:
    play = PLAYS[subject]
    frames: list[float] = []
    drawing: list[float] = []
    """For each frame, the part that is spent in OpenGL."""
    spent: list[float] = []
    moments: Figures = {}
    with app_in_a_window() as (app, window):
        real_frame = window._frame

        def timed(call: Callable[..., object]) -> Callable[..., None]:
            return lambda *arguments: spent.append(milliseconds(lambda: call(*arguments)))

        window._renderer.show = timed(window._renderer.show)  # type: ignore[method-assign]
        window._window.flip = timed(window._window.flip)

        def timed_frame(delta: float) -> float:
            spent.clear()
            return milliseconds(lambda: (real_frame(delta), timed(pyglet.gl.glFinish)()))

        def bot_frame(run: Run, delta: float) -> float:
            app.tree.input.hold(run.bot_actions(play.skill))
            return timed_frame(delta)

        def frame(delta: float) -> None:
            if app.tree.time < 1 or app.starter.is_busy:
                real_frame(delta)
            elif app.session is None:
                app.play(play.level, play.options)
                real_frame(delta)
            elif (run := app.session.run).stage is None and not frames:
                bot_frame(run, delta)
            elif is_before(run, play.start):
                # Now and then a frame is drawn, so that sprites and sounds are read when they would be.
                for _ in range(TICKS_SKIPPED):
                    run.step(run.bot_actions(play.skill))
                bot_frame(run, delta)
            elif is_before(run, play.end):
                frames.append(bot_frame(run, delta))
                drawing.append(sum(spent))
            else:
                app.session.keep()
                app.quit()
                moments["restart_ms"] = milliseconds(app.restart) + timed_frame(delta)

        window._window.set_vsync(False)
        window._pacer, window._frame = OneTickAFrame(), frame  # type: ignore[method-assign]
        window.run()
    starts = range(0, len(frames) - BUSY_FRAMES, 30)
    first = max(starts, key=lambda start: statistics.median(frames[start : start + BUSY_FRAMES]))
    span = slice(first, first + BUSY_FRAMES)
    busiest = frames[span]
    own = [whole - part for whole, part in zip(busiest, drawing[span], strict=True)]
    return {
        "busiest_median_ms": statistics.median(busiest),
        "busiest_p99_ms": percentile(busiest, 0.99),
        "opengl_p99_ms": percentile(drawing[span], 0.99),
        "all_else_p99_ms": percentile(own, 0.99),
        "run_median_ms": statistics.median(frames),
        "run_p99_ms": percentile(frames, 0.99),
        "slowest_ms": max(frames),
        **moments,
    }
