"""Bullet fields, attacks and lasers."""

from engine.modules.bullets.attack import ANNOUNCER, Attack
from engine.modules.bullets.field import BulletField
from engine.modules.bullets.gun import OWN_HITBOX
from engine.modules.bullets.laser import LaserBeam
from engine.modules.bullets.style import BulletStyle

__all__ = [
    "ANNOUNCER",
    "OWN_HITBOX",
    "Attack",
    "BulletField",
    "BulletStyle",
    "LaserBeam",
]
