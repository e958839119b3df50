"""The page of the public Python API, from signatures and docstrings."""

import ast
import functools
import inspect
import itertools
import re
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

import attrs

import engine
import engine.tools
import game
import game.studio.hooks
from engine import Signal
from engine.core.input import Input
from engine.core.output import Display, Speaker
from engine.core.signals import Emitter

PACKAGES = ("engine.", "game.")
MODULES = (engine, game, engine.tools, game.studio.hooks)
# A docstring that starts so marks a member that only this project's own packages may use.
INTERNAL = "Internal:"
# Programs reach these through a tree or a node, and never name their classes.
UNNAMED = {"tree.input": Input, "tree.speaker": Speaker, "tree.display": Display, "node.signal": Emitter}


class Entry(NamedTuple):
    name: str
    usage: str
    doc: str


def public() -> dict[str, dict[str, Any]]:
    """By the name of their module. A name that two modules have is listed with the first."""
    sections: dict[str, dict[str, Any]] = {}
    seen: set[str] = set()
    for module in MODULES:
        names = sorted(set(module.__all__) - seen)
        sections[module.__name__] = {name: getattr(module, name) for name in names}
        seen.update(names)
    sections["engine"] |= UNNAMED
    return sections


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
    arguments = re.sub(r"^(self|cls)(, |$)", "", ast.unparse(node.args))
    usage = f"{name}({arguments})" + ("" if returns == "None" else f" -> {returns}")
    return Entry(name, usage, doc)


def _variables(body: list[ast.stmt]) -> Iterator[Entry]:
    """Each with the docstring that follows it."""
    for node, following in itertools.pairwise([*body, ast.Pass()]):
        if not isinstance(node, ast.Assign | ast.AnnAssign):
            continue
        name = ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
        name = name.removeprefix("self.")
        text = following.value if isinstance(following, ast.Expr) else None
        doc = summary(str(text.value)) if isinstance(text, ast.Constant) else ""
        kind = ": " + ast.unparse(node.annotation).replace("'", "") if isinstance(node, ast.AnnAssign) else ""
        # These aliases only tell type checkers what may be assigned.
        kind = re.sub(r"\b(Vec2|Color)Field\b", r"\1", kind)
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
            if node.name in ("__init__", "__attrs_pre_init__"):
                own = [each for each in node.body if ast.unparse(each).startswith(("self.", "'", '"'))]
                found |= {each.name: each for each in _variables(own) if each.name not in found}
            elif not any(ast.unparse(each).endswith(".setter") for each in node.decorator_list):
                earlier = found[node.name].doc if node.name in found else ""
                found[node.name] = _function(node, node.name, doc or earlier)
    for name in found:
        if isinstance(signal := inspect.getattr_static(kind, name, None), Signal):
            found[name] = Entry(name, f"{name}: Signal({', '.join(signal.arguments)})", signal.doc)
    fields = attrs.fields_dict(kind) if attrs.has(kind) else {}
    for name in found.keys() & fields.keys():
        found[name] = found[name]._replace(doc=fields[name].metadata.get("doc", found[name].doc))
    return [
        each
        for each in found.values()
        if each.name.isidentifier()
        and not each.name.startswith("_")
        and not each.doc.startswith(INTERNAL)
        and (each.doc or not any(hasattr(base, each.name) for base in covered))
    ]


def constructor(kind: type) -> str:
    """The signature of its own `__init__`, if it has one that takes arguments."""
    for node in _body(kind):
        if isinstance(node, ast.FunctionDef) and node.name == "__init__" and len(node.args.args) > 1:
            return _function(node, kind.__name__, "").usage
    return ""


def plain_entry(name: str, value: object) -> Entry:
    """A function, a constant, a type alias or a module."""
    if inspect.ismodule(value):
        return Entry(name, name, summary(value.__doc__))
    if inspect.isfunction(value) or hasattr(value, "__wrapped__"):
        nodes = [each for each in _syntax(value.__module__).body if isinstance(each, ast.FunctionDef)]
        return _function([each for each in nodes if each.name == name][-1], name, summary(value.__doc__))
    modules = sorted(each for each in sys.modules if each.startswith(PACKAGES))
    holders = (each for each in modules if vars(sys.modules[each]).get(name) is value)
    return next(each for module in holders for each in _variables(_syntax(module).body) if each.name == name)


def is_class(value: object) -> bool:
    return inspect.isclass(value) and value.__module__.startswith(PACKAGES)


def _list(entries: list[Entry]) -> Iterator[str]:
    if entries:
        yield "\n".join(f"- `{each.usage}`: {each.doc}" for each in entries)


def python_page(notice: str) -> Iterator[str]:
    sections = public()
    listed = [value for names in sections.values() for value in names.values() if is_class(value)]
    yield "# Python"
    yield (
        "All that is public. A game needs only `engine` and `game`; `engine.tools` is for shells and tools,\n"
        "and `game.studio.hooks` for the editor. Other modules are private, as is a member whose docstring\n"
        f"starts with `{INTERNAL}`. The defaults of node properties are in [Nodes](nodes.md).\n{notice}"
    )
    for title, names in sections.items():
        classes = {name: value for name, value in names.items() if is_class(value)}
        yield f"## The package {title}"
        yield ", ".join(f"[{name}](#{name.lower().replace('.', '')})" for name in classes)
        yield from _list([plain_entry(name, value) for name, value in names.items() if name not in classes])
        for name, kind in classes.items():
            yield f"### {name}"
            yield from filter(None, [inspect.cleandoc(own_doc(kind))])
            if name not in UNNAMED and (usage := constructor(kind)):
                yield f"`{usage}`"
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
    """The public classes, functions, constants and members that have no description."""
    names = {name: value for section in public().values() for name, value in section.items()}
    listed = [value for value in names.values() if is_class(value)]
    found = [
        name for name, value in names.items() if value not in listed and not plain_entry(name, value).doc
    ]
    for kind in listed:
        found += [] if own_doc(kind) else [kind.__name__]
        lacking = (each for each in members(kind, listed) if not each.doc)
        found += [f"{kind.__name__}.{each.name}" for each in lacking]
    return found
