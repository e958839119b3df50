"""What a list shows of a replay, read without its scenes and checksums."""

import contextlib
import itertools
import json
import os
from pathlib import Path
from typing import Any

import attrs

from game.shell.saves.replay import FORMAT, OPENING, Replay

CLOSING = b"\n}\n"


@attrs.frozen
class Summary:
    game: str
    title: str
    result: str
    score: int
    ticks: int
    options: dict[str, Any]


def summary_of(path: Path) -> Summary:
    """Raises ContentError if the file is not a replay, or is cut off."""
    with contextlib.suppress(OSError, ValueError, TypeError, LookupError, RecursionError):
        head = _read_head(path)
        summary = Summary(**{name: head[name] for name in attrs.fields_dict(Summary)})
        is_typed = [type(value) for value in attrs.astuple(summary)] == [str, str, str, int, int, dict]
        if is_typed and head["format"] <= FORMAT and summary.result in ("won", "lost", "running"):
            return summary
    replay = Replay.load(path)
    return Summary(replay.game, replay.title, replay.result, replay.score, replay.ticks, replay.options)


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
