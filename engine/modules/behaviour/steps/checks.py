"""Checks of each step against the nodes that it names. They may also raise a ContentError."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from engine.core.checks import checks
from engine.core.node import Node
from engine.core.orders import OTHER, parameters_of, split_member, targets_of
from engine.core.packed import wires_of
from engine.core.properties import Flaw
from engine.core.signals import signals_of
from engine.modules.behaviour.steps.actions import (
    CallStep,
    Free,
    If,
    Set,
    Spawn,
    TweenStep,
    WaitFor,
    can_tween,
)
from engine.scenes.errors import suggest
from engine.scenes.node_types import exposed_methods
from engine.scenes.reach import Sender, check_call, check_condition, check_each, check_set, senders_of
from engine.scenes.upgrade import current_name


@checks(WaitFor, given=Node)
def signal_exists(step: WaitFor, host: Node) -> Iterator[Flaw]:
    path, name = split_member(step.signal.text)

    def check(node: Node) -> None:
        signals = signals_of(type(node))
        if current_name(type(node), "signal", name) not in signals:
            advice = suggest(name, signals, "it has")
            raise step.signal.mistake(f"{type(node).__name__} has no signal `{name}`{advice}")

    return _check_each(host, path, check)


@checks(Set, given=Node)
def properties_can_be_set(step: Set, host: Node) -> Iterator[Flaw]:
    return _check_each(host, step.node, lambda node: check_set(node, step.to))


@checks(TweenStep, given=Node)
def properties_can_be_tweened(step: TweenStep, host: Node) -> Iterator[Flaw]:
    def check(node: Node) -> None:
        if step.by:
            step.by.check_amounts(type(node))
        if step.to:
            step.to.check_properties(type(node))
            for name, end in step.to.as_properties(type(node)).items():
                if not can_tween(end):
                    problem = f"`{name}` is not a number, a pair or a colour"
                    raise step.to.mistake(f"{problem}; change it with `set`")

    return _check_each(host, step.node, check)


@checks(CallStep, given=Node)
def method_can_be_called(step: CallStep, host: Node) -> Iterator[Flaw]:
    path, name = split_member(step.to.text)

    def check(node: Node) -> None:
        method = exposed_methods(type(node)).get(name)
        has_other = method is not None and OTHER in parameters_of(method) and any(senders_to(host))
        check_call(node, step.to, step.args, (OTHER,) if has_other else ())

    return _check_each(host, path, check)


@checks(Free, given=Node)
def node_can_be_freed(step: Free, host: Node) -> Iterator[Flaw]:
    return _check_each(host, step.node, lambda node: None, frees=True)


@checks(Spawn, given=Node)
def parent_exists(step: Spawn, host: Node) -> Iterable[Flaw]:
    return _check_each(host, step.under, lambda node: None) if step.under else ()


@checks(If, given=Node)
def condition_can_be_tested(step: If, host: Node) -> Iterator[Flaw]:
    return check_condition(step, host, "..", senders_to(host))


def _check_each(
    host: Node, path: str, check: Callable[[Node], object], frees: bool = False
) -> Iterator[Flaw]:
    return check_each(host, path, check, frees, senders_to(host))


def senders_to(host: Any) -> Iterator[Sender]:
    """The signals that give a Sequence its `other`, as far as its scene shows."""
    for holder in host.lineage():
        for wire in wires_of(holder):
            if OTHER in wire.passed and host in targets_of(holder, wire.target):
                yield from senders_of(holder, wire.source, wire.signal, wire.when)
    for step in host.every_step():
        if isinstance(step, WaitFor):
            yield from senders_of(host, *split_member(step.signal.text))
