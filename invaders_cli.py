"""The `invaders` command, safe from a `game.py` or an `engine.py` that comes earlier on the path."""

import os
import sys

# Nothing here multiplies large matrices, and numpy would start a busy thread for that on each core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
sys.path.insert(0, os.path.dirname(__file__))
try:
    import game  # noqa: F401
finally:
    del sys.path[0]

from game.cli.main import main

__all__ = ["main"]
