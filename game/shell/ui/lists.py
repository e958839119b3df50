"""Menus that fill themselves from files."""

import contextlib
import functools
import math
from typing import NamedTuple

from engine import TICKS_PER_SECOND, Button, ContentError, Node, PackedScene, prop
from engine.tools import SCENE_SUFFIXES, Mapping
from game.shell.manifest import Game, Option
from game.shell.navigator import Navigator
from game.shell.run.content import Content, level_keys
from game.shell.run.run import game_of
from game.shell.run.shell import clock_text
from game.shell.saves.profile import Profile
from game.shell.saves.replay_summary import Summary, summary_of
from game.shell.saves.scores import score_key
from game.shell.saves.shelf import LAST_REPLAY
from game.shell.ui.list_menu import ListMenu
from game.shell.ui.score_rows import best_hint, best_text, variant_of

ENDINGS = {"won": "Won after", "lost": "Lost after", "running": "Left after"}


class ListedLevel(NamedTuple):
    order: float
    name: str
    title: str
    packed: PackedScene[Node] | None
    """None if it has mistakes."""


def level_keys_for(content: Content, game: str) -> list[str]:
    """The levels that may be a game's. Those that are built on another's scenes need not be loaded."""
    catalog = content.catalog
    return [
        key
        for key in level_keys(content)
        if catalog.of_scene(key) == game or catalog.of_scene(_base_of(content, key)) in ("", game)
    ]


def _base_of(content: Content, key: str) -> str:
    """The key of the scene that a level inherits from, read without loading either. It may be empty."""
    # Loading it tells what is wrong, as with a link that leads outside the data.
    with contextlib.suppress(ContentError, ValueError):
        path = content.folders.find("levels", key.removeprefix("levels/"), *SCENE_SUFFIXES)
        root = content.library.document(path).root if path else None
        if isinstance(root, Mapping):
            base: str = getattr(root.values.get("scene"), "text", "")
            return base if base.startswith("levels/") else f"scenes/{base}"
    return ""


def levels_of(content: Content, game: str) -> list[ListedLevel]:
    """A game's levels, a designer's own too, in the order of its list. Those with mistakes come last."""
    levels = []
    for key in level_keys_for(content, game):
        name = key.removeprefix("levels/")
        try:
            packed = content.library.load(key)
        except ContentError:
            owner = content.catalog.of_kind(content.library.type_of(key)) or content.catalog.of_scene(key)
            if owner in ("", game):
                levels.append(ListedLevel(math.inf, name, name, None))
            continue
        if game_of(content, key).name == game:
            title = packed.properties.get("title") or name
            levels.append(ListedLevel(packed.properties.get("order", 100), name, title, packed))
    return sorted(levels, key=lambda level: (level.order, level.name))


class LevelList(ListMenu):
    """A menu with a button for each level of a game, a designer's own too, above its own buttons."""

    game: str = prop(
        "", "The game whose levels it lists; by default, the one on the screen.", start_only=True
    )
    includes_main: bool = prop(
        True, "Whether it lists the level that is named after the game.", start_only=True
    )

    @property
    def _game(self) -> Game:
        catalog = self.tree.get(Content).catalog
        return catalog.get(self.game) if self.game else self.tree.get(Profile).settings.game

    def scenes_to_load(self) -> list[str]:
        return level_keys_for(self.tree.get(Content), self._game.name)

    def fill(self) -> None:
        content = self.tree.get(Content)
        game = self._game
        scores = self.tree.get(Profile).scores
        for level in levels_of(content, game.name):
            play = functools.partial(self.tree.get(Navigator).play, f"levels/{level.name}")
            if level.packed is None:
                self.offer(level.title, "has mistakes", "Choose it to see what is wrong.", play)
            elif self.includes_main or level.name != game.name:
                key = score_key(level.name, variant_of(self, game, game.options_for(level.packed.kind)))
                hint = "Won! " * scores.has_won(key) + best_hint(scores, key)
                self.offer(level.title, best_text(scores, key), hint, play)


def _scored_options(content: Content, replay: Summary) -> list[tuple[Option, int]]:
    """A replay's options that have their own high scores, with their values."""
    options = (each.option for each in content.catalog.options(content.catalog.get(replay.game)).values())
    given = ((option, replay.options.get(option.name)) for option in options if option.splits_scores)
    return [(option, value) for option, value in given if isinstance(value, int) and value in option.values]


def _ending(content: Content, replay: Summary) -> str:
    seconds = (replay.ticks - replay.card_ticks) / TICKS_PER_SECOND
    summary = f"{ENDINGS[replay.result]} {clock_text(seconds)}"
    for option, value in _scored_options(content, replay):
        summary += f", on {option.title.lower()} {option.values[value]}"
    return f"{summary}."


class ReplayList(ListMenu):
    """A menu with a button for each kept replay, above its own buttons."""

    def fill(self) -> None:
        content = self.tree.get(Content)
        paths = self.tree.get(Profile).replays.paths()
        for path in paths:
            watch = functools.partial(self.tree.get(Navigator).watch, path)
            try:
                replay = summary_of(path)
            except ContentError:
                self.offer(path.stem, "cannot be read", "Choose it to see why.", watch)
            else:
                kind = "Last run" if path.stem == LAST_REPLAY else path.stem.partition("-")[0].title()
                values = "".join(f" ({value})" for _, value in _scored_options(content, replay))
                text = f"{kind}: {replay.title}{values}" + " (2P)" * (replay.options.get("players") == 2)
                self.offer(text, str(replay.score), _ending(content, replay), watch)
        if not paths:
            self.add_child(Button(text="No replays yet: play a game!", disabled=True))
