"""The site in headless Chromium: its start beside bare Pyodide's, and Python's share of a campaign's frames.

Chromium's trace gives the page's thread's processor time at each mark, which other programs do not disturb.
"""

import contextlib
import json
import shutil
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.studio.web.build import build_site
from game.studio.web.runtime import pyodide_folder
from tools.bench.frames import BUSY_FRAMES, PLAYS, TICKS_SKIPPED
from tools.bench.timing import Figures, percentile
from tools.browser import MILLISECONDS_TO_WAIT, Tab, chromium, serve

BARE = """<body><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.body.dataset.state = "ready";
</script>"""
MARK_WHEN_READY = """
performance.mark("start");
new MutationObserver(() => {
    if (document.body.dataset.state === "ready" && !window.readyAt) window.readyAt = performance.mark("end");
}).observe(document, {subtree: true, attributeFilter: ["data-state"]});
"""
BOT = """
from game.shell.run.skill import SKILLS

def prepare():
    '''Whether the next frame counts, or None at the end. What comes before the start is hurried through.'''
    if app.messages.problem or app.tree.paused:
        raise RuntimeError(app.messages.problem or "the game has paused")
    if app.session is None or app.starter.is_busy:
        return False
    run = app.session.run
    stage = run.stage
    if stage is not None and (stage.result != "running" or stage.tree.time >= {end}):
        return None
    counts = stage is not None and stage.tree.time >= {start}
    for _ in range(0 if counts or stage is None else {skipped}):
        run.step(run.bot_actions(SKILLS["expert"]))
    app.tree.input.hold(run.bot_actions(SKILLS["expert"]))
    return counts
"""
FRAMES = """async () => {
    document.body.dataset.state = "measuring";
    // Software GL would take most of the time, in another process.
    Object.assign(invaders.page.graphics.gl, {clear() {}, drawArrays() {}, drawArraysInstanced() {}});
    const prepare = invaders.python.globals.get("prepare");
    let seconds = performance.now() / 1000;
    for (let counts = prepare(); counts !== undefined; counts = prepare()) {
        seconds += 1 / 60;
        if (counts) performance.mark("start");
        invaders.site.frame(seconds, 640, 360);
        if (counts) performance.mark("end");
        await new Promise((resolve) => setTimeout(resolve));
    }
}"""


@contextlib.contextmanager
def spans(browser: Any) -> Iterator[list[float]]:
    """Afterwards, the processor's milliseconds from each mark `start` to the next `end`."""
    found: list[float] = []
    browser.start_tracing(categories=["-*", "blink.user_timing"])
    yield found
    start = 0
    for event in sorted(json.loads(browser.stop_tracing())["traceEvents"], key=lambda each: each["ts"]):
        if event["name"] == "start":
            start = event["tts"]
        elif event["name"] == "end":
            found.append((event["tts"] - start) / 1000)


def measure(subject: str) -> Figures:
    with tempfile.TemporaryDirectory() as folder, serve(Path(folder)) as host, chromium() as browser:
        site = build_site(Path(folder, "game"))
        if subject != "start":
            return _frames(browser, f"{host.url}/game/", subject)
        shutil.copytree(pyodide_folder(), Path(folder, "bare"))
        Path(folder, "bare", "index.html").write_text(BARE, encoding="utf-8")
        figures = {"before_menu_mb": site.first_size / 1e6, "whole_mb": site.size / 1e6}
        for name in ("bare", "game"):
            with browser.new_context() as context, spans(browser) as found:
                page = context.new_page()
                page.add_init_script(MARK_WHEN_READY)
                page.goto(f"{host.url}/{name}/", timeout=MILLISECONDS_TO_WAIT)
                page.wait_for_function("window.readyAt", timeout=MILLISECONDS_TO_WAIT, polling=100)
                figures[f"{name}_ms"] = page.evaluate("readyAt.startTime")
            figures[f"{name}_processor_ms"] = found[0]
        return figures


def _frames(browser: Any, url: str, subject: str) -> Figures:
    play = PLAYS[subject]
    tab = Tab(browser.new_context(viewport={"width": 640, "height": 388}), url)
    # A key lets the sound start.
    tab.page.keyboard.press("ShiftLeft")
    tab.page.wait_for_function("document.body.dataset.sounds")
    tab.run(BOT.format(start=play.start, end=play.end, skipped=TICKS_SKIPPED))
    tab.run(f"app.play({play.level!r}, {play.options!r})")
    with spans(browser) as frames:
        tab.page.evaluate(FRAMES)
    windows = (frames[start : start + BUSY_FRAMES] for start in range(0, len(frames) - BUSY_FRAMES, 30))
    busiest = max(windows, key=statistics.median)
    return {
        "busiest_median_ms": statistics.median(busiest),
        "busiest_p99_ms": percentile(busiest, 0.99),
        "run_median_ms": statistics.median(frames),
        "run_p99_ms": percentile(frames, 0.99),
        "slowest_ms": max(frames),
    }
