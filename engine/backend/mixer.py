"""Plays what a Speaker asks for, on a fixed number of voices. Any failure means silence, not a crash."""

import contextlib
import math
from array import array
from typing import Any, NamedTuple

from pyglet import media
from pyglet.media.codecs.base import AudioData, AudioFormat, Source

from engine.assets.folders import Folders
from engine.assets.media import Wave, read_wave
from engine.backend.missing import read_or_report
from engine.backend.sound_device import SoundDevice
from engine.core.node import Node
from engine.core.output import Effect, Speaker, Track, is_audible
from engine.core.properties import MUSIC, SOUND, Asset

VOICES = 20
MAX_DRIVER_PITCH = 2.0
"""XAudio2 goes no higher."""
SECONDS_BETWEEN_RETRIES = 2.0


class WaveSource(Source):  # type: ignore[misc]
    """Samples in memory. A loop rewinds while filling a buffer; pyglet's own leaves a gap.

    Always stereo: XAudio2 places a mono sound in space, and overwrites its pitch with a Doppler shift.
    """

    def __init__(self, wave: Wave, loops: bool) -> None:
        self.audio_format = AudioFormat(2, 16, wave.rate)
        self.wave = wave
        self._samples = wave.samples
        self._loops = loops
        self._at = 0
        self._duration = None if loops else _seconds(wave)

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        self._at = int(timestamp * self.wave.rate) * 2 * self.wave.channels

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> Any:
        wanted = num_bytes // 4 * 2 * self.wave.channels
        data = b""
        while len(data) < wanted and (self._loops or self._at < len(self._samples)):
            start = self._at % len(self._samples)
            part = self._samples[start : start + wanted - len(data)]
            data, self._at = data + part, start + len(part)
        if self.wave.channels == 1:
            data = _to_stereo(data)
        return AudioData(data, len(data)) if data else None


class _Voice(NamedTuple):
    player: Any
    node: Node | None
    seconds: float


class Mixer:
    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.voices: list[_Voice] = []
        self.music: dict[str, tuple[Any, float]] = {}
        """Each sounding track's player, and how far it has faded in."""
        self._waves: dict[str, Wave | None] = {}
        self._fade = 1.0
        self._device = SoundDevice(media.get_audio_driver())
        self.is_working = self._device.exists
        self._retry_in = 0.0

    def update(self, speaker: Speaker, delta: float) -> None:
        # Copies of one sound that start together would only add up to noise.
        effects = {effect.sound: effect for effect in speaker.effects}.values()
        speaker.effects.clear()
        self._retry_in -= delta
        if self._device.is_lost:
            self._fall_silent()
        if not self._device.exists or self._retry_in > 0:
            return
        try:
            if not self.is_working:
                self._device.reopen()
                self.is_working = True
            self._follow_nodes()
            for effect in effects:
                self._start(effect, speaker.effects_volume)
            self._fade_music(speaker, delta)
        except Exception:
            # Each driver has its own errors for a device that has gone.
            self._fall_silent()

    def reload(self) -> None:
        """Read every file afresh. Music starts again only if its own file has changed."""
        self._waves = {}
        for name, (player, _) in tuple(self.music.items()):
            if self._read(MUSIC, name) != getattr(player.source, "wave", None):
                _release(self.music.pop(name)[0])

    def stop(self) -> None:
        for player in [voice.player for voice in self.voices] + [player for player, _ in self.music.values()]:
            with contextlib.suppress(Exception):
                _release(player)
        self.voices, self.music = [], {}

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

    def _start(self, effect: Effect, volume: float) -> None:
        if effect.sound not in self._waves:
            self._waves[effect.sound] = self._read(SOUND, effect.sound)
        wave = self._waves[effect.sound]
        if wave is None or not volume:
            return
        if len(self.voices) >= VOICES:
            self._free_a_voice(_seconds(wave))
        step = max(1, math.ceil(effect.pitch / MAX_DRIVER_PITCH))
        player = _player(_sped_up(wave, step), loops=False)
        self.voices.append(_Voice(player, effect.node, _seconds(wave)))
        player.volume = effect.volume * volume
        player.pitch = effect.pitch / step
        player.play()

    def _free_a_voice(self, seconds: float) -> None:
        """Ends the oldest sound that is no longer than the new one, or else the shortest."""
        voice = min(self.voices, key=lambda each: max(each.seconds, seconds))
        self.voices.remove(voice)
        _release(voice.player)

    def _fade_music(self, speaker: Speaker, delta: float) -> None:
        node, wanted = next(reversed(speaker.tracks.items()), (None, Track("", 1.0, self._fade)))
        self._fade = wanted.fade
        if wanted.music and wanted.music not in self.music:
            wave = self._read(MUSIC, wanted.music)
            self.music[wanted.music] = (_player(wave, loops=True) if wave else media.Player(), 0.0)
        step = delta / wanted.fade if wanted.fade else 1.0
        for name, (player, level) in tuple(self.music.items()):
            level = min(wanted.volume, level + step) if name == wanted.music else level - step
            if level < 0:
                _release(self.music.pop(name)[0])
                continue
            self.music[name] = (player, level)
            if player.volume != level * speaker.music_volume:
                player.volume = level * speaker.music_volume
            _set_playing(player, node is None or name != wanted.music or is_audible(node))

    def _read(self, kind: Asset, name: str) -> Wave | None:
        return read_or_report(self.folders, kind, name, read_wave)


def _seconds(wave: Wave) -> float:
    return len(wave.samples) / (2 * wave.channels * wave.rate)


def _to_stereo(mono: bytes) -> bytes:
    samples = array("h", mono)
    stereo = samples * 2
    stereo[0::2] = samples
    stereo[1::2] = samples
    return stereo.tobytes()


def _sped_up(wave: Wave, step: int) -> Wave:
    if step == 1:
        return wave
    frames = array("h" if wave.channels == 1 else "i", wave.samples)
    return Wave(wave.channels, wave.rate, frames[::step].tobytes())


def _player(wave: Wave, loops: bool) -> Any:
    player = media.Player()
    player.queue(WaveSource(wave, loops))
    return player


def _set_playing(player: Any, playing: bool) -> None:
    if player.playing != playing:
        (player.play if playing else player.pause)()


def _release(player: Any) -> None:
    player.pause()
    player.delete()
