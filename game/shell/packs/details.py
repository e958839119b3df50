"""What a designer's folder remembers of the pack that was last made from it."""

import json
import os
import re
import secrets
from pathlib import Path

import attrs

from engine.tools import Location, error, read_bytes, shown, write_atomically
from game.shell.packs.archive import ID
from game.shell.saves.packs import folded

FILE = "pack_details.json"
FORMAT = 1


@attrs.frozen
class Details:
    id: str = ""
    """Random, and the same in every version of a pack."""
    folder: str = ""
    title: str = ""
    """Empty if none was given."""
    author: str = ""


def read_details(folder: Path) -> Details:
    path = folder / FILE
    if not path.exists():
        return Details()
    at = Location(shown(path))
    try:
        fields = json.loads(read_bytes(path, at.file))
        if fields["format"] > FORMAT:
            raise error(at, "this file is from a newer version; upgrade to make this pack")
        texts = {name: fields.get(name, "") for name in attrs.fields_dict(Details)}
        if all(isinstance(text, str) for text in texts.values()) and re.fullmatch(ID, texts["id"]):
            return Details(**texts)
    except (ValueError, TypeError, KeyError, RecursionError):
        pass
    raise error(at, "this file is damaged; fix it, or delete it to start a new pack")


def next_details(folder: Path, title: str | None, author: str | None) -> Details:
    """The details for a new build of a pack. A title or author of None keeps the last one."""
    last = read_details(folder)
    name = os.path.basename(os.path.abspath(folder))
    title = last.title if title is None else title.strip()
    author = last.author if author is None else author.strip()
    # A copied folder with a new name and a new title becomes a new pack.
    is_other = folded(name) != folded(last.folder) and (not title or folded(title) != folded(last.title))
    return Details(secrets.token_hex(16) if is_other or not last.id else last.id, name, title, author)


def write_details(folder: Path, details: Details) -> None:
    if details != read_details(folder):
        text = json.dumps({"format": FORMAT, **attrs.asdict(details)}, indent=2)
        write_atomically(folder / FILE, f"{text}\n".encode())
