"""The node types that the games share. Each is imported on first use, so that no menu waits for the rest."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.shell.feats.rules import Feats
    from game.shell.run.campaign.campaign import Campaign
    from game.shell.run.level import Level
    from game.shell.ui.campaigns import CampaignLabel, CampaignMenu
    from game.shell.ui.games import GameButton, GameCard, GameLabel, GameList, HomeButton
    from game.shell.ui.lists import LevelList, ReplayList
    from game.shell.ui.medals import MedalBoard
    from game.shell.ui.next_level import NextLevelButton
    from game.shell.ui.packs import PackList, PacksButton
    from game.shell.ui.page import Page, ResultPage
    from game.shell.ui.readouts import HighScoreLabel, KeyLabel, OptionLabel, ScoreBoard
    from game.shell.ui.records import DailyButton, ModeLabel, ModeList, TopTenList
    from game.shell.ui.results import ContinueButton, GradeCard, TallyCard
    from game.shell.ui.settings_menu import KeyButton, KeyList, OptionChoice, OptionList, RestoreKeysButton

_LATE = {
    "feats.rules": "Feats",
    "run.campaign.campaign": "Campaign",
    "run.level": "Level",
    "ui.campaigns": "CampaignLabel CampaignMenu",
    "ui.games": "GameButton GameCard GameLabel GameList HomeButton",
    "ui.lists": "LevelList ReplayList",
    "ui.medals": "MedalBoard",
    "ui.next_level": "NextLevelButton",
    "ui.page": "Page ResultPage",
    "ui.readouts": "HighScoreLabel KeyLabel OptionLabel ScoreBoard",
    "ui.records": "DailyButton ModeLabel ModeList TopTenList",
    "ui.results": "ContinueButton GradeCard TallyCard",
    "ui.packs": "PackList PacksButton",
    "ui.settings_menu": "KeyButton KeyList OptionChoice OptionList RestoreKeysButton",
}
_MODULES = {name: f"game.shell.{module}" for module, names in _LATE.items() for name in names.split()}

__all__ = [
    "Campaign",
    "CampaignLabel",
    "CampaignMenu",
    "ContinueButton",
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
    "TallyCard",
    "TopTenList",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(_MODULES[name]), name)
