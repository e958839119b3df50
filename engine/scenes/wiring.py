"""Reads a scene's `connections`, and checks them against the nodes that they join."""

import contextlib
import inspect
from collections.abc import Callable, Sequence
from typing import Any, get_origin

import attrs

from engine.assets import limits
from engine.core.checks import Command, run_checks
from engine.core.conditions import Condition
from engine.core.node import Node
from engine.core.node2d import Node2D
from engine.core.orders import OTHER, Order, group_of, parameters_of, split_member
from engine.core.packed import PackedScene, Wire
from engine.core.paths import NodeNotFound
from engine.core.properties import bare_type
from engine.core.signals import Signal, kinds_carried, signals_of
from engine.scenes import scalars, upgrade
from engine.scenes.conditions import read_when
from engine.scenes.converter import Converter
from engine.scenes.deferred_value import DeferredValue, read_arguments
from engine.scenes.document import Mapping, Value
from engine.scenes.errors import Mistakes, error, quoted, suggest
from engine.scenes.node_types import exposed_methods
from engine.scenes.origin import Broken
from engine.scenes.reach import check_set, explain_miss, is_found_in_play

KEYS = ("signal", "to", "args", "set", "when", "if", "unless", "one_shot", "deferred", "remove")
EXAMPLE = "a mapping such as {signal: Button.pressed, to: Sound.play}"


def missing_node(root: Node, path: str) -> str | None:
    """Why a path fails, or None if it runs into a node that has been reported already."""
    try:
        root.get_node(path)
    except NodeNotFound as miss:
        parts = path.split("/")[: limits.NESTING]
        for count in range(len(parts) - 1, 0, -1):
            try:
                if isinstance(root.get_node("/".join(parts[:count])), Broken):
                    return None
            except NodeNotFound:
                continue
        return explain_miss(miss)
    return None


def read_wires(
    value: Value, packed: PackedScene[Node], converter: Converter, mistakes: Mistakes
) -> PackedScene[Node]:
    """A scene with these connections added, and without the inherited ones that they remove."""
    root = packed.instantiate()
    wires = []
    for item in scalars.sequence(value, "a list of connections, each after `- `"):
        with mistakes:
            source = scalars.mapping(item, EXAMPLE)
            is_removal = "remove" in source.values and converter.named(
                "remove", source.values["remove"], bool
            )
            wire = _read_wire(source, root, converter, mistakes, is_removal)
            if wire and is_removal:
                packed = _removed(packed, wire)
            elif wire:
                wires.append(wire)
    refuse_repeats(packed.wires, wires, mistakes)
    return attrs.evolve(packed, wires=(*packed.wires, *wires))


def ends_of_wire(wire: Wire, prefix: str = "") -> tuple[str, str, str, str]:
    target = wire.target
    method = wire.method
    if wire.order is not None:
        target = wire.order.target
        method = split_member(wire.order.method.text)[1] if wire.order.method else ""
    is_path = not group_of(target) and target.partition("/")[0] != OTHER
    target = f"{prefix}{target}".rstrip("/") if is_path else target
    return f"{prefix}{wire.source}".rstrip("/"), wire.signal, target, method


def _removed(packed: PackedScene[Node], unwanted: Wire) -> PackedScene[Node]:
    """Remove a connection that came from the inherited scene or from an instanced one."""
    ends = ends_of_wire(unwanted)
    others: list[str] = []
    found: list[Wire] = []

    def without(scene: PackedScene[Node], prefix: str) -> PackedScene[Node]:
        for wire in scene.wires:
            source, signal, target, method = ends_of_wire(wire, prefix)
            if (source, signal, target, method) == ends:
                found.append(wire)
            elif (source, signal) == ends[:2]:
                others.append(f"{target}.{method}" if method else target)
        wires = tuple(wire for wire in scene.wires if ends_of_wire(wire, prefix) != ends)
        children = dict(scene.children)
        if (name := ends[0].removeprefix(prefix).partition("/")[0]) in children and ends[0].startswith(
            prefix
        ):
            children[name] = without(children[name], f"{prefix}{name}/")
        return attrs.evolve(scene, wires=wires, children=children)

    packed = without(packed, "")
    if not found:
        advice = (
            f"; that signal goes to {', '.join(others)}" if others else "; nothing inherited uses that signal"
        )
        raise error(unwanted.origin.at, f"there is no such connection to remove{advice}")
    return packed


def refuse_repeats(inherited: Sequence[Wire], own: Sequence[Wire], mistakes: Mistakes) -> None:
    """A connection that is copied from an inherited scene would count every point twice."""
    first: dict[object, Wire] = {}
    for wire in (*inherited, *own):
        key = (
            wire.source,
            wire.signal,
            wire.target,
            wire.method,
            wire.one_shot,
            wire.deferred,
            wire.when,
            wire.order,
            wire.conditions,
        )
        earlier = first.setdefault((key, repr(sorted(wire.arguments.items()))), wire)
        if earlier is not wire:
            at = earlier.origin.at
            message = (
                f"this repeats the connection at {at.file}:{at.line}, so it would call twice; leave it out"
            )
            mistakes.add(wire.origin.at, message)


def _read_wire(
    source: Mapping, root: Node, converter: Converter, mistakes: Mistakes, is_removal: bool
) -> Wire | None:
    unknown = [name for name in source.values if name not in KEYS]
    for name in unknown:
        mistakes.add(
            source.keys[name].at, f"a connection has no {quoted(name)}{suggest(name, KEYS, 'it has')}"
        )
    switches = {}
    for name in ("one_shot", "deferred"):
        if name in source.values:
            with mistakes:
                switches[name] = converter.named(name, source.values[name], bool)
    for key in ("signal", "to"):
        if key not in source.values and not unknown:
            mistakes.add(source.at, f"this connection needs `{key}`")
    sender = receiver = order = None
    if "signal" in source.values:
        with mistakes:
            sender = _read_end(source.values["signal"], root, "signal", signals_of)
    if "to" in source.values:
        with mistakes:
            order = _read_order(source, root, converter)
            receiver = (
                None if order else _read_end(source.values["to"], root, "public method", exposed_methods)
            )
    if sender is None or not (receiver or order):
        return None
    path, signal_name, signal = sender
    when = read_when(source.values["when"], signal, converter) if "when" in source.values else ()
    conditions = tuple(
        (converter.named(key, source.values[key], Condition), key == "if")
        for key in ("if", "unless")
        if key in source.values
    )
    wire = Wire(
        path, signal_name, "", "", origin=source, when=when, order=order, conditions=conditions, **switches
    )
    if receiver is None:
        return wire
    passed, arguments = ((), {}) if is_removal else _match_arguments(source, signal, receiver[2], converter)
    for flaw in run_checks(root.get_node(receiver[0]), Command(receiver[1], arguments)):
        raise error(source.values.get("args", source).at, flaw.message)
    return attrs.evolve(wire, target=receiver[0], method=receiver[1], passed=passed, arguments=arguments)


def _read_order(source: Mapping, root: Node, converter: Converter) -> Order | None:
    """Read a `set`, or a call to a group or to `other`; None for a plain call.

    Groups and `other` are checked with the whole level.
    """
    to = DeferredValue(source.values["to"], converter)
    if "set" not in source.values:
        target = split_member(to.text)[0]
        arguments = DeferredValue(source.values["args"], converter) if "args" in source.values else None
        return Order(target, to, arguments) if is_found_in_play(root, target) else None
    if "args" in source.values:
        raise error(source.keys["args"].at, "give `args` to call a method, or `set` for properties, not both")
    values = DeferredValue(source.values["set"], converter)
    if is_found_in_play(root, to.text):
        return Order(to.text, values=values)
    if reason := missing_node(root, to.text):
        raise to.mistake(
            "with `set`, `to` names a node and no method" if "." in to.text.strip(".") else reason
        )
    with contextlib.suppress(NodeNotFound):
        node = root.get_node(to.text)
        if not isinstance(node, Broken):
            check_set(node, values)
        return Order(node.node_path.partition("/")[2], values=values)
    return Order(to.text, values=values)


def _read_end(
    value: Value, root: Node, what: str, members: Callable[[type[Node]], dict[str, Any]]
) -> tuple[str, str, Any] | None:
    wanted = f"a node and its {what}, as in `Path/To/Node.name`, or `.name` for the scene's root"
    path, dot, name = scalars.scalar(value, wanted).strip().rpartition(".")
    member: upgrade.Member = "signal" if what == "signal" else "method"
    if not dot and upgrade.current_name(type(root), member, name) not in members(type(root)):
        raise scalars.wrong(value, wanted)
    if group_of(path):
        raise error(value.at, "a signal comes from one node; connect it in the scene of the group's members")
    try:
        node = root.get_node(path)
    except NodeNotFound:
        if reason := missing_node(root, path):
            raise error(value.at, reason) from None
        return None
    if isinstance(node, Broken):
        return None
    name = upgrade.current_name(type(node), member, name)
    choices = members(type(node))
    if name not in choices:
        owner = (
            f"{node.name} ({type(node).__name__})" if path else f"the scene's root ({type(node).__name__})"
        )
        is_own = not name.startswith("_") and not hasattr(Node2D, name)
        if what != "signal" and is_own and inspect.isfunction(getattr(type(node), name, None)):
            raise error(
                value.at, f"{owner} has no {what} {quoted(name)} for YAML; in Python, mark it `@exposed`"
            )
        raise error(value.at, f"{owner} has no {what} {quoted(name)}{suggest(name, choices, 'it has')}")
    # The plain path, as a `%Name` may stop being unique in a scene that inherits this one.
    return node.node_path.partition("/")[2], name, choices[name]


def _match_arguments(
    source: Mapping, signal: Signal[*tuple[Any, ...]], method: Callable[..., Any], converter: Converter
) -> tuple[tuple[str, ...], dict[str, Any]]:
    """A method's parameters are filled by name, from `args` or else from the signal."""
    parameters = parameters_of(method)
    carried = kinds_carried(signal)
    mistakes = Mistakes()
    passed = []
    arguments = read_arguments(source.values.get("args"), method, converter)
    at = source.values["to"].at
    for name, parameter in parameters.items():
        if name in arguments:
            continue
        if name in signal.arguments and fits(carried.get(name), parameter.annotation):
            passed.append(name)
        elif parameter.default is parameter.empty:
            carries = ", ".join(signal.arguments) or "nothing"
            problem = (
                f"`{method.__name__}` needs the argument `{name}`, but `{signal.name}` carries {carries}"
            )
            problem += ", where it has another type" if name in signal.arguments else ""
            mistakes.add(at, f"{problem}; add `args: {{{name}: ...}}`")
    mistakes.raise_any()
    return tuple(passed), arguments


def fits(carried: Any, wanted: Any) -> bool:
    wanted = bare_type(wanted)
    carried = get_origin(carried) or carried
    wanted = get_origin(wanted) or wanted
    if not isinstance(carried, type) or not isinstance(wanted, type) or wanted is inspect.Parameter.empty:
        return True
    return issubclass(carried, wanted) or (carried, wanted) == (int, float)
