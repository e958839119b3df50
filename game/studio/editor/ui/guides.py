"""Guides drawn over a scene: collision shapes, paths, the navigation mesh and the selection."""

import contextlib
import functools

from imgui_bundle import imgui

from engine.assets.folders import Folders
from engine.backend.batch import Batch
from engine.core.color import Color
from engine.core.geometry import ZERO, Rect, Vec2, bounding_box
from engine.core.node import Node
from engine.core.node2d import Node2D, to_global
from engine.modules.tiles.agent import NavigationAgent
from game.studio.editor import handles
from game.studio.editor.edited_scene import EditedScene
from game.studio.editor.model import Editor
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.view import View
from game.studio.hooks import SHAPE_COLOR, draw_debug
from game.studio.node_index import ROOT, is_under

SWITCHES = {
    "Shapes": ("vector_square", "Show every collision shape"),
    "Paths": ("bezier_curve", "Show every path"),
    "Mesh": ("border_all", "Show the navigation mesh: where the middle of an agent can go"),
}


class SceneGeometry:
    """The paths, markers and boxes of one build of a scene, cached."""

    def __init__(self, scene: EditedScene) -> None:
        self.scene = scene
        self.look = scene.look
        self.paths = [path for path in handles.paths_of(scene) if not scene.is_hidden(path.node)]
        self.curves = [path.curve for path in self.paths]
        self.markers = handles.markers_of(scene)
        self.bare_areas = handles.bare_areas_of(scene)
        self.shapes = functools.cache(self._shapes)

    @functools.cached_property
    def targets(self) -> list[tuple[str, Rect]]:
        return handles.targets_of(self.scene)

    def _shapes(self, path: str) -> list[list[Vec2]]:
        """The collision shapes of a node and of all under it, as lines."""
        tracer = _Tracer(Folders())
        for node in self.scene.nodes[path].walk():
            if isinstance(node, Node2D) and self.scene.is_shown(node):
                tracer.origin = node.global_position
                # A node in a scene with mistakes may raise.
                with contextlib.suppress(Exception):
                    draw_debug(node, tracer)
        return tracer.lines


class _Tracer(Batch):
    """Records the collision shapes that the `draw_debug` hook draws."""

    def __init__(self, folders: Folders) -> None:
        super().__init__(folders)
        self.origin = ZERO
        self.lines: list[list[Vec2]] = []

    def outline(self, target: Rect, color: Color) -> None:
        if color == SHAPE_COLOR:
            left, top, right, bottom = target.moved(self.origin)
            corners = [Vec2(left, top), Vec2(right, top), Vec2(right, bottom), Vec2(left, bottom)]
            self.lines.append([*corners, corners[0]])

    def line(self, start: Vec2, end: Vec2, color: Color, width: float = 1.0) -> None:
        if color == SHAPE_COLOR:
            self.lines.append([self.origin + start, self.origin + end])


class Guides:
    """The selected nodes' guides are always shown. The switches show those of all nodes."""

    def __init__(self, editor: Editor) -> None:
        self.shows = {"Shapes": False, "Paths": True, "Mesh": False}
        self._editor = editor
        self._geometry = SceneGeometry(editor.scene)

    @property
    def geometry(self) -> SceneGeometry:
        if (self._geometry.scene, self._geometry.look) != (self._editor.scene, self._editor.scene.look):
            self._geometry = SceneGeometry(self._editor.scene)
        return self._geometry

    def draw_switches(self) -> None:
        for number, (name, (symbol, tip)) in enumerate(SWITCHES.items()):
            if number:
                imgui.same_line()
            if widgets.icon_button(name, symbol, tip, is_on=self.shows[name]):
                self.shows[name] = not self.shows[name]

    def draw(self, view: View) -> None:
        geometry = self.geometry
        scene = geometry.scene
        chosen = [path for path in self._editor.selection if path != ROOT or handles.is_movable(scene, path)]
        if self.shows["Mesh"]:
            self._draw_mesh(view, [*(scene.nodes[path] for path in reversed(chosen)), *scene.paths])
        for top in geometry.bare_areas:
            for line in geometry.shapes(top):
                view.line(line, theme.faded(theme.GOOD, 0.45))
        near = [path for path in chosen if not scene.nodes[path].node_traits.holds_spawns]
        for top in [ROOT] if self.shows["Shapes"] and scene.nodes else near:
            for line in geometry.shapes(top):
                view.line(line, theme.faded(theme.GOOD, 0.8))
        for path, curve in zip(geometry.paths, geometry.curves, strict=True):
            if any(is_under(path.node, top) for top in chosen):
                view.line(curve, theme.ACCENT, 2)
            elif self.shows["Paths"]:
                view.line(curve, theme.faded(theme.ACCENT, 0.35))
        for marker in geometry.markers:
            view.cross(scene.origin(marker), theme.DIM)
        for problem in self._editor.problems:
            if problem.node not in (None, ROOT) and (box := scene.figure(str(problem.node))):
                view.outline(
                    box.grown(5 / view.zoom), theme.WARNING if problem.is_warning else theme.MISTAKE, 2
                )
        for each in chosen:
            self._draw_chosen(view, each)

    def _draw_chosen(self, view: View, path: str) -> None:
        scene = self._editor.scene
        if isinstance(scene.nodes[path], Node2D):
            box = scene.figure(path)
            if box is not None:
                view.outline(box.grown(2 / view.zoom), theme.faded(theme.BACK, 0.8), 4)
                view.outline(box.grown(2 / view.zoom), theme.CHOSEN, 2)
            if box is None or path == ROOT or handles.is_scenery(scene, box):
                view.cross(scene.origin(path), theme.CHOSEN)
            if scene.is_locked(path):
                view.label(Vec2(*box[:2]) if box else scene.origin(path), widgets.icon("lock"), theme.CHOSEN)

    def _draw_mesh(self, view: View, nodes: list[Node]) -> None:
        """Draw the first agent's mesh. Each size of agent has its own."""
        agent = next((node for node in nodes if isinstance(node, NavigationAgent) and node.map), None)
        if agent is not None:
            for polygon in agent.mesh.polygons:
                box = bounding_box(
                    to_global(agent.parent, Vec2(*each)) for each in (polygon[:2], polygon[2:])
                )
                view.fill(box, theme.faded(theme.ACCENT, 0.22))
                view.outline(box, theme.faded(theme.ACCENT, 0.55))
