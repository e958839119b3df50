"""The names that `type:` may give."""

import importlib
from collections.abc import Iterable

from engine.core.node import Node


class NodeTypes:
    """Node classes, and modules whose `__all__` lists some. A module is imported when it is first needed.

    No connection in a scene may free a node of a `permanent` class.
    """

    def __init__(
        self, sources: Iterable[str | type[Node]] = (), permanent: Iterable[type[Node]] = ()
    ) -> None:
        sources = tuple(sources)
        self.permanent = tuple(permanent)
        self._known = {source.__name__: source for source in sources if not isinstance(source, str)}
        self._modules = ["engine", *(source for source in sources if isinstance(source, str))]

    def get(self, name: str) -> type[Node] | None:
        if name not in self._known:
            for module in map(importlib.import_module, self._modules):
                member = getattr(module, name) if name in module.__all__ else None
                if isinstance(member, type) and issubclass(member, Node):
                    self._known[name] = member
                    break
        return self._known.get(name)

    def all(self) -> dict[str, type[Node]]:
        names = [name for module in map(importlib.import_module, self._modules) for name in module.__all__]
        return {name: kind for name in (*names, *self._known) if (kind := self.get(name))}
