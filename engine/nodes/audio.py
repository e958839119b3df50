from typing import Annotated

from engine.core.node import Node
from engine.core.output import Track
from engine.core.properties import Fraction, MusicName, NonNegative, Range, SoundName, exposed, prop

Pitch = Annotated[float, Range(0.25, 4)]


class Sound(Node):
    """A sound effect. It pauses with this node, and ends when this node leaves the tree."""

    sound: SoundName = prop("", "A WAV in sounds/, without its suffix.")
    volume: Fraction = prop(1.0, "How loud it is.")
    pitch: Pitch = prop(1.0, "2 is an octave higher.")
    variation: Annotated[float, Range(0, 0.5)] = prop(0.0, "How far each play strays from its pitch.")
    autoplay: bool = prop(False, "Whether it plays when it is ready.")

    def ready(self) -> None:
        if self.autoplay:
            self.play()

    @exposed
    def play(self, pitch: Pitch = 1.0) -> None:
        """Play it once."""
        if self.sound and self.is_inside_tree:
            stray = 1 + self.tree.decoration.uniform(-self.variation, self.variation)
            self.tree.speaker.play(self.sound, self.volume, self.pitch * pitch * stray, self)


class Music(Node):
    """A looping track. The one that started last is heard, and changes cross-fade."""

    music: MusicName = prop("", "A WAV in music/, without its suffix. It plays from the start.")
    volume: Fraction = prop(1.0, "How loud it is.")
    fade: NonNegative = prop(1.0, "Seconds that a cross-fade takes.")

    def enter_tree(self) -> None:
        self.play(self.music)

    def exit_tree(self) -> None:
        self.tree.speaker.tracks.pop(self, None)

    @exposed
    def play(self, music: MusicName) -> None:
        """Cross-fade to a track. If it is the one playing, it carries on."""
        self.music = music
        if self.is_inside_tree:
            self.tree.speaker.tracks.pop(self, None)
            self.tree.speaker.tracks[self] = Track(music, self.volume, self.fade)

    @exposed
    def stop(self) -> None:
        """Fade to silence."""
        self.play("")
