"""The texts that a level's files give one setting, wherever they give it."""

from collections.abc import Iterator

import attrs

from engine.core.node import Node
from engine.core.packed import wires_of
from engine.core.properties import properties_of
from engine.scenes.deferred_value import DeferredValue, plain


def texts_written(nodes: list[Node], setting: str) -> Iterator[str]:
    """Among the nodes' properties, their steps, and the values of their connections."""
    pending: list[object] = []
    for node in nodes:
        pending.append({name: getattr(node, name) for name in properties_of(type(node))})
        for wire in wires_of(node):
            pending += [wire.arguments, wire.order]
    seen: dict[int, object] = {}
    while pending:
        value = pending.pop()
        if id(value) in seen:
            continue
        seen[id(value)] = value
        if isinstance(value, DeferredValue):
            pending.append(plain(value.value))
        elif isinstance(value, dict):
            if isinstance(text := value.get(setting), str):
                yield text
            pending += value.values()
        elif isinstance(value, tuple | list):
            pending += value
        elif attrs.has(type(value)):
            pending.append({name: getattr(value, name) for name in properties_of(type(value))})
            pending.append(getattr(value, "inner", ()))
