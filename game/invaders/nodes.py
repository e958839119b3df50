"""The node types of Invaders."""

import game.invaders.checks  # noqa: F401
from engine import LifeIcons, renamed
from game.invaders.bullet import Bullet
from game.invaders.combo import ChainListener, Combo
from game.invaders.enemy import Enemy
from game.invaders.flagship import Flagship
from game.invaders.formation import Formation
from game.invaders.hud import HUD
from game.invaders.level import InvadersLevel
from game.invaders.player import Cannon, Player
from game.invaders.shield import Shield
from game.invaders.sight import ChainSight

renamed(LifeIcons, types=["invaders.LifeIcons"])

__all__ = [
    "HUD",
    "Bullet",
    "Cannon",
    "ChainListener",
    "ChainSight",
    "Combo",
    "Enemy",
    "Flagship",
    "Formation",
    "InvadersLevel",
    "Player",
    "Shield",
]
