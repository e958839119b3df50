"""Oscillators, noise and envelopes. Times are in seconds and pitches in hertz.

An oscillator takes a pitch curve, one value a sample, which also sets its length.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

RATE = 22050
# Low enough that the engine can raise a sound's pitch without it turning shrill or aliasing.
TOP_HZ = 8000
MAX_HARMONICS = 40
TABLE_SIZE = 16384


def count(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Samples:
    return np.arange(count(seconds), dtype=np.float64) / RATE


def steady(hz: float, seconds: float) -> Samples:
    return np.full(count(seconds), hz, dtype=np.float64)


def glide(start: float, end: float, seconds: float, lag: float) -> Samples:
    """A pitch that covers about two thirds of its remaining way every `lag` seconds."""
    return end * (start / end) ** np.exp(-clock(seconds) / lag)


def contour(seconds: float, *pitches: float) -> Samples:
    """A pitch that slides through `pitches`, evenly spaced in time."""
    position = np.linspace(0, len(pitches) - 1, count(seconds))
    return np.asarray(np.exp(np.interp(position, np.arange(len(pitches)), np.log(pitches))), dtype=np.float64)


def vibrato(hz: float, seconds: float) -> Samples:
    """A pitch that starts true and wavers once it is held, as a singer's does."""
    t = clock(seconds)
    depth = 0.008 * np.clip((t - 0.15) / 0.25, 0, 1)
    return hz * (1 + depth * np.sin(2 * np.pi * 5.5 * t))


def sine(pitch: Samples) -> Samples:
    return np.sin(_phase(pitch))


def pulse(pitch: Samples, duty: float = 0.5, cutoff: float = 3000) -> Samples:
    return _harmonics(pitch, cutoff, lambda n: np.sin(np.pi * n * duty) / n)


def triangle(pitch: Samples) -> Samples:
    return _harmonics(pitch, TOP_HZ, lambda n: np.sin(np.pi * n / 2) / n**2)


def saw(pitch: Samples, cutoff: float | Samples) -> Samples:
    return _harmonics(pitch, cutoff, lambda n: 0.7 / n)


def wavetable(pitch: Samples, strength: Callable[[Samples, Samples], Samples]) -> Samples:
    """A fixed timbre, far quicker than summing sines. `strength` takes the harmonics' numbers and pitches."""
    hz = float(np.median(pitch))
    numbers = np.arange(1, int(TOP_HZ / hz) + 1, dtype=np.float64)
    # Scattered phases sound the same, and have lower peaks.
    spectrum = strength(numbers, numbers * hz) * np.exp(0.35j * numbers**2)
    table = np.fft.irfft(np.pad(spectrum, (1, 0)), TABLE_SIZE) * TABLE_SIZE / 2
    return np.asarray(table[(np.cumsum(pitch) * TABLE_SIZE / RATE).astype(np.int64) % TABLE_SIZE])


def vowel(pitch: Samples, formant: Samples) -> Samples:
    """A voice: the harmonics nearest `formant` ring out, as they do in a mouth."""
    phase = _phase(pitch)
    total = np.zeros_like(pitch)
    for n in range(1, int(TOP_HZ / pitch.max()) + 1):
        total += np.sin(n * phase) / n**0.5 / (1 + ((n * pitch - formant) / 350) ** 2)
    return total


def fm(pitch: Samples, ratio: float, index: Samples) -> Samples:
    """Whole ratios ring like glass and others like metal; `index` is the brightness."""
    phase = _phase(pitch)
    return np.sin(phase + index * np.sin(ratio * phase))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Samples:
    """Noise between two pitches, about as strong as an oscillator."""
    size = count(seconds)
    hz = np.fft.rfftfreq(size, 1 / RATE)
    # RandomState's stream is frozen across numpy versions; Generator's is not.
    spectrum = np.fft.rfft(np.random.RandomState(seed).standard_normal(size))
    band = np.fft.irfft(spectrum * hz**2 / (hz**2 + low**2) / (1 + (hz / high) ** 4), size)
    return np.asarray(np.tanh(0.7 * band / band.std()), dtype=np.float64)


def gate(seconds: float, attack: float = 0.002, release: float = 0.015) -> Samples:
    """An envelope that rises from silence and returns to it, so that a note never clicks."""
    t = clock(seconds)
    ramps: Samples = np.minimum(t / attack, 1) * np.minimum(t[::-1] / release, 1)
    return np.sin(ramps * np.pi / 2) ** 2


def decay(seconds: float, lag: float, sustain: float = 0) -> Samples:
    """A struck envelope, falling about two thirds of the way to `sustain` every `lag` seconds."""
    fall = sustain + (1 - sustain) * np.exp(-clock(seconds) / lag)
    return fall * gate(seconds, release=seconds / 4)


def _phase(pitch: Samples) -> Samples:
    return 2 * np.pi * np.cumsum(pitch) / RATE


def _harmonics(pitch: Samples, cutoff: float | Samples, strength: Callable[[int], float]) -> Samples:
    """Sum sines, which cannot alias, through a gentle low-pass at `cutoff`."""
    phase = _phase(pitch)
    total = np.zeros_like(pitch)
    for n in range(1, min(MAX_HARMONICS, int(TOP_HZ / pitch.min())) + 1):
        hz = n * pitch
        gain = np.clip((TOP_HZ - hz) / 1000, 0, 1) / np.sqrt(1 + (hz / cutoff) ** 4)
        total += strength(n) * gain * np.sin(n * phase)
    return total
