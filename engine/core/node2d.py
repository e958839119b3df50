"""Nodes that have a position on the canvas."""

import functools
import inspect
import math
from collections.abc import Iterable
from operator import attrgetter
from typing import Annotated, Any, ClassVar

from engine.core.canvas import LAYER_DEPTH, Canvas, Place
from engine.core.color import WHITE
from engine.core.constructor import stored_names
from engine.core.converted import ColorField, Vec2Field
from engine.core.geometry import ONE, ZERO, Rect, Vec2, new_tuple
from engine.core.node import Node
from engine.core.properties import Fraction, Range, exposed, prop
from engine.core.rules import WALLS_STOP_ALL_MOTION
from engine.core.traits import Traits

ROUNDING = 1e-9
"""Pixels. Two positions that differ by less are the same but for floating-point error."""


class Node2D(Node):
    """Has a position, and passes its transform, tint and visibility to its children."""

    position: Vec2Field = prop(ZERO, "Pixels right of and below its parent.")  # type: ignore[arg-type]
    rotation: float = prop(0.0, "Degrees clockwise.")
    scale: Vec2Field = prop(ONE, "Stretch across and down.")  # type: ignore[arg-type]
    tint: ColorField = prop(WHITE, "Multiplies the colours of it and its children.")  # type: ignore[arg-type]
    opacity: Fraction = prop(1.0, "0 is clear and 1 is solid.")
    visible: bool = prop(True, "Whether it and its children are drawn.")
    z_index: Annotated[int, Range(-1000, 1000)] = prop(0, "Added to its parent's; higher is in front.")
    y_sort: bool = prop(False, "Draw lower children in front of higher ones.")

    drawn_fields: ClassVar[tuple[str, ...]] = (
        "position", "rotation", "scale", "tint", "opacity", "visible", "z_index", "y_sort",
    )  # fmt: skip
    """A class that lists the fields that its own `draw` reads is drawn again only when one is changed.

    The list does not speak for a subclass that overrides `draw`, which is called in every frame.
    """
    __slots__ = stored_names(drawn_fields)
    _is_sprite: ClassVar[bool] = False
    """Whether its `draw` is one untinted sprite of its own size, so that many can be built at once."""

    def draw(self, canvas: Canvas) -> None:
        """Describe what to draw, in this node's own coordinates."""

    def move_by(self, motion: Vec2) -> None:
        """Add to its position. Motions, paths and tweens all call this, so walls stop them on a Body.

        Setting `position` is a jump, which no wall stops.
        """
        self.position += motion

    @exposed
    def jump_to(self, at: Vec2) -> None:
        """Go to a global position, such as a signal's `at`, and touch nothing on the way."""
        self.global_position = at
        if self._tree is not None:
            self._tree.space.jumped(self)

    def steer_by(self, motion: Vec2) -> Vec2:
        """`move_by` for a character's own walking: a Body is led round corners. Returns how far it went."""
        start = self.position
        self.move_by(motion)
        return self.position - start

    def approach(self, goal: Vec2, distance: float) -> None:
        """Move that far toward a position. A NavigationAgent goes round walls."""
        self.steer_by(self.position.move_toward(goal, distance) - self.position)

    def _set_from_tween(self, name: str, value: Any) -> None:
        if name == "position":
            move_to(self, value)
        elif name == "global_position":
            move_to(self, to_local(self.parent, value))
        else:
            setattr(self, name, value)

    def extent(self, canvas: Canvas) -> Rect | None:
        """The box that it covers, in its own coordinates. None if it has no size."""
        return None

    def paint(self, canvas: Canvas, place: Place) -> None:
        if not self.visible:
            return
        place = canvas.place = self._place_in(place)
        self.draw(canvas)
        if canvas.observer is not None:
            canvas.observer(self)
        if self._children:
            canvas._paint_children(self, place)

    def _place_in(self, outer: Place) -> Place:
        x, y, rotation, scale_x, scale_y, tint, depth = outer
        dx, dy = self.position
        dx *= scale_x
        dy *= scale_y
        if rotation:
            dx, dy = Vec2(dx, dy).rotated(rotation)
        if self.tint is not WHITE:
            tint = tint.times(self.tint)
        if self.opacity != 1.0:
            tint = tint.faded(self.opacity)
        own_x, own_y = self.scale
        if turn := self.rotation:
            # A mirrored parent reverses the direction of rotation.
            rotation += -turn if scale_x * scale_y < 0 else turn
        depth += self.z_index
        return new_tuple(Place, (x + dx, y + dy, rotation, scale_x * own_x, scale_y * own_y, tint, depth))

    def _is_still(self) -> bool:
        """Whether what it has just drawn stays right until a drawn field is changed."""
        return True

    def queue_redraw(self) -> None:
        """Have `draw` called again, in a class with `drawn_fields`, after a change that they miss."""
        if self._canvas_item is not None:
            self._canvas_item.on_change()

    def _children_as_drawn(self) -> Iterable[Node]:
        children = self._children.values()
        return sorted(children, key=y_of) if self.y_sort else children

    @property
    def is_visible_in_tree(self) -> bool:
        """Whether it and all above it are visible."""
        return layer_and_z_index(self) is not None

    @property
    def global_position(self) -> Vec2:
        """Its position on its layer, after its ancestors' transforms. Setting it is a jump."""
        point = self._global_position
        if point is None:
            parent = self.parent
            point = to_global(parent, self.position)
            # A subclass's own `position` property may change without telling.
            if parent is not None and parent._shifts is not None and type(self).position is Node2D.position:
                self._global_position = point
        return point

    @global_position.setter
    def global_position(self, point: Vec2) -> None:
        self.position = to_local(self.parent, point)

    def _keep_global_position(self, old_parent: Node, new_parent: Node) -> None:
        self.position = to_local(new_parent, to_global(old_parent, self.position))


def _set_position(node: Any, position: Any) -> None:
    x, y = position
    if type(position) is tuple:
        position = new_tuple(Vec2, position)
    node._stored_position = position
    node._global_position = None
    try:
        moves = node._moves
        item = node._canvas_item
    except AttributeError:
        # An own `__init__` may set a field before the bookkeeping is there.
        return
    if moves is not None:
        moves[node] = None
    if node._shifts is not None:
        node._forget_shifts()
    if item is not None:
        if (table := item.table) is not None:
            table.x[item.index] = x
            table.y[item.index] = y
        if item.outer is not None:
            item.on_move()


def _set_rotation(node: Any, degrees: float) -> None:
    node._stored_rotation = degrees
    try:
        moves = node._moves
        item = node._canvas_item
    except AttributeError:
        return
    if moves is not None:
        moves[node] = None
    if node._shifts is not None:
        node._forget_shifts()
    if item is not None:
        if (table := item.table) is not None:
            table.rotation[item.index] = degrees
        if item.outer is not None:
            item.on_move()


# Games set these two more than all others, so their setters are written out, and make no further call.
Node2D.position = property(attrgetter("_stored_position"), _set_position)  # type: ignore[assignment]
Node2D.rotation = property(attrgetter("_stored_rotation"), _set_rotation)  # type: ignore[assignment]


class CanvasLayer(Node):
    """Draws its children over or under the world. Layers above 0 ignore the camera."""

    layer: Annotated[int, Range(-100, 100)] = prop(1, "The world is layer 0; higher is in front.")
    visible: bool = prop(True, "Whether its children are drawn.")

    node_traits: ClassVar[Traits] = Traits(is_decoration=True)
    drawn_fields: ClassVar[tuple[str, ...]] = ("layer", "visible")
    """Internal: as for a Node2D."""

    def _is_still(self) -> bool:
        return self.layer > 0

    def paint(self, canvas: Canvas, place: Place) -> None:
        if self.visible:
            x, y = ZERO if self.layer > 0 else canvas.world_offset
            super().paint(canvas, Place(x, y, depth=canvas.base_depth + self.layer * LAYER_DEPTH))

    def _keep_global_position(self, old_parent: Node, new_parent: Node) -> None:
        """Its children's positions do not depend on anything above it."""


def move_to(node: Node2D, goal: Vec2) -> None:
    """Move a node to a position through its `move_by`. If nothing stops it, it arrives exactly."""
    can_be_stopped = type(node).move_by is not Node2D.move_by
    if can_be_stopped and (not node.is_inside_tree or node.tree.rules >= WALLS_STOP_ALL_MOTION):
        node.move_by(goal - node.position)
        if node.position == goal or node.position.distance_to(goal) > ROUNDING:
            return
    node.position = goal


def y_of(node: Node) -> float:
    return node.position[1] if isinstance(node, Node2D) else 0.0


def to_global(node: Node | None, point: Vec2) -> Vec2:
    """Convert a point from a node's own coordinates to its layer's."""
    x, y = point
    shifts = () if node is None else node._shifts
    if shifts is None:
        shifts = shifts_of(node)
    if shifts is not None:
        for across, down in shifts:
            x += across
            y += down
        return new_tuple(Vec2, (x, y))
    while node is not None:
        if isinstance(node, Node2D):
            if node.scale != ONE or node.rotation:
                x, y = Vec2(x * node.scale[0], y * node.scale[1]).rotated(node.rotation)
            position = node.position
            x += position[0]
            y += position[1]
        elif isinstance(node, CanvasLayer):
            break
        node = node.parent
    return new_tuple(Vec2, (x, y))


def shifts_of(node: Node | None) -> tuple[tuple[float, float], ...] | None:
    """The positions that `to_global` adds, in order. None if it must do more, such as turn a point.

    They are not summed, as a replay needs the same rounding.
    """
    if node is None or isinstance(node, CanvasLayer):
        return ()
    if node._shifts is None:
        kind: type = type(node)
        if not isinstance(node, Node2D):
            node._shifts = shifts_of(node.parent)
        elif node.scale == ONE and not node.rotation and reports_changes(kind, Node2D):
            above = shifts_of(node.parent)
            node._shifts = None if above is None else ((node.position[0], node.position[1]), *above)
    return node._shifts


@functools.lru_cache(maxsize=1024)
def reports_changes(kind: type, owner: type[Node2D | CanvasLayer]) -> bool:
    """False if a subclass has put a property of its own in the place of a drawn field."""
    found = [(inspect.getattr_static(kind, name), getattr(owner, name)) for name in owner.drawn_fields]
    return all(getattr(own, "attribute", own) is declared for own, declared in found)


def to_local(node: Node | None, point: Vec2) -> Vec2:
    """Convert a point from a layer's coordinates to a node's own."""
    x, y = point
    if node is not None and (shifts := node._shifts or shifts_of(node)) is not None:
        for across, down in shifts[::-1]:
            x = x - across + 0.0
            y = y - down + 0.0
        return new_tuple(Vec2, (x, y))
    above = []
    while node is not None:
        if isinstance(node, Node2D):
            above.append(node)
        elif isinstance(node, CanvasLayer):
            break
        node = node.parent
    for each in reversed(above):
        position = each.position
        scale = each.scale
        across = x - position[0]
        down = y - position[1]
        radians = math.radians(-each.rotation)
        cos = math.cos(radians)
        sin = math.sin(radians)
        x = (across * cos - down * sin) / (scale[0] or 1.0)
        y = (across * sin + down * cos) / (scale[1] or 1.0)
    return new_tuple(Vec2, (x, y))


def turned_into(source: Node, target: Node | None, direction: Vec2) -> Vec2:
    """Convert a direction from one node's axes to another's. It keeps its length."""
    start = to_local(target, to_global(source, ZERO))
    return (to_local(target, to_global(source, direction)) - start).normalized() * direction.length()


def layer_and_z_index(node: Node) -> tuple[int, int] | None:
    """A node's layer and z-index, or None if it or anything above it is hidden."""
    layer = None
    z_index = 0
    for each in node.lineage():
        if not getattr(each, "visible", True):
            return None
        if layer is None and isinstance(each, CanvasLayer):
            layer = each.layer
        elif layer is None and isinstance(each, Node2D):
            z_index += each.z_index
    return layer or 0, z_index
