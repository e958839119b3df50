"""The checks that need a scene's nodes: required children, and what each type finds wrong."""

from engine.core.node import Node
from engine.core.packed import PackedScene
from engine.core.paths import NodeNotFound, needs_of
from engine.scenes.builder import check_size
from engine.scenes.converter import locate
from engine.scenes.errors import Mistakes
from engine.scenes.origin import Broken, origin_of
from engine.scenes.wiring import missing_node


def review(packed: PackedScene[Node], mistakes: Mistakes) -> int:
    """Check a scene, and return how many nodes it comes to."""
    nodes = list(packed.instantiate().walk())
    size = len(nodes)
    for node in nodes:
        size += node.expansion()
        check_size((origin_of(node) or packed.origin).key, size)
    needs = {kind: needs_of(kind) for kind in set(map(type, nodes))}
    for node in nodes:
        origin = origin_of(node)
        assert origin is not None
        is_whole = True
        for need in needs[type(node)]:
            try:
                found = node.get_node(need.path)
            except NodeNotFound:
                reason = missing_node(node, need.path)
            else:
                if isinstance(found, need.kind):
                    is_whole = is_whole and _is_sound(found)
                    continue
                reason = None if isinstance(found, Broken) else f"it is a {type(found).__name__}"
            is_whole = False
            if reason:
                wanted = f"a {need.kind.__name__} named `{need.path}`"
                mistakes.add(origin.at, f"{type(node).__name__} needs {wanted}, but {reason}")
        if is_whole and origin.is_sound:
            _add_flaws(node, mistakes)
    return size


def _is_sound(node: Node) -> bool:
    origin = origin_of(node)
    return origin is not None and origin.is_sound


def _add_flaws(node: Node, mistakes: Mistakes) -> None:
    for flaw in node.flaws():
        holder = flaw.node if isinstance(flaw.node, Node) else node
        origin = origin_of(holder) or origin_of(node)
        assert origin is not None
        name = str(flaw.where[0]) if flaw.where else ""
        if name not in origin.values:
            mistakes.add(origin.at, flaw.message)
        elif holder.packed is not None and name in holder.packed.properties:
            mistakes.add(locate(origin.values[name], flaw.where[1:]), flaw.message)
