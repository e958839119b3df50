"""Learns from a game's own files how it uses each node type, so that new nodes can follow suit."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from engine.core.node import Node
from engine.core.node2d import CanvasLayer, Node2D
from engine.core.packed import PackedScene
from engine.modules.editing.node_paths import PATH_PROPERTIES
from engine.modules.editing.values import read_bare
from engine.scenes.builder import RESERVED
from engine.scenes.document import ListValue, Mapping, Scalar, Value
from engine.scenes.errors import ContentError
from game.studio.editor.model import Editor


class Use(NamedTuple):
    """A child that some file adds."""

    parent: type[Node]
    parent_name: str
    scene: str
    """What it is an instance of, if anything."""
    written: dict[str, Value]


class Conventions:
    def __init__(self, editor: Editor) -> None:
        library = editor.library
        self.game = open_game(editor)
        keys = editor.scene_keys("levels", "scenes")
        self.scenes = [key for key in keys if self.game and _game_of(editor, key) == self.game]
        self._nodes: list[PackedScene[Node]] = []
        self._uses: dict[type[Node], list[Use]] = defaultdict(list)
        self._seen: set[Mapping] = set()
        for name in self.scenes:
            with contextlib.suppress(ContentError):
                self._read(library.skim(name))

    def _read(self, parent: PackedScene[Node], parent_name: str = "") -> None:
        self._nodes.append(parent)
        for child_name, child in parent.children.items():
            source = child.origin.source
            if source not in self._seen:
                self._seen.add(source)
                scene = source.values.get("scene")
                if scene is not None or "type" in source.values:
                    name = scene.text if isinstance(scene, Scalar) else ""
                    self._uses[child.kind].append(Use(parent.kind, parent_name, name, source.values))
                self._read(child, child_name)

    def belongs_under(self, kind: type[Node], parent: Node) -> bool:
        """Whether the game puts that type under such a parent. Plain containers are matched by name."""
        is_plain = type(parent) in (Node, Node2D, CanvasLayer)
        uses = (use for use in self._uses[kind] if use.parent is type(parent))
        return any(not is_plain or use.parent_name == parent.name for use in uses)

    def under(self, parent: type[Node]) -> set[str | type[Node]]:
        """The scenes and the types that are put under a node of that type."""
        uses = ((kind, use) for kind, some in self._uses.items() for use in some)
        return {use.scene or kind for kind, use in uses if use.parent is parent}

    def is_never_placed(self, kind: type[Node], parent: Node) -> bool:
        uses = [use for use in self._uses[kind] if use.parent is type(parent)]
        return bool(uses) and not any("position" in use.written for use in uses)

    def starter(self, kind: type[Node], scene: str = "") -> dict[str, Any]:
        """The simple properties that every use of a type sets, with the values of the first use."""
        uses = [use.written for use in self._uses[kind] if use.scene == scene]
        if len(uses) < 2:
            return {}
        left_out = (*RESERVED, *PATH_PROPERTIES, "position", "groups")
        names = [name for name in uses[0] if name not in left_out and all(name in use for use in uses)]
        return {name: value for name in names if (value := _plain(uses[0][name])) is not None}

    def entries(self, name: str) -> Iterator[dict[str, Any]]:
        """The entries of every legend, or other property of that name that maps keys to mappings."""
        for written in (node.origin.values.get(name) for node in self._nodes):
            for entry in written.values.values() if isinstance(written, Mapping) else ():
                if isinstance(entry, Mapping):
                    yield {
                        key: data
                        for key, value in entry.values.items()
                        if (data := _plain(value)) is not None
                    }


def open_game(editor: Editor) -> str:
    """The scope of the open scene, if it has one."""
    scopes = editor.library.types.scopes
    own = editor.library.key_of(editor.file.path) or ""
    return scopes.of_kind(type(editor.scene.root)) or scopes.of_scene(own)


def _game_of(editor: Editor, key: str) -> str:
    """A scene's game, from its name or its base's name. Loading the scene would be much slower."""
    library = editor.library
    game = library.types.scopes.of_scene(key)
    with contextlib.suppress(ContentError):
        root = None if game else library.document(editor.path_of(key)).root
        if isinstance(root, Mapping) and isinstance(base := root.values.get("scene"), Scalar):
            return library.types.scopes.of_scene(library.key_of(editor.path_of(base.text)) or "")
    return game


def _plain(value: Value) -> Any:
    """A scalar or a list as plain data. None if it holds a mapping, as steps are specific to their scene."""
    if isinstance(value, ListValue):
        items = list(map(_plain, value.items))
        return None if None in items else items
    if not isinstance(value, Scalar) or "\n" in value.text:
        return None
    return value.text if value.style else read_bare(value.text)
