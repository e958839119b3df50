"""The node types that the games share."""

from game.shell.level import Level
from game.shell.lists import LevelList, ReplayList
from game.shell.next_level import NextLevelButton
from game.shell.page import Page, ResultPage
from game.shell.readouts import HighScoreLabel, KeyLabel, OptionLabel, ScoreBoard
from game.shell.settings_menu import KeyButton, OptionChoice, RestoreKeysButton

__all__ = [
    "HighScoreLabel",
    "KeyButton",
    "KeyLabel",
    "Level",
    "LevelList",
    "NextLevelButton",
    "OptionChoice",
    "OptionLabel",
    "Page",
    "ReplayList",
    "RestoreKeysButton",
    "ResultPage",
    "ScoreBoard",
]
