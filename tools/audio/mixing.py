"""Layers sounds and finishes them as effects or loops of a stated loudness."""

import numpy as np

from tools.audio.synth import RATE, Samples, count, decay, gate, noise


def mix(*sounds: Samples) -> Samples:
    total = np.zeros(max(len(sound) for sound in sounds))
    for sound in sounds:
        total[: len(sound)] += sound
    return total


def after(seconds: float, sound: Samples) -> Samples:
    return np.pad(sound, (count(seconds), 0))


def echo(sound: Samples, delay: float, feedback: float, repeats: int = 3) -> Samples:
    """Each repeat is duller than the last, so that it sits behind the dry sound."""
    layers = [sound]
    for _ in range(repeats):
        dulled = np.convolve(layers[-1], [0.25, 0.5, 0.25])
        layers.append(after(delay, feedback * dulled))
    return mix(*layers)


def room(sound: Samples, wet: float) -> Samples:
    """Reverberation: every sample sets off the same fading wash of noise."""
    wash = after(0.02, noise(1.1, 250, 3200, seed=99) * decay(1.1, 0.2))
    size = len(sound) + len(wash)
    response = np.fft.rfft(wash / np.sqrt(np.sum(wash**2)), size)
    return mix(sound, wet * np.fft.irfft(np.fft.rfft(sound, size) * response, size))


def drive(sound: Samples, amount: float) -> Samples:
    """Round off the peaks, which adds the harmonics that small speakers need to suggest bass."""
    return np.tanh(amount * sound)


def effect(sound: Samples, db: float) -> Samples:
    """Finish a one-shot: silent at both ends, centred on zero, and `db` loud."""
    # An inaudible tail would only keep one of the engine's voices busy.
    audible = np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 1000)
    sound = sound[: audible[-1] + 1]
    sound = sound * gate(len(sound) / RATE, attack=0.001, release=0.008)
    # Subtracting a plain mean would lift the silent ends off zero.
    window = np.hanning(len(sound))
    return _at_loudness(sound - window * sound.sum() / window.sum(), db)


def loop(sound: Samples, seconds: float, db: float) -> Samples:
    """Finish a loop: whatever rings past `seconds` wraps round to the start."""
    size = count(seconds)
    wrapped = np.pad(sound, (0, -len(sound) % size)).reshape(-1, size).sum(axis=0)
    wrapped -= wrapped.mean()
    # The tails are already sounding at the start, so begin on a zero crossing just before it.
    lead_in = 1 + int(np.abs(wrapped[: -count(0.01) : -1]).argmin())
    return _at_loudness(np.roll(wrapped, lead_in), db)


def seam(sound: Samples, frames: int) -> float:
    """The sharpest bend where the loop joins, over the sharpest in the 50 ms around. A click is above 1."""
    reach = count(0.025)
    bends = np.abs(np.diff(sound[frames - reach - 1 : frames + reach + 1], 2, axis=0)).max(axis=1)
    join = [reach - 1, reach]
    return float(bends[join].max() / np.delete(bends, join).max())


def _at_loudness(sound: Samples, db: float) -> Samples:
    """Scale so that the loudest tenth of a second is at `db` (RMS, relative to full scale).

    Deep bass is discounted, as the ear discounts it.
    """
    window = count(0.1)
    padded = np.pad(sound, window)
    hz = np.fft.rfftfreq(len(padded), 1 / RATE)
    heard = np.fft.irfft(np.fft.rfft(padded) * hz / np.hypot(hz, 120), len(padded))
    energy = np.cumsum(heard**2)
    loudest = float(np.sqrt((energy[window:] - energy[:-window]).max() / window))
    return sound * (10 ** (db / 20) / loudest)
