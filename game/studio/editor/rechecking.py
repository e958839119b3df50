"""Checks a folder again and again as `invaders check` does, repeating only what a change can affect."""

import contextlib
import functools
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePosixPath

import attrs

from engine.assets.folders import SCENE_FOLDERS, SCENE_SUFFIXES, shown, visible_files, without_suffix
from engine.core.properties import KIND_OF_SUFFIX
from engine.modules.tiles.maps.importer import TILED_SUFFIXES, is_map_file
from engine.scenes.asset_names import asset_problem
from engine.scenes.document import Document
from engine.scenes.errors import ContentError, Location, Mistake
from engine.scenes.importer import Imported, Importer
from engine.scenes.library import _Entry
from game.studio.checking import check_all, check_file, folder_warnings
from game.studio.editor.drafts import DraftContent, DraftLibrary
from game.studio.editor.playtest import describe
from game.studio.reload import WATCHED, stamps_of

Drafts = dict[Path, str]
"""The unsaved texts, by the path that each would be saved to."""
ANY_NAME = "*"
"""Stands for every scene name, in a result that a new or a deleted file may change."""
ANY_CHANGE = "**"
"""The input of a result with mistakes: a load that stops early, as in a cycle, hides what it depends on."""


@attrs.define
class Trace:
    """What one piece of work depended on, and what it reported on the way."""

    inputs: set[Path | str] = attrs.Factory(set)
    """The files that it read, and the last part of each scene name that it looked for."""
    warnings: dict[Mistake, None] = attrs.Factory(dict)
    reported_assets: set[Path] = attrs.Factory(set)


class TracingLibrary(DraftLibrary):
    """Knows what each cached scene was made from. A hit in the cache reports as the first load did."""

    def begin_tracing(self) -> None:
        self.forget()
        self._traces: dict[tuple[str, str | Path], Trace] = {}
        self._inputs: set[Path | str] = set()

    @contextlib.contextmanager
    def tracing(self, trace: Trace) -> Iterator[None]:
        """Add what happens inside to a trace, and then all of that trace to the one around it."""
        outer = Trace(self._inputs, self.warnings, set(self.reported_assets))
        self._inputs = trace.inputs
        self.warnings = trace.warnings
        self.reported_assets.clear()
        try:
            yield
        except ContentError:
            trace.inputs.add(ANY_CHANGE)
            raise
        finally:
            trace.warnings = self.warnings
            trace.reported_assets |= self.reported_assets
            self._inputs = outer.inputs
            self._inputs |= trace.inputs
            self.warnings = outer.warnings
            self.warnings.update(trace.warnings)
            self.reported_assets |= outer.reported_assets | trace.reported_assets

    def forget_users(self, changed: set[Path | str]) -> None:
        self._imported.clear()
        for step, key in [each for each, trace in self._traces.items() if trace.inputs & changed]:
            del self._traces[step, key]
            self._reviewed.pop(key, None)
            if step == "read":
                self._entries.pop(key, None)

    def draft(self, path: Path, text: str | None) -> None:
        super().draft(path, text)
        self.forget_users({path.resolve()})

    def document(self, path: Path) -> Document:
        self._inputs.add(path.resolve())
        return super().document(path)

    def _load(self, scene: str | Path) -> _Entry:
        key = scene if isinstance(scene, Path) else self.scene_key(scene, Location(scene))
        with self.tracing(self._traces.setdefault(("load", key), Trace())):
            return super()._load(scene)

    def _entry(self, key: str | Path) -> _Entry:
        with self.tracing(self._traces.setdefault(("read", key), Trace())):
            entry = super()._entry(key)
            self._inputs.add(ANY_CHANGE if entry.mistakes else _last_part(str(key)))
            return entry

    def _find_scene(self, name: str, at: Location, folders: tuple[str, ...]) -> str:
        self._inputs.add(_last_part(name))
        return super()._find_scene(name, at, folders)

    def _import(self, importer: Importer, name: str, at: Location) -> Imported:
        # A class in a map means something only while a scene has its name.
        self._inputs.add(ANY_NAME)
        return super()._import(importer, name, at)


class _TracingContent(DraftContent):
    _library_kind = TracingLibrary
    library: TracingLibrary


class Rechecker:
    """Keeps each file's result until something that it was made from changes."""

    def __init__(self, data: Path) -> None:
        self.content = _TracingContent(data)
        self.checked: list[Path] = []
        """The files that the last call of `mistakes` had to check."""
        self._library = self.content.library
        self._library.begin_tracing()
        self.content.reader.exists = self._library.has_file
        self._results: dict[Path, tuple[Trace, ContentError | None]] = {}
        self._asset_problem = functools.cache(asset_problem)
        self._stamps: dict[Path, object] = {}
        self._drafts: Drafts = {}

    def mistakes(self, drafts: Drafts) -> list[Mistake]:
        """The mistakes and then the warnings. Shipped files are checked only if the folder replaces one."""
        content = self.content
        library = self._library
        folder = content.folders.data[0]
        # Until it is saved, an edit of a shipped scene stands in for the shipped file.
        drafts = {path if path.exists() else self._shipped(path) or path: drafts[path] for path in drafts}
        self.checked = []
        self._catch_up(drafts)
        library.warnings = {}
        library.reported_assets.clear()
        scenes = [*visible_files(folder, SCENE_SUFFIXES), *drafts]
        has_assets = content.folders.assets[0] not in content.catalog.folders.assets
        assets = list(visible_files(content.folders.assets[0], WATCHED)) if has_assets else []
        found: list[Mistake] = []
        try:
            if self._replaces_shipped(scenes, assets):
                check_all(content, (), True, self._check_file, self._asset_problem)
            elif files := (*scenes, *filter(_can_be_checked, assets)):
                try:
                    check_all(content, files, False, self._check_file)
                finally:
                    library.warnings.update(dict.fromkeys(folder_warnings(content)))
        except ContentError as problem:
            found = problem.mistakes
        except Exception as problem:
            found = [failure(folder, describe(problem))]
        return [*found, *sorted(library.warnings)]

    def _check_file(self, file: Path) -> None:
        trace, problem = self._results.get(file) or (Trace({file.resolve()}), None)
        with self._library.tracing(trace):
            if file not in self._results:
                self.checked.append(file)
                try:
                    check_file(self.content, file)
                except ContentError as found:
                    problem = found
                self._results[file] = (trace, problem)
            if self._library.warnings:
                # A warning's advice may list the names that there are.
                trace.inputs.add(ANY_NAME)
            if problem is not None:
                raise problem.with_traceback(None)

    def _catch_up(self, drafts: Drafts) -> None:
        """Drop the results that the changes since the last check can affect."""
        folders = self.content.folders
        stamps = stamps_of(folders, visible_files(folders.data[0], SCENE_SUFFIXES))
        redrafted = _differences(self._drafts, drafts)
        paths = _differences(self._stamps, stamps) | redrafted
        names = {_last_part(path.name) for path in self._stamps.keys() ^ stamps.keys()}
        changed: set[Path | str] = {*map(Path.resolve, paths), *names, ANY_CHANGE}
        if names:
            changed.add(ANY_NAME)
        self._stamps = stamps
        self._drafts = drafts
        for path in redrafted:
            self._library.draft(path, drafts.get(path))
        if any(path.suffix.lower() not in SCENE_SUFFIXES for path in paths):
            # What each scene takes from the assets is not traced.
            self._library.begin_tracing()
            self._results.clear()
            self._asset_problem.cache_clear()
        if not changed.isdisjoint(map(Path.resolve, self.content.reader.paths())):
            vars(self.content).pop("tunables", None)
            self._results.clear()
        self._library.forget_users(changed)
        self._results = {file: each for file, each in self._results.items() if not each[0].inputs & changed}

    def _shipped(self, path: Path, *other_folders: str) -> Path | None:
        """The shipped scene that a file in the designer's folder replaces."""
        own = self.content.folders.data[0]
        key = self._library.key_of(path)
        if key is None and path.is_relative_to(own):
            key = path.relative_to(own).with_suffix("").as_posix()
        folder, _, name = (key or "").partition("/")
        shipped = self.content.catalog.folders
        found = (shipped.find(each, name, *SCENE_SUFFIXES) for each in (folder, *other_folders) if name)
        return next(filter(None, found), None)

    def _replaces_shipped(self, scenes: Iterable[Path], assets: Iterable[Path]) -> bool:
        own = self.content.folders.assets[0]
        names = (path.relative_to(own).with_suffix("").as_posix() for path in assets)
        # A name without its folder is looked for in all three, so a scene can hide a level.
        return any(self._shipped(path, *SCENE_FOLDERS) for path in scenes) or any(
            self.content.catalog.folders.find(folder, name, *WATCHED)
            for folder, _, name in (each.partition("/") for each in names)
            if name
        )


def failure(folder: Path, cause: str) -> Mistake:
    message = f"the folder could not be checked, as {cause}; run `invaders check` on it"
    return Mistake(Location(shown(folder)), message)


def _differences(old: Mapping[Path, object], new: Mapping[Path, object]) -> set[Path]:
    return {path for path in {*old, *new} if old.get(path) != new.get(path)}


def _last_part(name: str) -> str:
    return unicodedata.normalize("NFC", without_suffix(PurePosixPath(name).name, *SCENE_SUFFIXES))


def _can_be_checked(asset: Path) -> bool:
    """A sheet's JSON is checked with its picture, and a tile set with its map."""
    suffix = asset.suffix.lower()
    return is_map_file(asset) or (suffix in KIND_OF_SUFFIX and suffix not in TILED_SUFFIXES)
