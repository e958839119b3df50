"""When a formation fires, and from which enemy."""

from collections.abc import Mapping

import attrs

from engine import SceneTree
from game.invaders.enemy import Cell, Enemy
from game.invaders.player import Player
from game.invaders.tunables import Tunables


@attrs.define
class Gunnery:
    until_shot: float = 0.0

    def reload(self, tree: SceneTree, rate: float, extra_seconds: float = 0.0) -> None:
        tunables = tree.get(Tunables).enemies
        interval = tree.random.uniform(tunables.shortest_interval, tunables.longest_interval)
        self.until_shot = extra_seconds + interval / rate

    def choose_shooter(self, tree: SceneTree, enemies: Mapping[Cell, Enemy]) -> Enemy:
        """The lowest of a column: at times the one nearest the player, or else any."""
        # Cells are in reading order, so the last of each column is its lowest.
        lowest = sorted({column: enemy for (_, column), enemy in enemies.items()}.items())
        shooters = [enemy for _, enemy in lowest]
        player = tree.find(Player)
        if tree.random.random() < tree.get(Tunables).enemies.aim and player is not None:
            return min(shooters, key=lambda enemy: abs(enemy.global_position.x - player.global_position.x))
        return tree.random.choice(shooters)
