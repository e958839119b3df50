"""From an edit to the frame that shows it, in the editor's real window; and the editor left alone."""

import itertools
import os
import statistics
import tempfile
import time
from pathlib import Path

import pyglet

from engine import TileMap, Vec2
from game.studio.editor.handles import is_movable
from game.studio.editor.model import Editor
from game.studio.editor.ui.main import build
from game.studio.editor.ui.window import EditorWindow
from game.studio.node_index import is_under
from tools.bench.timing import Figures

EDITS = 12
ACROSS = 2
DOWN = 5
FLOORS = ".,:_-"
SETTLING = 3
WATCHED = 5


def measure(subject: str) -> Figures:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = os.environ["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = folder
        project = Editor(Path(folder, "mine"))
        levels = [project.path_of(f"levels/{name}") for name in project.scene_names("levels")]
        if subject == "most-nodes":
            project.open(max(levels, key=lambda path: project.library.load(path).node_count))
        else:
            project.open(max(levels, key=lambda path: path.stat().st_size))
        if subject == "ten-times":
            _enlarge(project)
        window = EditorWindow(project.content.folders, lambda devices: build(project, devices))
        return _idle(window) if subject == "idle" else _edits(window, project)


def _enlarge(project: Editor) -> None:
    """Ten copies of its map, with more of what stands on it until there are ten times the nodes."""
    file = project.file
    scene = project.scene
    path, tiles = next(each for each in scene.nodes.items() if isinstance(each[1], TileMap))
    assert isinstance(tiles, TileMap)
    cells = [list(row) for row in tiles.rows]
    for row in (row for row in cells if row[1] in FLOORS and row[-2] in FLOORS):
        row[0] = row[-1] = row[1]
    for column in (
        each for each in range(len(cells[0])) if cells[1][each] in FLOORS and cells[-2][each] in FLOORS
    ):
        cells[0][column] = cells[-1][column] = cells[1][column]
    own = [f"{path}/{name}" for name in file.children(path) if file.is_own(f"{path}/{name}")]
    things = [each for each in own if file.get(each, "scene", "").endswith(("object", "objective", "lair"))]
    count = len(scene.nodes)
    with project.edit():
        file.set(path, "rows", "\n".join(["".join(row) * ACROSS for row in cells] * DOWN))
        for number, thing in enumerate(itertools.cycle(things)):
            if count >= len(scene.nodes) * ACROSS * DOWN:
                break
            down, across = divmod(number // len(things) % (ACROSS * DOWN), ACROSS)
            x, y = file.get(thing, "position")
            place = [x + across * tiles.grid.bounds.right, y + down * tiles.grid.bounds.bottom]
            file.add(path, f"Copy{number}", {**file.definition(thing), "position": place})
            count += sum(is_under(each, thing) for each in scene.nodes)


def _edits(window: EditorWindow, project: Editor) -> Figures:
    file = project.file
    scene = project.scene
    path = next(each for each in reversed(project.spans) if each in scene.nodes and is_movable(scene, each))
    start = Vec2(*file.get(path, "position", (0, 0)))
    project.select(path)
    walls = []
    works = []
    checks = []
    for number in range(EDITS):
        window.draw(1 / 60)
        wall = time.perf_counter()
        work = time.process_time()
        with project.edit():
            file.set(path, "position", list(start + (1 + number % 2, 0)))
        window.draw(1 / 60)
        pyglet.gl.glFinish()
        walls.append(time.perf_counter() - wall)
        works.append(time.process_time() - work)
        project.check()
        window.draw(1 / 60)
        pyglet.gl.glFinish()
        checks.append(time.perf_counter() - wall)
    return {
        "nodes": len(project.scene.nodes),
        "lines": file.text.count("\n"),
        "mistakes": len(project.problems),
        "edit_ms": statistics.median(walls) * 1000,
        "edit_cpu_ms": statistics.median(works) * 1000,
        "checked_ms": statistics.median(checks) * 1000,
    }


def _idle(window: EditorWindow) -> Figures:
    marks: list[tuple[float, float]] = []

    def mark(delta: float) -> None:
        marks.append((time.process_time(), time.perf_counter()))
        window.ui.is_done = len(marks) == 2

    pyglet.clock.tick()
    for seconds in (SETTLING, SETTLING + WATCHED):
        pyglet.clock.schedule_once(mark, seconds)
    window.run()
    (used_before, before), (used, now) = marks
    return {"core_percent": 100 * (used - used_before) / (now - before)}
