"""The packs that a player has installed."""

import contextlib
import json
import re
import shutil
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import attrs

from game.shell.saves.replay import Replay
from game.shell.saves.saved_file import locked

FORMAT = 1


def _typed(kind: type, fields: "list[attrs.Attribute[Any]]") -> "list[attrs.Attribute[Any]]":
    """Add a type validator to each text and number field, since their values come from a file."""
    check = attrs.validators.instance_of
    return [
        each.evolve(validator=check(cast(type, each.type))) if each.type in (str, int) else each
        for each in fields
    ]


@attrs.frozen(field_transformer=_typed)
class PackLevel:
    """A level or a campaign, with what a menu needs, so that no menu loads a pack."""

    key: str
    """As in `levels/first`."""
    title: str
    game: str
    options: str
    """The names of the game's options that it takes, separated by spaces."""
    stages: int

    @property
    def name(self) -> str:
        return self.key.partition("/")[2]


@attrs.frozen(field_transformer=_typed)
class Pack:
    name: str
    """Its name on this machine. Its scores are saved under it, so it never changes."""
    title: str
    author: str
    folder: Path
    offers: tuple[PackLevel, ...]
    given_name: str
    """The name in its file."""
    id: str = ""
    """Empty if its file has none."""
    earlier_ids: tuple[str, ...] = ()
    """The ids of the versions that it replaced, which replays may name."""
    digests: dict[str, str] = attrs.field(factory=dict, hash=False)
    """Hashes of its files, stored when it is uninstalled."""

    @property
    def is_renamed(self) -> bool:
        """Whether another pack had its name first."""
        return bool(re.fullmatch(rf"{re.escape(folded(self.given_name))}-\d+", folded(self.name)))

    @property
    def credit(self) -> str:
        credit = f"{self.title}, by {self.author}" if self.author else self.title
        return f"{credit} ({self.name})" if self.is_renamed else credit

    def dump(self) -> bytes:
        fields = {"format": FORMAT, **attrs.asdict(self), "folder": self.folder.name}
        return (json.dumps(fields, indent=2) + "\n").encode()


class NewerIndex(Exception):
    pass


def read_index(path: Path) -> Pack | None:
    """None if it is missing or damaged. Raises NewerIndex."""
    try:
        fields = json.loads(path.read_bytes())
        if fields["format"] > FORMAT:
            raise NewerIndex
        return Pack(
            name=fields["name"],
            title=fields["title"],
            author=fields["author"],
            folder=path.with_name(fields["folder"]),
            offers=tuple(PackLevel(**each) for each in fields["offers"]),
            given_name=fields.get("given_name", fields["name"]),
            id=fields.get("id", ""),
            earlier_ids=tuple(fields.get("earlier_ids", ())),
            digests=dict(fields.get("digests", {})),
        )
    except (OSError, ValueError, TypeError, KeyError, RecursionError):
        return None


class Packs:
    """Each has an index file that names its folder, so that one rename puts a new version in place."""

    def __init__(self, saves: Path | None, notify: Callable[[str], None]) -> None:
        self.folder = saves and saves / "packs"
        self.notify = notify

    def index_of(self, name: str) -> Path:
        """A pack's index file. Names that differ only in case share one, as they would on Windows."""
        assert self.folder is not None
        return self.folder / f"pack-{folded(name)}.json"

    def indexes(self) -> list[Path]:
        return sorted(self.folder.glob("pack-*.json"), key=lambda path: path.stem) if self.folder else []

    def all(self) -> list[Pack]:
        return [pack for path in self.indexes() if (pack := self._read(path))]

    def get(self, name: str) -> Pack | None:
        return next((pack for pack in self.all() if folded(pack.name) == folded(name)), None)

    def of_replay(self, replay: Replay) -> Pack | None:
        """The pack that a replay was played in, which may have had another name on another machine."""
        name = folded(replay.pack)

        def has_level(pack: Pack) -> bool:
            return any((each.key, each.title) == (replay.level, replay.title) for each in pack.offers)

        def fits(pack: Pack) -> bool:
            if replay.pack_id and replay.pack_id in (pack.id, *pack.earlier_ids):
                return True
            if replay.pack_id and pack.id:
                return False
            # Match the pack's name, with or without a suffix such as `-2` from another machine.
            is_named = folded(pack.given_name) in (name, re.sub(r"-\d+$", "", name))
            return folded(pack.name) == name or (is_named and has_level(pack))

        found = filter(fits, self.all())
        return max(found, key=lambda pack: (has_level(pack), folded(pack.name) == name), default=None)

    def tidy(self) -> None:
        """Run `remove_unused` under the lock. After a failure, the next install tries again."""
        assert self.folder is not None
        with contextlib.suppress(OSError), locked(self.folder):
            self.remove_unused()

    def remove_unused(self) -> None:
        """Delete the folders that no index of any format names: old versions and interrupted installs."""
        assert self.folder is not None
        named = b"".join(path.read_bytes() for path in self.indexes())
        for folder in self.folder.glob("files-*"):
            if folder.name.encode() not in named:
                shutil.rmtree(folder, ignore_errors=True)

    def _read(self, path: Path) -> Pack | None:
        try:
            pack = read_index(path)
        except NewerIndex:
            self.notify(f"The pack {path.name} was installed by a newer version, and is left out.")
            return None
        if pack is None or not pack.folder.is_dir():
            self.notify(f"The installed pack {path.name} is damaged, and is left out. Install it again.")
            return None
        return pack


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
