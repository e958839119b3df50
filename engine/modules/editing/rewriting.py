"""Rewrites a YAML text to hold new data, changing as little of the text as possible."""

import contextlib
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from engine.modules.editing.layout import MERGE, TrackedDict, YamlEntry, YamlLayout, YamlSpan, merged
from engine.modules.editing.matching import Item, match_items, match_keys
from engine.modules.editing.values import (
    INDENT,
    TABLES,
    WIDTH,
    ScalarWriter,
    count_mappings,
    count_rows,
    has_lines,
    is_same,
    values_in,
)

_ANCHOR = re.compile(r"&\S+ ?")
_OWN_COMMENT = re.compile(r"(\n *#.*)+\Z")


class _Block(NamedTuple):
    """A block's entries. Each starts with a line break and its indent."""

    text: str


def rewrite(layout: YamlLayout, data: Any, encoding: str) -> str:
    """Return the new text. `data` is a changed copy from `layout.data()`."""
    return _Rewriter(layout, data, encoding).text()


class _Rewriter:
    """Writes the text in one pass, in order, so that each alias's current value is known."""

    def __init__(self, layout: YamlLayout, data: Any, encoding: str) -> None:
        self.layout = layout
        self.source = layout.source
        self.data = data
        self.spell = ScalarWriter(encoding)
        self.kept = set(_entries_in(data))
        self.anchors: dict[str, Any] = {}
        self.adopted: set[str] = set()
        """Anchors whose definition was removed, and is now written at their first alias."""
        self.begun: set[str] = set()
        """Anchors that have been written, though their values may be incomplete."""
        self.copies = 0

    def text(self) -> str:
        top = self.layout.top
        if top is None:
            comments = self.source + "\n" * (not self.source.endswith("\n") and bool(self.source))
            return comments + self._block(None, self.data, 0).text[1:] + "\n" if self.data else self.source
        if top.form == "block" and self.data:
            middle = self._block(top, self.data, top.entries[0].column).text.lstrip()
        else:
            middle = self._inline(top, self.data)
        return self.source[: top.start] + middle + self.source[top.end :]

    # Values

    def _is_untouched(self, old: YamlSpan | None, new: Any) -> bool:
        return old is not None and not old.has_links and is_same(old.value, new)

    def _inline(self, old: YamlSpan | None, new: Any) -> str:
        """A value's text in flow style."""
        if old is not None and old.form in ("scalar", "flow") and self._is_untouched(old, new):
            return self.source[old.start : old.end]
        if old is not None and old.form == "alias":
            return self._alias(old, new)
        if not isinstance(new, dict | list):
            return self.spell.scalar(new, self._chosen_quote(old))
        return self._flow(old if old and isinstance(new, type(old.value)) else None, new)

    def _chosen_quote(self, old: YamlSpan | None) -> str:
        """The quote to keep. Double quotes that the old text needed, as `""` does, were not a choice."""
        if old is None or old.style not in ("'", '"') or self.spell.scalar(old.value).startswith(old.style):
            return ""
        return old.style

    def _alias(self, old: YamlSpan, new: Any) -> str:
        name = old.anchor
        if name not in self.anchors:
            if name in self.begun:
                return self._inline(None, new)
            self.adopted.add(name)
            self.begun.add(name)
            text = self._inline(None, new)
            self.anchors[name] = new
            return f"&{name} {text}"
        shared = self.anchors[name]
        if is_same(shared, new):
            return f"*{name}"
        if isinstance(shared, dict) and isinstance(new, dict) and list(new)[: len(shared)] == list(shared):
            own = {
                key: each for key, each in new.items() if key not in shared or not is_same(shared[key], each)
            }
            if len(own) < len(new):
                return f"{{{MERGE}: *{name}, {self._flow(None, own)[1:]}"
        return self._inline(None, new)

    def _items(self, old: YamlSpan | None, new: Any) -> list[Item]:
        entries = old.entries if old else []
        if isinstance(new, list):
            return match_items(entries, new)
        return match_keys(entries, new, self._merged_now)

    def _merged_now(self, piece: YamlSpan) -> tuple[Any, dict[str, Any]]:
        """The value of a `<<` key with the anchors' current values, and the keys that it merges in."""
        parts = [entry.piece for entry in piece.entries] if isinstance(piece.value, list) else [piece]
        values = [
            self.anchors.get(part.anchor, part.value) if part.form == "alias" else part.value
            for part in parts
        ]
        if not parts or not all(isinstance(value, dict) for value in values):
            return piece.value, {}
        return values if isinstance(piece.value, list) else values[0], merged(values)

    def _key(self, item: Item) -> str:
        if item.entry is not None and item.entry.key == item.key:
            return self.source[item.entry.start : item.entry.head_end]
        return self.spell.scalar(item.key)

    def _before(self, entry: YamlEntry) -> str:
        """The text between a colon and its value, without an anchor that would be defined twice."""
        text = self.source[entry.after : entry.piece.start]
        return text if self._keeps_anchor(entry.piece) else _ANCHOR.sub("", text, count=1)

    def _keeps_anchor(self, piece: YamlSpan) -> bool:
        is_defined = piece.anchor and piece.form != "alias"
        return not is_defined or not (self.copies or piece.anchor in self.adopted)

    @contextlib.contextmanager
    def _writing(self, item: Item) -> Iterator[None]:
        self.copies += item.is_copy
        piece = item.entry.piece if item.entry else None
        name = piece.anchor if piece and piece.form != "alias" and self._keeps_anchor(piece) else ""
        self.begun.add(name)
        yield
        self.anchors[name] = item.value
        self.copies -= item.is_copy

    # Flows

    def _flow(self, old: YamlSpan | None, new: Any) -> str:
        opening, closing = "{}" if isinstance(new, dict) else "[]"
        entries = old.entries if old is not None and old.form == "flow" else []
        gaps = [self.source[entry.lead : entry.start] for entry in entries]
        if old is not None and entries and new:
            closing = self.source[entries[-1].end : old.end]
        # A new item reuses the last separator, without its comment.
        usual = re.sub(r" *#[^\n]*", "", gaps[-1]) if len(gaps) > 1 else ", "
        parts = [opening]
        for index, item in enumerate(self._items(old, new)):
            parts.append(gaps[index] if index < len(gaps) else usual if index else "")
            with self._writing(item):
                parts.append(self._flow_entry(item))
        return "".join(parts) + closing

    def _flow_entry(self, item: Item) -> str:
        entry = item.entry
        text = self._inline(entry.piece if entry else None, item.value)
        colon = "" if item.key is None else ": "
        if entry is not None and entry.is_in_flow and (entry.key is None) == (item.key is None):
            colon = self.source[entry.head_end : entry.after] + self._before(entry)
            colon += " " * (entry.piece.start == entry.piece.end and bool(text))
        elif entry is not None and entry.piece.anchor and entry.piece.form != "alias":
            colon += f"&{entry.piece.anchor} " * self._keeps_anchor(entry.piece)
        return ("" if item.key is None else self._key(item)) + colon + text

    # Blocks

    def _block(self, old: YamlSpan | None, new: Any, indent: int) -> _Block:
        old = old if old is not None and isinstance(new, type(old.value)) else None
        items = self._items(old, new)
        used = {item.entry for item in items if not item.is_copy}
        entries = old.entries if old is not None and old.form == "block" else []
        # What a removed entry leaves behind moves to the next entry.
        orphans: dict[YamlEntry | None, str] = {}
        waiting = ""
        for entry in entries:
            if entry in used:
                orphans[entry] = waiting
                waiting = ""
            elif entry not in self.kept or self.copies:
                waiting = _joined(waiting, self._left_behind(entry, new, indent))
        parts = []
        for item in items:
            own = self._comments(item.entry, indent) if item.entry and not item.is_copy else ""
            left = orphans.pop(item.entry, "") if not item.is_copy else ""
            with self._writing(item):
                parts.append(_joined(left, own) + "\n" + " " * indent + self._block_entry(item, indent))
        if parts and entries and entries[0] not in used:
            parts[0] = "\n" + parts[0].lstrip("\n")
        return _Block("".join(parts) + waiting.rstrip())

    def _left_behind(self, entry: YamlEntry, rest: Any, indent: int) -> str:
        """A removed node or list item takes the comment right above it along, but none above a blank line."""
        lines = self._comments(entry, indent)
        value = entry.piece.value
        if entry.key is None and "#" in lines:
            # A step that moves into its neighbour is not removed.
            is_gone = not any(is_same(value, each) for item in rest for each in values_in(item))
        else:
            is_gone = isinstance(value, dict)
        return _OWN_COMMENT.sub("", lines) if is_gone else lines

    def _comments(self, entry: YamlEntry, indent: int) -> str:
        """The lines above an entry, each after a line break."""
        lead = "" if entry.is_in_flow else self.source[entry.lead : entry.start]
        return _shifted(lead.rpartition("\n")[0], indent - entry.column)

    def _block_entry(self, item: Item, indent: int) -> str:
        entry = item.entry
        head = "-" if item.key is None else f"{self._key(item)}:"
        if entry is None or entry.is_in_flow or (entry.key is None) != (item.key is None):
            old = entry.piece if entry else None
            has_anchor = old is not None and old.anchor and old.form != "alias" and self._keeps_anchor(old)
            before = f" &{old.anchor} " if old is not None and has_anchor else " "
            return head + self._region(old, item, indent, before, "", indent + len(head))
        if item.key is not None:
            head = self._key(item) + self.source[entry.head_end : entry.after]
        before = self._before(entry)
        if self._is_untouched(entry.piece, item.value):
            region = before + self.source[entry.piece.start : entry.end]
        else:
            tail = self.source[entry.piece.end : entry.end]
            region = self._region(entry.piece, item, entry.column, before, tail, indent + len(head))
        return head + _shifted(region, indent - entry.column)

    def _region(
        self, old: YamlSpan | None, item: Item, indent: int, before: str, tail: str, column: int
    ) -> str:
        """The text after a colon or a dash, to the end of the entry's last line."""
        new = item.value
        was_block = old is not None and old.form == "block"
        if old is not None and old.form == "literal":
            header = self.source[old.start : self.layout.line_end(old.start)]
            if is_same(old.value, new):
                return before + self.source[old.start : old.end] + tail
            tail = re.sub(r"^\S+", "", header)
        if old is not None and was_block and "#" not in before and self._folds_back(old, item, column):
            return " " + self._inline(None, new)
        if old is not None and was_block:
            if new and isinstance(new, type(old.value)):
                block = self._block(old, new, old.entries[0].column)
                is_on_its_line = self.source[old.start] != "\n"
                return before + (_on_same_line(block) if is_on_its_line else block.text)
            before, mark, comment = before.partition("#")
            before = before.rstrip() + " "
            tail = f"  {mark}{comment}" * bool(mark)
            tail += "".join(
                self._left_behind(each, (), each.column) for each in old.entries if each not in self.kept
            )
            tail = tail.rstrip()
        before = before if before[-1:].isspace() else f"{before} "
        was_literal = old is not None and old.form == "literal"
        if self.spell.can_be_literal(new) and (was_literal or "\n" in new) and "\n" not in tail:
            return before + self._literal(old if was_literal else None, new, indent, tail)
        is_section = old is None and not indent and isinstance(new, dict) and count_mappings(new) > 1
        if not is_section and not self._needs_block(None if was_block else old, item, column):
            return before + self._inline(old, new) + tail
        block = self._block(old if old and old.form != "alias" else None, new, indent + INDENT)
        if item.key is None and before == " " and not tail:
            return before + _on_same_line(block)
        return before.rstrip() + tail + block.text

    def _needs_block(self, old: YamlSpan | None, item: Item, column: int) -> bool:
        """Whether to use block style. A one-line flow changes to it if it gains rows, or grows too long."""
        new = item.value
        if not new or not isinstance(new, dict | list):
            return False
        if old is not None and old.form == "alias":
            return not is_same(self.anchors.get(old.anchor), new) and has_lines(new)
        had = old.value if old is not None and old.form == "flow" else None
        if old is not None and had is not None and "\n" in self.source[old.start : old.end]:
            return False
        if any(not entry.is_in_flow for entry in _entries_in(new, but_top=True, copies=True)):
            return True
        if has_lines(new) and not has_lines(had):
            return True
        if count_rows(new, item.key) > count_rows(had, item.key):
            return True
        if had is not None and len(values_in(new)) <= len(values_in(had)):
            return False
        is_table = item.key in TABLES and not had
        is_step = item.key is None and had is None and isinstance(new, dict) and len(new) == 1
        is_flat = count_mappings(new) == 0
        return is_table or is_step or (not is_flat and column + _length(new) > WIDTH)

    def _folds_back(self, old: YamlSpan, item: Item, column: int) -> bool:
        """Whether an instance or an override has lost all that made it a block, as when that is reset."""
        new = item.value
        if not isinstance(new, dict) or not isinstance(old.value, dict) or not new.keys() < old.value.keys():
            return False
        is_plain = not old.has_links and "#" not in self.source[old.start : old.end] and not has_lines(new)
        if not is_plain or "type" in new or item.key in (None, *TABLES) or count_mappings(new) > 1:
            return False
        was_needed = (
            "children" in old.value or count_rows(old.value, None) or column + _length(old.value) > WIDTH
        )
        return bool(was_needed) and column + _length(new) <= WIDTH

    def _literal(self, old: YamlSpan | None, new: str, indent: int, comment: str) -> str:
        inner = indent + INDENT
        chomping = ""
        if old is not None:
            header, _, body = self.source[old.start : old.end].partition("\n")
            chomping = "-" * ("-" in header.split()[0])
            last = old.value.rpartition("\n")[2]
            if old.style == "|" and last:
                inner = len(body.rpartition("\n")[2]) - len(last)
        # Without this digit, the spaces that start the first line would be taken for the indent.
        digit = str(inner - indent) if new.lstrip("\n").startswith(" ") else ""
        lines = "".join(f"\n{' ' * inner}{line}" if line else "\n" for line in new.split("\n"))
        return f"|{digit}{chomping}{comment}{lines}"


def _entries_in(value: Any, but_top: bool = False, copies: bool = False) -> Iterator[YamlEntry]:
    if isinstance(value, TrackedDict) and value.entry and not but_top and (copies or not value.is_copy):
        yield value.entry
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _entries_in(item, copies=copies)


def _length(value: Any) -> int:
    if isinstance(value, dict):
        return sum(len(key) + 4 + _length(item) for key, item in value.items())
    return sum(2 + _length(item) for item in value) if isinstance(value, list) else len(str(value))


def _on_same_line(block: _Block) -> str:
    """Start a block on its dash's line, unless there is a comment above its first entry."""
    return block.text if block.text.lstrip().startswith("#") else block.text.lstrip()


def _joined(first: str, second: str) -> str:
    """Join two runs of comments, merging blank lines where they meet."""
    return (
        first[:-1] + second
        if first.endswith("\n") and second.startswith("\n") and not first.strip()
        else first + second
    )


def _shifted(text: str, columns: int) -> str:
    """Indent or dedent every line but the first. Blank lines stay empty."""
    if columns > 0:
        return re.sub(r"\n(?=[^\n])", "\n" + " " * columns, text)
    return re.sub(rf"\n {{0,{-columns}}}", "\n", text) if columns else text
