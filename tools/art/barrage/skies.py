"""The sea, its clouds and the storm. All wrap from top to bottom, and stay dim so that bullets stand out."""

import math

import numpy as np

from tools.art.barrage.legend import pixels
from tools.art.barrage.rig import fill
from tools.art.kit import Field, Sprite, blank, clouds, coords, dither, grid, paint, paste, scatter

SIZE = 360
# The centre and radius of each hill. Hills that overlap make one island.
HILLS = (
    (38, 70, 58),
    (80, 108, 36),
    (322, 215, 62),
    (290, 262, 34),
    (112, 290, 25),
    (250, 40, 19),
    (78, 318, 14),
)
WAVES = ("..VVV.. VV...VV", ".ViiiV... V.....VVV", "VVVV", "...ViV.... VVV...VVVV")
TREE = ".fff. fffNf ffNNk .Nkk."


def wrap(image: Sprite, source: Sprite, x: int, y: int) -> None:
    """Paste, carrying what runs off the top or the bottom round to the other edge."""
    for top in (y - SIZE, y, y + SIZE):
        paste(image, source, x, top)


def _noise(across: float, down: float, seed: int, octaves: int = 4) -> Field:
    """Noise that fades into a copy of itself one screen up, keeping its contrast on the way."""
    x, y = coords(SIZE, SIZE)
    here, above = (clouds(x / across, row / down, seed, octaves) - 0.5 for row in (y + SIZE, y))
    share = y / SIZE
    return np.asarray((here * (1 - share) + above * share) / np.hypot(share, 1 - share))


def _slope(height: Field) -> Field:
    """Positive where the ground faces the top left."""
    return np.asarray(
        np.gradient(height, axis=1) * 0.6 + (np.roll(height, -1, 0) - np.roll(height, 1, 0)) * 0.4
    )


def _away(left: float, top: float) -> Field:
    x, y = coords(SIZE, SIZE)
    return np.asarray(np.hypot(x - left, (y - top + SIZE / 2) % SIZE - SIZE / 2))


def sea() -> Sprite:
    inland = np.max([radius * 0.8 - _away(x, y) for x, y, radius in HILLS], axis=0) + _noise(26, 22, 3) * 36
    swell = _noise(90, 45, 8) * 0.5 + _noise(14, 2.5, 5, 2) * 0.7
    image = dither(
        0.61 + swell * 0.7 + np.clip(1 + inland / 30, 0, 1) * 0.4, ["black", "night", "navy"], 0.15
    )
    for x, y, pick in scatter(150, 4):
        wrap(image, pixels(WAVES[int(pick * len(WAVES))]), int(x * SIZE), int(y * SIZE))
    broken = _noise(9, 9, 6, 2)
    paint(image, (abs(inland + 10) < 0.5) & (broken > 0.08), "indigo")
    paint(image, (abs(inland + 5) < 0.6) & (broken > -0.1), "indigo")
    paint(image, inland > -1.5, "indigo")
    land = inland > 0
    paint(image, np.roll(land, 3, 0), "black")
    paint(image, np.roll(land, 2, 0) & (_noise(2, 9, 2, 1) > -0.1), "umber")
    paint(image, land, "navy")
    fill(image, inland > 2, 0.6 + _slope(inland) * 0.4, ("black", "night", "forest"), 0.6)
    tree = grid(TREE, {"f": "forest", "N": "night", "k": "black"})
    for x, y, _ in sorted(scatter(4200, 11), key=lambda spot: spot[1]):
        if 5 < inland[int(y * SIZE), int(x * SIZE)] < 22:
            wrap(image, tree, int(x * SIZE) - 2, int(y * SIZE) - 2)
    ridges = inland - abs(_noise(16, 16, 14, 2)) * 22
    fill(image, ridges > 20, 0.5 + _slope(ridges) * 0.5, ("black", "night", "navy", "indigo"), 0.2)
    return image


def _billows(puffs: list[tuple[float, float, float, float]], seed: int) -> tuple[Field, Field]:
    """The height of a heap of balls `(x, y, z, radius)`, 0 between them, and the light on it."""
    x, y = coords(SIZE, SIZE)
    x, y = x + _noise(9, 9, seed, 2) * 7, y + _noise(9, 9, seed + 1, 2) * 7
    height, light = np.zeros_like(x), np.zeros_like(x)
    for left, top, base, radius in puffs:
        columns = np.s_[:, max(int(left - radius - 6), 0) : max(int(left + radius + 6), 0)]
        dx, dy = (x[columns] - left) / radius, ((y[columns] - top + SIZE / 2) % SIZE - SIZE / 2) / radius
        dz = np.sqrt(np.clip(1 - dx * dx - dy * dy, 0, 1))
        nearer = (dz > 0) & (base + dz * radius * 0.5 > height[columns])
        height[columns][nearer] = (base + dz * radius * 0.5)[nearer]
        light[columns][nearer] = (-0.45 * dx - 0.75 * dy + 0.3 * dz)[nearer]
    return height, light


def _bank(x: float, y: float, size: float, seed: int) -> list[tuple[float, float, float, float]]:
    """A cloud: big, high puffs in the middle and small, low ones round the edge."""
    puffs = []
    for turn, out, bulk in scatter(int(size), seed):
        reach, angle = out**0.5, turn * math.tau
        left, top = x + math.cos(angle) * reach * size, y + math.sin(angle) * reach * size * 0.55
        puffs.append((left, top, 1 + (1 - out) * size * 0.3, size * (0.1 + bulk * 0.1 + (1 - out) * 0.12)))
    return puffs


def drift() -> Sprite:
    image = blank(SIZE, SIZE)
    banks = ((285, 75, 58), (335, 100, 36), (50, 205, 52), (105, 225, 30), (225, 318, 34))
    height, light = _billows([puff for seed, bank in enumerate(banks) for puff in _bank(*bank, seed)], 20)
    cloud = height > 0
    # Flat, see-through tones: a dither would shimmer as it slid over the sea.
    paint(image, np.roll(cloud, 16, 0), "black", 70)
    for least, color, alpha in ((-2, "indigo", 110), (0.0, "indigo", 170), (0.5, "slate", 125)):
        paint(image, cloud & (light > least), color, alpha)
    return image


def storm() -> Sprite:
    glow = _noise(70, 60, 31)
    image = dither(0.5 + glow * 1.2, ["black", "night", "maroon"], 0.7)
    crack = _noise(60, 80, 37, 5)
    paint(image, (abs(crack) < 0.025) & (glow > -0.05), "maroon")
    paint(image, (abs(crack) < 0.004) & (glow > 0.05), "crimson")
    deep = ((190, 30, 80), (130, 95, 70), (200, 165, 76), (90, 225, 70), (215, 285, 78), (300, 40, 60))
    low = ((100, 20, 62), (285, 95, 66), (70, 150, 60), (275, 225, 58), (100, 290, 56), (280, 335, 60))
    high = ((-10, 50, 76), (375, 20, 62), (370, 165, 74), (-15, 200, 66), (5, 305, 62), (372, 275, 60))
    for banks, ramp, seed in (
        (deep, ("black", "black", "night", "night", "maroon"), 60),
        (low, ("black", "night", "night", "maroon", "maroon"), 40),
        (high, ("black", "night", "navy", "plum", "plum"), 50),
    ):
        puffs = [puff for index, bank in enumerate(banks) for puff in _bank(*bank, seed + index)]
        height, light = _billows(puffs, seed)
        cloud = height > 0
        paint(image, np.roll(cloud, 5, 0) & (np.indices(cloud.shape).sum(axis=0) % 2 == 0), "black")
        fill(image, cloud, 0.22 + light * 0.56 + height / 160, ramp, 0.6)
        # Lightning below catches the undersides.
        paint(image, cloud & ~np.roll(cloud, -2, 0), "maroon")
        paint(image, cloud & ~np.roll(cloud, -1, 0) & (glow > 0.14), "crimson")
    return image
