"""Records the replay of a run."""

import enum
from pathlib import Path
from typing import Any

import attrs

from engine import Color
from engine.tools import properties_of
from game.shell.catalog import NO_GAME
from game.shell.run.content import Content
from game.shell.run.level import Level
from game.shell.saves.replay import Replay


class Recorder:
    def __init__(self, content: Content, source: str | Path, options: dict[str, Any], level: Level) -> None:
        self.content = content
        self.source = source
        self.options = options
        self.level = level
        self.read_content()
        self.begin()

    def read_content(self) -> None:
        """Take the scenes and tunables as they are now, for the next `begin`."""
        texts = self.content.library.texts(self.source)
        self._imported = {key: text for key, text in texts.items() if _is_imported_file(key)}
        self._scenes = {key: text for key, text in texts.items() if key not in self._imported}
        # Record every game's tunables, since a level may use the nodes of any game.
        self._tunables = plain(self.content.tunables)

    def begin(self) -> None:
        level = self.level
        self.replay = Replay(
            level=next(iter(self._scenes)),
            seed=level.tree.seed,
            rules=level.tree.rules,
            game="" if level.manifest is NO_GAME else level.manifest.name,
            pack=self.content.pack,
            pack_id=self.content.pack_id,
            options=plain(self.options),
            scenes=self._scenes,
            maps=self._imported,
            tunables=self._tunables,
            # A file name may hold bytes that are not valid text.
            title=(level.title or Path(self.source).stem).encode(errors="replace").decode(),
        )

    def dump(self, last_checksum: str | None = None) -> bytes:
        """The replay so far, as a file. A tick that crashed has no checksum."""
        replay = self.replay
        last = {} if last_checksum is None else {replay.ticks: last_checksum}
        sheets = self.content.library.sprites.looked_up
        scenes = replay.scenes | {key: text for key, text in sheets.items() if key not in replay.scenes}
        checksums = dict(sorted((last | replay.checksums).items()))
        return attrs.evolve(replay, checksums=checksums, scenes=scenes).dump()


def _is_imported_file(key: str) -> bool:
    return key.startswith("assets/") and bool(Path(key).suffix)


def plain(value: Any) -> Any:
    """A value as plain data, in the form that a tunables file has."""
    if attrs.has(type(value)):
        return {name: plain(getattr(value, name)) for name in properties_of(type(value))}
    if isinstance(value, Color):
        return str(value)
    if isinstance(value, enum.Enum):
        return value.value
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, tuple | list) else value
