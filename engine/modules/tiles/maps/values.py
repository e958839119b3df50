"""Tiled's custom properties as the values of a scene file, so that the same converter checks them."""

import contextlib
import re
import types
from collections.abc import Callable
from typing import Any, TypeVar

import attrs

from engine.assets import limits
from engine.core.properties import bare_type, properties_of
from engine.modules.tiles.layers import TileTraits
from engine.modules.tiles.maps.element import Element, opacity_last
from engine.modules.tiles.maps.files import Files
from engine.modules.tiles.maps.tiled_map import Property
from engine.scenes.converter import Converter
from engine.scenes.document import Document, ListValue, Mapping, Scalar, Value
from engine.scenes.errors import ContentError, Location, Mistakes, error, quoted, suggest

V = TypeVar("V", bound=Value)
PAST_THE_LINE = 1 << 40
MEANS_SOLID = ("wall", "walkable", "kind")
SWITCHES = {"": True, "true": True, "1": True, "false": False, "0": False}
"""Some engines ask only whether a tile has the property, so their maps give it no value."""
WALL_SWITCHES = {
    **dict.fromkeys(("collides", "collide", "collision", "collidable", "blocked"), "collides"),
    "oneway": "one_way",
}
"""By the letters of their usual spellings. Stored maps may give any value, so a wrong one only warns."""
Defaults = Callable[[str, Location], dict[str, Property]]
"""Gives the default values of a class."""


def read_properties(element: Element, files: Files, holder: str, defaults: Defaults) -> dict[str, Property]:
    """`holder` is the name of the file that the element is in."""
    found = {}
    for each in (each for group in element.all("properties") for each in group.all("property")):
        files.count_values(1, each.at)
        kind = each.get("type")
        text = each.get("value", each.text)
        if kind == "class":
            members = read_properties(each, files, holder, defaults)
            members = {**defaults(each.get("propertytype"), each.at), **members}
            found[each.get("name")] = Property(each.at, kind, members)
            continue
        # Tiled writes these when no colour, file or object has been chosen.
        if (kind, text) in (("color", ""), ("file", ""), ("object", "0")):
            continue
        if kind == "color":
            text = opacity_last(text)
        elif kind == "file":
            # A path outside the assets is a mistake only if something reads the property.
            with contextlib.suppress(ContentError):
                text = files.resolve(text, holder, each.at).partition("/")[2]
        found[each.get("name")] = Property(each.at, kind, text)
    return found


class Values(Document):
    """Makes YAML values that are located in a map's files. A value's `line` is an index into `_places`."""

    def __init__(self) -> None:
        super().__init__("", "")
        self.paths: dict[str, str] = {}
        """What a property that refers to an object becomes, by that object's id."""
        self._places: list[Location] = []

    def locate(self, line: int, column: int) -> Location:
        return self._places[min(line, len(self._places) - 1)]

    def plain(self, value: object, at: Location) -> Value:
        """From text, or lists of it."""
        if isinstance(value, list):
            result = self._place(ListValue(self, _EVENT), at)
            result.items = [self.plain(item, at) for item in value]
            return result
        return self.scalar(str(value), at)

    def scalar(self, text: str, at: Location, style: str = "'") -> Scalar:
        result = self._place(Scalar(self, _EVENT), at)
        result.text = text
        result.style = style
        return result

    def mapping(self, items: dict[str, Value], at: Location) -> Mapping:
        result = self._place(Mapping(self, _EVENT), at)
        result.values = items
        result.keys = {name: self.scalar(name, value.at) for name, value in items.items()}
        return result

    def of(self, given: Property, kind: Any = None) -> Value:
        """A property as a value. Unless `kind` is text, a string may hold a YAML list or mapping."""
        at, tiled_kind, value = given
        if isinstance(value, dict):
            return self.mapping({name: self.of(member) for name, member in value.items()}, at)
        if tiled_kind == "list":
            raise error(at, "properties of the type `list` are not supported; write a string, as in [a, b]")
        if tiled_kind == "object":
            if value not in self.paths:
                raise error(at, f"this refers to object {quoted(value)}, which does not become a node")
            return self.scalar(self.paths[value], at)
        if bare_type(kind) is str:
            return self.scalar(value, at)
        if not value.startswith(("[", "{")):
            return self.scalar(value, at, style="")
        try:
            document = Document(value, "")
            document.mistakes.raise_any()
        except ContentError as cause:
            raise error(at, cause.mistakes[0].message) from None
        assert document.root is not None
        return self._adopt(document.root, at)

    def _adopt(self, value: Value, at: Location) -> Value:
        if value.document is not self:
            self._place(value, at)
            if isinstance(value, Mapping):
                for part in (*value.keys.values(), *value.values.values()):
                    self._adopt(part, at)
            for item in value.items if isinstance(value, ListValue) else ():
                self._adopt(item, at)
        return value

    def _place(self, value: V, at: Location) -> V:
        value.document = self
        value.line = len(self._places)
        value.end = (value.line, PAST_THE_LINE)
        self._places.append(at)
        return value


_MARK = types.SimpleNamespace(line=0, column=0)
_EVENT = types.SimpleNamespace(start_mark=_MARK, end_mark=_MARK, value="", style="", flow_style=True)


def letters_of(name: str) -> str:
    """So that `one_way` is `oneWay`, and `Walls 2` is `walls`."""
    return re.sub("[^a-z]", "", name.lower())


class TraitReader:
    """Reads walls and light from properties, and warns once of each name that does nothing."""

    def __init__(self, converter: Converter, mistakes: Mistakes, reads_shapes: bool) -> None:
        self.reads_shapes = reads_shapes
        """False for an old replay, whose map had no walls but `solid` and `standing` tiles."""
        self._converter = converter
        self._mistakes = mistakes
        self._values = Values()
        self._warned: set[str] = set()

    def over(self, traits: TileTraits, properties: dict[str, Property]) -> TileTraits:
        found: dict[str, Any] = {}
        for name, given in properties.items() if self.reads_shapes else ():
            if (trait := WALL_SWITCHES.get(letters_of(name))) is None:
                continue
            if (value := SWITCHES.get(str(given.value).lower())) is None:
                self.warn(given.at, f"the property {quoted(name)} does nothing unless it is true or false")
            else:
                found[trait] = value
        if "collides" in found:
            found["solid"] = None
        for name, field in properties_of(TileTraits).items():
            if name in properties and name not in WALL_SWITCHES.values():
                with self._mistakes:
                    found[name] = self._converter.named(name, self._values.of(properties[name]), field.type)
        return attrs.evolve(traits, **found) if found else traits

    def warn_of_others(self, properties: dict[str, Property]) -> None:
        fields = properties_of(TileTraits)
        for name, given in properties.items():
            is_read = name in fields or letters_of(name) in WALL_SWITCHES
            if not is_read and len(self._warned) < limits.MISTAKES:
                advice = suggest("solid" if name.lower() in MEANS_SOLID else name, fields, "tiles take")
                self.warn(given.at, f"the property {quoted(name)} does nothing{advice}")

    def warn(self, at: Location, message: str) -> None:
        if message not in self._warned and len(self._warned) < limits.MISTAKES:
            self._warned.add(message)
            self._mistakes.warn(at, message)
