"""The node that a form edits, and the nodes and groups that it can refer to."""

import contextlib
import functools
from collections.abc import Iterator
from pathlib import Path

import attrs

from engine.assets.folders import SCENE_FOLDERS, shown
from engine.core.node import Node
from engine.core.orders import OTHER, below_other, group_of, targets_of
from engine.core.paths import NodeNotFound
from engine.modules.editing.node_paths import names_of, path_between
from engine.modules.editing.yaml_file import YamlFile
from engine.scenes.document import Mapping, Scalar
from engine.scenes.errors import ContentError
from engine.scenes.origin import Broken, origin_of
from engine.scenes.reach import groups_of, possible_nodes
from game import Level
from game.studio.editor.model import Editor
from game.studio.node_index import ROOT

Kind = type[Node]


def is_root_only(kind: Kind) -> bool:
    """Whether it is a level, a campaign or a page, which cannot go under another node."""
    return issubclass(kind, Level) or kind.node_traits.is_page


@attrs.frozen
class Scope:
    """Valid until the scene is rebuilt."""

    editor: Editor
    file: YamlFile
    path: str = ROOT

    @functools.cached_property
    def game(self) -> str:
        """The scope of node types that the open scene has."""
        library = self.editor.library
        root = self.editor.scene.root
        scopes = library.types.scopes
        return scopes.of_scene(library.key_of(self.editor.file.path) or "") or scopes.of_kind(type(root))

    @functools.cached_property
    def groups(self) -> dict[str, list[Kind]]:
        """Each group's node types, from the scene, its game's main level, and the types that join a group."""
        editor = self.editor
        groups: dict[str, list[Kind]] = {}
        for node in (node for top in self._worlds for node in possible_nodes(top)):
            for group in groups_of(node):
                groups.setdefault(group, []).append(type(node))
        types = editor.library.types
        for kind in types.all().values():
            owner = types.scopes.of_kind(kind)
            for group in kind.node_traits.groups if not owner or owner == self.game else ():
                groups.setdefault(group, []).append(kind)
        return {group: list(dict.fromkeys(kinds)) for group, kinds in sorted(groups.items()) if group}

    @functools.cached_property
    def _worlds(self) -> list[Node]:
        return list(self._find_worlds())

    def _find_worlds(self) -> Iterator[Node]:
        """The scene and, unless it is a level or a page, the levels that it is or may be used in."""
        root = self.editor.scene.root
        library = self.editor.library
        if root is not None:
            yield root
        if root is not None and not is_root_only(type(root)):
            own = [] if self.game else list(self._plain_levels())
            users = list(filter(self._is_used_in, own))
            yield from users or own
            for name in () if users else [self.game] if self.game else library.types.scopes.names():
                with contextlib.suppress(ContentError):
                    yield library.load(f"levels/{name}").instantiate()

    def _plain_levels(self) -> Iterator[Node]:
        """The designer's levels that belong to no game. They count even while they have mistakes."""
        editor = self.editor
        for key in editor.scene_keys("levels"):
            path = editor.path_of(key)
            is_plain = path.is_relative_to(editor.folder) and self.kind_of_scene(key) is Level
            if is_plain and (packed := editor.library.sketch(path)):
                yield packed.instantiate()

    def _is_used_in(self, level: Node) -> bool:
        own = shown(self.editor.file.path)
        origins = filter(None, map(origin_of, possible_nodes(level)))
        return any(layer.at.file == own for origin in origins for layer in origin.layers)

    @functools.cached_property
    def targets(self) -> dict[str, list[Kind]]:
        """Each path from its node, and each `group(NAME)`, with the types that it leads to."""
        start = names_of(self.path)
        nodes = self.editor.scene.nodes.items()
        paths = {path_between(start, names_of(path)) or ROOT: [type(node)] for path, node in nodes}
        return {**paths, **{f"group({group})": kinds for group, kinds in self.groups.items()}}

    @functools.cached_property
    def others(self) -> list[Node]:
        """The nodes that a signal may carry as `other`: every Area that can be in play."""
        return [node for top in self._worlds for node in possible_nodes(top) if node.node_traits.has_box]

    def targets_with_other(self) -> dict[str, list[Kind]]:
        """`targets`, and `other`."""
        kinds = self.kinds_at(OTHER)
        return {**self.targets, OTHER: kinds} if kinds else self.targets

    def kinds_at(self, target: str) -> list[Kind]:
        if (group := group_of(target)) is not None:
            return self.groups.get(group, [])
        start = self.editor.scene.nodes.get(self.path)
        if start is not None and (rest := below_other(start, target)) is not None:
            found = (node for other in self.others for node in targets_of(other, rest))
            return list(dict.fromkeys(map(type, found)))
        with contextlib.suppress(NodeNotFound, KeyError):
            return [type(self.editor.scene.nodes[self.path].get_node(target))]
        return []

    def kind_of_node(self, path: str) -> Kind:
        """A node's type, even if it could not be built, as when a required property is missing."""
        kind = type(self.editor.scene.nodes[path])
        with contextlib.suppress(ContentError):
            if kind is Broken:
                return self.kind_written({"type": self.editor.file.get(path, "type")}) or kind
        return kind

    def kind_written(self, node: dict[str, object]) -> Kind | None:
        """The node type of a mapping that has a `type` or a `scene`."""
        if isinstance(name := node.get("type"), str):
            return self.editor.library.types.find(name, self.game)
        return self.kind_of_scene(scene) if isinstance(scene := node.get("scene"), str) else None

    def kind_of_scene(self, name: str) -> Kind | None:
        """The type of a scene's root, found without loading it, as loading every scene takes seconds."""
        if name not in self._roots:
            # Guard against scenes that inherit from each other.
            self._roots[name] = None
            with contextlib.suppress(ContentError):
                self._roots[name] = self._read_root(self.editor.path_of(name), name)
        return self._roots[name]

    @functools.cached_property
    def _roots(self) -> dict[str, Kind | None]:
        return {}

    def _read_root(self, path: Path, name: str) -> Kind | None:
        library = self.editor.library
        root = library.document(path).root
        values = root.values if isinstance(root, Mapping) else {}
        if isinstance(base := values.get("scene"), Scalar):
            return self.kind_of_scene(base.text)
        if isinstance(kind := values.get("type"), Scalar):
            key = name if name.partition("/")[0] in SCENE_FOLDERS else f"scenes/{name}"
            return library.types.find(kind.text, library.types.scopes.of_scene(key))
        return None
