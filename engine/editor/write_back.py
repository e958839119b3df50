"""Writing one node's position into a scene file, leaving every other byte as it is."""

import json
import re
from pathlib import Path
from typing import Any

from engine.assets.files import write_atomically
from engine.core.geometry import Vec2
from engine.scenes.document import Document, Mapping, Scalar, Sequence, Value
from engine.scenes.errors import ContentError, Location, error
from engine.scenes.text import decode, encoding_of, read_bytes

Spot = tuple[int, int]
Edit = tuple[Spot, Spot, str]


def write_position(path: Path, names: list[str], position: Vec2) -> None:
    """`names` lead from the file's root to the node. One that the file inherits gets an override."""
    data = read_bytes(path, str(path))
    encoding = encoding_of(data, str(path))
    text = data.decode(encoding)
    document = Document(text, str(path))
    keys = [key for name in names for key in ("children", name)] + ["position"]
    numbers = [f"{round(part, 2) + 0.0:.10g}" for part in position]
    if not isinstance(document.root, Mapping):
        raise error(Location(str(path)), "this is not a scene")
    result = _apply(text, _edits(document.root, keys, numbers)).encode(encoding)
    expected = _plain(document.root)
    holder = expected
    for key in keys[:-1]:
        holder = holder.setdefault(key, {})
    is_named = isinstance(holder.get("position"), dict)
    holder["position"] = dict(zip("xy", numbers, strict=True)) if is_named else numbers
    try:
        is_exact = _plain(Document(decode(result, str(path)), str(path)).root) == expected
    except ContentError:
        is_exact = False
    if not is_exact:
        raise error(Location(str(path)), "an anchor or alias shares this position, so it was not changed")
    try:
        write_atomically(path, result)
    except OSError as cause:
        raise error(Location(str(path)), f"cannot write this file: {cause.strerror}") from None


def _plain(value: Value | None) -> Any:
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.values.items()}
    if isinstance(value, Sequence):
        return [_plain(item) for item in value.items]
    return value.text if isinstance(value, Scalar) else None


def _start(value: Value) -> Spot:
    return value.line, value.column


def _edits(mapping: Mapping, keys: list[str], numbers: list[str]) -> list[Edit]:
    key = mapping.keys.get(keys[0])
    value = mapping.values.get(keys[0])
    pair = f"[{', '.join(numbers)}]"
    # A key from before this mapping starts has been merged into it.
    if key is None or value is None or _start(key) < _start(mapping):
        return [_insertion(mapping, keys, pair)]
    if len(keys) > 1:
        if not isinstance(value, Mapping):
            raise error(value.at, "this file no longer holds that node")
        return _edits(value, keys[1:], numbers)
    if _start(value) < _start(key):
        alias = re.match(r"\s*:\s*\*[^\s,}]+", key.rest_of_line)
        return [(key.end, (key.end[0], key.end[1] + alias.end()), f": {pair}")] if alias else []
    parts = (
        [value.values.get(axis) for axis in "xy"]
        if isinstance(value, Mapping)
        else getattr(value, "items", [])
    )
    if len(parts) != 2 or not all(isinstance(part, Scalar) for part in parts):
        raise error(value.at, "the position in the file is no longer two numbers")
    return [(_start(part), part.end, number) for part, number in zip(parts, numbers, strict=True) if part]


def _insertion(mapping: Mapping, keys: list[str], pair: str) -> Edit:
    names = [key if re.fullmatch(r"[A-Za-z_]\w*", key, re.ASCII) else json.dumps(key) for key in keys]
    own = [key for key in mapping.keys.values() if _start(key) >= _start(mapping)]
    if mapping.is_flow:
        text = ": {".join(names) + f": {pair}" + "}" * (len(keys) - 1)
        line = mapping.end[0]
        column = mapping.end[1] - 1
        before = "\n".join([*mapping.document.lines[:line], mapping.document.lines[line][:column]]).rstrip(
            " "
        )
        spot = (line, len(before.rpartition("\n")[2]))
        return spot, spot, ("" if before.rstrip().endswith(("{", ",")) else ", ") + text
    lines = mapping.document.lines
    indent = own[0].column if own else len(lines[mapping.line]) - len(lines[mapping.line].lstrip())
    text = "\n".join(f"{' ' * (indent + 2 * depth)}{name}:" for depth, name in enumerate(names)) + f" {pair}"
    for key in own:
        if (
            key.text in ("type", "scene")
            and keys == ["position"]
            and mapping.values[key.text].end[0] == key.line
        ):
            return (key.line, -1), (key.line, -1), f"\n{text}"
    last = mapping.end[0] - (mapping.end[1] <= indent and mapping.end[0] > mapping.line)
    last = min(last, len(lines) - 1)
    while (
        last > mapping.line
        and lines[last].lstrip()[:1] in ("", "#")
        and not lines[last].startswith(" " * (indent + 1))
    ):
        last -= 1
    return (last, -1), (last, -1), f"\n{text}"


def _apply(text: str, edits: list[Edit]) -> str:
    """Column -1 is the end of its line."""
    breaks = list(re.finditer(r"\r\n|\r|\n", text))
    starts = [len(text) - len(text.lstrip("\ufeff")), *(found.end() for found in breaks)]
    ends = [*(found.start() for found in breaks), len(text)]

    def index(spot: Spot) -> int:
        return ends[spot[0]] if spot[1] < 0 else starts[spot[0]] + spot[1]

    for start, end, new in sorted(edits, reverse=True):
        text = text[: index(start)] + new.replace("\n", breaks[0][0] if breaks else "\n") + text[index(end) :]
    return text
