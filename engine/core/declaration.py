"""Turns the body of a node class into attrs fields, the way its author meant it."""

import copy
import functools
import inspect
from collections.abc import Callable
from operator import attrgetter
from typing import Any, dataclass_transform

import attrs

from engine.core.color import Color
from engine.core.constructor import STORED, ConstructorSignature, install_constructor
from engine.core.geometry import Vec2
from engine.core.name_checks import check_names
from engine.core.paths import Child
from engine.core.properties import is_mutable, required, state
from engine.core.signals import Signal

# An attrs.Attribute, whose stubs lack `inherited`.
Field = Any
Setter = Callable[[Any, Any], None]
_UNFINISHED_FIELD = type(attrs.field())


@dataclass_transform(kw_only_default=True, eq_default=False, field_specifiers=(required, state))
class Declared:
    """Makes every subclass an attrs class, so that no node can forget the decorator."""

    __signature__ = ConstructorSignature()

    def __init_subclass__(cls) -> None:
        check_names(cls)
        try:
            _define(cls)
        except attrs.exceptions.UnannotatedAttributeError:
            _infer_annotations(cls)
            _define(cls)
        for field in attrs.fields(cls):  # type: ignore[arg-type]
            if not field.inherited:
                _install_attribute(cls, field)
        install_constructor(cls)


def _define(cls: type) -> None:
    attrs.define(
        cls,
        auto_attribs=True,
        slots=False,
        init=False,
        eq=False,
        repr=False,
        kw_only=True,
        on_setattr=attrs.setters.NO_OP,
        field_transformer=_fields_as_meant,
    )


def _infer_annotations(cls: type) -> None:
    """A field without an annotation has the type of its default, unless that says too little."""
    annotations = dict(inspect.get_annotations(cls))
    for name, member in vars(cls).items():
        if isinstance(member, _UNFINISHED_FIELD) and name not in annotations:
            inherited = _inherited_field(cls, name)
            annotations[name] = inherited.type if inherited else member.metadata.get("inferred_type", Any)
    cls.__annotations__ = annotations


def _inherited_field(cls: type, name: str) -> Field | None:
    bases = (base for base in cls.__mro__[1:] if attrs.has(base))
    return next((field for base in bases for field in attrs.fields(base) if field.name == name), None)


def _fields_as_meant(cls: type, fields: list[Field]) -> list[Field]:
    # Few inherited fields are written again, and a search for each would slow the launch.
    bodies = (vars(base) for base in cls.__mro__ if base is cls or "__attrs_attrs__" not in vars(base))
    written = {name for body in bodies for name in body}
    return [
        field if field.inherited and field.name not in written else _as_meant(cls, field)
        for field in fields
        if not isinstance(field.default, Signal | Child)
    ]


def _as_meant(cls: type, field: Field) -> Field:
    if field.inherited:
        default = _plain_default(cls, field.name)
        if default is attrs.NOTHING:
            return field
        metadata = {**field.metadata, "plain_in": cls, "plain_default": default}
        field = field.evolve(default=default, inherited=False, metadata=metadata)
    elif inherited := _inherited_field(cls, field.name):
        field = field.evolve(metadata={**inherited.metadata, **field.metadata})
    if is_mutable(field.default):
        return field.evolve(default=attrs.Factory(functools.partial(copy.deepcopy, field.default)))
    return field


def _plain_default(cls: type, name: str) -> Any:
    """The value of `size = Vec2(40, 40)`, written in the class or in a mixin before the field's owner."""
    for base in cls.__mro__:
        if base is not cls and "__attrs_attrs__" in vars(base):
            if any(field.name == name and not field.inherited for field in attrs.fields(base)):
                break
        elif name in vars(base):
            value = vars(base)[name]
            return attrs.NOTHING if hasattr(value, "__get__") else value
    return attrs.NOTHING


def _install_attribute(cls: type, field: Field) -> None:
    """Only the fields that must react to an assignment become properties, and pay for a call."""
    key = STORED + field.name
    attribute = next((vars(base)[field.name] for base in cls.__mro__[1:] if field.name in vars(base)), None)
    if isinstance(attribute, _WithDefault):
        attribute = attribute.attribute
    if not isinstance(attribute, property):
        setter = _setter(field, key)
        if field.name in vars(cls).get("drawn_fields", ()):
            setter = _redrawing(setter, key)
        attribute = property(attrgetter(key), setter) if setter else None
    if field.metadata.get("plain_in") is cls:
        default = field.metadata["plain_default"]
        setattr(cls, field.name, _WithDefault(attribute, default) if attribute else default)
    elif attribute:
        setattr(cls, field.name, attribute)


def _setter(field: Field, key: str) -> Setter | None:
    on_set = field.metadata.get("on_set")

    def set_watched(node: Any, value: Any) -> None:
        setattr(node, key, on_set(node, value))

    def set_vector(node: Any, value: Any) -> None:
        setattr(node, key, Vec2(*value) if type(value) is tuple else value)
        try:
            moves = node._moves
        except AttributeError:
            # An own `__init__` may set a field before the bookkeeping is there.
            return
        if moves is not None:
            moves[node] = None
        if node._shifts is not None:
            node._forget_shifts()

    def set_color(node: Any, value: Any) -> None:
        if type(value) is str:
            value = Color.parse(value)
        setattr(node, key, Color(*value) if type(value) is tuple else value)

    if on_set:
        return set_watched
    setters: dict[type, Setter] = {Vec2: set_vector, Color: set_color}
    return setters.get(type(field.default))


def _redrawing(setter: Setter | None, key: str) -> Setter:
    def set_drawn(node: Any, value: Any) -> None:
        try:
            item = node._canvas_item
        except AttributeError:
            item = None
        if item is not None:
            old = getattr(node, key)
            # 1 and 1.0 are equal, but not as text.
            if type(value) is not type(old) or value != old:
                item.on_change()
        if setter is None:
            setattr(node, key, value)
        else:
            setter(node, value)

    return set_drawn


@attrs.frozen
class _WithDefault:
    """A property whose plain default can still be read from the class, as in `Big.size`."""

    attribute: property
    default: Any

    def __get__(self, node: object, owner: type) -> Any:
        return self.default if node is None else self.attribute.__get__(node)

    def __set__(self, node: object, value: Any) -> None:
        self.attribute.__set__(node, value)
