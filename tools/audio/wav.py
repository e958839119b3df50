"""Writes 16-bit mono WAV files."""

import wave
from pathlib import Path

import numpy as np

from tools.audio.synth import RATE, Samples

# The engine sums its voices, so no one file may use the whole range.
MAX_PEAK = 0.5


def check_peak(path: Path, sound: Samples) -> None:
    peak = np.abs(sound).max()
    if peak > MAX_PEAK:
        raise ValueError(f"{path} peaks at {peak:.2f}, above {MAX_PEAK}: lower its loudness")


def write(path: Path, sound: Samples) -> None:
    check_peak(path, sound)
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(sound * 32767).astype("<i2").tobytes())
