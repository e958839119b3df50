"""The inspector: choose, move and save nodes of a running scene."""

from collections.abc import Callable
from pathlib import Path

from engine.core.canvas import LAYER_DEPTH, Canvas, Place
from engine.core.color import WHITE
from engine.core.geometry import ZERO, Rect, Vec2, bounding_box
from engine.core.input import InputEvent
from engine.core.node import Node, ProcessMode
from engine.core.node2d import CanvasLayer, Node2D
from engine.core.properties import state
from engine.core.signals import Signal
from engine.modules.editing.scene_file import SceneFile
from engine.scenes.errors import ContentError
from engine.scenes.origin import origin_of
from game.studio.hooks import draw_debug
from game.studio.inspector_view import CHOSEN, InspectorView
from game.studio.node_index import ROOT, NodeIndex
from game.studio.picking import NodeDrag, pick_order, rounded

CONTROL_KEYS = ("lctrl", "rctrl", "lcommand", "rcommand")
TICKS_PER_READING = 30
"""The frame time is sampled this seldom so that it is readable."""


class Inspector(CanvasLayer):
    """It must come before the scene in tree order, to observe the scene being drawn."""

    process_mode: ProcessMode = ProcessMode.ALWAYS
    layer: int = 90
    scene: Callable[[], Node | None] = lambda: None
    """Returns the root of the scene to inspect."""
    stage: Node | None = None
    """The node that pausing disables."""
    may_write: Callable[[Path], bool] = lambda path: True

    interfered = Signal[bool]("is_edit", doc="The scene was paused or changed.")
    saved = Signal[()]()

    chosen: Node | None = state()
    message: str = state("")
    is_paused: bool = state(False)
    _view: InspectorView = state(factory=InspectorView)
    _boxes: dict[Node2D, Rect] = state(factory=dict)
    _moved: dict[Node, Vec2] = state(factory=dict)
    _chosen_under: Node | None = state()
    _chosen_path: str = state("")
    _grip: tuple[Vec2, NodeDrag] | None = state()
    """Where the mouse went down, while it drags a node."""
    _pointer: Vec2 = state(ZERO)
    _is_stepping: bool = state(False)
    _frame_seconds: float = state(0.0)

    def exit_tree(self) -> None:
        self._pause(False)

    def process(self, delta: float) -> None:
        self._follow_choice()
        if not self._frame_seconds or self.tree.ticks % TICKS_PER_READING == 0:
            self._frame_seconds = self.tree.display.window.frame_seconds
        if self._is_stepping:
            self._is_stepping = False
            self.call_deferred(self._pause, True)
        self._drag()

    def input(self, event: InputEvent) -> bool:
        if event.position is not None:
            self._point(event, event.position)
        elif event.is_key("f5"):
            self._pause(not self.is_paused)
        elif event.is_key("f6"):
            self._pause(False)
            self._is_stepping = True
        elif event.is_key("tab"):
            self._view.shows_panels = not self._view.shows_panels
        elif event.is_key("pagedown", "pageup", "wheel_down", "wheel_up"):
            self._choose_next(1 if event.key.endswith("down") else -1)
        elif event.is_key("s") and self.tree.input.is_key_down(*CONTROL_KEYS):
            self.save()
        else:
            return False
        return True

    def save(self) -> None:
        """Write the positions of the nodes that were dragged."""
        root = self.scene()
        origin = origin_of(root) if root else None
        path = origin.source.document.path if origin else None
        # Skip nodes that have been rebuilt since their drag, or that are in another scene.
        paths = NodeIndex(root).paths
        moved = {paths[node]: position for node, position in self._moved.items() if node in paths}
        if root is None or not moved:
            self.message = "Nothing to save: drag a node first."
        elif path is None or not self.may_write(path):
            self.message = "This scene is not in your own files. `invaders init DIR` makes you a copy."
        else:
            try:
                file = SceneFile(path)
                for node, position in moved.items():
                    file.set(node, "position", rounded(position))
                file.save()
            except ContentError as cause:
                self.message = f"Not saved: {cause.mistakes[0].message}"
            else:
                self._moved = {}
                self.message = f"Saved to {path.name}."
                self.saved.emit()

    def paint(self, canvas: Canvas, place: Place) -> None:
        depth = canvas.base_depth + self.layer * LAYER_DEPTH
        root = self.scene()
        members = set(root.walk()) if root else set()
        self._boxes = {}

        def observe(node: Node2D) -> None:
            if node in members:
                own = canvas.place
                canvas.place = own._replace(tint=WHITE, depth=depth - 1)
                self._observe(node, canvas, is_clear=not own.tint.a)
                canvas.place = own

        canvas.observer = observe
        canvas.place = Place(depth=depth)
        self._view.draw(canvas, root, self.chosen, self._status())

    def _observe(self, node: Node2D, canvas: Canvas, is_clear: bool) -> None:
        draw_debug(node, canvas)
        extent = node.extent(canvas)
        if node is self.chosen:
            canvas.outline((extent or Rect(-2, -2, 2, 2)).grown(1), CHOSEN)
        if extent is not None and not is_clear:
            x, y, _, scale_x, scale_y, _, _ = canvas.place
            corners = (extent[:2], extent[2:])
            self._boxes[node] = bounding_box((x + dx * scale_x, y + dy * scale_y) for dx, dy in corners)

    def _status(self) -> tuple[str, str]:
        pace = "PAUSED" if self.is_paused else "running"
        return f"{self._frame_seconds * 1000:.1f} ms · {pace}", self.message

    def _pause(self, paused: bool) -> None:
        self.is_paused = paused
        if self.stage is not None:
            self.stage.process_mode = ProcessMode.DISABLED if paused else ProcessMode.INHERIT
        if paused:
            self.interfered.emit(False)

    def _follow_choice(self) -> None:
        """When a reload or a restart makes the chosen node again, choose the new one."""
        root = self.scene()
        node = self.chosen
        if node is None:
            return
        index = NodeIndex(root)
        if root in list(node.lineage()):
            self._chosen_under = root
            self._chosen_path = index.paths.get(node, "")
        else:
            self._grip = None
            self.chosen = index.nodes.get(self._chosen_path) if root is self._chosen_under else None

    def _choose_next(self, step: int) -> None:
        root = self.scene()
        nodes = list(root.walk()) if root else []
        if nodes:
            self.chosen = nodes[(nodes.index(self.chosen) + step) % len(nodes) if self.chosen in nodes else 0]

    def _point(self, event: InputEvent, position: Vec2) -> None:
        root = self.scene()
        screen = root.tree.screen if root is not None and root.is_inside_tree else self.tree.screen
        self._pointer = self.tree.display.window.between(position, self.tree.screen, screen)
        self._drag()
        if event.is_key("mouse_left"):
            if self._view.covers(position):
                self.chosen = self._view.node_at(position) or self.chosen
            else:
                self.chosen = self._node_at(self._pointer)
                self._grip = None
                if isinstance(self.chosen, Node2D):
                    self._grip = (self._pointer, NodeDrag([self.chosen]))
        elif event.key == "mouse_left":
            self._grip = None

    def _node_at(self, point: Vec2) -> Node | None:
        """The smallest node there, or its instance. A node that was chosen in the list stays chosen."""
        index = NodeIndex(self.scene())
        boxes = pick_order(list(self._boxes.items()))
        hit = next((node for node, box in boxes if box.contains(point) and node.is_inside_tree), None)
        if hit is None or index.root is None:
            return None
        if self.chosen is not index.root and self.chosen in list(hit.lineage()):
            return self.chosen
        path = index.instance_of(index.nearest_path(hit))
        return hit if path == ROOT else index.nodes[path]

    def _drag(self) -> None:
        if self._grip is None:
            return
        start, drag = self._grip
        if self._pointer == start and self.chosen not in self._moved:
            return
        [(node, position)] = drag.positions(self._pointer - start).items()
        node.position = Vec2(*position)
        self.interfered.emit(True)
        if node in NodeIndex(self.scene()).paths:
            self._moved[node] = node.position
            self.message = "Ctrl+S saves its position."
        else:
            self.message = "The game made this node, so no file holds its position."
