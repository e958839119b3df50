"""Checks a step's or a connection's calls and values against the nodes that it targets."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import attrs

from engine.core.checks import Command, Comparison, run_checks
from engine.core.conditions import Condition, FieldMatch
from engine.core.node import Node
from engine.core.orders import OTHER, Order, below_other, group_of, targets_of
from engine.core.packed import PackedScene
from engine.core.paths import NodeNotFound, needs_of, with_article
from engine.core.properties import Flaw, UntypedValue, cached_by_class, properties_of
from engine.core.signals import Signal, names_carried, signals_of
from engine.scenes.errors import ContentError, closest, did_you_mean, suggest
from engine.scenes.origin import Broken
from engine.scenes.readings import numbers_to_read


class Sender(NamedTuple):
    """A signal that carries `other`, as a connection or a step hears it."""

    source: Node
    name: str
    when: tuple[FieldMatch, ...] = ()

    def signal(self) -> Signal[*tuple[Any, ...]]:
        return signals_of(type(self.source))[self.name]

    def may_carry(self, node: Node) -> bool:
        groups = names_carried(self.signal(), OTHER, self.source)
        if groups and set(groups).isdisjoint(groups_of(node)):
            return False
        names = {node.name, *groups_of(node)}
        return all(not names.isdisjoint(each.one_of) for each in self.when if each.field == OTHER)


def senders_of(holder: Node, path: str, name: str, when: tuple[FieldMatch, ...] = ()) -> list[Sender]:
    """The signal of that name, of the node at a path, if it carries `other`."""
    signals = ((node, signals_of(type(node)).get(name)) for node in targets_of(holder, path))
    return [Sender(node, name, when) for node, signal in signals if signal and OTHER in signal.arguments]


def is_found_in_play(start: Node, target: str) -> bool:
    """Whether it is a group or `other`, so that the nodes are not known on loading."""
    return group_of(target) is not None or below_other(start, target) is not None


def check_each(
    start: Node,
    target: str,
    check: Callable[[Node], object],
    frees: bool = False,
    senders: Iterable[Sender] = (),
) -> Iterator[Flaw]:
    """Yields what is wrong with a path. `check` raises a ContentError for a node that does not fit.

    A scene that is part of a level may name nodes above its root, and groups of other scenes. Those are
    checked once it is in a whole level. `senders` are the signals that `other` may come from.
    """
    top = _top_of(start)
    if (rest := below_other(start, target)) is not None:
        yield from _check_other(top, rest, check, list(senders))
        return
    if (group := group_of(target)) is not None:
        yield from _check_group(top, group, check)
        return
    try:
        node = start.get_node(target)
    except NodeNotFound as miss:
        if not any(isinstance(each, Broken) for each in top.walk()) and (
            top.node_traits.is_level or not _leaves_scene(start, target)
        ):
            yield Flaw(explain_miss(miss))
        return
    if isinstance(node, Broken):
        return
    check(node)
    if frees:
        yield from _needed_parts(node)


def explain_miss(miss: NodeNotFound) -> str:
    meant = closest(miss.name, miss.choices)
    return f"{miss.problem}{did_you_mean(meant)}" if meant else str(miss)


def check_call(
    node: Node, method: UntypedValue, arguments: UntypedValue | None, carried: tuple[str, ...]
) -> None:
    name, _, given = method.check_call(type(node), arguments, carried)
    for flaw in run_checks(node, Command(name, given)):
        raise (arguments or method).mistake(flaw.message)


def check_set(node: Node, values: UntypedValue) -> None:
    values.check_properties(type(node))
    for flaw in run_checks(node, Command("", values.as_properties(type(node)))):
        raise values.mistake(flaw.message)


def check_condition(
    condition: Condition, start: Node, default: str, senders: Iterable[Sender] = ()
) -> Iterator[Flaw]:
    """Check the node, the properties and the group that an `if` names."""

    def check(node: Node) -> None:
        for key, values in condition.comparisons:
            wanted = values.check_readings(type(node), key != "equals")
            for flaw in run_checks(node, Comparison(wanted)):
                raise values.mistake(flaw.message)
        if condition.touches and not node.node_traits.has_box:
            not_areas.append(node)

    not_areas: list[Node] = []
    target = condition.node or default
    if condition.is_about_node:
        yield from check_each(start, target, check, senders=senders)
    if not_areas and not is_found_in_play(start, target):
        problem = f"`touches` is for an Area, and `{not_areas[0].name}` is {with_article(type(not_areas[0]))}"
        yield Flaw(f"{problem}; name the Area as `node`")
    if condition.touches:
        yield from check_each(start, f"group({condition.touches})", lambda node: None)


def check_number(start: Node, target: str, name: str) -> Iterator[Flaw]:
    """Check that the node at a path, or one of a group, has a number of that name."""
    if not name or below_other(start, target) is not None:
        yield Flaw("expected a node and one of its numbers, as in `../Clock.time_left`")
        return
    nodes: list[Node] = []
    yield from check_each(start, target, nodes.append)
    if nodes and (group := group_of(target)) is not None:
        nodes = [node for node in possible_nodes(_top_of(start)) if group in groups_of(node)]
    numbers = dict.fromkeys(each for node in nodes for each in numbers_to_read(type(node)))
    if nodes and name not in numbers:
        yield Flaw(f"{type(nodes[0]).__name__} has no number `{name}`{suggest(name, numbers, 'it has')}")


def check_order(order: Order, carried: tuple[str, ...], node: Node) -> None:
    if order.values is not None:
        check_set(node, order.values)
    elif order.method is not None:
        check_call(node, order.method, order.arguments, carried)


def _leaves_scene(start: Node, path: str) -> bool:
    levels_up = path.split("/").count("..")
    return "%" in path or levels_up >= len(list(start.lineage()))


def _check_group(top: Node, group: str, check: Callable[[Node], object]) -> Iterator[Flaw]:
    """One member that fits is enough, because a group may hold nodes of many types."""
    if not top.node_traits.is_level:
        return
    # Making a copy of all that the level can spawn is slow, and seldom needed.
    for node in top.walk():
        if group in node.groups or group in node.node_traits.groups:
            with contextlib.suppress(ContentError):
                check(node)
                return
    nodes = list(possible_nodes(top))
    members = [node for node in nodes if group in groups_of(node)]
    if not members and not any(isinstance(node, Broken) for node in nodes):
        groups = dict.fromkeys(each for node in nodes for each in groups_of(node))
        yield Flaw(f"nothing in this level is in the group `{group}`{suggest(group, groups, 'there are')}")
    _check_any(members, check)


def _check_other(
    top: Node, path: str, check: Callable[[Node], object], senders: list[Sender]
) -> Iterator[Flaw]:
    """As for a group, one node that fits is enough."""
    nodes = level_nodes(top)
    others = [node for node in nodes if not senders or any(each.may_carry(node) for each in senders)]
    targets = [target for node in others for target in targets_of(node, path)]
    if others and not targets:
        children = dict.fromkeys(child.name for node in others for child in node.children)
        advice = suggest(path, children, "there are")
        yield Flaw(f"nothing that can be `other` here has a node `{path}`{advice}")
    _check_any(targets, check)


def _check_any(nodes: list[Node], check: Callable[[Node], object]) -> None:
    problems = []
    for node in nodes:
        try:
            check(node)
            return
        except ContentError as problem:
            problems.append(problem)
    if problems:
        raise problems[0]


def _needed_parts(freed: Node) -> Iterator[Flaw]:
    if freed.node_traits.is_level:
        yield Flaw(f"{with_article(type(freed))} cannot be freed: it is the level being played")
    for user in freed.parent.lineage() if freed.parent else ():
        for need in needs_of(type(user)):
            with contextlib.suppress(NodeNotFound):
                if freed in user.get_node(need.path).lineage():
                    yield Flaw(f"this would free `{need.path}`, which {type(user).__name__} needs")


def groups_of(node: Node) -> tuple[str, ...]:
    """A node's groups, including those that it joins when it enters a tree."""
    from_children = (group for child in node.children for group in child.node_traits.parent_groups)
    return (*node.groups, *node.node_traits.groups, *from_children)


def possible_nodes(top: Node) -> Iterator[Node]:
    """The nodes of a scene, and one copy of each scene that any of them can make."""
    seen: set[int] = set()
    pending = [top]
    while pending:
        for node in pending.pop().walk():
            yield node
            pending += [scene.instantiate() for scene in scenes_made_by(node, seen)]


def level_nodes(member: Node) -> list[Node]:
    """All that its level can hold; none for a part of a level, or a level with mistakes."""
    top = _top_of(member)
    nodes = list(possible_nodes(top)) if top.node_traits.is_level else []
    return [] if any(isinstance(node, Broken) for node in nodes) else nodes


def _top_of(node: Node) -> Node:
    return list(node.lineage())[-1]


def scenes_made_by(node: Node, seen: set[int]) -> Iterator[PackedScene[Node]]:
    """The scenes held by a node's properties, including default values."""
    given = node.packed.properties if node.packed else {}
    return _scenes_in(list({**_default_scenes(type(node)), **given}.values()), seen)


@cached_by_class
def _default_scenes(kind: type) -> dict[str, object]:
    fields = properties_of(kind).items()
    return {name: field.default for name, field in fields if isinstance(field.default, PackedScene)}


def _scenes_in(values: list[object], seen: set[int]) -> Iterator[PackedScene[Node]]:
    while values:
        value = values.pop()
        if isinstance(value, str | int | float) or id(value) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, PackedScene):
            yield value
        elif isinstance(value, tuple | list | dict):
            values += value.values() if isinstance(value, dict) else value
        elif getattr(value, "borrows_steps", False):
            values += getattr(value, "inner", ())
        elif attrs.has(type(value)):
            values += [getattr(value, name) for name in properties_of(type(value))]
