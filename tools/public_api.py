"""Add to tests/public_api.txt a line for each new promise of the public API: python -m tools.public_api"""

import enum
import importlib
import inspect
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import attrs
import click

from engine import Event, SceneTree, Signal
from engine.core.input import Input
from engine.core.signals import Emitter
from game.cli.flags import owners_of
from game.cli.main import main
from tools.games import GAMES, shipped_content

MODULES = ("engine", "game", *(f"game.{package}.nodes" for package in ("shell", *GAMES)))


PINNED = Path(__file__).parent.parent / "tests" / "public_api.txt"


def promises(with_inherited: bool = False) -> list[str]:
    public = {
        f"{module.__name__}.{name}": getattr(module, name)
        for module in map(importlib.import_module, MODULES)
        for name in module.__all__
    }
    # Programs reach these through a tree or a node, and never name their classes.
    public |= {"engine.SceneTree.input": Input, "engine.Signal.<on a node>": Emitter}
    classes = [each for each in public.values() if isinstance(each, type)]
    lines = [
        line for name, value in public.items() for line in _describe(name, value, classes, with_inherited)
    ]
    lines += [f"engine.SceneTree.{name}" for name in vars(SceneTree()) if not name.startswith("_")]
    types = shipped_content().library.types
    for name, kind in types.all().items():
        inherited = (
            types.methods(kind.__mro__[1]) if kind.__mro__[1] in classes and not with_inherited else {}
        )
        lines += [f"yaml: {name}.{method}" for method in types.methods(kind) if method not in inherited]
    return sorted({*lines, *_commands()})


def broken(pinned: set[str]) -> set[str]:
    """Those that no longer hold. A member may move to a base, and a function gain optional parameters."""
    now = set(promises(with_inherited=True))
    calls = {line.partition("(")[0]: _words(line) for line in now if "(" in line}
    return {line for line in pinned - now if not _still_takes(calls.get(line.partition("(")[0]), line)}


def _words(line: str) -> list[str]:
    return [word for word in line.partition("(")[2].removesuffix(")").split(", ") if word]


def _still_takes(parameters: list[str] | None, line: str) -> bool:
    old = _words(line)
    if (
        parameters is None
        or "(" not in line
        or " signal(" in line
        or " event(" in line
        or len(parameters) < len(old)
    ):
        return False
    are_kept = all(new in (each, f"{each}=") for each, new in zip(old, parameters, strict=False))
    return are_kept and all(each.endswith("=") for each in parameters[len(old) :])


def _describe(name: str, value: Any, classes: list[type], with_inherited: bool) -> Iterator[str]:
    if not isinstance(value, type):
        yield name + (_parameters(value) if inspect.isfunction(value) else "")
        return
    # What a public base has is listed once, under that base.
    bases = [base for base in value.__mro__[1:] if base in classes]
    yield f"{name}: {bases[0].__name__}" if bases else name
    if with_inherited:
        yield from (name, *(f"{name}: {base.__name__}" for base in bases))
    inherited = set() if with_inherited else {member for base in bases for member in _members(base)}
    yield from (f"{name}.{member}" for member in _members(value) if member not in inherited)


def _members(kind: type) -> set[str]:
    if issubclass(kind, enum.Enum):
        return set(kind.__members__)
    fields = attrs.fields(kind) if attrs.has(kind) else ()
    found = {field.name + ("=" if field.init else "") for field in fields if not field.name.startswith("_")}
    own = (base for base in reversed(kind.__mro__) if base.__module__.startswith(("engine", "game")))
    for name, member in {name: each for base in own for name, each in vars(base).items()}.items():
        if name.startswith("_") and (name != "__init__" or attrs.has(kind)):
            continue
        if isinstance(member, Signal):
            found.add(
                f"{name} {'event' if isinstance(member, Event) else 'signal'}({', '.join(member.arguments)})"
            )
        elif inspect.isfunction(function := getattr(member, "__func__", member)):
            found.add(name + _parameters(function))
        else:
            found.add(name)
    return found


def _parameters(function: Callable[..., object]) -> str:
    marks = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**"}
    parameters = (
        marks.get(each.kind.name, "") + each.name + ("" if each.default is each.empty else "=")
        for each in inspect.signature(function).parameters.values()
        if each.name not in ("self", "cls")
    )
    return f"({', '.join(parameters)})"


def _commands() -> Iterator[str]:
    for name, command in {"": main, **main.commands}.items():
        for parameter in command.params:
            owners = {game.name for game, _ in owners_of(parameter.name or "")}
            if owners and owners.isdisjoint(GAMES):
                continue
            words = parameter.opts if isinstance(parameter, click.Option) else [parameter.human_readable_name]
            yield from (" ".join(["$ invaders", *name.split(), word]) for word in words)
        yield f"$ invaders {name}".strip()


if __name__ == "__main__":
    lines = {*PINNED.read_text(encoding="utf-8").splitlines(), *promises()}
    PINNED.write_text("\n".join(sorted(lines)) + "\n", encoding="utf-8", newline="\n")
