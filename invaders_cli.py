"""The `invaders` command, safe from a `game.py` or an `engine.py` that comes earlier on the path."""

import gc
import os
import sys

try:
    # Importing makes many objects and next to no garbage.
    gc.disable()
    sys.path.insert(0, os.path.dirname(__file__))
    import game  # noqa: F401

    del sys.path[0]
    from game.cli.main import main
finally:
    gc.freeze()
    gc.enable()

__all__ = ["main"]
