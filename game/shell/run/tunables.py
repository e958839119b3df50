"""The balance numbers of every game, read from the games' own files and then the designer's."""

import functools
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import attrs

from engine import ContentError, Library, required
from engine.tools import Document, Mistakes, find_in, is_misspelt, keys_of, read_tunables, setting
from game.shell.catalog import NO_GAME, Catalog, own_folders, resolve
from game.shell.manifest import Game
from game.shell.run.level import Level

TUNABLES_FILES = ("tunables.yaml", "tunables.yml")


@functools.cache
def tunables_class(games: tuple[Game, ...]) -> type:
    """A section for each game that has tunables."""
    tuned = [game for game in games if game.tunables]
    sections = {game.name: required(f"The balance of {game.title}.") for game in tuned}
    annotations = {game.name: resolve(game.tunables) for game in tuned}
    return attrs.frozen(type("Tunables", (), {**sections, "__annotations__": annotations}))


def tunables_like(catalog: Catalog, owner: type, name: str) -> list[str]:
    """The tunables that an unknown property may have meant, such as `player.speed` on a Player."""
    game = catalog.get(catalog.of_kind(owner))
    keys = [key for key in keys_of(tunables_class((game,))) if key.endswith(f".{name}")]
    own = [key for key in keys if f".{owner.__name__.lower()}" in key]
    # A plain word on another node is likely meant for that node: a Boss's `health` is not the ship's.
    return own or (keys[:3] if "_" in name or issubclass(owner, Level) else [])


def tunables_files(folder: Path) -> list[Path]:
    """The paths that a folder's tunables have, or may come to have."""
    paths = (find_in(folder, name) or folder / name for name in TUNABLES_FILES)
    return [path for path in paths if not is_misspelt(path)]


class TunablesReader:
    """Reads the layers of tunables. A mistake in a plug-in's own file stops only that game."""

    def __init__(
        self, catalog: Catalog, library: Library, file: Path | None, settings: Iterable[str]
    ) -> None:
        self._catalog = catalog
        self._library = library
        self.exists: Callable[[Path], bool] = Path.exists
        """The editor replaces this, so that unsaved files count too."""
        self.file = file
        self.settings = tuple(settings)
        self.recorded: list[Document] = []
        """A replay's layers, which override all others."""
        self.problems: dict[Game, ContentError] = {}

    @property
    def kind(self) -> type:
        return tunables_class(self._catalog.tuned_games())

    def paths(self) -> list[Path]:
        """The files that may hold tunables. Later ones override earlier ones."""
        paths = [path for root in reversed(self._library.folders.data) for path in tunables_files(root)]
        return paths + ([self.file] if self.file else [])

    def read(self, extra: Path | None = None) -> Any:
        games = self._catalog.tuned_games()
        self.problems = {game: problem for game in games if (problem := self._problem_of(game))}
        skipped = own_folders([*self.problems, *self._catalog.failed])
        mistakes = Mistakes()
        layers = []
        for path in [*self.paths(), *([extra] if extra else [])]:
            if path in (self.file, extra) or (self.exists(path) and path.parent not in skipped):
                with mistakes:
                    layers.append(self._library.document(path))
        for assignment in self.settings:
            with mistakes:
                layers.append(setting(assignment))
        kind = tunables_class(tuple(game for game in games if game not in self.problems))
        with mistakes:
            tunables: Any = read_tunables(kind, layers + self.recorded, self._library.converter)
        if mistakes.found:
            mistakes.extend(each for problem in self.problems.values() for each in problem.mistakes)
        mistakes.raise_any()
        return tunables

    def accepts(self, name: str, layer: Document) -> bool:
        """Whether a game is installed, and a layer holds all its tunables with no mistake."""
        games = tuple(game for game in self._catalog.tuned_games() if game.name == name)
        try:
            read_tunables(tunables_class(games), [layer], self._library.converter)
        except ContentError:
            return False
        return True

    def _problem_of(self, game: Game) -> ContentError | None:
        if game.data == NO_GAME.data:
            return None
        together = tuple(each for each in self._catalog.tuned_games() if each.data == game.data)
        paths = tunables_files(game.data) if game.data else []
        try:
            layers = [self._library.document(path) for path in paths if path.exists()]
            read_tunables(tunables_class(together if game.data else (game,)), layers, self._library.converter)
        except ContentError as problem:
            return problem
        return None
