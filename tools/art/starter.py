"""The art of the game that `invaders new` writes: a bird among ruins at dusk."""

import numpy as np

from tools.art.kit import Sprite, blank, coords, distance, dither, grid, outline, paint, paste, scatter, strip

LEGEND = {
    "w": "white", "k": "black", "y": "yellow", "g": "gold", "o": "orange", "r": "red", "u": "rust",
    "e": "cream", "c": "cyan", "b": "blue", "d": "ocean",
}  # fmt: skip
BODY = """
    .........r.r........
    ........ryyyr.......
    ......yyyyyyyy......
    .....yyyyyywwwy.....
    o...yyyyyyywwkw.....
    oo.gyyyyyyywwkw.....
    .ooggyyyyyyywwyrrr..
    oogggggyyyyyyyrrrrr.
    .oggggggyyeeeeeuuu..
    ...gggggeeeeeee.....
    ....oggeeeeeee......
    .....ooggeeee.......
    .......u..u.........
"""
# Each wing, and the row that it starts at.
WINGS = [
    ("uuo.... uooo... .uoooo. ..uooou", 3),
    ("uooooou .uuoou. ...uu..", 7),
    ("..uooou .uoooou uooou.. uou.... uu.....", 7),
    (".oooou. uooooou .uuuuu.", 6),
]
GEM = """
    ..cccccc..
    .cwwcccbb.
    cwwccccbbd
    bbbbbbbddd
    .cccbbbdd.
    ..ccbbdd..
    ...cbbd...
    ....bd....
"""
# The scrolling strips repeat after one screen.
PERIOD = 640
STRIP_WIDTH = 2 * PERIOD + 16


def bird() -> Sprite:
    frames = []
    for wing, row in WINGS:
        frame = blank(22, 16)
        paste(frame, grid(BODY, LEGEND), 1, 1)
        paste(frame, grid(wing, LEGEND), 4, row + 1)
        frames.append(outline(frame))
    return strip(frames)


def gem() -> Sprite:
    frames = []
    x, y = coords(12, 10)
    for glint in (-9, 7, 11, 15):
        frame = blank(12, 10)
        paste(frame, grid(GEM, LEGEND), 1, 1)
        paint(frame, (abs(x + y - glint) < 1) & (frame[..., 3] > 0), "white")
        frames.append(outline(frame))
    return strip(frames)


def pillar() -> Sprite:
    x, y = coords(38, 256)
    flutes = 0.16 * np.cos((x - 4) * np.pi / 3) * (y > 14)
    sprite = dither(0.2 + 0.65 * x / 38 + flutes, ["navy", "indigo", "slate", "gray", "silver"], 0.4)
    paint(sprite, (y.astype(int) % 40 == 13), "navy")
    paint(sprite, np.s_[1:3, :], "silver")
    paint(sprite, (y < 4 + 3 * np.sin(x * 0.9) + 2 * np.sin(x * 0.37)), "moss")
    paint(sprite, np.s_[1:2, :], "green")
    sprite[(abs(x - 19) > np.where(y < 13, 18, 15)) | (y < 1)] = 0
    return outline(sprite)


def sky() -> Sprite:
    _, y = coords(640, 360)
    sprite = dither(y / 330, ["night", "navy", "plum", "maroon", "crimson", "orange"], 0.6)
    for across, down, brightness in scatter(70, seed=4):
        paint(sprite, (int(down * 150), int(across * 639)), "silver" if brightness > 0.7 else "slate")
    sun = distance(640, 360, (470, 250))
    paint(sprite, sun < 42, "gold")
    paint(sprite, sun < 38, "cream")
    return sprite


def hills() -> Sprite:
    sprite = blank(STRIP_WIDTH, 120)
    x, y = coords(STRIP_WIDTH, 120)
    turn = 2 * np.pi * x / PERIOD
    paint(sprite, y > 38 + 18 * np.sin(2 * turn) + 9 * np.sin(5 * turn + 1) + 3 * np.sin(13 * turn), "plum")
    paint(sprite, y > 74 + 12 * np.sin(3 * turn + 2) + 5 * np.sin(8 * turn), "night")
    return sprite


def ground() -> Sprite:
    sprite = blank(STRIP_WIDTH, 28, "umber")
    x, y = coords(STRIP_WIDTH, 28)
    turn = 2 * np.pi * x / PERIOD
    tufts = 1.5 * np.sin(53 * turn) + 1.5 * np.sin(31 * turn)
    paint(sprite, np.sin(23 * turn + y) * np.sin(37 * turn - 0.8 * y) > 0.93, "brown")
    paint(sprite, y < 9 + tufts, "forest")
    paint(sprite, y < 4 + tufts / 2, "moss")
    paint(sprite, y < 1, "green")
    return sprite


def sprites() -> dict[str, Sprite]:
    return {draw.__name__: draw() for draw in (bird, gem, pillar, sky, hills, ground)}
