import contextlib
import math
from collections.abc import Iterator
from typing import Any, Protocol, runtime_checkable

from engine.core.canvas import SCREEN
from engine.core.geometry import ZERO, Rect, Vec2, bounding_box, clamp
from engine.core.node2d import Node2D
from engine.core.orders import group_of, targets_of
from engine.core.paths import NodeNotFound, with_article
from engine.core.properties import Flaw, NonNegative, Positive, exposed, prop, state
from engine.core.rules import CAMERAS_HOLD_STEADY

ROUNDS_UP = 0.501
"""What the shaders add to a position before they take its whole part."""
EVERYWHERE = Rect(-1e9, -1e9, 1e9, 1e9)


@runtime_checkable
class _Bounded(Protocol):
    """A node that `limit_to` may name."""

    def camera_limits(self) -> Rect: ...


class Camera(Node2D):
    """Moves the view of the world. Shaking moves only the view, never a node."""

    decay: Positive = prop(14.0, "Pixels of shake lost each second.")
    follow: str = prop("", "The path of a node to keep in the middle, such as `../Player`, or `group(NAME)`.")
    also_follows: str = prop("", "A group, such as `player`. It aims at the middle of those and `follow`.")
    smoothing: NonNegative = prop(0.0, "Seconds that it lags behind what it follows.")
    limits: Rect | None = prop(None, "While it follows, it shows nothing outside this part of the world.")
    limit_to: str = prop("", "The path of a map, whose edges are the limits instead.")
    view: Rect | None = prop(None, "The part of the canvas that no HUD hides; by default, all of it.")

    target: Node2D | None = state()
    """What it follows, which `follow` sets at the start."""
    _bounded: _Bounded | None = state()
    _focus: Vec2 | None = state()
    _pixel: Vec2 = state(ZERO)
    strength: float = state(0.0)
    """The most pixels that it shakes by now."""
    _shake_offset: Vec2 = state(ZERO)

    @exposed
    def shake(self, pixels: NonNegative = 5.0) -> None:
        """Shake the view by up to this many pixels. The shake fades by `decay`."""
        self.strength = max(self.strength, pixels)

    @exposed
    def look_at(self, point: Vec2, world: Rect, view: Rect = SCREEN) -> None:
        """Bring a point to the middle of `view`, without showing what is outside `world`."""
        if view is SCREEN and self.is_inside_tree:
            view = self.tree.screen
        center = view.center
        wanted = point - center
        spare = (world.size - view.size) / 2
        middle = world.center - center
        if spare.x <= 0 and spare.y <= 0:
            wanted = middle
        else:
            reach_x = max(spare.x, 0)
            reach_y = max(spare.y, 0)
            x = clamp(wanted.x, middle.x - reach_x, middle.x + reach_x)
            wanted = Vec2(x, clamp(wanted.y, middle.y - reach_y, middle.y + reach_y))
        self.global_position = Vec2(round(wanted.x), round(wanted.y))
        # Move the view now, or it would lag a tick behind the nodes that run after the camera.
        self._move_view()

    def enter_tree(self) -> None:
        self._move_view()

    def ready(self) -> None:
        if self.follow:
            self.target = _node_at(self, self.follow)
        if self.limit_to:
            self._bounded = _bounded_at(self, self.limit_to)
        self.snap()

    def after_set(self, name: str, before: Any) -> None:
        # A node that has been freed is simply not there.
        with contextlib.suppress(NodeNotFound):
            if name == "follow":
                self.target = _node_at(self, self.follow) if self.follow else None
            elif name == "limit_to":
                self._bounded = _bounded_at(self, self.limit_to) if self.limit_to else None
            elif name == "limits" and self.limits is not None:
                self._bounded = None

    @exposed
    def snap(self) -> None:
        """Centre on what it follows at once, as after a teleport."""
        self._follow_target(1.0)
        # The first tick snaps too, as a level may place its player once its children are ready.
        self._focus = None

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        for name, find in (("follow", _node_at), ("limit_to", _bounded_at)):
            try:
                if path := getattr(self, name):
                    find(self, path)
            except NodeNotFound as problem:
                yield Flaw(f"`{name}`: {problem}", (name,))

    def exit_tree(self) -> None:
        self.tree.camera_offset = ZERO
        self.tree.camera_shake = ZERO

    def process(self, delta: float) -> None:
        tree = self.tree
        self._shake_offset = ZERO
        self.strength = max(0.0, self.strength - self.decay * delta)
        if self.strength:
            x, y = Vec2.polar(tree.decoration.uniform(0, 360), self.strength * tree.display.shake)
            self._shake_offset = Vec2(round(x), round(y))
        self._move_view()
        if self.follow.startswith("group("):
            self.target = _node_at(self, self.follow)
        if self.target is not None:
            # Deferred, so that the target has moved, wherever it is in the tree.
            self.call_deferred(
                self._follow_target, 1 - math.exp(-delta / self.smoothing) if self.smoothing else 1.0
            )

    def _follow_target(self, share: float) -> None:
        if self.target is None or not self.target.is_inside_tree:
            return
        goal = self.target.global_position
        if self.also_follows:
            goal = self._middle_of_group(goal)
        before = self._focus
        self._focus = goal if before is None or share == 1 else before + (goal - before) * share
        point = self._focus
        if self.tree.rules >= CAMERAS_HOLD_STEADY:
            point = self._whole_pixel(goal, self._focus, before)
        limits = self._bounded.camera_limits() if self._bounded is not None else self.limits
        self.look_at(point, limits or EVERYWHERE, self.view or SCREEN)

    def _middle_of_group(self, goal: Vec2) -> Vec2:
        members = (each for each in self.tree.nodes_in_group(self.also_follows) if isinstance(each, Node2D))
        return bounding_box([goal, *(each.global_position for each in members)]).center

    def _whole_pixel(self, goal: Vec2, focus: Vec2, before: Vec2 | None) -> Vec2:
        """Round the goal as drawing does, and the lag apart from it, so a steady goal keeps its pixel."""
        parts = []
        for axis in (0, 1):
            part = math.floor(goal[axis] + ROUNDS_UP) - round(goal[axis] - focus[axis])
            # While the lag changes, the two roundings must not turn the view back.
            is_backward = before is not None and (part - self._pixel[axis]) * (focus - before)[axis] < 0
            parts.append(self._pixel[axis] if is_backward else part)
        self._pixel = Vec2(*parts)
        middle = (self.view or self.tree.screen).center
        return self._pixel + (middle.x % 1, middle.y % 1)

    def _move_view(self) -> None:
        if tree := self._tree:
            tree.camera_shake = self._shake_offset
            tree.camera_offset = self._shake_offset - self.global_position


def _node_at(camera: Camera, path: str) -> Node2D | None:
    """A group may be empty for a time, as while the player respawns."""
    if group_of(path) is not None:
        return next((each for each in targets_of(camera, path) if isinstance(each, Node2D)), None)
    return camera.get_node(path, Node2D)


def _bounded_at(camera: Camera, path: str) -> _Bounded:
    node = camera.get_node(path)
    if not isinstance(node, _Bounded):
        raise NodeNotFound(
            f"`{path}` is {with_article(type(node))}, which has no edges; name a map, or give `limits`"
        )
    return node
