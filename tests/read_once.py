"""No test changes the shipped files, so each is parsed, decoded and looked for only once in a process.

Every new Content would otherwise do that again, which is half the time of a load. Scenes are still built
and checked by each, and the files that a test writes are always read afresh.
"""

import functools
import os

import pytest

from engine.assets import folders
from engine.scenes import sprites
from engine.scenes.document import Document
from game import SHIPPED

ROOTS = tuple(f"{root}{os.sep}" for root in (SHIPPED / "data", SHIPPED / "assets", folders.DEFAULT_ASSETS))


def is_shipped(path):
    return f"{path}{os.sep}".startswith(ROOTS)


def cached_if(condition, function):
    cached = functools.cache(function)
    return lambda first, *rest, **named: (cached if condition(first) else function)(first, *rest, **named)


def is_shipped_sheet(files):
    return all(is_shipped(path) for path in files if path)


def install():
    patch = pytest.MonkeyPatch()
    patch.setattr(Document, "load", staticmethod(cached_if(is_shipped, Document.load)))
    patch.setattr(sprites, "read_sheet", cached_if(is_shipped_sheet, sprites.read_sheet))
    patch.setattr(folders, "is_misspelt", cached_if(is_shipped, folders.is_misspelt))
    patch.setattr(folders, "leads_outside", cached_if(is_shipped, folders.leads_outside))
    patch.setattr(folders, "find_in", cached_if(is_shipped, folders.find_in))
