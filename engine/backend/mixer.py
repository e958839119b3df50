"""Plays what a Speaker asks for, on a fixed number of voices. Any failure means silence, not a crash."""

import contextlib
import io
import math
from pathlib import Path
from typing import Any, NamedTuple

from engine.assets.folders import Folders
from engine.assets.layers import LayeredStream
from engine.assets.sounds import FRAME_BYTES, Stream
from engine.backend.missing import read_or_report
from engine.backend.playback import MusicFader, MusicLevel, channel_gains, take_effects
from engine.backend.sound_device import SoundDevice, SoundPlayer
from engine.backend.sound_source import SoundSource
from engine.core.node import Node
from engine.core.output import SoundRequest, Speaker, is_audible
from engine.core.properties import MUSIC, SOUND

VOICES = 20
MAX_DRIVER_PITCH = 2.0
"""XAudio2 goes no higher."""
SECONDS_BETWEEN_RETRIES = 2.0
KEPT_SECONDS = 3.0
"""A shorter effect is decoded once. A longer one is decoded as it plays, like music."""


class _Clip(NamedTuple):
    rate: int
    seconds: float
    samples: bytes | None


class _Voice(NamedTuple):
    player: Any
    node: Node | None
    seconds: float


class _Playing(NamedTuple):
    player: Any
    stream: LayeredStream | None
    points: tuple[float | None, float | None]


class Mixer:
    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.voices: list[_Voice] = []
        self.music: dict[str, _Playing] = {}
        self._clips: dict[str, _Clip | None] = {}
        self._fader = MusicFader()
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
            self._follow_nodes()
            for effect in effects:
                self._start(effect, speaker.effects_volume)
            self._fader.update(speaker, delta)
            self._follow_fader(speaker.music_volume)
        except Exception:
            # Each driver has its own errors for a device that has gone.
            self._fall_silent()

    def reload(self) -> None:
        """Read every file afresh. Music starts again only if its own files have changed."""
        self._clips = {}
        for name, playing in tuple(self.music.items()):
            if read_or_report(self.folders, MUSIC, name, _stamp) != (playing.stream and playing.stream.stamp):
                _release(self.music.pop(name).player)

    def stop(self) -> None:
        for player in [each.player for each in self.voices] + [each.player for each in self.music.values()]:
            with contextlib.suppress(Exception):
                _release(player)
        self.voices = []
        self.music = {}
        self._fader = MusicFader()

    def _fall_silent(self) -> None:
        self.is_working = False
        self._retry_in = SECONDS_BETWEEN_RETRIES
        self.stop()

    def _follow_nodes(self) -> None:
        for voice in tuple(self.voices):
            if voice.player.source is None or (voice.node is not None and not voice.node.is_inside_tree):
                _release(voice.player)
                self.voices.remove(voice)
            elif voice.node is not None:
                _set_playing(voice.player, is_audible(voice.node))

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
        if len(self.voices) >= VOICES:
            self._free_a_voice(clip.seconds)
        player = SoundPlayer()
        player.queue(source)
        self.voices.append(_Voice(player, effect.node, clip.seconds))
        player.volume = effect.volume * volume
        player.pitch = effect.pitch / step
        player.play()

    def _free_a_voice(self, seconds: float) -> None:
        """Ends the oldest sound that is no longer than the new one, or else the shortest."""
        voice = min(self.voices, key=lambda each: max(each.seconds, seconds))
        self.voices.remove(voice)
        _release(voice.player)

    def _follow_fader(self, volume: float) -> None:
        levels = self._fader.levels
        for name, playing in tuple(self.music.items()):
            if name not in levels or levels[name].points != playing.points:
                _release(self.music.pop(name).player)
        for name, level in levels.items():
            if name not in self.music:
                self.music[name] = self._start_music(name, level)
            player, stream, _ = self.music[name]
            if stream is not None:
                stream.intensity = level.intensity
            if player.volume != level.fade * volume:
                player.volume = level.fade * volume
            _set_playing(player, level.is_playing)

    def _start_music(self, name: str, level: MusicLevel) -> _Playing:
        player = SoundPlayer()
        stream = read_or_report(
            self.folders, MUSIC, name, lambda path: LayeredStream(path, *level.points, level.intensity)
        )
        if stream is not None:
            player.queue(SoundSource(stream.read, stream.rate))
        return _Playing(player, stream, level.points)


def _stamp(path: Path) -> object:
    return LayeredStream(path).stamp


def _clip(path: Path) -> _Clip:
    stream = Stream(path)
    samples = stream.read(stream.frames) if stream.seconds <= KEPT_SECONDS else None
    return _Clip(stream.rate, stream.seconds, samples)


def _set_playing(player: Any, playing: bool) -> None:
    if player.playing != playing:
        (player.play if playing else player.pause)()


def _release(player: Any) -> None:
    try:
        player.pause()
    finally:
        player.delete()
