"""Writes mono Ogg Vorbis files."""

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


def write(path: Path, sound: Samples) -> None:
    """Each encoding has a random serial number, so a file that already holds this sound is left alone."""
    check_peak(path, sound)
    data = io.BytesIO()
    with soundfile.SoundFile(data, "w", RATE, 1, format="OGG", compression_level=COMPRESSION) as file:
        for start in range(0, len(sound), BLOCK):
            file.write(sound[start : start + BLOCK])
    data.seek(0)
    if not (path.exists() and np.array_equal(soundfile.read(path)[0], soundfile.read(data)[0])):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.getvalue())
