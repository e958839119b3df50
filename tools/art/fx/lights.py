"""Sparks, glows and the safety bubble."""

import math

import numpy as np

from tools.art.kit import Sprite, blank, coords, distance, grid, mirror, paint, strip

LEGEND = {"w": "white", "s": "silver", "g": "gray"}

# The top left quarter of each frame.
IMPACT = [
    "...... ...... .....s ....sw ...sww ..swww",
    ".....s .s...w ..w..w ...www ...wws swwws.",
    "s....w .w...s ..s... ....s. ...s.. ws....",
    "g....s ...... ...... ...... ...... s.....",
]


def impact() -> Sprite:
    tops = [mirror(grid(quarter, LEGEND)) for quarter in IMPACT]
    return strip(np.vstack([top, top[::-1]]) for top in tops)


def spark() -> Sprite:
    return grid("..s.. .gwg. swwws .gwg. ..s..", LEGEND)


def glow() -> Sprite:
    image = blank(64, 64, "white")
    image[..., 3] = np.round(255 * np.clip(1 - (distance(64, 64) / 31.5) ** 2, 0, 1) ** 3)
    return image


def bubble() -> Sprite:
    """Two bright arcs chase round the skin; half a turn in four frames makes the loop."""
    x, y = coords(32, 32)
    reach = distance(32, 32)
    angle = np.arctan2(y - 16, x - 16)
    frames = []
    for index in range(4):
        frame = blank(32, 32)
        for radius, alpha in ((15.8, 170), (14.7, 80), (13.4, 44), (11.5, 18)):
            paint(frame, reach < radius, "white", alpha)
        arcs = np.cos(2 * angle - index * math.tau / 4)
        paint(frame, (reach < 15.8) & (reach >= 14.7) & (arcs > 0.2), "white")
        paint(frame, (reach < 14.7) & (reach >= 13.6) & (arcs > 0.8), "white", 200)
        paint(frame, (abs(reach - 12) < 0.6) & (abs(angle + 2.3) < 0.33), "white", 220)
        frames.append(frame)
    return strip(frames)
