"""The sky over the field, and the ground below it. Both stay dim so that shots stand out."""

import numpy as np

from tools.art.kit import Sprite, blank, clouds, coords, dither, grid, paint, paste, rim, speckle

SIZE = 360
GROUND = 22
LEGEND = {"k": "night", "v": "navy", "i": "indigo", "s": "slate", "g": "gray", "t": "teal", "y": "gold"}

CRATER = """
    ...ssssss...
    .sskkkkkvss.
    skkkkvvvvvis
    .igsssssssi.
"""
PIT = ".ssss. skkvvs .sgss."
COLONY = """
    ...............y....
    ...............s....
    ....ssii.......i....
    ..sstttvii....sii...
    .stttvvvvvi...svv...
    .stvvvvvvvi.sssiiii.
    ssssiiiiiiiisyvyvvi.
    svyvyvvyvvvvvvvvvvii
"""


def backdrop() -> Sprite:
    image = _sky()
    paste(image, _ground(), 0, SIZE - GROUND)
    return image


def _sky() -> Sprite:
    x, y = coords(SIZE, SIZE)
    bend = clouds(x / 70, y / 70, 21) * 1.4
    gas = clouds(x / 90 + bend, y / 60 + x / 200 + bend, 6, octaves=5)
    band = np.clip(1 - abs(y + x * 0.6 - 270) / 170, 0, 1)
    dawn = np.clip((y - 270) / 74, 0, 1) ** 1.8
    sky = dither(
        np.maximum(np.maximum(gas * band - 0.12, 0) * 1.15, dawn), ["black", "night", "navy", "plum"], 0.8
    )
    dust = speckle(SIZE, SIZE, 9)
    paint(sky, dust < 0.0022, "indigo")
    paint(sky, dust < 0.0006, "slate")
    return sky


def _ground() -> Sprite:
    x, y = coords(SIZE, GROUND)
    image = blank(SIZE, GROUND)
    peaks = y > abs(clouds(x / 26, x * 0, 4, octaves=3) - 0.5) * 34
    paint(image, peaks, "night")
    paint(image, rim(peaks, -2, -1), "indigo")
    plain = y > 8 + clouds(x / 50, x * 0, 12, octaves=2) * 4
    dunes = clouds(x / 22, y / 2.5, 7, octaves=2)
    image[plain] = dither(1.05 - y / 26 + (dunes - 0.5) * 0.7, ["night", "navy", "indigo"], 0.5)[plain]
    paint(image, rim(plain, 0, -2), "indigo")
    paint(image, rim(plain, 0, -1), "slate")
    for left, top in ((22, 15), (128, 16), (214, 14), (318, 16)):
        paste(image, grid(CRATER, LEGEND), left, top)
    for left, top in ((70, 17), (101, 13), (178, 18), (262, 17), (295, 13)):
        paste(image, grid(PIT, LEGEND), left, top)
    colony = grid(COLONY, LEGEND)
    paste(image, colony, 44, 4)
    paste(image, colony[:, ::-1], 268, 4)
    return image
