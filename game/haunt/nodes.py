"""The node types of Haunt."""

import game.haunt.checks  # noqa: F401
from game.haunt.girl import Girl
from game.haunt.grandma import Grandma
from game.haunt.hud import HauntHUD
from game.haunt.hunters import Ghost, Poltergeist, PossessedItem
from game.haunt.level import HauntLevel
from game.haunt.salt import SaltLine
from game.haunt.things import Lair, Objective, Pet, Possessable
from game.haunt.tools import Broom, SaltShaker

__all__ = [
    "Broom",
    "Ghost",
    "Girl",
    "Grandma",
    "HauntHUD",
    "HauntLevel",
    "Lair",
    "Objective",
    "Pet",
    "Poltergeist",
    "Possessable",
    "PossessedItem",
    "SaltLine",
    "SaltShaker",
]
