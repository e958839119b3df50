"""Plays what a Speaker asks for, through pyglet. Any failure means silence, not a crash."""

import io
import math
from pathlib import Path
from typing import Any, NamedTuple

from engine.assets.folders import Folders
from engine.assets.layers import LayeredStream
from engine.assets.sounds import FRAME_BYTES, Stream
from engine.backend.missing import read_or_report
from engine.backend.playback import channel_gains, take_effects
from engine.backend.sound_device import SoundDevice, SoundPlayer
from engine.backend.sound_source import SoundSource
from engine.backend.voices import Voices
from engine.core.output import SoundRequest, Speaker
from engine.core.properties import SOUND

MAX_DRIVER_PITCH = 2.0
"""XAudio2 goes no higher."""
SECONDS_BETWEEN_RETRIES = 2.0
KEPT_SECONDS = 3.0
"""A shorter effect is decoded once. A longer one is decoded as it plays, like music."""


class _Clip(NamedTuple):
    rate: int
    seconds: float
    samples: bytes | None


class Mixer(Voices):
    def __init__(self, folders: Folders) -> None:
        super().__init__(folders)
        self._clips: dict[str, _Clip | None] = {}
        self._device = SoundDevice()
        self.is_working = not self._device.is_lost
        self._retry_in = 0.0 if self.is_working else SECONDS_BETWEEN_RETRIES

    def update(self, speaker: Speaker, delta: float) -> None:
        effects = take_effects(speaker)
        self._retry_in -= delta
        if self.is_working and self._device.is_lost:
            self._fall_silent()
        if self._retry_in > 0:
            return
        try:
            if not self.is_working:
                self._device.reopen()
                self.is_working = True
            self._play(effects, speaker, delta)
        except Exception:
            # Each driver has its own errors for a device that has gone.
            self._fall_silent()

    def reload(self) -> None:
        self._clips = {}
        super().reload()

    def _fall_silent(self) -> None:
        self.is_working = False
        self._retry_in = SECONDS_BETWEEN_RETRIES
        self.stop()

    def _start(self, effect: SoundRequest, volume: float) -> None:
        if effect.sound not in self._clips:
            self._clips[effect.sound] = read_or_report(self.folders, SOUND, effect.sound, _clip)
        clip = self._clips[effect.sound]
        if clip is None or not volume:
            return
        step = max(1, math.ceil(effect.pitch / MAX_DRIVER_PITCH))
        gains = channel_gains(effect.pan)
        if clip.samples is not None:
            samples = io.BytesIO(clip.samples)
            source = SoundSource(
                lambda frames: samples.read(frames * FRAME_BYTES), clip.rate, clip.seconds, step, gains
            )
        elif stream := read_or_report(self.folders, SOUND, effect.sound, Stream):
            source = SoundSource(stream.read, stream.rate, stream.seconds, step, gains)
        else:
            return
        player = SoundPlayer()
        player.queue(source)
        self._add_voice(player, effect.node, clip.seconds)
        player.volume = effect.volume * volume
        player.pitch = effect.pitch / step
        player.play()

    def _music_player(self, stream: LayeredStream | None) -> Any:
        player = SoundPlayer()
        if stream is not None:
            player.queue(SoundSource(stream.read, stream.rate))
        return player


def _clip(path: Path) -> _Clip:
    stream = Stream(path)
    samples = stream.read(stream.frames) if stream.seconds <= KEPT_SECONDS else None
    return _Clip(stream.rate, stream.seconds, samples)
