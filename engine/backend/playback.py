"""What to play, how loud and where. A mixer for any sound library only has to follow it."""

from typing import NamedTuple

from engine.core.output import SoundRequest, Speaker, Track, is_audible

SECONDS_TO_BUILD = 2.0
"""How long music takes to go from no intensity to all of it, or back."""


class MusicLevel(NamedTuple):
    """How one track sounds now."""

    fade: float
    """How far it has faded in, before the player's own volume."""
    intensity: float
    """See `layer_gains`."""
    points: tuple[float | None, float | None]
    """Of its loop, in seconds. When they change, the track starts again."""
    is_playing: bool


def take_effects(speaker: Speaker) -> list[SoundRequest]:
    """Empty the speaker. Copies of one sound that start together become one, at their average place."""
    if not speaker.effects:
        return []
    copies: dict[str, list[SoundRequest]] = {}
    for effect in speaker.effects:
        copies.setdefault(effect.sound, []).append(effect)
    speaker.effects.clear()
    return [same[-1]._replace(pan=sum(each.pan for each in same) / len(same)) for same in copies.values()]


def channel_gains(pan: float) -> tuple[float, float]:
    """Left and right. The nearer side stays as it is, so panning never clips."""
    return min(1.0, 1.0 - pan), min(1.0, 1.0 + pan)


class MusicFader:
    """Cross-fades to the last track requested, and eases its intensity."""

    def __init__(self) -> None:
        self.levels: dict[str, MusicLevel] = {}
        """The tracks that should be open, by name."""
        self._seconds = 1.0

    def update(self, speaker: Speaker, delta: float) -> None:
        node, wanted = next(reversed(speaker.tracks.items()), (None, Track("", 1.0, self._seconds)))
        self._seconds = wanted.fade
        step = delta / wanted.fade if wanted.fade else 1.0
        points = (wanted.loop_start, wanted.loop_end)
        if node is not None and self.levels == {
            wanted.music: (wanted.volume, wanted.intensity, points, is_audible(node))
        }:
            return
        levels = {
            name: level._replace(fade=level.fade - step, is_playing=True)
            for name, level in self.levels.items()
            if name != wanted.music and level.fade >= step
        }
        if node is not None and wanted.music:
            before = self.levels.get(wanted.music)
            if before is None or before.points != points:
                before = MusicLevel(0.0, wanted.intensity, points, True)
            fade = min(wanted.volume, before.fade + step)
            most = delta / SECONDS_TO_BUILD
            intensity = min(max(wanted.intensity, before.intensity - most), before.intensity + most)
            levels[wanted.music] = MusicLevel(fade, intensity, points, is_audible(node))
        self.levels = levels
