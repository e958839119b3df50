"""Unpitched building blocks that the games' effects share."""

from tools.audio.mixing import mix
from tools.audio.synth import RATE, Samples, decay, glide, noise, sine


def blast(seconds: float, seed: int) -> Samples:
    """An explosion: the higher the band of noise, the sooner it dies."""
    return mix(
        0.6 * noise(seconds, 1200, 4000, seed) * decay(seconds, seconds / 14),
        0.8 * noise(seconds, 250, 1200, seed + 1) * decay(seconds, seconds / 6),
        0.7 * noise(seconds, 60, 300, seed + 2) * decay(seconds, seconds / 4),
        0.7 * sine(glide(170, 48, seconds, 0.07)) * decay(seconds, seconds / 7),
    )


def whoosh(pitch: Samples, seed: int) -> Samples:
    """Moving air: a band of noise that follows a pitch curve."""
    return 1.4 * noise(len(pitch) / RATE, 40, 600, seed) * sine(pitch)
