"""A YAML file that is edited in memory, with undo. An edit keeps all the text that it need not change."""

import contextlib
import difflib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from engine.assets import limits
from engine.assets.encoding import BOM
from engine.assets.files import write_atomically
from engine.modules.editing.layout import YamlLayout
from engine.modules.editing.rewriting import rewrite
from engine.modules.editing.values import as_data, is_same
from engine.scenes.errors import ContentError, Location, error
from engine.scenes.text import decode_file, read_bytes

_LINE_END = re.compile(r"\r\n|\r|\n")
Keys = Sequence[str]


class YamlFile:
    """Raises ContentError for a file that is not YAML, and for an edit that cannot be made."""

    def __init__(self, path: Path | str, text: str | None = None) -> None:
        self.path = Path(path)
        """The file that it edits."""
        self._stored = None if text is not None else read_bytes(self.path, str(self.path))
        self._past: list[bytes] = []
        self._future: list[bytes] = []
        self._draft: dict[str, Any] | None = None
        self._gesture: object = None
        self._bytes: bytes
        self._layout: YamlLayout
        self._parse(text.encode() if text is not None else self._stored or b"")

    @property
    def text(self) -> str:
        """The current text, with LF line ends."""
        return self._layout.source

    @property
    def contents(self) -> bytes:
        """What `save` would write."""
        return self._bytes

    @property
    def stored(self) -> bytes | None:
        """What was last read or saved, or None if nothing has been."""
        return self._stored

    @property
    def is_modified(self) -> bool:
        """Whether it differs from what was last read or saved."""
        return self._bytes != self._stored

    @property
    def is_stale(self) -> bool:
        """Whether another program has changed the file since then."""
        try:
            return self.path.exists() and read_bytes(self.path, str(self.path)) != self._stored
        except ContentError as problem:
            if not problem.is_fatal:
                raise
            # It has grown past the limit.
            return True

    @property
    def can_undo(self) -> bool:
        """Whether there is an edit to take back."""
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        """Whether there is an undone edit to make again."""
        return bool(self._future)

    @property
    def depth(self) -> int:
        """Internal: how many edits there are to take back."""
        return len(self._past)

    def amend(self, contents: bytes) -> None:
        """Internal: change the whole text outside the history, for a caller that takes it back itself."""
        self._parse(contents)

    def drop_redo(self) -> None:
        """Internal: forget the edits that were undone."""
        self._future.clear()

    def undo(self) -> bool:
        """Take back the last edit, and return whether there was one."""
        return self._move_in_history(self._past, self._future)

    def redo(self) -> bool:
        """Make the last undone edit again, and return whether there was one."""
        return self._move_in_history(self._future, self._past)

    def save(self, path: Path | str | None = None, overwrite: bool = False) -> None:
        """Write it atomically, to `path` from now on if that is given.

        Without `overwrite`, it refuses to replace what it has not read.
        """
        target = self.path if path is None else Path(path)
        at = Location(str(target))
        self._check_size(self._bytes)
        if (
            not overwrite
            and target.exists()
            and read_bytes(target, at.file) not in (self._stored, self._bytes)
        ):
            raise error(at, "another program has changed this file, so it was not replaced")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(target, self._bytes)
        except OSError as cause:
            raise error(at, f"cannot write this file: {cause.strerror}") from None
        self.path = target
        self._stored = self._bytes
        self._gesture = None

    def reload(self) -> None:
        """Read the file again. That can be undone like any edit."""
        stored = read_bytes(self.path, str(self.path))
        self._change_to(stored)
        self._stored = stored

    def replace(self, text: str | bytes) -> None:
        """Change the whole text, as one edit. Bytes bring their own encoding and line ends."""
        self._change_to(text if isinstance(text, bytes) else self._encoded(_LINE_END.sub("\n", text)))

    @contextlib.contextmanager
    def together(self, gesture: object = None) -> Iterator[None]:
        """The edits inside are one step of undo, and none is made if one fails.

        Steps in a row with an equal `gesture`, such as the frames of one drag, join into one.
        """
        if self._draft is not None:
            yield
            return
        self._draft = self._layout.data()
        try:
            yield
            self._commit(self._draft, gesture)
        finally:
            self._draft = None

    @contextlib.contextmanager
    def changing(self) -> Iterator[dict[str, Any]]:
        """Internal: the file's data, to change in place as one edit."""
        with self.together():
            yield self._data

    def read_key(self, keys: Keys, default: Any = None) -> Any:
        """A copy of what is written under some nested keys."""
        value = self._data
        for key in keys:
            if not isinstance(value, dict) or key not in value:
                return default
            value = value[key]
        return as_data(value)

    def write_key(self, keys: Keys, value: Any) -> None:
        """Set the value under some nested keys, which are added if need be."""
        with self.together():
            holder = self._data
            for key in keys[:-1]:
                holder = self._mapping_under(holder, key)
            holder[keys[-1]] = as_data(value)

    def delete_key(self, keys: Keys) -> None:
        """Leave out a nested key, and the mappings that this empties."""
        with self.together():
            holders = [self._data]
            for key in keys[:-1]:
                holders.append(self._mapping_under(holders[-1], key))
            for holder, key in reversed(list(zip(holders, keys, strict=True))):
                holder.pop(key, None)
                if holder:
                    break

    @property
    def _data(self) -> dict[str, Any]:
        """The file's data. Change it only inside `together`."""
        top = self._layout.top
        return self._draft if self._draft is not None else top.value if top else {}

    def _error(self, message: str) -> ContentError:
        return error(Location(str(self.path)), message)

    def _check_size(self, data: bytes) -> None:
        if len(data) > limits.FILE_BYTES:
            limit = limits.FILE_BYTES // 1_000_000
            raise self._error(f"this file would be too large to open again: the limit is {limit} MB")

    def _mapping_under(self, holder: dict[str, Any], key: str) -> dict[str, Any]:
        if holder.get(key, "") == "":
            holder[key] = {}
        found = holder[key]
        if not isinstance(found, dict):
            raise self._error(f"`{key}` is not a mapping in this file; fix that first")
        return found

    def _commit(self, data: dict[str, Any], gesture: object) -> None:
        if is_same(self._layout.top.value if self._layout.top else {}, data):
            return
        text = rewrite(self._layout, data, self._encoding)
        try:
            layout = YamlLayout(text, str(self.path))
        except ContentError as cause:
            raise self._error(f"this edit was not made: {cause.mistakes[0].message}") from None
        if layout.top is None or not is_same(layout.top.value, data):
            raise self._error("this edit was not made, as it would change more than it should")
        encoded = self._encoded(text)
        if gesture is None or gesture != self._gesture:
            self._past.append(self._bytes)
        self._bytes = encoded
        self._layout = layout
        self._future.clear()
        self._gesture = gesture

    def _change_to(self, data: bytes) -> None:
        before = self._bytes
        if data != before:
            self._parse(data)
            self._past.append(before)
            self._future.clear()

    def _move_in_history(self, source: list[bytes], target: list[bytes]) -> bool:
        if not source:
            return False
        target.append(self._bytes)
        self._parse(source.pop())
        return True

    def _parse(self, data: bytes) -> None:
        shown = str(self.path)
        decoded = decode_file(data, shown)
        layout = YamlLayout(_LINE_END.sub("\n", decoded.text), shown)
        if layout.top is not None and not isinstance(layout.top.value, dict):
            raise self._error("this is not a scene: it should start with a line like `type: Node2D`")
        self._encoding = decoded.encoding
        self._layout = layout
        self._bytes = data
        self._gesture = None

    def _encoded(self, text: str) -> bytes:
        """Encode new text. Unchanged lines keep their line ends, and new lines use the first line's."""
        old = decode_file(self._bytes, str(self.path))
        old_ends = _LINE_END.findall(old.text)
        lines = text.split("\n")
        ends = [old_ends[0] if old_ends else "\n"] * (len(lines) - 1)
        if len(set(old_ends)) > 1:
            matcher = difflib.SequenceMatcher(None, self.text.split("\n")[:-1], lines[:-1], autojunk=False)
            for _, start, stop, place, end in matcher.get_opcodes():
                if stop - start == end - place:
                    ends[place:end] = old_ends[start:stop]
        whole = BOM * old.has_bom + "".join(map(str.__add__, lines, [*ends, ""]))
        try:
            data = whole.encode(self._encoding)
        except UnicodeEncodeError as cause:
            raise self._error(
                f"this file's encoding has no {whole[cause.start]!r}; save it as UTF-8"
            ) from None
        self._check_size(data)
        # Some Windows-1252 is also valid UTF-8, which is tried first.
        if self._encoding == "cp1252" and decode_file(data, str(self.path)).text != whole:
            raise self._error("this file's encoding would be misread after this edit; save it as UTF-8")
        return data
