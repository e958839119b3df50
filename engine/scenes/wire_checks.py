"""The checks of a connection that need the whole scene: groups, `other`, `if`, and the names in `when`."""

import functools
from collections.abc import Iterator
from typing import Any

from engine.core.conditions import FieldMatch
from engine.core.node import Node
from engine.core.orders import OTHER, below_other, targets_of
from engine.core.packed import Wire
from engine.core.properties import Flaw
from engine.core.signals import ANY_NODE, Signal, kinds_carried, names_carried, signals_of
from engine.scenes.conditions import is_node_kind
from engine.scenes.converter import locate
from engine.scenes.errors import Mistakes, quoted, suggest
from engine.scenes.origin import Broken
from engine.scenes.reach import (
    Sender,
    check_condition,
    check_each,
    check_order,
    groups_of,
    is_found_in_play,
    possible_nodes,
)


def check_wires(holder: Node, mistakes: Mistakes) -> None:
    for wire in holder.packed.wires if holder.packed else ():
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
    for index, name in enumerate(match.one_of) if known is not None else ():
        # Copies of a scene are numbered.
        if known is not None and name not in known and str(name).rstrip("0123456789") not in known:
            advice = suggest(str(name), known, "it can be")
            message = f"`{match.field}` is never {quoted(str(name))} here{advice}"
            yield Flaw(
                message, ("when", match.field, *([index] if len(match.one_of) > 1 else [])), None, True
            )


def _names_in_level(sender: Sender, with_groups: bool) -> tuple[str, ...] | None:
    """The names of the nodes that a signal can carry, or None if they are not known yet."""
    top = list(sender.source.lineage())[-1]
    nodes = list(possible_nodes(top)) if top.node_traits.is_level else []
    if not nodes or any(isinstance(node, Broken) for node in nodes):
        return None
    nodes = [node for node in nodes if sender.may_carry(node)]
    groups = [group for node in nodes for group in groups_of(node)] if with_groups else []
    return tuple(dict.fromkeys([*groups, *(node.name for node in nodes)]))
