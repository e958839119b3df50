"""The skies of the arcade's three sectors. They stay dim, so that shots stand out."""

from collections.abc import Sequence

import numpy as np

from tools.art.kit import Sprite, clouds, coords, distance, dither, paint, rim, speckle, sphere_light

SIZE = 360


def _gas(seed: int, ramp: Sequence[str], slope: float) -> Sprite:
    x, y = coords(SIZE, SIZE)
    bend = clouds(x / 70, y / 70, seed) * 1.6
    gas = clouds(x / 100 + bend, y / 55 + bend, seed + 1, octaves=5)
    band = np.clip(1 - abs(y - 190 + (x - 180) * slope) / 190, 0, 1)
    dawn = np.clip((y - 280) / 70, 0, 1) ** 2 * 0.9
    sky = dither(np.maximum((gas * band - 0.14) * 1.25, dawn), ramp, 0.8)
    paint(sky, speckle(SIZE, SIZE, seed) < 0.002, "slate")
    return sky


def _planet(
    sky: Sprite, center: tuple[float, float], radius: float, ramp: Sequence[str], bands: float
) -> None:
    x, y = coords(SIZE, SIZE)
    marks = clouds(x / 40, (y + x * 0.3) / bands + clouds(x / 18, y / 18, 3), 8)
    light = (sphere_light(SIZE, SIZE, center, radius) * 0.6 + 0.34) * (0.35 + 1.2 * marks)
    ball = distance(SIZE, SIZE, center) < radius
    sky[ball] = dither(light, ramp, 0.7)[ball]


def _ground(sky: Sprite, seed: int, peak_width: float, ramp: Sequence[str], veins: str) -> None:
    x, y = coords(SIZE, SIZE)
    peaks = y > 331 + abs(clouds(x / peak_width, x * 0, seed, octaves=2) - 0.5) * 60
    paint(sky, peaks, ramp[0])
    paint(sky, rim(peaks, -2, -1), ramp[-1])
    plain = y > 346 + clouds(x / 50, x * 0, seed, octaves=2) * 3
    dunes = clouds(x / 24, y / 4, seed + 2, octaves=2)
    sky[plain] = dither((362 - y) / 22 + dunes - 0.5, ramp, 0.5)[plain]
    paint(sky, plain & (abs(dunes - 0.5) < 0.025) | rim(plain, 0, -1), veins)


def frost() -> Sprite:
    sky = _gas(31, ("black", "night", "navy", "ocean"), 0.5)
    _planet(sky, (286, 224), 58, ("black", "night", "navy", "ocean", "teal"), 9)
    _planet(sky, (62, 196), 11, ("night", "navy", "indigo", "slate"), 6)
    _ground(sky, 5, 11, ("night", "navy", "ocean"), "teal")
    return sky


def ember() -> Sprite:
    sky = _gas(47, ("black", "night", "umber", "maroon"), -0.7)
    _planet(sky, (70, 232), 66, ("black", "night", "umber", "umber", "brown"), 7)
    _planet(sky, (300, 190), 15, ("black", "umber", "brown", "rust"), 5)
    _ground(sky, 9, 34, ("black", "umber", "maroon"), "rust")
    return sky


def hive() -> Sprite:
    """A black sun, with its gas wound round it."""
    x, y = coords(SIZE, SIZE)
    across, down = x - 180, (y - 205) * 1.5 + (x - 180) * 0.3
    reach = np.hypot(across, down)
    twist = reach / 55
    gas = clouds(
        (across * np.cos(twist) - down * np.sin(twist)) / 70 + 9,
        (across * np.sin(twist) + down * np.cos(twist)) / 70 + 9,
        17,
    )
    glow = gas * np.clip(1.25 - reach / 240, 0, 1) * 1.1 - 0.12
    sky = dither(glow, ("black", "night", "navy", "plum", "plum", "purple"), 0.8)
    paint(sky, speckle(SIZE, SIZE, 3) < 0.002, "slate")
    sun = distance(SIZE, SIZE, (180, 205))
    paint(sky, sun < 27, "plum")
    paint(sky, sun < 24, "purple")
    paint(sky, sun < 23, "black")
    _ground(sky, 13, 7, ("black", "night", "forest"), "moss")
    return sky


def sprites() -> dict[str, Sprite]:
    return {f"sky_{draw.__name__}": draw() for draw in (frost, ember, hive)}
