"""Gets a level ready in short steps, so that no frame waits for all of it. See the `start` benchmark."""

import contextlib
import importlib
import importlib.util
import pkgutil
import sys
from collections.abc import Iterator
from pathlib import Path

import engine.modules
from engine import ContentError, Node, PackedScene
from engine.core.output import Chore
from game.shell.manifest import Game
from game.shell.run.content import Content, fit_tree_to
from game.shell.run.level import Level

SECONDS_A_STEP = 0.012


def warm_up(content: Content, game: Game, level: str | Path) -> Chore:
    """Fills caches only. What is wrong with the level is reported when it is played."""
    for module in pkgutil.walk_packages(engine.modules.__path__, "engine.modules."):
        yield from _import(module.name, set())
    # `is_playable` imports an outside game's nodes at once, and reports it if they fail.
    if isinstance(game.nodes, str) and content.catalog.is_playable(game.name):
        yield from _import(game.nodes, set())
    with contextlib.suppress(ContentError):
        yield from _load(content, level)
        _ = content.tunables
        yield None
        yield from _import("game.shell.feats.loading", set())
        from game.shell.feats.loading import load_feats

        load_feats(content, game)
        yield None
        if not content.pack:
            yield from content.library.sprites.named_in(content.library.texts(level).values())


def ahead_of_menu(content: Content, game: Game, menu: PackedScene[Node]) -> Chore:
    """The levels that its buttons play, and then the campaigns on the pages that they open."""
    for wire in menu.wires:
        if wire.method == "play":
            yield from warm_up(content, game, wire.arguments.get("level") or f"levels/{game.name}")
    for wire in menu.wires:
        if wire.method == "open" and (page := wire.arguments.get("page")):
            with contextlib.suppress(ContentError):
                yield from _load(content, page)
                for campaign in _campaigns_in(content.library.load(page)):
                    yield from warm_up(content, game, campaign)


def ahead_of_stage(content: Content, game: Game, stage: PackedScene[Level]) -> Chore:
    """Draws a copy of it unseen, which leaves the pictures of its map ready."""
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


def _load(content: Content, scene: str | Path) -> Chore:
    while not content.library.load_for(scene, SECONDS_A_STEP):
        yield None
    yield None


def _import(module: str, seen: set[str]) -> Chore:
    """A module, after each that it imports from the engine or from beside it."""
    if module in sys.modules or module in seen:
        return
    seen.add(module)
    spec = importlib.util.find_spec(module)
    code = spec.loader.get_code(module)  # type: ignore[union-attr]
    for name in code.co_names:
        if name.startswith(("engine.", f"{module.rpartition('.')[0]}.")):
            yield from _import(name, seen)
    importlib.import_module(module)
    yield None
