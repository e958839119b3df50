"""The node types of Haunt."""

import game.haunt.checks  # noqa: F401
from engine import Door, DoorKey, Signpost, renamed
from game.haunt.door_sprite import DoorSprite
from game.haunt.girl import Girl
from game.haunt.grandma import Grandma
from game.haunt.hud import HandsLabel, HauntHUD
from game.haunt.hunters import Ghost, Poltergeist, PossessedItem
from game.haunt.lamp import Lamp
from game.haunt.level import HauntLevel
from game.haunt.salt import SaltLine
from game.haunt.spectres import Spectre
from game.haunt.things import Conveyor, Lair, Objective, Pet, Possessable
from game.haunt.tools import Broom, SaltShaker

renamed(Door, types=["haunt.Door"])
renamed(DoorKey, types=["haunt.DoorKey"])
renamed(Signpost, types=["haunt.Signpost"])

__all__ = [
    "Broom",
    "Conveyor",
    "DoorSprite",
    "Ghost",
    "Girl",
    "Grandma",
    "HandsLabel",
    "HauntHUD",
    "HauntLevel",
    "Lair",
    "Lamp",
    "Objective",
    "Pet",
    "Poltergeist",
    "Possessable",
    "PossessedItem",
    "SaltLine",
    "SaltShaker",
    "Spectre",
]
