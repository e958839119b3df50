"""The names that `type:` may give, and the methods that `connections` may call."""

import importlib
import inspect
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from engine.core.node import Node
from engine.core.properties import cached_by_class

Kinds = Mapping[str, type[Node]]


class Scopes:
    """Sets of node types, such as games, whose names may clash. This base class has no scopes.

    A scene finds the types of its own scope first, and any other as `scope.Type`.
    """

    def names(self) -> Iterable[str]:
        """The names of all scopes."""
        return ()

    def kinds(self, scope: str) -> Kinds:
        """The node types of a scope, by name."""
        return {}

    def own_kind(self, scope: str, name: str) -> type[Node] | None:
        """Internal: the type of that name in a scope, or None."""
        return self.kinds(scope).get(name)

    def of_scene(self, key: str) -> str:
        """The scope that a scene belongs to, or ""."""
        return ""

    def of_kind(self, kind: type) -> str:
        """The scope that a node type belongs to, or ""."""
        return ""


class NodeTypes:
    """Node classes, and modules whose `__all__` lists some. A module is imported when it is first needed.

    No connection in a scene may free a node of a `permanent` class.
    """

    def __init__(
        self, sources: Iterable[str | type[Node]] = (), permanent: Iterable[type[Node]] = ()
    ) -> None:
        sources = tuple(sources)
        self.permanent = tuple(permanent)
        """Internal: the classes whose nodes no connection may free."""
        self.scopes = Scopes()
        """The sets of types, such as games, whose names may clash."""
        self._known = {source.__name__: source for source in sources if not isinstance(source, str)}
        # A program's own types come first, so that no new one in the engine can hide them.
        self._modules = [*(source for source in sources if isinstance(source, str)), "engine"]

    def get(self, name: str) -> type[Node] | None:
        """The class that `type: NAME` means, or None."""
        return self.find(name, "")

    def find(self, name: str, scope: str) -> type[Node] | None:
        """The type that a name means in a scene of that scope."""
        prefix, dot, bare = name.rpartition(".")
        if dot:
            return self.scopes.kinds(prefix).get(bare)
        others = (self.scopes.kinds(each).get(name) for each in self.scopes.names())
        return self.scopes.own_kind(scope, name) or self._unscoped(name) or next(filter(None, others), None)

    def all(self) -> dict[str, type[Node]]:
        """A type whose name is taken by an earlier one is listed as `scope.Type`."""
        names = [
            name
            for module in map(importlib.import_module, reversed(self._modules))
            for name in module.__all__
        ]
        found = {name: kind for name in (*names, *self._known) if (kind := self._unscoped(name))}
        for scope in self.scopes.names():
            for name, kind in self.scopes.kinds(scope).items():
                if found.setdefault(name, kind) is not kind:
                    found[f"{scope}.{name}"] = kind
        return found

    def _unscoped(self, name: str) -> type[Node] | None:
        if name not in self._known:
            for module in map(importlib.import_module, self._modules):
                member = getattr(module, name) if name in module.__all__ else None
                if isinstance(member, type) and issubclass(member, Node):
                    self._known[name] = member
                    break
        return self._known.get(name)


@cached_by_class
def exposed_methods(kind: type) -> dict[str, Callable[..., Any]]:
    """What a connection or a step may call: the methods marked `@exposed`, and their overrides."""
    members = (item for base in reversed(kind.__mro__) for item in vars(base).items())
    names = [name for name, member in members if inspect.isfunction(member) and hasattr(member, "is_exposed")]
    return {name: getattr(kind, name) for name in names if inspect.isfunction(getattr(kind, name))}
