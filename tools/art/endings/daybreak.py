"""Barrage's ending: the sun rises out of its broken shell, over the cold foundry and the reef."""

import math

import numpy as np

from tools.art.haunt.pen import box, draw
from tools.art.kit import (
    Mask,
    Sprite,
    clouds,
    coords,
    distance,
    dither,
    paint,
    paste,
    polygon,
    rim,
    scatter,
    speckle,
)

WIDTH, HEIGHT = 640, 360
HORIZON = 178
SUN, SUN_RADIUS = (392, 150), 46
SKY = ["navy", "plum", "purple", "magenta", "salmon", "peach", "yellow", "cream"]
BIRDS = ("kk...kk ..k.k.. ...k...", ".kk.kk. k..k..k")
# The left, the width and the height of each of the foundry's blocks and chimneys.
FOUNDRY = ((8, 46, 26), (50, 58, 17), (104, 26, 30), (18, 8, 68), (34, 7, 54), (112, 9, 60), (132, 22, 12))


def daybreak() -> Sprite:
    image = _sky()
    _shell(image)
    _clouds(image)
    _sea(image)
    _foundry(image)
    _reef(image)
    for index, (across, down, _) in enumerate(scatter(9, 5)):
        paste(image, draw(BIRDS[index % 2]), 470 + int(across * 110), 92 + int(down * 34 - across * 26))
    return image


def _sky() -> Sprite:
    x, y = coords(WIDTH, HEIGHT)
    reach = np.hypot((x - SUN[0]) * 0.55, y - SUN[1])
    rays = np.cos(np.arctan2(y - SUN[1], x - SUN[0]) * 14) > 0.25
    light = (y / HORIZON) ** 1.4 * 0.42 + np.exp(-reach / 95) * (0.66 + rays * 0.16)
    image = dither(light, SKY, 0.7)
    paint(image, (speckle(WIDTH, HEIGHT, 4) < 0.002) & (light < 0.16), "silver")
    disc = distance(WIDTH, HEIGHT, SUN)
    paste(image, dither(np.clip((SUN_RADIUS + 9 - disc) / 17, 0, 1), [None, "yellow", "cream", "white"], 0.6))
    return image


def _shell(image: Sprite) -> None:
    """What is left of the black sun, drifting apart."""
    for index, (drift, span, thickness) in enumerate(scatter(11, 7)):
        start = math.pi * (1.02 + index * 0.09)
        inner = SUN_RADIUS + 13 + drift * 26
        corners = (
            (start, inner),
            (start + 0.1 + span * 0.12, inner + 2),
            (start + 0.06 + span * 0.1, inner + 9 + thickness * 18),
            (start + 0.01, inner + 6 + thickness * 6),
        )
        placed = [(SUN[0] + math.cos(turn) * far, SUN[1] + math.sin(turn) * far) for turn, far in corners]
        shard = polygon(WIDTH, HEIGHT, placed)
        paint(image, shard, "night")
        paint(image, rim(shard, 2 if index < 5 else -2, 0), "plum")
        paint(image, rim(shard, 0, 1), "gold")


def _clouds(image: Sprite) -> None:
    x, y = coords(WIDTH, HEIGHT)
    puffs = clouds(x / 30, y / 8, 19, octaves=3)
    near_sun = np.exp(-abs(x - SUN[0]) / 230)
    banks = ((90, 44, 150, 17), (590, 40, 120, 16), (235, 104, 84, 9), (575, 128, 96, 8), (296, 160, 76, 5))
    for left, top, length, depth in banks:
        cloud = puffs - ((x - left) / length) ** 2 * 0.5 - ((y - top) / depth) ** 2 * 0.45 > 0.16
        light = 0.12 + (y - top) / depth * 0.22 + near_sun * 0.35 + top / 700 + (puffs - 0.5) * 0.5
        image[cloud] = dither(light, ["navy", "plum", "purple", "magenta", "salmon", "peach"], 0.6)[cloud]
        paint(image, rim(cloud, 0, 1), "salmon")
        paint(image, rim(cloud, 0, 1) & (near_sun > 0.45), "cream")


def _sea(image: Sprite) -> None:
    x, y = coords(WIDTH, HEIGHT)
    below = np.maximum(y - HORIZON, 0)
    waves = clouds((x - SUN[0]) / (9 + below * 0.3) + 99, np.sqrt(below) * 4.2, 23, octaves=2)
    path = np.exp(-(((x - SUN[0]) / (44 + below * 0.42)) ** 2))
    sea = y > HORIZON
    light = np.exp(-below / 70) * (0.42 + np.exp(-abs(x - SUN[0]) / 170) * 0.45) + (waves - 0.5) * 0.42 + 0.1
    image[sea] = dither(light, ["night", "navy", "plum", "purple", "magenta", "salmon"], 0.35)[sea]
    glitter = (waves * 1.5 + path * (0.92 - below / 260) - 1.12) * 2.2 * (path > 0.06)
    paste(image, dither(glitter * sea, [None, "salmon", "gold", "yellow", "cream"], 0.2))
    paint(image, (np.floor(y) == HORIZON) & (abs(x - SUN[0]) < 150), "cream")


def _land(image: Sprite, shape: Mask, shore: int, towards_sun: int) -> None:
    """A silhouette with a lit edge, and its reflection."""
    x, y = coords(WIDTH, HEIGHT)
    ripples = clouds(x / 14, y / 1.2, 3, octaves=1)
    mirrored = np.clip(shore - (y - shore) * 2.2, 0, HEIGHT - 1).astype(int)
    swayed = np.clip(x + (ripples - 0.5) * 12, 0, WIDTH - 1).astype(int)
    paint(image, shape[mirrored, swayed] & (y > shore) & (ripples > 0.3), "night")
    crags = clouds(x / 7 + y / 12, y / 15, 14) + (shore - y) / 400
    image[shape] = dither(crags * 1.3 - 0.25, ["black", "night", "navy", "plum"], 0.3)[shape]
    paint(image, rim(shape, towards_sun * 2, -1), "magenta")
    paint(image, rim(shape, towards_sun, 0), "peach")


def _foundry(image: Sprite) -> None:
    x, y = coords(WIDTH, HEIGHT)
    top = 152 + np.clip(x - 150, 0, None) ** 1.25 / 5 + clouds(x / 9, x * 0, 2) * 9
    shape = (y > top) & (y < 206)
    for left, width, height in FOUNDRY:
        shape |= box(image, left, 158 - height, width, height + 4)
        if width < 10:
            shape |= box(image, left - 1, 160 - height, width + 2, 3)
    shape |= (x > 54) & (x < 102) & (y < 142) & (y > 141 - (x - 54) % 12 * 0.8)
    _land(image, shape, 206, 1)
    paint(image, box(image, 56, 146, 44, 3) & (x % 6 < 3), "purple")


def _reef(image: Sprite) -> None:
    x, y = coords(WIDTH, HEIGHT)
    rough = clouds(x / 8, x * 0, 6) * 11
    for middle, width, height, shore in ((506, 26, 16, 188), (596, 64, 46, 204), (556, 15, 20, 222)):
        top = shore - height * (1 - (abs(x - middle) / width) ** 2.4) + rough - 4
        _land(image, (y > top) & (y < shore), shore, -1)
    tower = polygon(WIDTH, HEIGHT, [(589, 164), (592, 124), (602, 124), (605, 164)])
    paint(image, tower, "gray")
    paint(image, tower & (x < 595), "cream")
    paint(image, tower & (y % 16 < 7), "maroon")
    paint(image, tower & (y % 16 < 7) & (x < 595), "red")
    paint(image, box(image, 593, 115, 8, 8), "yellow")
    paint(image, box(image, 589, 122, 16, 2) | box(image, 596, 115, 1, 8), "night")
    paint(image, polygon(WIDTH, HEIGHT, [(590, 116), (597, 107), (604, 116)]), "night")
