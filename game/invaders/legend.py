"""What the characters of a layout stand for."""

from collections.abc import Iterator, Mapping
from pathlib import PurePath
from random import Random
from typing import Literal

import attrs

from engine import PackedScene, Swatch, prop, required
from game.invaders.enemy import COLORS, Cell, Enemy, EnemyColor
from game.invaders.layout import RANDOM


@attrs.frozen
class Recruit:
    """One character of a formation's `legend`."""

    enemy: PackedScene[Enemy] = required("Its scene.")
    color: Literal["blue", "red", "green", "yellow", "random"] = prop("random", "Its colour.")


def fixed_color(letter: str, legend: Mapping[str, Recruit]) -> EnemyColor | None:
    if letter not in legend:
        return COLORS.get(letter.upper())
    color = legend[letter].color
    return None if color == "random" else color


def random_color(random: Random, cluster: float, cell: Cell, earlier: Mapping[Cell, Enemy]) -> EnemyColor:
    """With no `cluster` it draws one number, which stored replays rely on."""
    row, column = cell
    beside = [earlier[each].color for each in ((row - 1, column), (row, column - 1)) if each in earlier]
    if cluster and beside and random.random() < cluster:
        return random.choice(beside)
    return random.choice(list(COLORS.values()))


def swatches_of(usual: PackedScene[Enemy], legend: Mapping[str, Recruit]) -> Iterator[Swatch]:
    for letter in dict.fromkeys((*COLORS, RANDOM, *legend)):
        color = fixed_color(letter, legend)
        enemy = legend[letter].enemy if letter in legend else usual
        name = PurePath(enemy.origin.at.file).stem if letter in legend else "enemy"
        title = f"{name} ({color or 'any colour'})"
        if issubclass(enemy.kind, Enemy) and (color or letter in legend):
            own = (each for each in COLORS.values() if each in enemy.properties)
            properties = {**enemy.properties, "color": color or next(own, "blue")}
            yield Swatch(letter, title, attrs.evolve(enemy, properties=properties))
        else:
            yield Swatch(letter, title)
