"""List the public API, a line for each promise: python -m tools.public_api > tests/public_api.txt"""

import enum
import importlib
import inspect
from collections.abc import Callable, Iterator
from typing import Any

import attrs
import click

from engine import Event, SceneTree, Signal
from engine.core.input import Input
from engine.core.signals import Emitter
from game.cli.main import main
from game.shell.content import GAMES

MODULES = ("engine", "game", *(f"game.{package}.nodes" for package in ("shell", *GAMES)))


def promises() -> list[str]:
    public = {
        f"{module.__name__}.{name}": getattr(module, name)
        for module in map(importlib.import_module, MODULES)
        for name in module.__all__
    }
    # Programs reach these through a tree or a node, and never name their classes.
    public |= {"engine.SceneTree.input": Input, "engine.Signal.<on a node>": Emitter}
    classes = [each for each in public.values() if isinstance(each, type)]
    lines = [line for name, value in public.items() for line in _describe(name, value, classes)]
    lines += [f"engine.SceneTree.{name}" for name in vars(SceneTree()) if not name.startswith("_")]
    return sorted({*lines, *_commands()})


def _describe(name: str, value: Any, classes: list[type]) -> Iterator[str]:
    if not isinstance(value, type):
        yield name + (_parameters(value) if inspect.isfunction(value) else "")
        return
    # What a public base has is listed once, under that base.
    bases = [base for base in value.__mro__[1:] if base in classes]
    yield f"{name}: {bases[0].__name__}" if bases else name
    inherited = {member for base in bases for member in _members(base)}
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
            words = parameter.opts if isinstance(parameter, click.Option) else [parameter.human_readable_name]
            yield from (" ".join(["$ invaders", *name.split(), word]) for word in words)
        yield f"$ invaders {name}".strip()


if __name__ == "__main__":
    print("\n".join(promises()))
