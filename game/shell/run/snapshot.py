"""Snapshots of a run. The content, the profile, the speaker and the display are shared, not copied."""

from collections.abc import Sequence
from typing import Any

import attrs

from engine import Library, SceneTree
from engine.tools import TreeState, load_state, save_state
from game.shell.navigator import Navigator
from game.shell.run.content import Content
from game.shell.run.level import Level
from game.shell.run.recorder import Recorder
from game.shell.saves.profile import Profile
from game.shell.saves.replay import Replay


@attrs.frozen(eq=False, repr=False)
class Snapshot:
    """A run at one tick, from `Run.snapshot`. It never changes, and lasts only as long as the process."""

    tick: int
    """How many ticks had been played, up to the run's end."""
    _state: TreeState
    _level_kind: type
    _replay: Replay
    """The run's own, not a copy. A replay only grows, so its first ticks stay valid."""


def size_of(snapshots: Sequence[Snapshot]) -> int:
    """About how many bytes of memory they take, with the replays that they keep alive."""
    replays = {id(each._replay): each._replay for each in snapshots}
    return sum(each._state.size for each in snapshots) + sum(each.size for each in replays.values())


def take(recorder: Recorder, trees: tuple[SceneTree, ...], extra: object) -> Snapshot:
    """Copy a run's trees, outermost first, and `extra` with them."""
    replay = recorder.replay
    tracks = [(node, track) for node, track in trees[0].speaker.tracks.items() if node.tree in trees]
    totals = (replay.score, replay.result, replay.card_ticks)
    state = save_state(trees[0], (extra, tracks, totals), _shared(recorder.level))
    return Snapshot(replay.ticks, state, type(recorder.level), replay)


def put_back(recorder: Recorder, trees: tuple[SceneTree, ...], snapshot: Snapshot) -> Any:
    """Restore a run, and return the copy of the `extra` that `take` was given."""
    level = recorder.level
    replay = snapshot._replay.until(snapshot.tick)
    if snapshot._level_kind is not type(level) or replay.level != recorder.replay.level:
        raise ValueError(
            f"cannot restore a snapshot of `{replay.level}` into a run of `{recorder.replay.level}`"
        )
    playing = trees[0].speaker.tracks
    for node in [node for node in playing if node.tree in trees]:
        del playing[node]
    is_scored = level.is_scored
    score_to_beat = level.score_to_beat
    extra, tracks, totals = load_state(snapshot._state, trees[0], _shared(recorder.level))
    replay.score, replay.result, replay.card_ticks = totals
    level.is_scored = is_scored
    level.score_to_beat = score_to_beat
    playing.update(tracks)
    recorder.replay = replay
    return extra


def _shared(level: Level) -> dict[str, object]:
    tree = level.tree
    services = {kind.__name__: tree.get(kind) for kind in (Content, Library, Profile, Navigator)}
    return {"level": level, "speaker": tree.speaker, "display": tree.display, **services}
