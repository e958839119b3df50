"""Menus that fill themselves from files."""

import contextlib
import functools
import math
from typing import NamedTuple

from engine import TICKS_PER_SECOND, Button, ContentError, Node, PackedScene, prop
from engine.assets import limits
from engine.assets.folders import SCENE_FOLDERS, SCENE_SUFFIXES, OutsideFolders
from engine.scenes.document import Mapping, Scalar
from game.shell.manifest import Game, Option
from game.shell.navigator import Navigator
from game.shell.run.content import Content
from game.shell.run.run import game_of
from game.shell.run.shell import clock_text
from game.shell.saves.profile import Profile
from game.shell.saves.replay_summary import Summary, summary_of
from game.shell.saves.scores import score_key
from game.shell.saves.shelf import LAST_REPLAY
from game.shell.ui.list_menu import ListMenu
from game.shell.ui.readouts import variant_of

ENDINGS = {"won": "Won after", "lost": "Lost after", "running": "Left after"}


def plain_game_of(content: Content, scene: str) -> str | None:
    """The game of a level whose root type is named after one, as `NameLevel`, found without loading it."""
    with contextlib.suppress(ContentError, OutsideFolders):
        for _ in range(limits.INCLUDES):
            folder, _, rest = scene.partition("/")
            places = [(folder, rest)] if folder in SCENE_FOLDERS and rest else []
            places += [(folder, scene) for folder in SCENE_FOLDERS]
            path = next(filter(None, (content.folders.find(*at, *SCENE_SUFFIXES) for at in places)), None)
            root = path and content.library.document(path).root
            values = root.values if isinstance(root, Mapping) else {}
            if isinstance(kind := values.get("type"), Scalar):
                named = (name for name in content.catalog.games if kind.text.lower() == f"{name}level")
                return next(named, None)
            if not isinstance(base := values.get("scene"), Scalar):
                break
            scene = base.text
    return None


class ListedLevel(NamedTuple):
    order: float
    name: str
    title: str
    packed: PackedScene[Node] | None
    """None if it has mistakes."""


def levels_of(content: Content, game: str) -> list[ListedLevel]:
    """A game's levels, a designer's own too, in the order of its list. Those with mistakes come last."""
    levels = []
    stage_folders = tuple(f"{name}/" for name in content.folders.names("campaigns", *SCENE_SUFFIXES))
    for name in content.folders.names("levels", *SCENE_SUFFIXES):
        if name.startswith(stage_folders):
            continue
        # Loading another game, only to leave its level out, would stall the page.
        owner = plain_game_of(content, f"levels/{name}")
        if owner not in (None, game):
            continue
        try:
            packed = content.library.load(f"levels/{name}")
        except ContentError:
            if (owner or content.catalog.of_scene(f"levels/{name}")) in ("", game):
                levels.append(ListedLevel(math.inf, name, name, None))
            continue
        if game_of(content, f"levels/{name}").name == game:
            title = packed.properties.get("title") or name
            levels.append(ListedLevel(packed.properties.get("order", 100), name, title, packed))
    return sorted(levels, key=lambda level: (level.order, level.name))


class LevelList(ListMenu):
    """A menu with a button for each level of a game, a designer's own too, above its own buttons."""

    game: str = prop("", "The game whose levels it lists; by default, the one on the screen.")
    includes_main: bool = prop(True, "Whether it lists the level that is named after the game.")

    def fill(self) -> None:
        content = self.tree.get(Content)
        game = content.catalog.get(self.game) if self.game else self.tree.get(Profile).settings.game
        for level in levels_of(content, game.name):
            play = functools.partial(self.tree.get(Navigator).play, f"levels/{level.name}")
            if level.packed is None:
                self.offer(level.title, "has mistakes", "Choose it to see what is wrong.", play)
            elif self.includes_main or level.name != game.name:
                self.offer(level.title, *self._best_result(game, level.name, level.packed), play)

    def _best_result(self, game: Game, name: str, packed: PackedScene[Node]) -> tuple[str, str]:
        """A button's detail and hint."""
        profile = self.tree.get(Profile)
        key = score_key(name, variant_of(self, game, packed.kind))
        score = profile.scores.high_score(key)
        best = str(score or "–")
        hint = f"High score {score}." if score else "No high score yet."
        return (f"★ {best}", f"Won! {hint}") if profile.scores.has_won(key) else (best, hint)


def _scored_options(content: Content, replay: Summary) -> list[tuple[Option, int]]:
    """Those of its options that have their own high scores, with their values."""
    options = (each.option for each in content.catalog.options(content.catalog.get(replay.game)).values())
    given = ((option, replay.options.get(option.name)) for option in options if option.splits_scores)
    return [(option, value) for option, value in given if isinstance(value, int) and value in option.values]


def _ending(content: Content, replay: Summary) -> str:
    summary = f"{ENDINGS[replay.result]} {clock_text(replay.ticks / TICKS_PER_SECOND)}"
    for option, value in _scored_options(content, replay):
        summary += f", on {option.title.lower()} {option.values[value]}"
    return f"{summary}."


class ReplayList(ListMenu):
    """A menu with a button for each kept replay, above its own buttons."""

    def fill(self) -> None:
        content = self.tree.get(Content)
        paths = self.tree.get(Profile).replays.paths()
        for path in paths:
            try:
                replay = summary_of(path)
            except ContentError:
                text, detail, hint = path.stem, "cannot be read", "Choose it to see why."
            else:
                kind = "Last run" if path.stem == LAST_REPLAY else path.stem.partition("-")[0].title()
                values = "".join(f" ({value})" for _, value in _scored_options(content, replay))
                text, detail = f"{kind}: {replay.title}{values}", str(replay.score)
                hint = _ending(content, replay)
            self.offer(text, detail, hint, functools.partial(self.tree.get(Navigator).watch, path))
        if not paths:
            self.add_child(Button(text="No replays yet: play a game!", disabled=True))
