"""Finds methods with Godot's names, such as `_process`, which this engine would never call."""

import inspect
import linecache
import re
import sys
from collections.abc import Iterator
from types import CodeType

HOOKS = {
    "_enter_tree": "enter_tree",
    "_ready": "ready",
    "_exit_tree": "exit_tree",
    "_process": "process",
    "_physics_process": "process",
    "_input": "input",
    "_unhandled_input": "input",
    "_unhandled_key_input": "input",
    "_gui_input": "input",
    "_draw": "draw",
    "_init": "ready",
}


def misnamed_hooks(cls: type) -> tuple[str, ...]:
    return tuple(name for name in HOOKS if inspect.isfunction(getattr(cls, name, None)))


def refuse_uncalled(cls: type, names: tuple[str, ...]) -> None:
    """A private helper may have such a name, as long as its class or its module uses it."""
    for name in names:
        if not (_class_uses(cls, name) or _module_uses(cls, name)):
            base = "" if hasattr(cls, HOOKS[name]) else ", and derive from Node2D"
            raise TypeError(f"{cls.__name__}.{name} is never called; name it `{HOOKS[name]}`{base}")


def _class_uses(cls: type, name: str) -> bool:
    members = (member for base in cls.__mro__ for key, member in vars(base).items() if key != name)
    return any(member is getattr(cls, name) or name in _words(member) for member in members)


def _words(member: object) -> Iterator[str]:
    """The names and strings in a method, with those of what it wraps and of the functions inside it."""
    if isinstance(member, str):
        yield member
    elif isinstance(member, CodeType):
        yield from member.co_names
        for constant in member.co_consts:
            yield from _words(constant)
    elif member is not None:
        for part in ("__code__", "__wrapped__", "fget", "fset", "func"):
            inner = getattr(member, part, None)
            if isinstance(inner, CodeType) or inspect.isfunction(inner):
                yield from _words(inner)


def _module_uses(cls: type, name: str) -> bool:
    """Whether code beside the class reaches in, as in `enemy._draw()`."""
    use = re.compile(rf"(?<!\bself)(?<!super\(\))\.{name}\b")
    files = {getattr(sys.modules.get(base.__module__), "__file__", "") for base in cls.__mro__}
    return any(use.search(line) for file in files if file for line in linecache.getlines(file))
