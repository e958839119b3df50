"""Colour chains: which enemies fall together, and for how many points."""

from collections.abc import Mapping

from game.invaders.enemy import Cell, Enemy

LONGEST_CHAIN = 5


def chain_of(enemies: Mapping[Cell, Enemy], hit: Cell, spread: int = 1) -> list[Cell]:
    """The hit enemy and the nearest of its colour, up to `spread` steps on, in reading order."""
    chain = [hit]
    for _ in range(spread):
        for row, column in tuple(chain):
            for cell in ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)):
                if cell in enemies and cell not in chain and enemies[cell].color == enemies[hit].color:
                    chain.append(cell)
    return sorted(chain[:LONGEST_CHAIN])


def points_for(ships: int, base: int) -> int:
    """The chain's length, times a Fibonacci number that grows with it, times `base`."""
    fibonacci = 1
    following = 1
    for _ in range(ships):
        fibonacci, following = following, fibonacci + following
    return ships * fibonacci * base
