"""The art of examples/rocks."""

from tools.art.kit import Sprite
from tools.art.rocks import craft, scenery, stones


def sprites() -> dict[str, Sprite]:
    return {
        "large": stones.sheet(54, seed=3),
        "medium": stones.sheet(32, seed=11),
        "small": stones.sheet(18, seed=23),
        "chip": stones.chip(),
        "ship": craft.ship(),
        "flame": craft.flame(),
        "shield": craft.shield(),
        "shot": craft.shot(),
        "life": craft.life(),
        "saucer": craft.saucer(),
        "sky": scenery.sky(),
        "logo": scenery.logo(),
    }
