"""Backups of the losing side of a conflict."""

import filecmp
import itertools
import os
import shutil
from pathlib import Path

from engine.assets.files import write_atomically
from engine.assets.folders import shown
from engine.scenes.errors import Location, error


def write_backup(side: bytes | Path, beside: Path) -> Path:
    """Save some bytes, or a copy of a file, as `NAME.conflict-N`, which nothing loads.

    Returns the copy, which is an earlier one if that is the same. Raises ContentError.
    """
    paths = (beside.with_name(f"{beside.name}.conflict-{number}") for number in itertools.count(1))
    path = next(paths)
    try:
        while os.path.lexists(path):
            if path.is_file() and _holds(path, side):
                return path
            path = next(paths)
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(side, Path):
            shutil.copyfile(side, path)
        else:
            write_atomically(path, side)
    except OSError as cause:
        raise error(Location(shown(path)), f"cannot keep a copy as {shown(path)}: {cause.strerror}") from None
    return path


def _holds(path: Path, side: bytes | Path) -> bool:
    return filecmp.cmp(path, side, shallow=False) if isinstance(side, Path) else path.read_bytes() == side
