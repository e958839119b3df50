"""Mistakes in content files, each with its location and, where possible, a suggested fix."""

import difflib
import itertools
import unicodedata
from collections.abc import Iterable
from types import TracebackType
from typing import NamedTuple

from engine.assets import limits
from engine.core.properties import Flaw
from engine.core.terminal import printable

EXCERPT_WIDTH = 100
MAX_LISTED = 16


class Location(NamedTuple):
    """A place in a file."""

    file: str
    """The file's name, as messages show it."""
    line: int = 1
    """The line, from 1."""
    column: int = 1
    """The column, from 1."""
    excerpt: str = ""
    """The text of that line."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Mistake(NamedTuple):
    """A message about a place in a file. A node's Flaw becomes one when the loader has located it."""

    at: Location
    """Where it is."""
    message: str
    """What is wrong, and the likely fix."""

    def __str__(self) -> str:
        heading = printable(f"{self.at}: {self.message}")
        if not self.at.excerpt.strip():
            return heading
        start = max(0, self.at.column - EXCERPT_WIDTH + 20) if self.at.column > EXCERPT_WIDTH else 0
        part = self.at.excerpt[start : start + EXCERPT_WIDTH]
        shown = "".join(char if char.isprintable() else " " for char in part)
        return f"{heading}\n    {shown}\n    {' ' * (self.at.column - 1 - start)}^"


class StrictWarning(Mistake):
    """A mistake for `check`, but only a warning on loading, because stored scenes may have it."""

    def as_mistake(self) -> Mistake:
        return Mistake(self.at, self.message.removeprefix("warning: "))


class ContentError(Exception):
    """Everything found wrong with some content, in file order."""

    def __init__(self, mistakes: Iterable[Mistake], is_fatal: bool = False) -> None:
        self.is_fatal = is_fatal
        """Internal: whether a size limit was passed, so that the loader stopped looking for more mistakes."""
        self.mistakes = sorted(set(mistakes))
        """Each has `at`, its location, and `message`."""
        super().__init__(self.mistakes)

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))


def error(at: Location, message: str) -> ContentError:
    """A ContentError with one mistake."""
    return ContentError([Mistake(at, message)])


def limit_error(at: Location, message: str) -> ContentError:
    """An error for passing a size limit, which stops the whole load."""
    return ContentError([Mistake(at, message)], is_fatal=True)


class Mistakes:
    """Collects mistakes. As a context manager, it catches a ContentError and keeps its mistakes."""

    def __init__(self) -> None:
        self.found: dict[Mistake, None] = {}
        """The mistakes so far, in order."""
        self.warnings: dict[Mistake, None] = {}
        """The warnings so far, in order."""

    def report(self, at: Location, flaw: Flaw) -> None:
        """Add a Flaw, as a mistake or as a warning."""
        if flaw.is_warning:
            self.warn(at, flaw.message)
        else:
            self.add(at, flaw.message)

    def warn(self, at: Location, message: str) -> None:
        """Add a warning."""
        self.warnings[Mistake(at, f"warning: {message}")] = None

    def add(self, at: Location, message: str) -> None:
        """Add a mistake."""
        self.extend([Mistake(at, message)])

    def extend(self, mistakes: Iterable[Mistake]) -> None:
        """Add several mistakes. Raises ContentError once there are too many."""
        self.found.update(dict.fromkeys(mistakes))
        if len(self.found) > limits.MISTAKES:
            last = Mistake(max(self.found).at, f"stopped after {limits.MISTAKES} mistakes")
            raise ContentError([*self.found, last], is_fatal=True)

    def raise_any(self) -> None:
        """Raise ContentError if any mistake has been found."""
        if self.found:
            raise ContentError(self.found)

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, raised: BaseException | None, trace: TracebackType | None) -> bool:
        if not isinstance(raised, ContentError):
            return False
        if raised.is_fatal:
            raise ContentError([*self.found, *raised.mistakes], is_fatal=True) from None
        self.extend(raised.mistakes)
        return True


def quoted(text: str) -> str:
    """Quote text for a message: shortened, on one line, and with unprintable characters escaped."""
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:60])
    return f"`{shown}{'...' if len(text) > 60 else ''}`"


def closest(name: str, choices: Iterable[str]) -> str | None:
    """The choice that `name` is most likely a misspelling of, if any is near."""
    folded = {choice.lower(): choice for choice in reversed(list(itertools.islice(choices, 500)))}
    word = unicodedata.normalize("NFKC", name[:60]).lower()
    close = difflib.get_close_matches(word, folded, n=1, cutoff=0.65)
    close = close or [choice for choice in folded if len(word) > 3 and word in choice][-1:]
    return folded[close[0]] if close else None


def did_you_mean(name: str | None) -> str:
    """The end of a message, or nothing if there is no likely name."""
    return "" if name is None else f"; did you mean `{name}`?"


def suggest(name: str, choices: Iterable[str], listing: str = "choose from") -> str:
    """The end of a message about an unknown name: the closest of `choices`, or else the first few."""
    names = list(choices)
    if (meant := closest(name, names)) is not None:
        return did_you_mean(meant)
    return f"; {listing} {listed(names)}" if names else ""


def listed(names: list[str]) -> str:
    return ", ".join(names[:MAX_LISTED]) + (", ..." if len(names) > MAX_LISTED else "")
