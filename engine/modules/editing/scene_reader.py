"""Reading the nodes of a scene file. What they inherit comes from the loader."""

import contextlib
import itertools
from pathlib import Path
from typing import Any

from engine.modules.editing.layout import copy_of
from engine.modules.editing.node_paths import Names, ends_of, is_within, names_of, target_of, written_nodes
from engine.modules.editing.values import as_data, data_in
from engine.modules.editing.yaml_file import YamlFile
from engine.scenes.builder import NODE_NAME, Packed
from engine.scenes.document import Mapping
from engine.scenes.errors import ContentError, quoted, suggest
from engine.scenes.library import Library

Data = dict[str, Any]
STRUCTURE = ("children", "connections")


class SceneReader(YamlFile):
    def __init__(self, path: Path | str, library: Library | None = None, text: str | None = None) -> None:
        super().__init__(path, text)
        self._library = library

    def get(self, node: str, name: str, default: Any = None) -> Any:
        """A property as it is written, here or else in a scene that the node comes from."""
        return as_data(self._value(self._find(node), name, default))

    def is_set(self, node: str, name: str) -> bool:
        """Whether this file gives the node that property."""
        return name in (self._written(names_of(node)) or ())

    def is_own(self, node: str) -> bool:
        """Whether this file adds the node, unlike one that comes with an instance."""
        names = names_of(node)
        written = self._written(names) or {}
        is_inherited = bool(names) and names[-1] in self._inherited_children(names[:-1])
        return not is_inherited and ("type" in written or "scene" in written)

    def children(self, node: str = ".") -> list[str]:
        """The names of a node's children, in order."""
        return self._children(self._find(node))

    def definition(self, node: str) -> Data:
        """A node and all under it as a scene of its own, with the connections that stay inside it."""
        names = self._find(node)
        data = self._definition(names)
        data.pop("format", None)
        if names:
            inside = [as_data(each) for each in self._connections() if all(self._reaches(each, names))]
            for end in (end for connection in inside for end in ends_of(connection)):
                target = self._target(end.path) or ()
                end.point_to("/".join(target[len(names) :]) or ("" if end.has_member else "."))
            data.update({"connections": inside} if inside else {})
        result: Data = as_data(data)
        return result

    def free_name(self, parent: str, wanted: str) -> str:
        """`wanted`, with the next number after it if a child has that name."""
        taken = self._taken(self._find(parent))
        stem = wanted.rstrip("0123456789")
        numbered = (f"{stem}{number}" for number in itertools.count(2))
        return next(name for name in itertools.chain([wanted], numbered) if name not in taken)

    def connections(self) -> list[Data]:
        """The connections that this file lists."""
        return [as_data(each) for each in self._connections()]

    def _written(self, names: Names) -> Data | None:
        node: Any = self._data
        for name in names:
            node = children_of(node).get(name)
        return node if isinstance(node, dict) else None

    def _instance(self, names: Names) -> Packed | None:
        """The scene that this file names as a node's `scene`, if it loads."""
        scene = (self._written(names) or {}).get("scene")
        if self._library is not None and isinstance(scene, str):
            with contextlib.suppress(ContentError):
                return self._library.load(scene)
        return None

    def _inherited(self, names: Names) -> Packed | None:
        """A node as the loader builds it, before this file's overrides."""
        inherited = self._inherited_children(names[:-1]).get(names[-1]) if names else None
        return inherited or self._instance(names)

    def _inherited_children(self, names: Names) -> dict[str, Packed]:
        packed = self._inherited(names)
        return dict(packed.children) if packed else {}

    def _inherited_layers(self, names: Names) -> tuple[Mapping, ...]:
        packed = self._inherited(names)
        return packed.origin.layers if packed else ()

    def _value(self, names: Names, name: str, default: Any = None) -> Any:
        if name in (written := self._written(names) or {}):
            return written[name]
        layers = reversed(self._inherited_layers(names))
        return next((data_in(layer.values[name]) for layer in layers if name in layer.values), default)

    def _children(self, names: Names) -> list[str]:
        written = children_of(self._written(names))
        every = {**self._inherited_children(names), **written}
        return [name for name in every if not is_removal(written.get(name))]

    def _find(self, node: str) -> Names:
        names = names_of(node)
        for count, name in enumerate(names):
            above = names[:count]
            choices = self._children(above)
            is_removed = is_removal(children_of(self._written(above)).get(name))
            is_there = name in choices or self._is_in_unloaded_scene(above) or self._is_in_map(above)
            if is_removed or not is_there or not NODE_NAME.fullmatch(name):
                raise self._error(f"there is no node {quoted(node)}{suggest(name, choices, 'there are')}")
        return names

    def _is_in_unloaded_scene(self, names: Names) -> bool:
        """The children of an instance that is not loaded are unknown, so a path to one is trusted."""
        ancestors = (names[:count] for count in range(len(names) + 1))
        return any("scene" in (self._written(each) or ()) and not self._instance(each) for each in ancestors)

    def _is_in_map(self, names: Names) -> bool:
        """The objects of a map are children that no scene file lists, so a path to one is trusted."""
        return any(isinstance(self._value(names[:count], "map"), str) for count in range(len(names) + 1))

    def _taken(self, above: Names) -> list[str]:
        return [*self._children(above), *children_of(self._written(above))]

    def _definition(self, names: Names) -> Data:
        if self.is_own("/".join(names)):
            copy: Data = copy_of(self._written(names))
            return copy
        inherited = self._inherited_layers(names)
        layers = [*map(data_in, inherited), self._written(names) or {}]
        # An instance already includes the layers before it.
        first = max((index for index, layer in enumerate(layers) if "scene" in layer), default=0)
        if not inherited or any(layer.document.owner for layer in inherited[first : first + 1]):
            is_from_map = self._is_in_map(names[:-1])
            source = "a map, so copy it in Tiled" if is_from_map else "a scene that cannot be read"
            raise self._error(f"{quoted('/'.join(names))} comes from {source}")
        data: Data = {}
        for layer in layers[first:]:
            _override(data, as_data(layer))
        return data

    def _connections(self) -> list[Data]:
        connections = self._data.get("connections") or []
        if not isinstance(connections, list) or not all(isinstance(each, dict) for each in connections):
            raise self._error("`connections` is not a list of mappings in this file; fix that first")
        return connections

    def _target(self, path: str) -> Names | None:
        def unique(name: str) -> Names | None:
            return next((names for names, _ in written_nodes(self._data) if names[-1:] == (name,)), None)

        return target_of(path, (), unique)

    def _reaches(self, connection: Data, top: Names) -> list[bool]:
        """For each end of a connection, whether it is `top` or below it."""
        targets = (self._target(end.path) for end in ends_of(connection))
        return [target is not None and is_within(target, top) for target in targets]


def children_of(node: Any) -> Data:
    children = node.get("children") if isinstance(node, dict) else None
    return children if isinstance(children, dict) else {}


def is_removal(node: Any) -> bool:
    return isinstance(node, dict) and str(node.get("remove")).lower() in ("true", "yes", "on")


def refill(mapping: Data, pairs: list[tuple[str, Any]]) -> None:
    mapping.clear()
    mapping.update(pairs)


def put_key(node: Data, name: str, value: Any) -> None:
    """Set a key. A new property goes before `children`, and `children` before `connections`."""
    later = [key for key in node if key in STRUCTURE] if name not in node and name != "connections" else []
    pairs = list(node.items())
    if later:
        pairs.insert(list(node).index(later[0]), (name, value))
        refill(node, pairs)
    node[name] = value


def _override(data: Data, layer: Data) -> None:
    for name, child in children_of(layer).items():
        children = data.setdefault("children", {})
        if is_removal(child) and {"type", "scene"} & children.get(name, {}).keys():
            del children[name]
        elif isinstance(child, dict):
            _override(children.setdefault(name, {}), child)
    for name, value in layer.items():
        if name != "children" and not (name == "type" and "scene" in data):
            put_key(data, name, value)
