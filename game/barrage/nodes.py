"""The node types of Barrage."""

import game.barrage.checks  # noqa: F401
from engine import Multiplier, renamed
from game.barrage.beam import Beam
from game.barrage.boss import Boss, BossForm
from game.barrage.combat import Combat
from game.barrage.foe import Grunt
from game.barrage.hud import AbilityGauge, BarrageHUD
from game.barrage.level import BarrageLevel
from game.barrage.loadout import Loadout
from game.barrage.record import PatternList, PhaseList, RecordButton
from game.barrage.scoring import Graze, PatternBonus
from game.barrage.ship import Ship
from game.barrage.timeline import Phase, Wave

renamed(Multiplier, types=["barrage.Multiplier"])

__all__ = [
    "AbilityGauge",
    "BarrageHUD",
    "BarrageLevel",
    "Beam",
    "Boss",
    "BossForm",
    "Combat",
    "Graze",
    "Grunt",
    "Loadout",
    "PatternBonus",
    "PatternList",
    "Phase",
    "PhaseList",
    "RecordButton",
    "Ship",
    "Wave",
]
