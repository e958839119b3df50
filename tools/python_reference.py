"""The page of the public Python API, from signatures and docstrings."""

import ast
import functools
import inspect
import itertools
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

import engine
import game
from engine import Signal
from engine.core.input import Input
from engine.core.output import Display, Speaker
from engine.core.signals import Emitter

PACKAGES = ("engine.", "game.")
# Programs reach these through a tree or a node, and never name their classes.
UNNAMED = {"tree.input": Input, "tree.speaker": Speaker, "tree.display": Display, "node.signal": Emitter}


class Entry(NamedTuple):
    name: str
    usage: str
    doc: str
    is_callable: bool = False


def public() -> dict[str, dict[str, Any]]:
    """By the title of their section."""
    named = {each: {name: getattr(each, name) for name in sorted(each.__all__)} for each in (engine, game)}
    return {"The package engine": named[engine] | UNNAMED, "The package game": named[game]}


def summary(doc: str | None) -> str:
    return " ".join(inspect.cleandoc(doc or "").split("\n\n")[0].split())


@functools.cache
def _syntax(module: str) -> ast.Module:
    return ast.parse(inspect.getsource(sys.modules[module]))


def _body(kind: type) -> list[ast.stmt]:
    classes = (each for each in _syntax(kind.__module__).body if isinstance(each, ast.ClassDef))
    return next(each.body for each in classes if each.name == kind.__name__)


def _function(node: ast.FunctionDef, name: str, doc: str) -> Entry:
    returns = ast.unparse(node.returns).replace("'", "") if node.returns else "None"
    if any(ast.unparse(each).endswith("property") for each in node.decorator_list):
        return Entry(name, f"{name}: {returns}", doc)
    arguments = ast.unparse(node.args)
    for first in ("self", "cls"):
        arguments = arguments.removeprefix(first).removeprefix(", ")
    usage = f"{name}({arguments})" + ("" if returns == "None" else f" -> {returns}")
    return Entry(name, usage, doc, is_callable=True)


def _variables(body: list[ast.stmt]) -> Iterator[Entry]:
    """Each with the text that follows it, or that `prop` or `required` was given."""
    for node, following in itertools.pairwise([*body, ast.Pass()]):
        if not isinstance(node, ast.Assign | ast.AnnAssign):
            continue
        name = ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
        name = name.removeprefix("self.")
        text = following.value if isinstance(following, ast.Expr) else None
        if isinstance(node.value, ast.Call) and ast.unparse(node.value.func) in ("prop", "required"):
            text = node.value.args[-1] if node.value.args else None
        doc = summary(str(text.value)) if isinstance(text, ast.Constant) else ""
        kind = ": " + ast.unparse(node.annotation).replace("'", "") if isinstance(node, ast.AnnAssign) else ""
        yield Entry(name, name + kind, doc)


def members(kind: type, listed: list[Any]) -> list[Entry]:
    """Its own, and those of its bases that have no section. Overrides with no docstring are left out."""
    covered = {base for each in kind.__mro__[1:] if each in listed for base in each.__mro__}
    found: dict[str, Entry] = {}
    for base in reversed(kind.__mro__):
        if base in covered or not base.__module__.startswith(PACKAGES):
            continue
        found |= {each.name: each for each in _variables(_body(base))}
        for node in (each for each in _body(base) if isinstance(each, ast.FunctionDef)):
            doc = summary(ast.get_docstring(node))
            if node.name == "__init__":
                found[kind.__name__] = _function(node, kind.__name__, doc)._replace(is_callable=False)
                own = [each for each in node.body if ast.unparse(each).startswith(("self.", "'", '"'))]
                found |= {each.name: each for each in _variables(own) if each.name not in found}
            elif not any(ast.unparse(each).endswith(".setter") for each in node.decorator_list):
                earlier = found[node.name].doc if node.name in found else ""
                found[node.name] = _function(node, node.name, doc or earlier)
    for name in found:
        if isinstance(signal := inspect.getattr_static(kind, name, None), Signal):
            found[name] = Entry(name, f"{name}: Signal({', '.join(signal.arguments)})", signal.doc)
    return [
        each
        for each in found.values()
        if each.name.isidentifier()
        and not each.name.startswith("_")
        and (each.doc or not any(hasattr(base, each.name) for base in covered))
    ]


def plain_entry(name: str, value: object) -> Entry:
    """A function, a constant or a type alias."""
    if inspect.isfunction(value):
        nodes = [each for each in _syntax(value.__module__).body if isinstance(each, ast.FunctionDef)]
        return _function([each for each in nodes if each.name == name][-1], name, summary(value.__doc__))
    modules = sorted(each for each in sys.modules if each.startswith(PACKAGES))
    holders = (each for each in modules if vars(sys.modules[each]).get(name) is value)
    return next(each for module in holders for each in _variables(_syntax(module).body) if each.name == name)


def is_class(value: object) -> bool:
    return inspect.isclass(value) and value.__module__.startswith(PACKAGES)


def _list(entries: list[Entry]) -> Iterator[str]:
    if entries:
        yield "\n".join(f"- `{each.usage}`" + (f": {each.doc}" if each.doc else "") for each in entries)


def python_page(notice: str) -> Iterator[str]:
    sections = public()
    listed = [value for names in sections.values() for value in names.values() if is_class(value)]
    yield "# Python"
    yield (
        "All that `engine` and `game` make public; their other modules are private. The defaults of\n"
        f"node properties are in [Nodes](nodes.md).\n{notice}"
    )
    for title, names in sections.items():
        classes = {name: value for name, value in names.items() if is_class(value)}
        yield f"## {title}"
        yield ", ".join(f"[{name}](#{name.lower().replace('.', '')})" for name in classes)
        yield from _list([plain_entry(name, value) for name, value in names.items() if name not in classes])
        for name, kind in classes.items():
            yield f"### {name}"
            yield from filter(None, [inspect.cleandoc(own_doc(kind))])
            if base := next((each.__name__ for each in kind.__mro__[1:] if each in listed), None):
                yield f"It has all that [{base}](#{base.lower()}) has."
            yield from _list(members(kind, listed))


def own_doc(kind: type) -> str:
    """As written: Python makes one up for a named tuple."""
    first = _body(kind)[0]
    return (
        str(first.value.value)
        if isinstance(first, ast.Expr) and isinstance(first.value, ast.Constant)
        else ""
    )


def undocumented() -> list[str]:
    """The public classes, functions, constants and methods that have no docstring."""
    names = {name: value for section in public().values() for name, value in section.items()}
    listed = [value for value in names.values() if is_class(value)]
    found = [
        name for name, value in names.items() if value not in listed and not plain_entry(name, value).doc
    ]
    for kind in listed:
        found += [] if own_doc(kind) else [kind.__name__]
        lacking = (each for each in members(kind, listed) if each.is_callable and not each.doc)
        found += [f"{kind.__name__}.{each.name}" for each in lacking]
    return found
