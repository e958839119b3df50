"""Maps each declared type to the form that edits it. Values are plain YAML data."""

import enum
import functools
import inspect
import math
from collections.abc import Callable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple, get_args, get_origin

import attrs

from engine.core.color import Color
from engine.core.geometry import Rect, Vec2, clamp
from engine.core.node import Node
from engine.core.orders import parameters_of
from engine.core.packed import PackedScene
from engine.core.properties import (
    Asset,
    Lines,
    Link,
    OneOf,
    Range,
    UntypedValue,
    Vocabulary,
    choices_of,
    is_optional,
    properties_of,
)
from engine.core.varying import SMALLEST, Amount, numbers_of
from engine.modules.editing.values import as_data, text_of
from engine.scenes.converter import is_family, is_fixed_list, is_record

ABSENT: Any = attrs.NOTHING
"""Marks a value that is not written, or a field that has no default."""
Member = Annotated[UntypedValue, str]
Values = Annotated[UntypedValue, dict]
Variants = Mapping[str, tuple[str, ...]]
AMOUNTS: Variants = {
    "At random": ("min", "max"),
    "By difficulty": ("base", "per_difficulty"),
    "At random, by difficulty": ("min", "max", "per_difficulty"),
}


class Form(enum.Enum):
    SWITCH = enum.auto()
    NUMBER = enum.auto()
    TEXT = enum.auto()
    ROWS = enum.auto()
    COLOR = enum.auto()
    CHOICE = enum.auto()
    WORD = enum.auto()
    ASSET = enum.auto()
    LINK = enum.auto()
    SCENE = enum.auto()
    CHILD = enum.auto()
    """A node inside an inline scene."""
    MEMBER = enum.auto()
    """A node's signal or method."""
    FIXED = enum.auto()
    """A pair, a rectangle, or another fixed-length list."""
    LIST = enum.auto()
    MAPPING = enum.auto()
    RECORD = enum.auto()
    ONE_OF = enum.auto()
    VALUES = enum.auto()
    """Properties or arguments, whose types follow from the node that they are for."""
    UNKNOWN = enum.auto()
    """A type that YAML cannot express."""


class Shape(NamedTuple):
    form: Form
    base: Any
    bounds: Range = Range()
    mark: Any = None
    is_optional: bool = False


class Field(NamedTuple):
    name: str
    kind: Any
    doc: str = ""
    default: Any = ABSENT
    ways: Variants = MappingProxyType({})
    """The mappings that may replace a number, such as a range: their keys, by title."""
    section: str = ""
    """The class that declares it, or the group of a tunable."""
    unset: str = "none"
    """What shows while it has no value."""
    is_users_name: bool = False
    """Whether the designer chose its name, which then shows as it is written."""
    owner: type | None = None
    """The class that declares it."""


class ChildNode:
    """The placeholder type of Form.CHILD."""


_SIMPLE = {
    bool: Form.SWITCH,
    int: Form.NUMBER,
    float: Form.NUMBER,
    str: Form.TEXT,
    Path: Form.TEXT,
    Color: Form.COLOR,
    Vec2: Form.FIXED,
    Rect: Form.FIXED,
    ChildNode: Form.CHILD,
}
_GENERIC = {tuple: Form.LIST, list: Form.LIST, dict: Form.MAPPING, PackedScene: Form.SCENE}
_MARKED = {Asset: Form.ASSET, Link: Form.LINK, Vocabulary: Form.WORD, Lines: Form.ROWS}


def shape_of(kind: Any) -> Shape:
    if is_optional(kind):
        return shape_of(get_args(kind)[0])._replace(is_optional=True)
    if get_origin(kind) is Annotated:
        base, *marks = get_args(kind)
        if base is UntypedValue:
            return Shape(Form.VALUES if marks[0] is dict else Form.MEMBER, base)
        for mark_type, form in _MARKED.items():
            if isinstance(marks[0], mark_type):
                return Shape(form, base, mark=marks[0], is_optional=is_optional(base))
        bounds = [mark for mark in marks if isinstance(mark, Range)]
        return shape_of(base)._replace(bounds=bounds[-1]) if bounds else shape_of(base)
    for fits, form in (
        (choices_of, Form.CHOICE),
        (is_fixed_list, Form.FIXED),
        (is_family, Form.ONE_OF),
        (is_record, Form.RECORD),
    ):
        if fits(kind):
            return Shape(form, kind)
    return Shape(_GENERIC.get(get_origin(kind)) or _SIMPLE.get(kind, Form.UNKNOWN), kind)


def fields_of(owner: type) -> tuple[Field, ...]:
    """A class's fields, its own first and then each base's. A section that has steps comes first."""
    return _fields_of(owner)


@functools.cache
def _fields_of(owner: type) -> tuple[Field, ...]:
    fields = []
    for name, field in properties_of(owner).items():
        first = next(
            base for base in reversed(owner.__mro__) if attrs.has(base) and name in properties_of(base)
        )
        # attrs.Factory is a class that its stubs declare as a function.
        default = field.default.factory() if hasattr(field.default, "factory") else field.default  # type: ignore[union-attr]
        ways = AMOUNTS if name in numbers_of(owner) else {}
        doc = field.metadata.get("doc", "")
        # A key that is a keyword of Python, such as `if`, is declared with `_` after it.
        found = Field(name.removesuffix("_"), field.type, doc, data_of(default), ways, first.__name__)
        found = found._replace(owner=first)
        if default is None and "by default" in doc:
            found = found._replace(unset="default")
        if isinstance(default, PackedScene) and default.kind is not Node:
            found = found._replace(unset=f"a plain {default.kind.__name__}")
        rank = owner.__mro__.index(first)
        fields.append((min(rank, 1) if is_record(owner) else rank, found))
    leading = [field.section for _, field in fields if not is_record(owner) and _has_members(field.kind)]
    fields.sort(key=lambda pair: (pair[1].section not in leading, pair[0]))
    return tuple(field for _, field in fields)


def _has_members(kind: Any) -> bool:
    shape = shape_of(kind)
    return shape.form is Form.LIST and is_family(get_args(shape.base)[0])


def arguments_of(method: Callable[..., Any]) -> list[Field]:
    return [
        Field(
            name,
            str if each.annotation is each.empty else each.annotation,
            default=ABSENT if each.default is each.empty else data_of(each.default),
        )
        for name, each in parameters_of(method).items()
    ]


def parts_of_fixed(shape: Shape) -> list[Field]:
    if shape.base in (Vec2, Rect):
        return [Field(name, Annotated[float, shape.bounds]) for name in shape.base._fields]
    return [Field(str(index + 1), kind) for index, kind in enumerate(get_args(shape.base))]


def doc_of(thing: object) -> str:
    return " ".join((inspect.getdoc(thing) or "").split("\n\n")[0].split())


def data_of(value: Any) -> Any:
    """A value as YAML data, or None if it has no such form, like a scene that is built in Python."""
    if value is ABSENT:
        return value
    if is_record(type(value)) and not isinstance(value, PackedScene):
        given = ((field, data_of(getattr(value, field.name))) for field in fields_of(type(value)))
        settings = {field.name: each for field, each in given if each != field.default}
        if isinstance(value, OneOf):
            key = next(key for key, member in value.members.items() if member is type(value))
            return {key: folded(type(value), settings)}
        return settings
    if isinstance(value, Mapping):
        return {str(key): data_of(item) for key, item in value.items()}
    if isinstance(value, list | tuple) and not isinstance(value, Color):
        return [data_of(item) for item in value]
    try:
        return as_data(value)
    except TypeError:
        return None


def bare_field(member: type) -> str | None:
    """The setting that a step may be written with alone, as in `wait: 1`."""
    fields = properties_of(member)
    return next(iter(fields)) if len(fields) == 1 else getattr(member, "shorthand", None)


def unfolded(member: type, written: Any) -> dict[str, Any]:
    """A step's settings by name, however they are written."""
    bare = bare_field(member)
    is_named = isinstance(written, dict) and (bare in written or "type" not in written)
    if is_named and bare in numbers_of(member) and not properties_of(Amount).keys().isdisjoint(written):
        is_named = False
    if bare is not None and (len(properties_of(member)) == 1 or not is_named):
        return {bare: written}
    return written if isinstance(written, dict) else {}


def with_guard_outside(family: Any, written: Any) -> Any:
    """A step in its long form: `{if: TEST, free: ..}` becomes `{if: {TEST, do: [{free: ..}]}}`."""
    for guard in family.guards if isinstance(written, dict) and len(written) > 1 else ():
        if isinstance(written.get(guard), dict) and "do" not in written[guard]:
            step = {key: each for key, each in written.items() if key != guard}
            return {guard: {**written[guard], "do": [step]}}
    return written


def folded(member: type, settings: dict[str, Any]) -> Any:
    """A step's settings in their shortest form."""
    bare = bare_field(member)
    if bare is None or list(settings) != [bare]:
        return settings
    return settings if len(properties_of(member)) > 1 and isinstance(settings[bare], dict) else settings[bare]


def limits_of(shape: Shape) -> tuple[float, float]:
    least, most, above = shape.bounds
    if above is not None:
        least = above + (1 if shape.base is int else SMALLEST)
    return -float("inf") if least is None else least, float("inf") if most is None else most


def start_of(kind: Any) -> Any:
    """The initial value for a type. Names are left empty, for the user to pick."""
    shape = shape_of(kind)
    match shape.form:
        case Form.SWITCH:
            return False
        case Form.NUMBER:
            return clamp(0 if shape.bounds == Range() else 1, *limits_of(shape))
        case Form.COLOR:
            return "white"
        case Form.CHOICE:
            return next(iter(choices_of(shape.base) or {}))
        case Form.FIXED if shape.base is Rect:
            return [0, 0, 100, 100]
        case Form.FIXED:
            return [start_of(part.kind) for part in parts_of_fixed(shape)]
        case Form.LIST:
            return [start_of(get_args(shape.base)[0]) for _ in range(int(shape.bounds.least or 0))]
        case Form.MAPPING | Form.VALUES | Form.CHILD:
            return {}
        case Form.RECORD:
            return {
                each.name: start_of(each.kind) for each in fields_of(shape.base) if each.default is ABSENT
            }
        case Form.ONE_OF:
            return new_member(shape.base, next(iter(shape.base.members)))
    return ""


def new_member(family: Any, key: str) -> dict[str, Any]:
    member = family.members[key]
    return {key: folded(member, start_of(member))}


def kind_like(value: Any) -> Any:
    """Guess a type for a value that has no declaration."""
    if isinstance(value, list):
        return list[kind_like(value[0] if value else "")]  # type: ignore[misc]
    if isinstance(value, dict):
        return Values
    return bool if isinstance(value, bool) else float if isinstance(value, int | float) else str


def number_in(value: Any) -> float:
    """A value as a finite number, or else 0."""
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return 0.0
    return number if math.isfinite(number) else 0.0


def step_of(shape: Shape, usual: Any) -> float:
    """How much a pixel of dragging changes a number that is usually about that size."""
    low, high = limits_of(shape)
    size = abs(number_in(usual))
    if shape.base is int:
        return 1.0 if size >= 100 else 0.2
    if high - low <= 4 or 0 < size < 3:
        return 0.01
    return 0.1 if 0 < size < 10 or (not size and shape.bounds.above is not None) else 1.0


def summary_of(value: Any) -> str:
    """A value as one line of text. What has a title, such as a card or an upgrade, goes by that."""
    if isinstance(value, dict) and value.get("title") and "scene" not in value:
        return summary_of(value["title"])
    if isinstance(value, dict):
        pairs = (
            f"{key}{':' * (not isinstance(each, dict))} {summary_of(each)}" for key, each in value.items()
        )
        return ", ".join(map(str.strip, pairs))
    if isinstance(value, list):
        return f"[{', '.join(map(summary_of, value))}]"
    return "" if value is ABSENT else text_of(value)
