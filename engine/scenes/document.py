"""Parses a YAML file into scalars, lists and mappings that know their line and column.

Nothing is typed here: whether `007` is a number is for the property that reads it to say.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from engine.assets import limits
from engine.scenes.errors import ContentError, Location, Mistakes, error, limit_error, quoted, suggest
from engine.scenes.syntax import BAD_ESCAPE, explain, explain_unplaced, tag_mistake
from engine.scenes.tabs import KEPT_TAB, Tabs
from engine.scenes.text import ODD_SPACES, read_text, tidy

FORMAT = 1
# The fast parser refuses `{text: Ready?}` and `{text: 12:30}`, which YAML 1.2 allows. So those signs
# are replaced, one for one, by characters that no file may contain.
_SIGNS_IN_TEXT = re.compile(r"\?(?! )|\?(?<=[^ \n]\?)|\?(?<=\w \?)|:(?<=\w:)(?=[\w/])")
_PLACEHOLDERS = {"?": "\ufdd0", ":": "\ufdd1"}
_SIGNS = {ord(KEPT_TAB): "\t", **{ord(placeholder): sign for sign, placeholder in _PLACEHOLDERS.items()}}
_SURROGATE = re.compile("[\ud800-\udfff]")
LOOK_AHEAD = 200


class Value:
    __slots__ = ("column", "document", "end", "height", "line", "weight")

    def __init__(self, document: "Document", event: Any) -> None:
        self.document = document
        """Internal: the file that it is in."""
        start = event.start_mark
        end = event.end_mark
        self.line: int = start.line
        """Internal: where it starts, from 0."""
        self.column: int = start.column
        """Internal: where it starts, from 0."""
        self.end: tuple[int, int] = (end.line, end.column)
        """Internal: the line and column after it."""
        self.weight = 1
        """Internal: how many values it holds, with aliases expanded."""
        self.height = 1
        """Internal: how deeply they are nested."""

    @property
    def at(self) -> Location:
        """Where it starts."""
        return self.document.locate(self.line, self.column)

    @property
    def rest_of_line(self) -> str:
        """Internal: the text that follows it on its last line."""
        return self.document.locate(*self.end).excerpt[self.end[1] : self.end[1] + LOOK_AHEAD]


class Scalar(Value):
    __slots__ = ("style", "text")

    def __init__(self, document: "Document", event: Any) -> None:
        Value.__init__(self, document, event)
        text: str = event.value
        self.text = text if text.isascii() else text.translate(_SIGNS)
        self.style: str = event.style or ""
        if self.style == '"' and _SURROGATE.search(text):
            raise error(self.at, BAD_ESCAPE)

    @property
    def is_blank(self) -> bool:
        return not self.style and not self.text


class ListValue(Value):
    __slots__ = ("items",)

    def __init__(self, document: "Document", event: Any) -> None:
        super().__init__(document, event)
        self.items: list[Value] = []

    @classmethod
    def around(cls, item: Value) -> "ListValue":
        """A list of one item, at that item's place."""
        whole = cls.__new__(cls)
        for name in Value.__slots__:
            setattr(whole, name, getattr(item, name))
        whole.items = [item]
        return whole


class Mapping(Value):
    """A YAML mapping whose keys and values know their locations."""

    __slots__ = ("is_flow", "keys", "values")

    def __init__(self, document: "Document", event: Any) -> None:
        super().__init__(document, event)
        self.is_flow = bool(event.flow_style)
        """Internal: whether it is written in braces."""
        self.keys: dict[str, Scalar] = {}
        """Each key as it was parsed, with its location."""
        self.values: dict[str, Value] = {}
        """The value of each key."""


_STARTS: dict[type, type[Value]] = {
    events.ScalarEvent: Scalar,
    events.SequenceStartEvent: ListValue,
    events.MappingStartEvent: Mapping,
}


class Document:
    """A parsed YAML file."""

    owner: "Document | None" = None
    """Internal: for the values that a map's objects give, the scene file that names the map."""

    def __init__(self, text: str, shown: str, path: Path | None = None) -> None:
        self.shown = shown
        """The name of its file in messages."""
        self.path = path
        """Its file, if it has one."""
        self.lines = tidy(text, shown)
        """Internal: its text, line by line."""
        self.text = "\n".join(self.lines)
        """Its text, with LF line ends."""
        self.mistakes = Mistakes()
        """The mistakes that did not stop the parse."""
        self.shared: set[Value] = set()
        """Internal: values that an alias repeats."""
        self.root: Value | None = None
        """Its top value, or None if it is empty."""
        try:
            self._parse(pure=False)
        except ContentError as cause:
            if cause.is_fatal:
                raise
            # The compiled parser is not on every system, and its errors differ. A file with a mistake is
            # parsed again in Python, so that everyone gets the same message.
            self._parse(pure=True)
        self._check_format()

    @classmethod
    def load(cls, path: Path, shown: str | None = None) -> "Document":
        """Read and parse a file. Raises ContentError."""
        shown = shown or str(path)
        return cls(read_text(path, shown), shown, path)

    def locate(self, line: int, column: int) -> Location:
        """The location of a line and a column, both counted from 0."""
        line = min(line, len(self.lines) - 1)
        return Location(self.shown, line + 1, column + 1, self.lines[line])

    def _parse(self, pure: bool) -> None:
        self.mistakes = Mistakes()
        self.shared = set()
        self.root = None
        tabs = Tabs(self.lines) if "\t" in self.text else None
        text = "\n".join(tabs.lines) if tabs else self.text
        text = _SIGNS_IN_TEXT.sub(lambda sign: _PLACEHOLDERS[sign[0]], text)
        try:
            # Only the compiled parser takes a tab for a space.
            stream = YAML(typ="safe", pure=pure).parse(text.replace("\t", " "))
            self._read(tabs.allow_in_brackets(stream) if tabs else stream)
        except MarkedYAMLError as cause:
            raise ContentError([*self.mistakes.found, explain(cause, self.locate)]) from None
        except (YAMLError, ValueError, OverflowError, AssertionError) as cause:
            raise ContentError([explain_unplaced(cause, self.lines, self.locate)]) from None
        finally:
            # Misplaced tabs are reported first, because they may have caused the other mistakes.
            if tabs is not None:
                tabs.raise_misplaced(self.locate)

    def _read(self, stream: Iterable[Any]) -> None:
        anchors: dict[str, Value | None] = {}
        # Each open list or mapping, with its anchor and what it holds so far.
        stack: list[tuple[Value, str | None, list[Value]]] = []
        total = 0
        for event in stream:
            value: Value
            if kind := _STARTS.get(type(event)):
                value = kind(self, event)
                total += 1
                if event.ctag is not None:
                    self.mistakes.extend([tag_mistake(value.at)])
                if event.anchor:
                    anchors[event.anchor] = value if kind is Scalar else None
                if kind is not Scalar:
                    stack.append((value, event.anchor, []))
                    self._check_limits(value, total, len(stack))
                    continue
            elif isinstance(event, events.CollectionEndEvent):
                value, anchor, contents = stack.pop()
                self._close(value, contents, event)
                if anchor:
                    anchors[anchor] = value
            elif isinstance(event, events.AliasEvent):
                value = self._follow(event, anchors)
                total += value.weight
                self._check_limits(Value(self, event), total, len(stack) + value.height - 1)
            else:
                continue
            if total > limits.VALUES:
                self._check_limits(value, total, 0)
            if stack:
                stack[-1][2].append(value)
            elif not (isinstance(value, Scalar) and value.is_blank):
                if self.root is not None:
                    raise error(value.at, "a second document starts here; remove the `---` above it")
                self.root = value

    def _check_limits(self, value: Value, total: int, depth: int) -> None:
        if depth > limits.NESTING:
            raise limit_error(value.at, f"this is nested too deeply: the limit is {limits.NESTING} levels")
        if total > limits.VALUES:
            raise limit_error(
                value.at, f"too many values, with aliases expanded: the limit is {limits.VALUES:,}"
            )

    def _follow(self, event: Any, anchors: dict[str, Value | None]) -> Value:
        at = Value(self, event).at
        name = event.anchor
        if name not in anchors:
            raise error(at, f"there is no anchor `&{name}` above this alias{suggest(name, anchors)}")
        value = anchors[name]
        if value is None:
            raise error(at, f"the alias `*{name}` is inside its own anchor, so it would never end")
        self.shared.add(value)
        return value

    def _close(self, value: Value, contents: list[Value], event: Any) -> None:
        # The compiled parser ends a file on the line after its last.
        end_of_file = (len(self.lines) - 1, len(self.lines[-1]))
        value.end = min((event.end_mark.line, event.end_mark.column), end_of_file)
        for each in contents:
            value.weight += each.weight
            if each.height >= value.height:
                value.height = each.height + 1
        if isinstance(value, ListValue):
            value.items = contents
        elif isinstance(value, Mapping):
            self._fill(value, contents)

    def _fill(self, mapping: Mapping, contents: list[Value]) -> None:
        written: dict[str, Scalar] = {}
        for key, value in zip(contents[::2], contents[1::2], strict=True):
            if isinstance(value, Scalar) and value.is_blank and value not in self.shared:
                _place_after_colon(value, key)
            if not isinstance(key, Scalar):
                self.mistakes.add(key.at, "a key must be a name, not a list or a mapping")
            elif key.text == "<<" and not key.style:
                self._merge(mapping, key, value)
            elif not key.style and not key.text.isascii() and re.search(f"[{ODD_SPACES}]", key.text):
                self.mistakes.add(key.at, f"{quoted(key.text)} holds a non-breaking space; type it again")
            elif key.text in written:
                first = written[key.text].line + 1
                self.mistakes.add(key.at, f"duplicate key {quoted(key.text)}: it is on line {first} too")
            elif mapping.is_flow and isinstance(value, Scalar) and value.is_blank and _lacks_colon(key):
                self.mistakes.add(key.at, _explain_lone_key(key.text))
            else:
                written[key.text] = key
                mapping.keys[key.text] = key
                mapping.values[key.text] = value

    def _merge(self, mapping: Mapping, key: Scalar, value: Value) -> None:
        for source in value.items if isinstance(value, ListValue) else [value]:
            if not isinstance(source, Mapping):
                self.mistakes.add(key.at, "`<<` merges a mapping or a list of mappings, as in `<<: *name`")
                continue
            for name in source.keys:
                mapping.keys.setdefault(name, source.keys[name])
                mapping.values.setdefault(name, source.values[name])

    def _check_format(self) -> None:
        if isinstance(self.root, Mapping) and "format" in self.root.values:
            value = self.root.values.pop("format")
            del self.root.keys["format"]
            if not isinstance(value, Scalar) or value.text not in (str(FORMAT), f"{FORMAT}.0"):
                raise error(value.at, f"this version reads `format: {FORMAT}`; a newer file needs an upgrade")


def _place_after_colon(blank: Scalar, key: Value) -> None:
    """The parser in Python puts a value that is left out at the next key, on another line."""
    colon = re.match(r"\s*:", key.rest_of_line)
    blank.line = key.end[0]
    blank.column = key.end[1] + (colon.end() if colon else 0)
    blank.end = (blank.line, blank.column)


def _lacks_colon(key: Scalar) -> bool:
    return not key.rest_of_line.lstrip().startswith(":")


def _explain_lone_key(text: str) -> str:
    if text.isdigit():
        return "this looks like a decimal comma; write a point, as in 1.5"
    if re.match(r"\w+:", text):
        return f"{quoted(text)} needs a space after its colon"
    return f"{quoted(text)} has no value; if it belongs to the text before the comma, put that text in quotes"


def locate(value: Value, where: tuple[str | int, ...]) -> Location:
    """Follow a flaw's keys, indexes, rows and columns as far as they go."""
    for depth, part in enumerate(where):
        if isinstance(value, Mapping) and part in value.values:
            value = value.values[str(part)]
        elif isinstance(value, ListValue) and isinstance(part, int) and part < len(value.items):
            value = value.items[part]
        elif isinstance(value, Scalar) and isinstance(part, int):
            column = int(where[-1])
            rows = value.text.split("\n")
            if value.style != "|" or part >= len(rows):
                return value.document.locate(value.line, value.column + bool(value.style) + column)
            line = value.document.locate(value.line + 1 + part, 0)
            indent = len(line.excerpt) - len(rows[part])
            return line._replace(column=indent + 1 + (column if depth + 1 < len(where) else 0))
    return value.at
