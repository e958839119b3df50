"""The names that a text field suggests: of nodes, groups, animations and states."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from engine.core.node import Node
from engine.core.orders import OTHER, split_member, targets_of
from engine.core.signals import names_carried, signals_of
from engine.modules.behaviour.logic import States
from engine.nodes.sprite import AnimatedSprite
from engine.scenes.reach import Sender, groups_of
from engine.scenes.readings import numbers_to_read
from game.studio.editor.forms.shapes import Form
from game.studio.editor.forms.slots import Slot, target_of

N = TypeVar("N", bound=Node)
Names = dict[str, Iterable[str]]
"""By the heading that they are listed under."""


def source_of(slot: Slot) -> Callable[[], Names] | None:
    """What lists a slot's names, if it has any. Listing can be slow, so it waits until they are asked for."""
    named = slot.parent if slot.parent and slot.parent.shape.form is Form.LIST else slot
    name = named.field.name
    if named.parent is not None and named.parent.field.name == "when":
        return lambda: _carried(named)
    if named.field.section == "Counter" and name == "reads":
        return lambda: _numbers(named)
    if name == "animation" or named.field.section == "Gait":
        return lambda: _animations(named)
    if name in ("first", "state", "current"):
        return lambda: {"": [child.name for node in _nodes(named, States) for child in node.children]}
    return None


def _carried(slot: Slot) -> Names:
    """What a field of a connection's signal can be."""
    assert slot.parent is not None and slot.parent.parent is not None
    scope = slot.scope
    path, name = split_member(str(slot.parent.parent.settings.get("signal", "")))
    for source in targets_of(scope.editor.scene.nodes[scope.path], path):
        if signal := signals_of(type(source)).get(name):
            declared = [
                each for each in names_carried(signal, slot.field.name, source) or () if each[:1] != "*"
            ]
            if OTHER not in signal.arguments or slot.field.name not in (OTHER, "name"):
                return {"": declared}
            nodes = list(filter(Sender(source, name).may_carry, scope.others))
            groups = [*declared, *(group for node in nodes for group in groups_of(node))]
            return {
                "Groups": groups if slot.field.name == OTHER else [],
                "Nodes": [node.name for node in nodes],
            }
    return {}


def _numbers(slot: Slot) -> Names:
    return {
        path: [joined(path, name) for kind in kinds for name in numbers_to_read(kind)]
        for path, kinds in slot.scope.targets.items()
    }


def _animations(slot: Slot) -> Names:
    sprites = _nodes(slot, AnimatedSprite)
    # Its signal declares the names that it can carry, which are all of its animations.
    signal = signals_of(AnimatedSprite)["animation_finished"]
    return {"": [name for sprite in sprites for name in names_carried(signal, "animation", sprite) or ()]}


def _nodes(slot: Slot, kind: type[N]) -> list[N]:
    """The nodes of a type that a property or an argument is for."""
    path = ".." if slot.field.section == "Gait" else target_of(slot.parent) if slot.parent else "."
    found = targets_of(slot.scope.editor.scene.nodes[slot.scope.path], path)
    return [node for node in found if isinstance(node, kind)]


def joined(path: str, member: str) -> str:
    """Join a path and a member: `Health.died`, `.died` for the node itself, `..died` for its parent."""
    return f"{path}{member}" if path.endswith(".") else f"{path}.{member}"
