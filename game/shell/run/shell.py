"""What a game's nodes may ask of the program around them."""

import functools
from collections.abc import Mapping
from typing import Any

from engine import Library, Node, SceneTree
from game.shell.navigator import Navigator
from game.shell.saves.profile import Profile
from game.shell.saves.scores import score_key


# HUDs ask on every tick, so a text is built only when its value changes.
@functools.lru_cache(maxsize=16, typed=True)
def score_text(score: int) -> str:
    """A score with its leading zeros."""
    return f"{score:06}"


@functools.lru_cache(maxsize=16)
def clock_text(seconds: float) -> str:
    """Minutes and seconds, as in 1:05."""
    return "{}:{:02}".format(*divmod(int(seconds), 60))


class Shell:
    """The player's keys, options and scores: `self.tree.get(Shell)`.

    These are for menus and HUDs. A replay does not carry them, so no rule of play may depend on them.
    """

    def __init__(self, tree: SceneTree, pack: str = "") -> None:
        self._tree = tree
        self._pack = pack

    def key_name(self, action: str) -> str:
        """The first key of an action, as the player knows it."""
        return self._tree.get(Profile).settings.key_titles(action)

    def with_keys(self, text: str) -> str:
        """A text with each `{action}` replaced by its key."""
        return self._tree.get(Profile).settings.with_keys(text)

    def option(self, name: str) -> int:
        """An option's value: the command line's if it gave one, or else the saved one."""
        fixed = self._tree.get(Navigator).option(name)
        return self._tree.get(Profile).settings.option(name) if fixed is None else fixed

    def high_score(self, level: str, variant: str = "") -> int:
        """A level's saved high score."""
        return self._tree.get(Profile).scores.high_score(score_key(level, variant, self._pack))

    def record(self, level: str) -> int:
        """The furthest `Level.record` that a level has reached, or 0."""
        return self._tree.get(Profile).scores.record(score_key(level, pack=self._pack))

    def preview(self, level: str) -> Node:
        """A copy of a level, outside any tree, to read. Raises ContentError if it has mistakes."""
        return self._tree.get(Library).load(level).instantiate()

    def play(self, level: str, options: Mapping[str, Any] | None = None) -> None:
        """Start a level. `options` override properties of its root."""
        self._tree.get(Navigator).play(level, options)
