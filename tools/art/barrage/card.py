"""Barrage's card on the first screen: the queen in a flower of bullets, and the ship under her."""

import math

import numpy as np

from tools.art.barrage import bullets, logo, player, queen, skies
from tools.art.kit import Sprite, coords, distance, dither, paste, recolor, strip

WIDTH, HEIGHT, FRAMES = 160, 184, 8
QUEEN = (80, 50)
SHIP = (80, 136)
ARMS = 7
SPOKES = 12
SPACING = 7
"""Pixels between the bullets of an arm. Each flies that far in one loop."""


def card() -> Sprite:
    storm = skies.storm()[90 : 90 + HEIGHT, 190 : 190 + WIDTH]
    title = logo.logo_for_card()
    return strip(_frame(storm, title, frame) for frame in range(FRAMES))


def _frame(storm: Sprite, title: Sprite, frame: int) -> Sprite:
    phase = frame / FRAMES
    image = storm.copy()
    paste(image, _rays(phase))
    _flower(image, phase)
    _centred(image, queen.radiant(frame // 2), *QUEEN)
    shot = np.rot90(player.shot())
    for step in range(2):
        _centred(image, shot, SHIP[0], SHIP[1] - 14 - (step + phase * 2 % 1) * 18)
    _centred(image, player.ship()[24:48, frame % 4 * 24 : frame % 4 * 24 + 24], *SHIP)
    _, y = coords(WIDTH, HEIGHT)
    paste(image, dither((y - 140) / 30, [None, "black"]))
    paste(image, title, 0, HEIGHT - 34)
    return image


def _rays(phase: float) -> Sprite:
    x, y = coords(WIDTH, HEIGHT)
    turn = np.arctan2(y - QUEEN[1], x - QUEEN[0]) / math.tau
    spokes = (turn * SPOKES + phase) % 1 < 0.5
    light = np.clip(1 - distance(WIDTH, HEIGHT, QUEEN) / 120, 0, 1) * (0.8 + spokes * 0.35)
    return dither(light, [None, "plum", "maroon", "crimson", "orange"], 0.7)


def _flower(image: Sprite, phase: float) -> None:
    """Two spirals that cross, and leave a lane open for the ship."""
    pellet = bullets.bullets()["pellet"]
    for curl, color in ((1, "cyan"), (-1, "pink")):
        bullet = _dyed(pellet, color)
        for arm in range(ARMS):
            for step in range(3, 19):
                reach = (step + phase) * SPACING
                angle = math.tau * (arm + 0.25) / ARMS + curl * reach / 130
                x = QUEEN[0] + math.cos(angle) * reach
                y = QUEEN[1] + math.sin(angle) * reach
                if y < QUEEN[1] + 30 or abs(x - SHIP[0]) > 15:
                    _centred(image, bullet, x, y)


def _dyed(bullet: Sprite, color: str) -> Sprite:
    return recolor(bullet, dict.fromkeys(("cream", "silver", "gray"), color))


def _centred(image: Sprite, sprite: Sprite, x: float, y: float) -> None:
    paste(image, sprite, round(x - sprite.shape[1] / 2), round(y - sprite.shape[0] / 2))
