"""Paths that lead out of a part's file into the scenes that use it, such as `../Player`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from engine.core.node import Node
from engine.core.orders import targets_of
from engine.core.packed import PackedScene
from engine.modules.behaviour.spawner import Spawner
from engine.modules.behaviour.spawning import world_of
from engine.modules.behaviour.steps.sequence import Include, Sequence
from engine.modules.editing.node_paths import (
    Names,
    PathReference,
    is_within,
    names_of,
    path_between,
    references_of,
    target_of,
    way_out,
)
from engine.scenes.builder import Packed
from engine.scenes.reach import scenes_made_by
from game.studio.editor.flags import Moves


def outward_paths(root: dict[str, Any]) -> Iterator[tuple[Names, PathReference, str]]:
    """Each path that leaves a file, after the node that has it, and before its part from the root on."""
    for start, reference in references_of(root):
        if outside := way_out(reference.path, start):
            yield start, reference, outside


def files_of(packed: Packed | None) -> list[Path]:
    """The file that a node is an instance of, and those that this one inherits."""
    layers = packed.origin.layers if packed and packed.origin else ()
    paths = (each.document.path for each in layers if each is each.document.root)
    return [path.resolve() for path in paths if path]


class Uses:
    """Where some scenes use each part, to tell what its paths must be after nodes of `scene` move."""

    def __init__(self, users: Iterable[Packed], scene: Path, moves: Moves) -> None:
        self._scene = scene.resolve()
        self._moves = [(names_of(old), names_of(new)) for old, new in moves]
        self._roots: dict[Path, list[Node]] = {}
        """For each file, the nodes that its paths start from as its root."""
        for user in users:
            self._add(user.instantiate(), set())

    def wanted(self, part: Path, path: str) -> set[str]:
        """What a path from a part's root must become, for each use in which it leads to a node."""
        found = set()
        for root in self._roots.get(part.resolve(), ()):
            for target in targets_of(root, path):
                found.add(self._path_to(target, root, path))
        return found

    def _add(self, top: Node, seen: set[int]) -> None:
        is_in_level = list(top.lineage())[-1].node_traits.is_level
        for node in list(top.walk()):
            for packed in (node.packed, *_included(node)):
                for file in files_of(packed):
                    self._roots.setdefault(file, []).append(node)
            for scene in scenes_made_by(node, set() if isinstance(node, Spawner) else seen):
                if scene.kind.node_traits.is_level:
                    self._add(scene.instantiate(), set())
                elif is_in_level:
                    self._add(_parent_of_spawns(node).add_child(scene.instantiate()), seen)

    def _path_to(self, target: Node, root: Node, path: str) -> str:
        parts = path.split("/")
        node = root
        for index, part in enumerate(parts):
            node = node.get_node(part)
            if part.removeprefix("%") == node.name and node.parent is not None:
                parts[index] = part.removesuffix(node.name) + self._moved(node)[-1]
        renamed = "/".join(parts)
        start = self._moved(root)
        goal = self._moved(target)
        unique = {each: goal[: goal.index(each) + 1] for each in goal}
        return renamed if target_of(renamed, start, unique.get) == goal else path_between(start, goal)

    def _moved(self, node: Node) -> Names:
        """A node's path after the moves."""
        above = list(node.lineage())[::-1]
        names = tuple(each.name for each in above[1:])
        for depth, each in enumerate(above):
            for old, new in self._moves if self._scene in files_of(each.packed) else ():
                if is_within(names[depth:], old):
                    names = (*names[:depth], *new, *names[depth + len(old) :])
        return names


def _included(node: Node) -> Iterator[PackedScene[Sequence]]:
    steps = list(node.steps) if isinstance(node, Sequence) else []
    while steps:
        step = steps.pop()
        steps += step.inner
        if isinstance(step, Include):
            yield step.scene


def _parent_of_spawns(node: Node) -> Node:
    if isinstance(node, Spawner) and node.under:
        return next(iter(targets_of(node, node.under)), world_of(node))
    return node if isinstance(node, Spawner) and node.layout else world_of(node)
