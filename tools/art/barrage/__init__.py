"""The art of Barrage."""

from tools.art.barrage import (
    bullets,
    card,
    citadel,
    depths,
    fleet,
    guardians,
    logo,
    pickups,
    player,
    queen,
    shoal,
    skies,
    swarm,
)
from tools.art.kit import Sprite, strip

FRAMES = 4
ANIMATIONS = {
    "beam": player.beam,
    "final_boss": queen.armoured,
    "final_boss_3": queen.unshelled,
    "final_boss_4": queen.radiant,
    "crab": guardians.crab,
    "eclipse": guardians.eclipse,
    "medusa": guardians.medusa,
    "comet": shoal.comet,
    "drone": shoal.drone,
    "puffer": shoal.puffer,
    "ray": shoal.ray,
    "turret": shoal.turret,
    "watcher": shoal.watcher,
    "gem": pickups.gem,
    "grunt": swarm.grunt,
    "mid_boss": swarm.mid_boss,
    "strong_grunt": swarm.strong_grunt,
}


def sprites() -> dict[str, Sprite]:
    return {
        **{name: strip(map(draw, range(FRAMES))) for name, draw in ANIMATIONS.items()},
        **bullets.bullets(),
        **fleet.sprites(),
        **player.icons(),
        "card": card.card(),
        "citadel": citadel.citadel(),
        "clouds": skies.drift(),
        "dawn": depths.dawn(),
        "foundry": depths.foundry(),
        "motes": depths.motes(),
        "reef": depths.reef(),
        "void": depths.void(),
        "rapid": pickups.rapid(),
        "repair": pickups.repair(),
        "rays": pickups.rays(),
        "shard": pickups.shard(),
        "shockwave": pickups.shockwave(),
        "girders": citadel.girders(),
        "hitbox": player.hitbox(),
        "ice": player.ice(),
        "logo": logo.logo(),
        "logo_small": logo.logo_small(),
        "power_shot": player.power_shot(),
        "reticle": player.reticle(),
        "sea": skies.sea(),
        "ship": player.ship(),
        "shot": player.shot(),
        "storm": skies.storm(),
        "warning": player.warning(),
    }
