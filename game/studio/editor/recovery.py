"""A recovery copy of unsaved changes, in case the editor crashes or is killed."""

import contextlib
import hashlib
import json
import uuid
from pathlib import Path
from typing import Any

import filelock

from engine.assets.files import write_atomically
from engine.modules.editing.scene_file import SceneFile
from engine.modules.editing.yaml_file import YamlFile
from engine.scenes.errors import ContentError
from game.studio.editor.model import Editor

KIND = "editor recovery"
FORMAT = 1


class Recovery:
    """Each editor has a file of its own in `folder`, and holds a lock beside it for as long as it runs."""

    def __init__(self, editor: Editor, folder: Path) -> None:
        self._editor = editor
        self._path = folder / f"{uuid.uuid4().hex}.json"
        self._lock = _lock_of(self._path)
        self._kept: list[tuple[Path, bytes]] = []

    def keep(self) -> bool:
        """Write what is unsaved, if that has changed. Returns whether the copy is up to date."""
        editor = self._editor
        now = [(file.path, file.contents) for file in editor.unsaved]
        if now == self._kept:
            return True
        record = {"kind": KIND, "format": FORMAT, "folder": str(editor.folder.resolve())}
        files = [self._entry(file) for file in editor.unsaved]
        try:
            if files:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._lock.acquire()
                write_atomically(self._path, json.dumps({**record, "files": files}, indent=1).encode())
            else:
                self._path.unlink(missing_ok=True)
        except OSError as cause:
            editor.say(
                f"Save soon: no spare copy can be kept in {self._path.parent} ({cause.strerror})", True
            )
            return False
        self._kept = now
        return True

    def close(self) -> None:
        """Write the copy and release the lock. Unsaved changes are restored on the next start."""
        self.keep()
        _release(self._lock)

    def restore(self) -> list[YamlFile]:
        """Restore what earlier editors of this folder left unsaved, as edits that can be undone."""
        restored: list[YamlFile] = []
        for path in sorted(self._path.parent.glob("*.json")):
            lock = _lock_of(path)
            # Skip a recovery file that is in use, damaged or from a newer version.
            with contextlib.suppress(OSError, ValueError, KeyError, TypeError, ContentError):
                lock.acquire()
                record = json.loads(path.read_bytes())
                wanted = (KIND, FORMAT, str(self._editor.folder.resolve()))
                if (record["kind"], record["format"], record["folder"]) == wanted:
                    restored += self._take_over(path, record["files"])
            _release(lock)
        self._editor.refresh()
        return restored

    def _take_over(self, path: Path, entries: list[dict[str, Any]]) -> list[YamlFile]:
        # If two copies hold the same file, leave the second for a later start.
        unsaved = {file.path.resolve() for file in self._editor.unsaved}
        if unsaved.intersection(Path(entry["path"]) for entry in entries):
            return []
        files = [self._reopen(entry) for entry in entries]
        if self.keep():
            path.unlink()
        return [file for file in files if file.is_modified]

    def _entry(self, file: YamlFile) -> dict[str, Any]:
        return {
            "path": str(file.path.resolve()),
            "home": str(self._editor.save_path(file).resolve()),
            "is_scene": isinstance(file, SceneFile),
            "began_as": None if file in self._editor.conflicts else _digest(file.stored),
            "text": file.text,
        }

    def _reopen(self, entry: dict[str, Any]) -> YamlFile:
        editor = self._editor
        home = Path(entry["home"])
        path = Path(entry["path"]) if Path(entry["path"]).exists() and not home.exists() else home

        def opened(text: str | None) -> YamlFile:
            return SceneFile(path, editor.library, text) if entry["is_scene"] else YamlFile(path, text)

        try:
            file = editor.find_open(path) or editor.keep_open(opened(None))
        except ContentError:
            # It is gone, or is no longer YAML.
            file = editor.keep_open(opened(entry["text"]))
        try:
            file.replace(entry["text"])
        except ContentError:
            # Another program has saved the file in an encoding that cannot hold this.
            file.replace(entry["text"].encode())
        if (
            file.is_modified
            and path.exists()
            and (file.is_stale or _digest(file.stored) != entry["began_as"])
        ):
            editor.conflicts.append(file)
        return file


def _digest(data: bytes | None) -> str:
    return hashlib.sha256(data or b"").hexdigest()


def _lock_of(path: Path) -> filelock.BaseFileLock:
    return filelock.FileLock(path.with_suffix(".lock"), timeout=0)


def _release(lock: filelock.BaseFileLock) -> None:
    if lock.is_locked:
        lock.release(force=True)
        with contextlib.suppress(OSError):
            Path(lock.lock_file).unlink()
