"""The JSON Schema of scene and tunables files, made from the classes."""

import inspect
from typing import Annotated, Any, get_args, get_origin

import attrs

from engine.core.color import PALETTE, Color
from engine.core.conditions import Condition
from engine.core.geometry import Rect, Vec2
from engine.core.packed import PackedScene
from engine.core.properties import (
    Lines,
    Range,
    UntypedValue,
    Vocabulary,
    choices_of,
    is_optional,
    properties_of,
)
from engine.core.varying import Amount, numbers_of
from engine.scenes.converter import Converter, is_family, is_fixed_list, is_record, missing
from engine.scenes.document import FORMAT
from engine.scenes.importer import Importer
from engine.scenes.library import Library

Schema = dict[str, Any]


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _closed(properties: Schema, required: list[str] | None = None) -> Schema:
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return {**schema, "required": required} if required else schema


def _numbers(names: tuple[str, ...], each: Schema) -> Schema:
    as_list = {"type": "array", "items": each, "minItems": len(names), "maxItems": len(names)}
    return {"anyOf": [as_list, _closed(dict.fromkeys(names, each), list(names))]}


def _any_case(words: Any) -> str:
    spelt = ("".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in word) for word in words)
    return "|".join(spelt)


def summary(kind: type) -> str:
    return " ".join((inspect.getdoc(kind) or "").split("\n\n")[0].split())


class _Writer:
    def __init__(self, converter: Converter) -> None:
        self._converter = converter
        color = f"^(#[0-9a-fA-F]{{3}}|#?[0-9a-fA-F]{{6}}([0-9a-fA-F]{{2}})?|{_any_case([*PALETTE, 'grey'])})$"
        switch = f"^({_any_case(['true', 'false', 'yes', 'no', 'on', 'off'])})$"
        self.definitions: Schema = {
            "color": {"anyOf": [{"enum": list(PALETTE)}, {"type": "string", "pattern": color}]},
            "switch": {"anyOf": [{"type": "boolean"}, {"type": "string", "pattern": switch}]},
            "pair": _numbers(Vec2._fields, {"type": "number"}),
        }

    def value(self, kind: Any, whole: bool = True) -> Schema:
        origin = get_origin(kind)
        arguments = get_args(kind)
        simple: dict[Any, Schema] = {
            str: {"type": ["string", "number", "boolean"]},
            float: {"type": "number"},
            int: {"type": "integer"},
            bool: _ref("switch"),
            Color: _ref("color"),
            Vec2: _ref("pair"),
            Rect: _numbers(Rect._fields, {"type": "number"}),
        }
        if origin is Annotated:
            return self._annotated(arguments[0], arguments[1:])
        if is_optional(kind):
            return {"anyOf": [self.value(arguments[0]), {"type": "null"}]}
        if choices := choices_of(kind):
            return {"enum": list(choices)}
        if is_fixed_list(kind):
            count = len(arguments)
            return {
                "type": "array",
                "items": [*map(self.value, arguments)],
                "minItems": count,
                "maxItems": count,
            }
        if origin in (tuple, list):
            return {"type": "array", "items": self.value(arguments[0])}
        if origin is dict:
            return {"type": "object", "additionalProperties": self.value(arguments[1])}
        if origin is PackedScene:
            return {"anyOf": [{"type": "string"}, _ref("node")]}
        if is_family(kind):
            return self._family(kind)
        if is_record(kind):
            return _closed(self.properties(kind, whole), missing(kind, ()) if whole else None)
        return simple.get(kind, {})

    def properties(self, kind: type, whole: bool = True) -> Schema:
        found = {name: self._property(field, whole) for name, field in properties_of(kind).items()}
        for name in numbers_of(kind):
            self.definitions.setdefault("amount", self.value(Amount))
            description = found[name].pop("description")
            found[name] = {"description": description, "anyOf": [found[name], _ref("amount")]}
        return found

    def _property(self, field: "attrs.Attribute[Any]", whole: bool) -> Schema:
        schema = self.value(field.type, whole)
        # In this draft, a `$ref` hides any keys beside it.
        return {
            "description": field.metadata.get("doc", ""),
            **({"allOf": [schema]} if "$ref" in schema else schema),
        }

    def _annotated(self, base: Any, marks: tuple[Any, ...]) -> Schema:
        if base is UntypedValue:
            return {"type": "object" if marks[0] is dict else "string"}
        if isinstance(marks[0], Importer):
            return {"type": ["string", "null"]}
        if isinstance(marks[0], Lines):
            return {"type": ["string", "array"], "items": {"type": "string"}}
        if isinstance(marks[0], Vocabulary) and (words := self._converter.words_for(marks[0].noun)):
            return {"enum": words}
        bounds: Schema = {}
        for mark in marks:
            if isinstance(mark, Range):
                is_list = get_origin(base) in (tuple, list)
                names = (
                    ("minItems", "maxItems", "") if is_list else ("minimum", "maximum", "exclusiveMinimum")
                )
                bounds.update(
                    {name: limit for name, limit in zip(names, mark, strict=True) if limit is not None}
                )
        if base is Vec2:
            return _numbers(Vec2._fields, {"type": "number", **bounds})
        return {"type": "string"} if base is str else {**self.value(base), **bounds}

    def _family(self, family: Any) -> Schema:
        if family.__name__ not in self.definitions:
            members: Schema = {}
            whole = {**_closed(members), "minProperties": 1, "maxProperties": 1}
            self.definitions[family.__name__] = whole
            for name, member in family.members.items():
                own = self.properties(member)
                forms = [*own.values()] if len(own) == 1 else [self.value(member)]
                forms += [own[member.shorthand]] if hasattr(member, "shorthand") else []
                members[name] = {
                    **(forms[0] if len(forms) == 1 else {"anyOf": forms}),
                    "description": summary(member),
                }
            if family.guards:
                _allow_guards(whole, family.guards)
        return _ref(family.__name__)


def _allow_guards(family: Schema, guards: tuple[str, ...]) -> None:
    """A guard such as `if` has either a `do`, or one other member beside it."""
    members = family["properties"]
    for guard in guards:
        members[guard].pop("required")
    has_steps = [{"required": [guard], "properties": {guard: {"required": ["do"]}}} for guard in guards]
    has_guard = [{"required": [guard]} for guard in guards]
    del family["maxProperties"]
    family["if"] = {"anyOf": has_guard, "not": {"anyOf": has_steps}}
    family["then"] = {"minProperties": 2, "maxProperties": 1 + len(guards)}
    family["else"] = {"maxProperties": 1}


def build_schema(library: Library, tunables: type) -> Schema:
    writer = _Writer(library.converter)
    kinds = library.types.all()
    definitions = writer.definitions
    connection = {
        "signal": {"type": "string", "description": "Path/To/Node.signal, or .signal for the root."},
        "to": {
            "type": "string",
            "description": "Path/To/Node.method, .method for the root, group(NAME).method or other.method.",
        },
        "args": {"type": "object", "description": "Arguments of the method, by name."},
        "set": {"type": "object", "description": "Properties to set on the node that `to` names."},
        "when": {"type": "object", "description": "Fields of the signal: a value, a list, or {min, max}."},
        "if": {**writer.value(Condition), "description": "It calls only if this holds."},
        "unless": {**writer.value(Condition), "description": "It calls only if this does not hold."},
        "remove": {"allOf": [_ref("switch")], "description": "Drop this inherited connection."},
        "one_shot": {"allOf": [_ref("switch")], "description": "Disconnect after the first time."},
        "deferred": {"allOf": [_ref("switch")], "description": "Call after this tick's process pass."},
    }
    version = {"const": FORMAT, "description": "The version of the file format."}
    common = {
        "format": version,
        "type": {
            "description": "The node's type.",
            "oneOf": [{"const": name, "description": summary(kind)} for name, kind in kinds.items()],
        },
        "scene": {"type": "string", "description": "The scene that this node is an instance of."},
        "remove": {"allOf": [_ref("switch")], "description": "Leave out this inherited node."},
        "children": {"type": "object", "description": "Nodes by name.", "additionalProperties": _ref("node")},
        "connections": {
            "type": "array",
            "description": "Signals, and the methods that they call.",
            "items": _closed(connection, ["signal", "to"]),
        },
    }
    # An instance or an override has no type in its own file, so it may use any type's properties.
    variants: dict[str, list[Schema]] = {}
    cases: list[Schema] = []
    for name, kind in kinds.items():
        own: Schema = dict.fromkeys(common, True)
        for key, schema in writer.properties(kind).items():
            known = variants.setdefault(key, [])
            if schema not in known:
                known.append(schema)
            own[key] = _ref(f"properties/definitions/{key}/anyOf/{known.index(schema)}")
        definitions[name] = {**_closed(own, missing(kind, ())), "description": summary(kind)}
        # A name that several scopes have may mean any of them.
        meanings = [_ref(other) for other in kinds if name in (other, other.rpartition(".")[2])]
        then = meanings[0] if len(meanings) == 1 else {"anyOf": meanings}
        cases.append({"if": {"properties": {"type": {"const": name}}, "required": ["type"]}, "then": then})
    definitions["properties"] = {"definitions": {key: {"anyOf": known} for key, known in variants.items()}}
    untyped = {
        **dict.fromkeys(common, True),
        **{key: _ref(f"properties/definitions/{key}") for key in variants},
    }
    cases.append({"if": {"not": {"required": ["type"]}}, "then": _closed(untyped)})
    cases.append({"not": {"required": ["type", "scene"]}})
    definitions["node"] = {"type": "object", "properties": common, "allOf": cases}
    definitions["tunables"] = _closed({"format": version, **writer.properties(tunables, whole=False)})
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A scene, a level or tunables",
        "if": {"anyOf": [{"required": ["type"]}, {"required": ["scene"]}]},
        "then": _ref("node"),
        "else": _ref("tunables"),
        "definitions": definitions,
    }
