"""The two storms, and their bullets as columns of numpy, which every peer shares."""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from engine import TICK, Vec2
from tools.bench.stage import SIZE, Mover, square

TARGET = Vec2(480, 100)
REACH = 8
OVAL = (13, 9)


class Storm(NamedTuple):
    movers: list[Mover]
    turn: float = 0.0
    """Degrees a second, clockwise. Bullets that turn are ovals, and point where they go."""

    @property
    def picture(self) -> Image.Image:
        return soft_oval() if self.turn else square()


def soft_oval(size: tuple[int, int] = OVAL) -> Image.Image:
    large = Image.new("L", (4 * size[0], 4 * size[1]))
    ImageDraw.Draw(large).ellipse((0, 0, *large.size), 255)
    oval = square().resize(size)
    oval.putalpha(large.reduce(4))
    return oval


class Bullets:
    """Each is a complex number, so that one product turns them all, and x and y lie as OpenGL reads them."""

    def __init__(self, storm: Storm) -> None:
        x, y, across, down = np.array(storm.movers).T
        self.places = (x + 1j * y).astype(np.complex64)
        self.steps = ((across + 1j * down) * TICK).astype(np.complex64)
        self.angles = np.degrees(np.angle(self.steps))
        self.points = self.places.view(np.float32).reshape(-1, 2)
        self._turn = storm.turn * TICK
        self._spin = complex(math.cos(math.radians(self._turn)), math.sin(math.radians(self._turn)))
        # Whole rows, as numpy is slow to repeat a pair along an array.
        self._sizes = np.tile(np.array(SIZE, np.float32), (len(x), 1))

    def step(self) -> int:
        """Turn, move and wrap, and count those that touch the target."""
        if self._turn:
            self.steps *= self._spin
            self.angles += self._turn
        self.places += self.steps
        self.points -= np.floor(self.points / self._sizes) * self._sizes
        return int(np.count_nonzero(np.abs(self.places - complex(*TARGET)) < REACH))
