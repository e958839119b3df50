"""Save As, duplicate, rename, delete and restore. Each is one step of undo, and raises ContentError."""

import contextlib
import itertools
import os
import uuid
from collections.abc import Callable
from pathlib import Path

from engine.assets import limits
from engine.assets.files import retry_while_in_use, write_atomically
from engine.assets.folders import SCENE_SUFFIXES, is_misspelt, shown, visible_files
from engine.modules.editing.scene_file import SceneFile
from engine.modules.editing.yaml_file import YamlFile
from engine.scenes.errors import Location, error
from engine.scenes.text import read_bytes
from game.studio.editor.flags import Moves, moved, reversed_moves
from game.studio.editor.history import FolderChange
from game.studio.editor.model import Editor
from game.studio.editor.new_files import path_for
from game.studio.editor.references import (
    Texts,
    after_moving_nodes,
    after_renaming_scenes,
    copy_of,
    own_files,
    own_key,
    parts_after_moving_nodes,
)
from game.studio.editor.tiled_edits import maps_after_renaming_scenes
from game.studio.node_index import parent_path

TRASH = ".trash"
"""Holds each deleted file as `NUMBER/KEY.yaml`. It is hidden, so nothing loads or packs it."""
MOST_LISTED = 6


def folder_of(editor: Editor, path: Path) -> str:
    """Which of `levels`, `scenes` and `campaigns` a file is in. A loose file counts as a level."""
    is_own = path.is_relative_to(editor.folder)
    return (editor.library.key_of(path) or (own_key(editor, path) if is_own else "levels")).partition("/")[0]


def listed(paths: list[Path]) -> str:
    """The names of the first few files, for a message."""
    more = len(paths) - MOST_LISTED
    return ", ".join(path.name for path in paths[:MOST_LISTED]) + f" and {more} more" * (more > 0)


def save_as(editor: Editor, name: str, folder: str) -> None:
    """Write the current scene to a new file, which takes its tab. The old file stays as last saved."""
    original = editor.file
    copy = _NewFile(editor, path_for(editor, folder, name), original.contents)

    def do() -> None:
        copy.bring_back()
        if original in editor.files:
            editor.close(original)

    def undo() -> None:
        copy.put_away()
        _reopen(editor, original)

    editor.history.make(FolderChange(f"Saved as {own_key(editor, copy.path)}", do, undo))


def duplicate(editor: Editor, path: Path, name: str) -> None:
    """Copy a file, with its unsaved edits, and open the copy."""
    contents = (editor.find_open(path) or YamlFile(path)).contents
    copy = _NewFile(editor, path_for(editor, folder_of(editor, path), name), contents)
    title = f"Copied {own_key(editor, path)} to {own_key(editor, copy.path)}"
    editor.history.make(FolderChange(title, copy.bring_back, copy.put_away))


def delete(editor: Editor, path: Path) -> None:
    """Move a file to the trash, with its unsaved edits."""
    file = _Trashable(editor, path)
    editor.history.make(FolderChange(f"Deleted {own_key(editor, path)}", file.put_away, file.bring_back))


def deleted_files(editor: Editor) -> dict[Path, str]:
    """Each file in the trash with the key that it had, the last deleted first."""
    trash = editor.folder / TRASH
    parts = {
        path: path.relative_to(trash).with_suffix("").parts for path in visible_files(trash, SCENE_SUFFIXES)
    }
    return {path: "/".join(parts[path][1:]) for path in sorted(parts, reverse=True) if len(parts[path]) > 2}


def restore(editor: Editor, deleted: Path) -> None:
    """Bring a file back from the trash. If its name has been taken since, it gets a number."""
    folder, _, name = deleted_files(editor)[deleted].partition("/")
    path = editor.folder / folder / f"{name}{deleted.suffix}"
    if _is_taken(path):
        path = path_for(editor, folder, free_name(editor, folder, name))
    file = _Trashable(editor, path, deleted)
    editor.history.make(FolderChange(f"Restored {own_key(editor, path)}", file.bring_back, file.put_away))


def free_name(editor: Editor, folder: str, name: str) -> str:
    """The name with the first number after it that no file has."""
    taken = editor.scene_names(folder)
    stem, _, last = name.rpartition("_")
    numbered = (f"{stem if stem and last.isdigit() else name}_{number}" for number in itertools.count(2))
    return next(each for each in numbered if each not in taken)


def rename(editor: Editor, path: Path, name: str, folder: str = "") -> None:
    """Move a file, and save the files that name it with the new name. A campaign takes its levels along."""
    target = path_for(editor, folder or folder_of(editor, path), name, moved=path).with_suffix(path.suffix)
    moves = {path: target}
    if folder_of(editor, path) == "campaigns":
        old, new = (own_key(editor, each).partition("/")[2] for each in (path, target))
        stages = editor.folder / "levels" / old
        for stage in filter(lambda each: each.is_relative_to(stages), own_files(editor)):
            moves[stage] = editor.folder / "levels" / new / stage.relative_to(stages)
    rewriter = _Rewriter(editor)
    maps = _MapWriter()

    def keys_of(places: dict[Path, Path]) -> dict[str, str]:
        return {own_key(editor, source): own_key(editor, place) for source, place in places.items()}

    def move_all(places: dict[Path, Path]) -> None:
        keys = keys_of(places)
        texts = after_renaming_scenes(editor, keys)
        map_texts, _ = maps_after_renaming_scenes(editor, keys)
        targets = {source.resolve(): place for source, place in places.items()}
        with contextlib.ExitStack() as on_failure:
            for source, place in places.items():
                _move_open(editor, source, place)
                on_failure.callback(_move_open, editor, place, source)
            maps.write(map_texts, on_failure)
            rewriter.write({targets.get(path.resolve(), path): text for path, text in texts.items()})
            on_failure.pop_all()

    back = {place: source for source, place in moves.items()}
    title = f"Renamed {own_key(editor, path)} to {own_key(editor, target)}"
    if left := maps_after_renaming_scenes(editor, keys_of(moves))[1]:
        title += f". Change its name in Tiled too, in {listed(left)}"
    editor.history.make(FolderChange(title, lambda: move_all(moves), lambda: move_all(back)))


def move_nodes(editor: Editor, title: str, change: Callable[[SceneFile], Moves]) -> Moves:
    """Rename or move nodes of the current scene. Other files that name them are changed and left unsaved."""
    file = editor.file
    trial = copy_of(editor, file.path)
    with trial.together():
        moves = change(trial)
    changes = [(old, new) for old, new in moves if old != new]
    parts, left = parts_after_moving_nodes(editor, file.path, changes)
    others = after_moving_nodes(editor, file.path, changes, parts)
    warning = f". Not changed in {listed(left)}, whose other uses need the old path" * bool(left)
    editor.flags.note_moves(file.contents, trial.contents, changes)
    if not others:
        with editor.edit():
            change(file)
        if left and not editor.is_error:
            editor.say(title + warning)
        return moves
    rewriter = _Rewriter(editor)
    planned = [{file.path: trial.contents, **others}]

    def texts_after(steps: Moves) -> Texts:
        # Undo takes back these parts and no others, whatever their other uses want by now.
        found, _ = parts_after_moving_nodes(editor, file.path, steps) if parts else ({}, [])
        again = {path: found[path] for path in parts if path in found}
        return _after_moving(editor, file.path, steps, {**again, **rewriter.earlier(parts)})

    def make(steps: Moves) -> None:
        rewriter.amend(planned.pop() if planned else texts_after(steps))
        selection = [moved(path, steps) for path in editor.selection] if editor.current is file else []
        editor.open(file.path)
        editor.selection = selection or [steps[-1][1]]

    title = f"{title}, also in {listed(list(others))}{warning}"
    editor.history.make(FolderChange(title, lambda: make(changes), lambda: make(reversed_moves(changes))))
    return moves


def _after_moving(editor: Editor, path: Path, moves: Moves, parts: Texts) -> Texts:
    own = copy_of(editor, path)
    for old, new in moves:
        if parent_path(old) == parent_path(new):
            own.rename(old, new.rpartition("/")[2])
        else:
            own.move(old, parent_path(new))
    return {path: own.contents, **after_moving_nodes(editor, path, moves, parts)}


class _Rewriter:
    """Changes the texts for a change and for its undo. A text that is unedited goes back exactly."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._before: dict[bytes, bytes] = {}

    def earlier(self, texts: Texts) -> Texts:
        """What these files held before the last change, for those that are unedited since."""
        now = {path: self._editor.find_open(path) for path in texts}
        return {
            path: self._before[file.contents]
            for path, file in now.items()
            if file is not None and file.contents in self._before
        }

    def amend(self, texts: Texts) -> None:
        for file, text in self._files(texts).items():
            self._amend(file, text)
            if file not in self._editor.files:
                self._editor.keep_open(file)

    def write(self, texts: Texts) -> None:
        """Save all the files or, if one cannot be written, none."""
        before: dict[YamlFile, bytes] = {}
        try:
            for file, text in self._files(texts).items():
                before[file] = file.contents
                self._amend(file, text)
                file.save(self._editor.save_path(file))
        except Exception:
            for file, text in before.items():
                was_saved = not file.is_modified
                file.amend(text)
                if was_saved:
                    file.save()
            raise

    def _files(self, texts: Texts) -> dict[YamlFile, bytes]:
        editor = self._editor
        return {editor.find_open(path) or SceneFile(path, editor.library): texts[path] for path in texts}

    def _amend(self, file: YamlFile, text: bytes) -> None:
        text = self._before.get(file.contents, text)
        self._before[text] = file.contents
        file.amend(text)


class _MapWriter:
    """Writes the files from Tiled for a rename and for its undo. One that is unedited goes back exactly."""

    def __init__(self) -> None:
        self._last: dict[Path, tuple[bytes, bytes]] = {}
        """Each file's contents before and after the last change."""

    def write(self, texts: Texts, on_failure: contextlib.ExitStack) -> None:
        on_failure.callback(setattr, self, "_last", self._last)
        last = self._last
        self._last = {}
        for path in filter(Path.is_file, {**last, **texts}):
            now = read_bytes(path, shown(path), limits.MAP_BYTES)
            before, after = last.get(path, (None, None))
            text = before if now == after else texts.get(path)
            if text is not None:
                _write(path, text)
                on_failure.callback(_write, path, now)
                self._last[path] = (now, text)


def _write(path: Path, contents: bytes) -> None:
    try:
        write_atomically(path, contents)
    except OSError as cause:
        raise error(Location(shown(path)), f"cannot write {shown(path)}: {cause.strerror}") from None


class _Trashable:
    """A file that goes to the trash and back. If it is open, it keeps its undo history."""

    def __init__(self, editor: Editor, path: Path, deleted: Path | None = None) -> None:
        self.path = path
        self._editor = editor
        self._deleted = deleted
        self._file: YamlFile | None = None

    def put_away(self) -> None:
        editor = self._editor
        file = editor.find_open(self.path)
        if file is not None and file.is_modified:
            file.save()
        trash = editor.folder / TRASH
        last = max((int(each.name) for each in trash.glob("*") if each.name.isdecimal()), default=0)
        self._deleted = trash / f"{last + 1:05}" / self.path.relative_to(editor.folder)
        _move(editor, self.path, self._deleted)
        self._file = file
        if file is not None:
            editor.close(file)

    def bring_back(self) -> None:
        assert self._deleted is not None
        _move(self._editor, self._deleted, self.path)
        if self._file is not None:
            _reopen(self._editor, self._file)


class _NewFile(_Trashable):
    """A file that is written and opened the first time that it is brought back."""

    def __init__(self, editor: Editor, path: Path, contents: bytes) -> None:
        super().__init__(editor, path)
        self._contents = contents

    def bring_back(self) -> None:
        if self._deleted is not None:
            super().bring_back()
            return
        file = SceneFile(self.path, self._editor.library, "")
        file.amend(self._contents)
        file.save()
        _reopen(self._editor, file)


def _reopen(editor: Editor, file: YamlFile) -> None:
    editor.library.forget()
    other = editor.find_open(file.path)
    if other is not None and other.is_modified:
        other.replace(file.contents)
    else:
        if other is not None:
            editor.close(other)
        editor.keep_open(file)
    editor.open(file.path)


def _is_taken(path: Path, source: Path | None = None) -> bool:
    """On Windows and macOS, a name that differs from that of `source` only in case finds that file."""
    paths = (path.with_suffix(suffix) for suffix in (path.suffix, *SCENE_SUFFIXES))
    is_recased = source is not None and str(source).casefold() == str(path).casefold()
    return any(os.path.lexists(each) and not (is_recased and is_misspelt(each)) for each in paths)


def _move_open(editor: Editor, source: Path, target: Path) -> None:
    """Move a file, and its tab if it has one."""
    file = editor.find_open(source)
    _move(editor, source, target)
    if file is not None:
        file.path = target


def _move(editor: Editor, source: Path, target: Path) -> None:
    if _is_taken(target, source):
        raise error(Location(shown(target)), f"there is a file {shown(target)} already, and it is kept")
    if not os.path.lexists(source):
        raise error(Location(shown(source)), f"{shown(source)} is no longer there")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        retry_while_in_use(lambda: source.rename(target))
        if is_misspelt(target):
            # Some file systems, such as FAT on Linux, ignore a rename that changes only the case.
            between = source.rename(target.with_stem(f"{target.stem}_{uuid.uuid4().hex}"))
            retry_while_in_use(lambda: between.rename(target))
    except OSError as cause:
        raise error(Location(shown(source)), f"cannot move {shown(source)}: {cause.strerror}") from None
    # Drop the subfolders that this has emptied. One that is not empty, or is in use, refuses.
    with contextlib.suppress(OSError):
        for folder in source.parents:
            if editor.folder in folder.parent.parents:
                folder.rmdir()
