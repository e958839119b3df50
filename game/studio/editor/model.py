"""What the editor has open, and what follows from it. It needs no window."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

from engine.assets.folders import SCENE_FOLDERS, SCENE_SUFFIXES, shown
from engine.backend.batch import Batch
from engine.core.node import Node
from engine.core.packed import PackedScene
from engine.core.tree import SceneTree
from engine.modules.editing.scene_file import SceneFile
from engine.modules.editing.yaml_file import YamlFile
from engine.scenes.errors import ContentError, Location, Mistake, error, quoted
from engine.scenes.library import Library
from engine.scenes.origin import origin_of
from game.studio.editor.aside import set_aside
from game.studio.editor.drafts import DraftLibrary
from game.studio.editor.spans import Span, node_at, spans_of
from game.studio.editor.written import WrittenScene
from game.studio.node_index import ROOT

F = TypeVar("F", bound=YamlFile)
WARNING = "warning: "


class Problem(NamedTuple):
    """A mistake or a warning, with the node of the open scene that it is about."""

    mistake: Mistake
    node: str | None

    @property
    def is_warning(self) -> bool:
        return self.mistake.message.startswith(WARNING)

    @property
    def message(self) -> str:
        return self.mistake.message.removeprefix(WARNING)


class Editor:
    """The library reads the unsaved text of every open file. The first of its data folders is the user's."""

    def __init__(self, library: DraftLibrary) -> None:
        self.library = library
        self.folder = library.folders.data[0]
        self.canvas = Batch(library.folders)
        self.files: list[YamlFile] = []
        """All that are open: scenes, and others such as tunables."""
        self.conflicts: list[YamlFile] = []
        """Those that both the user and another program have changed."""
        self.current: SceneFile | None = None
        self.selection: list[str] = []
        """Paths of nodes. The last is the one whose properties show."""
        self.packed: PackedScene[Node] | None = None
        self.scene = WrittenScene(None, SceneTree(), self.canvas)
        self.spans: dict[str, Span] = {}
        self.problems: list[Problem] = []
        self.version = 0
        """Goes up whenever the scene is built again."""
        self.defers_checks = False
        """Whether an edit shows first, and `problems` waits for `check`, which takes as long again."""
        self.owes_check = False
        self.message = ""
        self.is_refusal = False
        self._drafted: dict[YamlFile, tuple[Path, bytes]] = {}
        self._sides: dict[YamlFile, set[bytes]] = {}
        """Texts that came from another program or won a conflict. Undo alone must not be all that has one."""
        self._unread: dict[YamlFile, Mistake] = {}
        """A warning for each file whose text on disk could not be taken."""
        self._others: list[Mistake] = []
        self._last_edited: YamlFile | None = None
        self._is_editing = False

    @property
    def file(self) -> SceneFile:
        """The scene that shows."""
        assert self.current is not None, "no scene is open"
        return self.current

    @property
    def selected(self) -> str | None:
        return self.selection[-1] if self.selection else None

    @property
    def unsaved(self) -> list[YamlFile]:
        return [file for file in self.files if file.is_modified and (file.text or file.stored)]

    @property
    def has_mistakes(self) -> bool:
        return any(not problem.is_warning for problem in self.problems)

    def say(self, message: str, is_refusal: bool = False) -> None:
        """Show a line in the status bar."""
        self.message = message
        self.is_refusal = is_refusal

    @contextlib.contextmanager
    def attempt(self) -> Iterator[None]:
        """A ContentError inside is said, and goes no further."""
        try:
            yield
        except ContentError as problem:
            message = problem.mistakes[0].message
            self.say(f"{message[:1].upper()}{message[1:]}", is_refusal=True)

    def select(self, *paths: str) -> None:
        self.selection = [path for path in dict.fromkeys(paths) if path in self.scene.nodes]

    def go_to(self, problem: Problem) -> None:
        """Select its node, in the scene that it is written in."""
        path = Path(problem.mistake.at.file)
        if self.library.key_of(path) is not None:
            with self.attempt():
                self.open(path)
        self.select(self._node_of(problem.mistake.at) or problem.node or ROOT)

    # Files

    def scene_names(self, folder: str) -> list[str]:
        return self.library.folders.names(folder, *SCENE_SUFFIXES)

    def path_of(self, scene: str | Path) -> Path:
        """The file of a scene that is named as `scene:` would name it."""
        if isinstance(scene, Path):
            return scene
        name = scene.removesuffix(SCENE_SUFFIXES[0]).removesuffix(SCENE_SUFFIXES[1])
        for key in (name, *(f"{folder}/{name}" for folder in SCENE_FOLDERS)):
            folder, _, rest = key.partition("/")
            with contextlib.suppress(ValueError):
                if folder in SCENE_FOLDERS and (
                    path := self.library.folders.find(folder, rest, *SCENE_SUFFIXES)
                ):
                    return path
        raise error(Location(scene), f"there is no scene {quoted(scene)}")

    def open(self, path: Path) -> None:
        """Show a scene. Those that were open stay so. Raises ContentError if it is not YAML."""
        # A shipped scene that the user has a copy of is never played, so the copy is what opens.
        self.follow_copies()
        path = self._home(path) if self._home(path).exists() else path
        file = self.find_open(path) or self.keep_open(SceneFile(path, self.library))
        if not isinstance(file, SceneFile):
            raise error(Location(shown(path)), "this is not a scene")
        if file is not self.current:
            self.current = file
            self.selection = [ROOT]
            self._last_edited = None
            self.say("")
            self.refresh(force=True)

    def find_open(self, path: Path) -> YamlFile | None:
        return next((file for file in self.files if file.path.resolve() == path.resolve()), None)

    def keep_open(self, file: F) -> F:
        """From now on it is saved, watched and recovered with the others."""
        self.files.append(file)
        return file

    def close(self, file: YamlFile) -> None:
        """Whatever is unsaved in it is dropped, unless that is one side of a conflict."""
        if file in self.conflicts:
            self._keep_text(file)
        self._sides.pop(file, None)
        self.files.remove(file)
        self.conflicts = [each for each in self.conflicts if each is not file]
        if file is self.current:
            self.current = next((each for each in reversed(self.files) if isinstance(each, SceneFile)), None)
            self.selection = [ROOT]
        if file is self._last_edited:
            self._last_edited = None
        self.refresh(force=True)

    def home_of(self, file: YamlFile) -> Path:
        """Where it is saved. For a shipped file, that is a copy in the user's folder."""
        return self._home(file.path)

    def follow_copies(self) -> None:
        """A shipped scene stands for the user's copy from the moment that any program makes one."""
        for file in self.files:
            if self.home_of(file).exists():
                file.path = self.home_of(file)

    def _home(self, path: Path) -> Path:
        real = path.resolve()
        if not real.is_relative_to(self.folder.resolve()):
            for root in self.library.folders.data[1:]:
                if real.is_relative_to(root.resolve()):
                    return self.folder / real.relative_to(root.resolve())
        return path

    def save(self, files: list[YamlFile] | None = None) -> bool:
        """By default, all that are unsaved. Returns whether they are on disk now."""
        files = self.unsaved if files is None else files
        self.follow_copies()
        with self.attempt():
            for file in files:
                is_copy = self.home_of(file) != file.path
                if not is_copy and file.is_stale:
                    self.conflicts += [file] * (file not in self.conflicts)
                if file in self.conflicts:
                    continue
                file.save(self.home_of(file))
                self.say(f"Saved {'your own copy, ' * is_copy}{shown(file.path)}")
        self.refresh()
        return not any(file.is_modified for file in files)

    def reload(self, file: YamlFile) -> None:
        """Take what another program has written, as an edit. Raises ContentError if it is not YAML."""
        try:
            file.reload()
        except ContentError as problem:
            at, message = problem.mistakes[0]
            self._unread[file] = Mistake(at, f"{WARNING}an earlier text shows, as on disk {message}")
            raise
        self._sides.setdefault(file, set()).add(file.contents)

    def is_unread(self, file: YamlFile) -> bool:
        """Whether `problems` tells of a text on disk that could not be taken."""
        return file in self._unread

    def settle(self, file: YamlFile, keeps_mine: bool) -> None:
        """End a conflict. The side that gives way is kept in a file, and is one undo back if it is YAML."""
        self.follow_copies()
        if keeps_mine:
            self._keep_mine(file)
        else:
            self._take_theirs(file)
        self.conflicts = [each for each in self.conflicts if each is not file]
        self._last_edited = file if file in self.files else None
        self.refresh(force=True)

    def _keep_mine(self, file: YamlFile) -> None:
        mine = file.contents
        # A shipped file is never written over.
        is_in_the_way = file.path.exists() and self.home_of(file) == file.path
        if is_in_the_way:
            self.say(f"Their text is kept as {set_aside(file.path, file.path).name}.")
        with contextlib.suppress(ContentError):
            self.reload(file)
        file.replace(mine)
        self._sides.setdefault(file, set()).add(mine)
        if file.is_stale:
            file.save(self.home_of(file), overwrite=is_in_the_way)

    def _take_theirs(self, file: YamlFile) -> None:
        kept = f"Your text is kept as {self._keep_text(file).name}."
        try:
            self.reload(file)
        except ContentError as problem:
            # Theirs stays on disk, and is read once it is mended. Until then, the last that was read shows.
            if file.stored is None or not file.path.exists():
                self.close(file)
            else:
                file.replace(file.stored)
            first = problem.mistakes[0]
            self.say(f"{kept} Theirs cannot be shown. {first.at}: {first.message}", is_refusal=True)
        else:
            self.say(kept)

    def _keep_text(self, file: YamlFile) -> Path:
        return set_aside(file.contents, self.home_of(file))

    # Edits

    @contextlib.contextmanager
    def edit(self, gesture: object = None, file: YamlFile | None = None) -> Iterator[None]:
        """What is done inside to `file`, by default the scene, is one step of undo, and then shows.

        If it cannot be done, nothing changes, and the reason is said.
        """
        file = file or self.file
        if self._is_editing:
            yield
            return
        self._is_editing = True
        self.say("")
        try:
            with self.attempt(), file.together(gesture):
                yield
        finally:
            self._is_editing = False
        self._last_edited = file
        self.refresh()

    @property
    def undo_target(self) -> YamlFile | None:
        """The file that was edited last."""
        return self._last_edited or self.current

    @property
    def can_undo(self) -> bool:
        return any(file is not None and file.can_undo for file in (self.undo_target, self.current))

    @property
    def can_redo(self) -> bool:
        return self.undo_target is not None and self.undo_target.can_redo

    def undo(self) -> None:
        if self.undo_target is not None and not self.undo_target.can_undo and self.current is not None:
            self._last_edited = self.current if self.current.can_undo else self._last_edited
        file = self.undo_target
        if file is not None and file.can_undo:
            with self.attempt():
                if file.contents in self._sides.get(file, ()):
                    self.say(f"What you undid is kept as {self._keep_text(file).name}.")
                file.undo()
            self.refresh()

    def redo(self) -> None:
        if self.undo_target is not None and self.undo_target.redo():
            self.refresh()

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
            self._others = self.read_others(force or any(not isinstance(each, SceneFile) for each in changed))
            self._rebuild(self.defers_checks and not force)

    def check(self) -> None:
        """Find the mistakes, if that was put off."""
        if self.owes_check:
            self.owes_check = False
            before = self.problems
            self.problems = self._problems_from(
                self.library.salvage(self.file.path)[1] if self.current else []
            )
            self.version += self.problems != before

    # What a game's editor overrides

    def read_others(self, have_changed: bool) -> list[Mistake]:
        """The mistakes in the files that are not scenes."""
        return []

    def tree_for(self, root: Node | None) -> SceneTree:
        """An empty tree that has all that the scene's nodes ask for."""
        tree = SceneTree()
        tree.provide(self.library, Library)
        return tree

    def more_warnings(self) -> list[Mistake]:
        """About a scene that has no mistakes."""
        return []

    def _rebuild(self, is_hurried: bool) -> None:
        self.packed = None
        self.spans = {}
        self.owes_check = is_hurried
        found: list[Mistake] = []
        if self.current is not None:
            if is_hurried:
                self.packed = self.library.sketch(self.current.path)
            else:
                self.packed, found = self.library.salvage(self.current.path)
            with contextlib.suppress(ContentError):
                self.spans = spans_of(self.library.document(self.current.path).root)
        root = self.packed.instantiate() if self.packed else None
        self.scene = WrittenScene(root, self.tree_for(root), self.canvas)
        if is_hurried:
            self.problems = [each for each in self.problems if each.node in (None, *self.scene.nodes)]
        else:
            self.problems = self._problems_from(found)
        self.select(*self.selection)
        self.version += 1

    def _problems_from(self, found: list[Mistake]) -> list[Problem]:
        if all(each.message.startswith(WARNING) for each in found):
            found = [*found, *self.more_warnings()]
        problems = [Problem(each, self._node_of(each.at)) for each in dict.fromkeys([*found, *self._others])]
        for file in list(self._unread):
            with contextlib.suppress(ContentError):
                if file not in self.files or not file.is_stale:
                    del self._unread[file]
        return [*problems, *(Problem(each, None) for each in self._unread.values())]

    def _node_of(self, at: Location) -> str | None:
        if self.current is not None and at.file == shown(self.current.path):
            path = node_at(self.spans, at.line - 1, at.column - 1)
            while path not in self.scene.nodes and "/" in path:
                path = path.rpartition("/")[0]
            return path if path in self.scene.nodes else ROOT
        for path, node in reversed(self.scene.nodes.items()):
            if origin := origin_of(node):
                places = (value.at for value in (origin.key, *origin.values.values()))
                if any(place[:2] == at[:2] for place in places):
                    return path
        return None
