"""The editor's state: the open files, the selection and the built scene. It needs no window."""

import contextlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from engine.assets.folders import SCENE_FOLDERS, SCENE_SUFFIXES, shown, without_suffix
from engine.backend.batch import Batch
from engine.core.node import Node
from engine.core.packed import PackedScene
from engine.modules.editing.scene_file import SceneFile
from engine.modules.editing.yaml_file import YamlFile
from engine.scenes.errors import ContentError, Location, Mistake, error, quoted
from game.shell.manifest import Addon, Game
from game.shell.run.content import Content, scene_keys
from game.shell.run.tunables import TUNABLES_FILES, tunables_files
from game.studio.editor.backups import write_backup
from game.studio.editor.drafts import DraftContent
from game.studio.editor.edited_scene import EditedScene
from game.studio.editor.flags import Flags
from game.studio.editor.history import History
from game.studio.editor.problems import WARNING, Problem, node_of
from game.studio.editor.spans import Span, spans_of
from game.studio.hooks import load_hooks
from game.studio.lint.scene import lint
from game.studio.node_index import ROOT

F = TypeVar("F", bound=YamlFile)


class Editor:
    """Edits a designer's folder, which is laid over the installed games."""

    def __init__(self, data: Path, plugins: Iterable[Game | Addon] = ()) -> None:
        self.data = data.absolute()
        """The folder, as `--data` would give it."""
        self.content = DraftContent(self.data, plugins=plugins)
        self.library = self.content.library
        self.content.reader.exists = self.library.has_file
        load_hooks(self.content.catalog)
        self.folder = self.library.folders.data[0]
        """Where its levels, scenes and tunables are."""
        self.canvas = Batch(self.library.folders)
        self.files: list[YamlFile] = []
        """The open files: scenes, and others such as tunables."""
        self.conflicts: list[YamlFile] = []
        """The files that both the user and another program have changed."""
        self.current: SceneFile | None = None
        self.selection: list[str] = []
        """The paths of the selected nodes. The last one's properties are shown."""
        self.packed: PackedScene[Node] | None = None
        self.scene: EditedScene
        self.flags = Flags()
        self.spans: dict[str, Span] = {}
        self.problems: list[Problem] = []
        self.version = 0
        """Incremented each time the scene is rebuilt."""
        self.defers_checks = False
        """If true, an edit is shown at once, and `problems` is not updated until `check` is called."""
        self.is_check_pending = False
        self.message = ""
        self.is_error = False
        self._drafted: dict[YamlFile, tuple[Path, bytes]] = {}
        self.history = History(self)
        self._unreadable: dict[YamlFile, Mistake] = {}
        """A warning for each file whose text on disk could not be read."""
        self._tunables_mistakes: list[Mistake] = []
        self.last_edited: YamlFile | None = None
        self._is_editing = False
        self.refresh(force=True)

    @property
    def tunables_file(self) -> YamlFile:
        """The designer's tunables file, which is saved only once it has content."""
        paths = tunables_files(self.folder)
        path = next((each for each in paths if each.exists()), self.folder / TUNABLES_FILES[0])
        return self.find_open(path) or self.keep_open(YamlFile(path, None if path.exists() else ""))

    @property
    def file(self) -> SceneFile:
        """The current scene's file."""
        assert self.current is not None, "no scene is open"
        return self.current

    @property
    def game(self) -> Game:
        """The game of the current scene."""
        return self.scene.game

    @property
    def selected(self) -> str | None:
        return self.selection[-1] if self.selection else None

    @property
    def unsaved(self) -> list[YamlFile]:
        return [file for file in self.files if file.is_modified and (file.text or file.stored)]

    @property
    def has_mistakes(self) -> bool:
        return any(not problem.is_warning for problem in self.problems)

    def say(self, message: str, is_error: bool = False) -> None:
        """Show a line in the status bar."""
        self.message = message
        self.is_error = is_error

    @contextlib.contextmanager
    def attempt(self) -> Iterator[None]:
        """Catch a ContentError, and show it in the status bar."""
        try:
            yield
        except ContentError as problem:
            message = problem.mistakes[0].message
            self.say(f"{message[:1].upper()}{message[1:]}", is_error=True)

    def select(self, *paths: str) -> None:
        self.selection = [path for path in dict.fromkeys(paths) if path in self.scene.nodes]

    def go_to(self, problem: Problem) -> None:
        """Open the scene that a problem is written in, and select its node."""
        path = Path(problem.mistake.at.file)
        if self.library.key_of(path) is not None:
            with self.attempt():
                self.open(path)
        self.select(self._node_of(problem.mistake.at) or problem.node or ROOT)

    # Files

    def scene_names(self, folder: str) -> list[str]:
        return self.library.folders.names(folder, *SCENE_SUFFIXES)

    def scene_keys(self, *folders: str) -> list[str]:
        return scene_keys(self.library.folders, *folders)

    def path_of(self, scene: str | Path) -> Path:
        """The file of a scene that is named as `scene:` would name it."""
        if isinstance(scene, Path):
            return scene
        name = without_suffix(scene, *SCENE_SUFFIXES)
        for key in (name, *(f"{folder}/{name}" for folder in SCENE_FOLDERS)):
            folder, _, rest = key.partition("/")
            with contextlib.suppress(ValueError):
                if folder in SCENE_FOLDERS and (
                    path := self.library.folders.find(folder, rest, *SCENE_SUFFIXES)
                ):
                    return path
        raise error(Location(scene), f"there is no scene {quoted(scene)}")

    def open(self, path: Path) -> None:
        """Make a scene current, leaving others open. Raises ContentError if it is not YAML."""
        # Open the user's copy of a shipped scene if there is one, as that is what plays.
        self.follow_copies()
        path = self._own_copy(path) if self._own_copy(path).exists() else path
        file = self.find_open(path) or self.keep_open(SceneFile(path, self.library))
        if not isinstance(file, SceneFile):
            raise error(Location(shown(path)), "this is not a scene")
        if file is not self.current:
            self.current = file
            self.selection = [ROOT]
            self.last_edited = None
            self.say("")
            self.refresh(force=True)

    def find_open(self, path: Path) -> YamlFile | None:
        return next((file for file in self.files if file.path.resolve() == path.resolve()), None)

    def keep_open(self, file: F) -> F:
        """Add a file to those that are saved, watched and recovered."""
        self.files.append(file)
        return file

    def close(self, file: YamlFile) -> None:
        """Close a file and drop its unsaved changes. In a conflict, they are backed up first."""
        if file in self.conflicts:
            self.back_up(file)
        self.files.remove(file)
        self.conflicts = [each for each in self.conflicts if each is not file]
        if file is self.current:
            self.current = next((each for each in reversed(self.files) if isinstance(each, SceneFile)), None)
            self.selection = [ROOT]
        if file is self.last_edited:
            self.last_edited = None
        self.refresh(force=True)

    def save_path(self, file: YamlFile) -> Path:
        """Where a file is saved. For a shipped file, that is a copy in the user's folder."""
        return self._own_copy(file.path)

    def follow_copies(self) -> None:
        """Switch each open shipped scene to the user's copy, once any program has made one."""
        for file in self.files:
            if self.save_path(file).exists():
                file.path = self.save_path(file)

    def _own_copy(self, path: Path) -> Path:
        real = path.resolve()
        if not real.is_relative_to(self.folder.resolve()):
            for root in self.library.folders.data[1:]:
                if real.is_relative_to(root.resolve()):
                    return self.folder / real.relative_to(root.resolve())
        return path

    def save(self, files: list[YamlFile] | None = None) -> bool:
        """Save these files, or all unsaved ones. Returns whether they were all saved."""
        files = self.unsaved if files is None else files
        self.follow_copies()
        with self.attempt():
            for file in files:
                is_copy = self.save_path(file) != file.path
                if not is_copy and file.is_stale:
                    self.conflicts += [file] * (file not in self.conflicts)
                if file in self.conflicts:
                    continue
                file.save(self.save_path(file))
                self.say(f"Saved {'your own copy, ' * is_copy}{shown(file.path)}")
        self.refresh()
        return not any(file.is_modified for file in files)

    def reload(self, file: YamlFile) -> None:
        """Read a file again, as an edit that can be undone. Raises ContentError if it is not YAML."""
        try:
            file.reload()
        except ContentError as problem:
            at, message = problem.mistakes[0]
            self._unreadable[file] = Mistake(at, f"{WARNING}an earlier text shows, as on disk {message}")
            raise
        self.history.protect(file)

    def is_unreadable(self, file: YamlFile) -> bool:
        """Whether the file's text on disk could not be read."""
        return file in self._unreadable

    def back_up(self, file: YamlFile) -> Path:
        return write_backup(file.contents, self.save_path(file))

    # Edits

    @contextlib.contextmanager
    def edit(self, gesture: object = None, file: YamlFile | None = None) -> Iterator[None]:
        """Group changes to `file`, by default the scene, into one undo step, and then rebuild.

        If it cannot be done, nothing changes, and the reason is said.
        """
        file = file or self.file
        if self._is_editing:
            yield
            return
        self._is_editing = True
        before = file.contents
        self.say("")
        try:
            with self.attempt(), file.together(gesture):
                yield
        finally:
            self._is_editing = False
        self.last_edited = file
        if file.contents != before:
            self.history.note_edit()
        self.refresh()

    def undo(self) -> None:
        self.history.undo()

    def redo(self) -> None:
        self.history.redo()

    def refresh(self, force: bool = False) -> None:
        """Build the scene again, if any open file has changed."""
        now = {file: (file.path, file.contents) for file in self.files}
        changed = [file for file in {**self._drafted, **now} if now.get(file) != self._drafted.get(file)]
        for file in changed:
            if file in self._drafted and (file not in now or self._drafted[file][0] != file.path):
                self.library.draft(self._drafted[file][0], None)
                self.library.forget()
            if file in now:
                is_begun = file.text or file.path.exists() or isinstance(file, SceneFile)
                self.library.draft(file.path, file.text if is_begun else None)
        self._drafted = now
        if changed or force:
            if force or any(not isinstance(each, SceneFile) for each in changed):
                self._read_tunables()
            self._rebuild(self.defers_checks and not force)

    def check(self) -> None:
        """Update `problems`, if that was deferred."""
        if self.is_check_pending:
            self.is_check_pending = False
            before = self.problems
            self.problems = self._problems_from(
                self.library.salvage(self.file.path)[1] if self.current else []
            )
            self.version += self.problems != before

    def _read_tunables(self) -> None:
        self._tunables_mistakes = []
        try:
            self.content.tunables = self.content.reader.read()
        except ContentError as problem:
            # Keep the last valid tunables, or else use the shipped ones.
            self._tunables_mistakes = problem.mistakes
            if "tunables" not in vars(self.content):
                self.content.tunables = Content().tunables

    def _rebuild(self, skips_checks: bool) -> None:
        self.packed = None
        self.spans = {}
        self.is_check_pending = skips_checks
        found: list[Mistake] = []
        if self.current is not None:
            if skips_checks:
                self.packed = self.library.sketch(self.current.path)
            else:
                self.packed, found = self.library.salvage(self.current.path)
            with contextlib.suppress(ContentError):
                self.spans = spans_of(self.library.document(self.current.path).root)
        root = self.packed.instantiate() if self.packed else None
        self.scene = EditedScene(self.content, root, self.canvas)
        if self.current is not None:
            self.scene.flags = self.flags.of(self.current)
        if skips_checks:
            self.problems = [each for each in self.problems if each.node in (None, *self.scene.nodes)]
        else:
            self.problems = self._problems_from(found)
        self.select(*self.selection)
        self.version += 1

    def _problems_from(self, found: list[Mistake]) -> list[Problem]:
        if self.current is not None and all(each.message.startswith(WARNING) for each in found):
            found = [*found, *lint(self.content, self.file.path)]
        problems = [
            Problem(each, self._node_of(each.at))
            for each in dict.fromkeys([*found, *self._tunables_mistakes])
        ]
        for file in list(self._unreadable):
            with contextlib.suppress(ContentError):
                if file not in self.files or not file.is_stale:
                    del self._unreadable[file]
        return [*problems, *(Problem(each, None) for each in self._unreadable.values())]

    def _node_of(self, at: Location) -> str | None:
        is_in_current = self.current is not None and at.file == shown(self.current.path)
        return node_of(at, self.scene, self.spans if is_in_current else None)
