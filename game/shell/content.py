"""Everything that a run is made from: the shipped files, with a designer's own laid over them."""

import functools
import importlib
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import attrs

from engine import Folders, Library, NodeTypes, SceneTree, required
from engine.core.tree import RULES
from engine.scenes.document import Document
from engine.scenes.errors import Mistakes
from engine.scenes.folders import is_misspelt
from engine.scenes.tunables import read_tunables, setting
from engine.tools.replay import Replay
from game.shell.level import Level
from game.shell.navigator import Navigator
from game.shell.profile import Profile

GAMES = ("invaders", "barrage", "haunt")
"""Each is a package with the modules `nodes`, `tunables` and `bot`, found by name and only when needed."""

_PACKAGE = Path(__file__).parent.parent
IS_INSTALLED = (_PACKAGE / "content").is_dir()
SHIPPED = _PACKAGE / "content" if IS_INSTALLED else _PACKAGE.parent
TUNABLES_FILES = ("tunables.yaml", "tunables.yml")


def part_of(game: str, module: str) -> Any:
    return importlib.import_module(f"game.{game}.{module}")


@functools.cache
def tunables_class() -> type:
    sections = {game: required(f"The balance of {game.title()}.") for game in GAMES}
    annotations = {game: part_of(game, "tunables").Tunables for game in GAMES}
    return attrs.frozen(type("Tunables", (), {**sections, "__annotations__": annotations}))


def _keys(section: type, prefix: str) -> Iterator[str]:
    for field in attrs.fields(section):
        key = f"{prefix}.{field.name}"
        yield from _keys(field.type, key) if attrs.has(field.type) else (key,)


def _tunables_like(owner: type, name: str) -> list[str]:
    """Of the owner's game. `speed` on a Player means the player's, if there is one."""
    game = owner.__module__.partition(".")[2].partition(".")[0]
    if game not in GAMES:
        return []
    keys = [key for key in _keys(part_of(game, "tunables").Tunables, game) if key.endswith(f".{name}")]
    own = [key for key in keys if f".{owner.__name__.lower()}" in key]
    # A plain word on another node is likely meant for that node: a Boss's `health` is not the ship's.
    return own or (keys[:3] if "_" in name or issubclass(owner, Level) else [])


class Content:
    """Raises ContentError if the tunables are wrong. Scenes are read when they are asked for."""

    def __init__(
        self, data: Path | str | None = None, tunables: Path | str | None = None, settings: Iterable[str] = ()
    ) -> None:
        self._tunables_file = None if tunables is None else Path(tunables)
        self._settings = tuple(settings)
        self.is_custom = data is not None or tunables is not None or bool(self._settings)
        self.folders = Folders([SHIPPED / "data"], [SHIPPED / "assets"])
        if data is not None:
            self.folders = self.folders.under(data)
        modules = [f"game.{package}.nodes" for package in ("shell", *GAMES)]
        self.library = Library(self.folders, NodeTypes(modules, permanent=[Level]))
        self.library.converter.tunables_like = _tunables_like
        self._recorded: list[Document] = []
        self._rules = RULES

    @functools.cached_property
    def tunables(self) -> Any:
        return self._read_tunables()

    def new_tree(self, seed: int = 0) -> SceneTree:
        """A tree in which any node of any game can run."""
        tree = SceneTree(seed)
        tree.rules = self._rules
        tree.provide(self)
        tree.provide(Profile())
        tree.provide(Navigator())
        self._provide_tunables(tree)
        return tree

    def _provide_tunables(self, tree: SceneTree) -> None:
        for game in GAMES:
            tree.provide(getattr(self.tunables, game))

    def _tunables_paths(self) -> list[Path]:
        """Where tunables may be, weakest first."""
        paths = [root / name for root in reversed(self.folders.data) for name in TUNABLES_FILES]
        paths = [path for path in paths if not is_misspelt(path)]
        return paths + ([self._tunables_file] if self._tunables_file else [])

    def _read_tunables(self, extra: Path | None = None) -> Any:
        mistakes, layers = Mistakes(), []
        for path in [*self._tunables_paths(), *([extra] if extra else [])]:
            if path.exists() or path in (self._tunables_file, extra):
                with mistakes:
                    layers.append(self.library.document(path))
        for assignment in self._settings:
            with mistakes:
                layers.append(setting(assignment))
        with mistakes:
            tunables: Any = read_tunables(tunables_class(), layers + self._recorded, self.library.converter)
        mistakes.raise_any()
        return tunables

    def _for_replay(self, replay: Replay, shown: str) -> "Content":
        """The scenes and tunables that a run was played with, and these assets."""
        content = Content()
        content.folders = self.folders
        content._rules = replay.rules
        content.library = Library(self.folders, self.library.types, replay.scenes)
        content._recorded = [Document(json.dumps(replay.tunables, indent=1), f"{shown} (tunables)")]
        return content
