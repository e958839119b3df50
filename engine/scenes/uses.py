"""What the connections, steps and Python nodes of a whole scene may do to each of its nodes."""

import functools
import inspect
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from engine.core.node import Node
from engine.core.orders import group_of, split_member, targets_of
from engine.core.paths import needs_of
from engine.core.properties import Unread
from engine.scenes.reach import groups_of, scenes_made_by


class Uses:
    """`nodes` has the scene's own, and one copy of each scene that it can make."""

    def __init__(self, top: Node) -> None:
        self.nodes: list[Node] = []
        self.groups: dict[str, list[Node]] = defaultdict(list)
        self.touched: dict[Node, set[str]] = defaultdict(set)
        """The methods that are called on each node, and the properties that are set."""
        self.heard: dict[Node, set[str]] = defaultdict(set)
        self._needed: set[Node] = set()
        copies = self._gather(top)
        for node in self.nodes:
            for group in groups_of(node):
                self.groups[group].append(node)
        needs = {kind: needs_of(kind) for kind in set(map(type, self.nodes))}
        self._kinds = set(needs)
        for node in self.nodes:
            self._needed.update(each for need in needs[type(node)] for each in targets_of(node, need.path))
            self._read_wires(node)
            for step in node.every_step() if hasattr(node, "every_step") else ():
                self._read_step(node, step)
        for copy in copies:
            assert copy.parent is not None
            copy.parent.remove_child(copy)

    def may_be_driven(self, node: Node) -> bool:
        """Whether Python code may start or change it, or listen to it."""
        parent = node.parent
        if node in self._needed or parent is None or _code_of(type(node)):
            return True
        # A level holds all that a designer adds, so being its child says nothing.
        if _code_of(type(parent)) and parent.parent is not None:
            return True
        sought = re.compile(rf"(find|find_all|children_of_type)\({type(node).__name__}\)")
        is_sought = any(sought.search(_code_of(type(each))) for each in parent.lineage())
        return is_sought or any(map(self.is_named_in_code, (node.name, *node.groups)))

    def is_named_in_code(self, name: str) -> bool:
        text = re.compile(rf"""["'/%]{re.escape(name)}["']""")
        return any(text.search(_code_of(kind)) for kind in self._kinds)

    def _gather(self, top: Node) -> list[Node]:
        """Each copy hangs where it would in play, so that its paths lead somewhere."""
        seen: set[int] = set()
        copies: list[Node] = []
        self.nodes += top.walk()
        for node in self.nodes:
            for scene in scenes_made_by(node, seen):
                copies.append((node if _code_of(type(node)) else top).add_child(scene.instantiate()))
                self.nodes += copies[-1].walk()
        return copies

    def _targets(self, start: Node, target: str) -> Iterator[Node]:
        group = group_of(target)
        yield from targets_of(start, target) if group is None else self.groups.get(group, ())

    def _call(self, start: Node, target: str, method: str) -> None:
        for node in self._targets(start, target):
            self.touched[node].add(method)

    def _set(self, start: Node, target: str, values: Unread) -> None:
        for node in self._targets(start, target):
            self.touched[node].update(values.as_properties(type(node)))

    def _listen(self, start: Node, source: str, signal: str) -> None:
        for node in self._targets(start, source):
            self.heard[node].add(signal)

    def _read_wires(self, holder: Node) -> None:
        for wire in holder.packed.wires if holder.packed else ():
            self._listen(holder, wire.source, wire.signal)
            if (order := wire.order) is None:
                self._call(holder, wire.target, wire.method)
            elif order.values is not None:
                self._set(holder, order.target, order.values)
            elif order.method is not None:
                self._call(holder, order.target, split_member(order.method.text)[1])

    def _read_step(self, host: Node, step: Any) -> None:
        match type(step).__name__:
            case "WaitFor":
                self._listen(host, *split_member(step.signal.text))
            case "Call":
                self._call(host, *split_member(step.to.text))
            case "Free":
                self._call(host, step.node, "queue_free")
            case "Set" | "Tween":
                if step.to is not None:
                    self._set(host, step.node, step.to)
                if getattr(step, "by", None) is not None:
                    self._call(host, step.node, "position")


def may_change(node: Node, name: str = "") -> bool:
    """For a check: whether anything may move, change or free a node; or whether YAML sets that property."""
    *below_top, top = node.lineage()
    uses = Uses(top)
    if name:
        return name in uses.touched.get(node, ())
    has_behaviour = any(not hasattr(child, "position") for child in node.children)
    is_touched = any(each in uses.touched for each in below_top)
    return has_behaviour or is_touched or uses.may_be_driven(node)


def _code_of(kind: type) -> str:
    """The source of the modules outside the engine that a node type comes from."""
    names = {base.__module__ for base in kind.__mro__ if issubclass(base, Node)}
    return "".join(_source_of(name) for name in names if name.partition(".")[0] != "engine")


@functools.cache
def _source_of(module: str) -> str:
    try:
        return inspect.getsource(sys.modules[module])
    except (OSError, TypeError, KeyError):
        return f"# {module}"
