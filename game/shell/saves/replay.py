"""A recorded run: everything needed to play it again, tick for tick."""

import bisect
import contextlib
import json
import sys
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

import attrs

from engine.tools import RULES, Location, error, read_bytes
from game.shell.saves.replay_format import MAX_ACTIONS, ReplayBody, ReplayHeader, structure

KIND = "invaders replay"
FORMAT = 4
CHECKS_NODES = 4
"""The first format whose checksums cover every node."""
OPENING = f'{{\n"kind": "{KIND}"'
CHECK_EVERY = 30
MAX_BYTES = 50_000_000
"""The size limit for a file that does not start with OPENING. One that does may have any size."""
Actions = tuple[str, ...]


class Stakes(NamedTuple):
    """The high score that a run is played against, and whether it counts."""

    score_to_beat: int
    is_scored: bool


@attrs.define
class Replay:
    level: str
    """The key of the played scene in `scenes`."""
    seed: int
    options: dict[str, Any]
    scenes: dict[str, str]
    tunables: dict[str, Any]
    format: int = FORMAT
    rules: int = RULES
    game: str = ""
    pack: str = ""
    """The pack that it was played in, which has its sprites and sounds."""
    pack_id: str = ""
    maps: dict[str, str] = attrs.field(factory=dict)
    """The text of each file that its scenes import, such as a map."""
    title: str = ""
    result: str = "running"
    score: int = 0
    card_ticks: int = 0
    """How many of its ticks a campaign spent on cards and choices. Formats before 4 do not say."""
    checksums: dict[int, str] = attrs.field(factory=dict)
    stakes: list[tuple[int, Stakes]] = attrs.field(factory=list)
    """Each change, in order, with the tick on which it takes effect."""
    # Each stretch of unchanged actions, and the tick that it ends on.
    _ends: list[int] = attrs.field(factory=list)
    _actions: list[Actions] = attrs.field(factory=list)

    @property
    def ticks(self) -> int:
        return self._ends[-1] if self._ends else 0

    def record(self, actions: Actions, ticks: int = 1) -> None:
        if len(actions) > MAX_ACTIONS:
            raise ValueError(f"a tick can hold up to {MAX_ACTIONS} actions, not {len(actions)}")
        if self._actions and self._actions[-1] == actions:
            self._ends[-1] += ticks
        else:
            self._ends.append(self.ticks + ticks)
            self._actions.append(actions)

    def record_stakes(self, stakes: Stakes) -> None:
        """Record the stakes of the last tick, if they have changed."""
        if not self.stakes or stakes != self.stakes[-1][1]:
            self.stakes.append((self.ticks, stakes))

    def stakes_at(self, tick: int) -> Stakes | None:
        """The stakes on a tick. Formats before 4 have none."""
        count = bisect.bisect_right(self.stakes, tick, key=itemgetter(0))
        return self.stakes[count - 1][1] if count else None

    def actions_at(self, tick: int) -> Actions:
        """What was held on a tick, counted from 1."""
        return self._actions[bisect.bisect_left(self._ends, tick)]

    def until(self, tick: int) -> "Replay":
        """A copy that ends on a tick, with the result, the score and the `card_ticks` of the whole."""
        count = bisect.bisect_left(self._ends, tick) + 1 if tick else 0
        checksums = {at: checksum for at, checksum in self.checksums.items() if at <= tick}
        ends = [*self._ends[: count - 1], tick] if count else []
        stakes = [(start, each) for start, each in self.stakes if start <= tick]
        return attrs.evolve(
            self, checksums=checksums, stakes=stakes, ends=ends, actions=self._actions[:count]
        )

    @property
    def size(self) -> int:
        """The bytes of memory that a copy made by `until` takes."""
        return sum(map(sys.getsizeof, (self._ends, self._actions, self.checksums)))

    def dump(self) -> bytes:
        stretches = zip([0, *self._ends], self._ends, self._actions, strict=False)
        fields = {
            "kind": KIND,
            # Format 1 is format 2 without the rules and the game.
            "format": max(2, self.format),
            "rules": self.rules,
            "game": self.game,
            **({"pack": self.pack} if self.pack else {}),
            **({"pack_id": self.pack_id} if self.pack_id else {}),
            **{
                name: getattr(self, name) for name in ("title", "result", "score", "level", "seed", "options")
            },
            **({"card_ticks": self.card_ticks} if self.card_ticks else {}),
            "ticks": self.ticks,
            "inputs": [[end - start, *actions] for start, end, actions in stretches],
            "stakes": dict(self.stakes),
            "checksums": self.checksums,
            "tunables": self.tunables,
            "scenes": self.scenes,
            **({"maps": self.maps} if self.maps else {}),
        }
        lines = (f'"{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in fields.items())
        return ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="replace")

    @classmethod
    def load(cls, path: Path) -> "Replay":
        at = Location(str(path))
        fields = read_fields(path)
        version = structure(fields, ReplayHeader, at).format
        if version > FORMAT:
            raise error(at, f"this replay has format {version}, from a newer version; upgrade to open it")
        body = structure(_upgraded(fields) if version == 1 else fields, ReplayBody, at)
        if body.rules > RULES:
            raise error(at, f"this replay has rules {body.rules}, from a newer version; upgrade to open it")
        plain = attrs.asdict(body, recurse=False, filter=attrs.filters.exclude("inputs", "stakes"))
        replay = cls(**plain, format=version)
        replay.stakes = [(start, Stakes(*body.stakes[start])) for start in sorted(body.stakes)]
        for ticks, actions in body.inputs:
            replay.record(actions, ticks)
        if replay.level not in replay.scenes:
            raise error(at, "this replay is damaged: its level is not among its scenes")
        # The last tick of a run that crashed has no checksum.
        if any(tick not in replay.checksums for tick in range(CHECK_EVERY, replay.ticks, CHECK_EVERY)):
            raise error(at, "this replay is damaged: it has more inputs than checksums")
        if max(replay.checksums, default=0) > replay.ticks:
            raise error(at, "this replay is damaged: it has more checksums than inputs")
        if not 0 <= replay.card_ticks <= replay.ticks:
            raise error(at, "this replay is damaged: `card_ticks` is wrong")
        return replay


def _upgraded(fields: dict[str, Any]) -> dict[str, Any]:
    """Rewrite format 1, which has no `rules`, and may have `true` for a difficulty of 1."""
    options = fields.get("options")
    if isinstance(options, dict) and isinstance(options.get("difficulty"), bool):
        options = {**options, "difficulty": int(options["difficulty"])}
    return {**fields, "rules": 1, "options": options}


def read_fields(path: Path) -> dict[str, Any]:
    """The JSON of a replay of any format."""
    at = Location(str(path))
    is_as_written = _head_of(path, len(OPENING)) == OPENING.encode()
    data = read_bytes(path, at.file, sys.maxsize if is_as_written else MAX_BYTES)
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError):
        fields = None
        if KIND.encode() in data[:100] or OPENING.encode().startswith(data.strip()):
            raise error(at, "this replay is cut off or damaged") from None
    if not isinstance(fields, dict) or fields.get("kind") != KIND:
        raise error(at, "this is not a replay")
    return fields


def _head_of(path: Path, count: int) -> bytes:
    with contextlib.suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(count)
    return b""
