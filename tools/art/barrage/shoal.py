"""The small enemies of the arcade, two for each stage."""

import math

from tools.art.barrage.guardians import COPPER, LAGOON, VIOLET
from tools.art.barrage.queen import EMBER, GLOW
from tools.art.barrage.rig import BEAT, BONE, CHROME, FROST, GOLD, IRON, ROSE, STEEL, Pen, gem, part
from tools.art.kit import Sprite, blank, paint, rim


def _spikes(image: Sprite, pen: Pen, length: float, ramp: tuple[str, ...]) -> None:
    middle = pen.height / 2
    for degrees in range(-90, 91, 45):
        angle = math.radians(degrees)
        tip = f"{math.cos(angle) * length},{middle + math.sin(angle) * length}"
        part(image, pen.stroke(f"0,{middle} {tip}", 9, 0.8, smooth=0), ramp)


def ray(frame: int) -> Sprite:
    image, pen = blank(28, 24), Pen(28, 24)
    part(image, pen.stroke("0,10 0,2", 3, 1.2), ROSE)
    wing = pen.shape(f"0,7 5,10 13,{8 + BEAT[frame] * 3} 9,16 3,20 0,19")
    part(image, wing, FROST)
    paint(image, rim(wing, 0, 1), "white")
    part(image, pen.stroke("2.5,18 2.5,22", 2, 1), CHROME)
    paint(image, pen.oval((0, 13), 1, 3), "ocean")
    paint(image, pen.oval((3, 16), 1.2), "red")
    return image


def puffer(frame: int) -> Sprite:
    image, pen = blank(34, 34), Pen(34, 34)
    _spikes(image, pen, 14.5 + BEAT[frame], BONE)
    part(image, pen.oval((0, 17), 10 + BEAT[frame] * 0.6), GOLD, 4)
    for spot in ((2, 10), (6, 12)):
        paint(image, pen.oval(spot, 1), "rust")
    part(image, pen.oval((4.5, 17), 2.6), CHROME)
    paint(image, pen.oval((4, 18), 1.3), "black")
    part(image, pen.oval((0, 23), 2.2, 1.6), ROSE)
    return image


def drone(frame: int) -> Sprite:
    image, pen = blank(26, 22), Pen(26, 22)
    part(image, pen.stroke("0,10 8,7", 3), IRON)
    part(image, pen.turned((8, 6), frame * 45).stroke("4.5,6 11.5,6", 2, smooth=0), CHROME)
    part(image, pen.stroke("0,12 0,19", 4, 2), STEEL)
    part(image, pen.shape("0,5 4,6 6,11 3,16 0,16"), COPPER, 3)
    part(image, pen.oval((0, 11), 2.2), FROST)
    return image


def turret(frame: int) -> Sprite:
    image, pen = blank(34, 34), Pen(34, 34)
    part(image, pen.shape("9,5 15,8 15,22 9,25"), COPPER, 3)
    for y in (10, 14, 18):
        paint(image, pen.stroke(f"11,{y + frame} 14,{y + frame}"), "umber")
    part(image, pen.stroke("3,18 3,30", 3, smooth=0), CHROME)
    paint(image, pen.oval((0, 28), 1.2, 2), EMBER[1 + frame])
    part(image, pen.shape("0,3 6,3 10,9 10,18 6,23 0,23"), STEEL, 3)
    gem(image, pen, (0, 13), 3.6, EMBER, GLOW[frame])
    return image


def comet(frame: int) -> Sprite:
    image, pen = blank(22, 28), Pen(22, 28)
    part(image, pen.stroke(f"3,18 7,12 {7 + BEAT[frame]},5", 5, 1), LAGOON)
    part(image, pen.stroke(f"0,18 0,{3 + BEAT[frame]}", 9, 1), FROST)
    part(image, pen.shape("0,12 6,15 7,20 3,25 0,26"), BONE, 3)
    paint(image, pen.shape("1,20 5,17 4,22"), "maroon")
    return image


def watcher(frame: int) -> Sprite:
    image, pen = blank(36, 36), Pen(36, 36)
    _spikes(image, pen, 15.5 - BEAT[frame], ROSE)
    part(image, pen.oval((0, 18), 10.5), VIOLET, 4)
    part(image, pen.shape("0,12 5,14 9,18 5,22 0,24"), BONE)
    paint(image, pen.oval((0, 18), 4), "red")
    paint(image, pen.oval((0, 18), 1 + GLOW[frame], 3.4), "black")
    return image
