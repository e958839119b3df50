"""The position of every value in a YAML text, including its comments, anchors and aliases."""

import itertools
import re
from collections.abc import Iterable, Iterator
from typing import Any, Literal

import attrs
from ruamel.yaml import events

from engine.modules.editing.values import read_bare
from engine.scenes.document import Document, Scalar

MERGE = "<<"
_GAP = re.compile(r"(?:\s|#[^\n]*)*")
_ANCHOR = re.compile(r"&[^\s,\[\]{}]+")


@attrs.define(eq=False)
class YamlSpan:
    """A value in the text. Its anchor stands before `start`."""

    form: Literal["scalar", "literal", "alias", "flow", "block"]
    start: int
    end: int
    value: Any
    """With aliases and merges expanded."""
    anchor: str = ""
    """The anchor that it defines, or that it refers to if it is an alias."""
    style: str = ""
    entries: "list[YamlEntry]" = attrs.Factory(list)
    has_links: bool = False
    """Whether it is or holds an anchor or an alias."""


@attrs.define(eq=False)
class YamlEntry:
    """A key with its value, or an item of a list."""

    key: str | None
    piece: YamlSpan
    lead: int
    """The start of the comments and indent before it; in a flow collection, of the comma."""
    start: int
    head_end: int
    """The end of its key, if it has one."""
    after: int
    """The position after its colon or dash."""
    end: int
    """In a block collection, the end of its last line."""
    column: int
    is_in_flow: bool


class TrackedDict(dict[str, Any]):
    """A mapping that remembers its source entry, so that its text is kept when it is renamed or moved."""

    entry: YamlEntry | None = None
    is_copy = False


class YamlLayout(Document):
    """A document with positions. `text` must have LF line ends and no byte order mark."""

    def __init__(self, text: str, shown: str) -> None:
        self._events: list[Any] = []
        super().__init__(text, shown)
        self.mistakes.raise_any()
        self.source = text
        self._starts = [0, *(found.end() for found in re.finditer("\n", text)), len(text)]
        self._anchors: dict[str, YamlSpan] = {}
        self.top: YamlSpan | None = None
        if self.root is not None:
            stream = itertools.dropwhile(lambda event: not isinstance(event, events.NodeEvent), self._events)
            self.top = self._piece(next(stream), stream, None)

    def data(self) -> Any:
        """A copy of the data, to be changed and passed to `rewrite`."""
        return _copy(self.top) if self.top else {}

    def line_end(self, index: int) -> int:
        found = self.source.find("\n", index)
        return len(self.source) if found < 0 else found

    def column_of(self, index: int) -> int:
        return index - self.source.rfind("\n", 0, index) - 1

    def _read(self, stream: Iterable[Any]) -> None:
        self._events = []
        super()._read(self._kept(stream))

    def _kept(self, stream: Iterable[Any]) -> Iterator[Any]:
        for event in stream:
            self._events.append(event)
            yield event

    def _index(self, mark: Any) -> int:
        return min(int(self._starts[mark.line] + mark.column), len(self.source))

    def _skip(self, index: int) -> int:
        found = _GAP.match(self.source, index)
        return found.end() if found else index

    def _piece(self, event: Any, stream: Iterator[Any], after: int | None) -> YamlSpan:
        """`after` is the end of the colon or dash that leads to it."""
        start = self._index(event.start_mark)
        end = self._index(event.end_mark)
        if isinstance(event, events.AliasEvent):
            name = event.anchor
            return YamlSpan("alias", start, end, self._anchors[name].value, name, has_links=True)
        if event.anchor and (found := _ANCHOR.match(self.source, start)):
            after = found.end()
            start = self._skip(after)
        if isinstance(event, events.ScalarEvent):
            piece = self._scalar(event, start, end, start if after is None else after)
        else:
            piece = self._collection(event, stream, start, after)
        if event.anchor:
            piece.anchor = event.anchor
            piece.has_links = True
            self._anchors[event.anchor] = piece
        return piece

    def _scalar(self, event: Any, start: int, end: int, after: int) -> YamlSpan:
        scalar = Scalar(self, event)
        if scalar.is_blank:
            return YamlSpan("scalar", after, after, read_bare(""))
        if scalar.style in ("|", ">"):
            end = start + len(self.source[start:end].rstrip())
            return YamlSpan("literal", start, end, scalar.text.removesuffix("\n"), style=scalar.style)
        value = scalar.text if scalar.style else read_bare(scalar.text)
        return YamlSpan("scalar", start, end, value, style=scalar.style)

    def _collection(self, event: Any, stream: Iterator[Any], start: int, after: int | None) -> YamlSpan:
        is_mapping = isinstance(event, events.MappingStartEvent)
        is_flow = bool(event.flow_style)
        if not is_flow and after is not None:
            # Comments above the first entry belong to that entry.
            start = min(self._skip(after), self.line_end(after))
        piece = YamlSpan("flow" if is_flow else "block", start, start, None)
        lead = start + (is_flow and self.source[start] in "[{")
        while not isinstance(event := next(stream), events.CollectionEndEvent):
            piece.entries.append(self._entry(event, stream, lead, is_mapping, is_flow))
            lead = piece.entries[-1].end
        piece.end = max(lead, self._index(event.end_mark)) if is_flow else lead
        if is_flow and self.source[start] not in "[{":
            # As in `[a: b]`, which has no brackets of its own to keep.
            piece.form = "scalar"
            piece.end = lead
        piece.has_links = any(entry.piece.has_links for entry in piece.entries)
        piece.value = _fill(piece.entries) if is_mapping else [entry.piece.value for entry in piece.entries]
        return piece

    def _entry(
        self, event: Any, stream: Iterator[Any], lead: int, is_mapping: bool, is_flow: bool
    ) -> YamlEntry:
        key = None
        start = self._index(event.start_mark) if is_flow else self._skip(lead)
        head_end = start
        after = start if is_flow else start + 1
        if is_mapping:
            written = self._piece(event, stream, None)
            key = Scalar(self, event).text if written.form != "alias" else str(written.value)
            head_end = written.end
            after = self._skip(head_end) + 1
            event = next(stream)
        piece = self._piece(event, stream, after)
        end = piece.end if is_flow else self.line_end(piece.end)
        return YamlEntry(key, piece, lead, start, head_end, after, end, self.column_of(start), is_flow)


def merged(sources: Any) -> dict[str, Any]:
    """The keys that a `<<` value merges in. The first source wins."""
    values: dict[str, Any] = {}
    for source in sources if isinstance(sources, list) else [sources]:
        for key, value in source.items():
            values.setdefault(key, value)
    return values


def _fill(entries: list[YamlEntry]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for entry in entries:
        if entry.key == MERGE:
            values.update({key: each for key, each in merged(entry.piece.value).items() if key not in values})
        else:
            values[str(entry.key)] = entry.piece.value
    return values


def _copy(piece: YamlSpan, entry: YamlEntry | None = None) -> Any:
    if isinstance(piece.value, list) and piece.form != "alias":
        return [_copy(each.piece, each) for each in piece.entries]
    if not isinstance(piece.value, dict):
        return copy_of(piece.value)
    own = {each.key: each for each in piece.entries}
    copy = TrackedDict(
        (key, _copy(own[key].piece, own[key]) if key in own else copy_of(value))
        for key, value in piece.value.items()
    )
    copy.entry = entry
    return copy


def copy_of(value: Any) -> Any:
    """A deep copy. Its mappings keep their formatting, but not their anchors or the comments above them."""
    if isinstance(value, list):
        return [copy_of(item) for item in value]
    if not isinstance(value, dict):
        return value
    copy = TrackedDict((key, copy_of(item)) for key, item in value.items())
    copy.entry = value.entry if isinstance(value, TrackedDict) else None
    copy.is_copy = True
    return copy
