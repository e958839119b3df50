"""Checks of a level that need its game's tunables, which a scene is loaded without."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from engine import Caution, Node

F = TypeVar("F", bound=Callable[[Any, Any], Iterable[Caution]])
_CHECKS: list[tuple[type[Node], str, Callable[[Any, Any], Iterable[Caution]]]] = []


def checks_with_tunables(kind: type[Node], game: str) -> Callable[[F], F]:
    """Like `engine.checks`, for a function of a level and that game's tunables. It can only warn."""

    def register(find: F) -> F:
        _CHECKS.append((kind, game, find))
        return find

    return register


def tuned_cautions(level: Node, tunables: object) -> Iterator[Caution]:
    for kind, game, find in _CHECKS:
        if isinstance(level, kind) and hasattr(tunables, game):
            yield from find(level, getattr(tunables, game))
