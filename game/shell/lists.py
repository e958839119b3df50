"""Menus that fill themselves from files."""

import functools
from collections.abc import Callable

from engine import Button, ContentError, Menu, prop
from engine.scenes.folders import SCENE_SUFFIXES
from engine.tools.replay import Replay
from game.shell.content import Content
from game.shell.navigator import Navigator
from game.shell.profile import LAST_REPLAY, Profile
from game.shell.readouts import option_of, score_key


class _FilledMenu(Menu):
    def ready(self) -> None:
        written = self.buttons
        self._fill()
        for button in written:
            self.remove_child(button)
            self.add_child(button)
        super().ready()

    def _fill(self) -> None:
        raise NotImplementedError

    def _offer(self, text: str, detail: str, action: Callable[[], None]) -> None:
        self.add_child(Button(text=text, detail=detail)).pressed.connect(action)


class LevelList(_FilledMenu):
    """A menu with a button for each level of a game, a designer's own too, above its own buttons."""

    game: str = prop("invaders", "The game whose levels it lists.")
    includes_main: bool = prop(True, "Whether it lists the level that is named after the game.")

    def _fill(self) -> None:
        content, profile = self.tree.get(Content), self.tree.get(Profile)
        rows = []
        for name in content.folders.names("levels", *SCENE_SUFFIXES):
            try:
                packed = content.library.load(f"levels/{name}")
            except ContentError:
                # Choosing it shows what is wrong with it.
                rows.append((float("inf"), name, name, "has mistakes"))
                continue
            if getattr(packed.kind, "game", "") == self.game and (self.includes_main or name != self.game):
                has_variants = hasattr(packed.kind(), "difficulty")
                key = score_key(name, f"difficulty-{option_of(self, 'difficulty')}" if has_variants else "")
                best = f"{'★ ' if profile.has_won(key) else ''}{profile.high_score(key) or '–'}"
                rows.append(
                    (packed.properties.get("order", 100), name, packed.properties.get("title") or name, best)
                )
        for _, name, title, detail in sorted(rows):
            self._offer(title, detail, functools.partial(self.tree.get(Navigator).play, f"levels/{name}"))


class ReplayList(_FilledMenu):
    """A menu with a button for each kept replay, above its own buttons."""

    def _fill(self) -> None:
        paths = self.tree.get(Profile).replay_paths()
        for path in paths:
            try:
                replay = Replay.load(path)
            except ContentError:
                text, detail = path.stem, "cannot be read"
            else:
                kind = "Last run" if path.stem == LAST_REPLAY else path.stem.partition("-")[0].title()
                difficulty = f" ({replay.options['difficulty']})" if "difficulty" in replay.options else ""
                text, detail = f"{kind}: {replay.title}{difficulty}", str(replay.score)
            self._offer(text, detail, functools.partial(self.tree.get(Navigator).watch, path))
        if not paths:
            self.add_child(Button(text="No replays yet: play a game!", disabled=True))
