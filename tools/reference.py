"""Write docs/reference/ and data/schema.json from the classes: python -m tools.reference"""

import enum
import inspect
import json
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin

import attrs

from engine import Color, Node, PackedScene, Rect, Vec2
from engine.core.color import PALETTE
from engine.core.orders import parameters_of
from engine.core.paths import needs_of
from engine.core.properties import (
    Asset,
    Lines,
    Link,
    Vocabulary,
    choices_of,
    is_optional,
    is_start_only,
    properties_of,
)
from engine.core.signals import signals_of
from engine.core.varying import Amount, numbers_of
from engine.scenes.converter import is_family, is_fixed_list, is_record
from engine.scenes.node_types import exposed_methods
from engine.scenes.scalars import describe_range
from engine.scenes.tunables import keys_of
from game.studio.copying import schema_text
from game.studio.schema import summary
from tools.games import GAMES, shipped_content
from tools.python_reference import python_page

ROOT = Path(__file__).parent.parent
CONTENT = shipped_content()
COMMAND = "python -m tools.reference"
NOTICE = f"`{COMMAND}` writes this page from the code. Do not edit it by hand."
# The sections of the nodes page, in order, each with the packages and modules whose nodes it lists.
SECTIONS = {
    "Basic nodes": ["engine"],
    "Behaviour nodes": ["engine.modules.behaviour"],
    "Bullet nodes": ["engine.modules.bullets"],
    "Map nodes": ["engine.modules.tiles"],
    "Levels and campaigns": ["game.shell.run", "game.shell.feats"],
    **{f"{game.title()} nodes": [f"game.{game}"] for game in GAMES},
    "Menus and pages": ["engine.nodes.menu", "engine.nodes.button", "game.shell"],
}
PLAIN: dict[object, str] = {
    str: "text",
    float: "number",
    int: "whole number",
    bool: "switch",
    Color: "colour",
    Vec2: "[x, y]",
    Rect: "[left, top, right, bottom]",
}


def _table(headings: tuple[str, ...], rows: Iterable[Iterable[str]]) -> list[str]:
    lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in rows]
    return ["\n".join([f"| {' | '.join(headings)} |", "|---" * len(headings) + "|", *lines])] if lines else []


def _link(name: str) -> str:
    return f"[{name}](#{name.lower()})"


def _as_yaml(value: object) -> str:
    if isinstance(value, Color):
        return _as_yaml(str(value))
    if isinstance(value, enum.Enum):
        return str(value.value)
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(_as_yaml, value))}]"
    if isinstance(value, float):
        return f"{value:g}"
    is_word = isinstance(value, str) and re.fullmatch(r"[a-zA-Z][\w/]*", value)
    return str(value) if is_word else json.dumps(value, ensure_ascii=False)


def _default(value: object) -> str:
    if value is attrs.NOTHING:
        return "required"
    # attrs.Factory is a class that its stubs declare as a function.
    value = getattr(value, "factory", lambda: value)()
    return "" if isinstance(value, PackedScene) or value in (None, "", (), {}) else f"`{_as_yaml(value)}`"


def _meaning(kind: type, name: str) -> str:
    doc: str = properties_of(kind)[name].metadata["doc"]
    return f"{doc} *Start only.*" if is_start_only(kind, name) else doc


def _first_paragraph(method: Callable[..., Any], owner: type) -> str:
    """An override with no docstring inherits that of the method it overrides."""
    docs = (getattr(base, method.__name__, method).__doc__ for base in owner.__mro__)
    return " ".join(inspect.cleandoc(next(filter(None, docs), "")).split("\n\n")[0].split())


class Describer:
    """Describes types in words, and collects the records and families that they refer to."""

    def __init__(self, nodes: Iterable[type[Node]] = ()) -> None:
        self.nodes = set(nodes)
        self.records: list[Any] = []

    def value(self, kind: Any) -> str:
        origin = get_origin(kind)
        arguments = get_args(kind)
        if origin is Annotated:
            return self._annotated(arguments[0], arguments[-1])
        if is_optional(kind):
            return self.value(arguments[0])
        if choices := choices_of(kind):
            return f"one of {', '.join(f'`{each}`' for each in choices)}"
        if is_fixed_list(kind):
            parts = list(map(self.value, arguments))
            return f"list of {len(parts)}: {'; '.join(dict.fromkeys(parts))}"
        if origin in (tuple, list):
            return f"list, each {self.value(arguments[0])}"
        if origin is dict:
            return f"mapping, each {self.value(arguments[1])}"
        if origin is PackedScene:
            return f"scene of {self._node_name(arguments[0])}"
        if is_family(kind) or is_record(kind):
            if kind not in self.records:
                self.records.append(kind)
            return _link(kind.__name__)
        return PLAIN.get(kind, "given by a signal")

    def _annotated(self, base: Any, mark: Any) -> str:
        if isinstance(mark, Asset | Link):
            return f"name in `{mark.folder}/`"
        if isinstance(mark, Vocabulary):
            return f"the name of {mark.noun}"
        if mark in (dict, str):
            return "mapping" if mark is dict else "text"
        if isinstance(mark, Lines):
            return "rows of characters"
        if get_origin(base) is tuple:
            return f"list of {describe_range(mark)}, each {self.value(get_args(base)[0])}"
        return f"{self.value(base)}, {describe_range(mark)}"

    def _node_name(self, kind: type) -> str:
        return _link(kind.__name__) if kind in self.nodes else kind.__name__

    def properties(self, kind: type, base: type | None = None) -> list[str]:
        """A table, without the rows that `base` has too."""
        inherited = self._rows(base) if base else []
        rows = [row for row in self._rows(kind) if row not in inherited]
        return _table(("Property", "Value", "Default", "Meaning"), rows)

    def _rows(self, kind: type) -> list[tuple[str, ...]]:
        return [
            (f"`{name}`", self.value(field.type), _default(field.default), _meaning(kind, name))
            for name, field in properties_of(kind).items()
        ]

    def node(self, kind: type[Node]) -> Iterator[str]:
        base = next((each for each in kind.__mro__[1:] if each in self.nodes), None)
        yield f"### {kind.__name__}"
        yield inspect.getdoc(kind) or ""
        if base:
            yield f"Inherits from {_link(base.__name__)}."
        if needs := needs_of(kind):
            yield f"It needs {', '.join(f'`{each.path}` ({self._node_name(each.kind)})' for each in needs)}."
        yield from self.properties(kind, base)
        signals = [each for name, each in signals_of(kind).items() if getattr(base, name, None) is not each]
        yield from _table(
            ("Signal", "Arguments", "When"),
            ((f"`{each.name}`", ", ".join(f"`{x}`" for x in each.arguments), each.doc) for each in signals),
        )
        methods = [
            each for name, each in exposed_methods(kind).items() if getattr(base, name, None) is not each
        ]
        yield from _table(
            ("Method", "Arguments", "Does"),
            ((f"`{each.__name__}`", self._arguments(each), _first_paragraph(each, kind)) for each in methods),
        )

    def _arguments(self, method: Callable[..., Any]) -> str:
        return "; ".join(
            f"`{name}` ({self.value(each.annotation)}{'' if each.default is each.empty else ', optional'})"
            for name, each in parameters_of(method).items()
        )

    def record(self, kind: Any) -> Iterator[str]:
        yield f"### {kind.__name__}"
        if not is_family(kind):
            yield inspect.getdoc(kind) or ""
            yield from self.properties(kind)
            return
        yield "One of these keys, with its settings under it, or just the value if it has one setting."
        for name, member in kind.members.items():
            yield f"#### `{name}`"
            yield summary(member) + (
                f" A value given directly sets `{member.shorthand}`." if hasattr(member, "shorthand") else ""
            )
            if numbers_of(member):
                yield f"Any of its numbers may be an {self.value(Amount)}."
            yield from self.properties(member)


def _section_of(kind: type[Node]) -> str:
    """The section with the longest prefix of the node's module."""
    titles = {package: title for title, packages in SECTIONS.items() for package in packages}
    matches = [package for package in titles if f"{kind.__module__}.".startswith(f"{package}.")]
    return titles[max(matches, key=len)]


def nodes_page() -> Iterator[str]:
    kinds = CONTENT.library.types.all()
    describer = Describer(kinds.values())
    sections = {
        title: sorted(name for name, kind in kinds.items() if _section_of(kind) == title)
        for title in SECTIONS
    }
    yield "# Nodes"
    yield (
        "The node types, with the properties, signals and methods that [scenes](../scenes.md) can use.\n"
        "A property marked *Start only* cannot be changed in play: `check` refuses a `set` or a tween\n"
        "of it. Any other can be.\n"
        f"Gameplay nodes come first, and those of the menus last.\n{NOTICE}"
    )
    yield from _table(
        ("Section", "Types"), ((key, ", ".join(map(_link, own))) for key, own in sections.items())
    )
    for title, names in sections.items():
        yield f"## {title}"
        for name in names:
            yield from describer.node(kinds[name])
    yield "## Values"
    yield "### Colours"
    yield f'`"#rrggbb"`, `"#rrggbbaa"` or a name: {", ".join(f"`{name}`" for name in PALETTE)}.'
    # The list grows during the loop, as one record refers to another.
    for record in describer.records:
        yield from describer.record(record)


def tunables_page() -> Iterator[str]:
    yield "# Tunables"
    yield (
        "Every balance number. The shipped values are in [data/tunables.yaml](../../data/tunables.yaml);\n"
        f"`--tunables FILE` and `--set KEY=VALUE` change them for a run.\n{NOTICE}"
    )
    describer = Describer()
    keys = keys_of(CONTENT.reader.kind)
    for game in GAMES:
        yield f"## {game.title()}"
        own = [(key, field) for key, field in keys.items() if key.startswith(f"{game}.")]
        rows = ((f"`{key}`", describer.value(field.type), field.metadata["doc"]) for key, field in own)
        yield from _table(("Key", "Value", "Meaning"), rows)


def generated() -> dict[str, str]:
    """The text of each generated file, by its path in the project."""
    pages = {"nodes": nodes_page(), "tunables": tunables_page(), "python": python_page(NOTICE)}
    files = {f"docs/reference/{name}.md": "\n\n".join(page) + "\n" for name, page in pages.items()}
    return {**files, "data/schema.json": schema_text(CONTENT)}


def main() -> None:
    for name, text in generated().items():
        path = ROOT / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
        print(f"Wrote {name}")


if __name__ == "__main__":
    main()
