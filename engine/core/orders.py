"""Calling a method or setting properties on nodes that a scene file names. Connections and steps share it."""

import functools
import inspect
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, get_type_hints

from engine.core.node import Node
from engine.core.paths import NodeNotFound
from engine.core.properties import UntypedValue, properties_of
from engine.core.rules import NEWEST_CHANGE_WINS, SET_TRANSFORMS_JUMP, SETS_TAKE_EFFECT
from engine.core.tween import end_tweens_of
from engine.core.varying import rolled_values

OTHER = "other"
"""The field of a signal, and the start of a path, for the node that the signal is about."""
_GROUP = re.compile(r"group\(\s*(.+?)\s*\)")


def group_of(target: str) -> str | None:
    """The name in `group(name)`."""
    found = _GROUP.fullmatch(target)
    return found[1] if found else None


def split_member(text: str) -> tuple[str, str]:
    """`Path.name` as its two parts. `.name` is the node's own, and `..name` its parent's."""
    path, _, name = text.strip().rpartition(".")
    return (f"{path}." if path == "." or path.endswith("/.") else path), name


def below_other(start: Node, target: str) -> str | None:
    """The rest of a path that begins with `other`. A child of that name comes first."""
    first, _, rest = target.partition("/")
    is_child = OTHER in start._children or (start.packed is not None and OTHER in start.packed.children)
    return rest if first == OTHER and not is_child else None


def targets_of(start: Node, target: str, other: object = None) -> tuple[Node, ...]:
    """The nodes that a path or a group names now. One that has been freed is simply not there."""
    if target.startswith(OTHER) and (rest := below_other(start, target)) is not None:
        return targets_of(other, rest) if isinstance(other, Node) and not other.is_freed else ()
    if (group := group_of(target)) is not None:
        return start.tree.nodes_in_group(group) if start.is_inside_tree else ()
    try:
        return (start.get_node(target),)
    except NodeNotFound:
        return ()


@functools.cache
def parameters_of(method: Callable[..., Any]) -> dict[str, inspect.Parameter]:
    """What YAML can give a method, by name."""
    _, *parameters = inspect.signature(method).parameters.values()
    if any(isinstance(each.annotation, str) for each in parameters):
        hints = get_type_hints(method, include_extras=True)
        parameters = [each.replace(annotation=hints.get(each.name, each.empty)) for each in parameters]
    return {
        each.name: each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    }


def call_method(
    node: Node, name: UntypedValue, arguments: UntypedValue | None, carried: Mapping[str, object]
) -> None:
    """Parameters are filled by name, from `arguments` or else from `carried`.

    A node that cannot is skipped.
    """
    call = name.as_call(type(node), arguments, tuple(carried))
    if call is not None and not node.is_freed:
        method, passed, given = call
        getattr(node, method)(**{each: carried[each] for each in passed}, **rolled_values(given, node))


def set_properties(node: Node, values: UntypedValue) -> None:
    """Those that the node does not have are skipped, as a group may hold nodes of many types."""
    assign(node, rolled_values(values.as_properties(type(node)), node))


def assign(node: Node, found: Mapping[str, Any]) -> None:
    """Do what a `set` does: end the tweens of these properties, change them, and tell the node."""
    before = {name: getattr(node, name) for name in found}
    ends_tweens = node.is_inside_tree and node.tree.rules >= NEWEST_CHANGE_WINS
    for name, value in found.items():
        if ends_tweens:
            end_tweens_of(node, name)
        setattr(node, name, value)
    if node.is_inside_tree and "position" in properties_of(type(node)):
        _note_jumps(node, found)
    for name, value in before.items():
        report_set(node, name, value)


def _note_jumps(node: Node, found: Mapping[str, Any]) -> None:
    is_turned = node.tree.rules >= SET_TRANSFORMS_JUMP and ("scale" in found or "rotation" in found)
    if "position" in found:
        node.tree.space.jumped(node)
    elif is_turned:
        for child in node.children:
            node.tree.space.jumped(child)


def report_set(node: Node, name: str, before: Any) -> None:
    """Call a node's `after_set`, if that property has changed."""
    if node.is_inside_tree and node.tree.rules >= SETS_TAKE_EFFECT and getattr(node, name) != before:
        node.after_set(name, before)


class Order(NamedTuple):
    """What a connection does when it sets properties, or reaches a group or `other`."""

    target: str
    method: UntypedValue | None = None
    arguments: UntypedValue | None = None
    values: UntypedValue | None = None

    def run(self, start: Node, carried: Mapping[str, object]) -> None:
        for node in targets_of(start, self.target, carried.get(OTHER)):
            if self.values is not None:
                set_properties(node, self.values)
            elif self.method is not None:
                call_method(node, self.method, self.arguments, carried)
