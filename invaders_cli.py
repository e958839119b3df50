"""The `invaders` command, safe from a `game.py` or an `engine.py` that comes earlier on the path."""

import gc
import os
import sys

# Importing makes many objects and little garbage. At Python's default, collecting is a tenth of the launch.
gc.set_threshold(20_000)

sys.path.insert(0, os.path.dirname(__file__))
try:
    import game  # noqa: F401
finally:
    del sys.path[0]

from game.cli.main import main

__all__ = ["main"]
