"""A recorded run: everything needed to play it again, tick for tick."""

import bisect
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import attrs

from engine.core.tree import RULES
from engine.scenes.errors import Location, error
from engine.scenes.text import decode, read_bytes

KIND = "invaders replay"
FORMAT = 2
_OPENING = f'{{\n"kind": "{KIND}"'
CHECK_EVERY = 30
MAX_BYTES = 50_000_000
Actions = tuple[str, ...]


@attrs.define
class Replay:
    level: str
    """The key of the played scene in `scenes`."""
    seed: int
    options: dict[str, Any]
    scenes: dict[str, str]
    tunables: dict[str, Any]
    rules: int = RULES
    game: str = ""
    title: str = ""
    result: str = "running"
    score: int = 0
    checksums: dict[int, str] = attrs.field(factory=dict)
    # Each stretch of unchanged actions, and the tick that it ends on.
    _ends: list[int] = attrs.field(factory=list)
    _actions: list[Actions] = attrs.field(factory=list)

    @property
    def ticks(self) -> int:
        return self._ends[-1] if self._ends else 0

    def record(self, actions: Actions, ticks: int = 1) -> None:
        if self._actions and self._actions[-1] == actions:
            self._ends[-1] += ticks
        else:
            self._ends.append(self.ticks + ticks)
            self._actions.append(actions)

    def actions_at(self, tick: int) -> Actions:
        """What was held on a tick, counted from 1."""
        return self._actions[bisect.bisect_left(self._ends, tick)]

    def dump(self) -> bytes:
        stretches = zip([0, *self._ends], self._ends, self._actions, strict=False)
        fields = {
            "kind": KIND,
            "format": FORMAT,
            "rules": self.rules,
            "game": self.game,
            **{
                name: getattr(self, name) for name in ("title", "result", "score", "level", "seed", "options")
            },
            "inputs": [[end - start, *actions] for start, end, actions in stretches],
            "checksums": self.checksums,
            "tunables": self.tunables,
            "scenes": self.scenes,
        }
        lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in fields.items())
        return ("{\n" + ",\n".join(lines) + "\n}\n").encode()

    @classmethod
    def load(cls, path: Path) -> "Replay":
        at = Location(str(path))
        fields = read_fields(path)
        if not _is_whole(fields.get("format")) or fields["format"] < 1:
            raise error(at, "this replay is damaged: it has no valid `format`")
        if fields["format"] > FORMAT:
            raise error(
                at, f"this replay has format {fields['format']}, from a newer version; upgrade to open it"
            )
        if fields["format"] == 1:
            fields["rules"] = 1
        fields.setdefault("game", "")
        for name, is_valid in _FIELDS.items():
            if name not in fields or not is_valid(fields[name]):
                raise error(at, f"this replay is damaged: `{name}` is missing or wrong")
        if fields["rules"] > RULES:
            raise error(
                at, f"this replay has rules {fields['rules']}, from a newer version; upgrade to open it"
            )
        plain = {name: fields[name] for name in _FIELDS if name not in ("inputs", "checksums")}
        replay = cls(**plain, checksums={int(tick): value for tick, value in fields["checksums"].items()})
        for ticks, *actions in fields["inputs"]:
            replay.record(tuple(actions), ticks)
        if replay.level not in replay.scenes:
            raise error(at, "this replay is damaged: its level is not among its scenes")
        # The last tick of a run that crashed has no checksum.
        if any(tick not in replay.checksums for tick in range(CHECK_EVERY, replay.ticks, CHECK_EVERY)):
            raise error(at, "this replay is damaged: it has more inputs than checksums")
        if max(replay.checksums, default=0) > replay.ticks:
            raise error(at, "this replay is damaged: it has more checksums than inputs")
        return replay


def read_fields(path: Path) -> dict[str, Any]:
    """The JSON of a replay of any format."""
    at = Location(str(path))
    text = decode(read_bytes(path, at.file, MAX_BYTES), at.file).lstrip("\ufeff")
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        fields = None
        if KIND in text[:100] or _OPENING.startswith(text.strip()):
            raise error(at, "this replay is cut off or damaged") from None
    if not isinstance(fields, dict) or fields.get("kind") != KIND:
        raise error(at, "this is not a replay")
    return fields


def _is_whole(value: object) -> bool:
    return type(value) is int


def _is_text(value: object) -> bool:
    return isinstance(value, str) and not any("\ud800" <= char <= "\udfff" for char in set(value))


def _is_stretch(item: object) -> bool:
    if not isinstance(item, list) or not 1 <= len(item) <= 64:
        return False
    return _is_whole(item[0]) and item[0] > 0 and all(map(_is_text, item[1:]))


def _is_texts(value: object) -> bool:
    return isinstance(value, dict) and all(map(_is_text, [*value, *value.values()]))


_FIELDS: dict[str, Callable[[Any], bool]] = {
    "rules": lambda value: _is_whole(value) and value >= 1,
    "game": _is_text,
    "level": _is_text,
    "title": _is_text,
    "result": lambda value: value in ("won", "lost", "running"),
    "seed": _is_whole,
    "score": _is_whole,
    "options": lambda value: isinstance(value, dict),
    "tunables": lambda value: isinstance(value, dict),
    "scenes": _is_texts,
    "inputs": lambda value: isinstance(value, list) and all(map(_is_stretch, value)),
    "checksums": lambda value: _is_texts(value) and all(t.isdecimal() and len(t) < 12 for t in value),
}
