"""Maps each node to the lines of its file that define it."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.scenes.document import ListValue, Mapping, Scalar, Value
from game.studio.node_index import ROOT, child_path


class Span(NamedTuple):
    """Lines and columns count from 0."""

    start: tuple[int, int]
    last_line: int


def spans_of(root: Value | None) -> dict[str, Span]:
    """Each node's span by path, in file order."""
    return {} if root is None else dict(_spans(ROOT, root, root))


def node_at(spans: dict[str, Span], line: int, column: int) -> str:
    """The innermost node whose text includes that position."""
    around = (
        path
        for path, span in reversed(spans.items())
        if span.start <= (line, column) and line <= span.last_line
    )
    return next(around, ROOT)


def values_in(value: Value | None) -> Iterator[Value]:
    """A value, and all those inside it."""
    if value is not None:
        yield value
    if isinstance(value, Mapping | ListValue):
        for item in value.values.values() if isinstance(value, Mapping) else value.items:
            yield from values_in(item)


def block_lines(root: Value | None) -> Iterator[int]:
    """The lines inside block scalars, where `#` does not start a comment."""
    for value in values_in(root):
        if isinstance(value, Scalar) and value.style in ("|", ">"):
            yield from range(value.line + 1, _last_line(value) + 1)


def _spans(path: str, key: Value, value: Value) -> Iterator[tuple[str, Span]]:
    yield path, Span((key.line, key.column), max(key.line, _last_line(value)))
    children = value.values.get("children") if isinstance(value, Mapping) else None
    # An alias's children are written at its anchor, not here.
    if isinstance(children, Mapping) and children.line >= key.line:
        for name, child in children.values.items():
            yield from _spans(child_path(path, name), children.keys[name], child)


def _last_line(value: Value) -> int:
    if isinstance(value, Mapping) and value.values:
        name = next(reversed(value.values))
        return max(value.keys[name].line, _last_line(value.values[name]))
    if isinstance(value, ListValue) and value.items:
        return max(value.line, _last_line(value.items[-1]))
    line, column = value.end
    # A block scalar's end mark is at the start of the next line.
    return line - 1 if isinstance(value, Scalar) and line > value.line and not column else line
