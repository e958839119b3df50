"""Reads a sound's header and no more, as the browser decodes it."""

import io
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


class SoundFileError(Exception):
    pass


class SoundFile:
    def __init__(self, file: Path | io.BytesIO) -> None:
        from tinytag import TinyTag, TinyTagException

        source = io.BytesIO(file.read_bytes()) if isinstance(file, Path) else file
        try:
            header = TinyTag.get(file_obj=source, tags=False)
        except TinyTagException as cause:
            raise SoundFileError from cause
        if not (header.samplerate and header.channels):
            raise SoundFileError
        self.samplerate = header.samplerate
        self.channels = header.channels
        self.frames = round((header.duration or 0) * header.samplerate)
        self._left = self.frames

    def read(self, frames: int, dtype: str, always_2d: bool) -> NDArray[np.float32]:
        """Silence, for as long as the sound lasts."""
        count = min(frames, self._left)
        self._left -= count
        return np.zeros((count, self.channels), np.float32)

    def close(self) -> None:
        pass
