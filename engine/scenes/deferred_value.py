"""The values of a `set` and the arguments of a call, which are converted once their target is known."""

import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from engine.core.geometry import Vec2
from engine.core.node import Node
from engine.core.orders import parameters_of, split_member
from engine.core.properties import Call, UntypedValue, properties_of
from engine.core.sheet import Sheet, Texture
from engine.core.varying import Roll
from engine.scenes import scalars, upgrade
from engine.scenes.document import ListValue, Mapping, Scalar, Value
from engine.scenes.errors import ContentError, Location, Mistakes, error, quoted, suggest
from engine.scenes.node_types import exposed_methods
from engine.scenes.readings import read_readings
from engine.scenes.rolls import split_rolls, with_rolls

if TYPE_CHECKING:
    from engine.scenes.converter import Converter

T = TypeVar("T")


def plain(value: Value | None) -> Any:
    """As nested lists, dicts and text, to compare."""
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.values.items()}
    if isinstance(value, ListValue):
        return [plain(item) for item in value.items]
    return value.text if isinstance(value, Scalar) else None


class DeferredValue(UntypedValue):
    """Converts once for each node type. The `as_` methods skip mistakes, and the `check_` ones raise."""

    def __init__(self, value: Value, converter: "Converter") -> None:
        self.value = value
        self._converter = converter
        self._read: dict[object, Any] = {}
        self.sheets: dict[str, Sheet] = {}
        """The sheets of the sprites that it has been found to name, as they were then."""

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, DeferredValue) or plain(self.value) != plain(other.value):
            return False
        # Live reload makes a node again if its steps differ, and a sheet's new times must count.
        return all(other.sheets.get(name, sheet) == sheet for name, sheet in self.sheets.items())

    def __hash__(self) -> int:
        return hash(repr(plain(self.value)))

    def _once(self, key: object, read: Callable[[], T]) -> T:
        if key not in self._read:
            self._read[key] = read()
        found: T = self._read[key]
        return found

    @property
    def text(self) -> str:
        return scalars.name(self.value, "a node and a name, as in `Path/To/Node.name`")

    @property
    def at(self) -> Location:
        return self.value.at

    def mistake(self, message: str) -> ContentError:
        return error(self.value.at, message)

    def as_properties(self, kind: type) -> dict[str, Any]:
        return self._once(kind, lambda: self._properties(kind, Mistakes()))

    def check_properties(self, kind: type) -> None:
        self._check(self._properties, kind)

    def _check(self, read: Callable[[type, Mistakes], object], kind: type) -> None:
        mistakes = Mistakes()
        read(kind, mistakes)
        if isinstance(self.value, Mapping):
            self._converter.warn_of_start_only(self.value, kind)
        mistakes.raise_any()

    def _properties(self, kind: type, mistakes: Mistakes) -> dict[str, Any]:
        with mistakes:
            source = scalars.mapping(self.value, "properties and their values, as in {visible: false}")
            kinds = {name: field.type for name, field in properties_of(kind).items()}
            source, rolls = split_rolls(source, kinds, self._converter, mistakes)
            return with_rolls(self._note_textures(self._converter.properties(source, kind, mistakes)), rolls)
        return {}

    def _note_textures(self, values: dict[str, Any]) -> dict[str, Any]:
        self.sheets.update({str(each): each.sheet for each in values.values() if isinstance(each, Texture)})
        return values

    def as_amounts(self, kind: type) -> dict[str, Any]:
        return self._once((kind, "amounts"), lambda: self._amounts(kind, Mistakes()))

    def check_amounts(self, kind: type) -> None:
        self._check(self._amounts, kind)

    def _amounts(self, kind: type, mistakes: Mistakes) -> dict[str, Any]:
        amounts: dict[str, type] = {
            name: each
            for name, each in (("position", Vec2), ("scale", Vec2), ("rotation", float))
            if name in properties_of(kind)
        }
        found = {}
        rolls: dict[str, Roll] = {}
        with mistakes:
            source = scalars.mapping(self.value, "properties and amounts, as in {position: [0, 40]}")
            source, rolls = split_rolls(source, amounts, self._converter, mistakes)
            for name, value in source.values.items():
                if name not in amounts:
                    raise error(
                        source.keys[name].at, f"`by` cannot change {quoted(name)}{suggest(name, amounts)}"
                    )
                found[name] = self._converter.named(name, value, amounts[name])
        return with_rolls(found, rolls)

    def as_readings(self, kind: type, is_ordered: bool) -> dict[str, Any] | None:
        key = (kind, "readings", is_ordered)
        return self._once(key, lambda: _or_none(self.check_readings, kind, is_ordered))

    def check_readings(self, kind: type, is_ordered: bool) -> dict[str, Any]:
        return read_readings(self.value, kind, is_ordered, self._converter)

    def as_call(
        self, kind: type[Node], arguments: UntypedValue | None, carried: tuple[str, ...]
    ) -> Call | None:
        return self._once((kind, carried), lambda: _or_none(self.check_call, kind, arguments, carried))

    def check_call(self, kind: type[Node], arguments: UntypedValue | None, carried: tuple[str, ...]) -> Call:
        name = upgrade.current_name(kind, "method", split_member(self.text)[1])
        methods = exposed_methods(kind)
        if name not in methods:
            raise self.mistake(
                f"{kind.__name__} has no public method {quoted(name)}{suggest(name, methods, 'it has')}"
            )
        given = read_arguments(
            arguments.value if isinstance(arguments, DeferredValue) else None, methods[name], self._converter
        )
        parameters = parameters_of(methods[name])
        passed = tuple(each for each in carried if each in parameters and each not in given)
        for each, parameter in parameters.items():
            if parameter.default is parameter.empty and each not in (*given, *passed):
                raise self.mistake(f"`{name}` needs the argument `{each}`; add `args: {{{each}: ...}}`")
        return Call(name, passed, self._note_textures(given))


def _or_none(check: Callable[..., T], *arguments: object) -> T | None:
    try:
        return check(*arguments)
    except ContentError:
        return None


def read_arguments(value: Value | None, method: Callable[..., Any], converter: "Converter") -> dict[str, Any]:
    if value is None:
        return {}
    source = scalars.mapping(value)
    parameters = parameters_of(method)
    mistakes = Mistakes()
    kinds = {name: each.annotation for name, each in parameters.items()}
    source, rolls = split_rolls(source, kinds, converter, mistakes)
    arguments = {}
    for name, item in source.values.items():
        if name in parameters:
            kind = parameters[name].annotation
            with mistakes:
                arguments[name] = converter.named(
                    name, item, str if kind is inspect.Parameter.empty else kind
                )
        else:
            advice = suggest(name, parameters, "it takes") or "; it takes none"
            mistakes.add(source.keys[name].at, f"`{method.__name__}` has no argument {quoted(name)}{advice}")
    mistakes.raise_any()
    return with_rolls(arguments, rolls)
