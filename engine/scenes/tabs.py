"""Tabs at the start of a line. They may indent JSON or begin a line of `|` text, and nothing else."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ruamel.yaml import events

from engine.scenes.errors import Location, Mistakes

KEPT_TAB = "\ufdd2"
"""Stands in for a tab of `|` text while it is parsed. The compiled parser refuses one on a first line."""
_TAB_INDENT = re.compile(r" *\t[ \t]*")
# A line such as `- key: |`. Its groups are what comes before the key.
_TEXT_HEADER = re.compile(
    r"( *)(?:((?:- +)*)[^#\s][^#]{0,200}:|(?:- +)*-) +(?:&\S+ +)?[|>][\d+-]{0,2}(?: +#.*)?"
)


class Tabs:
    """Finds misplaced tabs. `lines` are the file's lines, with each tab of `|` text as KEPT_TAB."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = list(lines)
        self._columns: dict[int, int] = {}
        """By line, each tab that is not yet known to be allowed."""
        self._opened: int | None = None
        """The line of the outermost open bracket."""
        least: int | None = None
        """Inside `|` text, the indentation that it needs."""
        is_first = False
        for number, line in enumerate(lines):
            indent = len(line) - len(line.lstrip(" "))
            if least is not None and line:
                least = None if indent < least else indent if is_first else least
                is_first = False
            if found := _TAB_INDENT.match(line):
                if least is None:
                    self._columns[number] = indent
                else:
                    self.lines[number] = found[0].replace("\t", KEPT_TAB) + line[found.end() :]
            if least is None and (header := _TEXT_HEADER.fullmatch(line.replace("\t", " "))):
                least = len(header[1]) + len(header[2] or "") + 1
                is_first = True

    def allow_in_brackets(self, stream: Iterable[Any]) -> Iterator[Any]:
        """Yield the parser's events, and allow the tabs that turn out to be inside brackets."""
        depth = 0
        for event in stream:
            if isinstance(event, events.CollectionStartEvent) and event.flow_style:
                if not depth:
                    self._opened = event.start_mark.line
                depth += 1
            elif isinstance(event, events.CollectionEndEvent) and depth:
                depth -= 1
                if not depth:
                    self._close(event.end_mark.line)
            yield event

    def _close(self, line: int) -> None:
        if self._opened is not None:
            for number in range(self._opened + 1, line + 1):
                self._columns.pop(number, None)
        self._opened = None

    def raise_misplaced(self, locate: Callable[[int, int], Location]) -> None:
        # If the reading stopped inside brackets, the cause is there.
        self._close(len(self.lines))
        mistakes = Mistakes()
        for line, column in self._columns.items():
            mistakes.add(locate(line, column), "this line is indented with a tab; YAML needs spaces")
        mistakes.raise_any()
