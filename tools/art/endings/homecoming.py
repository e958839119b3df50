"""Invaders' ending: the hive breaks up, and the ship turns towards sunrise over its home."""

import math
from collections.abc import Sequence

import numpy as np

from tools.art.kit import (
    Mask,
    Sprite,
    blank,
    clouds,
    coords,
    distance,
    dither,
    outline,
    paint,
    paste,
    polygon,
    rim,
    scatter,
    speckle,
    sphere_light,
    strip,
)

WIDTH, HEIGHT = 640, 360
PLANET, PLANET_RADIUS = (450, 690), 550
SUN = (516, 139)
HIVE, HIVE_RADIUS = (118, 78), 50
SHIP_SIZE = (190, 104)
SHIP_MIDDLE = (128, 58)
SHIP_HEADING = math.radians(14)


def homecoming() -> Sprite:
    image = _space()
    _hive(image)
    _sun(image)
    _planet(image)
    _flare(image)
    return image


def _space() -> Sprite:
    x, y = coords(WIDTH, HEIGHT)
    bend = clouds(x / 80, y / 80, 6) * 1.6
    gas = clouds(x / 100 + bend, y / 60 + bend, 21, octaves=5)
    warm = gas * 1.5 * np.clip(1 - distance(WIDTH, HEIGHT, HIVE) / 270, 0, 1)
    height = distance(WIDTH, HEIGHT, PLANET) - PLANET_RADIUS
    near_sun = np.exp(-distance(WIDTH, HEIGHT, SUN) / 150)
    cold = np.exp(-np.maximum(height, 0) / 20) * (0.5 + near_sun * 0.5) + near_sun * (0.3 + gas * 0.4)
    image = dither(np.maximum(warm, gas * 0.2), ["black", "night", "navy", "plum", "purple", "magenta"], 0.8)
    air = dither(cold, ["black", "night", "navy", "ocean", "blue", "cyan"], 0.8)
    image[cold > warm] = air[cold > warm]
    stars = speckle(WIDTH, HEIGHT, 9)
    paint(image, (stars < 0.004) & (cold < 0.4), "slate")
    paint(image, (stars < 0.0012) & (cold < 0.5), "silver")
    return image


def _hive(image: Sprite) -> None:
    """A ball of cells, torn open on the side that faces home."""
    x, y = coords(WIDTH, HEIGHT)
    reach = distance(WIDTH, HEIGHT, HIVE)
    wound = distance(WIDTH, HEIGHT, (HIVE[0] + 40, HIVE[1] + 12)) + (clouds(x / 9, y / 9, 4) - 0.5) * 34
    bulge = 1 + (reach / HIVE_RADIUS) ** 2 * 0.35
    across = (x - HIVE[0]) * bulge / 2.1
    down = (y - HIVE[1]) * bulge / 2.1
    cells = np.cos(across) + np.cos(across / 2 + down * 0.866) + np.cos(across / 2 - down * 0.866)
    light = sphere_light(WIDTH, HEIGHT, HIVE, HIVE_RADIUS) * 0.36 + 0.42 + cells * 0.06
    ball = reach < HIVE_RADIUS
    fire = wound < 36 + (reach < HIVE_RADIUS - 6) * 4
    fire &= reach < HIVE_RADIUS - 6 + (clouds(x / 6, y / 6, 8) - 0.5) * 26
    core = 1.15 - distance(WIDTH, HEIGHT, (HIVE[0] + 20, HIVE[1] + 6)) / 36
    image[fire] = dither(core, ["maroon", "crimson", "orange", "gold", "cream"], 0.8)[fire]
    shell = ball & (wound > 33)
    image[shell] = dither(light, ["black", "night", "plum", "purple", "magenta"], 0.5)[shell]
    seams = shell & (cells < -0.85)
    image[seams] = dither(1.5 - wound / 48, ["black", "maroon", "crimson", "orange", "yellow"], 0.4)[seams]
    paint(image, shell & (wound < 35), "gold")
    for along, aside, size in scatter(46, 15):
        left = HIVE[0] + 42 + along**1.6 * 130
        top = HIVE[1] + 8 + along * 22 + (aside - 0.5) * (60 + along * 70)
        radius = 1.2 + size**2 * 7 * (1 - along * 0.8)
        turns = (aside * 9 + corner * math.tau / 5 + corner % 2 * 0.4 for corner in range(5))
        shard = polygon(
            WIDTH, HEIGHT, [(left + math.cos(turn) * radius, top + math.sin(turn) * radius) for turn in turns]
        )
        paint(image, shard, "plum")
        paint(image, rim(shard, 1, 0), "purple")
        paint(image, rim(shard, -1, 0), "gold" if along < 0.4 else "orange")


def _sun(image: Sprite) -> None:
    x, y = coords(WIDTH, HEIGHT)
    reach = distance(WIDTH, HEIGHT, SUN)
    rays = np.cos(np.arctan2(y - SUN[1], x - SUN[0]) * 6) ** 8
    glow = np.clip(1.25 - reach / (50 + rays * 34), 0, 1) ** 1.5
    paste(image, dither(glow, [None, "blue", "cyan", "cream", "white"], 0.9))


def _planet(image: Sprite) -> None:
    x, y = coords(WIDTH, HEIGHT)
    depth = PLANET_RADIUS - distance(WIDTH, HEIGHT, PLANET)
    ball = depth > 0
    # The ground is seen more and more edge on towards the horizon.
    north = np.sqrt(np.maximum(depth, 0) + 1.5)
    east = np.arctan2(x - PLANET[0], PLANET[1] - y) * 90 / (1 + north / 9)
    ground = clouds(east / 9 + 20, north / 3.4, 12, octaves=5)
    weather = clouds(east / 7 + ground * 3 + 40, north / 1.5 + ground * 3, 33, octaves=5)
    day = np.clip(1.08 - depth / 150 - abs(x - SUN[0]) / 1100, 0, 1)
    shallows = np.clip(ground - 0.42, 0, 0.1) * 1.3 * day
    image[ball] = dither(day * 0.8 + shallows, ["night", "navy", "ocean", "blue", "cyan"], 0.7)[ball]
    land = ball & (ground > 0.53)
    light = day * (0.62 + (ground - 0.53) * 1.6)
    image[land] = dither(light, ["black", "forest", "moss", "green", "mint"], 0.7)[land]
    towns = (clouds(x / 12, y / 6, 3) - 0.5) * 0.9 * np.clip(1 - day * 3, 0, 1)
    sparks = speckle(WIDTH, HEIGHT, 2)
    paint(image, land & (sparks < towns), "rust")
    paint(image, land & (sparks < towns * 0.4), "gold")
    cloud = ball & (weather > 0.58) & (day > 0.08)
    light = day * (0.8 + (weather - 0.58) * 4)
    image[cloud] = dither(light, ["navy", "indigo", "gray", "silver", "white"], 0.7)[cloud]
    haze = np.exp(-np.maximum(depth, 0) / 5) * (0.6 + np.exp(-abs(x - SUN[0]) / 110) * 0.6) * ball
    paste(image, dither(haze, [None, "cyan", "cyan", "white"], 0.9))


def _flare(image: Sprite) -> None:
    x, y = coords(WIDTH, HEIGHT)
    across = abs(x - SUN[0])
    down = abs(y - SUN[1] - (x - SUN[0]) * 0.12)
    star = np.maximum(1 - (across / 130) ** 0.5 - (down / 22) ** 0.5, 0) * 3
    bloom = np.clip(1.5 - np.hypot(across, down * 1.5) / 17, 0, 1)
    paste(image, dither(np.maximum(star, bloom), [None, "cream", "white"], 0.9))


def ship() -> Sprite:
    """The player's ship from close by, banking. Its engines flicker over four frames."""
    return strip(_ship_frame(frame) for frame in range(4))


def _part(corners: Sequence[tuple[float, float]], side: int = 1) -> Mask:
    """A polygon whose corners are given forwards from the ship's middle, and out to one side."""
    cos = math.cos(SHIP_HEADING)
    sin = math.sin(SHIP_HEADING)
    banked = ((ahead - out * side * 0.2, out * side * 0.74) for ahead, out in corners)
    placed = [(SHIP_MIDDLE[0] + u * cos - v * sin, SHIP_MIDDLE[1] + u * sin + v * cos) for u, v in banked]
    return polygon(*SHIP_SIZE, placed)


def _ship_frame(frame: int) -> Sprite:
    body = blank(*SHIP_SIZE)
    image = blank(*SHIP_SIZE)
    for side, bright, middle, dark in ((-1, "white", "silver", "gray"), (1, "silver", "gray", "slate")):
        length = 74 + (0, 9, 3, 13)[(frame + side) % 4]
        for color, share in (("ocean", 1.2), ("blue", 0.95), ("cyan", 0.62), ("white", 0.3)):
            girth = 2 + share * 3.5
            tail = [(-34, 12 - girth), (-44, 11 - girth), (-36 - length * share, 12), (-44, 13 + girth)]
            paint(image, _part([*tail, (-34, 12 + girth)], side), color)
        for corners, color in (
            ([(16, 7), (-14, 44), (-29, 46), (-21, 16), (-26, 7)], middle),
            ([(16, 7), (-14, 44), (-18, 44), (8, 7)], bright),
            ([(-20, 8), (-17, 17), (-25, 45), (-29, 46), (-21, 16), (-26, 7)], dark),
            ([(-3, 24), (-9, 32), (-21, 32), (-19, 24)], "blue"),
            ([(-31, 42), (2, 42), (12, 45), (2, 48), (-31, 48)], middle),
            ([(-31, 42), (2, 42), (12, 45), (-31, 45)], bright),
            ([(0, 42), (12, 45), (0, 48)], "red"),
            ([(-36, 7), (-4, 7), (2, 12), (-4, 18), (-36, 18)], "indigo"),
            ([(-32, 8), (-4, 8), (0, 12), (-4, 16), (-32, 16)], middle),
            ([(-32, 9), (-4, 9), (-3, 12), (-32, 12)], bright),
            ([(-26, 8), (-23, 8), (-23, 16), (-26, 16)], "gold"),
            ([(56, 0), (34, 6), (8, 10), (-28, 7), (-33, 0)], dark),
            ([(56, 0), (34, 5), (8, 8), (-28, 5), (-33, 0)], bright),
            ([(56, 0), (45, 3), (44, 0)], "red"),
            ([(-4, 0), (-8, 2), (-30, 2), (-30, 0)], "blue"),
            ([(33, 0), (24, 5), (8, 6), (2, 0)], "navy"),
            ([(30, 0), (23, 3.5), (9, 4.5), (5, 0)], "cyan" if side < 0 else "teal"),
        ):
            paint(body, _part(corners, side), color)
    paint(body, _part([(24, 1), (21, 3), (13, 3), (13, 1)], -1), "white")
    paste(image, outline(body))
    return image
