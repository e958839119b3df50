"""Runs functions in another process, since pyglet settles on a display and a sound driver once."""

import contextlib
import ctypes.util
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor

import pytest


def needs(library):
    return pytest.mark.skipif(not ctypes.util.find_library(library), reason=f"lib{library} is not installed")


def _prepare(variables):
    os.environ.pop("DISPLAY", None)
    os.environ.update({"PYGLET_HEADLESS": "1", "PYGLET_AUDIO": "openal,silent", **variables})


@contextlib.contextmanager
def process_with_no_display(**variables):
    """Gives `call(function, *args)`."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare, (variables,)) as pool:
        yield lambda function, *args: pool.submit(function, *args).result(timeout=120)
