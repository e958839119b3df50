"""What can be clicked and dragged in a scene: nodes, and the points of a path."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.geometry import ZERO, Rect, Vec2
from engine.core.node import Node
from engine.core.node2d import Node2D, to_global, to_local
from engine.core.properties import properties_of
from engine.modules.behaviour.motion.curve import Points, curve_through
from engine.modules.behaviour.motion.path import FollowPath
from engine.nodes.area import Area
from game.studio import hooks
from game.studio.editor.edited_scene import EditedScene
from game.studio.editor.property_handles import size_of
from game.studio.node_index import ROOT, is_under, parent_path
from game.studio.picking import area, pick_order

SCENERY_SHARE = 0.25
"""A node that covers more of the screen is dragged only by its origin, so a box select can start on it."""


class PathHandle(NamedTuple):
    """A node's `Points` property. `route` maps them to the coordinates of the node `space`."""

    node: str
    name: str
    route: FollowPath
    space: Node | None = None
    start: Vec2 = ZERO

    @property
    def mover(self) -> str:
        """The path of the node that follows it."""
        return parent_path(self.node) if self.route.parent is not None else self.node

    def in_world(self, point: Vec2) -> Vec2:
        return to_global(self.space, self.start + self.route.placed(point))

    def as_written(self, place: Vec2) -> Vec2:
        x, y = to_local(self.space, place) - self.start - self.route.placed(ZERO)
        return Vec2(x if self.route.mirror is None else -x, y)

    @property
    def points(self) -> list[Vec2]:
        return [self.in_world(point) for point in self.route.points]

    @property
    def curve(self) -> list[Vec2]:
        curve = curve_through(self.route.points, self.route.loop, self.route.smooth)
        return [self.in_world(point) for point in curve.corners]

    @property
    def middles(self) -> list[Vec2]:
        """The midpoint of each segment, where a point can be added."""
        curve = self.curve
        legs = len(self.route.points) - (not self.route.loop)
        return [curve[(2 * leg + 1) * (len(curve) - 1) // (2 * legs)] for leg in range(legs)]


def paths_of(scene: EditedScene) -> Iterator[PathHandle]:
    for path, node in scene.nodes.items():
        for name in (name for name, field in properties_of(type(node)).items() if field.type is Points):
            if isinstance(node, FollowPath):
                body = node.parent
                start = body.position if node.relative and isinstance(body, Node2D) else ZERO
                yield PathHandle(path, name, node, body.parent if body else None, start)
            else:
                yield PathHandle(path, name, hooks.route(node) or FollowPath(points=getattr(node, name)))


def is_scenery(scene: EditedScene, box: Rect) -> bool:
    return area(box) > area(scene.tree.screen) * SCENERY_SHARE


def is_movable(scene: EditedScene, path: str) -> bool:
    node = scene.nodes[path]
    return isinstance(node, Node2D) and not node.node_traits.is_level and not scene.is_locked(path)


def targets_of(scene: EditedScene) -> list[tuple[str, Rect]]:
    """The box of every visible node in pick order, with the path that a click on it selects."""
    # Skip HUDs, which cover everything but are mostly transparent.
    huds = {scene.instance_of(path) for path, node in scene.nodes.items() if scene.is_overlay(node)}
    found = []
    for node in scene.root.walk() if scene.root else ():
        box = scene.own_box(node)
        if box is not None and scene.is_solid(node):
            path = scene.nearest_path(node)
            is_hud = scene.instance_of(path) in huds and scene.nodes[ROOT].node_traits.is_level
            if not is_hud and not scene.is_locked(path):
                found.append((path, box))
    return pick_order(found)


def markers_of(scene: EditedScene) -> list[str]:
    """The nodes that have a position but nothing to click on, such as a Spawner."""
    return [
        path
        for path, node in scene.nodes.items()
        if isinstance(node, Node2D)
        and node.position != ZERO
        and scene.instance_of(path) == path
        and not scene.is_overlay(node)
        and size_of(node) == ZERO
        and scene.is_shown(node)
        and not scene.is_locked(path)
        and scene.box(path) is None
    ]


def topmost(paths: list[str]) -> list[str]:
    """Drop the paths that are below another of the paths."""
    return [path for path in paths if not any(is_under(path, top) for top in paths if top != path)]


def bare_areas_of(scene: EditedScene) -> list[str]:
    """The Areas that show nothing, such as walls and triggers. Parts of instances are left out."""
    return [
        path
        for path, node in scene.nodes.items()
        if isinstance(node, Area)
        and scene.instance_of(path) == path
        and all(type(each).draw is Node2D.draw for each in node.walk() if isinstance(each, Node2D))
    ]
