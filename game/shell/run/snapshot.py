"""What of a run is copied, and what belongs to whoever plays or shows it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import attrs

from engine import Library
from engine.core.snapshot import TreeState, load_state, save_state
from game.shell.navigator import Navigator
from game.shell.run.content import Content
from game.shell.saves.profile import Profile
from game.shell.saves.replay import Replay

if TYPE_CHECKING:
    from game.shell.run.run import Run


@attrs.frozen(eq=False, repr=False)
class Snapshot:
    """A run at one tick, from `Run.snapshot`. It never changes, and lasts only as long as the process."""

    tick: int
    """How many ticks had been played, up to the run's end."""
    _state: TreeState
    _level_kind: type
    _replay: Replay
    """The run's own, not a copy. A replay only grows, so its start stays true."""


def size_of(snapshots: Sequence[Snapshot]) -> int:
    """About how many bytes of memory they take, with the replays that they keep alive."""
    replays = {id(each._replay): each._replay for each in snapshots}
    return sum(each._state.size for each in snapshots) + sum(each.size for each in replays.values())


def take(run: "Run", extra: object) -> Snapshot:
    replay = run.recorder.replay
    trees = run.trees
    tracks = [(node, track) for node, track in run.tree.speaker.tracks.items() if node.tree in trees]
    state = save_state(run.tree, (extra, tracks, replay.score, replay.result), _outside(run))
    return Snapshot(replay.ticks, state, type(run.level), replay)


def put_back(run: "Run", snapshot: Snapshot) -> Any:
    """Returns the copy of what `take` was given."""
    level = run.level
    replay = snapshot._replay.until(snapshot.tick)
    if snapshot._level_kind is not type(level) or replay.level != run.recorder.replay.level:
        raise ValueError(
            f"cannot restore a snapshot of `{replay.level}` into a run of `{run.recorder.replay.level}`"
        )
    wishes = run.tree.speaker.tracks
    trees = run.trees
    for node in [node for node in wishes if node.tree in trees]:
        del wishes[node]
    is_scored = level.is_scored
    score_to_beat = level.score_to_beat
    extra, tracks, replay.score, replay.result = load_state(snapshot._state, run.tree, _outside(run))
    level.is_scored = is_scored
    level.score_to_beat = score_to_beat
    wishes.update(tracks)
    run.recorder.replay = replay
    return extra


def _outside(run: "Run") -> dict[str, object]:
    tree = run.tree
    services = {kind.__name__: tree.get(kind) for kind in (Content, Library, Profile, Navigator)}
    return {"level": run.level, "speaker": tree.speaker, "display": tree.display, **services}
