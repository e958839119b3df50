"""A library that reads what the editor has not saved yet, and scenes that have mistakes."""

import contextlib
import functools
from pathlib import Path

from engine.assets.folders import shown
from engine.core.node import Node
from engine.core.packed import PackedScene
from engine.core.properties import Link
from engine.scenes.document import Document, Scalar, Value
from engine.scenes.errors import ContentError, Mistake
from engine.scenes.library import LOOSE_FILE, Library
from game import Content


class DraftLibrary(Library):
    _named: dict[Value, str] | None = None

    @functools.cached_property
    def _drafts(self) -> dict[Path, Document | ContentError]:
        return {}

    def document(self, path: Path) -> Document:
        draft = self._drafts.get(path.resolve())
        if isinstance(draft, ContentError):
            raise ContentError(draft.mistakes)
        return draft or super().document(path)

    def draft(self, path: Path, text: str | None) -> None:
        """Use unsaved text in place of a file. None goes back to the file."""
        real = path.resolve()
        self._drafts.pop(real, None)
        if text is not None:
            try:
                self._drafts[real] = Document(text, shown(path), path)
            except ContentError as problem:
                self._drafts[real] = problem
        # Rebuild only the scenes that include it.
        key = self.key_of(path) or LOOSE_FILE
        self._entries = {name: entry for name, entry in self._entries.items() if key not in entry.texts}
        self._reviewed = {name: size for name, size in self._reviewed.items() if name in self._entries}

    def has_file(self, path: Path) -> bool:
        """Whether there is such a file, or a draft of one."""
        return path.exists() or path.resolve() in self._drafts

    def salvage(self, path: Path) -> tuple[PackedScene[Node] | None, list[Mistake]]:
        """As much of a scene as can be read, with its mistakes and then its warnings."""
        self.warnings.clear()
        self._reviewed.pop(path, None)
        mistakes = []
        try:
            self._load(path)
        except ContentError as problem:
            mistakes = problem.mistakes
        entry = self._entries.get(path)
        return entry.packed if entry else None, [*mistakes, *sorted(self.warnings)]

    def skim(self, key: str) -> PackedScene[Node]:
        """Load a scene without the checks that instantiate it, which take most of the time."""
        self._begin_load()
        return self._entry(key).packed

    def sketch(self, path: Path) -> PackedScene[Node] | None:
        """Like `salvage`, but faster, as it runs no checks."""
        self._begin_load()
        with contextlib.suppress(ContentError, RecursionError):
            return self._read(path).packed
        return None

    def scenes_named_in(self, path: Path) -> dict[Scalar, str]:
        """Each value of a file that the loader reads as the name of a scene, with that scene's key."""
        document = self.document(path)
        return {value: key for value, key in self.scenes_named_by(path).items() if value.document is document}

    def scenes_named_by(self, path: Path) -> dict[Scalar, str]:
        """The same, with the values that its maps give."""
        named: dict[Value, str] = {}
        self._named = named
        try:
            # The checks read the values of steps, which may name scenes too.
            self._entries.pop(path, None)
            self.salvage(path)
        finally:
            self._named = None
        return {value: key for value, key in named.items() if isinstance(value, Scalar)}

    def _key_named_by(self, value: Value) -> str:
        return self._note_name(value, super()._key_named_by(value))

    def _spawn(self, value: Value, kind: type[Node]) -> PackedScene[Node]:
        if self._named is not None and isinstance(value, Scalar):
            # A file's second use of a name comes from a cache.
            self._key_named_by(value)
        return super()._spawn(value, kind)

    def _link(self, value: Value, kind: Link) -> str:
        return self._note_name(value, super()._link(value, kind))

    def _note_name(self, value: Value, key: str) -> str:
        if self._named is not None:
            self._named[value] = key
        return key


class DraftContent(Content):
    """A Run that is made from it plays what the editor shows, saved or not."""

    _library_kind = DraftLibrary
    library: DraftLibrary
