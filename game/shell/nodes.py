"""The node types that the games share."""

from game.shell.feats.rules import Feats
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.level import Level
from game.shell.ui.campaigns import CampaignLabel, CampaignMenu, UpgradeIcons
from game.shell.ui.dailies import CopyResultButton, DailyButton
from game.shell.ui.games import GameButton, GameCard, GameLabel, GameList, HomeButton
from game.shell.ui.lists import LevelList, ReplayList
from game.shell.ui.medals import MedalBoard
from game.shell.ui.next_level import NextLevelButton
from game.shell.ui.packs import PackList, PacksButton
from game.shell.ui.page import Page, ResultPage
from game.shell.ui.readouts import HighScoreLabel, KeyLabel, OptionLabel, ScoreBoard, ShareLabel
from game.shell.ui.records import ModeLabel, ModeList, TopTenList
from game.shell.ui.results import ContinueButton, GradeCard, TallyCard
from game.shell.ui.settings_menu import KeyButton, KeyList, OptionChoice, OptionList, RestoreKeysButton

__all__ = [
    "Campaign",
    "CampaignLabel",
    "CampaignMenu",
    "ContinueButton",
    "CopyResultButton",
    "DailyButton",
    "Feats",
    "GameButton",
    "GameCard",
    "GameLabel",
    "GameList",
    "GradeCard",
    "HighScoreLabel",
    "HomeButton",
    "KeyButton",
    "KeyLabel",
    "KeyList",
    "Level",
    "LevelList",
    "MedalBoard",
    "ModeLabel",
    "ModeList",
    "NextLevelButton",
    "OptionChoice",
    "OptionLabel",
    "OptionList",
    "PackList",
    "PacksButton",
    "Page",
    "ReplayList",
    "RestoreKeysButton",
    "ResultPage",
    "ScoreBoard",
    "ShareLabel",
    "TallyCard",
    "TopTenList",
    "UpgradeIcons",
]
