"""Actions that a plug-in's nodes read, but that nothing declares. In play they are just never held."""

import ast
import contextlib
import inspect
from collections.abc import Collection, Iterator
from pathlib import Path

from engine import MENU_BINDINGS, suggest
from engine.tools import Location, Mistake, shown
from game.shell.catalog import Catalog

READERS = ("is_held", "is_just_pressed", "axis", "analog_axis", "strength")
OWN_PACKAGES = ("engine.", "game.")


def unknown_actions(catalog: Catalog) -> Iterator[Mistake]:
    for game in list(catalog.games.values()):
        kinds = catalog.kinds(game.name).values()
        switches = (name for kind in kinds for name in getattr(kind, "switches", ()))
        known = [*catalog.actions(game), *catalog.options(game), *MENU_BINDINGS, *switches]
        modules = (inspect.getmodule(kind) for kind in kinds if not kind.__module__.startswith(OWN_PACKAGES))
        for module in dict.fromkeys(filter(None, modules)):
            # A module may come without its source.
            with contextlib.suppress(OSError, TypeError):
                yield from _unknown_in(inspect.getsource(module), Path(inspect.getfile(module)), known)


def _unknown_in(source: str, file: Path, known: Collection[str]) -> Iterator[Mistake]:
    lines = source.split("\n")
    for call in filter(None, map(_as_reading, ast.walk(ast.parse(source)))):
        for each in call.args:
            if isinstance(each, ast.Constant) and isinstance(each.value, str) and each.value not in known:
                at = Location(shown(file), each.lineno, each.col_offset + 1, lines[each.lineno - 1])
                cause = f"no game declares the action `{each.value}`, so it is never held"
                yield Mistake(at, f"warning: {cause}{suggest(each.value, known)}")


def _as_reading(node: ast.AST) -> ast.Call | None:
    """The node, if it is a call such as `input.is_held(...)`."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in READERS:
        return node if ast.unparse(node.func.value).endswith("input") else None
    return None
