"""The packs that a player has installed."""

import json
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import attrs

FORMAT = 1


def _typed(kind: type, fields: "list[attrs.Attribute[Any]]") -> "list[attrs.Attribute[Any]]":
    """Has each text and number checked, as they come from a file."""
    check = attrs.validators.instance_of
    return [
        each.evolve(validator=check(cast(type, each.type))) if each.type in (str, int) else each
        for each in fields
    ]


@attrs.frozen(field_transformer=_typed)
class Offer:
    """A level or a campaign, with what a menu needs, so that no menu loads a pack."""

    key: str
    """As in `levels/first`."""
    title: str
    game: str
    options: str
    """Those of its game that it takes, with spaces between."""
    stages: int

    @property
    def name(self) -> str:
        return self.key.partition("/")[2]


@attrs.frozen(field_transformer=_typed)
class Pack:
    name: str
    title: str
    author: str
    folder: Path
    offers: tuple[Offer, ...]

    @property
    def credit(self) -> str:
        return f"{self.title}, by {self.author}" if self.author else self.title

    def dump(self) -> bytes:
        fields = {"format": FORMAT, **attrs.asdict(self), "folder": self.folder.name}
        return (json.dumps(fields, indent=2) + "\n").encode()


class Packs:
    """Each has an index file that names its folder, so that one rename puts a new version in place."""

    def __init__(self, saves: Path | None, notify: Callable[[str], None]) -> None:
        self.folder = saves and saves / "packs"
        self._notify = notify

    def index_of(self, name: str) -> Path:
        """Names that differ only in letter case are one pack, as they would be on Windows."""
        assert self.folder is not None
        return self.folder / f"pack-{folded(name)}.json"

    def indexes(self) -> list[Path]:
        return sorted(self.folder.glob("pack-*.json")) if self.folder else []

    def all(self) -> list[Pack]:
        return [pack for path in self.indexes() if (pack := self._read(path))]

    def get(self, name: str) -> Pack | None:
        return next((pack for pack in self.all() if folded(pack.name) == folded(name)), None)

    def _read(self, path: Path) -> Pack | None:
        try:
            fields = json.loads(path.read_bytes())
            if fields["format"] > FORMAT:
                self._notify(f"The pack {path.name} was installed by a newer version, and is left out.")
                return None
            offers = tuple(Offer(**each) for each in fields["offers"])
            folder = path.with_name(fields["folder"])
            if folder.is_dir():
                return Pack(fields["name"], fields["title"], fields["author"], folder, offers)
        except (OSError, ValueError, TypeError, KeyError, RecursionError):
            pass
        self._notify(f"The installed pack {path.name} is damaged, and is left out. Install it again.")
        return None


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
