"""Loads a level one scene at a time, so that no frame waits for all of it. See the `start` benchmark."""

import contextlib
import importlib
from collections.abc import Iterator
from pathlib import Path

from engine import ContentError, Node, PackedScene
from engine.tools import Chore, load_in_steps
from game.shell.feats.loading import load_feats
from game.shell.manifest import Game
from game.shell.run.content import Content, fit_tree_to
from game.shell.run.daily import Daily
from game.shell.run.level import Level


def warm_up(content: Content, game: Game, level: str | Path) -> Chore:
    """Fills caches only. What is wrong with the level is reported when it is played."""
    library = content.library
    content.catalog.kinds(game.name)
    yield None
    importlib.import_module("filelock")
    yield None
    yield from load_in_steps(library, level)
    with contextlib.suppress(ContentError):
        _ = content.tunables
        yield None
        load_feats(content, game)
        yield None
        if not content.pack:
            yield from library.sprites.named_in(library.texts(level).values())


def ahead_of_menu(content: Content, game: Game, menu: PackedScene[Node]) -> Chore:
    """Preload the levels that a menu's buttons play, the campaigns on their pages, and the daily."""
    for wire in menu.wires:
        if wire.method == "play":
            yield from warm_up(content, game, wire.arguments.get("level") or f"levels/{game.name}")
    for wire in menu.wires:
        if wire.method == "open" and (page := wire.arguments.get("page")):
            with contextlib.suppress(ContentError):
                for campaign in _campaigns_in(content.library.load(page)):
                    yield from warm_up(content, game, campaign)
    if daily := Daily(content, game).own_campaign:
        yield from warm_up(content, game, daily)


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
