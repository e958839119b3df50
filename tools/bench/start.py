"""Every frame from a game's menu into a level, and from each stage of a campaign into the next."""

import time

import pyglet

from game.shell.app import App
from game.shell.run.campaign.campaign import Campaign
from tools.bench.frames import OneTickAFrame
from tools.bench.real_window import app_in_a_window
from tools.bench.timing import Figures, milliseconds

SECONDS_IN_MENU = {"hasty": 0.1, "usual": 4.0}
TICKS_PLAYED = 30


def measure(subject: str) -> Figures:
    name, _, pace = subject.partition("-")
    game = name.partition("_")[0]
    level = f"levels/{game}" if name == game else f"campaigns/{name}"
    frames: dict[str, list[float]] = {}
    moments: list[float] = []
    with app_in_a_window() as (app, window):
        real_frame = window._frame
        app.go_to_game(game)

        def frame(delta: float) -> None:
            # Sound and gamepads start after the first frame, which `launch` measures.
            if app.tree.display.hints.chores is None:
                real_frame(delta)
                return
            spent = 0.0
            if not moments and app.tree.time >= SECONDS_IN_MENU[pace or "usual"]:
                moments.append(time.perf_counter())
                spent = milliseconds(lambda: app.play(level))
            spent += milliseconds(lambda: (real_frame(delta), pyglet.gl.glFinish()))
            if app.session is not None and len(moments) == 1:
                moments.append(time.perf_counter())
            is_later = name != game and app.session is not None and app.session.run.level.record
            frames.setdefault("slowest_between_stages_ms" if is_later else "slowest_ms", []).append(spent)
            _hurry(app, is_first_enough=bool(pace))

        window._window.set_vsync(False)
        window._pacer, window._frame = OneTickAFrame(), frame  # type: ignore[method-assign]
        window.run()
    return {**{key: max(times) for key, times in frames.items()}, "wait_ms": 1000 * (moments[1] - moments[0])}


def _hurry(app: App, is_first_enough: bool) -> None:
    """Answer each card as the bot does, and call each stage won after half a second."""
    if app.session is None:
        return
    run = app.session.run
    app.tree.input.hold(run.bot_actions())
    stage = run.stage
    if stage is not None and stage.tree.ticks == TICKS_PLAYED:
        has_more = isinstance(run.level, Campaign) and run.level.number < run.level.stage_count
        if has_more and not is_first_enough:
            stage.win("")
        else:
            app.quit()
