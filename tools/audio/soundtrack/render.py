"""From a Theme to stereo loops: the theme itself, and the two layers that it builds with."""

import functools
from collections.abc import Iterable

import numpy as np

from tools.audio.loudness import block_powers, lufs
from tools.audio.sheet import hertz
from tools.audio.soundtrack.score import Note, Player, Section, Theme, notes_of
from tools.audio.synth import RATE, Samples, clock, count, noise

LOUDNESS = -25.5
"""In LUFS, with no layers. With them, a theme is about as loud as the classic games' music."""
RHYTHM_BARS = 4
ECHO_BEATS = 0.75
LAYER_TOP_HZ = 3800


def render(theme: Theme) -> list[Samples]:
    """The theme, and then its layers, if it has any."""
    rhythm = Section("C |" * RHYTHM_BARS, theme.rhythm, [])
    tracks = [_track(theme, notes_of(theme.sections, theme.beats), theme.bars)]
    if theme.rhythm:
        tracks.append(_track(theme, notes_of([rhythm], theme.beats), RHYTHM_BARS))
        tracks.append(_narrowed(_track(theme, notes_of(theme.sections, theme.beats, layer=True), theme.bars)))
    gain = 10 ** ((LOUDNESS - lufs(tracks[0])) / 20)
    return [gain * track for track in tracks]


def _narrowed(sound: Samples) -> Samples:
    """In mono and without the top octave, a layer takes half the space and stays behind the lead."""
    taps = np.sinc(2 * LAYER_TOP_HZ / RATE * np.arange(-40, 41)) * np.blackman(81)
    return np.convolve(np.pad(sound.mean(axis=1), 40, "wrap"), taps / taps.sum(), "valid")


def _track(theme: Theme, notes: Iterable[Note], bars: int) -> Samples:
    frames = bars * theme.bar_frames
    by_player: dict[Player, list[Note]] = {}
    for note in notes:
        by_player.setdefault(note.player, []).append(note)
    dry = np.zeros((2, frames))
    to_echo = np.zeros(frames)
    to_hall = np.zeros(frames)
    for player, own in by_player.items():
        sound = _perform(theme, player, own, frames)
        middle = sound.mean(axis=0)
        powers = block_powers(middle)
        gain = 10 ** (player.db / 20) / np.sqrt(np.percentile(powers[powers > powers.max() / 100], 80))
        dry += gain * sound
        to_echo += gain * player.echo * middle
        to_hall += gain * player.reverb * middle
    delay = round(ECHO_BEATS * theme.bar_frames / theme.beats)
    total = dry + _echoes(to_echo, delay) + _hall(to_hall, theme.hall)
    return np.ascontiguousarray((total - total.mean(axis=1, keepdims=True)).T)


def _perform(theme: Theme, player: Player, notes: list[Note], frames: int) -> Samples:
    instrument = functools.cache(player.instrument)
    frames_per_beat = theme.bar_frames / theme.beats
    touch = np.random.RandomState(len(notes))
    total = np.zeros((2, frames + count(8)))
    for index, note in enumerate(notes):
        start = _swung(note.beat, theme.swing)
        beats = _swung(note.beat + note.beats, theme.swing) - start
        seconds = round(beats * player.length * 60 / theme.bpm, 3)
        sound = instrument(0, 0) if note.number is None else instrument(hertz(note.number), seconds)
        is_on_beat = round(note.beat % theme.beats, 3) % 1 == 0
        gain = note.gain * (1 if is_on_beat else 0.85) * touch.uniform(0.92, 1)
        # Each pitch has its own place, as each string of a harp has.
        place = np.sin(2.4 * (index if note.number is None else note.number))
        angle = (np.clip(player.pan + player.spread * place, -1, 1) + 1) * np.pi / 4
        first = round(start * frames_per_beat)
        total[0, first : first + len(sound)] += gain * np.cos(angle) * sound
        total[1, first : first + len(sound)] += gain * np.sin(angle) * sound
    return _wrapped(total, frames)


def _swung(beat: float, swing: float) -> float:
    if round(4 * beat, 4) % 1:
        # Triplets swing already.
        return beat
    return beat + swing * (1 - abs(2 * (beat % 1) - 1))


def _echoes(sound: Samples, delay: int) -> Samples:
    """Left, right, left, right, each duller than the last."""
    total = np.zeros((2, len(sound)))
    for repeat in range(4):
        sound = np.roll(sound, delay)
        sound = 0.5 * sound + 0.25 * (np.roll(sound, 1) + np.roll(sound, -1))
        total[repeat % 2] += 0.6**repeat * sound
    return total


def _hall(sound: Samples, lag: float) -> Samples:
    """Each ear has its own wash of noise, whose treble dies first. It leaves out the bass."""
    seconds = 7 * lag
    t = clock(seconds)
    size = 1 << (len(sound) + len(t)).bit_length()
    spectrum = np.fft.rfft(sound.astype(np.float32), size)
    sides = []
    for seed in (90, 92):
        wash = noise(seconds, 300, 1800, seed) * np.exp(-t / lag)
        wash += 0.7 * noise(seconds, 1800, 5000, seed + 1) * np.exp(-2 * t / lag)
        wash *= np.clip((t - 0.015) / 0.02, 0, 1)
        wash /= np.sqrt(np.sum(wash**2))
        sides.append(np.fft.irfft(spectrum * np.fft.rfft(wash.astype(np.float32), size), size))
    return _wrapped(0.7 * np.array(sides), len(sound))


def _wrapped(sound: Samples, frames: int) -> Samples:
    """Whatever rings past the end is heard at the start, so the loop has no seam."""
    total = sound[:, :frames].copy()
    for start in range(frames, sound.shape[1], frames):
        tail = sound[:, start : start + frames]
        total[:, : tail.shape[1]] += tail
    return total
