"""Changes to a list or a mapping. Each is one step of undo."""

import itertools
from typing import Any, get_args

from game.studio.editor.forms.shapes import ABSENT, Form, fields_of, folded, shape_of, start_of
from game.studio.editor.forms.slots import Slot


def item_kind(holder: Slot) -> Any:
    return get_args(holder.shape.base)[holder.shape.form is Form.MAPPING]


def can_grow(holder: Slot) -> bool:
    most = holder.shape.bounds.most
    return most is None or len(holder.parts) < most


def can_shrink(holder: Slot) -> bool:
    return len(holder.parts) > (holder.shape.bounds.least or 0)


def append(holder: Slot, value: Any = ABSENT) -> str:
    """Add an item and return its key. By default a number or a pair repeats the last item."""
    items = holder.items
    if value is ABSENT:
        is_repeated = items and shape_of(item_kind(holder)).form in (Form.NUMBER, Form.FIXED, Form.COLOR)
        value = items[-1] if is_repeated else start_of(item_kind(holder))
    holder.put([*items, value])
    return f"{holder.key}.{len(items) + 1}"


def add_entry(holder: Slot, name: str) -> str:
    """Returns the new part's key."""
    if name in holder.settings:
        holder.scope.editor.say(f"There is a `{name}` already", is_error=True)
    else:
        holder.put({**holder.settings, name: start_of(item_kind(holder))})
    return f"{holder.key}.{name}"


def add_node(children: Slot, kind: str) -> str:
    """Add a node to an inline scene, named after its type. Returns the new part's key."""
    taken = {part.field.name for part in children.parts}
    numbered = (f"{kind}{number}" for number in itertools.count(2))
    name = next(each for each in itertools.chain([kind], numbered) if each not in taken)
    children.put({**children.settings, name: {"type": kind}})
    return f"{children.key}.{name}"


def rename_entry(holder: Slot, old: str, name: str) -> None:
    if name in holder.settings:
        holder.scope.editor.say(f"There is a `{name}` already", is_error=True)
    else:
        holder.put({name if key == old else key: value for key, value in holder.settings.items()})


def move(holder: Slot, index: int, to: int) -> None:
    items = holder.items
    items.insert(to, items.pop(index))
    holder.put(items)


def duplicate(holder: Slot, index: int) -> None:
    items = holder.items
    holder.put([*items[: index + 1], *items[index:]])


def inner_list(item: Slot) -> Slot | None:
    """A step's required list of nested steps, if it has one."""
    is_step = item.shape.form is Form.ONE_OF
    return next((each for each in item.parts if is_step and _is_inner(each.field, item.shape.base)), None)


def _is_inner(field: Any, family: type) -> bool:
    shape = shape_of(field.kind)
    return field.default is ABSENT and shape.form is Form.LIST and get_args(shape.base)[0] is family


def wrappers(family: Any) -> dict[str, str]:
    """The steps that contain other steps, each with the name of the setting that holds them."""
    pairs = ((key, field) for key, member in family.members.items() for field in fields_of(member))
    return {key: field.name for key, field in pairs if _is_inner(field, family)}


def wrap(item: Slot, key: str) -> None:
    """Put a step inside a new one."""
    family = item.shape.base
    member = family.members[key]
    item.put({key: folded(member, {**start_of(member), wrappers(family)[key]: [item.value]})})


def move_in(holder: Slot, index: int) -> None:
    """Move a step to the end of the step above it."""
    inner = inner_list(holder.parts[index - 1])
    assert inner is not None
    items = holder.items
    items[index - 1 : index + 1] = [inner.store([*inner.items, items[index]])]
    holder.put(items)


def outer_list(holder: Slot) -> Slot | None:
    """The list that contains the parent step of these steps."""
    step = holder.parent
    return step.parent if step and step.parent and inner_list(step) is holder else None


def move_out(holder: Slot, index: int) -> None:
    """Move a step to just after its parent step. A parent that becomes empty is removed."""
    outer = outer_list(holder)
    assert outer is not None and holder.parent is not None
    rest = holder.items
    moved = rest.pop(index)
    items = outer.items
    place = int(holder.parent.field.name) - 1
    items[place : place + 1] = [holder.store(rest), moved] if rest else [moved]
    outer.put(items)
