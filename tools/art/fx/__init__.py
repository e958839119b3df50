"""Effects, in white and greys only because the engine tints them."""

from tools.art.fx import explosions, lights
from tools.art.kit import Sprite


def sprites() -> dict[str, Sprite]:
    return {
        "bubble": lights.bubble(),
        "explosion": explosions.explosion(size=32, frames=8, puffs=7, seed=3),
        "explosion_big": explosions.explosion(size=64, frames=10, puffs=13, seed=8),
        "glow": lights.glow(),
        "impact": lights.impact(),
        "spark": lights.spark(),
    }
