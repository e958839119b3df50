"""Undo and redo: each file's own edits, and the changes that span files."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import attrs

from engine.modules.editing.scene_file import SceneFile
from engine.modules.editing.yaml_file import YamlFile

if TYPE_CHECKING:
    from game.studio.editor.model import Editor


@attrs.define
class FolderChange:
    """A change to several files, or to a file's place. Its functions may raise ContentError."""

    title: str
    do: Callable[[], object]
    undo: Callable[[], object]
    depths: dict[YamlFile, int] = attrs.Factory(dict)
    """How many edits each open file had when it was last done or undone."""


class History:
    """Files are undone separately, but a FolderChange only after every edit that came later."""

    def __init__(self, editor: "Editor") -> None:
        self._editor = editor
        self._done: list[FolderChange] = []
        self._undone: list[FolderChange] = []
        self._protected: dict[YamlFile, set[bytes]] = {}
        """Texts that came from another program or won a conflict. Undo backs one up before dropping it."""

    @property
    def can_undo(self) -> bool:
        return bool(self._done) or any(file.can_undo for file in self._at_hand)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) or self._file_to_redo() is not None

    @property
    def _at_hand(self) -> list[YamlFile]:
        """The file that was edited last, and then the scene that shows."""
        return [file for file in (self._editor.last_edited, self._editor.current) if file is not None]

    def protect(self, file: YamlFile) -> None:
        """Have undo back up the file's present text before it drops it."""
        self._protected.setdefault(file, set()).add(file.contents)

    def make(self, change: FolderChange) -> None:
        """Do a change, and keep it for undo. Raises ContentError."""
        self._run(change, change.do, change.title)
        self._done.append(change)
        self._drop_redo()

    def note_edit(self) -> None:
        if self._undone:
            self._drop_redo()

    def undo(self) -> None:
        editor = self._editor
        files = self._at_hand + editor.files * bool(self._done)
        depths = self._done[-1].depths if self._done else {}
        file = next((each for each in files if each.depth > depths.get(each, 0)), None)
        with editor.attempt():
            if file is not None:
                self._turn_to(file)
                if file.contents in self._protected.get(file, ()):
                    editor.say(f"What you undid is kept as {editor.back_up(file).name}.")
                file.undo()
            elif self._done:
                # One that fails is dropped, so that it does not block the edits before it.
                change = self._done.pop()
                self._run(change, change.undo, f"Undone: {change.title}")
                self._undone.append(change)
        editor.refresh()

    def redo(self) -> None:
        editor = self._editor
        file = self._file_to_redo()
        with editor.attempt():
            if file is not None:
                self._turn_to(file)
                file.redo()
            elif self._undone:
                change = self._undone.pop()
                self._run(change, change.do, change.title)
                self._done.append(change)
        editor.refresh()

    def _file_to_redo(self) -> YamlFile | None:
        files = self._at_hand[:1] + self._editor.files * bool(self._done or self._undone)
        if self._undone:
            files = [each for each in files if each.depth < self._undone[-1].depths.get(each, 0)]
        return next((each for each in files if each.can_redo), None)

    def _turn_to(self, file: YamlFile) -> None:
        if isinstance(file, SceneFile) and file not in self._at_hand:
            self._editor.open(file.path)
        self._editor.last_edited = file

    def _run(self, change: FolderChange, action: Callable[[], object], message: str) -> None:
        try:
            action()
        finally:
            self._editor.library.forget()
            self._editor.refresh(force=True)
        change.depths = {file: file.depth for file in self._editor.files}
        self._editor.say(message)

    def _drop_redo(self) -> None:
        """Undone texts may hold names that the folder no longer has."""
        self._undone.clear()
        for file in self._editor.files:
            file.drop_redo()
