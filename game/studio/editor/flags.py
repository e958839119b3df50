"""The nodes that the user has hidden and locked. They are never written to a file."""

from typing import Literal, NamedTuple

from engine.modules.editing.yaml_file import YamlFile
from game.studio.node_index import is_under

Flag = Literal["hidden", "locked"]
Moves = list[tuple[str, str]]
"""The old and the new path of each node that is renamed or moved, in order."""


class NodeFlags(NamedTuple):
    hidden: frozenset[str] = frozenset()
    locked: frozenset[str] = frozenset()


def moved(path: str, moves: Moves) -> str:
    for old, new in moves:
        if is_under(path, old):
            path = new + path.removeprefix(old)
    return path


def reversed_moves(moves: Moves) -> Moves:
    return [(new, old) for old, new in reversed(moves)]


class Flags:
    """Each file's flags. They follow a node that moves, also through undo and redo."""

    def __init__(self) -> None:
        self._flags: dict[YamlFile, tuple[bytes, NodeFlags]] = {}
        """With the text that its paths are in."""
        self._moves: dict[tuple[bytes, bytes], Moves] = {}

    def of(self, file: YamlFile) -> NodeFlags:
        """Call it after each change of the file."""
        text, flags = self._flags.get(file, (b"", NodeFlags()))
        if moves := self._moves.get((text, file.contents)):
            flags = NodeFlags(*(frozenset(moved(path, moves) for path in paths) for paths in flags))
        self._flags[file] = (file.contents, flags)
        return flags

    def toggle(self, file: YamlFile, flag: Flag, *paths: str) -> None:
        """Hide or lock some nodes or, if they all are, undo that."""
        flags = self.of(file)
        old = getattr(flags, flag)
        new = old.difference(paths) if old.issuperset(paths) else old.union(paths)
        self._flags[file] = (file.contents, flags._replace(**{flag: new}))

    def note_moves(self, before: bytes, after: bytes, moves: Moves) -> None:
        self._moves[before, after] = moves
        self._moves[after, before] = reversed_moves(moves)
