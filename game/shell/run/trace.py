"""Every signal of a run as plain data, for `simulate --trace`."""

from collections.abc import Callable
from typing import Any

from engine import Color, Node, suggest
from engine.tools import signals_of


class Trace:
    """A tree's `on_signal`. `wanted` are paths, names or groups; with none, every node is traced."""

    def __init__(self, wanted: tuple[str, ...], write: Callable[[str, dict[str, Any]], None]) -> None:
        self._wanted = wanted
        self._write = write
        self._heard: set[str] = set()
        self._names: dict[str, None] = {}

    def __call__(self, node: Node, signal: str, fields: tuple[Any, ...]) -> None:
        # A tween's `finished` comes with its node, but is none of the node's signals.
        declared = signals_of(type(node)).get(signal)
        if declared is None:
            return
        if self._wanted:
            names = _names_of(node)
            self._names.update(dict.fromkeys(names))
            if set(names).isdisjoint(self._wanted):
                return
            self._heard.update(names)
        line = {"node": _path_of(node), "signal": signal}
        for name, value in zip(declared.arguments, fields, strict=False):
            is_taken = name in ("t", "event", "node", "signal")
            line[f"{name}_" if is_taken else name] = _plain(value)
        self._write("signal", line)

    def warn_of_silence(self, level: Node) -> None:
        for name in self._wanted:
            if name not in self._heard:
                advice = suggest(name, self._names, "those that did are")
                level.tree.director.show_warning(f"no signal came from `{name}`{advice}")


def _lineage_in_level(node: Node) -> list[Node]:
    """From the level's child down to the node."""
    nodes = []
    for each in node.lineage():
        if each.node_traits.is_level:
            break
        nodes.append(each)
    return nodes[::-1]


def _path_of(node: Node) -> str:
    return "/".join(each.name for each in _lineage_in_level(node)) or "."


def _names_of(node: Node) -> list[str]:
    """The paths, names and groups that select a node."""
    nodes = _lineage_in_level(node) or [node]
    return [name for each in nodes for name in (_path_of(each), each.name, *each.groups)]


def _plain(value: Any) -> Any:
    if isinstance(value, Node):
        return _path_of(value)
    if isinstance(value, Color):
        return "#" + "".join(f"{round(min(part, 1) * 255):02x}" for part in value)
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    if isinstance(value, float):
        return round(value, 4)
    return value if value is None or isinstance(value, int | str) else str(value)
