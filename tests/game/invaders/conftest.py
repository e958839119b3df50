import itertools
import json

import pytest

from tests.game.playing import Played, write


@pytest.fixture
def play(content, tmp_path):
    """Start the main level, or one with another layout. Enemies hold their fire unless `hostile`."""
    serials = itertools.count()

    def play(*settings, layout=None, seed=1, hostile=False):
        level = "levels/invaders"
        if layout:
            text = f"scene: {level}\nchildren: {{Formation: {{layout: {json.dumps(layout)}}}}}"
            level = write(tmp_path, text, f"{next(serials)}.yaml")
        settings = settings if hostile else ("enemies.max_bullets=0", *settings)
        return Played(content, level, *(f"invaders.{each}" for each in settings), seed=seed)

    return play


@pytest.fixture
def shoot():
    """Put a player's bullet on the enemy in a cell, and run the tick in which it strikes."""

    def shoot(run, cell):
        level = run.level
        # A little low, so that it still strikes an enemy that drops on this tick.
        at = level.formation.enemies[cell].global_position + (0, 4)
        level.add_child(level.player.bullet.instantiate(position=at))
        run.step()
        return run.events("enemies_destroyed")[-1]

    return shoot


@pytest.fixture
def bomb():
    """Drop an enemy's bullet from just above a node, and wait until it is gone."""

    def bomb(run, node):
        at = node.global_position - (0, 16)
        bullet = run.level.add_child(run.level.formation.bullet.instantiate(by="enemy", position=at))
        run.until(lambda: bullet.is_freed)

    return bomb
