"""What the `tree` fixture is made from."""

import functools
import importlib.util
from collections.abc import Callable
from importlib import metadata
from importlib.machinery import PathFinder

from engine.core.tree import SceneTree

ENTRY_POINTS = "invaders.testing"
SEED = 1


def new_tree() -> SceneTree:
    """An empty, seeded tree with every installed game's tunables."""
    return _factory()(SEED)


@functools.cache
def _factory() -> Callable[[int], SceneTree]:
    """A project whose own module hides the factory's package can use no game, and gets a bare tree."""
    for point in metadata.entry_points(group=ENTRY_POINTS, name="content"):
        if not _is_hidden(point.module):
            factory: Callable[[int], SceneTree] = point.load()().new_tree
            return factory
    return SceneTree


def _is_hidden(module: str) -> bool:
    """Imports nothing, as a project's own script may open a window."""
    package, inner, *_ = module.split(".")
    spec = importlib.util.find_spec(package)
    folders = list(spec.submodule_search_locations or ()) if spec else []
    return PathFinder.find_spec(inner, folders) is None
