"""Calling a method or setting properties on nodes that a scene file names. Connections and steps share it."""

import functools
import inspect
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, get_type_hints

from engine.core.node import Node
from engine.core.paths import NodeNotFound
from engine.core.properties import Unread, properties_of
from engine.core.rules import SET_TRANSFORMS_JUMP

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


def call_method(node: Node, name: Unread, arguments: Unread | None, carried: Mapping[str, object]) -> None:
    """Parameters are filled by name, from `arguments` or else from `carried`.

    A node that cannot is skipped.
    """
    call = name.as_call(type(node), arguments, tuple(carried))
    if call is not None and not node.is_freed:
        method, passed, given = call
        getattr(node, method)(**{each: carried[each] for each in passed}, **given)


def set_properties(node: Node, values: Unread) -> None:
    """Those that the node does not have are skipped, as a group may hold nodes of many types."""
    found = values.as_properties(type(node))
    for name, value in found.items():
        setattr(node, name, value)
    if not node.is_inside_tree or "position" not in properties_of(type(node)):
        return
    is_turned = node.tree.rules >= SET_TRANSFORMS_JUMP and ("scale" in found or "rotation" in found)
    if "position" in found:
        node.tree.space.jumped(node)
    elif is_turned:
        for child in node.children:
            node.tree.space.jumped(child)


class Order(NamedTuple):
    """What a connection does when it sets properties, or reaches a group or `other`."""

    target: str
    method: Unread | None = None
    arguments: Unread | None = None
    values: Unread | None = None

    def run(self, start: Node, carried: Mapping[str, object]) -> None:
        for node in targets_of(start, self.target, carried.get(OTHER)):
            if self.values is not None:
                set_properties(node, self.values)
            elif self.method is not None:
                call_method(node, self.method, self.arguments, carried)
