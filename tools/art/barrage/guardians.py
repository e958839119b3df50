"""The bosses of the arcade: a jellyfish, a crab that is a furnace, and an eye in a black sun."""

import math

import numpy as np

from tools.art.barrage.queen import EMBER, GLOW
from tools.art.barrage.rig import (
    BEAT,
    BLOOD,
    BONE,
    CHROME,
    FROST,
    GOLD,
    IRON,
    ROSE,
    STEEL,
    Pen,
    fill,
    gem,
    lay,
    part,
    shrink,
)
from tools.art.kit import Sprite, blank, paint, rim

LAGOON = ("navy", "ocean", "teal", "cyan", "white")
COPPER = ("umber", "brown", "rust", "orange", "peach")
VIOLET = ("night", "plum", "purple", "magenta", "pink")


def _tendril(left: float, lean: float, top: float, length: float, phase: float) -> str:
    shares = [index / 8 for index in range(9)]
    return " ".join(
        f"{left + lean * share + math.sin(share * 7 - phase) * 3.2 * share},{top + length * share}"
        for share in shares
    )


def medusa(frame: int) -> Sprite:
    image, pen = blank(88, 80), Pen(88, 80)
    beat, phase = BEAT[frame], frame * math.tau / 4
    for left, lean, length in ((27, 11, 26), (22, 7, 36), (15, 5, 40)):
        path = _tendril(left, lean, 34, length, phase + left)
        part(image, pen.stroke(path, 3.4, 1.4), FROST)
        x, y = map(float, path.split()[-1].split(","))
        part(image, pen.oval((x, y), 2.6), GOLD)
    for left, lean, length in ((9, 1, 36), (3, 0, 44)):
        part(image, pen.stroke(_tendril(left, lean, 33, length, phase + left), 8, 1.5), ROSE)
    width = 31 + beat
    for share in (0.93, 0.68, 0.36, 0):
        part(image, pen.oval((width * share, 38 - share * share * 5), 5.6, 4.6), ROSE)
    for path in ("16,14 22,4", "8,10 11,2", "0,10 0,1"):
        part(image, pen.stroke(path, 6, 1), GOLD)
    bell = pen.shape(f"0,7 16,7 {width - 2},18 {width + 3},33 {width + 3},33 16,37 0,38", 2)
    part(image, bell, LAGOON, 6)
    for path in ("4,9 12,18 15,35", f"9,10 22,18 {width - 4},33"):
        paint(image, pen.stroke(path) & shrink(bell), "ocean")
    paint(image, rim(bell, 0, 2), "gold")
    paint(image, rim(bell, 0, 1), "rust")
    for index, spot in enumerate(((11, 12), (18, 16), (24, 22), (28, 29))):
        paint(image, pen.oval(spot, 1.3), "white" if index == frame else "mint")
    gem(image, pen, (19, 28), 2.2, ROSE, GLOW[frame])
    gem(image, pen, (0, 23), 7, EMBER, GLOW[frame])
    paint(image, pen.oval((0, 23), 1.4, 4.6), "black")
    return image


def crab(frame: int) -> Sprite:
    image, pen = blank(104, 72), Pen(104, 72)
    beat = BEAT[frame]
    for index, path in enumerate(("18,18 31,6 40,9", "22,22 38,14 48,21", "22,27 40,24 50,34")):
        legs = pen.turned((18, 22), BEAT[(frame + index) % 4] * 4)
        part(image, legs.stroke(path, 6, 1.6, smooth=0), STEEL)
        x, y = map(float, path.split()[1].split(","))
        part(image, legs.oval((x, y), 3), COPPER)
    part(image, pen.shape("8,4 16,4 15,18 9,18"), IRON)
    part(image, pen.shape("7,3 17,3 17,7 7,7"), CHROME)
    paint(image, pen.oval((12, 3), 3.5, 1 + GLOW[frame] * 1.6), EMBER[2 + frame % 3])
    part(image, pen.stroke("20,34 33,38 36,46", 8, smooth=0), IRON, 3)
    part(image, pen.turned((32, 53), beat * 9).stroke("31,52 26,60 30,68", 7, 1), CHROME)
    part(image, pen.turned((39, 53), -beat * 6).stroke("39,50 46,60 37,70", 10, 1), CHROME, 3)
    part(image, pen.oval((36, 48), 9.5, 8), COPPER, 4)
    gem(image, pen, (36, 48), 2, EMBER, GLOW[frame])
    shell = pen.shape("0,11 17,12 26,19 32,22 27,27 29,33 22,36 14,45 0,47")
    part(image, shell, COPPER, 5)
    paint(image, rim(shell, 0, 2), "gold")
    for rivet in ((6, 14.5), (14, 15.5), (21, 20), (24, 27), (21, 32)):
        paint(image, pen.oval((rivet[0], rivet[1] + 1), 1), "umber")
        paint(image, pen.oval(rivet, 1), "cream")
    part(image, pen.oval((0, 27), 15, 10.5), IRON, 3)
    fire = pen.oval((0, 27), 12, 7.5)
    lay(image, fire)
    fill(image, fire, 1 + GLOW[frame] * 0.25 - pen.away((0, 29)) / 12, EMBER, 0.7)
    for x in (2.5, 7.5):
        paint(image, pen.stroke(f"{x},19 {x},35") & fire, "black")
    part(image, pen.stroke("5,45 6,50 2,54", 4, 1), CHROME)
    part(image, pen.shape("3,41 15,37 14,43 5,45"), FROST)
    return image


def eclipse(frame: int) -> Sprite:
    image, pen = blank(104, 84), Pen(104, 84)
    middle = (0, 42)
    wings = pen.turned((12, 42), BEAT[frame] * 3)
    for path in ("14,50 28,62 33,76", "16,46 35,54 44,66", "16,42 38,43 50,50", "16,38 38,32 50,28"):
        part(image, wings.stroke(path, 11, 1), VIOLET, 3)
        paint(image, wings.stroke(path), "pink")
    part(image, wings.stroke("16,36 36,24 45,7", 9, 1), BONE, 3)
    for index in range(9):
        angle = math.radians(index * 22.5 - 90)
        length = (31 if index % 2 else 38) + BEAT[(frame + index) % 4] * 2
        tip = f"{math.cos(angle) * length},{42 + math.sin(angle) * length}"
        part(image, pen.stroke(f"0,42 {tip}", 17, 0.8, smooth=0), BLOOD if index % 2 else GOLD)
    corona = pen.oval(middle, 23)
    lay(image, corona, "rust")
    fill(image, corona, 1.1 - (pen.away(middle) - 19) / (7 + GLOW[frame] * 5), EMBER, 0.6)
    part(image, pen.oval(middle, 19), ("black", "black", "night", "navy", "indigo"), 6)
    eye = pen.shape("0,32 9,34 17,42 17,42 9,50 0,52", 1)
    part(image, eye, BONE, 3, "gold")
    iris = pen.oval(middle, 7.5) & eye
    lay(image, iris)
    fill(image, iris, 1 - np.abs(pen.away(middle) - 4) / 5, VIOLET, 0.5)
    paint(image, pen.oval(middle, 1.4 + GLOW[frame], 6), "black")
    paint(image, np.s_[38:40, 47:49], "white")
    return image
