"""Playing a replay again, and verifying it."""

import json
from pathlib import Path
from typing import Any

from engine.tools import Document, Location, Mistakes, error, properties_of, quoted, scalars
from game.shell.run.content import Content, content_of_replay
from game.shell.run.run import Run, as_level, options_of, played_scene
from game.shell.saves.replay import Replay


def verify_replay(file: str | Path, content: Content | None = None) -> Run:
    """Play a replay through, and return the run at its end.

    Raises ContentError if the file cannot be read, or names the first tick that differs.
    """
    replay = Replay.load(Path(file))
    run = replay_run(content or Content(), replay, str(file))
    tick = first_difference(run, replay)
    if tick is not None:
        good = max((each for each in replay.checksums if each < tick), default=None)
        before = "it is the first check" if good is None else f"the check before, at {good}, matched"
        raise error(Location(str(file)), f"tick {tick} is the first that differs; {before}")
    return run


def replay_run(content: Content, replay: Replay, shown: str) -> Run:
    """A run at the start of a replay, made from the replay's own scenes and tunables."""
    if replay.game and not content.catalog.is_playable(replay.game):
        raise error(
            Location(shown), f"this is a replay of the game {quoted(replay.game)}, which is not installed"
        )
    content = content_of_replay(content, replay, shown)
    packed = as_level(content.library.load(replay.level), {})
    own = {name: value for name, value in replay.options.items() if name in properties_of(packed.kind)}
    rest = {name: value for name, value in replay.options.items() if name not in own}
    options = {
        **_read_options(content, own, packed.kind, shown),
        **_read_options(content, rest, played_scene(packed).kind, shown),
    }
    known = options_of(content, replay.level)
    return Run(content, replay.level, replay.seed, {name: options[name] for name in options if name in known})


def _read_options(content: Content, options: dict[str, Any], kind: type, shown: str) -> dict[str, Any]:
    written = Document(json.dumps(options, ensure_ascii=False), f"{shown} (options)").root
    mistakes = Mistakes()
    assert written is not None
    read = content.library.converter.properties(scalars.mapping(written), kind, mistakes)
    mistakes.raise_any()
    return read


def first_difference(run: Run, replay: Replay) -> int | None:
    """Play a replay through, and return the first checked tick that differs from it."""
    for tick in range(replay.ticks + 1):
        if tick:
            if run.is_over:
                return tick - 1
            run.step_as_in(replay)
        if run.differs_from(replay):
            return tick
    is_same = (int(run.level.score), run.level.result) == (replay.score, replay.result)
    return None if is_same else replay.ticks
