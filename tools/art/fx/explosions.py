"""Explosions: a flash, then a ball of puffs that is eaten away from the inside as shards fly out."""

import math

import numpy as np

from tools.art.kit import Mask, Sprite, blank, coords, distance, paint, paste, polygon, scatter, strip

GREYS = ["white", "silver", "gray", "slate"]


def explosion(size: int, frames: int, puffs: int, seed: int) -> Sprite:
    ages = [index / (frames - 1) for index in range(1, frames)]
    return strip([_flash(size), *(_blast(size, age, puffs, seed) for age in ages)])


def _flash(size: int) -> Sprite:
    x, y = coords(size, size)
    star = np.sqrt(abs(x / size - 0.5)) + np.sqrt(abs(y / size - 0.5))
    reach = distance(size, size) / size
    frame = blank(size, size)
    paint(frame, (star < 0.78) & (reach < 0.42), "silver")
    paint(frame, ((star < 0.7) & (reach < 0.36)) | (reach < 0.16), "white")
    return frame


def _blast(size: int, age: float, puffs: int, seed: int) -> Sprite:
    frame = blank(size, size)
    half = size / 2
    spread = 1 - (1 - age) ** 2.5
    if age < 0.45:
        wave = abs(distance(size, size) - (half - 1) * min(0.65 + age * 0.8, 1)) < 0.55
        paint(frame, wave, "silver" if age < 0.3 else "slate")
    for index, (turn, speed, bulk) in enumerate(scatter(puffs, seed)):
        angle = (index + turn * 0.7) / puffs * math.tau
        travel = half * (0.1 + spread * (0.36 + 0.24 * speed))
        radius = half * (0.2 + 0.12 * bulk) * (0.8 + 1.5 * age - 1.85 * age**2)
        paste(frame, _puff(size, angle, travel, radius, age + 0.12 * (speed - 0.5)))
        shard = angle + math.pi / puffs
        head = (half - 1.5) * (0.4 + 0.6 * spread) * (0.85 + 0.15 * bulk)
        for step in range(round(half * 0.3 * (1 - age)) + 1):
            x, y = _towards(size, shard, head - step)
            paint(frame, (int(y), int(x)), "white" if step < 2 and age < 0.8 else "silver")
    if age < 0.5:
        core = half * (0.36 + 0.9 * age - 2.8 * age**2)
        paint(frame, _burst(size, core, puffs), "white")
    return frame


def _burst(size: int, radius: float, points: int) -> Mask:
    """A jagged star, as a plain disc reads as a ball and not as a blast."""
    corners = []
    for index, (turn, length, _) in enumerate(scatter(points, 1)):
        corners.append(
            _towards(size, (index + turn * 0.5) / points * math.tau, radius * (1.5 + 0.7 * length))
        )
        corners.append(_towards(size, (index + 0.75) / points * math.tau, radius * 0.8))
    return polygon(size, size, corners)


def _puff(size: int, angle: float, travel: float, radius: float, age: float) -> Sprite:
    x, y = _towards(size, angle, travel)
    ball = distance(size, size, (x, y)) < radius
    if age > 0.5:
        bite = _towards(size, angle, travel - radius * (2.6 - 1.9 * age))
        ball &= distance(size, size, bite) > radius
    cooled = int(age > 0.62 or age < 0.3)  # Young puffs are dim too, to set off the white-hot core.
    lit = distance(size, size, (x - radius * 0.3, y - radius * 0.35)) / radius
    puff = blank(size, size)
    paint(puff, ball, GREYS[cooled + 2])
    paint(puff, ball & (lit < 1.3 - age * 0.25), GREYS[cooled + 1])
    paint(puff, ball & (lit < 1.1 - age * 0.6), GREYS[cooled])
    return puff


def _towards(size: int, angle: float, length: float) -> tuple[float, float]:
    return size / 2 + math.cos(angle) * length, size / 2 + math.sin(angle) * length
