"""Everything that a run is made from: the games' own files, with a designer's laid over them."""

import copy
import functools
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from engine import Folders, Library, NodeTypes, SceneTree
from engine.tools import RULES, SCENE_SUFFIXES, Director, Document, quoted, screen_of
from game.shell.catalog import NO_GAME, Catalog
from game.shell.manifest import SHIPPED, Addon, Game
from game.shell.navigator import Navigator
from game.shell.run.boosts import boostable_keys
from game.shell.run.director import LevelDirector
from game.shell.run.level import Level
from game.shell.run.mouse import NO_MOUSE
from game.shell.run.shell import Shell
from game.shell.run.tunables import TunablesReader, tunables_class, tunables_like
from game.shell.saves.profile import Profile
from game.shell.saves.replay import Replay


class Content:
    """The scenes, assets and tunables of every game that is installed, and of `plugins`, which need not be.

    `data`, `tunables` and `settings` are as `--data`, `--tunables` and `--set`. Files are read when they
    are first needed, and raise ContentError if they are wrong. With `installed=False`, only `plugins` count.
    """

    _library_kind = Library

    def __init__(
        self,
        data: Path | str | None = None,
        tunables: Path | str | None = None,
        settings: Iterable[str] = (),
        plugins: Iterable[Game | Addon] = (),
        installed: bool = True,
    ) -> None:
        settings = tuple(settings)
        self.is_custom = data is not None or tunables is not None or bool(settings)
        """Internal: whether it was given `data`, `tunables` or `settings`."""
        self.catalog = Catalog(plugins, installed)
        """Internal: the games and add-ons that were found."""
        self.folders = self.catalog.folders if data is None else self.catalog.folders.under(data)
        """Where its scenes and assets are looked for."""
        self.library = _library(self.catalog, self.folders, kind=self._library_kind)
        """Loads its scenes."""
        self.reader = TunablesReader(
            self.catalog, self.library, Path(tunables) if tunables else None, settings
        )
        """Internal: reads its tunables."""
        self.rules = RULES
        """Internal: the rules number that its runs play by."""
        self.pack = ""
        """The name of the installed pack whose files it reads, if any."""
        self.pack_id = ""
        """Internal: the id of that pack, if it has one."""

    @functools.cached_property
    def tunables(self) -> Any:
        """An attribute for each game."""
        return self.reader.read()

    def new_tree(self, seed: int = 0) -> SceneTree:
        """A tree in which any node of any game can run."""
        tree = menu_tree(self, seed)
        provide_tunables(self, tree)
        return tree


class _MenuDirector(Director):
    """Reads the tunables only when a node asks for them, since that imports every game."""

    def __init__(self, content: Content, tree: SceneTree) -> None:
        super().__init__()
        self._content = content
        self._tree = tree

    def supply(self) -> None:
        provide_tunables(self._content, self._tree)


def menu_tree(content: Content, seed: int = 0) -> SceneTree:
    tree = SceneTree(seed)
    tree.rules = content.rules
    tree.director = _MenuDirector(content, tree)
    # Name the classes, since the editor passes subclasses.
    tree.provide(content, Content)
    tree.provide(content.library, Library)
    for service in (Profile(catalog=content.catalog), Navigator(), Shell(tree, content.pack)):
        tree.provide(service)
    return tree


def scene_keys(folders: Folders, *places: str) -> list[str]:
    """The keys of the scenes in some of `scenes`, `levels` and `campaigns`."""
    return [f"{place}/{name}" for place in places for name in folders.names(place, *SCENE_SUFFIXES)]


def level_keys(content: Content) -> list[str]:
    """Every game's levels, without those in the folder of a campaign."""
    stages = tuple(f"levels/{name}/" for name in content.folders.names("campaigns", *SCENE_SUFFIXES))
    return [key for key in scene_keys(content.folders, "levels") if not key.startswith(stages)]


def trust_shipped_campaigns(content: Content) -> None:
    """Reviewing every stage is much of a campaign's loading, and ours pass `check` before they are shipped.

    Any other folder could replace one of their parts, so with one they are reviewed like the rest.
    """
    folders = content.folders
    if all(root.parent == SHIPPED for root in (*folders.data, *folders.assets)):
        content.library.trusted.update(scene_keys(folders, "campaigns"))


def own_page(content: Content, game: Game, page: str) -> str:
    """The name of the scene `GAME/PAGE` if the game has one, or else of the default."""
    if content.folders.find("scenes", f"{game.name}/{page}", *SCENE_SUFFIXES):
        return f"{game.name}/{page}"
    if page == "options" and not any(option.values for option in game.options):
        return "ui/options"
    return f"ui/game/{page}"


def fit_tree_to(game: Game, tree: SceneTree) -> None:
    tree.screen = screen_of(game.canvas)
    if not game.mouse and game is not NO_GAME:
        tree.input.why_no_mouse = NO_MOUSE.format(quoted(game.name))


def provide_tunables(content: Content, tree: SceneTree) -> None:
    """Give a tree the content's tunables, keeping any active boosts."""
    if isinstance(tree.director, LevelDirector):
        tree.director.boosts.rebase(content.tunables)
    else:
        tree.director = LevelDirector(tree, content.tunables)


def content_of_pack(
    content: Content, name: str, folder: Path, pack_id: str = "", is_tuned: bool = True
) -> Content:
    """A pack's files over the games' own. `is_tuned` keeps the `--tunables` and `--set` of `content`."""
    inside = copy.copy(content)
    vars(inside).pop("tunables", None)
    inside.pack = name
    inside.pack_id = pack_id
    inside.folders = content.catalog.folders.under(folder)
    inside.library = _library(content.catalog, inside.folders)
    # Grids were checked when it was packed. It must still play if a shipped scene has gained frames since.
    inside.library.sprites.checks_sizes = False
    file, settings = (content.reader.file, content.reader.settings) if is_tuned else (None, ())
    inside.reader = TunablesReader(content.catalog, inside.library, file, settings)
    return inside


def content_of_replay(content: Content, replay: Replay, shown: str) -> Content:
    """The scenes, tunables and rules that a run was played with, and the assets of `content`."""
    recorded = copy.copy(content)
    vars(recorded).pop("tunables", None)
    recorded.rules = replay.rules
    recorded.pack = content.pack or replay.pack
    recorded.pack_id = replay.pack_id
    recorded.library = _library(content.catalog, content.folders, {**replay.maps, **replay.scenes})
    recorded.library.rules = replay.rules
    recorded.reader = TunablesReader(content.catalog, recorded.library, None, ())
    for game, section in replay.tunables.items():
        layer = Document(json.dumps({game: section}, indent=1, ensure_ascii=False), f"{shown} (tunables)")
        # Another game may be missing here, or have changed. If the run did depend on it, it will differ.
        if game == replay.game or recorded.reader.accepts(game, layer):
            recorded.reader.recorded.append(layer)
    return recorded


def _library(
    catalog: Catalog, folders: Folders, texts: Mapping[str, str] | None = None, kind: type[Library] = Library
) -> Library:
    types = NodeTypes(permanent=[Level])
    types.scopes = catalog
    library = kind(folders, types, texts)
    library.assets.trusted.append(SHIPPED / "assets")
    library.converter.tunables_like = functools.partial(tunables_like, catalog)
    library.converter.words_for = functools.partial(_words_for, catalog)
    return library


def _words_for(catalog: Catalog, noun: str) -> list[str] | None:
    if noun == "a tunable":
        return boostable_keys(tunables_class(catalog.tuned_games()))
    return catalog.words_for(noun)
