"""Reloads files that other programs change, and resolves conflicts with unsaved edits."""

import contextlib
from pathlib import Path

from engine.assets.files import file_stamp
from engine.assets.folders import SCENE_SUFFIXES, Folders
from engine.backend.batch import Batch
from engine.modules.editing.yaml_file import YamlFile
from engine.scenes.errors import ContentError
from game.studio.editor.backups import write_backup
from game.studio.editor.model import Editor
from game.studio.reload import Watcher


class ChangeWatcher:
    """Watches the open files and the user's folder. A file that both sides have changed is a conflict."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._watcher = Watcher(Folders([editor.folder], editor.library.folders.assets[:1]), ())
        self._seen: dict[Path, object] = {}
        self._handled: dict[Path, object] = {}

    def poll(self) -> bool:
        """Returns whether there is anything new to show."""
        editor = self._editor
        editor.follow_copies()
        before = self._seen
        self._seen = {file.path: file_stamp(file.path) for file in editor.files}
        is_new = False
        for file in editor.files:
            stamp = self._seen[file.path]
            # Wait until it is unchanged for one poll, so that a half-written file is not read.
            if stamp == before.get(file.path) != self._handled.get(file.path):
                self._handled[file.path] = stamp
                is_new |= self._follow(file)
        others = [path for path in self._watcher.changes() if editor.find_open(path) is None]
        if others:
            editor.library.forget()
        if any(path.suffix.lower() not in SCENE_SUFFIXES for path in others):
            editor.canvas = Batch(editor.library.folders)
        editor.refresh(force=is_new or bool(others))
        return is_new or bool(others)

    def _follow(self, file: YamlFile) -> bool:
        editor = self._editor
        try:
            if not file.is_stale:
                return editor.is_unreadable(file)
            if file not in editor.unsaved:
                editor.reload(file)
                editor.say(f"Another program changed {file.path.name}, so it was read again.")
            elif file not in editor.conflicts:
                editor.conflicts.append(file)
        except ContentError as problem:
            first = problem.mistakes[0]
            editor.say(f"The file on disk cannot be read. {first.at}: {first.message}", is_error=True)
        return True


def resolve_conflict(editor: Editor, file: YamlFile, keeps_mine: bool) -> None:
    """The losing text is backed up in a file. If it is valid YAML, one undo also brings it back."""
    editor.follow_copies()
    if keeps_mine:
        _keep_mine(editor, file)
    else:
        _take_theirs(editor, file)
    editor.conflicts = [each for each in editor.conflicts if each is not file]
    editor.last_edited = file if file in editor.files else None
    editor.refresh(force=True)


def _keep_mine(editor: Editor, file: YamlFile) -> None:
    mine = file.contents
    # A shipped file is never overwritten.
    overwrites = file.path.exists() and editor.save_path(file) == file.path
    if overwrites:
        editor.say(f"Their text is kept as {write_backup(file.path, file.path).name}.")
    with contextlib.suppress(ContentError):
        editor.reload(file)
    file.replace(mine)
    editor.history.protect(file)
    if file.is_stale:
        file.save(editor.save_path(file), overwrite=overwrites)


def _take_theirs(editor: Editor, file: YamlFile) -> None:
    kept = f"Your text is kept as {editor.back_up(file).name}."
    try:
        editor.reload(file)
    except ContentError as problem:
        # The invalid version stays on disk. Until it is fixed, show the last text that was read.
        if file.stored is None or not file.path.exists():
            editor.close(file)
        else:
            file.replace(file.stored)
        first = problem.mistakes[0]
        editor.say(f"{kept} Theirs cannot be shown. {first.at}: {first.message}", is_error=True)
    else:
        editor.say(kept)
