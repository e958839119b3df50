"""Haunt's card on the first screen: Grandma, against the moon, stands between the girl and the ghosts."""

import math

import numpy as np

from tools.art.haunt import logo, people, props, spirits, title
from tools.art.haunt.pen import draw, inked, oval
from tools.art.kit import (
    Sprite,
    clouds,
    coords,
    distance,
    dither,
    paint,
    paste,
    polygon,
    rim,
    speckle,
    strip,
)

WIDTH, HEIGHT, FRAMES = 160, 184, 8
MOON, MOON_RADIUS = (70, 68), 54
# The left, the foot, the width and the height of the walls, and the height of the roof.
STOREYS = ((112, 128, 30, 34, 20), (136, 128, 18, 58, 28))
WINDOWS = ((117, 100), (128, 100), (122, 114), (142, 78), (142, 98))
# Each ghost's place, and how far through its bob it starts.
GHOSTS = ((104, 18, 0.0), (4, 14, 0.4))


def card() -> Sprite:
    scenery = _scenery()
    name = logo.logo_for_card()
    return strip(_frame(scenery, name, frame) for frame in range(FRAMES))


def _scenery() -> Sprite:
    x, y = coords(WIDTH, HEIGHT)
    reach = distance(WIDTH, HEIGHT, MOON)
    glow = np.clip(1 - (reach - MOON_RADIUS) / 70, 0, 1) ** 2 * 0.65
    image = dither(0.25 + glow + (y / HEIGHT) ** 2 * 0.4, ["black", "night", "navy", "indigo", "slate"], 0.7)
    paint(image, (speckle(WIDTH, HEIGHT, 31) < 0.004) & (reach > 66), "gray")
    moon = reach < MOON_RADIUS
    shade = 1.25 - np.clip(clouds(x / 22, y / 19, 8) - 0.5, 0, 1) * 2.6 - (reach / 70) ** 4
    image[moon] = dither(np.maximum(shade, 0.3), ["tan", "peach", "cream"], 0.8)[moon]
    _house(image)
    ground = 122 + ((x - 62) / 26) ** 2 - (speckle(WIDTH, 1, 6) > 0.6) * 2
    hill = y > ground
    light = (1 - (y - ground) / 38) * (0.5 + clouds(x / 12, y / 3, 9) * 0.6)
    image[hill] = dither(light, ["black", "night", "forest", "moss"], 0.7)[hill]
    paint(image, rim(hill, 0, -1), "forest")
    paint(image, oval(image, 52, 132, 36, 4), "night")
    paint(
        image,
        (abs(x - 104 - (y - 134) * 0.9) < 2.5) & hill & (y < 144) & (speckle(WIDTH, HEIGHT, 3) < 0.6),
        "white",
    )
    paste(image, inked(draw(title.PUMPKIN)), 4, 126)
    return image


def _house(image: Sprite) -> None:
    for left, foot, width, height, roof in STOREYS:
        right = left + width
        top = foot - height
        walls = polygon(WIDTH, HEIGHT, [(left, foot + 20), (left, top), (right, top), (right, foot + 20)])
        tiles = polygon(WIDTH, HEIGHT, [(left - 4, top), (left + width * 0.55, top - roof), (right + 4, top)])
        paint(image, walls, "night")
        paint(image, rim(walls, -1, 0), "slate")
        paint(image, tiles, "plum")
        paint(image, rim(tiles, -1, -1), "purple")
    for left, top in WINDOWS:
        paste(image, draw(".GuG. GyuyG uuuuu yyuyy yeuey yeuey"), left, top)


def _frame(scenery: Sprite, name: Sprite, frame: int) -> Sprite:
    image = scenery.copy()
    phase = frame / FRAMES
    for left, top, offset in ((40, 42, 0), (52, 22, 2), (70, 32, 1)):
        bat = draw(title.BAT)
        paste(image, bat if (frame + offset) % 4 < 2 else bat[::-1], left, top)
    pose = frame // 2
    for left, top, start in GHOSTS:
        bob = round(math.sin((phase + start) * math.tau) * 3)
        paste(image, _large(spirits.ghost()[:, pose * 16 : pose * 16 + 16], 2), left, top + bob)
    paste(image, _large(people.girl()[:24, :16], 2), 12 + frame % 2, 86)
    lift = (0, 1, 3, 5, 6, 5, 3, 1)[frame]
    paste(image, _large(props.broom()[::-1], 3), 72, 48 - lift)
    paste(image, _large(people.grandma()[:24, :16], 3), 38, 64)
    paste(image, name, (WIDTH - name.shape[1]) // 2, HEIGHT - name.shape[0] + 2)
    return image


def _large(sprite: Sprite, times: int) -> Sprite:
    return sprite.repeat(times, 0).repeat(times, 1)
