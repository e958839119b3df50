"""Colour chains: who falls with a hit enemy, and for how many points."""

from collections.abc import Mapping

from game.invaders.enemy import Cell, Enemy


def chain_of(enemies: Mapping[Cell, Enemy], hit: Cell) -> list[Cell]:
    """The hit enemy and its direct neighbours of the same colour, in reading order."""
    row, column = hit
    cells = [(row - 1, column), (row, column - 1), hit, (row, column + 1), (row + 1, column)]
    return [cell for cell in cells if cell in enemies and enemies[cell].color == enemies[hit].color]


def points_for(ships: int, base: int) -> int:
    fibonacci, following = 1, 1
    for _ in range(ships):
        fibonacci, following = following, fibonacci + following
    return ships * fibonacci * base
