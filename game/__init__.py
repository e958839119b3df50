"""What a game stands on. `__all__`, and the `__all__` of each `nodes` module, are the public API."""

from engine.tools import SnapshotError
from game.shell.manifest import FIRE, MOVE, MOVE_ACROSS, SHIPPED, Action, Addon, Game, Option
from game.shell.run.content import Content
from game.shell.run.level import Level
from game.shell.run.mouse import mouse_at
from game.shell.run.playback import verify_replay
from game.shell.run.run import Run
from game.shell.run.shell import Shell, clock_text, score_text
from game.shell.run.skill import Skill
from game.shell.run.snapshot import Snapshot
from game.shell.ui.list_menu import ListMenu

__all__ = [
    "FIRE", "MOVE", "MOVE_ACROSS", "SHIPPED", "Action", "Addon", "Content", "Game", "Level", "ListMenu",
    "Option", "Run", "Shell", "Skill", "Snapshot", "SnapshotError", "clock_text",
    "mouse_at", "score_text", "verify_replay",
]  # fmt: skip
