"""The rows of the tree panel: which nodes are listed, and their badges."""

import contextlib
from typing import NamedTuple

from engine.modules.editing.scene_reader import children_of, is_removal
from engine.scenes.errors import ContentError
from engine.scenes.origin import Broken
from game.studio.editor.model import Editor
from game.studio.editor.problems import Problem
from game.studio.node_index import ROOT, child_path, is_under, parent_path


class Row(NamedTuple):
    path: str
    depth: int
    has_children: bool
    is_open: bool


class Marks(NamedTuple):
    kind: str
    scene: str
    """What it is an instance of, if anything."""
    is_inherited: bool
    is_changed: bool
    """Whether it is inherited, and this file gives it a property."""
    removed: list[str]
    """The paths of the inherited children that this file removes."""


class TreeRows:
    """A branch starts open if this file writes in it. Selecting a node opens its ancestors."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._folds: dict[object, dict[str, bool]] = {}
        self._selected: object = None
        self._version = -1
        self._marked = -1
        self._rows: list[Row] | None = None
        self._marks: dict[str, Marks] = {}

    @property
    def rows(self) -> list[Row]:
        editor = self._editor
        if self._version != editor.version:
            self._version = editor.version
            self._rows = None
        # Like the mistakes, the badges are updated only after an edit is shown.
        if self._marked != editor.version and not editor.is_check_pending:
            self._marked = editor.version
            self._marks = {}
        if self._selected != (editor.current, editor.selected):
            self._selected = (editor.current, editor.selected)
            path = editor.selected or ROOT
            while path != ROOT:
                path = parent_path(path)
                self.fold(path, is_open=True)
        if self._rows is None:
            self._rows = self._list()
        return self._rows

    def fold(self, path: str, is_open: bool) -> None:
        self._folds.setdefault(self._editor.current, {})[path] = is_open
        self._rows = None

    def _list(self) -> list[Row]:
        editor = self._editor
        folds = self._folds.get(editor.current, {})
        parents = {parent_path(path) for path in editor.scene.nodes if path != ROOT}
        written_in = {parent_path(path) for path in editor.spans}
        rows = []
        opened = set()
        for path, node in editor.scene.nodes.items():
            if path == ROOT or parent_path(path) in opened:
                is_open = folds.get(path, path in written_in or node.node_traits.holds_spawns)
                if is_open:
                    opened.add(path)
                rows.append(Row(path, 0 if path == ROOT else path.count("/") + 1, path in parents, is_open))
        return rows

    def problems(self, row: Row) -> list[Problem]:
        """A row's problems. A collapsed row includes its descendants'."""
        found = (each for each in self._editor.problems if each.node is not None)
        return [
            each
            for each in found
            if each.node == row.path or (not row.is_open and is_under(each.node or ROOT, row.path))
        ]

    def marks(self, path: str) -> Marks:
        if path not in self._marks:
            self._marks[path] = self._read(path)
        return self._marks[path]

    def _read(self, path: str) -> Marks:
        editor = self._editor
        file = editor.file
        node = editor.scene.nodes[path]
        keys = [] if path == ROOT else [key for name in path.split("/") for key in ("children", name)]
        written = file.read_key(keys)
        written = written if isinstance(written, dict) else {}
        scene = ""
        with contextlib.suppress(ContentError):
            scene = str(file.get(path, "scene", ""))
        is_inherited = path != ROOT and not file.is_own(path)
        children = children_of(written)
        return Marks(
            "not readable" if isinstance(node, Broken) else type(node).__name__,
            scene,
            is_inherited,
            is_inherited and bool(written.keys() - {"children"}),
            [child_path(path, name) for name, child in children.items() if is_removal(child)],
        )
