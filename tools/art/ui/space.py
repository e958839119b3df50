"""The title backdrop. Its colour keeps to the corners, as menus fill the middle."""

import numpy as np

from tools.art.kit import (
    Sprite,
    blank,
    clouds,
    coords,
    distance,
    dither,
    paint,
    paste,
    scatter,
    speckle,
    sphere_light,
)

WIDTH, HEIGHT = 640, 360


def space() -> Sprite:
    sky = _nebula()
    dust = speckle(WIDTH, HEIGHT, 5)
    paint(sky, dust < 0.002, "indigo")
    paint(sky, dust < 0.0006, "gray")
    paste(sky, _ringed_planet((548, 282), 66))
    paste(sky, _moon((74, 236), 17))
    paste(sky, _moon((596, 150), 6))
    return sky


def _nebula() -> Sprite:
    x, y = coords(WIDTH, HEIGHT)
    # Bending the noise by more noise turns blobs into wisps.
    bend = clouds(x / 90, y / 90, 3) * 1.5
    gas = clouds(x / 110 + bend, y / 70 + x / 260 + bend, 11, octaves=5)
    warm = gas * 1.55 * np.clip(1 - distance(WIDTH, HEIGHT, (10, 70)) / 340, 0, 1)
    cold = gas * 1.45 * np.clip(1 - distance(WIDTH, HEIGHT, (660, 90)) / 330, 0, 1)
    haze = gas * 0.3 - 0.04
    sky = dither(np.maximum(warm, haze), ["black", "night", "navy", "plum", "purple", "magenta"], 0.8)
    right = dither(np.maximum(cold, haze), ["black", "night", "navy", "indigo", "ocean", "teal"], 0.8)
    sky[cold > warm] = right[cold > warm]
    return sky


def _ringed_planet(center: tuple[float, float], radius: float) -> Sprite:
    x, y = coords(WIDTH, HEIGHT)
    x, y = (x - center[0]) / radius, (y - center[1]) / radius
    along, across = 0.94 * x - 0.34 * y, 0.34 * x + 0.94 * y
    ball = distance(WIDTH, HEIGHT, center) < radius
    latitude = across - 0.25 * np.sqrt(np.clip(1 - x * x - y * y, 0, 1))
    bands = clouds(along * 1.2, latitude * 8 + clouds(along * 4, across * 5, 4), 8, octaves=3)
    light = (sphere_light(WIDTH, HEIGHT, center, radius) * 0.68 + 0.26) * (0.6 + 0.85 * bands)
    planet = dither(light, ["black", "night", "plum", "maroon", "crimson", "red", "orange", "peach"], 0.7)
    planet[~ball] = 0

    orbit = np.sqrt(along**2 + (across / 0.24) ** 2)
    ring = (orbit > 1.28) & (orbit < 1.85) & (abs(orbit - 1.64) > 0.035) & (~ball | (across > 0))
    shine = 0.52 - along * 0.2 + 0.5 * (clouds(orbit * 9, orbit * 0, 2, octaves=1) - 0.5)
    planet[ring] = dither(shine, ["night", "navy", "indigo", "slate", "gray", "silver"], 0.6)[ring]
    return planet


def _moon(center: tuple[float, float], radius: float) -> Sprite:
    light = sphere_light(WIDTH, HEIGHT, center, radius) * 0.7 + 0.25
    for u, v, size in scatter(9, 14):
        crater = (center[0] + (u - 0.55) * radius * 1.7, center[1] + (v - 0.55) * radius * 1.7)
        light[distance(WIDTH, HEIGHT, crater) < radius * (0.08 + 0.17 * size)] -= 0.2
    moon = blank(WIDTH, HEIGHT)
    ball = distance(WIDTH, HEIGHT, center) < radius
    moon[ball] = dither(light, ["night", "navy", "indigo", "teal", "cyan"], 0.5)[ball]
    return moon
