"""Atomic writes, and detecting that a file has changed."""

import contextlib
import os
import stat
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
RETRY_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


def retry_while_in_use(action: Callable[[], T]) -> T:
    """Retry an action briefly, as Windows refuses a file while a virus scanner has it open."""
    for seconds in RETRY_SECONDS:
        with contextlib.suppress(PermissionError):
            return action()
        time.sleep(seconds)
    return action()


def write_atomically(path: Path, data: bytes) -> None:
    """Even after a crash or a full disk, the file has all of its old content or all of the new.

    The exception is a file that another program keeps open on Windows, which can only be written in place.
    """
    if path.exists() and not (path.is_file() or path.is_dir()):
        # A pipe or a device is written to, not replaced.
        path.write_bytes(data)
        return
    path = Path(os.path.realpath(path))
    temporary = path.with_name(f".{path.name[:100]}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            temporary.chmod(stat.S_IMODE(path.stat().st_mode))
        try:
            retry_while_in_use(lambda: temporary.replace(path))
        except PermissionError:
            if not path.is_file():
                raise
            _write_in_place(path, data)
    finally:
        _remove(temporary)


def _write_in_place(path: Path, data: bytes) -> None:
    with path.open("r+b") as file:
        # Grow the file first, so that a full disk fails before any old byte is lost.
        file.truncate(max(len(data), path.stat().st_size))
        file.write(data)
        file.truncate()
        file.flush()
        os.fsync(file.fileno())


def _remove(path: Path) -> None:
    with contextlib.suppress(OSError):
        try:
            path.unlink()
        except PermissionError:
            # Windows does not delete a read-only file.
            path.chmod(stat.S_IWRITE)
            path.unlink()


def file_stamp(path: Path) -> object:
    """A value that changes with every save, even a save by rename."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def remove_leftovers(folder: Path) -> None:
    """Delete the temporary files of interrupted writes. No other process may be writing in the folder."""
    for path in folder.glob(".*.[0-9]*.tmp"):
        _remove(path)
