"""An editable value in a file, at any depth."""

import contextlib
import functools
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, get_args

import attrs

from engine.core.color import Color
from engine.core.conditions import COMPARISONS
from engine.core.geometry import Vec2
from engine.core.node import Node
from engine.core.orders import OTHER, split_member
from engine.core.packed import PackedScene
from engine.core.properties import Range, is_start_only
from engine.core.signals import signals_of
from engine.core.varying import Amount
from engine.scenes.conditions import compared_as
from engine.scenes.errors import ContentError
from engine.scenes.node_types import exposed_methods
from engine.scenes.readings import comparable_of
from game.studio.editor.forms.scope import Scope
from game.studio.editor.forms.shapes import (
    ABSENT,
    AMOUNTS,
    ChildNode,
    Field,
    Form,
    Shape,
    Values,
    Variants,
    arguments_of,
    data_of,
    fields_of,
    folded,
    kind_like,
    parts_of_fixed,
    shape_of,
    start_of,
    unfolded,
    with_guard_outside,
)

RANGES: Variants = {"At least": ("min",), "At most": ("max",), "Between": ("min", "max")}
MAY_VARY = ("set", "to", "by", "args")
TWEENED = (int, float, Vec2, Color)
MOVABLE = ("position", "rotation", "scale")


@attrs.frozen
class Slot:
    """Valid until the scene is rebuilt."""

    field: Field
    value: Any
    """The written value, or else the default."""
    is_set: bool
    """Whether the file sets it or, for a nested slot, whether its parent's value has it."""
    scope: Scope
    key: str
    """Such as `steps.1.count`."""
    store: Callable[[Any], Any]
    """Stores a new value. A nested slot returns its parent's new value; a top-level one writes the file."""
    parent: "Slot | None" = None
    peers: tuple["Slot", ...] = ()
    """The same property of the other selected nodes."""
    inherited: Any = attrs.Factory(lambda: ABSENT)
    """What would be written here without this file's changes."""

    @functools.cached_property
    def shape(self) -> Shape:
        return shape_of(self.field.kind)

    @property
    def is_empty(self) -> bool:
        return self.value is None or self.value is ABSENT

    def put(self, value: Any, gesture: object = None) -> None:
        """Set the value, as one undo step. ABSENT removes it."""
        with self.scope.editor.edit(gesture, self.scope.file):
            for slot in (self, *self.peers):
                stored = slot.store(value)
                if slot.parent is not None:
                    # Update each node's parent value separately, so that setting `x` keeps each node's `y`.
                    (attrs.evolve(slot.parent, peers=()) if self.peers else slot.parent).put(stored)

    def revert(self) -> None:
        """Take back this file's change. A parent that is left as it was inherited is reverted too."""
        parent = self.parent
        if parent is not None and parent.usual and self.store(self.inherited) == parent.usual:
            parent.revert()
        else:
            self.put(ABSENT if parent is None else self.inherited)

    @property
    def is_changed(self) -> bool:
        """Whether this file gives it its value, in any selected node."""
        if self.parent is None:
            return any(each.is_set for each in (self, *self.peers))
        return self.parent.is_changed and (self.value if self.is_set else ABSENT) != self.inherited

    @property
    def usual(self) -> Any:
        """Its value without this file's changes, or None."""
        base = self.field.default if self.inherited is ABSENT else self.inherited
        return None if base is ABSENT else base

    @property
    def is_mixed(self) -> bool:
        return any(peer.value != self.value for peer in self.peers)

    def part(self, key: str) -> "Slot":
        """Find a nested slot by dotted key. List items count from 1."""
        name, _, rest = key.partition(".")
        if any(each.field.name == key for each in self.parts):
            name = key
            rest = ""
        found = next(each for each in self.parts if each.field.name == name)
        return found.part(rest) if rest else found

    @property
    def member(self) -> tuple[str, Any]:
        """For a step or another one-of value: its key, and its class or None."""
        value = with_guard_outside(self.shape.base, self.value)
        key = next(iter(value)) if isinstance(value, dict) and len(value) == 1 else "?"
        return key, self.shape.base.members.get(key)

    @property
    def items(self) -> list[Any]:
        return list(self.value) if isinstance(self.value, list) else []

    @property
    def settings(self) -> dict[str, Any]:
        """Its written settings, by name."""
        if self.shape.form is Form.ONE_OF:
            key, member = self.member
            return unfolded(member, with_guard_outside(self.shape.base, self.value)[key]) if member else {}
        return self.value if isinstance(self.value, dict) else {}

    def with_settings(self, changes: Mapping[str, Any]) -> Any:
        """Its value with some settings changed, and those that are ABSENT left out."""
        old = self.settings
        settings = {name: each for name, each in {**old, **changes}.items() if each is not ABSENT}
        if self.shape.form is Form.ONE_OF:
            key, member = self.member
            if len(self.value) > 1 and len(steps := settings.get("do", ())) == 1 and key not in steps[0]:
                # Keep a guard beside its one step.
                return {key: {name: each for name, each in settings.items() if name != "do"}, **steps[0]}
            # Keep the long form if it was written that way.
            return {key: settings if old is self.value[key] else folded(member, settings)}
        is_needless = self.shape.form is Form.VALUES and self.shape.is_optional and not settings
        return ABSENT if is_needless else settings

    @functools.cached_property
    def parts(self) -> list["Slot"]:
        shape = self.shape
        if shape.form is Form.FIXED:
            alike = zip(self._fixed_parts(), *(peer.parts for peer in self.peers), strict=True)
            return [attrs.evolve(part, peers=tuple(peers)) for part, *peers in alike]
        if shape.form is Form.LIST:
            kind = get_args(shape.base)[0]
            return [
                self._part(Field(str(index + 1), kind, self.field.doc), item, self._replacing(index))
                for index, item in enumerate(self.items)
            ]
        settings = self.settings
        fields = {field.name: field for field in self.fields}
        reserved = ("type", "scene", "format") if shape.form in (Form.SCENE, Form.CHILD) else ()
        for name, value in settings.items():
            if name not in fields and name not in reserved:
                fields[name] = Field(name, kind_like(value), is_users_name=True)
        return [
            self._part(field, settings.get(name, ABSENT), self._setting(field))
            for name, field in fields.items()
        ]

    @functools.cached_property
    def fields(self) -> list[Field]:
        """The named fields that it may hold."""
        settings = self.settings
        match self.shape.form:
            case Form.RECORD:
                return list(fields_of(self.shape.base))
            case Form.ONE_OF if self.member[1]:
                return list(fields_of(self.member[1]))
            case Form.MAPPING:
                return [Field(name, get_args(self.shape.base)[1], self.field.doc) for name in settings]
            case Form.SCENE | Form.CHILD if isinstance(self.value, dict):
                return list(_fields_of_node(self))
            case Form.NUMBER:
                docs = {field.name: field.doc for field in fields_of(Amount) if self.field.ways != RANGES}
                kind = get_args(self.field.kind)[0] if self.shape.is_optional else self.field.kind
                return [
                    Field(name, float if name == "per_difficulty" else kind, docs.get(name, ""))
                    for name in settings
                ]
            case Form.VALUES if self.parent is not None:
                return list(_fields_of_values(self, self.parent.settings))
        return []

    def _part(self, field: Field, written: Any, store: Callable[[Any], Any]) -> "Slot":
        value = field.default if written is ABSENT else written
        key = f"{self.key}.{field.name}"
        inherited = self._inherited_part(field.name, written)
        return Slot(field, value, written is not ABSENT, self.scope, key, store, self, inherited=inherited)

    def _inherited_part(self, name: str, written: Any) -> Any:
        before = self._before
        if before.is_empty:
            return ABSENT
        if self.shape.form is Form.LIST:
            old = before.items
            new = self.items
            replaced = old[int(name) - 1 : int(name)]
            if replaced == [written] or new.count(written) <= old.count(written):
                return written
            # A changed item stands for the one that had its place, unless that has only moved.
            return replaced[0] if replaced and new.count(replaced[0]) < old.count(replaced[0]) else ABSENT
        if self.shape.form is Form.ONE_OF and before.member != self.member:
            return ABSENT
        return before.settings.get(name, ABSENT)

    @functools.cached_property
    def _before(self) -> "Slot":
        return attrs.evolve(self, value=self.usual)

    def _setting(self, field: Field) -> Callable[[Any], Any]:
        means_nothing = field.default is None and self.shape.form in (Form.RECORD, Form.ONE_OF)
        return lambda new: self.with_settings({field.name: ABSENT if new is None and means_nothing else new})

    def _replacing(self, index: int) -> Callable[[Any], Any]:
        return lambda new: [*self.items[:index], *([] if new is ABSENT else [new]), *self.items[index + 1 :]]

    def _fixed_parts(self) -> list["Slot"]:
        fields = parts_of_fixed(self.shape)
        names = [field.name for field in fields]
        if self.shape.base is Vec2 and self.parent is not None and self.parent.field.name in MAY_VARY:
            fields = [_may_vary(field) for field in fields]
        if set(self.settings) == set(names):
            return [self._part(field, self.value[field.name], self._setting(field)) for field in fields]
        items = self.items if len(self.items) == len(names) else start_of(self.field.kind)
        return [
            self._part(field, items[index], functools.partial(_replaced, items, index))
            for index, field in enumerate(fields)
        ]


def _replaced(items: list[Any], index: int, new: Any) -> list[Any]:
    return [*items[:index], new, *items[index + 1 :]]


def carried_by(scope: Scope, signal: object) -> dict[str, Any]:
    """The names and types of what `Path.signal` carries."""
    path, name = split_member(str(signal))
    for kind in scope.kinds_at(path):
        if found := signals_of(kind).get(name):
            kinds = get_args(getattr(found, "__orig_class__", None))
            return {**dict.fromkeys(found.arguments), **dict(zip(found.arguments, kinds, strict=False))}
    return {}


def target_of(values: Slot) -> str:
    """The path of the node that some arguments or properties are for."""
    holder = values.parent
    beside = holder.settings if holder else {}
    if values.field.name == "args":
        return split_member(str(beside.get("to", "")))[0]
    if values.field.name == "set":
        return str(beside.get("to", ""))
    return str(beside.get("node") or (".." if holder and holder.shape.form is Form.ONE_OF else "."))


def _fields_of_values(slot: Slot, beside: dict[str, Any]) -> Iterable[Field]:
    """The fields of a connection's `args`, `when` or `set`, a step's `args`, `to` or `by`, and the like."""
    scope = slot.scope
    carried = carried_by(scope, beside.get("signal", ""))
    if slot.field.name == "when":
        for name, carried_kind in carried.items():
            written = slot.settings.get(name)
            kind = compared_as(carried_kind or str)
            if kind is None:
                continue
            ways = RANGES if kind in (int, float) else {}
            several = Annotated[list[kind], Range(least=1)]  # type: ignore[valid-type]
            yield Field(name, several if isinstance(written, list) else kind, ways=ways, unset="any")
    elif slot.field.name == "args":
        path, name = split_member(str(beside.get("to", "")))
        methods = (exposed_methods(kind).get(name) for kind in scope.kinds_at(path))
        method = next(filter(None, methods), None)
        for field in arguments_of(method) if method else ():
            if field.name == OTHER:
                continue
            is_carried = field.name in carried
            yield _may_vary(field._replace(default=ABSENT, unset="from the signal") if is_carried else field)
    elif slot.field.name in ("set", "to", "by"):
        is_tween = slot.field.section == "TweenStep"
        fields = {
            each.name: each
            for kind in scope.kinds_at(target_of(slot))
            for each in fields_of(kind)
            if each.name in slot.settings
            or not (is_start_only(kind, each.name) or (is_tween and shape_of(each.kind).base not in TWEENED))
        }
        for name, field in fields.items():
            if slot.field.name != "by":
                yield _may_vary(field)
            elif name in MOVABLE:
                yield _may_vary(field._replace(default=start_of(field.kind)))
    elif slot.field.name in COMPARISONS and slot.parent is not None:
        kinds = scope.kinds_at(target_of(slot))
        for name, kind in {
            key: each for owner in kinds for key, each in comparable_of(owner).items()
        }.items():
            if slot.field.name == "equals" or kind in (int, float):
                yield Field(name, kind)
    elif slot.field.name == "children" and slot.parent is not None:
        base = _base_of(slot.parent)
        names = {**(base.children if base else {}), **slot.settings}
        yield from (Field(name, ChildNode, is_users_name=True) for name in names)


def _may_vary(field: Field) -> Field:
    return field._replace(ways=AMOUNTS) if shape_of(field.kind).form is Form.NUMBER else field


def _fields_of_node(slot: Slot) -> Iterable[Field]:
    """The fields of an inline scene, or of a node in one."""
    base = _base_of(slot)
    kind = base.kind if base else slot.scope.kind_written(slot.settings)
    for field in fields_of(kind) if kind else ():
        given = base.properties.get(field.name, ABSENT) if base else ABSENT
        yield field if given is ABSENT else field._replace(default=data_of(given))
    yield Field("children", Values, "The nodes in it, or changes to them.")


def _base_of(slot: Slot) -> PackedScene[Node] | None:
    """What a node of an inline scene inherits, before its own overrides."""
    if isinstance(scene := slot.settings.get("scene"), str):
        with contextlib.suppress(ContentError):
            return slot.scope.editor.library.load(scene)
    if slot.shape.form is Form.CHILD and slot.parent and slot.parent.parent:
        above = _base_of(slot.parent.parent)
        return above.children.get(slot.field.name) if above else None
    return None
