"""The checks of a connection that need the whole scene: groups, `other`, `if`, and the names in `when`."""

import functools
from collections.abc import Iterator
from typing import Any

from engine.core.conditions import FieldMatch
from engine.core.node import Node
from engine.core.orders import OTHER, below_other, targets_of
from engine.core.packed import Wire, wires_of
from engine.core.properties import Flaw
from engine.core.signals import (
    ANY_NODE,
    ANY_SETTING,
    Signal,
    kinds_carried,
    list_of_names,
    names_carried,
    signals_of,
)
from engine.scenes.conditions import is_node_kind
from engine.scenes.document import locate
from engine.scenes.errors import Mistakes, quoted, suggest
from engine.scenes.reach import (
    Sender,
    check_condition,
    check_each,
    check_order,
    groups_of,
    is_found_in_play,
    level_nodes,
)
from engine.scenes.written import texts_written


def check_wires(holder: Node, mistakes: Mistakes) -> None:
    for wire in wires_of(holder):
        if not wire.is_filtered and not (wire.order and is_found_in_play(holder, wire.order.target)):
            continue
        for source in targets_of(holder, wire.source):
            if wire.signal in signals_of(type(source)):
                with mistakes:
                    for flaw in _flaws(wire, holder, Sender(source, wire.signal, wire.when)):
                        mistakes.report(locate(wire.origin, flaw.where), flaw)


def _flaws(wire: Wire, holder: Node, sender: Sender) -> Iterator[Flaw]:
    signal = sender.signal()
    for match in wire.when:
        yield from _unknown_names(match, sender.source, signal)
    if wire.order and is_found_in_play(holder, wire.order.target):
        check = functools.partial(check_order, wire.order, signal.arguments)
        flaws = _lacks_other(holder, wire.order.target, signal) or check_each(
            holder, wire.order.target, check, senders=[sender]
        )
        yield from (flaw._replace(where=("to",)) for flaw in flaws)
    for condition, wanted in wire.conditions:
        flaws = _lacks_other(holder, condition.node or "", signal) or check_condition(
            condition, holder, ".", [sender]
        )
        yield from (flaw._replace(where=("if" if wanted else "unless",)) for flaw in flaws)


def _lacks_other(holder: Node, target: str, signal: Signal[*tuple[Any, ...]]) -> list[Flaw]:
    if below_other(holder, target) is None or OTHER in signal.arguments:
        return []
    carries = ", ".join(signal.arguments) or "nothing"
    return [Flaw(f"`{signal.name}` has no `other`: it carries {carries}; name a node or a group instead")]


def _unknown_names(match: FieldMatch, source: Node, signal: Signal[*tuple[Any, ...]]) -> Iterator[Flaw]:
    """These are warnings, as Python may give a node a name or a group that no scene shows."""
    known = names_carried(signal, match.field, source)
    is_node = is_node_kind(kinds_carried(signal).get(match.field))
    if is_node or known == (ANY_NODE,):
        known = _names_in_level(Sender(source, signal.name), with_groups=is_node)
    elif known and known[0].startswith(ANY_SETTING):
        known = _texts_in_level(source, match.field, known[0].removeprefix(ANY_SETTING))
    for index, name in enumerate(match.one_of) if known is not None else ():
        # Copies of a scene are numbered.
        if known is not None and name not in known and str(name).rstrip("0123456789") not in known:
            advice = suggest(str(name), [each for each in known if each], "it can be")
            if is_node and (listed := list_of_names(signal, match.field)):
                is_group = any(name in groups_of(node) for node in level_nodes(source))
                advice = f"; add it to the `{listed}` of `{source.name}`" if is_group else advice
            message = f"`{match.field}` is never {quoted(str(name))} here{advice}"
            yield Flaw(
                message, ("when", match.field, *([index] if len(match.one_of) > 1 else [])), None, True
            )


def _texts_in_level(source: Node, field: str, setting: str) -> tuple[str, ...] | None:
    """None if they are not known yet, or if another signal passes its own text on to this node."""
    nodes = level_nodes(source)
    wires = ((node, wire) for node in nodes for wire in wires_of(node))
    if not nodes or any(
        field in wire.passed and source in targets_of(node, wire.target) for node, wire in wires
    ):
        return None
    return tuple(sorted({"", *texts_written(nodes, setting)}))


def _names_in_level(sender: Sender, with_groups: bool) -> tuple[str, ...] | None:
    """The names of the nodes that a signal can carry, or None if they are not known yet."""
    nodes = level_nodes(sender.source)
    if not nodes:
        return None
    nodes = [node for node in nodes if sender.may_carry(node)]
    groups = [group for node in nodes for group in groups_of(node)] if with_groups else []
    return tuple(dict.fromkeys([*groups, *(node.name for node in nodes)]))
