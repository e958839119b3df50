"""Loads a level one scene at a time, so that no frame waits for all of it. See the `start` benchmark."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from engine import ContentError, Folders, Library, Node, PackedScene
from engine.assets.folders import SCENE_FOLDERS, SCENE_SUFFIXES, visible_files
from engine.core.output import Chore
from engine.scenes.document import Mapping, Scalar, Sequence, Value
from game.shell.feats.loading import load_feats
from game.shell.manifest import Game
from game.shell.run.content import Content, fit_tree_to
from game.shell.run.level import Level


def warm_up(content: Content, game: Game, level: str | Path) -> Chore:
    """Fills caches only. What is wrong with the level is reported when it is played."""
    library = content.library
    content.catalog.kinds(game.name)
    yield None
    with contextlib.suppress(ContentError):
        yield from _load_parts(library, level, _scene_files(content.folders))
        library.load(level)
        yield None
        _ = content.tunables
        yield None
        load_feats(content, game)
        yield None
        if not content.pack:
            yield from library.sprites.named_in(library.texts(level).values())


def ahead_of_menu(content: Content, game: Game, menu: PackedScene[Node]) -> Chore:
    """Preload the levels that a menu's buttons play, then the campaigns on the pages that they open."""
    for wire in menu.wires:
        if wire.method == "play":
            yield from warm_up(content, game, wire.arguments.get("level") or f"levels/{game.name}")
    for wire in menu.wires:
        if wire.method == "open" and (page := wire.arguments.get("page")):
            with contextlib.suppress(ContentError):
                for campaign in _campaigns_in(content.library.load(page)):
                    yield from warm_up(content, game, campaign)


def ahead_of_stage(content: Content, game: Game, stage: PackedScene[Level]) -> Chore:
    """Draw a copy of a stage off screen, so that its textures are ready."""
    tree = content.new_tree()
    fit_tree_to(game, tree)
    level = stage.instantiate()
    level.manifest = game
    tree.add(level)
    yield None
    yield tree


def _campaigns_in(scene: PackedScene[Node]) -> Iterator[str]:
    if isinstance(campaign := scene.properties.get("campaign"), str):
        yield campaign
    for child in scene.children.values():
        yield from _campaigns_in(child)


def _load_parts(library: Library, scene: str | Path, unloaded: dict[str, Path]) -> Chore:
    """Load the scenes that a file names, deepest first and one in each step."""
    path = scene if isinstance(scene, Path) else unloaded.get(scene)
    if path is None:
        return
    for name in [name for name, each in unloaded.items() if each == path]:
        del unloaded[name]
    for text in _scalars(library.document(path).root):
        if text in unloaded:
            yield from _load_parts(library, text, unloaded)
            # A part may be incomplete by itself.
            with contextlib.suppress(ContentError):
                library.load(text)
            yield None


def _scene_files(folders: Folders) -> dict[str, Path]:
    """The file of each scene, by its name with and without its folder."""
    files: dict[str, Path] = {}
    for folder in SCENE_FOLDERS:
        for root in folders.roots(folder):
            for path in visible_files(root, SCENE_SUFFIXES):
                name = path.relative_to(root).with_suffix("").as_posix()
                files.setdefault(name, path)
                files.setdefault(f"{folder}/{name}", path)
    return files


def _scalars(value: Value | None) -> Iterator[str]:
    if isinstance(value, Scalar):
        yield value.text
    elif isinstance(value, Sequence | Mapping):
        for item in value.items if isinstance(value, Sequence) else value.values.values():
            yield from _scalars(item)
