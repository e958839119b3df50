"""Following what other programs do to the files."""

from pathlib import Path

from engine.assets.files import file_stamp
from engine.assets.folders import SCENE_SUFFIXES, Folders
from engine.backend.batch import Batch
from engine.modules.editing.yaml_file import YamlFile
from engine.scenes.errors import ContentError
from game.studio.editor.model import Editor
from game.studio.reload import Watcher


class Outside:
    """Watches the open files, and all in the user's folder. One that both sides changed is a conflict."""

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
            # Only once it has held still for a poll, so that half a save is not read.
            if stamp == before.get(file.path) != self._handled.get(file.path):
                self._handled[file.path] = stamp
                is_new |= self._follow(file)
        others = [path for path in self._watcher.changes() if editor.find_open(path) is None]
        if others:
            editor.library.forget()
        if any(path.suffix not in SCENE_SUFFIXES for path in others):
            editor.canvas = Batch(editor.library.folders)
        editor.refresh(force=is_new or bool(others))
        return is_new or bool(others)

    def _follow(self, file: YamlFile) -> bool:
        editor = self._editor
        try:
            if not file.is_stale:
                return editor.is_unread(file)
            if file not in editor.unsaved:
                editor.reload(file)
                editor.say(f"Another program changed {file.path.name}, so it was read again.")
            elif file not in editor.conflicts:
                editor.conflicts.append(file)
        except ContentError as problem:
            first = problem.mistakes[0]
            editor.say(f"The file on disk cannot be read. {first.at}: {first.message}", is_refusal=True)
        return True
