"""Handles the points, boosts and warnings that a level's nodes report."""

from typing import Any

from engine import SceneTree
from engine.tools import Director
from game.shell.run.boosts import ActiveBoost, Boosts
from game.shell.run.level import Level
from game.shell.saves.profile import Profile


class LevelDirector(Director):
    def __init__(self, tree: SceneTree, tunables: Any) -> None:
        super().__init__()
        self._tree = tree
        self.boosts = Boosts(tree, tunables)

    @property
    def difficulty(self) -> float:
        """The level's own `difficulty`, in a game whose levels have one that is a number."""
        value = getattr(self._tree.find(Level), "difficulty", 0)
        return value if isinstance(value, int | float) else 0.0

    def award(self, points: int) -> None:
        if points and (level := self._tree.find(Level)) is not None:
            level.add_points(points)

    def boost(self, tunable: str, times: float, plus: float, seconds: float | None) -> None:
        self.boosts.add(ActiveBoost(tunable, times, plus, seconds))

    def tick(self, delta: float) -> None:
        self.boosts.advance(delta)

    def rewind(self) -> None:
        self.boosts.active.clear()
        self.boosts.apply()

    def show_warning(self, text: str) -> None:
        """Print a warning, or in a window show it as a notice."""
        host = self._tree.host
        if host is None:
            super().show_warning(text)
        elif any(isinstance(each, Level) for each in host.lineage()):
            host.tree.director.show_warning(text)
        else:
            self._tree.get(Profile).notices.append(text)
