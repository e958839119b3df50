"""Menus that fill themselves from files."""

import contextlib
import functools
import math
from collections.abc import Callable
from typing import NamedTuple

from engine import Button, ContentError, Menu, Node, PackedScene, Panel, Vec2, prop
from engine.core.tree import TICKS_PER_SECOND
from engine.scenes import limits
from engine.scenes.document import Mapping, Scalar
from engine.scenes.folders import SCENE_FOLDERS, SCENE_SUFFIXES, OutsideFolders
from engine.tools.replay import Replay
from game.shell.content import GAMES, Content
from game.shell.navigator import Navigator
from game.shell.options import OPTIONS
from game.shell.profile import LAST_REPLAY, Profile
from game.shell.readouts import minutes_and_seconds, option_of, score_key

ROOM_FOR_A_HINT = 28
LEVEL_TYPES = {f"{game.title()}Level": game for game in GAMES}
ENDINGS = {"won": "Won after", "lost": "Lost after", "running": "Left after"}


def plain_game_of(content: Content, scene: str) -> str | None:
    """The game that a level's root says it is for, if that can be seen without loading the game."""
    with contextlib.suppress(ContentError, OutsideFolders):
        for _ in range(limits.INCLUDES):
            folder, _, rest = scene.partition("/")
            places = [(folder, rest)] if folder in SCENE_FOLDERS and rest else []
            places += [(folder, scene) for folder in SCENE_FOLDERS]
            path = next(filter(None, (content.folders.find(*at, *SCENE_SUFFIXES) for at in places)), None)
            root = path and content.library.document(path).root
            values = root.values if isinstance(root, Mapping) else {}
            if isinstance(kind := values.get("type"), Scalar):
                return LEVEL_TYPES.get(kind.text)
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
    for name in content.folders.names("levels", *SCENE_SUFFIXES):
        # Loading another game, only to leave its level out, would stall the page.
        if plain_game_of(content, f"levels/{name}") not in (None, game):
            continue
        try:
            packed = content.library.load(f"levels/{name}")
        except ContentError:
            levels.append(ListedLevel(math.inf, name, name, None))
            continue
        if getattr(packed.kind, "game", "") == game:
            title = packed.properties.get("title") or name
            levels.append(ListedLevel(packed.properties.get("order", 100), name, title, packed))
    return sorted(levels, key=lambda level: (level.order, level.name))


class FilledMenu(Menu):
    """Puts the buttons that `_fill` offers above those written in its scene."""

    def ready(self) -> None:
        written = self.buttons
        self._fill()
        for button in written:
            self.remove_child(button)
            self.add_child(button)
        self.focus(next((index for index, button in enumerate(self.buttons) if not button.disabled), 0))
        self._fit_panel()

    def _fit_panel(self) -> None:
        """The panel beside it in the scene ends just under its last row."""
        rows, height = min(len(self.buttons), self.most_shown), self.button_size.y
        bottom = self.position.y + (rows - 1) * (height + self.gap) + height / 2 + ROOM_FOR_A_HINT
        for panel in self.parent.children_of_type(Panel)[:1] if self.parent else ():
            panel.size = Vec2(panel.size.x, max(height, bottom - panel.position.y))

    def _fill(self) -> None:
        raise NotImplementedError

    def _offer(self, text: str, detail: str, hint: str, action: Callable[[], None]) -> None:
        self.add_child(Button(text=text, detail=detail, hint=hint)).pressed.connect(action)


class LevelList(FilledMenu):
    """A menu with a button for each level of a game, a designer's own too, above its own buttons."""

    game: str = prop("invaders", "The game whose levels it lists.")
    includes_main: bool = prop(True, "Whether it lists the level that is named after the game.")

    def _fill(self) -> None:
        for level in levels_of(self.tree.get(Content), self.game):
            play = functools.partial(self.tree.get(Navigator).play, f"levels/{level.name}")
            if level.packed is None:
                self._offer(level.title, "has mistakes", "Choose it to see what is wrong.", play)
            elif self.includes_main or level.name != self.game:
                self._offer(level.title, *self._best_result(level.name, level.packed), play)

    def _best_result(self, name: str, packed: PackedScene[Node]) -> tuple[str, str]:
        """A button's detail and hint."""
        profile = self.tree.get(Profile)
        has_variants = hasattr(packed.kind(), "difficulty")
        key = score_key(name, f"difficulty-{option_of(self, 'difficulty')}" if has_variants else "")
        score = profile.high_score(key)
        best = str(score or "–")
        hint = f"High score {score}." if score else "No high score yet."
        return (f"★ {best}", f"Won! {hint}") if profile.has_won(key) else (best, hint)


def _summary(replay: Replay) -> str:
    summary = f"{ENDINGS[replay.result]} {minutes_and_seconds(replay.ticks / TICKS_PER_SECOND)}"
    for value, title in OPTIONS["difficulty"].titles.items():
        if replay.options.get("difficulty") == value:
            return f"{summary}, on difficulty {title}."
    return f"{summary}."


class ReplayList(FilledMenu):
    """A menu with a button for each kept replay, above its own buttons."""

    def _fill(self) -> None:
        paths = self.tree.get(Profile).replay_paths()
        for path in paths:
            try:
                replay = Replay.load(path)
            except ContentError:
                text, detail, hint = path.stem, "cannot be read", "Choose it to see why."
            else:
                kind = "Last run" if path.stem == LAST_REPLAY else path.stem.partition("-")[0].title()
                difficulty = f" ({replay.options['difficulty']})" if "difficulty" in replay.options else ""
                text, detail = f"{kind}: {replay.title}{difficulty}", str(replay.score)
                hint = _summary(replay)
            self._offer(text, detail, hint, functools.partial(self.tree.get(Navigator).watch, path))
        if not paths:
            self.add_child(Button(text="No replays yet: play a game!", disabled=True))
