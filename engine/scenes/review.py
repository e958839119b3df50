"""Checks an instance of a scene: required children, groups, and each node's flaws."""

import contextlib
from collections.abc import Iterable, Iterator

from engine.assets.folders import Folders
from engine.core.checks import run_checks
from engine.core.node import Node
from engine.core.packed import PackedScene, Wire, wires_of
from engine.core.paths import NodeNotFound, needs_of, with_article
from engine.core.properties import Flaw, OneOf
from engine.scenes.builder import check_size
from engine.scenes.document import locate
from engine.scenes.errors import Mistakes, quoted
from engine.scenes.origin import Broken, origin_of
from engine.scenes.reach import possible_nodes
from engine.scenes.wire_checks import check_wires
from engine.scenes.wiring import missing_node


def review(
    packed: PackedScene[Node],
    mistakes: Mistakes,
    permanent: tuple[type[Node], ...] = (),
    folders: Folders | None = None,
) -> int:
    """Check a scene, and return its node count. No connection may free a `permanent` type.

    With `folders`, the checks that read asset files run too.
    """
    nodes = list(packed.instantiate().walk())
    size = size_of(nodes, packed)
    freed = dict(_freed_by_wires(nodes))
    for node, wire in freed.items():
        if kept := next((each for each in node.walk() if isinstance(each, permanent)), None):
            message = f"{with_article(type(kept))} cannot be freed: it is the level being played"
            mistakes.add(wire.origin.values["to"].at, message)
    for node in nodes:
        origin = origin_of(node)
        if origin is None:
            continue
        has_its_needs = True
        for need in needs_of(type(node)):
            try:
                found = node.get_node(need.path)
            except NodeNotFound:
                reason = missing_node(node, need.path)
            else:
                if isinstance(found, need.kind):
                    has_its_needs = has_its_needs and _is_valid(found)
                    if freed:
                        _check_kept(found, node, freed, mistakes)
                    continue
                reason = None if isinstance(found, Broken) else f"it is {with_article(type(found))}"
            has_its_needs = False
            if reason:
                wanted = f"{with_article(need.kind)} named `{need.path}`"
                mistakes.add(origin.at, f"{type(node).__name__} needs {wanted}, but {reason}")
        if has_its_needs and origin.is_valid:
            with mistakes:
                add_flaws(node, node.flaws(), mistakes)
                if type(node).flaws is not Node.flaws:
                    # An override may not have called `super().flaws()`. A repeated flaw counts once.
                    add_flaws(node, run_checks(node), mistakes)
                if folders is not None:
                    add_flaws(node, run_checks(node, folders), mistakes)
        check_wires(node, mistakes)
    if nodes[0].node_traits.is_level:
        _check_spawned(nodes[0], set(nodes), mistakes)
    return size


def size_of(nodes: list[Node], packed: PackedScene[Node]) -> int:
    """How many nodes a copy of a scene comes to, with those that they make. Too many is an error."""
    size = len(nodes)
    for node in nodes:
        if generated := node.expansion():
            size += generated
            check_size((origin_of(node) or packed.origin).key, size)
    return size


def _check_spawned(level: Node, own: set[Node], mistakes: Mistakes) -> None:
    """Check the groups that spawned scenes name, which cannot be done while they are loaded alone."""
    for node in list(possible_nodes(level)):
        if node not in own and node.parent is None:
            level.add_child(node)
            for part in node.walk():
                check_wires(part, mistakes)
                if hasattr(part, "every_step") or part.node_traits.is_checked_in_place:
                    with mistakes:
                        add_flaws(part, part.flaws(), mistakes)
            level.remove_child(node)


def _freed_by_wires(nodes: list[Node]) -> Iterator[tuple[Node, Wire]]:
    for holder in nodes:
        for wire in wires_of(holder):
            if wire.method == "queue_free":
                with contextlib.suppress(NodeNotFound):
                    yield holder.get_node(wire.target), wire


def _check_kept(needed: Node, user: Node, freed: dict[Node, Wire], mistakes: Mistakes) -> None:
    above_user = set(user.lineage())
    for node in needed.lineage():
        if node in freed and node not in above_user:
            message = f"this would free {quoted(needed.name)}, which {type(user).__name__} needs"
            mistakes.add(freed[node].origin.values["to"].at, message)


def _is_valid(node: Node) -> bool:
    origin = origin_of(node)
    return origin is not None and origin.is_valid


def add_flaws(node: Node, flaws: Iterable[Flaw], mistakes: Mistakes) -> None:
    """Locate each flaw in its file, and add it to `mistakes`."""
    for flaw in flaws:
        if isinstance(flaw.node, OneOf) and flaw.node.written_at:
            mistakes.report(flaw.node.written_at, flaw)
            continue
        holder = flaw.node if isinstance(flaw.node, Node) else node
        # An unreadable node may be the right parent, or the missing child, so such flaws are skipped.
        if isinstance(holder.parent, Broken) and not flaw.where:
            continue
        is_about_own_property = holder is node and flaw.where
        if not is_about_own_property and any(isinstance(each, Broken) for each in node.walk()):
            continue
        origin = origin_of(holder) or origin_of(node)
        assert origin is not None
        name = str(flaw.where[0]) if flaw.where else ""
        if name not in origin.values:
            mistakes.report(origin.at, flaw)
        elif holder.packed is not None and name in holder.packed.properties:
            mistakes.report(locate(origin.values[name], flaw.where[1:]), flaw)
