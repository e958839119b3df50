"""What a scene file says of each node, with what the scenes under it say."""

import itertools
from pathlib import Path
from typing import Any

from engine.modules.editing.layout import Layout, copy_of
from engine.modules.editing.node_paths import Names, ends_of, is_within, names_of, target_of, written_nodes
from engine.modules.editing.values import as_data
from engine.modules.editing.yaml_file import YamlFile
from engine.scenes.builder import NODE_NAME
from engine.scenes.errors import ContentError, quoted, suggest
from engine.scenes.library import Library

Data = dict[str, Any]
STRUCTURE = ("children", "connections")


class SceneReader(YamlFile):
    def __init__(self, path: Path | str, library: Library | None = None, text: str | None = None) -> None:
        super().__init__(path, text)
        self._library = library
        self._bases: dict[str, Data] = {}

    def get(self, node: str, name: str, default: Any = None) -> Any:
        """A property as it is written, here or else in a scene that the node comes from."""
        found = (layer[name] for layer in reversed(self._layers(self._find(node))) if name in layer)
        return as_data(next(found, default))

    def is_set(self, node: str, name: str) -> bool:
        """Whether this file gives the node that property."""
        return name in (self._written(names_of(node)) or ())

    def is_own(self, node: str) -> bool:
        """Whether this file adds the node, unlike one that comes with an instance."""
        names = names_of(node)
        written = self._written(names) or {}
        if names and any(names[-1] in children_of(base) for base in self._inherited(names[:-1])):
            return False
        return "type" in written or "scene" in written

    def children(self, node: str = ".") -> list[str]:
        """The names of a node's children, in order."""
        names: dict[str, bool] = {}
        for layer in self._layers(self._find(node)):
            names.update({name: not is_removal(child) for name, child in children_of(layer).items()})
        return [name for name, is_there in names.items() if is_there]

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
        """Those that this file lists."""
        return [as_data(each) for each in self._connections()]

    def _written(self, names: Names) -> Data | None:
        node: Any = self._data
        for name in names:
            node = children_of(node).get(name)
        return node if isinstance(node, dict) else None

    def _base(self, node: Data) -> list[Data]:
        """The scene that a mapping is an instance of, after those that that one inherits from."""
        bases: list[Data] = []
        while self._library is not None and isinstance(scene := node.get("scene"), str):
            try:
                text = self._library.text(scene)
            except ContentError:
                break
            if text not in self._bases:
                self._bases[text] = as_data(Layout(text, scene).data())
            node = self._bases[text]
            bases.insert(0, node)
        return bases

    def _layers(self, names: Names) -> list[Data]:
        """Every mapping that speaks of a node: its definition first, and this file's override last."""
        layers = [*self._base(self._data), self._data]
        for name in names:
            found: list[Data] = []
            for child in (children_of(layer).get(name) for layer in layers):
                if isinstance(child, dict):
                    found = [] if is_removal(child) else [*found, *self._base(child), child]
            layers = found
        return layers

    def _inherited(self, names: Names) -> list[Data]:
        written = self._written(names)
        layers = [layer for layer in self._layers(names) if layer is not written]
        removed = {
            name for layer in layers for name, child in children_of(layer).items() if is_removal(child)
        }
        return [
            {"children": {name: {} for name in children_of(layer) if name not in removed}} for layer in layers
        ]

    def _find(self, node: str) -> Names:
        names = names_of(node)
        is_open = False
        for count, name in enumerate(names):
            written = self._written(names[:count]) or {}
            is_open = is_open or ("scene" in written and not self._base(written))
            is_removed = is_removal(children_of(written).get(name))
            if (
                is_removed
                or not NODE_NAME.fullmatch(name)
                or not (is_open or self._layers(names[: count + 1]) or self._is_in_map(names[: count + 1]))
            ):
                choices = self.children("/".join(names[:count]))
                raise self._refusal(f"there is no node {quoted(node)}{suggest(name, choices, 'there are')}")
        return names

    def _is_in_map(self, names: Names) -> bool:
        """The objects of a map are children that no scene file lists, so a path to one is taken on trust."""
        above = (layer for count in range(len(names)) for layer in self._layers(names[:count]))
        return any(isinstance(layer.get("map"), str) for layer in above)

    def _taken(self, above: Names) -> list[str]:
        return [*self.children("/".join(above)), *children_of(self._written(above))]

    def _definition(self, names: Names) -> Data:
        if self.is_own("/".join(names)):
            copy: Data = copy_of(self._written(names))
            return copy
        layers = self._layers(names)
        # An instance brings the layers before it along.
        first = max((index for index, layer in enumerate(layers) if "scene" in layer), default=0)
        if not layers or not {"type", "scene"} & layers[first].keys():
            source = "a map, so copy it in Tiled" if self._is_in_map(names) else "a scene that cannot be read"
            raise self._refusal(f"{quoted('/'.join(names))} comes from {source}")
        data: Data = {}
        for layer in layers[first:]:
            _override(data, as_data(layer))
        return data

    def _connections(self) -> list[Data]:
        connections = self._data.get("connections") or []
        if not isinstance(connections, list) or not all(isinstance(each, dict) for each in connections):
            raise self._refusal("`connections` is not a list of mappings in this file; mend that first")
        return connections

    def _target(self, path: str) -> Names | None:
        def unique(name: str) -> Names | None:
            return next((names for names, _ in written_nodes(self._data) if names[-1:] == (name,)), None)

        return target_of(path, (), unique)

    def _reaches(self, connection: Data, top: Names) -> list[bool]:
        """For each end, whether it is a node or under it."""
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
    """A new property goes before `children`, and that before `connections`."""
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
