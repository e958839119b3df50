"""Keeps a fixed number of voices, and the music, in step with a Speaker, whichever library sounds them."""

import abc
import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from engine.assets.folders import Folders
from engine.assets.layers import LayeredStream
from engine.backend.missing import read_or_report
from engine.backend.playback import MusicFader, MusicLevel
from engine.core.node import Node
from engine.core.output import SoundRequest, Speaker, is_audible
from engine.core.properties import MUSIC, Asset

T = TypeVar("T")
VOICES = 20


class _Voice(NamedTuple):
    player: Any
    node: Node | None
    seconds: float


class _Playing(NamedTuple):
    player: Any
    stream: LayeredStream | None
    points: tuple[float | None, float | None]


class Voices(abc.ABC):
    """A player has pyglet's `play`, `pause`, `delete`, `playing` and `volume`, and `source` until it ends."""

    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.voices: list[_Voice] = []
        self.music: dict[str, _Playing] = {}
        self._fader = MusicFader()

    @abc.abstractmethod
    def update(self, speaker: Speaker, delta: float) -> None: ...

    @abc.abstractmethod
    def _start(self, effect: SoundRequest, volume: float) -> None: ...

    @abc.abstractmethod
    def _music_player(self, stream: LayeredStream | None) -> Any: ...

    def reload(self) -> None:
        """Read every file afresh. Music starts again only if its own files have changed."""
        for name, playing in tuple(self.music.items()):
            if self._read(MUSIC, name, _stamp) != (playing.stream and playing.stream.stamp):
                _release(self.music.pop(name).player)

    def stop(self) -> None:
        for player in [each.player for each in self.voices] + [each.player for each in self.music.values()]:
            with contextlib.suppress(Exception):
                _release(player)
        self.voices = []
        self.music = {}
        self._fader = MusicFader()

    def _read(self, kind: Asset, name: str, read: Callable[[Path], T]) -> T | None:
        return read_or_report(self.folders, kind, name, read)

    def _play(self, effects: list[SoundRequest], speaker: Speaker, delta: float) -> None:
        self._follow_nodes()
        for effect in effects:
            self._start(effect, speaker.effects_volume)
        self._fader.update(speaker, delta)
        self._follow_fader(speaker.music_volume)

    def _follow_nodes(self) -> None:
        for voice in tuple(self.voices):
            if voice.player.source is None or (voice.node is not None and not voice.node.is_inside_tree):
                _release(voice.player)
                self.voices.remove(voice)
            elif voice.node is not None:
                _set_playing(voice.player, is_audible(voice.node))

    def _add_voice(self, player: Any, node: Node | None, seconds: float) -> None:
        if len(self.voices) >= VOICES:
            self._free_a_voice(seconds)
        self.voices.append(_Voice(player, node, seconds))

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
        stream = self._read(MUSIC, name, lambda path: LayeredStream(path, *level.points, level.intensity))
        return _Playing(self._music_player(stream), stream, level.points)


def _stamp(path: Path) -> object:
    return LayeredStream(path).stamp


def _set_playing(player: Any, playing: bool) -> None:
    if player.playing != playing:
        (player.play if playing else player.pause)()


def _release(player: Any) -> None:
    try:
        player.pause()
    finally:
        player.delete()
