"""How a class declares what YAML may say about it.

One declaration feeds the loader, its messages, the JSON Schema, the inspector and the reference.
"""

import abc
import copy
import enum
import functools
import inspect
import re
import sys
import types
from collections.abc import Callable
from pathlib import PurePath
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

import attrs

from engine.core.color import Color
from engine.core.geometry import Rect, Vec2
from engine.core.immutable import Immutable
from engine.core.traits import Traits

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])
_CONVERTERS: dict[type, Callable[[Any], Any]] = {
    Vec2: lambda pair: pair if type(pair) is Vec2 else Vec2(*pair),
    Color: lambda color: Color.parse(color) if type(color) is str else color,
}


def prop(default: T, doc: str, *, start_only: bool | str = False) -> T:
    """A property that YAML may set.

    With `start_only`, the node reads it only as it starts, so `check` refuses a `set` or a tween of it.
    Give it as text to say what to do instead, as in "call `start`".
    """
    metadata = {"doc": doc, "inferred_type": _type_of(default), "start_only": start_only}
    if is_mutable(default):
        return attrs.field(factory=lambda: copy.deepcopy(default), metadata=metadata)
    return attrs.field(default=default, converter=_CONVERTERS.get(type(default)), metadata=metadata)


def watched(default: T, doc: str, on_set: Callable[[Any, Any], T]) -> T:
    """A property of a node whose every new value goes through `on_set`, which returns what to store."""
    return attrs.field(default=default, metadata={"doc": doc, "on_set": on_set})


def is_mutable(value: object) -> bool:
    """Whether it is a collection that can be changed, of which each node needs its own copy."""
    return isinstance(value, set) or hasattr(type(value), "__setitem__")


def _type_of(default: object) -> Any:
    is_plain = isinstance(default, int | float | str | Vec2 | Rect | Color | PurePath | enum.Enum)
    return type(default) if is_plain else Any


def required(doc: str, *, start_only: bool | str = False) -> Any:
    """A property that YAML must set. `start_only` is as for `prop`."""
    return attrs.field(metadata={"doc": doc, "start_only": start_only})


def state(
    default: Any = None, *, factory: Callable[[], Any] | None = None, init: Literal[False] = False
) -> Any:
    """What a node keeps while it runs. Neither YAML nor its constructor can set it."""
    return attrs.field(default=attrs.Factory(factory) if factory else default, init=init)


def exposed(method: F) -> F:
    """Marks a method as one that a scene's `connections` may call. Its overrides may be called too."""
    method.__dict__["is_exposed"] = True
    return method


def cached_by_class(find: Callable[[type], T]) -> Callable[[type], T]:
    """As `functools.cache`, which mypy would not let take a node class."""
    return functools.cache(find)


@cached_by_class
def properties_of(cls: type) -> dict[str, "attrs.Attribute[Any]"]:
    """The attrs fields of a class that YAML may set, by name."""
    fields = (field for field in attrs.fields(cls) if field.init and field.name != "name")
    return {field.name: _resolved(cls, field) if isinstance(field.type, str) else field for field in fields}


def _resolved(cls: type, field: "attrs.Attribute[Any]") -> "attrs.Attribute[Any]":
    """Under `from __future__ import annotations`, a type is text until it is looked up."""
    owner = next(base for base in cls.__mro__ if field.name in inspect.get_annotations(base))
    holder = type("Holder", (), {"__annotations__": {"kind": field.type}})
    hints = get_type_hints(holder, vars(sys.modules[owner.__module__]), include_extras=True)
    return field.evolve(type=hints["kind"])


def is_start_only(cls: type, name: str) -> bool:
    """Whether a class reads that property only as it starts."""
    return bool(properties_of(cls)[name].metadata.get("start_only"))


def is_optional(kind: Any) -> bool:
    return get_origin(kind) in (Union, types.UnionType) and get_args(kind)[1:] == (types.NoneType,)


def bare_type(kind: Any) -> Any:
    """A declared type without its marks and its `| None`."""
    while is_optional(kind) or get_origin(kind) is Annotated:
        kind = get_args(kind)[0]
    return kind


def choices_of(kind: Any) -> dict[str, object] | None:
    if get_origin(kind) is Literal:
        return {str(each): each for each in get_args(kind)}
    if isinstance(kind, enum.EnumType):
        return {str(each.value): each for each in kind}  # type: ignore[var-annotated]
    return None


def start_only_problem(cls: type, name: str) -> str:
    """Why a start-only property cannot be changed, and the fix."""
    fix = properties_of(cls)[name].metadata["start_only"]
    if fix is True:
        fix = "write it on the node itself"
        if not getattr(cls, "node_traits", Traits()).is_level:
            fix += ", and put each version of the node in a States"
    return f"{cls.__name__}'s `{name}` cannot be changed in play; {fix}"


def is_whole_number(cls: type, name: str) -> bool:
    field = properties_of(cls).get(name)
    kind = field.type if field else None
    return (get_args(kind)[0] if get_origin(kind) is Annotated else kind) is int


class Range(NamedTuple):
    """Bounds on a number, on both parts of a pair, or on the length of a list."""

    least: float | None = None
    """The lowest value that is allowed."""
    most: float | None = None
    """The highest value that is allowed."""
    above: float | None = None
    """A value must be more than this."""


class Asset(NamedTuple):
    """Marks text as the name of a file in one folder of the assets."""

    folder: str
    """The folder, such as `sprites`."""
    suffix: str
    """The suffix of its usual format."""
    others: tuple[str, ...] = ()
    """The suffixes of its other formats. Within one folder, an earlier one wins."""

    @property
    def suffixes(self) -> tuple[str, ...]:
        """All of them, in order of priority."""
        return (self.suffix, *self.others)

    def bare(self, name: str) -> str:
        """Internal: a name without any one of the suffixes."""
        return name.rpartition(".")[0] if name.lower().endswith(self.suffixes) else name


class Link(NamedTuple):
    """Marks text as the name of a scene that is loaded only when it is needed."""

    folder: str
    """The folder, such as `levels`."""


class Vocabulary(NamedTuple):
    """Marks text as one of some names that are known only once the program runs, such as its actions."""

    noun: str
    """What messages call one of the names, such as `an action`."""


class Lines:
    """Marks rows of characters, which YAML gives as a block of text or as a list."""


Positive = Annotated[float, Range(above=0)]
"""A number that is more than 0."""
NonNegative = Annotated[float, Range(least=0)]
"""A number that is 0 or more."""
Fraction = Annotated[float, Range(least=0, most=1)]
"""A number from 0 to 1."""
Count = Annotated[int, Range(least=1, most=1_000_000)]
"""A whole number from 1 to 1,000,000."""
Whole = Annotated[int, Range(least=0)]
"""A whole number that is 0 or more."""
Size = Annotated[Vec2, Range(above=0)]
"""A width and a height, each more than 0."""
Rows = Annotated[tuple[str, ...], Lines()]
"""Rows of characters, as in a map."""

SPRITE = Asset("sprites", ".png", (".gif", ".jpg", ".jpeg", ".json"))
SOUND = Asset("sounds", ".wav", (".flac", ".ogg", ".mp3"))
MUSIC = SOUND._replace(folder="music")
FONT = Asset("fonts", ".ttf", (".otf",))
ASSET_KINDS = (SPRITE, SOUND, MUSIC, FONT)
KIND_OF_SUFFIX = {suffix: kind for kind in ASSET_KINDS for suffix in kind.suffixes}
SpriteName = Annotated[str, SPRITE]
"""The name of a PNG, a GIF or a JPG in `sprites/`."""
SoundName = Annotated[str, SOUND]
"""The name of a WAV, OGG, MP3 or FLAC file in `sounds/`."""
MusicName = Annotated[str, MUSIC]
"""The name of a WAV, OGG, MP3 or FLAC file in `music/`."""
FontName = Annotated[str, FONT]
"""The name of a TTF or OTF file in `fonts/`."""
SceneName = Annotated[str, Link("scenes")]
"""The name of a file in `scenes/`."""
LevelName = Annotated[str, Link("levels")]
"""The name of a file in `levels/`."""


class OneOf:
    """The base of a family of attrs classes, of which YAML picks one by key: `- ring: {count: 8}`.

    A member with one property, or with a `shorthand`, can be written as a single value: `- wait: 0.5`.
    """

    members: ClassVar[dict[str, type]]
    """The classes of the family, by key."""
    guards: ClassVar[tuple[str, ...]] = ()
    """Members that may be written beside another one, which is then all of their `do`."""
    written_at: Any = None
    """Internal: where the loader found it."""

    def __init_subclass__(cls) -> None:
        if OneOf in cls.__bases__:
            cls.members = {}
        elif not cls.__name__.startswith("_"):
            cls.members[vars(cls).get("key") or re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()] = cls


class Flaw(NamedTuple):
    """A mistake that only the node or value itself can see."""

    message: str
    """What is wrong, and the likely fix."""
    where: tuple[str | int, ...] = ()
    """A property's name, then any keys, indexes, rows and columns."""
    node: object = None
    """The node that holds that property, if it is not the one that reports."""
    is_warning: bool = False
    """Whether `check` prints it and passes, and the file still plays."""


class Call(NamedTuple):
    method: str
    passed: tuple[str, ...]
    """The arguments that come from a signal."""
    given: dict[str, Any]


class UntypedValue(Immutable, abc.ABC):
    """A value as YAML gave it, whose type follows from the node that it is for. The loader implements it."""

    @property
    @abc.abstractmethod
    def text(self) -> str: ...
    @property
    @abc.abstractmethod
    def at(self) -> Any: ...
    @abc.abstractmethod
    def mistake(self, message: str) -> Exception: ...
    @abc.abstractmethod
    def as_properties(self, kind: type) -> dict[str, Any]: ...
    @abc.abstractmethod
    def check_properties(self, kind: type) -> None: ...
    @abc.abstractmethod
    def as_amounts(self, kind: type) -> dict[str, Any]: ...
    @abc.abstractmethod
    def check_amounts(self, kind: type) -> None: ...
    @abc.abstractmethod
    def as_readings(self, kind: type, is_ordered: bool) -> dict[str, Any] | None: ...
    @abc.abstractmethod
    def check_readings(self, kind: type, is_ordered: bool) -> dict[str, Any]: ...
    @abc.abstractmethod
    def as_call(
        self, kind: Any, arguments: "UntypedValue | None", carried: tuple[str, ...]
    ) -> Call | None: ...
    @abc.abstractmethod
    def check_call(self, kind: Any, arguments: "UntypedValue | None", carried: tuple[str, ...]) -> Call: ...


ActionName = Annotated[str, Vocabulary("an action")]
"""The name of an action that some game declares."""
