"""Balance numbers: layers of YAML, later over earlier, read into frozen attrs classes."""

import itertools
import json
from collections.abc import Iterable
from typing import Any, TypeVar

import attrs

from engine.core.properties import properties_of
from engine.scenes import scalars
from engine.scenes.converter import Converter, is_record
from engine.scenes.document import Document, Mapping, Value
from engine.scenes.errors import (
    ContentError,
    Location,
    Mistake,
    Mistakes,
    closest,
    did_you_mean,
    error,
    quoted,
    suggest,
)

T = TypeVar("T")


def read_tunables(kind: type[T], layers: Iterable[Document], converter: Converter) -> T:
    """Read layers of YAML into an attrs class. Together they must give every key with no default."""
    mistakes = Mistakes()
    found: dict[str, Any] = {}
    sources: dict[str, Value] = {}
    for layer in layers:
        mistakes.extend(layer.mistakes.found)
        if layer.root is not None:
            with mistakes:
                _read_section(kind, layer.root, "", converter, found, sources, mistakes)
        elif not layer.text.strip():
            mistakes.add(Location(layer.shown), "this tunables file is empty")
    tunables: T = _assemble(kind, "", found, sources, mistakes, is_complete=not mistakes.found)
    mistakes.raise_any()
    return tunables


def setting(assignment: str) -> Document:
    """An assignment such as `a.b=3`, as a layer for `read_tunables`."""
    key, _, value = assignment.partition("=")
    parts = key.strip().split(".")
    shown = f"--set {key.strip()}"
    lines = [f"{' ' * depth}{json.dumps(part, ensure_ascii=False)}:" for depth, part in enumerate(parts)]
    try:
        document = Document("\n".join(lines) + f" {value}", shown)
    except ContentError as cause:
        at = Location(shown, excerpt=assignment)
        raise ContentError(Mistake(at, each.message) for each in cause.mistakes) from None
    # Messages show what was typed, not the YAML that was made of it.
    document.locate = lambda line, column: Location(shown, excerpt=assignment)  # type: ignore[method-assign]
    return document


def keys_of(kind: type, prefix: str = "") -> dict[str, Any]:
    """Every dotted key of a tunables class, with its attrs field."""
    keys = {}
    for name, field in properties_of(kind).items():
        if field.type is not None and is_record(field.type):
            keys.update(keys_of(field.type, f"{prefix}{name}."))
        else:
            keys[prefix + name] = field
    return keys


def _read_section(
    kind: Any,
    value: Value,
    prefix: str,
    converter: Converter,
    found: dict[str, Any],
    sources: dict[str, Value],
    mistakes: Mistakes,
) -> None:
    fields = properties_of(kind)
    source = scalars.mapping(value, f"a mapping with the keys {', '.join(fields)}")
    sources.setdefault(prefix, source)
    for name, item in source.values.items():
        key = prefix + name
        with mistakes:
            if name not in fields:
                raise error(
                    source.keys[name].at, f"unknown tunable {quoted(key)}{_advice(name, kind, prefix)}"
                )
            if is_record(fields[name].type):
                _read_section(fields[name].type, item, f"{key}.", converter, found, sources, mistakes)
            else:
                # If this value is wrong, the earlier layer's must not be checked in its place.
                found.pop(key, None)
                found[key] = converter.named(key, item, fields[name].type)
                sources[key] = item


def _advice(name: str, kind: type, prefix: str) -> str:
    if "." in name:
        return "; in a file, write each part of the key on its own line, indented"
    deeper = [key for key in keys_of(kind, prefix) if f".{name}." in f".{key}."]
    if deeper and closest(name, properties_of(kind)) is None:
        return did_you_mean(deeper[0])
    return suggest(name, properties_of(kind), "here there are")


def _assemble(
    kind: Any,
    prefix: str,
    found: dict[str, Any],
    sources: dict[str, Value],
    mistakes: Mistakes,
    is_complete: bool,
) -> Any:
    """A section, or None if a key is missing. That is reported only if no layer had a mistake."""
    holder = sources.get(prefix) or sources.get("")
    at = holder.at if holder else Location("tunables")
    values = {}
    for name, field in properties_of(kind).items():
        if is_record(field.type):
            if part := _assemble(field.type, f"{prefix}{name}.", found, sources, mistakes, is_complete):
                values[name] = part
        elif prefix + name in found:
            values[name] = found[prefix + name]
        elif field.default is not attrs.NOTHING:
            values[name] = getattr(field.default, "factory", lambda: field.default)()  # noqa: B023
        elif is_complete:
            mistakes.add(at, f"the tunable `{prefix}{name}` is missing")
    if len(values) < len(properties_of(kind)):
        return None
    section = kind(**values)
    for flaw in section.flaws() if hasattr(section, "flaws") else ():
        # Of the keys that disagree, the one that was set last is reported.
        keys = [key for name in flaw.where if (key := f"{prefix}{name}") in sources]
        changed = [key for key in keys if holder and sources[key].document is not holder.document]
        mistakes.add(sources[(changed or keys)[0]].at if keys else at, flaw.message)
    return section


def looks_like_tunables(document: Document, kind: type) -> bool:
    """A scene says what it is with `type` or `scene`; tunables start with a section's name."""
    root = document.root
    if not isinstance(root, Mapping):
        return document.path is not None and "tunables" in document.path.name
    if not {"type", "scene", "children", "connections"}.isdisjoint(root.values):
        return False
    is_named = document.path is not None and "tunables" in document.path.name
    # A section without the game above it, or a dotted key, is a mistake in tunables too.
    sections = {part for key in keys_of(kind) for part in key.split(".")[:-1]}
    starts = [name.partition(".")[0] for name in itertools.islice(root.values, 20)]
    return is_named or any(name in sections or closest(name, properties_of(kind)) for name in starts)
