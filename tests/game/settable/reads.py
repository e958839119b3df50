"""Whether any code that can run after a node has started reads a property. It looks at the source."""

import ast
import functools
import sys
from pathlib import Path

from engine.core.properties import properties_of

ONLY_AT_THE_START = {
    *("__attrs_post_init__", "enter_tree", "ready", "begin", "fill", "scenes_to_load", "present"),
    *("flaws", "expansion", "extent", "checked_state"),
}
"""Methods that run once, or that only check or measure."""
USERS = {"Level": "game/shell/ui", "Page": "game/shell", "Area": "engine/modules/behaviour/bodies"}
"""Folders, besides a class's own, whose code reads its properties."""
ROOT = Path(__file__).parents[3]


def is_read_in_play(kind, name):
    if "on_set" in properties_of(kind)[name].metadata:
        return True
    bases = [base for base in kind.__mro__ if base.__module__.startswith(("engine.", "game."))]
    if name in _read_by_methods(tuple(bases)):
        return True
    owner = [base for base in bases if hasattr(base, "__attrs_attrs__") and name in properties_of(base)][-1]
    own = _file_of(owner).parent
    return name in _read_by_others(own) | _read_by_others(ROOT / USERS.get(owner.__name__, own))


@functools.cache
def _read_by_methods(bases):
    methods = [each for base in bases for each in _body_of(base) if isinstance(each, ast.FunctionDef)]
    # A private method that the class calls itself runs when its callers do.
    helpers = {name for each in methods for name in _attributes(each, of_self=True) if name.startswith("_")}
    reached = {each.name for each in methods} - helpers - ONLY_AT_THE_START
    while True:
        reads = {name for each in methods if each.name in reached for name in _attributes(each, of_self=True)}
        more = {name for name in reads if name.startswith("_")} - reached
        if not more:
            return reads
        reached |= more


@functools.cache
def _read_by_others(folder):
    files = (path for path in folder.glob("*.py") if path.stem not in ("checks", "bot"))
    functions = (
        each for path in files for each in ast.walk(_parsed(path)) if isinstance(each, ast.FunctionDef)
    )
    in_play = (each for each in functions if each.name not in ONLY_AT_THE_START)
    return {name for each in in_play for name in _attributes(each, of_self=False)}


@functools.cache
def _attributes(function, of_self):
    reads = (each for each in ast.walk(function) if isinstance(each, ast.Attribute))
    return {
        each.attr
        for each in reads
        if isinstance(each.ctx, ast.Load) and (getattr(each.value, "id", "") == "self") == of_self
    }


def _body_of(kind):
    classes = (each for each in _parsed(_file_of(kind)).body if isinstance(each, ast.ClassDef))
    return next(each.body for each in classes if each.name == kind.__name__)


def _file_of(kind):
    return Path(sys.modules[kind.__module__].__file__)


@functools.cache
def _parsed(path):
    return ast.parse(path.read_text(encoding="utf-8"))


@functools.cache
def source_of(kind):
    return (
        "\n".join(map(ast.unparse, _body_of(kind)))
        if kind.__module__.startswith(("engine.", "game."))
        else ""
    )
