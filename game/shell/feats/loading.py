"""Finding a game's feats, and the node types that they name."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from engine import Flaw, Node, suggest
from engine.tools import Mistakes, add_flaws, error, signals_of
from game.shell.feats.rules import Feats, Measure
from game.shell.manifest import Game
from game.shell.run.content import Content, own_page


class Source(NamedTuple):
    """The signal that a measure counts."""

    kind: type[Node]
    signal: str
    arguments: tuple[str, ...]


def load_feats(content: Content, game: Game, scene: str | Path = "") -> Feats:
    """Load a game's feats, or the default ones. Raises ContentError if they have mistakes."""
    packed = content.library.load(scene or own_page(content, game, "feats"))
    feats = packed.instantiate()
    if not isinstance(feats, Feats):
        raise error(packed.origin.at, "a game's `feats` scene needs `type: Feats`")
    flaws = [
        Flaw(problem, ("measures", name))
        for name, measure in feats.measures.items()
        for problem in _problems(content, game, measure)
    ]
    mistakes = Mistakes()
    add_flaws(feats, flaws, mistakes)
    mistakes.raise_any()
    return feats


def source_of(content: Content, game: Game, measure: Measure) -> Source | None:
    type_name, _, name = measure.signal.rpartition(".")
    kind = content.library.types.find(type_name, game.name) if type_name else None
    signal = signals_of(kind).get(name) if kind else None
    return Source(kind, name, signal.arguments) if kind and signal else None


def _problems(content: Content, game: Game, measure: Measure) -> Iterator[str]:
    options = [option.name for option in game.options]
    if measure.option and measure.option not in options:
        yield f"this game has no option `{measure.option}`{suggest(measure.option, options)}"
    if not measure.signal:
        return
    source = source_of(content, game, measure)
    if source is None:
        kinds = {**content.library.types.all(), **content.catalog.kinds(game.name)}
        known = [f"{name}.{signal}" for name, kind in kinds.items() for signal in signals_of(kind)]
        yield f"`{measure.signal}` is not a signal, written as `Type.signal`{suggest(measure.signal, known)}"
        return
    for name in (*measure.where, measure.best):
        if name and name not in source.arguments:
            yield f"`{measure.signal}` has no argument `{name}`{suggest(name, source.arguments)}"
