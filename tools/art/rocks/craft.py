"""The ship, which points right, its parts, and the saucer."""

import math

import numpy as np

from tools.art.kit import Sprite, blank, coords, distance, dither, grid, outline, paint, sphere_light, strip

COLORS = {
    "w": "white",
    "s": "silver",
    "g": "gray",
    "d": "slate",
    "r": "red",
    "m": "crimson",
    "c": "cyan",
    "b": "blue",
    "o": "ocean",
    "y": "gold",
}
# Down to the middle row. The ship turns in play, so it is lit from above and is the same on both sides.
HALF_SHIP = """
    .............................
    ..LLrr.......................
    ...mrrrr.....................
    ...mmrrrrgggy................
    .....mgswww..................
    ....ddgsswwwwws..............
    ...ydggsswwwwoobbwwws........
    ...ydgsswwwwobbcccbwwwwss....
    ....dgswwwwwobccwwcbwwwwwwww.
"""
LIFE = """
    .....r.....
    .....r.....
    ....www....
    ....wcw....
    ...swbws...
    ...swwws...
    ..rswwwsr..
    .rrsgggsrr.
    .rm.y.y.mr.
"""


def ship() -> Sprite:
    frames = []
    for lamp in ("yellow", "crimson"):
        half = grid(HALF_SHIP, {**COLORS, "L": lamp})
        frames.append(outline(np.vstack([half, half[-2::-1]])))
    return strip(frames)


def life() -> Sprite:
    return outline(np.pad(grid(LIFE, COLORS), ((1, 1), (0, 0), (0, 0))))


def flame() -> Sprite:
    x, y = coords(18, 9)
    frames = []
    for length in (13, 17, 15, 18):
        along = (18 - x) / length
        heat = 1 - along - (abs(y - 4.5) / 4.4) ** 2 * (0.8 + along)
        frame = dither(heat, ["red", "orange", "gold", "yellow", "white"], 0)
        frame[heat <= 0] = 0
        frames.append(frame)
    return strip(frames)


def shield() -> Sprite:
    x, y = coords(36, 36)
    reach = distance(36, 36)
    frames = []
    for index in range(8):
        wave = np.cos(3 * np.arctan2(y - 18, x - 18) - index / 8 * math.tau)
        frame = blank(36, 36)
        paint(frame, (reach < 17) & (reach > 13.5) & ((x + y) % 2 == 0), "ocean", 170)
        paint(frame, abs(reach - 16.5) < 0.6, "blue")
        paint(frame, (abs(reach - 16.5) < 0.9) & (wave > 0.3), "cyan")
        paint(frame, (abs(reach - 16.5) < 0.6) & (wave > 0.85), "white")
        frames.append(frame)
    return strip(frames)


def shot() -> Sprite:
    return grid("....obbccc. oobbccwwwww ....obbccc.", COLORS)


def saucer() -> Sprite:
    x, y = coords(34, 22)
    hull = ((x - 17) / 16) ** 2 + ((y - 13) / 4.6) ** 2 < 1
    dome = (distance(34, 22, (17, 9)) < 7.5) & (y < 11)
    frames = []
    for index in range(6):
        frame = blank(34, 22)
        paint(frame, ((x - 17) / 7) ** 2 + ((y - 17) / 3.5) ** 2 < 1, ("moss", "green")[index // 3])
        shine = 0.75 - (y - 9) / 11 - (x - 12) / 70
        frame[hull] = dither(shine, ["plum", "purple", "magenta", "pink"], 0.4)[hull]
        paint(frame, hull & (abs(y - 14) < 1), "night")
        paint(frame, hull & (abs(y - 14) < 1) & ((x - index) % 6 < 2), "yellow")
        frame[dome] = dither(sphere_light(34, 22, (17, 9), 7.5), ["ocean", "teal", "cyan"], 0.3)[dome]
        paint(frame, dome & (distance(34, 22, (17, 9)) < 4), "green")
        look = (0, 0, 1, 1, 0, -1)[index]
        for eye in (15, 18):
            paint(frame, np.s_[7:9, eye + look : eye + look + 1], "black")
        paint(frame, np.s_[3:4, 13:15], "white")
        frames.append(outline(frame))
    return strip(frames)
