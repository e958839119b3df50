"""Who is in a formation, and the room that they take."""

import attrs

from engine import Rect, Vec2, hit
from game.invaders.enemy import CHAIN, Cell, Enemy
from game.invaders.scoring import chain_of


@attrs.define
class Outline:
    """Round some enemies, from their formation's position."""

    rect: Rect = Rect(0, 0, 0, 0)
    _places: list[Vec2] = attrs.field(factory=list)
    _sizes: list[Vec2] = attrs.field(factory=list)

    def follow(self, enemies: dict[Cell, Enemy], origin: Vec2) -> None:
        """Comparing is many times cheaper than measuring, and most enemies keep their places."""
        places = [enemy.position for enemy in enemies.values()]
        sizes = [enemy.size for enemy in enemies.values()]
        if enemies and (places != self._places or sizes != self._sizes):
            lefts, tops, rights, bottoms = zip(*(enemy.box for enemy in enemies.values()), strict=True)
            self.rect = Rect(min(lefts), min(tops), max(rights), max(bottoms)).moved(-origin)
        self._places = places
        self._sizes = sizes


def strike_chain(in_grid: dict[Cell, Enemy], start: Cell, spread: int) -> list[Cell]:
    """Hit the chain round a shot enemy, and return the cells that fall. Armour can save a neighbour."""
    if start not in in_grid:
        return [start]
    chain = {cell: in_grid[cell] for cell in chain_of(in_grid, start, spread)}
    return [
        cell
        for cell, enemy in chain.items()
        if cell == start or enemy.is_queued_for_deletion or hit(enemy, weapon=CHAIN)
    ]
