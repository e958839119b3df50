import contextlib
from collections.abc import Iterator
from typing import Annotated, Any

from engine.assets.folders import Folders, OutsideFolders
from engine.assets.media import BadAsset
from engine.assets.sounds import Stream
from engine.core.checks import checks
from engine.core.geometry import ZERO, Vec2, clamp
from engine.core.node import Node
from engine.core.node2d import to_global
from engine.core.output import PANNING, Track, pan_of
from engine.core.properties import (
    MUSIC,
    Flaw,
    Fraction,
    MusicName,
    NonNegative,
    Positive,
    Range,
    SoundName,
    exposed,
    prop,
    state,
)

Pitch = Annotated[float, Range(0.25, 4)]


class Sound(Node):
    """A sound effect. It pauses with this node, and ends when this node leaves the tree."""

    sound: SoundName = prop("", "A WAV, OGG, MP3 or FLAC file in sounds/, without its suffix.")
    volume: Fraction = prop(1.0, "How loud it is.")
    pitch: Pitch = prop(1.0, "2 is an octave higher.")
    variation: Annotated[float, Range(0, 0.5)] = prop(0.0, "How much the pitch varies at random.")
    panning: Fraction = prop(
        PANNING, "How far it moves left or right with the node that it is under; 0 keeps it in the middle."
    )
    autoplay: bool = prop(False, "Whether it plays when it is ready.", start_only="call `play`")

    def ready(self) -> None:
        if self.autoplay:
            self.play()

    @exposed
    def play(self, pitch: Pitch = 1.0, at: Vec2 | None = None) -> None:
        """Play it once, from a point if one is given."""
        if self.sound and self.is_inside_tree:
            factor = 1 + self.tree.decoration.uniform(-self.variation, self.variation)
            self.tree.speaker.play(self.sound, self.volume, self.pitch * pitch * factor, self, self._pan(at))

    def _pan(self, at: Vec2 | None) -> float:
        if at is None:
            at = to_global(self.parent, ZERO)
            # A node at the origin only groups others, as a level does.
            if at == ZERO:
                return 0.0
        return self.panning * pan_of(self, at)


class Music(Node):
    """A looping track. The last track started plays, and changes cross-fade."""

    music: MusicName = prop("", "A WAV, OGG, MP3 or FLAC file in music/, without its suffix.")
    volume: Fraction = prop(1.0, "How loud it is.")
    fade: NonNegative = prop(1.0, "Seconds that a cross-fade takes.")
    intensity: Fraction = prop(
        0.0, "How far it has built. The files `NAME_layer1`, `NAME_layer2` and so on join it in turn."
    )
    loop_start: NonNegative | None = prop(
        None, "The second of `music` at which its intro ends and its loop starts; by default, the file's own."
    )
    loop_end: Positive | None = prop(
        None, "The second of `music` at which it goes back to `loop_start`; by default, the file's own."
    )

    _looped: str = state("")
    """The track that `loop_start` and `loop_end` apply to. Other tracks use their file's loop points."""

    def flaws(self) -> Iterator[Flaw]:
        if self.loop_end is not None and self.loop_end <= (self.loop_start or 0):
            yield Flaw("`loop_end` must be later than `loop_start`", ("loop_end",))
        for name in ("loop_start", "loop_end"):
            if getattr(self, name) is not None and not self.music:
                yield Flaw(f"`{name}` is a point in this node's `music`, and it has none", (name,))

    def enter_tree(self) -> None:
        self.play(self.music)

    def exit_tree(self) -> None:
        self.tree.speaker.tracks.pop(self, None)

    @exposed
    def play(self, music: MusicName) -> None:
        """Cross-fade to a track. If that track is playing already, it continues."""
        self._looped = self._looped or self.music or music
        self.music = music
        if self.is_inside_tree:
            self.tree.speaker.tracks.pop(self, None)
            self._request_track()

    def _request_track(self) -> None:
        points = (self.loop_start, self.loop_end) if self.music == self._looped else (None, None)
        self.tree.speaker.tracks[self] = Track(self.music, self.volume, self.fade, *points, self.intensity)

    @exposed
    def set_intensity(self, value: Fraction) -> None:
        """Build up or ease off, as a Multiplier's or a Health's `changed` may ask."""
        self.intensity = clamp(value, 0.0, 1.0)
        if self.is_inside_tree:
            self._request_track()

    @exposed
    def stop(self) -> None:
        """Fade to silence."""
        self.play("")

    def after_set(self, name: str, before: Any) -> None:
        if name in ("loop_start", "loop_end"):
            self._looped = self.music
        if name == "music":
            self._looped = self._looped or before
            self.play(self.music)
        else:
            self._request_track()


@checks(Music, given=Folders)
def _loop_is_inside_the_music(node: Music, folders: Folders) -> Iterator[Flaw]:
    if node.loop_start is None and node.loop_end is None:
        return
    # Imported here, as it loads libsndfile, which is otherwise only the backend's.

    with contextlib.suppress(BadAsset, OutsideFolders):
        if path := folders.find(MUSIC.folder, node.music, *MUSIC.suffixes):
            seconds = Stream(path).seconds
            past = f"is past the end of this music, which lasts {seconds:.3f} seconds"
            if (node.loop_start or 0) >= seconds:
                yield Flaw(f"`loop_start` {past}", ("loop_start",))
            # An editor may show the length rounded up.
            if (node.loop_end or 0) > seconds + 0.01:
                yield Flaw(f"`loop_end` {past}", ("loop_end",))
