"""The scene being edited, in a tree that is drawn but never stepped."""

import contextlib
import functools
from collections.abc import Callable
from typing import Any

from engine.assets import limits
from engine.core.canvas import Canvas, Place
from engine.core.geometry import ZERO, Rect, Vec2
from engine.core.node import Node
from engine.core.node2d import CanvasLayer, Node2D, layer_and_z_index, to_global
from engine.core.tree import SceneTree
from engine.modules.behaviour.logic import States
from engine.modules.behaviour.tweener import Tweener
from engine.nodes.area import Area
from engine.nodes.fade import Fade
from engine.nodes.sprite import Sprite
from engine.scenes.errors import ContentError
from engine.scenes.origin import origin_of
from game import Content, Game, Level
from game.shell.catalog import NO_GAME
from game.shell.run.content import fit_tree_to
from game.shell.run.run import game_of
from game.studio.editor.flags import NodeFlags
from game.studio.hooks import has_hook, preview
from game.studio.node_index import ROOT, NodeIndex, is_under
from game.studio.picking import global_box, union


def game_of_scene(content: Content, root: Node | None) -> Game:
    """The game that a scene belongs to, by its root's type or else by its file's name."""
    if root is None:
        return NO_GAME
    origin = origin_of(root)
    path = origin.source.document.path if origin else None
    key = content.library.key_of(path) if path else None
    owner = content.catalog.of_kind(type(root)) or content.catalog.of_scene(key or "")
    if isinstance(root, Level) and not owner and path:
        with contextlib.suppress(ContentError):
            return game_of(content, path)
    return content.catalog.get(owner)


def tree_for(content: Content, root: Node | None) -> SceneTree:
    """An empty tree with the tunables and the screen size that a scene's nodes expect."""
    tree = content.new_tree()
    fit_tree_to(game_of_scene(content, root), tree)
    return tree


class EditedScene(NodeIndex):
    """Positions and boxes are in world coordinates, with no camera. `canvas` measures sprites and text."""

    def __init__(self, content: Content, root: Node | None, canvas: Canvas) -> None:
        super().__init__(root)
        self.game = game_of_scene(content, root)
        self.tree = tree_for(content, root)
        if isinstance(root, Level):
            root.manifest = self.game
        self.canvas = canvas
        self._boxes: dict[Node, Rect | None] = {}
        self.has_moving_camera = False
        self.hidden: frozenset[Node] = frozenset()
        """The children of each States that are not shown."""
        self.flags = NodeFlags()
        self.look: object = None
        """Changes whenever `reveal` may have changed the picture."""
        # A scene over the node limit is listed, but not shown.
        if (
            root is not None
            and sum(_ignoring_errors(node.expansion) or 0 for node in self.paths) <= limits.NODES
        ):
            self._set_up(root)
            self.reveal(None)

    def _set_up(self, root: Node) -> None:
        places = {node: node.position for node in self.paths if isinstance(node, Node2D)}
        for node in self.paths:
            # A node in a scene with mistakes may raise. The other nodes must still show.
            for hook in ("enter_tree", "ready", "draw"):
                if getattr(type(node), hook, None) not in (None, getattr(Node2D, hook)):
                    vars(node)[hook] = functools.partial(_ignoring_errors, getattr(node, hook))
            if isinstance(node, Fade):
                vars(node)["draw"] = lambda canvas: None
            if isinstance(node, Tweener) and node.autostart and isinstance(node.parent, Node2D):
                # Show a node that would fade in.
                node.parent.opacity = node.parent.opacity or node.to_opacity or 0
            if isinstance(node, States):
                # On entering the tree, it would free all its children but one.
                vars(node)["enter_tree"] = lambda: None
            if isinstance(node.parent, States):
                vars(node)["paint"] = functools.partial(self._paint_state, node)
        if root.node_traits.is_level:
            # A level's `ready` would start the game.
            vars(root)["ready"] = lambda: None
        opacities = {node: node.opacity for node in places}
        _ignoring_errors(self.tree.add, root)
        self.has_moving_camera = self.tree.camera_offset != ZERO
        self.tree.camera_offset = ZERO
        for node, position in places.items():
            node.position = position
            node.opacity = node.opacity or opacities[node]

    def _paint_state(self, node: Node, canvas: Canvas, place: Place) -> None:
        if node not in self.hidden:
            type(node).paint(node, canvas, place)

    def reveal(self, path: str | None) -> None:
        """Show the selected child of each States, or else its first, and call the `preview` hooks."""
        selected = self.nodes.get(path or ROOT)
        if selected is None or not selected.is_inside_tree:
            return
        wanted = set(selected.lineage())
        hidden: set[Node] = set()
        is_followed = False
        for node in self.paths:
            if has_hook(preview, type(node)):
                _ignoring_errors(preview, node, selected)
                is_followed = True
            if isinstance(node, States) and node.children:
                first = next((each for each in node.children if each.name == node.first), node.children[0])
                hidden |= set(node.children) - (wanted.intersection(node.children) or {first})
        self.hidden = frozenset(hidden)
        self.look = (self.hidden, self.flags, selected if is_followed else None)

    def is_shown(self, node: Node) -> bool:
        is_hidden = self.flags.hidden and self.is_hidden(self.nearest_path(node))
        return self.hidden.isdisjoint(node.lineage()) and not is_hidden

    def is_hidden(self, path: str) -> bool:
        """Whether the user has hidden it, or a node above it."""
        return any(is_under(path, top) for top in self.flags.hidden)

    def is_locked(self, path: str) -> bool:
        """Whether the user has locked it, or the instance that it is a part of."""
        locked = self.flags.locked
        return bool(locked) and (path in locked or self.instance_of(path) in locked)

    def is_solid(self, node: Node) -> bool:
        """Whether a node is visible, and is not just a glow."""
        is_clear = any(isinstance(each, Node2D) and not each.opacity for each in node.lineage())
        is_glow = isinstance(node, Sprite) and node.glow
        return layer_and_z_index(node) is not None and self.is_shown(node) and not is_clear and not is_glow

    def view_of(self, region: Rect, shows_overlays: bool = True) -> SceneTree:
        """A tree that draws that part of the world."""
        return _View(self, region, shows_overlays)

    def is_overlay(self, node: Node) -> bool:
        """Whether it is on a layer that ignores the camera, unless the whole scene is."""
        layer = next((each for each in node.lineage() if isinstance(each, CanvasLayer)), None)
        return layer is not None and layer is not self.root and layer.layer > 0

    def origin(self, path: str) -> Vec2:
        """Where a node's own [0, 0] is."""
        return to_global(self.nodes[path], ZERO)

    def own_box(self, node: Node) -> Rect | None:
        """A node's box, without its children."""
        if node not in self._boxes:
            self._boxes[node] = None
            if isinstance(node, Area) and type(node).extent is Area.extent:
                self._boxes[node] = node.box
            elif isinstance(node, Node2D) and (extent := _ignoring_errors(node.extent, self.canvas)):
                # A Label with no text has no width, and is dragged by a marker instead.
                self._boxes[node] = global_box(node, extent) if min(extent.size) > 0 else None
        return self._boxes[node]

    def box(self, path: str) -> Rect | None:
        """A node's box or, if it has no size, the box of its visible descendants."""
        node = self.nodes[path]
        return self.own_box(node) or union(
            self.own_box(each) for each in node.walk() if layer_and_z_index(each)
        )

    def figure(self, path: str) -> Rect | None:
        """The box of a node and its visible descendants. A map's children are not included."""
        node = self.nodes[path]
        parts = [] if node.node_traits.holds_spawns else filter(self.is_solid, node.walk())
        return union(map(self.own_box, [node, *parts]))

    def offscreen_box(self, path: str | None) -> Rect | None:
        """If a node is outside `bounds`, the nearest `figure` that it belongs to."""
        node = self.nodes.get(path or ROOT)
        if not isinstance(node, Node2D) or self.bounds.grown(1).contains(to_global(node, ZERO)):
            return None
        figures = (self.figure(self.paths[each]) for each in node.lineage() if each in self.paths)
        return next(filter(None, figures), None)

    @functools.cached_property
    def bounds(self) -> Rect:
        """The area to show when the scene opens."""
        root = self.root
        if root is None:
            return self.tree.screen
        if root.node_traits.is_level or root.node_traits.is_page:
            maps = (self.own_box(node) for node in self.paths if node.node_traits.holds_spawns)
            return union([self.tree.screen, *maps]) or self.tree.screen
        boxes = (self.own_box(node) for node in root.walk() if layer_and_z_index(node))
        return union(boxes) or self.tree.screen


class _View(SceneTree):
    def __init__(self, scene: EditedScene, region: Rect, shows_overlays: bool) -> None:
        super().__init__()
        self._scene = scene
        self._region = region
        self._shows_overlays = shows_overlays

    def draw(self, canvas: Canvas, depth: int = 0) -> None:
        scene = self._scene
        hidden = [
            node
            for node, path in scene.paths.items()
            if isinstance(node, Node2D | CanvasLayer) and node.visible
            if scene.is_hidden(path)
            or (not self._shows_overlays and isinstance(node, CanvasLayer) and scene.is_overlay(node))
        ]
        screen = canvas.screen
        canvas.screen = self._region
        for node in hidden:
            node.visible = False
        _ignoring_errors(scene.tree.root.paint, canvas, Place())
        for node in hidden:
            node.visible = True
        canvas.screen = screen


def _ignoring_errors(hook: Callable[..., Any], *arguments: object) -> Any:
    with contextlib.suppress(Exception):
        return hook(*arguments)
    return None
