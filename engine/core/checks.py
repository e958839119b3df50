"""Checks that are written as functions, apart from the class that they check."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar, overload

from engine.core.properties import Flaw

T = TypeVar("T")
G = TypeVar("G")
Check = Callable[[T], Iterable[Flaw]]
CheckGiven = Callable[[T, G], Iterable[Flaw]]

_CHECKS: dict[type, list[tuple[type | None, Callable[..., Iterable[Flaw]]]]] = {}


class Command(NamedTuple):
    """What a connection or a step tells a node to do. See `checks`."""

    method: str
    """The method that it calls, or "" if it sets properties."""
    values: Mapping[str, Any]
    """The arguments or the properties that the scene gives, by name."""


class Comparison(NamedTuple):
    """What an `if` compares a node with. See `checks`."""

    values: Mapping[str, Any]
    """The values, by property."""


@overload
def checks(kind: type[T]) -> Callable[[Check[T]], Check[T]]: ...
@overload
def checks(kind: type[T], given: type[G]) -> Callable[[CheckGiven[T, G]], CheckGiven[T, G]]: ...
def checks(kind: type, given: type | None = None) -> Callable[[Any], Any]:
    """Register a function that yields the flaws of a node of this class. It becomes part of `flaws`.

    With `given`, the function takes an object of that class as well, and runs when there is one:
    `Folders` on loading, a `Command` for each call or `set` that a scene aims at the node, and a game's
    tunables class in `check` and the editor.
    """

    def register(function: Any) -> Any:
        _CHECKS.setdefault(kind, []).append((given, function))
        return function

    return register


def run_checks(subject: object, given: object = None) -> Iterator[Flaw]:
    """The flaws found by the registered functions that take `given`, or by those that take nothing more."""
    for kind in reversed(type(subject).__mro__):
        for wanted, function in _CHECKS.get(kind, ()):
            if wanted is None and given is None:
                yield from function(subject)
            elif wanted is not None and isinstance(given, wanted):
                yield from function(subject, given)
