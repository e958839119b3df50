"""Colour chains: which enemies fall together, and for how many points."""

from collections.abc import Mapping

from game.invaders.enemy import Cell, Enemy
from game.invaders.tunables import ChainTunables

LONGEST_CHAIN = 5
"""In the classic rules. Each ship past it pays `EXTRA_SHIP` times the base."""
EXTRA_SHIP = 10
SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))
CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))
CLASSIC = ChainTunables(longest=LONGEST_CHAIN, extra_spread=0, diagonal=0, jumps=0)


def chain_of(
    enemies: Mapping[Cell, Enemy], hit: Cell, spread: int = 1, rules: ChainTunables = CLASSIC
) -> list[Cell]:
    """The hit enemy and the nearest of its colour, up to `spread` steps on, in reading order."""
    chain = [hit]
    color = enemies[hit].color
    done = 0
    for _ in range(max(1, spread + rules.extra_spread)):
        newest = chain[done:]
        done = len(chain)
        for cell in _neighbours(enemies, newest, rules):
            if cell in enemies and cell not in chain and enemies[cell].color == color:
                chain.append(cell)
    return sorted(chain[: rules.longest])


def _neighbours(enemies: Mapping[Cell, Enemy], cells: list[Cell], rules: ChainTunables) -> list[Cell]:
    found = []
    for row, column in cells:
        for down, across in SIDES + CORNERS if rules.diagonal else SIDES:
            cell = (row + down, column + across)
            is_gap = rules.jumps and cell not in enemies
            found.append((row + 2 * down, column + 2 * across) if is_gap else cell)
    return found


def points_for(ships: int, base: int) -> int:
    """The chain's length, times a Fibonacci number that grows with it, times `base`."""
    counted = min(ships, LONGEST_CHAIN)
    fibonacci = 1
    following = 1
    for _ in range(counted):
        fibonacci, following = following, fibonacci + following
    return (counted * fibonacci + (ships - counted) * EXTRA_SHIP) * base
