"""The games. `__all__`, and the `__all__` of each game's `nodes` module, are the public API."""

from game.shell.content import Content
from game.shell.run import Run

__all__ = ["Content", "Run"]
