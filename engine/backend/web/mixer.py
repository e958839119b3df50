"""Plays what a Speaker asks for through Web Audio, in `page/sound.js`. The browser decodes the files."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from engine.assets.folders import Folders
from engine.assets.layers import LayeredStream, layer_gains
from engine.assets.sounds import Stream
from engine.backend.playback import channel_gains, take_effects
from engine.backend.voices import Voices
from engine.core.output import SoundRequest, Speaker
from engine.core.properties import SOUND, Asset

T = TypeVar("T")


class WebMixer(Voices):
    def __init__(self, sound: Any, folders: Folders) -> None:
        super().__init__(folders)
        self._sound = sound
        self._clips: dict[str, tuple[Any, float] | None] = {}

    def update(self, speaker: Speaker, delta: float) -> None:
        effects = take_effects(speaker)
        # A browser allows no sound before the first key or tap.
        if not self._sound.isRunning:
            return
        self._play(effects, speaker, delta)
        for player, stream, _ in self.music.values():
            if stream is not None:
                for number, gain in enumerate(layer_gains(stream.intensity, len(stream.parts) - 1), 1):
                    player.setGain(number, gain)

    def reload(self) -> None:
        self._clips = {}
        super().reload()

    def _read(self, kind: Asset, name: str, read: Callable[[Path], T]) -> T | None:
        """An empty file is still being downloaded. The page calls `reload` when it has come."""
        return super()._read(kind, name, lambda path: read(path) if path.stat().st_size else None)

    def _start(self, effect: SoundRequest, volume: float) -> None:
        if effect.sound not in self._clips:
            self._clips[effect.sound] = self._read(SOUND, effect.sound, self._clip)
        clip = self._clips[effect.sound]
        if clip is None or not volume:
            return
        player = self._sound.player(effect.pitch, *channel_gains(effect.pan))
        player.add(clip[0])
        player.volume = effect.volume * volume
        self._add_voice(player, effect.node, clip[1])
        player.play()

    def _clip(self, path: Path) -> tuple[Any, float]:
        return self._sound.decode(path.read_bytes()), Stream(path).seconds

    def _music_player(self, stream: LayeredStream | None) -> Any:
        player = self._sound.player(1, 1, 1)
        for part in stream.parts if stream else ():
            seconds = (frame / part.stream.rate for frame in part.points)
            player.add(self._sound.decode(part.stream.path.read_bytes()), *seconds)
        return player
