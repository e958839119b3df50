"""What the characters of a layout stand for."""

from collections.abc import Mapping
from random import Random
from typing import Literal

import attrs

from engine import PackedScene, prop, required
from game.invaders.enemy import COLORS, Cell, Enemy, EnemyColor


@attrs.frozen
class LegendEntry:
    """One character of a formation's `legend`."""

    enemy: PackedScene[Enemy] = required("Its scene.")
    color: Literal["blue", "red", "green", "yellow", "random"] = prop("random", "Its colour.")


def fixed_color(letter: str, legend: Mapping[str, LegendEntry]) -> EnemyColor | None:
    if letter not in legend:
        return COLORS.get(letter.upper())
    color = legend[letter].color
    return None if color == "random" else color


def random_color(random: Random, cluster: float, cell: Cell, earlier: Mapping[Cell, Enemy]) -> EnemyColor:
    """With `cluster` at 0 this must take exactly one random number, or stored replays would differ."""
    row, column = cell
    neighbours = [earlier[each].color for each in ((row - 1, column), (row, column - 1)) if each in earlier]
    if cluster and neighbours and random.random() < cluster:
        return random.choice(neighbours)
    return random.choice(list(COLORS.values()))
