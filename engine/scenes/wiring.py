"""Reading a scene's `connections` against the nodes that they join."""

import inspect
from collections.abc import Callable, Sequence
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from engine.assets import limits
from engine.core.node import Node
from engine.core.node2d import Node2D
from engine.core.packed import Wire
from engine.core.paths import NodeNotFound
from engine.core.signals import Signal, signals_of
from engine.scenes import scalars
from engine.scenes.converter import Converter, is_optional
from engine.scenes.document import Mapping, Value
from engine.scenes.errors import Mistakes, closest, did_you_mean, error, quoted, suggest
from engine.scenes.node_types import NodeTypes
from engine.scenes.origin import Broken

KEYS = ("signal", "to", "args", "one_shot", "deferred")
EXAMPLE = "a mapping such as {signal: Button.pressed, to: Sound.play}"


def parameters_of(method: Callable[..., Any]) -> dict[str, inspect.Parameter]:
    """What a connection can give a method, by name."""
    _, *parameters = inspect.signature(method).parameters.values()
    if any(isinstance(each.annotation, str) for each in parameters):
        hints = get_type_hints(method, include_extras=True)
        parameters = [each.replace(annotation=hints.get(each.name, each.empty)) for each in parameters]
    return {
        each.name: each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    }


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
        meant = closest(miss.name, miss.choices)
        return f"{miss.problem}{did_you_mean(meant)}" if meant else str(miss)
    return None


def read_wires(
    value: Value, root: Node, types: NodeTypes, converter: Converter, mistakes: Mistakes
) -> list[Wire]:
    wires = []
    for item in scalars.sequence(value, "a list of connections, each after `- `"):
        with mistakes:
            if wire := _read_wire(scalars.mapping(item, EXAMPLE), root, types, converter, mistakes):
                wires.append(wire)
    return wires


def refuse_repeats(inherited: Sequence[Wire], own: Sequence[Wire], mistakes: Mistakes) -> None:
    """A connection that is copied from an inherited scene would count every point twice."""
    first: dict[object, Wire] = {}
    for wire in (*inherited, *own):
        key = (wire.source, wire.signal, wire.target, wire.method, wire.one_shot, wire.deferred)
        earlier = first.setdefault((key, repr(sorted(wire.arguments.items()))), wire)
        if earlier is not wire:
            at = earlier.origin.at
            message = (
                f"this repeats the connection at {at.file}:{at.line}, so it would call twice; leave it out"
            )
            mistakes.add(wire.origin.at, message)


def _read_wire(
    source: Mapping, root: Node, types: NodeTypes, converter: Converter, mistakes: Mistakes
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
    ends = []
    members: Callable[[type[Node]], dict[str, Any]]
    for key, what, members in (("signal", "signal", signals_of), ("to", "public method", types.methods)):
        if key in source.values:
            with mistakes:
                ends.append(_read_end(source.values[key], root, what, members))
        elif not unknown:
            mistakes.add(source.at, f"this connection needs `{key}`")
    if len(ends) < 2 or ends[0] is None or ends[1] is None:
        return None
    sender, signal_name, signal = ends[0]
    receiver, method_name, method = ends[1]
    passed, arguments = _match_arguments(source, signal, method, converter)
    return Wire(sender, signal_name, receiver, method_name, passed, arguments, origin=source, **switches)


def _read_end(
    value: Value, root: Node, what: str, members: Callable[[type[Node]], dict[str, Any]]
) -> tuple[str, str, Any] | None:
    wanted = f"a node and its {what}, as in `Path/To/Node.name`, or `.name` for the scene's root"
    path, dot, name = scalars.scalar(value, wanted).strip().rpartition(".")
    if not dot and name not in members(type(root)):
        raise scalars.wrong(value, wanted)
    try:
        node = root.get_node(path)
    except NodeNotFound:
        if reason := missing_node(root, path):
            raise error(value.at, reason) from None
        return None
    if isinstance(node, Broken):
        return None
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
    carried = dict(zip(signal.arguments, get_args(getattr(signal, "__orig_class__", None)), strict=False))
    mistakes = Mistakes()
    passed = []
    arguments = {}
    given = scalars.mapping(source.values["args"]) if "args" in source.values else None
    for name, value in given.values.items() if given else ():
        if name in parameters:
            kind = parameters[name].annotation
            with mistakes:
                arguments[name] = converter.named(
                    name, value, str if kind is inspect.Parameter.empty else kind
                )
        elif given:
            advice = suggest(name, parameters, "it takes") or "; it takes none"
            mistakes.add(given.keys[name].at, f"`{method.__name__}` has no argument {quoted(name)}{advice}")
    mistakes.raise_any()
    at = source.values["to"].at
    for name, parameter in parameters.items():
        if name in arguments:
            continue
        if name in signal.arguments and _fits(carried.get(name), parameter.annotation):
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


def _fits(carried: Any, wanted: Any) -> bool:
    while is_optional(wanted) or get_origin(wanted) is Annotated:
        wanted = get_args(wanted)[0]
    carried = get_origin(carried) or carried
    wanted = get_origin(wanted) or wanted
    if not isinstance(carried, type) or not isinstance(wanted, type) or wanted is inspect.Parameter.empty:
        return True
    return issubclass(carried, wanted) or (carried, wanted) == (int, float)
