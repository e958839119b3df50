"""Builds a PackedScene from a document, resolving types, instances, overrides and connections."""

import re
from collections import abc
from collections.abc import Callable

import attrs

from engine.assets import limits
from engine.core.node import Node
from engine.core.node2d import Node2D
from engine.core.packed import PackedScene
from engine.core.paths import with_article
from engine.core.properties import properties_of
from engine.scenes import scalars, upgrade
from engine.scenes.converter import Converter, missing
from engine.scenes.document import Document, Mapping, Scalar, Value
from engine.scenes.errors import (
    Location,
    Mistakes,
    closest,
    did_you_mean,
    error,
    limit_error,
    quoted,
    suggest,
)
from engine.scenes.importer import Imported, Importer, importers_of, is_imported
from engine.scenes.node_types import NodeTypes
from engine.scenes.origin import Broken, Origin
from engine.scenes.wiring import read_wires

RESERVED = ("type", "scene", "children", "connections", "remove")
NODE_NAME = re.compile(r"[^./%\s][^./]*")
Packed = PackedScene[Node]


class Builder:
    """Collects mistakes in `mistakes`, and builds as much of the scene as it can."""

    def __init__(
        self,
        types: NodeTypes,
        converter: Converter,
        include: Callable[[Value], Packed],
        mistakes: Mistakes,
        scope: str,
        read_file: Callable[[Importer, str, Location], Imported],
    ) -> None:
        self._read_file = read_file
        self.types = types
        self.converter = converter
        self.include = include
        self.mistakes = mistakes
        self._scope = scope
        self._repeated: dict[Value, Packed] = {}

    def scene(self, document: Document) -> Packed:
        self.mistakes.extend(document.mistakes.found)
        if document.root is None:
            raise error(
                document.locate(0, 0), "this scene is empty; start it with a line like `type: Node2D`"
            )
        self._count(document.root)
        return self.root(document.root)

    def _count(self, source: Value) -> int:
        """A lower bound on a mapping's node count, so that a huge scene is refused before it is built."""
        if not isinstance(source, Mapping):
            return 0
        children = source.values.get("children")
        count = int("type" in source.values or "scene" in source.values)
        if isinstance(children, Mapping):
            for name, child in children.values.items():
                count += self._count(child)
                check_size(children.keys[name], count)
        elif "scene" in source.values:
            with self.mistakes:
                count = self.include(source.values["scene"]).origin.size
        return count

    def root(self, value: Value) -> Packed:
        source = scalars.mapping(value, "a mapping that starts with `type:` or `scene:`")
        if "remove" in source.values:
            self.mistakes.add(source.keys["remove"].at, "the root of a scene cannot be removed")
        packed = upgrade.with_defaults(attrs.evolve(self._node(source, source, None), is_root=True))
        if "connections" in source.values:
            with self.mistakes:
                wiring = source.values["connections"]
                packed = read_wires(wiring, packed, self.converter, self.mistakes)
        return packed

    def _node(self, source: Mapping, key: Value, base: Packed | None) -> Packed:
        instance = base or self._base(source)
        base, given = self._with_imports(source, instance)
        kind = base.kind
        inherited = base.origin
        if source is source.document.root:
            # A file that belongs to no game uses the scope of its root's type.
            self._scope = self._scope or self.types.scopes.of_kind(kind)
        properties = dict(base.properties)
        values = dict(inherited.values) if inherited else {}
        is_valid = inherited.is_valid if inherited else True
        if kind is not Broken:
            found = {**given, **self.converter.properties(source, kind, self.mistakes, (*RESERVED, *given))}
            properties.update(found)
            written = {name: value for name, value in source.values.items() if name not in RESERVED}
            written = upgrade.current_properties(kind, written)
            values.update(written)
            if len(found) < len(written):
                is_valid = is_valid and all(
                    name in found or name in properties_of(Node2D) for name in written
                )
            for name in missing(kind, properties):
                if is_valid:
                    self.mistakes.add(key.at, f"{kind.__name__} needs `{name}`")
                kind = Broken
                properties = {}
        children = base.children
        if "children" in source.values:
            with self.mistakes:
                children = self._children(source.values["children"], base)
        if children is not instance.children and instance.is_root and source is not key:
            children = _mark_added(children, instance)
        size = 1 + sum(child.origin.size for child in children.values())
        height = 1 + max((child.origin.height for child in children.values()), default=0)
        check_size(key, size)
        if height > limits.NESTING:
            raise limit_error(key.at, f"nodes are nested too deeply: the limit is {limits.NESTING} levels")
        layers = (*inherited.layers, source) if inherited else (source,)
        origin = Origin(source, key, values, size, height, is_valid, layers)
        return PackedScene(kind, properties, children, base.wires, base.is_root, origin, base.owner_depth)

    def _with_imports(self, source: Mapping, base: Packed) -> tuple[Packed, dict[str, object]]:
        """An imported file's nodes come before the node's own `children`, which may change them."""
        for name, importer in importers_of(base.kind).items():
            if name in source.values:
                with self.mistakes:
                    base, imported = self._import(importer, source.values[name], base)
                    return base, {name: imported}
                # Its children are unknown, so nothing below it can be checked.
                return attrs.evolve(base, kind=Broken, properties={}, origin=None), {}
        return base, {}

    def _import(self, importer: Importer, value: Value, base: Packed) -> tuple[Packed, Imported | None]:
        """Replace the nodes of an inherited file with those of the file that `value` names."""
        kept = {name: child for name, child in base.children.items() if not is_imported(child)}
        base = attrs.evolve(base, children=kept)
        name = self.converter.convert(value, str | None)
        if name is None:
            return base, None
        imported = self._read_file(importer, name, value.at)
        added = importer.children(imported, value.document, kept, self.include, self.mistakes)
        return attrs.evolve(base, children=self._children(added, base)), imported

    def _base(self, source: Mapping) -> Packed:
        with self.mistakes:
            if "type" in source.values and "scene" in source.values:
                raise error(source.keys["scene"].at, "give `type` or `scene`, not both")
            if "scene" in source.values:
                return self.include(source.values["scene"])
            if "type" in source.values:
                return self._type(source.values["type"])
            _refuse_misspelt_kind(source)
            raise error(source.at, "this node needs a `type`, or a `scene` to be an instance of")
        return PackedScene(Broken, is_root=False)

    def _type(self, value: Value) -> Packed:
        name = scalars.name(value, "a node type")
        kind = self.types.find(name, self._scope)
        packed = PackedScene(kind, is_root=False) if kind else upgrade.former_type(name)
        if packed is None:
            raise error(value.at, f"unknown node type {quoted(name)}{suggest(name, self.types.all())}")
        return packed

    def _children(self, value: Value, base: Packed) -> dict[str, Packed]:
        source = scalars.mapping(value, "a mapping of children, each as `Name:` with its keys under it")
        children = dict(base.children)
        size = 0
        for name, key in source.keys.items():
            if not NODE_NAME.fullmatch(name):
                self.mistakes.add(key.at, f"{quoted(name)} cannot name a node: leave out `.`, `/` and `%`")
            with self.mistakes:
                children.setdefault(name, _broken(source, key))
                child = self._child(key, source.values[name], base)
                if child is None:
                    del children[name]
                else:
                    children[name] = child
                    size += child.origin.size
                    check_size(key, size)
        return children

    def _child(self, key: Scalar, value: Value, parent: Packed) -> Packed | None:
        source = scalars.mapping(value, "a mapping with the node's `type` and properties")
        existing = parent.children.get(key.text)
        is_new = "type" in source.values or "scene" in source.values
        if "connections" in source.values:
            self.mistakes.add(source.keys["connections"].at, "`connections` belongs at the top of the file")
        if existing is None and not is_new and parent.origin is not None:
            _refuse_misspelt_kind(source)
            owner = parent.origin.at.file
            advice = suggest(key.text, parent.children, "it has")
            raise error(
                key.at,
                f"no node {quoted(key.text)} to override in {owner} (a new one needs a `type`){advice}",
            )
        if existing is None and not is_new and parent.kind is Broken:
            return _broken(source, key)
        if "remove" in source.values and self.converter.named("remove", source.values["remove"], bool):
            if existing is None:
                raise error(
                    source.keys["remove"].at, "only a node that came from another scene can be removed"
                )
            return None
        if existing is not None:
            if existing.kind is Broken and is_new:
                return existing
            if "scene" in source.values or (
                is_new and self._type(source.values["type"]).kind is not existing.kind
            ):
                kind = with_article(existing.kind)
                advice = "leave out `type` and `scene` to change it, or pick another name"
                raise error(key.at, f"{quoted(key.text)} is {kind} from {existing.origin.at.file}; {advice}")
            return self._node(source, key, existing)
        if source not in self._repeated:
            packed = self._node(source, key, None)
            if source not in source.document.shared:
                return packed
            self._repeated[source] = packed
        return self._repeated[source]


def _refuse_misspelt_kind(source: Mapping) -> None:
    for name, key in source.keys.items():
        if meant := closest(name, ("type", "scene")):
            raise error(key.at, f"unknown key {quoted(name)}{did_you_mean(meant)}")


def _broken(source: Mapping, key: Value) -> Packed:
    return PackedScene(Broken, is_root=False, origin=Origin(source, key, {}, 1, 1, False))


def check_size(value: Value, size: int) -> None:
    if size > limits.NODES:
        expanded = "with aliases, instances and grids expanded"
        raise limit_error(value.at, f"too many nodes, {expanded}: the limit is {limits.NODES:,}")


def _mark_added(children: abc.Mapping[str, Packed], instance: Packed) -> dict[str, Packed]:
    """Marks the nodes that a file adds under an instance, so that `%Name` finds them from that file."""
    marked = {}
    for name, child in children.items():
        if name not in instance.children:
            marked[name] = attrs.evolve(child, owner_depth=child.owner_depth + 1)
        elif child is instance.children[name]:
            marked[name] = child
        else:
            marked[name] = attrs.evolve(child, children=_mark_added(child.children, instance.children[name]))
    return marked
