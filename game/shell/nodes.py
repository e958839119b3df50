"""The node types that the games share."""

from game.shell.run.campaign.campaign import Campaign
from game.shell.run.level import Level
from game.shell.ui.campaigns import CampaignLabel, CampaignMenu
from game.shell.ui.games import GameButton, GameLabel, GameList
from game.shell.ui.lists import LevelList, ReplayList
from game.shell.ui.next_level import NextLevelButton
from game.shell.ui.page import Page, ResultPage
from game.shell.ui.readouts import HighScoreLabel, KeyLabel, OptionLabel, ScoreBoard
from game.shell.ui.settings_menu import KeyButton, KeyList, OptionChoice, OptionList, RestoreKeysButton

__all__ = [
    "Campaign", "CampaignLabel", "CampaignMenu",
    "GameButton", "GameLabel", "GameList", "HighScoreLabel", "KeyButton", "KeyLabel", "KeyList", "Level",
    "LevelList", "NextLevelButton", "OptionChoice", "OptionLabel", "OptionList", "Page", "ReplayList",
    "RestoreKeysButton", "ResultPage", "ScoreBoard",
]  # fmt: skip
