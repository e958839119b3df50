"""The viewport's default tool: selecting, dragging, and the handles of properties and paths."""

import itertools
from collections.abc import Callable
from typing import NamedTuple

from imgui_bundle import imgui

from engine.core.geometry import ZERO, Rect, Vec2, bounding_box
from engine.core.node2d import Node2D
from game.studio.editor import handles
from game.studio.editor.doorways import placement, set_rotation
from game.studio.editor.model import Editor
from game.studio.editor.property_handles import Handle, handles_of
from game.studio.editor.ui import keys, theme, widgets
from game.studio.editor.ui.guides import Guides
from game.studio.editor.ui.view import View
from game.studio.node_index import ROOT
from game.studio.picking import NodeDrag, rounded, snapped

SNAP_STEPS = (2, 4, 8, 16, 32)
ARROWS = {"Left": Vec2(-1, 0), "Right": Vec2(1, 0), "Up": Vec2(0, -1), "Down": Vec2(0, 1)}
GRIP_COLORS = {"first": theme.GOOD, **dict.fromkeys(("middle", "side", "radius", "arrow"), theme.ACCENT)}
Change = tuple[str, str, object]
"""A node's path, a property, and its value."""
Drag = Callable[[Vec2], list[Change]]
"""Takes the mouse's offset, and returns the changes to write."""


class Grip(NamedTuple):
    place: Vec2
    drag: Drag
    look: str
    removal: Change | None = None
    tip: str = "Drag to move; right-click to remove"
    line: tuple[Vec2, ...] = ()


class SelectTool:
    def __init__(self, editor: Editor, guides: Guides) -> None:
        self.snaps = True
        self.step = 4
        self._editor = editor
        self._guides = guides
        self._start = ZERO
        self._drag: Drag | None = None
        self._clicked: str | None = None
        self._written: list[Change] = []
        self._before: bytes = b""
        self._gesture = object()
        self._is_held = False
        self._is_on_path = False
        self._has_moved = False

    def draw_switches(self) -> None:
        if widgets.icon_button(
            "Snap", "magnet", "Snap to a grid. Hold Ctrl to do the opposite.", is_on=self.snaps
        ):
            self.snaps = not self.snaps
        imgui.same_line()
        imgui.set_next_item_width(theme.em(3.2))
        if imgui.begin_combo("##Grid", f"{self.step} px", imgui.ComboFlags_.no_arrow_button):
            for step in SNAP_STEPS:
                if imgui.selectable(f"{step} px", step == self.step)[0]:
                    self.step = step
                    self.snaps = True
            imgui.end_combo()

    def __call__(self, view: View) -> None:
        grips = self._grips(view)
        grip = next((each for each in grips if view.is_hovered and view.is_near(each.place)), None)
        if view.is_pressed():
            self._press(view, grip)
        elif self._is_held and view.is_down():
            self._hold(view)
        elif self._is_held:
            self._release(view)
        elif grip is not None and grip.removal is not None and view.is_pressed(1):
            self._write([grip.removal], None)
        elif view.is_hovered and grip is None and (path := self._node_at(view)) is not None:
            self._draw_hover(view, path)
        if not self._is_held:
            self._nudge()
        for each in reversed(self._grips(view)):
            _draw_grip(view, each, each.place == (grip and grip.place))

    # The mouse

    def _press(self, view: View, grip: Grip | None) -> None:
        editor = self._editor
        self._start = view.mouse
        self._is_held = True
        self._has_moved = False
        self._written = []
        self._before = editor.file.contents
        self._gesture = object()
        self._drag = grip.drag if grip else None
        self._is_on_path = grip is not None and grip.look in ("first", "point", "middle")
        self._clicked = None
        if grip is not None:
            return
        if imgui.is_mouse_double_clicked(0) and (part := self._node_at(view, is_whole=False)) is not None:
            editor.select(part)
        else:
            self._clicked = self._node_at(view) or ROOT
        if _is_adding():
            return
        if not any(self._holds(view, path) for path in editor.selection):
            if self._clicked is None or not self._holds(view, self._clicked):
                return
            editor.select(self._clicked)
        self._drag = self._moving()

    def _hold(self, view: View) -> None:
        self._has_moved = self._has_moved or imgui.is_mouse_dragging(0, theme.em(0.25))
        if imgui.is_key_pressed(imgui.Key.escape):
            self._is_held = False
            if self._editor.file.contents != self._before:
                self._editor.undo()
        elif self._has_moved and self._drag is not None:
            changes = self._drag(view.mouse - self._start)
            if changes != self._written:
                self._written = changes
                self._write(changes, self._gesture)
            if changes and not self._is_on_path:
                view.label(view.mouse + Vec2(16, 0) / view.zoom, f"{changes[-1][1]}: {changes[-1][2]}")
        elif self._has_moved:
            box = bounding_box([self._start, view.mouse])
            view.fill(box, theme.faded(theme.ACCENT, 0.15))
            view.outline(box, theme.ACCENT)

    def _release(self, view: View) -> None:
        self._is_held = False
        editor = self._editor
        kept = [path for path in editor.selection if path != ROOT] if _is_adding() else []
        if self._has_moved and self._drag is None:
            editor.select(*([*kept, *self._nodes_in(bounding_box([self._start, view.mouse]))] or [ROOT]))
        elif not self._has_moved and self._clicked in kept:
            editor.select(*([path for path in kept if path != self._clicked] or [ROOT]))
        elif not self._has_moved and self._clicked is not None and not (kept and self._clicked == ROOT):
            editor.select(*kept, self._clicked)

    def _nudge(self) -> None:
        if not imgui.is_window_focused():
            return
        for (name, way), (prefix, step) in itertools.product(ARROWS.items(), (("", 1), ("Shift+", 8))):
            if keys.is_pressed(f"{prefix}{name}", repeat=True):
                changes: list[Change] = [
                    (path, "position", rounded(node.position + way * step)) for path, node in self._movers()
                ]
                self._write(changes, ("nudge", *self._editor.selection))

    def _write(self, changes: list[Change], gesture: object) -> None:
        with self._editor.edit(gesture):
            for path, name, value in changes:
                if name == "rotation" and isinstance(value, int | float):
                    set_rotation(self._editor.file, path, value)
                else:
                    self._editor.file.set(path, name, value)

    # What is under the mouse

    def _node_at(self, view: View, is_whole: bool = True) -> str | None:
        geometry = self._guides.geometry
        scene = geometry.scene
        found = [path for path in geometry.markers if view.is_near(scene.origin(path))]
        boxes = [(path, box) for path, box in geometry.targets if box.contains(view.mouse)]
        found += [path for path, box in boxes if not handles.is_scenery(scene, box)]
        if self._guides.shows["Paths"]:
            curves = zip(geometry.paths, geometry.curves, strict=True)
            on_curve = [path.node for path, curve in curves if view.is_near_line(curve)]
            on_curve = [path for path in on_curve if not scene.is_locked(path)]
            if on_curve and not found:
                return on_curve[0]
        found += [path for path, _ in boxes]
        if not found:
            return None
        return scene.instance_of(found[0]) if is_whole else found[0]

    def _nodes_in(self, region: Rect) -> list[str]:
        geometry = self._guides.geometry
        scene = geometry.scene
        wholes = {scene.instance_of(path) for path, _ in geometry.targets}
        places = {path: Rect.around(scene.origin(path), ZERO) for path in geometry.markers}
        places |= {path: box for path in wholes - {ROOT} if (box := scene.figure(path))}
        return [
            path
            for path in scene.nodes
            if path in places
            and region.contains(places[path].center)
            and not handles.is_scenery(scene, places[path])
        ]

    def _holds(self, view: View, path: str) -> bool:
        """Whether the mouse is on a part of a node that it can be dragged by."""
        scene = self._editor.scene
        if path not in scene.nodes or not handles.is_movable(scene, path) or scene.is_hidden(path):
            return False
        if view.is_near(scene.origin(path)):
            return True
        box = scene.figure(path)
        return (
            path != ROOT
            and box is not None
            and box.contains(view.mouse)
            and not handles.is_scenery(scene, box)
        )

    def _draw_hover(self, view: View, path: str) -> None:
        scene = self._editor.scene
        box = scene.figure(path)
        if path not in self._editor.selection and not (box and handles.is_scenery(scene, box)):
            if box is not None:
                view.outline(box.grown(1.5 / view.zoom), theme.faded(theme.TEXT, 0.6))
            view.label(Vec2(*box[:2]) if box else view.mouse, scene.nodes[path].name)

    # Drags

    @property
    def grid_step(self) -> int:
        return self.step if self.snaps != imgui.get_io().key_ctrl else 1

    def _movers(self) -> list[tuple[str, Node2D]]:
        scene = self._editor.scene
        paths = handles.topmost([path for path in self._editor.selection if handles.is_movable(scene, path)])
        return [(path, node) for path in paths if isinstance(node := scene.nodes[path], Node2D)]

    def _moving(self) -> Drag:
        paths = {node: path for path, node in self._movers()}
        moving = NodeDrag(paths)

        def drag(by: Vec2) -> list[Change]:
            positions = moving.positions(by, self.grid_step)
            if len(positions) > 1:
                return [(paths[node], "position", position) for node, position in positions.items()]
            ((node, position),) = positions.items()
            return [(paths[node], *each) for each in placement(node, node.parent, Vec2(*position)).items()]

        return drag

    def _grips(self, view: View) -> list[Grip]:
        editor = self._editor
        if len(editor.selection) != 1:
            return []
        chosen = editor.selection[0]
        if editor.scene.is_locked(chosen) or editor.scene.is_hidden(chosen):
            return []
        paths = [path for path in self._guides.geometry.paths if chosen in (path.node, path.mover)]
        grips = [self._point_grip(path, index) for path in paths for index in range(len(path.route.points))]
        grips += [
            self._middle_grip(path, index, place)
            for path in paths
            for index, place in enumerate(path.middles)
        ]
        if not editor.scene.nodes[chosen].node_traits.is_level:
            found = handles_of(editor.scene, chosen, theme.em() / view.zoom)
            grips += [self._property_grip(chosen, handle) for handle in found]
        return grips

    def _property_grip(self, path: str, handle: Handle) -> Grip:
        def drag(by: Vec2) -> list[Change]:
            return [(path, handle.name, handle.value_at(handle.place + by, self.grid_step))]

        tip = f"Drag to change its {handle.name.replace('_', ' ')}"
        return Grip(handle.place + handle.offset, drag, handle.look, tip=tip, line=handle.line)

    def _point_grip(self, path: handles.PathHandle, index: int) -> Grip:
        points = [rounded(point) for point in path.route.points]
        others = points[:index] + points[index + 1 :]
        place = path.in_world(path.route.points[index])
        removal = (path.node, path.name, others) if others else None
        return Grip(place, self._placing(path, others, index, place), "point" if index else "first", removal)

    def _middle_grip(self, path: handles.PathHandle, index: int, place: Vec2) -> Grip:
        points = [rounded(point) for point in path.route.points]
        return Grip(place, self._placing(path, points, index + 1, place), "middle", tip="Drag to add a point")

    def _placing(self, path: handles.PathHandle, others: list[list[float]], index: int, place: Vec2) -> Drag:
        def drag(by: Vec2) -> list[Change]:
            point = snapped(path.as_written(place + by), self.grid_step)
            return [(path.node, path.name, [*others[:index], point, *others[index:]])]

        return drag


def _draw_grip(view: View, grip: Grip, is_hot: bool) -> None:
    color = GRIP_COLORS.get(grip.look, theme.CHOSEN)
    if grip.line:
        view.line(grip.line, theme.faded(color, 0.8), 1.5)
    color = theme.TEXT if is_hot else color
    if grip.look in ("corner", "side"):
        square = Rect.around(grip.place, ZERO).grown(theme.em(0.22) / view.zoom)
        view.fill(square.grown(1.5 / view.zoom), theme.BACK)
        view.fill(square, color)
    elif grip.look == "turn":
        view.dot(grip.place, theme.BACK, 7.5)
        view.symbol(grip.place, widgets.icon("rotate_right"), color)
    else:
        view.dot(grip.place, color, 2.5 if grip.look == "middle" else 4.5)
    if is_hot and not imgui.is_any_mouse_down():
        view.label(grip.place + Vec2(10, 0) / view.zoom, grip.tip)


def _is_adding() -> bool:
    return imgui.get_io().key_shift
