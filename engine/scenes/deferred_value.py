"""The values of a `set` and the arguments of a call, which are converted once their target is known."""

import inspect
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from engine.core.geometry import Vec2
from engine.core.node import Node
from engine.core.orders import parameters_of, split_member
from engine.core.properties import Call, UntypedValue, properties_of
from engine.core.sheet import Sheet, Texture
from engine.core.varying import Draw
from engine.scenes import scalars, upgrade
from engine.scenes.document import ListValue, Mapping, Scalar, Value
from engine.scenes.draws import split_draws, with_draws
from engine.scenes.errors import ContentError, Location, Mistakes, error, quoted, suggest
from engine.scenes.node_types import exposed_methods
from engine.scenes.readings import read_readings

if TYPE_CHECKING:
    from engine.scenes.converter import Converter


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

    def __deepcopy__(self, memo: object) -> "DeferredValue":
        return self

    @property
    def text(self) -> str:
        return scalars.name(self.value, "a node and a name, as in `Path/To/Node.name`")

    @property
    def at(self) -> Location:
        return self.value.at

    def mistake(self, message: str) -> ContentError:
        return error(self.value.at, message)

    def as_properties(self, kind: type) -> dict[str, Any]:
        if kind not in self._read:
            self._read[kind] = self._properties(kind, Mistakes())
        found: dict[str, Any] = self._read[kind]
        return found

    def check_properties(self, kind: type) -> None:
        mistakes = Mistakes()
        self._properties(kind, mistakes)
        self._warn_of_start_only(kind)
        mistakes.raise_any()

    def _warn_of_start_only(self, kind: type) -> None:
        if isinstance(self.value, Mapping):
            self._converter.warn_of_start_only(self.value, kind)

    def _properties(self, kind: type, mistakes: Mistakes) -> dict[str, Any]:
        with mistakes:
            source = scalars.mapping(self.value, "properties and their values, as in {visible: false}")
            kinds = {name: field.type for name, field in properties_of(kind).items()}
            source, draws = split_draws(source, kinds, self._converter, mistakes)
            return with_draws(self._note_textures(self._converter.properties(source, kind, mistakes)), draws)
        return {}

    def _note_textures(self, values: dict[str, Any]) -> dict[str, Any]:
        self.sheets.update({str(each): each.sheet for each in values.values() if isinstance(each, Texture)})
        return values

    def as_amounts(self, kind: type) -> dict[str, Any]:
        if (kind, "amounts") not in self._read:
            self._read[kind, "amounts"] = self._amounts(kind, Mistakes())
        found: dict[str, Any] = self._read[kind, "amounts"]
        return found

    def check_amounts(self, kind: type) -> None:
        mistakes = Mistakes()
        self._amounts(kind, mistakes)
        self._warn_of_start_only(kind)
        mistakes.raise_any()

    def _amounts(self, kind: type, mistakes: Mistakes) -> dict[str, Any]:
        amounts: dict[str, type] = {
            name: each
            for name, each in (("position", Vec2), ("scale", Vec2), ("rotation", float))
            if name in properties_of(kind)
        }
        found = {}
        draws: dict[str, Draw] = {}
        with mistakes:
            source = scalars.mapping(self.value, "properties and amounts, as in {position: [0, 40]}")
            source, draws = split_draws(source, amounts, self._converter, mistakes)
            for name, value in source.values.items():
                if name not in amounts:
                    raise error(
                        source.keys[name].at, f"`by` cannot change {quoted(name)}{suggest(name, amounts)}"
                    )
                found[name] = self._converter.named(name, value, amounts[name])
        return with_draws(found, draws)

    def as_readings(self, kind: type, is_ordered: bool) -> dict[str, Any] | None:
        key = (kind, "readings", is_ordered)
        if key not in self._read:
            try:
                self._read[key] = self.check_readings(kind, is_ordered)
            except ContentError:
                self._read[key] = None
        found: dict[str, Any] | None = self._read[key]
        return found

    def check_readings(self, kind: type, is_ordered: bool) -> dict[str, Any]:
        return read_readings(self.value, kind, is_ordered, self._converter)

    def as_call(
        self, kind: type[Node], arguments: UntypedValue | None, carried: tuple[str, ...]
    ) -> Call | None:
        if (kind, carried) not in self._read:
            try:
                self._read[kind, carried] = self.check_call(kind, arguments, carried)
            except ContentError:
                self._read[kind, carried] = None
        call: Call | None = self._read[kind, carried]
        return call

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
        for each in _required(parameters.values()):
            if each not in given and each not in passed:
                raise self.mistake(f"`{name}` needs the argument `{each}`; add `args: {{{each}: ...}}`")
        return Call(name, passed, self._note_textures(given))


def _required(parameters: Iterable[inspect.Parameter]) -> list[str]:
    return [each.name for each in parameters if each.default is each.empty]


def read_arguments(value: Value | None, method: Callable[..., Any], converter: "Converter") -> dict[str, Any]:
    if value is None:
        return {}
    source = scalars.mapping(value)
    parameters = parameters_of(method)
    mistakes = Mistakes()
    kinds = {name: each.annotation for name, each in parameters.items()}
    source, draws = split_draws(source, kinds, converter, mistakes)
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
    return with_draws(arguments, draws)
