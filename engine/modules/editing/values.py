"""Converts between YAML text and plain dicts, lists and scalars."""

import enum
import json
import re
from collections.abc import Mapping
from pathlib import PurePath
from typing import Any

from engine.core.color import PALETTE, Color
from engine.scenes import document

WIDTH = 110
"""A new list or mapping stays on one line if it ends by this column."""
INDENT = 2
TABLES = ("children", "connections", "steps", "do", "legend", "animations")
"""The keys whose entries get a line each."""
_WORDS = {"true": True, "false": False, "null": None}
_NUMBER = re.compile(r"-?\d{1,15}(\.\d{1,15})?", re.ASCII)
_BARE = re.compile(r"(?:[^\W\d]|\.[^\W\d]|\.\.)[\w./()'!-]*(?: [\w./()'!-]+)*|\.")
# Words that other YAML readers do not read as strings.
_NOT_TEXT = re.compile(r"true|false|yes|no|on|off|null|\.inf|\.nan|\.\.\..*", re.IGNORECASE)


class Bare(str):
    """A scalar as it stands in a file without quotes, such as `0.50` or `yes`."""


def read_bare(text: str) -> Any:
    """Read an unquoted scalar. It becomes a number or a bool only if that is written back identically."""
    if text in _WORDS:
        return _WORDS[text]
    if found := _NUMBER.fullmatch(text):
        number = float(text) if found[1] else int(text)
        if text_of(number) == text:
            return number
    return Bare(text)


def data_in(value: document.Value) -> Any:
    """A value that the loader has parsed, as plain data."""
    if isinstance(value, document.Mapping):
        return {key: data_in(item) for key, item in value.values.items()}
    if isinstance(value, document.ListValue):
        return [data_in(item) for item in value.items]
    assert isinstance(value, document.Scalar)
    if value.style in ("|", ">"):
        return value.text.removesuffix("\n")
    return value.text if value.style else read_bare(value.text)


def as_data(value: Any) -> Any:
    """A copy of a property's value, in the types that YAML has."""
    if isinstance(value, Color):
        digits = "".join(f"{round(part * 255):02x}" for part in value)
        names = (name for name in PALETTE if Color.parse(name) == value)
        return next(names, f"#{digits.removesuffix('ff')}")
    if isinstance(value, enum.Enum):
        return as_data(value.value)
    if isinstance(value, PurePath):
        return value.as_posix()
    if isinstance(value, Mapping):
        return {str(key): as_data(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_data(item) for item in value]
    if value is None or isinstance(value, str | int | float):
        return value
    raise TypeError(f"YAML cannot hold a {type(value).__name__}; give text, numbers, lists or dicts")


def text_of(scalar: Any) -> str:
    if isinstance(scalar, str):
        return scalar
    if isinstance(scalar, float):
        return repr(float(scalar) + 0.0).removesuffix(".0")
    return str(scalar) if type(scalar) is int else json.dumps(scalar)


def is_same(first: Any, second: Any) -> bool:
    """Whether two values are equal as YAML, with their keys in the same order."""
    if first is second:
        return True
    if isinstance(first, dict):
        is_alike = isinstance(second, dict) and list(first) == list(second)
        return is_alike and all(map(is_same, first.values(), second.values()))
    if isinstance(first, list):
        return isinstance(second, list) and len(first) == len(second) and all(map(is_same, first, second))
    if isinstance(second, dict | list) or (first is None) != (second is None):
        return False
    return text_of(first) == text_of(second) or _is_spelling_of(first, second)


def _is_spelling_of(written: Any, number: Any) -> bool:
    is_number = isinstance(number, int | float) and not isinstance(number, bool)
    return (
        is_number
        and isinstance(written, Bare)
        and bool(_NUMBER.fullmatch(written))
        and float(written) == number
    )


def values_in(value: Any) -> list[Any]:
    """A value and all that it contains, at any depth."""
    found = [value]
    for each in found:
        if isinstance(each, dict | list):
            found.extend(each.values() if isinstance(each, dict) else each)
    return found


def has_lines(value: Any) -> bool:
    """Whether it contains a multi-line string."""
    return any(isinstance(each, str) and "\n" in each for each in values_in(value))


def count_mappings(value: Any) -> int:
    return sum(isinstance(each, dict) for each in values_in(value))


def count_rows(value: Any, key: str | None) -> int:
    """How many things in the value of a key need a line of their own: new nodes, steps and the like."""
    if isinstance(value, list):
        # A pair of ranges, as in `[{min: 0, max: 9}, 20]`, is a single value.
        rows = [each for each in value if isinstance(each, dict) and not {"min", "base"} & each.keys()]
        return sum(1 + count_rows(each, None) for each in rows)
    if not isinstance(value, dict):
        return 0
    if key == "children":
        # A short override stays on its instance's line.
        own = sum(isinstance(each, dict) and ("type" in each or "scene" in each) for each in value.values())
    else:
        own = len(value) if key in TABLES else 0
    return own + sum(count_rows(each, name) for name, each in value.items())


class ScalarWriter:
    """Writes scalars, escaping the characters that the file's encoding lacks."""

    def __init__(self, encoding: str) -> None:
        self.encoding = encoding

    def scalar(self, value: Any, style: str = "") -> str:
        """A scalar's text. `style` is the quote character that it had before, if any."""
        if not isinstance(value, str):
            return text_of(value)
        if self._is_writable(value):
            is_read = isinstance(value, Bare) and not re.search(r"[,\[\]{}]", value)
            if style == "'":
                return "'" + value.replace("'", "''") + "'"
            if (
                not style
                and value
                and (is_read or (_BARE.fullmatch(value) and not _NOT_TEXT.fullmatch(value)))
            ):
                return value
        return '"' + "".join(map(self._escaped, value)) + '"'

    def can_be_literal(self, value: Any) -> bool:
        """Whether a value survives in a `|` block, which loses trailing spaces and trailing blank lines."""
        if not isinstance(value, str):
            return False
        lines = value.split("\n")
        is_whole = all(line == line.rstrip() and self._is_writable(line) for line in lines)
        return is_whole and bool(lines[-1])

    def _is_writable(self, text: str) -> bool:
        return text.isprintable() and text.encode(self.encoding, "ignore").decode(self.encoding) == text

    def _escaped(self, char: str) -> str:
        if char in '"\\\n\t':
            return json.dumps(char)[1:-1]
        if self._is_writable(char):
            return char
        return f"\\u{ord(char):04x}" if ord(char) <= 0xFFFF else f"\\U{ord(char):08x}"
