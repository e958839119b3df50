"""Checks the designer's whole folder, as `invaders check` does, in a background process."""

import contextlib
import multiprocessing
import os
import signal
from collections.abc import Iterable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from engine.assets.files import file_stamp
from engine.assets.folders import SCENE_SUFFIXES, shown, visible_files
from engine.core.properties import KIND_OF_SUFFIX
from engine.modules.tiles.maps.importer import TILED_SUFFIXES, is_map_file
from engine.scenes.errors import ContentError, Location, Mistake
from game.shell.run.workers import own_code_first
from game.studio.checking import check_all
from game.studio.editor.drafts import DraftContent
from game.studio.editor.model import Editor
from game.studio.editor.playtest import describe
from game.studio.editor.problems import Problem
from game.studio.reload import WATCHED

Drafts = dict[Path, str]
"""The unsaved texts, by the path that each would be saved to."""


class FolderCheck:
    """Call `poll` now and then. It never waits for the process."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._found: list[Mistake] = []
        self._asked: object = None
        """The state of the files that were last sent to be checked."""
        self._checked_version = -1
        self._is_busy = False
        self._worker: tuple[Connection, BaseProcess] | None = None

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
        found = (each for each in self._found if each.at[:3] not in listed and each.at.file != here)
        return sorted((Problem(each, None) for each in found), key=lambda each: each.is_warning)

    def poll(self) -> bool:
        """Collect the result, and ask again if a file has changed. Returns whether to redraw."""
        before = (self._found, self.is_current)
        try:
            self._exchange()
        except (EOFError, OSError):
            self.close()
            self._asked = self._state()
            self._found = [Mistake(Location(shown(self._editor.folder)), _failed("its process ended"))]
        return before != (self._found, self.is_current)

    def close(self) -> None:
        if self._worker is not None:
            pipe, process = self._worker
            process.kill()
            process.join()
            pipe.close()
        self._worker = None
        self._is_busy = False

    def _exchange(self) -> None:
        if self._is_busy and self._worker is not None:
            pipe, process = self._worker
            if not pipe.poll():
                # On Windows, the pipe of a process that dies as it starts is never closed.
                if not process.is_alive():
                    raise EOFError
                return
            found = pipe.recv()
            self._found = self._found if found is None else found
            self._is_busy = False
        state = self._state()
        if state == self._asked:
            self._checked_version = self._editor.version
            return
        self._checked_version = -1
        self._is_busy = True
        if self._worker is None:
            self._start()
        else:
            self._worker[0].send(state[0])
            self._asked = state

    def _state(self) -> tuple[Drafts, dict[Path, object]]:
        editor = self._editor
        drafts = {editor.save_path(file): file.text for file in editor.unsaved}
        roots = (editor.folder, *editor.library.folders.assets[:1])
        return drafts, {path: file_stamp(path) for root in roots for path in visible_files(root, WATCHED)}

    def _start(self) -> None:
        spawning = multiprocessing.get_context("spawn")
        mine, theirs = spawning.Pipe()
        process = spawning.Process(target=_work, args=(theirs, self._editor.data), daemon=True)
        with own_code_first():
            process.start()
        theirs.close()
        self._worker = (mine, process)


def _work(pipe: Connection, data: Path) -> None:
    # The editor handles Ctrl+C.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    content = DraftContent(data)
    # If the editor is killed, the pipe breaks and this process exits.
    with contextlib.suppress(EOFError, OSError):
        # The editor sends nothing until it is known to be read, as a full pipe would block it.
        pipe.send(None)
        while True:
            pipe.send(mistakes_of_folder(content, pipe.recv()))


def mistakes_of_folder(content: DraftContent, drafts: Drafts) -> list[Mistake]:
    """The mistakes and then the warnings. Shipped files are checked only if the folder replaces one."""
    library = content.library
    content.reader.exists = library.has_file
    vars(content).pop("tunables", None)
    library.forget()
    library.reported_assets.clear()
    # Until it is saved, an edit of a shipped scene stands in for the shipped file.
    drafts = {path if path.exists() else _shipped(content, path) or path: drafts[path] for path in drafts}
    for path, text in drafts.items():
        library.draft(path, text)
    folder = content.folders.data[0]
    scenes = [*visible_files(folder, SCENE_SUFFIXES), *drafts]
    has_assets = content.folders.assets[0] not in content.catalog.folders.assets
    assets = list(visible_files(content.folders.assets[0], WATCHED)) if has_assets else []
    found: list[Mistake] = []
    try:
        if _replaces_shipped(content, scenes, assets):
            check_all(content, (), is_data=True)
        elif files := (*scenes, *filter(_can_be_checked, assets)):
            check_all(content, files, is_data=False)
    except ContentError as problem:
        found = problem.mistakes
    except Exception as problem:
        found = [Mistake(Location(shown(folder)), _failed(describe(problem)))]
    for path in drafts:
        library.draft(path, None)
    return [*found, *sorted(library.warnings)]


def _shipped(content: DraftContent, path: Path) -> Path | None:
    """The shipped scene that a file in the designer's folder replaces."""
    key = content.library.key_of(path)
    if key is None and path.is_relative_to(content.folders.data[0]):
        key = path.relative_to(content.folders.data[0]).with_suffix("").as_posix()
    folder, _, name = (key or "").partition("/")
    return content.catalog.folders.find(folder, name, *SCENE_SUFFIXES) if name else None


def _replaces_shipped(content: DraftContent, scenes: Iterable[Path], assets: Iterable[Path]) -> bool:
    names = (path.relative_to(content.folders.assets[0]).with_suffix("").as_posix() for path in assets)
    return any(_shipped(content, path) for path in scenes) or any(
        content.catalog.folders.find(folder, name, *WATCHED)
        for folder, _, name in (each.partition("/") for each in names)
        if name
    )


def _can_be_checked(asset: Path) -> bool:
    """A sheet's JSON is checked with its picture, and a tile set with its map."""
    suffix = asset.suffix.lower()
    return is_map_file(asset) or (suffix in KIND_OF_SUFFIX and suffix not in TILED_SUFFIXES)


def _failed(cause: str) -> str:
    return f"the folder could not be checked, as {cause}; run `invaders check` on it"
