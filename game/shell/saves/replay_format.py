"""The JSON of a replay file, and its validation."""

from typing import Any, Literal, NamedTuple, NewType, TypeVar

import attrs
import cattrs

from engine.tools import Location, error

MAX_ACTIONS = 1000
MAX_TICK_DIGITS = 11
T = TypeVar("T")
Positive = NewType("Positive", int)
TickKey = NewType("TickKey", int)


class Stretch(NamedTuple):
    """Written as `[ticks, action, ...]`. An action is free text."""

    ticks: int
    actions: tuple[str, ...]


@attrs.frozen
class ReplayHeader:
    """Read first, as a newer format may have other fields."""

    format: Positive


@attrs.frozen(kw_only=True)
class ReplayBody:
    rules: Positive
    game: str = ""
    pack: str = ""
    pack_id: str = ""
    level: str
    title: str
    result: Literal["won", "lost", "running"]
    seed: int
    score: int
    card_ticks: int = 0
    options: dict[str, Any]
    tunables: dict[str, Any]
    scenes: dict[str, str]
    maps: dict[str, str] = attrs.field(factory=dict)
    inputs: list[Stretch]
    stakes: dict[TickKey, tuple[int, bool]] = attrs.field(factory=dict)
    checksums: dict[TickKey, str]


def structure(fields: dict[str, Any], kind: type[T], at: Location) -> T:
    """Raises a ContentError that names the first field that is missing or wrong."""
    try:
        return _converter.structure(fields, kind)
    except cattrs.ClassValidationError as cause:
        [(_, note), *_], _ = cause.group_exceptions()
        raise error(at, f"this replay is damaged: `{note.name}` is missing or wrong") from None


def _exactly(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(f"not of type {kind.__name__}")
    return value


def _text(value: object, _: object = None) -> str:
    # Encoding refuses a lone surrogate, which JSON allows and nothing can print.
    return _exactly(value, str).encode().decode()


def _positive(value: object, _: object = None) -> int:
    if (number := _exactly(value, int)) < 1:
        raise ValueError("not positive")
    return number


def _tick_key(key: str, _: object) -> int:
    if not key.isdecimal() or len(key) > MAX_TICK_DIGITS:
        raise ValueError("not a tick")
    return int(key)


def _stretch(value: object) -> Stretch:
    ticks, *actions = _exactly(value, list)
    if len(actions) > MAX_ACTIONS:
        raise ValueError("too many actions")
    return Stretch(_positive(ticks), tuple(map(_text, actions)))


# cattrs' own hooks coerce: `true` would be read as 1, 2.7 as 2, and `{}` as an empty list.
_converter = cattrs.Converter()
_converter.register_structure_hook(int, _exactly)
_converter.register_structure_hook(bool, _exactly)
_converter.register_structure_hook(str, _text)
_converter.register_structure_hook(Positive, _positive)
_converter.register_structure_hook(TickKey, _tick_key)
_converter.register_structure_hook_func(
    lambda kind: kind == list[Stretch], lambda value, _: list(map(_stretch, _exactly(value, list)))
)
