"""Converts a document's values to typed ones through cattrs, collecting every mistake."""

import enum
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

import attrs
import cattrs

from engine.core.color import Color
from engine.core.geometry import Rect, Vec2
from engine.core.node import Node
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
    is_start_only,
    properties_of,
    start_only_problem,
)
from engine.core.varying import Amount, Varying, numbers_of
from engine.scenes import scalars, upgrade
from engine.scenes.deferred_value import DeferredValue
from engine.scenes.document import Mapping, Scalar, Value, locate
from engine.scenes.errors import (
    ContentError,
    Location,
    Mistake,
    Mistakes,
    StrictWarning,
    closest,
    did_you_mean,
    error,
    quoted,
    suggest,
)
from engine.scenes.importer import Importer
from engine.scenes.members import read_member

SIMPLE: dict[type, Callable[[Value], object]] = {
    str: scalars.text,
    float: scalars.number,
    int: scalars.whole,
    bool: scalars.switch,
    Color: scalars.color,
    Vec2: scalars.pair,
    Rect: scalars.rectangle,
}
SYNONYMS = {"color": "tint", "colour": "tint", "alpha": "opacity", "image": "texture", "sprite": "texture"}


class References(NamedTuple):
    """The library's functions for values that name other files, and for keeping a warning."""

    asset: Callable[[Value, Asset], str]
    link: Callable[[Value, Link], str]
    spawn: Callable[[Value, type[Node]], PackedScene[Node]]
    warn: Callable[[Mistake], None]


def is_fixed_list(kind: Any) -> bool:
    return get_origin(kind) is tuple and ... not in get_args(kind)


def is_family(kind: Any) -> bool:
    return isinstance(kind, type) and OneOf in kind.__bases__


def is_record(kind: Any) -> bool:
    return isinstance(kind, type) and attrs.has(kind) and not issubclass(kind, Node)


class _KeyedMistake(Mistake):
    """A mistake whose message starts with the key of its value."""


class Converter:
    def __init__(self, references: References) -> None:
        self._references = references
        self.tunables_like: Callable[[type, str], list[str]] = lambda owner, name: []
        """The keys of the tunables that may be meant by a property that a type lacks."""
        self.words_for: Callable[[str], list[str] | None] = lambda noun: None
        """The names that a Vocabulary allows, or None for any."""
        self._cattrs = cattrs.BaseConverter()
        for kind in SIMPLE:
            self._cattrs.register_structure_hook(kind, lambda value, kind: SIMPLE[kind](value))
        self._cattrs.register_structure_hook(Path, lambda value, kind: kind(scalars.text(value)))
        self._cattrs.register_structure_hook(bytes, self._unsupported)
        self._cattrs.register_structure_hook(enum.Enum, self._choice)
        # cattrs tries the last hook first. The catch-all keeps its own lenient hooks from running.
        hooks: list[tuple[Callable[[Any], bool], Callable[[Value, Any], object]]] = [
            (lambda kind: True, self._unsupported),
            (is_record, self.record),
            (is_family, self._member),
            (is_optional, self._optional),
            (lambda kind: get_origin(kind) is Literal, self._choice),
            (lambda kind: get_origin(kind) in (tuple, list), self._list),
            (lambda kind: get_origin(kind) is dict, self._dict),
            (lambda kind: get_origin(kind) is PackedScene, self._spawn),
            (lambda kind: get_origin(kind) is Annotated, self._annotated),
        ]
        for matches, hook in hooks:
            self._cattrs.register_structure_hook_func(matches, hook)

    def convert(self, value: Value, kind: Any) -> Any:
        return self._cattrs.structure(value, kind)

    def named(self, name: str, value: Value, kind: Any) -> Any:
        """Convert the value of a key. A mistake on the value's first line names its innermost key."""
        try:
            return self.convert(value, kind)
        except ContentError as cause:
            if cause.is_fatal:
                raise
            raise ContentError(_with_key(name, value.at, each) for each in cause.mistakes) from None

    def properties(
        self, source: Mapping, owner: type, mistakes: Mistakes, reserved: tuple[str, ...] = ()
    ) -> dict[str, Any]:
        """The keys of a mapping that are valid properties of a class."""
        fields = properties_of(owner)
        found = {}
        for key, value in source.values.items():
            if key in reserved:
                continue
            name = upgrade.current_name(owner, "property", key)
            if name in numbers_of(owner) and isinstance(value, Mapping):
                with mistakes:
                    found[name] = self.amount(name, value, fields[name].type)
            elif name in fields:
                with mistakes:
                    found[name] = self.named(name, value, fields[name].type)
            else:
                advice = self._instead(name, value, owner, reserved)
                mistakes.add(source.keys[key].at, f"{owner.__name__} has no property {quoted(name)}{advice}")
        return found

    def warn_of_start_only(self, source: Mapping, owner: type) -> None:
        """For the values of a `set` or a tween."""
        for key, written in source.keys.items():
            name = upgrade.current_name(owner, "property", key)
            if name in properties_of(owner) and is_start_only(owner, name):
                problem = start_only_problem(owner, name)
                self._references.warn(StrictWarning(written.at, f"warning: {problem}"))

    def amount(self, name: str, source: Mapping, kind: Any) -> Amount:
        """A number that varies. Each of its ends must be of that type."""
        amount: Amount = self.named(name, source, Amount)
        ends = {key: value for key, value in source.values.items() if key != "per_difficulty"}
        return attrs.evolve(amount, **{key: self.named(name, value, kind) for key, value in ends.items()})

    def _instead(self, name: str, value: Value, owner: type, reserved: tuple[str, ...]) -> str:
        fields = properties_of(owner)
        is_node = (
            isinstance(value, Mapping) and name[:1].isupper() and name.lower() not in (*fields, *reserved)
        )
        if is_node and "children" in reserved:
            return "; if it is a node, put it under `children:`"
        if not any(name in field for field in fields) and (keys := self.tunables_like(owner, name)):
            return f"; set {' or '.join(map(quoted, keys))} in the tunables"
        if meant := _meant_property(name, owner, reserved):
            return did_you_mean(meant)
        return suggest(name, [*reversed(fields), *reserved], "it has")

    def _unsupported(self, value: Value, kind: Any) -> object:
        if kind is Any:
            raise error(value.at, "its class gives it no type; add one, as in `speed: float = prop(...)`")
        raise error(value.at, f"YAML cannot give a {getattr(kind, '__name__', kind)}")

    def _choice(self, value: Value, kind: Any) -> object:
        choices = choices_of(kind) or {}
        return choices[scalars.choice(value, choices)]

    def _optional(self, value: Value, kind: Any) -> object:
        if isinstance(value, Scalar) and not value.style and value.text.lower() in ("null", "~"):
            return None
        return self.convert(value, get_args(kind)[0])

    def _spawn(self, value: Value, kind: Any) -> object:
        return self._references.spawn(value, get_args(kind)[0])

    def _annotated(self, value: Value, kind: Any) -> object:
        base, *marks = get_args(kind)
        if base is UntypedValue:
            (scalars.mapping if marks[0] is dict else scalars.text)(value)
            return DeferredValue(value, self)
        if isinstance(marks[0], Importer):
            raise error(
                value.at, "this file can be set only in its node's scene, and cannot be changed in play"
            )
        if isinstance(marks[0], Asset):
            return self._references.asset(value, marks[0])
        if isinstance(marks[0], Link):
            return self._references.link(value, marks[0])
        if isinstance(marks[0], Vocabulary):
            words = self.words_for(marks[0].noun)
            return scalars.name(value, marks[0].noun) if words is None else scalars.choice(value, words)
        result = scalars.rows(value) if isinstance(marks[0], Lines) else self.convert(value, base)
        for mark in marks:
            if isinstance(mark, Range):
                scalars.check_range(value, result, mark)
        return result

    def _list(self, value: Value, kind: Any) -> object:
        mistakes = Mistakes()
        items = []
        written = scalars.sequence(value)
        kinds = get_args(kind) if is_fixed_list(kind) else get_args(kind)[:1] * len(written)
        if len(kinds) != len(written):
            raise error(value.at, f"expected a list of {len(kinds)} items, found {len(written)}")
        for item, item_kind in zip(written, kinds, strict=True):
            with mistakes:
                items.append(self.convert(item, item_kind))
        mistakes.raise_any()
        return get_origin(kind)(items)

    def _dict(self, value: Value, kind: Any) -> object:
        mistakes = Mistakes()
        items = {}
        for name, item in scalars.mapping(value).values.items():
            with mistakes:
                items[name] = self.convert(item, get_args(kind)[1])
        mistakes.raise_any()
        return items

    def _member(self, value: Value, family: Any) -> object:
        member = read_member(value, family, self)
        object.__setattr__(member, "written_at", value.at)
        return member

    def record(self, value: Value, kind: Any) -> object:
        source = scalars.mapping(value)
        mistakes = Mistakes()
        found = self.properties(source, kind, mistakes)
        for name in missing(kind, upgrade.current_properties(kind, source.values)):
            # A misspelt key has been reported already, with this name as its fix.
            unknown = (key for key in source.values if key not in properties_of(kind))
            if not any(_meant_property(key, kind) == name for key in unknown):
                mistakes.add(value.at, f"{kind.__name__} needs `{name}`")
        mistakes.raise_any()
        extremes = _extremes(kind, found)
        for each in extremes:
            self.check_record(each, lambda where: locate(value, where))
        return extremes[0]

    def check_record(self, record: Any, place: Callable[[tuple[str | int, ...]], Location]) -> None:
        mistakes = Mistakes()
        for flaw in record.flaws() if hasattr(record, "flaws") else ():
            mistakes.report(place(flaw.where), flaw)
        for warning in mistakes.warnings:
            self._references.warn(warning)
        mistakes.raise_any()


def _extremes(kind: Any, found: dict[str, Any]) -> list[Any]:
    """A record; or one with each Amount at its low end, and one with each at its high end."""
    record = kind(**found)
    amounts = {name: value for name, value in found.items() if isinstance(value, Amount)}
    if not amounts or not isinstance(record, Varying):
        return [record]
    ends = ({name: amount.ends()[end] for name, amount in amounts.items()} for end in (0, 1))
    return [record.evolved(values, amounts) for values in ends]


def _with_key(key: str, value_at: Location, mistake: Mistake) -> Mistake:
    is_on_its_line = (mistake.at.file, mistake.at.line) == (value_at.file, value_at.line)
    if isinstance(mistake, _KeyedMistake) or not is_on_its_line:
        return mistake
    return _KeyedMistake(mistake.at, f"`{key}`: {mistake.message}")


def _meant_property(name: str, owner: type, reserved: tuple[str, ...] = ()) -> str | None:
    fields = properties_of(owner)
    synonym = SYNONYMS.get(name)
    return closest(name, [*reversed(fields), *reserved]) or (synonym if synonym in fields else None)


def missing(owner: type, given: Any) -> list[str]:
    fields = properties_of(owner)
    return [name for name, field in fields.items() if field.default is attrs.NOTHING and name not in given]
