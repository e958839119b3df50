"""Checks the designer's whole folder, as `invaders check` does, in a background process."""

import os
from multiprocessing.connection import Connection
from pathlib import Path

from engine.assets.folders import SCENE_SUFFIXES, Folders, shown, visible_files
from engine.scenes.errors import Mistake
from game.studio.editor.file_edits import listed
from game.studio.editor.model import Editor
from game.studio.editor.problems import Problem
from game.studio.editor.rechecking import Drafts, Rechecker, failure
from game.studio.editor.worker import Worker
from game.studio.reload import stamps_of

BROKEN = "Now something is wrong in"


class FolderCheck:
    """Call `poll` now and then. It never waits for the process."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._found: list[Mistake] | None = None
        self._asked: object = None
        """The state of the files that were last sent to be checked."""
        self._checked_version = -1
        self._is_busy = False
        self._worker: Worker | None = None

    @property
    def is_current(self) -> bool:
        """Whether `problems` takes in the last edit."""
        return self._checked_version == self._editor.version

    @property
    def problems(self) -> list[Problem]:
        """Those that the current scene does not list itself, mistakes first."""
        editor = self._editor
        listed = {each.mistake.at[:3] for each in editor.problems}
        here = shown(editor.file.path) if editor.current and not self.is_current else None
        found = (each for each in self._found or () if each.at[:3] not in listed and each.at.file != here)
        return sorted((Problem(each, None) for each in found), key=lambda each: each.is_warning)

    def poll(self) -> bool:
        """Collect the result, and ask again if a file has changed. Returns whether to redraw."""
        before = (self._found, self.is_current)
        if self._is_busy:
            self._collect()
        if not self._is_busy:
            self._ask()
        return before != (self._found, self.is_current)

    def close(self) -> None:
        if self._worker is not None:
            self._worker.close()
        self._worker = None
        self._is_busy = False

    def _collect(self) -> None:
        assert self._worker is not None
        for found in self._worker.receive():
            self._is_busy = False
            if found is not None:
                self._tell_of_new(found)
                self._found = found
        if self._worker.has_ended:
            self.close()
            self._asked = self._state()
            self._found = [failure(self._editor.folder, "its process ended")]

    def _tell_of_new(self, found: list[Mistake]) -> None:
        """Name the other files that the last change broke, whichever tab shows."""
        editor = self._editor
        known = {(each.at.file, each.message) for each in (found if self._found is None else self._found)}
        files = {each.at.file for each in found if (each.at.file, each.message) not in known}
        if editor.current is not None:
            files.discard(shown(editor.file.path))
        if editor.message.startswith(BROKEN):
            editor.say("")
        if files and not editor.is_error:
            editor.say(f"{BROKEN} {listed(sorted(map(Path, files)))}. See Mistakes.", is_error=True)

    def _ask(self) -> None:
        state = self._state()
        if state == self._asked:
            self._checked_version = self._editor.version
            return
        self._checked_version = -1
        self._is_busy = True
        if self._worker is None:
            self._worker = Worker(_work, self._editor.data)
        else:
            self._worker.send(state[0])
            self._asked = state

    def _state(self) -> tuple[Drafts, dict[Path, object]]:
        editor = self._editor
        drafts = {editor.save_path(file): file.text for file in editor.unsaved}
        own = Folders((), editor.library.folders.assets[:1])
        return drafts, stamps_of(own, visible_files(editor.folder, SCENE_SUFFIXES))


def _work(pipe: Connection, data: Path) -> None:
    if hasattr(os, "nice"):
        os.nice(5)
    checker = Rechecker(data)
    # This says that it is reading.
    pipe.send(None)
    while True:
        pipe.send(checker.mistakes(pipe.recv()))
