"""From an edit to the frame that shows it, in the editor's real window; and the editor left alone."""

import itertools
import os
import statistics
import tempfile
import time
from pathlib import Path

import pyglet

from engine import Vec2
from engine.editor.handles import is_movable
from engine.editor.ui.window import EditorWindow
from game.shell.editor.project import Project
from game.shell.editor.ui.app import build
from tools.bench.timing import Figures

EDITS = 12
TIMES = 10
SETTLING, WATCHED = 3, 5


def measure(subject: str) -> Figures:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = os.environ["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = folder
        project = Project(Path(folder, "mine"))
        levels = [project.path_of(f"levels/{name}") for name in project.scene_names("levels")]
        if subject == "most-nodes":
            project.open(max(levels, key=lambda path: project.library.load(path).node_count))
        else:
            project.open(max(levels, key=lambda path: path.stat().st_size))
        if subject == "ten-times":
            _enlarge(project)
        window = EditorWindow(project.content.folders, lambda devices: build(project, devices))
        return _idle(window) if subject == "idle" else _edits(window, project)


def _enlarge(project: Project) -> None:
    """Ten of its map side by side, and ten of everything that is placed on it."""
    file = project.file
    path, tiles = next(each for each in project.scene.nodes.items() if each[1].node_traits.holds_spawns)
    box = project.scene.box(path)
    assert box is not None
    nodes = len(project.scene.nodes)
    rows = file.get(path, "rows").splitlines()
    # Open to each other, so that all can be reached.
    doors = {number for number, row in enumerate(rows) if row[1] == row[-2] and row[1] in ".,:_-"}
    placed = [name for name in file.children(path) if file.is_own(f"{path}/{name}")]
    scenery = [
        name for name in placed if file.get(f"{path}/{name}", "scene", "").endswith(("object", "lair"))
    ]
    with project.edit():
        wide = [row * TIMES for row in rows]
        for number in doors:
            row = rows[number]
            wide[number] = row[0] + (row[1] * 2).join([row[1:-1]] * TIMES) + row[-1]
        file.set(path, "rows", "\n".join(wide))
        added = 0
        for number, name in enumerate(itertools.cycle(scenery)):
            if added >= nodes * (TIMES - 1):
                break
            place = Vec2(*file.get(f"{path}/{name}", "position")) + (box.size.x * (number % TIMES), 0)
            file.add(path, f"Copy{number}", {**file.definition(f"{path}/{name}"), "position": list(place)})
            added += len(list(tiles.get_node(name).walk()))


def _edits(window: EditorWindow, project: Project) -> Figures:
    file = project.file
    scene = project.scene
    path = next(each for each in reversed(project.spans) if each in scene.nodes and is_movable(scene, each))
    start = Vec2(*file.get(path, "position", (0, 0)))
    project.select(path)
    walls, works = [], []
    for number in range(EDITS):
        window.draw(1 / 60)
        wall, work = time.perf_counter(), time.process_time()
        with project.edit():
            file.set(path, "position", list(start + (1 + number % 2, 0)))
        window.draw(1 / 60)
        pyglet.gl.glFinish()
        walls.append(time.perf_counter() - wall)
        works.append(time.process_time() - work)
    return {
        "nodes": len(project.scene.nodes),
        "lines": file.text.count("\n"),
        "mistakes": len(project.problems),
        "edit_ms": statistics.median(walls) * 1000,
        "edit_cpu_ms": statistics.median(works) * 1000,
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
