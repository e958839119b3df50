"""The pytest plugin. Every project's pytest loads it, so it imports the engine only for a test that asks."""

from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from engine import SceneTree


@pytest.fixture
def tree() -> "SceneTree":
    """An empty, seeded SceneTree with every installed game's tunables."""
    from engine.testing import new_tree

    return new_tree()
