"""What a list shows of a replay, read without its scenes and checksums."""

import contextlib
import itertools
import json
import os
from pathlib import Path
from typing import Any, Literal

import attrs

from engine import ContentError
from engine.tools import Location
from game.shell.saves.replay import FORMAT, OPENING, Replay
from game.shell.saves.replay_format import structure

CLOSING = b"\n}\n"


@attrs.frozen
class Summary:
    game: str
    title: str
    result: Literal["won", "lost", "running"]
    score: int
    ticks: int
    options: dict[str, Any]
    card_ticks: int = 0


def summary_of(path: Path) -> Summary:
    """Raises ContentError if the file is not a replay, or is cut off."""
    with contextlib.suppress(ContentError, OSError, ValueError, TypeError, LookupError, RecursionError):
        head = _read_head(path)
        summary = structure(head, Summary, Location(str(path)))
        if head["format"] <= FORMAT and 0 <= summary.card_ticks <= summary.ticks:
            return summary
    replay = Replay.load(path)
    return Summary(**{name: getattr(replay, name) for name in attrs.fields_dict(Summary)})


def _read_head(path: Path) -> dict[str, Any]:
    """The game writes one key a line, and the long ones last."""
    with path.open("rb") as file:
        if file.read(len(OPENING)) != OPENING.encode():
            raise ValueError("not as the game writes it")
        file.seek(-len(CLOSING), os.SEEK_END)
        if file.read() != CLOSING:
            raise ValueError("cut off")
        file.seek(0)
        head: dict[str, Any] = {"game": ""}
        for line in itertools.islice(file, 1, None):
            if line.startswith(b'"checksums"'):
                # Formats before 4 have no `ticks`, but the last checksum is that of the last tick.
                return {**head, "ticks": int(line.rsplit(b'"', 4)[1])}
            if not line.startswith(b'"inputs"'):
                head.update(json.loads(b"{" + line.rstrip(b",\n") + b"}"))
            if "ticks" in head:
                return head
    raise ValueError("no checksums")
