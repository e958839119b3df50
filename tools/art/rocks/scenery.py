"""The sky, which is kept dark and cold so that the rocks stand out, and the title."""

import numpy as np

from tools.art.kit import (
    Sprite,
    blank,
    clouds,
    coords,
    distance,
    dither,
    outline,
    paint,
    polygon,
    rim,
    scatter,
    shift,
    speckle,
)

WIDTH = 640
HEIGHT = 360
# Outlines as "x,y" corners, 14 units tall. A second outline is a hole.
LETTERS = (
    ("0,1 8,0 12,2 12,6 9,8 13,14 8,14 5,9 4,9 4,14 0,14", "4,3 8,3 8,5 7,6 4,6"),
    ("0,4 3,0 9,0 13,3 13,10 10,14 3,14 0,11", "4,5 6,3 9,4 9,9 7,11 4,10"),
    ("0,4 4,0 11,0 12,4 6,4 4,6 4,9 6,10 12,10 11,14 3,14 0,11",),
    ("0,0 4,1 4,5 8,0 13,0 8,7 13,14 8,14 4,9 4,14 0,13",),
    ("0,3 3,0 11,0 12,3 5,3 4,5 10,6 12,8 12,11 9,14 1,14 0,11 7,11 8,9 2,8 0,6",),
)


def sky() -> Sprite:
    x, y = coords(WIDTH, HEIGHT)
    bend = clouds(x / 80, y / 80, 21) * 1.6
    gas = clouds(x / 120 + bend, y / 80 - x / 300 + bend, 6, octaves=5)
    band = np.exp(-(((y - 250 + x * 0.36) / 105) ** 2))
    image = dither(gas * (0.3 + band * 0.95) - 0.14, ["black", "night", "navy", "plum", "indigo"], 0.9)
    dust = speckle(WIDTH, HEIGHT, 9)
    paint(image, dust < 0.002 + 0.005 * band, "indigo")
    paint(image, dust < 0.0012, "slate")
    paint(image, dust < 0.0003, "gray")

    radius = 250
    center = (590, 500)
    reach = distance(WIDTH, HEIGHT, center) / radius
    facing = np.clip(((center[0] - x) * 0.62 + (center[1] - y) * 0.78) / radius, 0, 1.1)
    air = np.clip(1 - (reach - 1) * 16, 0, 1) ** 2 * facing**3
    halo = dither(air, [None, "navy", "ocean", "blue"])
    image[halo[..., 3] > 0] = halo[halo[..., 3] > 0]
    depth = np.sqrt(np.clip(1 - reach**2, 0, 1))
    swirl = clouds(x / 46 + depth * 5, (y + x * 0.4) / 26 + depth * 9 + bend, 4)
    light = facing**5 * (0.25 + swirl * 1.05) + 0.05
    image[reach < 1] = dither(light, ["black", "night", "navy", "ocean", "teal"], 0.7)[reach < 1]
    paint(image, (abs(reach - 1) < 0.003) & (facing > 0.93), "cyan")
    return image


def logo() -> Sprite:
    width = 316
    height = 76
    x, y = coords(width, height)
    face = np.zeros((height, width), np.bool_)
    for index, paths in enumerate(LETTERS):
        left = 6 + index * 62
        top = 4 + (0, 4, 1, 5, 2)[index]
        for path in paths:
            corners = [tuple(map(int, corner.split(","))) for corner in path.split()]
            face ^= polygon(width, height, [(left + u * 4.3, top + v * 4) for u, v in corners])
    # The stone is broken into plates, each nearest to one of these points.
    points = np.array(scatter(46, 5))
    gaps = np.hypot(x[..., None] - points[:, 0] * width, y[..., None] - points[:, 1] * height)
    plate = gaps.argmin(axis=2)
    crack = face & ((plate != np.roll(plate, 1, 0)) | (plate != np.roll(plate, 1, 1)))
    light = 0.92 - y / height * 0.75 + (points[plate, 2] - 0.5) * 0.3

    image = blank(width, height)
    for step in range(1, 8):
        paint(image, shift(face, step // 2, step), "umber")
    paint(image, rim(shift(face, 3, 7), 0, 1) & ~face, "ocean")
    image[face] = dither(light, ["brown", "rust", "tan", "peach", "cream"], 0.45)[face]
    paint(image, shift(crack, 1, 1) & face & (y < 40), "cream")
    paint(image, crack, "brown")
    paint(image, crack & (y > 38), "gold")
    paint(image, rim(face, 2, 0) | rim(face, 0, 2), "brown")
    paint(image, rim(face, -1, 0), "peach")
    paint(image, rim(face, 0, -2), "cream")
    return outline(outline(image))
