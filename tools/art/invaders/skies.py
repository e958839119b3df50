"""The skies of the arcade's sectors. They stay dim, so that shots stand out."""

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


def tangle() -> Sprite:
    """Vines as tall as the sky, in a green fog."""
    x, y = coords(SIZE, SIZE)
    sky = _gas(59, ("black", "night", "night", "forest"), 0.2)
    _planet(sky, (250, 200), 34, ("black", "night", "forest", "forest", "moss"), 8)
    for index, root in enumerate((14, 52, 118, 300, 344)):
        top = (40, 150, 250, 190, 70)[index]
        middle = root + np.sin(y / 23 + index * 2) * 9 + np.sin(y / 61 + index) * 10
        thorns = (y + index * 7) % 26 / 26
        vine = abs(x - middle) < (y - top) / 34 + np.clip(thorns - 0.75, 0, 1) * 26 * (y > top + 20)
        paint(sky, vine, "black")
        paint(sky, rim(vine, -1, -1), "forest")
        paint(sky, vine & (speckle(SIZE, SIZE, index) < 0.012), "teal")
    _ground(sky, 21, 16, ("black", "night", "forest"), "moss")
    return sky


def storm() -> Sprite:
    """Banks of cloud, with far lightning between them."""
    x, y = coords(SIZE, SIZE)
    sky = _gas(71, ("black", "night", "navy", "indigo"), 0.0)
    for seed, root in ((4, 78), (6, 286)):
        path = root + (clouds(y / 9, y * 0, seed, octaves=2) - 0.5) * 34
        paint(sky, (abs(x - path) < 2.5) & (y > 170), "indigo")
        paint(sky, (abs(x - path) < 0.9) & (y > 170), "slate")
    for bank, level in enumerate((176, 120, 60)):
        edge = level + abs(np.sin(x / 21 + bank * 2)) * 12 + clouds(x / 45, x * 0, bank) * 34
        cloud = (y < edge) & (y > edge - 70)
        shade = (1 - (edge - y) / 46) * (0.4 + clouds(x / 20, y / 10, bank + 9))
        sky[cloud] = dither(shade * 0.8, ("black", "night", "navy"), 0.8)[cloud]
    _ground(sky, 27, 22, ("black", "navy", "indigo"), "slate")
    return sky


def sprites() -> dict[str, Sprite]:
    return {f"sky_{draw.__name__}": draw() for draw in (frost, ember, hive, tangle, storm)}
