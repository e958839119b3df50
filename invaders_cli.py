"""The `invaders` command, safe from a `game.py` or an `engine.py` that comes earlier on the path."""

import gc
import os
import sys

sys.path.insert(0, os.path.dirname(__file__))
# Importing makes many objects and next to no garbage.
gc.disable()
try:
    from game.cli.main import main
finally:
    del sys.path[0]
    gc.freeze()
    gc.enable()

__all__ = ["main"]
