"""The types and the scenes that can be added to the open scene, and where a new one goes."""

import contextlib
import itertools
import re
from typing import Any, NamedTuple

import attrs

from engine.core.geometry import ZERO, Rect, Vec2
from engine.core.node import Node
from engine.core.node2d import Node2D, to_local
from engine.core.packed import PackedScene
from engine.core.properties import properties_of
from engine.modules.editing.values import as_data
from engine.modules.tiles.tile_map import TileMap
from engine.scenes.errors import ContentError
from game.studio.editor.conventions import Conventions
from game.studio.editor.forms.offers import top_comment
from game.studio.editor.forms.scope import is_root_only
from game.studio.editor.forms.shapes import doc_of
from game.studio.editor.model import Editor
from game.studio.editor.node_edits import free_name
from game.studio.node_index import ROOT, is_under

GROUPS = ("Often used here", "Yours", "This game", "Engine", "Menus and other games")
USUAL, YOURS, GAME, ENGINE, OTHER = range(len(GROUPS))
STAGGER = Vec2(16, 16)
"""How far a new node is moved when its position is taken."""
FIRST_BOX = Rect(0, 0, 64, 64)


class Addition(NamedTuple):
    name: str
    """As `type:` or `scene:` gives it."""
    description: str
    group: int
    kind: type[Node] | None = None
    """None for a scene."""


class Additions:
    """Made each time the dialog opens, so that it lists the latest files."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        library = editor.library
        self._scopes = library.types.scopes
        self.conventions = Conventions(editor)
        self.all = [self._of_type(name, kind) for name, kind in library.types.all().items()]
        keys = set(editor.scene_keys("scenes")) - {library.key_of(editor.file.path)}
        for key in keys:
            with contextlib.suppress(ContentError, OSError):
                self.all.append(self._of_scene(key, GAME if key in self.conventions.scenes else OTHER))
        self.all = [each for each in self.all if not self._is_whole(each)]

    def search(self, words: str, parent: str) -> list[Addition]:
        """Matches in the name come before matches in the description."""
        usual = self.conventions.under(type(self._editor.scene.nodes[parent]))
        wanted = words.lower().split()
        found = []
        for each in self.all:
            name = each.name.lower()
            if all(word in f"{name} {each.description.lower()}" for word in wanted):
                group = USUAL if (each.kind or each.name) in usual else each.group
                is_named = all(word in name for word in wanted)
                is_exact = name.rpartition("/")[2] == "_".join(wanted)
                order = (not is_named, group == OTHER, not is_exact, group, each.kind is not None, name)
                found.append((order, each._replace(group=group)))
        return [each for _, each in sorted(found, key=lambda pair: pair[0])]

    def packed(self, addition: Addition) -> PackedScene[Node] | None:
        """The scene to add. None for a type, or for a scene with mistakes."""
        with contextlib.suppress(ContentError):
            return None if addition.kind else self._editor.library.skim(f"scenes/{addition.name}")
        return None

    def parent_for(self, addition: Addition, near: str) -> str:
        """The parent for a new node: `near`, unless the game usually puts that type elsewhere."""
        scene = self._editor.scene
        kind = self._kind_of(addition)
        above = [path for path in reversed(scene.nodes) if is_under(near, path)]
        nearest = {path: scene.nodes[path] for path in (*above, *scene.nodes)}
        if home := kind.node_traits.lives_in:
            return next((path for path, node in nearest.items() if isinstance(node, home)), near)
        if self._scopes.of_kind(kind):
            return next(
                (path for path, node in nearest.items() if self.conventions.belongs_under(kind, node)), near
            )
        if addition.kind is None and (kind.node_traits.has_box or self._has_place(addition)):
            # A standalone scene goes into the world, not under whatever happens to be selected.
            return next((path for path in above if scene.nodes[path].node_traits.holds_spawns), near)
        return near

    def add(self, addition: Addition, parent: str, in_view: Vec2) -> None:
        """Add it and select it. `in_view` is a point of the world that the user sees."""
        editor = self._editor
        kind = self._kind_of(addition)
        data: dict[str, Any] = {"type" if addition.kind else "scene": addition.name}
        if addition.kind is None or self._scopes.of_kind(kind):
            data.update(self.conventions.starter(kind, "" if addition.kind else addition.name))
        for name, field in properties_of(kind).items() if addition.kind else ():
            if field.default is attrs.NOTHING and field.type is Rect:
                data.setdefault(name, as_data(FIRST_BOX))
        if (
            issubclass(kind, Node2D)
            and not self._has_place(addition)
            and not self.conventions.is_never_placed(kind, editor.scene.nodes[parent])
            and (place := self._place(parent, in_view)) is not None
        ):
            data["position"] = place
        stem = node_name(addition.name)
        path = None
        with editor.edit():
            path = editor.file.add(parent, free_name(editor, stem or kind.__name__, parent), data)
        if path in editor.scene.nodes:
            editor.select(path)

    def _place(self, parent: str, in_view: Vec2) -> Vec2 | None:
        """A free position in view. None if the new node is a part of its parent, as of a ship."""
        scene = self._editor.scene
        holder = scene.nodes[parent]
        is_world = is_root_only(type(scene.nodes[ROOT])) and scene.origin(parent) == ZERO
        if not (is_world or holder.node_traits.holds_spawns):
            return None
        if not scene.bounds.contains(in_view):
            in_view = scene.bounds.center
        start = Vec2(*map(round, to_local(holder, in_view)))
        taken = {child.position for child in holder.children if isinstance(child, Node2D)}
        if isinstance(holder, TileMap):
            grid = holder.grid
            cells = itertools.product(range(grid.width), range(grid.height))
            floor = (grid.box_of(*cell).center for cell in cells if not grid.is_solid(*cell))
            return min((each for each in floor if each not in taken), key=start.distance_to, default=start)
        return next(each for step in itertools.count() if (each := start + STAGGER * step) not in taken)

    def _has_place(self, addition: Addition) -> bool:
        packed = self.packed(addition)
        return packed is not None and "position" in packed.properties

    def _kind_of(self, addition: Addition) -> type[Node]:
        packed = self.packed(addition)
        return addition.kind or (packed.kind if packed else Node)

    def _is_whole(self, addition: Addition) -> bool:
        """Whether it is a level or a page, which can only be a root. Other games' scenes are not loaded."""
        kind = addition.kind or (self._kind_of(addition) if addition.group != OTHER else Node)
        return is_root_only(kind)

    def _of_type(self, name: str, kind: type[Node]) -> Addition:
        group = ENGINE if kind.__module__.startswith("engine.") else OTHER
        if self.conventions.game and self._scopes.of_kind(kind) == self.conventions.game:
            group = GAME
            name = kind.__name__
        return Addition(name, doc_of(kind), group, kind)

    def _of_scene(self, key: str, group: int) -> Addition:
        """A scene is described by the comment at its top, or else by its root's type."""
        path = self._editor.path_of(key)
        is_own = path.resolve().is_relative_to(self._editor.folder.resolve())
        addition = Addition(key.removeprefix("scenes/"), "", YOURS if is_own else group)
        comment = top_comment(path)
        if not comment and addition.group != OTHER:
            kind = self._kind_of(addition)
            comment = doc_of(kind) if self._scopes.of_kind(kind) else f"A scene of type {kind.__name__}."
        return addition._replace(description=comment)


def node_name(source: str) -> str:
    """A name for a node of a type, a scene or a sprite: `haunt/glass_door` gives `GlassDoor`."""
    words = re.findall(r"[^\W_]+", re.split(r"[/.]", source)[-1])
    return "".join(word[:1].upper() + word[1:] for word in words)
