"""What the connections, steps and `Child` declarations of a whole scene may do to each of its nodes."""

from collections import defaultdict
from collections.abc import Iterator

from engine.core.node import Node
from engine.core.orders import below_other, group_of, split_member, targets_of
from engine.core.packed import wires_of
from engine.core.paths import needs_of
from engine.core.properties import UntypedValue
from engine.modules.behaviour.logic import Counter, split_reading
from engine.modules.behaviour.steps.actions import CallStep, Free, If, Set, Spawn, TweenStep, WaitFor
from engine.modules.behaviour.steps.base import Step
from engine.modules.behaviour.steps.sequence import Sequence
from engine.scenes.reach import groups_of, scenes_made_by

TESTED = "if"
"""Stands in `heard` for a condition that tests the node."""


class Uses:
    """`nodes` holds the scene's own nodes, and those of one copy of each scene that it can spawn."""

    def __init__(self, top: Node) -> None:
        self.nodes: list[Node] = []
        self.groups: dict[str, list[Node]] = defaultdict(list)
        self.touched: dict[Node, set[str]] = defaultdict(set)
        """The methods that are called on each node, and the properties that are set."""
        self.heard: dict[Node, set[str]] = defaultdict(set)
        self.given_other: set[Node] = set()
        """The nodes that a step or a connection to a group may pass an `other` to."""
        self.sets: dict[Node, list[UntypedValue]] = defaultdict(list)
        """The values that a `set` or a tween gives each node."""
        self._needed: set[Node] = set()
        copies = self._gather(top)
        for node in self.nodes:
            for group in groups_of(node):
                self.groups[group].append(node)
        for node in self.nodes:
            for need in needs_of(type(node)):
                self._needed.update(targets_of(node, need.path))
            self._read_wires(node)
            if isinstance(node, Counter) and node.reads:
                self._listen(node, split_reading(node.reads)[0], TESTED)
            for step in node.every_step() if isinstance(node, Sequence) else ():
                self._read_step(node, step)
        for copy in copies:
            assert copy.parent is not None
            copy.parent.remove_child(copy)

    def may_be_driven(self, node: Node) -> bool:
        """Whether Python code may start or change it, or listen to it."""
        parent = node.parent
        if node in self._needed or parent is None or is_custom(node):
            return True
        # A custom node may use its children, but a level's children are mostly the designer's own.
        return is_custom(parent) and parent.parent is not None

    def may_change(self, node: Node) -> bool:
        """Whether anything may move, change or free a node."""
        has_behaviour = any(not hasattr(child, "position") for child in node.children)
        is_touched = any(each in self.touched for each in node.lineage() if each.parent is not None)
        return has_behaviour or is_touched or self.may_be_driven(node)

    def _gather(self, top: Node) -> list[Node]:
        """Add a copy of each spawnable scene where it would be in play, so that its paths resolve."""
        seen: set[int] = set()
        copies: list[Node] = []
        self.nodes += top.walk()
        for node in self.nodes:
            for scene in scenes_made_by(node, seen):
                copies.append((node if is_custom(node) else top).add_child(scene.instantiate()))
                self.nodes += copies[-1].walk()
        return copies

    def _targets(self, start: Node, target: str) -> Iterator[Node]:
        if (rest := below_other(start, target)) is not None:
            areas = (node for node in self.nodes if node.node_traits.has_box)
            yield from (each for area in areas for each in targets_of(area, rest))
            return
        group = group_of(target)
        yield from targets_of(start, target) if group is None else self.groups.get(group, ())

    def _call(self, start: Node, target: str, method: str) -> None:
        for node in self._targets(start, target):
            self.touched[node].add(method)

    def _set(self, start: Node, target: str, values: UntypedValue) -> None:
        for node in self._targets(start, target):
            self.sets[node].append(values)
            self.touched[node].update(values.as_properties(type(node)))

    def _listen(self, start: Node, source: str, signal: str) -> None:
        for node in self._targets(start, source):
            self.heard[node].add(signal)

    def _read_wires(self, holder: Node) -> None:
        for wire in wires_of(holder):
            self._listen(holder, wire.source, wire.signal)
            for condition, _ in wire.conditions:
                self._listen(holder, condition.node or ".", TESTED)
            if (order := wire.order) is None:
                self._call(holder, wire.target, wire.method)
            elif order.values is not None:
                self._set(holder, order.target, order.values)
            elif order.method is not None:
                self._call(holder, order.target, split_member(order.method.text)[1])
                self.given_other.update(self._targets(holder, order.target))

    def _read_step(self, host: Node, step: Step) -> None:
        match step:
            case WaitFor():
                self._listen(host, *split_member(step.signal.text))
            case If():
                self._listen(host, step.node or "..", TESTED)
            case CallStep():
                self._call(host, *split_member(step.to.text))
                self.given_other.update(self._targets(host, split_member(step.to.text)[0]))
            case Free():
                self._call(host, step.node, "queue_free")
            case Set() | TweenStep():
                if step.to is not None:
                    self._set(host, step.node, step.to)
                if isinstance(step, TweenStep) and step.by is not None:
                    self._call(host, step.node, "position")


def paths_in(step: Step) -> list[str]:
    """The paths that a step names."""
    match step:
        case WaitFor():
            return [split_member(step.signal.text)[0]]
        case CallStep():
            return [split_member(step.to.text)[0]]
        case Spawn():
            return [step.under]
        case Set() | TweenStep() | Free() | If():
            return [step.node or ""]
    return []


def is_custom(node: Node) -> bool:
    """Whether its type comes from outside the engine, so that its own code may do anything to it."""
    return not type(node).__module__.startswith("engine.")
