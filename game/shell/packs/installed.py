"""The packs that a player has installed."""

import json
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any

import attrs

FORMAT = 1


def _typed() -> Any:
    return attrs.field(validator=lambda _, field, value: _check_type(field.type, value))


def _check_type(kind: Any, value: object) -> None:
    if type(value) is not kind:
        raise TypeError(value)


@attrs.frozen
class Offer:
    """A level or a campaign, with what a menu needs, so that no menu loads a pack."""

    key: str = _typed()
    """As in `levels/first`."""
    title: str = _typed()
    game: str = _typed()
    options: str = _typed()
    """Those of its game that it takes, with spaces between."""
    stages: int = _typed()

    @property
    def name(self) -> str:
        return self.key.partition("/")[2]


@attrs.frozen
class Pack:
    name: str = _typed()
    title: str = _typed()
    author: str = _typed()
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
