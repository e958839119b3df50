"""Levels that ask for far too much of one thing, and still pass `check`."""

import statistics
import tempfile
from pathlib import Path

import pyglet

from tools.bench.real_window import app_in_a_window
from tools.bench.timing import Figures, milliseconds

FRAMES = 120
LETTERS = "".join(map(chr, (*range(0x391, 0x3A1), *range(0x410, 0x450), *range(0x4E00, 0x4E78))))
LAMP_ROW = f"      {'#' * 120}\n"
LEVELS = {
    "particles": """
type: Level
children:
  Fountain: {type: Particles, position: [320, 180], count: 1000, lifetime: 10, interval: 0.05, emitting: true}
""",
    "lamps": """
type: Level
children:
  Field:
    type: TileMap
    darkness: "#0b0a14c0"
    position: [-640, -360]
    legend: {"#": {texture: haunt/floor_wood, light: 256}}
    rows: |
"""
    + LAMP_ROW * 68,
    "glyphs": f"""
type: Level
children:
  Letters: {{type: Label, position: [20, 20], wrap: 600, text: {LETTERS}}}
""",
    "volleys": """
type: Level
children:
  Gun:
    type: Attack
    position: [320, 180]
    steps:
      - repeat: {times: 490, do: [{ring: {count: 2000, speed: 200, scatter: 10}}]}
      - wait: 0.01
""",
}
SECONDS_SKIPPED = {"particles": 10, "volleys": 1}
"""Until there are as many as there will ever be."""


def measure(subject: str) -> Figures:
    with tempfile.TemporaryDirectory() as folder, app_in_a_window() as (app, window):
        window._window.set_vsync(False)

        def draw() -> None:
            window._draw()
            pyglet.gl.glFinish()

        draw()
        path = Path(folder, f"{subject}.yaml")
        path.write_text(LEVELS[subject], encoding="utf-8")
        app.content.library.load(path)
        first = sum(map(milliseconds, (lambda: app.play(path), app.tree.step, draw)))
        app.tree.run_for(SECONDS_SKIPPED.get(subject, 0.5))
        draw()
        frames = [(milliseconds(app.tree.step), milliseconds(draw)) for _ in range(FRAMES)]
    return {
        "first_frame_ms": first,
        "tick_ms": statistics.median(tick for tick, _ in frames),
        "frame_ms": statistics.median(map(sum, frames)),
        "slowest_ms": max(map(sum, frames)),
    }
