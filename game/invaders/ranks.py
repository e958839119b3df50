"""Who is in a formation, and the room that they take."""

import attrs

from engine import Health, Rect, Vec2
from game.invaders.enemy import Cell, Enemy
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


def strike_chain(in_grid: dict[Cell, Enemy], hit: Cell, spread: int) -> list[Cell]:
    """Who falls with a hit enemy. An armoured neighbour takes one hit, and falls only if that is its last."""
    if hit not in in_grid:
        return [hit]
    chain = {cell: in_grid[cell] for cell in chain_of(in_grid, hit, spread)}
    return [
        cell
        for cell, enemy in chain.items()
        if cell == hit or all(health.absorb(1) for health in enemy.children_of_type(Health))
    ]
