"""Handles for a node's size, rotation, radii, angles and rectangles, found from its declarations."""

import itertools
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from engine.core.geometry import ZERO, Rect, Vec2, clamp
from engine.core.node import Node
from engine.core.node2d import Node2D, to_global, to_local
from engine.core.properties import properties_of
from engine.nodes.area import Area
from game.studio import hooks
from game.studio.editor.edited_scene import EditedScene
from game.studio.editor.forms.shapes import Field, Form, fields_of, limits_of, shape_of
from game.studio.editor.painting import is_paintable
from game.studio.picking import rounded, snapped

RADIUS_NAME = re.compile(r"(\w+_)?radius|sight")
ANGLE_DOC = "0 is right"
"""What the description of a direction in degrees says."""
ANGLE_STEP = 15
CIRCLE_SIDES = 48
# These are in font heights, so that they look the same at any zoom.
MIN_SIDE = 1.2
"""A smaller node gets no handles on its box, as they would catch drags meant to move it."""
GAP = 0.3
STALK = 1.8


class Handle(NamedTuple):
    """A point of the world that is dragged to change a property."""

    name: str
    look: str
    place: Vec2
    value_at: Callable[[Vec2, int], Any]
    """Takes where it has been dragged to, and the step of the grid."""
    line: tuple[Vec2, ...] = ()
    """What shows the property's present value."""
    offset: Vec2 = ZERO
    """How far from its place it is drawn."""


def size_of(node: Node) -> Vec2:
    size = getattr(node, "size", None) if "size" in properties_of(type(node)) else None
    return size if isinstance(size, Vec2) else ZERO


def handles_of(scene: EditedScene, path: str, em: float) -> Iterator[Handle]:
    """`em` is the height of the editor's font, in the world."""
    node = scene.nodes[path]
    center = scene.origin(path)
    for field in fields_of(type(node)):
        shape = shape_of(field.kind)
        value = getattr(node, field.name, None)
        is_number = shape.form is Form.NUMBER and isinstance(value, int | float)
        if isinstance(value, Rect):
            yield from _rect_handles(field.name, value, hooks.rect_frame(node))
        elif is_number and RADIUS_NAME.fullmatch(field.name):
            yield _radius_handle(field, value or 0, center, em)
        elif is_number and ANGLE_DOC in field.doc:
            way = Vec2.polar(value or 0)
            yield _angle_handle(field.name, value or 0, center, center + way * (em * STALK * 2), "arrow")
    if isinstance(node, Node2D):
        if max(size_of(node)) > em * MIN_SIDE:
            yield from _size_handles(node, em)
        # The walls of a map and the rows of a layout stay upright.
        if not node.node_traits.holds_spawns and not is_paintable(node, is_selected=False):
            yield _rotation_handle(scene, path, node, em)


def _size_handles(node: Node2D, em: float) -> Iterator[Handle]:
    if not isinstance(node, Area):

        def size_at(place: Vec2, step: int) -> list[int]:
            return _at_least_one(to_local(node, place), step)

        corner = to_global(node, size_of(node))
        yield Handle("size", "corner", corner, size_at, offset=Vec2(1, 1) * (em * GAP))
    elif type(node).box is not Area.box:
        # Its box does not come from its `size`.
        return
    elif node.shape == "circle":
        yield _circle_handle(node, em)
    else:
        for way in itertools.product((-1, 1), repeat=2):
            yield _corner_handle(node, Vec2(*way), em)


def _corner_handle(area: Area, way: Vec2, em: float) -> Handle:
    center = area.global_position
    shown = area.size_in(None)

    def size_at(place: Vec2, step: int) -> list[int]:
        size = _at_least_one((place - center) * way * 2, step)
        return size if shown == area.size else size[::-1]

    return Handle("size", "corner", center + shown * way / 2, size_at, offset=way * (em * GAP))


def _circle_handle(area: Area, em: float) -> Handle:
    center = area.global_position

    def size_at(place: Vec2, step: int) -> list[int]:
        return _at_least_one(Vec2(2, 2) * place.distance_to(center), step)

    return Handle("size", "radius", center + (min(area.size) / 2, 0), size_at, offset=Vec2(em * GAP, 0))


def _radius_handle(field: Field, radius: float, center: Vec2, em: float) -> Handle:
    def radius_at(place: Vec2, step: int) -> int:
        low, high = limits_of(shape_of(field.kind))
        return round(clamp(round(place.distance_to(center) / step) * step, max(low, 1), high))

    circle = tuple(center + Vec2.polar(360 * side / CIRCLE_SIDES, radius) for side in range(CIRCLE_SIDES + 1))
    # Keep it off the middle, by which the node is moved.
    offset = Vec2(-max(em - radius, 0), 0)
    return Handle(field.name, "radius", center - (radius, 0), radius_at, circle, offset)


def _rect_handles(name: str, rect: Rect, frame: Node | None) -> Iterator[Handle]:
    """One at each corner, and one in the middle of each side."""
    left, top, right, bottom = rect
    corners = ((left, top), (right, top), (right, bottom), (left, bottom), (left, top))
    outline = tuple(to_global(frame, Vec2(*corner)) for corner in corners)
    for x, y in itertools.product((-1, 0, 1), repeat=2):

        def rect_at(place: Vec2, step: int, x: int = x, y: int = y) -> list[float]:
            across, down = snapped(to_local(frame, place), step)
            first = Vec2(min(across, right - 1) if x < 0 else left, min(down, bottom - 1) if y < 0 else top)
            last = Vec2(max(across, left + 1) if x > 0 else right, max(down, top + 1) if y > 0 else bottom)
            return [*rounded(first), *rounded(last)]

        if x or y:
            place = to_global(frame, rect.center + rect.size * (x, y) / 2)
            yield Handle(name, "side", place, rect_at, outline if x == y == 1 else ())


def _rotation_handle(scene: EditedScene, path: str, node: Node2D, em: float) -> Handle:
    """On a stalk that points to the node's own up, and ends clear of its picture."""
    center = node.global_position
    up = (to_global(node, Vec2(0, -1)) - center).normalized()
    box = scene.figure(path) or Rect.around(center, ZERO)
    reach = max(0, *((Vec2(x, y) - center).dot(up) for x in box[::2] for y in box[1::2]))
    place = center + up * (reach + em * STALK)
    handle = _angle_handle("rotation", node.rotation, center, place, "turn", node.parent)
    return handle._replace(line=(center + up * reach, place))


def _angle_handle(
    name: str, degrees: float, center: Vec2, place: Vec2, look: str, frame: Node | None = None
) -> Handle:
    def angle_to(point: Vec2) -> float:
        return (to_local(frame, point) - to_local(frame, center)).angle()

    def degrees_at(goal: Vec2, step: int) -> int:
        step = ANGLE_STEP if step > 1 else 1
        turned = round((degrees + angle_to(goal) - angle_to(place)) / step) * step
        return 180 - (180 - turned) % 360

    return Handle(name, look, place, degrees_at, (center, place))


def _at_least_one(size: Vec2, step: int) -> list[int]:
    return [max(1, part) for part in snapped(size, step)]
