"""The art of Invaders."""

from tools.art.invaders import (
    backdrop,
    bosses,
    bullets,
    enemies,
    flagships,
    icons,
    logo,
    player,
    shield,
    ships,
    skies,
    specialists,
    wilds,
)
from tools.art.kit import Sprite, strip


def sprites() -> dict[str, Sprite]:
    return (
        bosses.sprites()
        | flagships.sprites()
        | icons.sprites()
        | ships.sprites()
        | wilds.sprites()
        | skies.sprites()
        | specialists.sprites()
        | {
            "backdrop": backdrop.backdrop(),
            "enemy_blue": strip(enemies.blue()),
            "enemy_bullet": bullets.enemy_bullet(),
            "enemy_green": strip(enemies.green()),
            "enemy_red": strip(enemies.red()),
            "enemy_yellow": strip(enemies.yellow()),
            "life": player.life(),
            "logo": logo.logo(),
            "logo_small": logo.logo_small(),
            "player": player.player(),
            "player_2": player.player(player.TWIN_HULL),
            "player_bullet": bullets.player_bullet(),
            "shield": shield.shield(),
        }
    )
