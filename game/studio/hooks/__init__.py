"""How the editor and the inspector treat each node type.

Each hook is a `functools.singledispatch` function. A game registers its own types in the module that
its declaration names as `editor`.
"""

from game.studio.hooks import engine_nodes, spawner, tiles  # noqa: F401  (they register the engine's types)
from game.studio.hooks.base import (
    SHAPE_COLOR,
    Palette,
    Swatch,
    draw_debug,
    has_hook,
    load_hooks,
    palette,
    preview,
    rect_frame,
    route,
    start_at,
    victim,
    win_connections,
)

__all__ = [
    "SHAPE_COLOR",
    "Palette",
    "Swatch",
    "draw_debug",
    "has_hook",
    "load_hooks",
    "palette",
    "preview",
    "rect_frame",
    "route",
    "start_at",
    "victim",
    "win_connections",
]
