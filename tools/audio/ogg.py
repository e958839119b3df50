"""Writes Ogg Vorbis files, in mono or, from two columns, in stereo."""

import io
from pathlib import Path

import numpy as np
import soundfile

from tools.audio.synth import RATE, Samples
from tools.audio.wav import check_peak

COMPRESSION = 0.3
"""Vorbis quality 7."""
BLOCK = 8192
"""The encoder copies each block to the stack, which a whole track overflows."""


def encode(sound: Samples, compression: float) -> bytes:
    data = io.BytesIO()
    with soundfile.SoundFile(
        data, "w", RATE, sound.ndim, format="OGG", compression_level=compression
    ) as file:
        for start in range(0, len(sound), BLOCK):
            file.write(sound[start : start + BLOCK])
    return data.getvalue()


def decode(data: bytes) -> Samples:
    """With a column for each channel."""
    return np.asarray(soundfile.read(io.BytesIO(data), always_2d=True)[0])


def write(path: Path, sound: Samples, compression: float = COMPRESSION) -> None:
    """Each encoding has a random serial number, so a file that already holds this sound is left alone."""
    check_peak(path, sound)
    data = encode(sound, compression)
    if not (path.exists() and np.array_equal(decode(path.read_bytes()), decode(data))):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
