"""A small JSON file that survives kills, full disks, damage, newer versions and a second copy of the game."""

import contextlib
import copy
import errno
import itertools
import json
import os
import threading
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any

from engine.tools import file_stamp, remove_leftovers, retry_while_in_use, write_atomically
from game.shell.saves.writer import Writer

FORMAT = 1
LOCK_SECONDS = 5
MAX_COUNT = 10**30 - 1
"""A higher score is saved as this."""
Sections = dict[str, Any]


class _Newer(Exception):
    pass


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Lock a folder against other copies of the game. A timeout raises OSError, like any other failure."""
    import filelock  # Slow to import, and the first frame writes nothing. `warm_up` has it ready for play.

    folder.mkdir(parents=True, exist_ok=True)
    with filelock.FileLock(folder / ".lock", timeout=LOCK_SECONDS):
        remove_leftovers(folder)
        yield


class SavedFile:
    """Sections of keys and values. With no path, it lives in memory.

    `checks` says of each section whether a key and its value are valid. Other sections are kept as they are.
    `tidy` may change the sections just before they are written, once other copies' changes are in.
    """

    def __init__(
        self,
        path: Path | None,
        checks: dict[str, Callable[[str, Any], bool]],
        writer: Writer,
        notify: Callable[[str], None],
        tidy: Callable[[Sections], None] = lambda sections: None,
    ) -> None:
        self.path = path
        self._checks = checks
        self._writer = writer
        self._notify = notify
        self.sections: Sections = {name: {} for name in checks}
        self._unsaved: dict[tuple[str, str], tuple[Any, bool]] = {}
        self._lock = threading.Lock()
        self._tidy = tidy
        self._stamp = path and file_stamp(path)
        if path is not None:
            with self._reporting(path):
                try:
                    self.sections = self._read(path)
                except ValueError:
                    self.sections = self._last_good(path) or self.sections
                    self.save()

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def put(self, section: str, key: str, value: Any, keep_higher: bool = False) -> None:
        """Change a value in memory; `save` writes it. None removes the key."""
        if value is not None and not self._checks[section](key, value):
            raise ValueError(f"cannot save {value!r} as {key!r} in `{section}`: it could not be read again")
        with self._lock:
            if _change(self.sections[section], key, value, keep_higher):
                self._unsaved[section, key] = (value, keep_higher)

    def refresh(self) -> None:
        """Reload the file if another copy of the game has changed it."""
        if self.path is None or (stamp := file_stamp(self.path)) == self._stamp:
            return
        self._stamp = stamp
        # Copy these before reading, so that a change saved in between is in one or the other.
        with self._lock:
            unsaved = dict(self._unsaved)
        # The next save reports whatever is wrong with the file.
        with contextlib.suppress(ValueError, OSError, _Newer):
            self.sections = _with_changes(self._read(self.path), unsaved)

    def restore_set_aside(self, keep_higher: Collection[str] = ()) -> None:
        """Merge in valid files that an earlier version set aside as damaged because they were over 1 MB.

        They replace an existing value only in the sections of `keep_higher`.
        """
        path = self.path
        if path is None:
            return
        for aside in sorted(path.parent.glob(f"{path.name}.damaged-*")):
            with contextlib.suppress(ValueError, OSError, _Newer):
                found = self._read(aside)
                for name in self._checks:
                    for key, value in found[name].items():
                        if name in keep_higher or key not in self.sections[name]:
                            self.put(name, key, value, name in keep_higher)
                if self.save():
                    aside.replace(_free_name(path, "restored"))
                    self._notify(f"What was set aside as {aside.name} is back in {path.name}.")

    def save_soon(self) -> None:
        """Save without waiting for the disk."""
        if self.path is not None:
            self._writer.submit(self, self.save)

    def save(self) -> bool:
        """Write the changes over what is on disk now, and return whether it could. Safe on another thread."""
        path = self.path
        if path is None:
            return False
        with self._reporting(path), locked(path.parent):
            try:
                sections = self._read(path)
            except ValueError:
                last_good = self._last_good(path)
                self._set_aside(path, is_restored=last_good is not None)
                sections = last_good or self._in_memory()
            with self._lock:
                written = dict(self._unsaved)
            self._tidy(_with_changes(sections, written))
            data = (json.dumps({"format": FORMAT, **sections}, indent=2) + "\n").encode()
            write_atomically(path, data)
            write_atomically(_backup_of(path), data)
            with self._lock:
                self._unsaved = {key: new for key, new in self._unsaved.items() if written.get(key) != new}
            return True
        return False

    def _read(self, path: Path) -> Sections:
        """Raises ValueError if the file is damaged."""
        try:
            with retry_while_in_use(lambda: path.open("rb")) as file:
                sections = json.load(file)
        except FileNotFoundError:
            if path.parent.is_file():
                # Windows reports this as a missing file.
                raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR)) from None
            return self._in_memory()
        except RecursionError as cause:
            raise ValueError from cause
        version = sections.pop("format", None) if isinstance(sections, dict) else None
        if type(version) is not int or version < 1:
            raise ValueError
        if version > FORMAT:
            raise _Newer
        for name, is_valid in self._checks.items():
            section = sections.setdefault(name, {})
            if not isinstance(section, dict) or not all(itertools.starmap(is_valid, section.items())):
                raise ValueError
        return dict(sections)

    def _in_memory(self) -> Sections:
        with self._lock:
            return {name: copy.copy(section) for name, section in self.sections.items()}

    def _last_good(self, path: Path) -> Sections | None:
        with contextlib.suppress(ValueError, OSError):
            return self._read(_backup_of(path)) if _backup_of(path).exists() else None
        return None

    def _set_aside(self, path: Path, is_restored: bool) -> None:
        """Copy a damaged file aside. It is not moved, so that after a crash the next start repeats this."""
        aside = _free_name(path, "damaged")
        write_atomically(aside, path.read_bytes())
        restored = "the last good copy is in use" if is_restored else "it starts afresh"
        self._notify(f"{path.name} was damaged, so {restored}. The bad file is kept as {aside.name}.")

    @contextlib.contextmanager
    def _reporting(self, path: Path) -> Iterator[None]:
        try:
            yield
        except _Newer:
            self._notify(
                f"{path.name} is from a newer version. It is left as it is, and changes are not saved."
            )
        except OSError as cause:
            self._notify(cannot_save(path.parent, cause))


def cannot_save(folder: Path, cause: OSError) -> str:
    return f"Cannot save in {folder} ({cause.strerror or 'another copy is busy with it'}). Play goes on."


def _backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.backup")


def _free_name(path: Path, word: str) -> Path:
    names = (path.with_name(f"{path.name}.{word}-{number}") for number in itertools.count(1))
    return next(name for name in names if not name.exists())


def _with_changes(sections: Sections, changes: dict[tuple[str, str], tuple[Any, bool]]) -> Sections:
    for (section, key), (value, keep_higher) in changes.items():
        _change(sections[section], key, value, keep_higher)
    return sections


def _change(section: dict[str, Any], key: str, value: Any, keep_higher: bool) -> bool:
    if keep_higher and value <= section.get(key, 0):
        return False
    if value is None:
        section.pop(key, None)
    else:
        section[key] = value
    return True
