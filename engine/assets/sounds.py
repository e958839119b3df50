"""Streams sounds and music. Checking and playing use the same reader, so they agree."""

import contextlib
import io
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from engine.assets import limits
from engine.assets.files import file_stamp
from engine.assets.loop_points import BadLoop, read_loop_points
from engine.assets.media import BadAsset, asset_size

FRAME_BYTES = 4
"""Whatever a file holds, it is read as 16-bit stereo."""
BLOCK_FRAMES = 1 << 16
IN_MEMORY_BYTES = 20_000_000
"""A smaller file is read into memory, as Windows does not let another program save over an open file."""
CACHED_LOOP_FRAMES = 1 << 19
"""A shorter loop repeats from memory. libsndfile seeks wrongly within the last page of an OGG."""
END_TOLERANCE = 0.01
"""Seconds that a loop may end after its file does, as an editor may round the length up."""
UNREADABLE = "it is not a valid WAV, OGG, MP3 or FLAC file"


class _Decoder(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Otherwise soundfile seeks after every read, which makes an MP3 decoder lose its place."""
        return False


class Stream:
    """One sound file. Its format is detected from its content, and not from its suffix."""

    def __init__(self, path: Path) -> None:
        size = asset_size(path)
        try:
            self.stamp = (path, file_stamp(path))
            self._data = path.read_bytes() if size <= IN_MEMORY_BYTES else None
            self.path = path
            self._decoder = self._open()
        except OSError as cause:
            raise BadAsset(cause.strerror) from None
        except soundfile.SoundFileError:
            raise BadAsset(UNREADABLE) from None
        self.rate: int = self._decoder.samplerate
        self.frames: int = self._decoder.frames
        self.seconds = self.frames / self.rate
        if problem := self._problem():
            self.close()
            raise BadAsset(problem)

    def _open(self) -> Any:
        return _Decoder(self.path if self._data is None else io.BytesIO(self._data))

    def _problem(self) -> str | None:
        channels = self._decoder.channels
        if channels > 2 or not 1000 <= self.rate <= 192_000:
            return f"it has {channels} channels at {self.rate} Hz; export it as mono or stereo, up to 192 kHz"
        if not self.frames:
            return "it holds no sound"
        # libsndfile gives the largest number when it cannot find the end.
        if self.frames >= 1 << 62:
            return "it is cut off, or does not say how long it is; export it again"
        if self.seconds > 60 * limits.SOUND_MINUTES:
            return f"it is longer than the limit of {limits.SOUND_MINUTES} minutes"
        return None

    def read(self, frames: int) -> bytes:
        """Read that many frames, or fewer at the end of the file."""
        try:
            # Not as integers: libsndfile would neither scale a float WAV nor clip a loud OGG.
            levels = self._decoder.read(frames, "float32", always_2d=True)
        except soundfile.SoundFileError:
            raise BadAsset("it is damaged or cut off; export it again") from None
        levels[np.isnan(levels)] = 0
        levels.clip(-1, 32767 / 32768, out=levels)
        levels *= 32768
        samples = np.rint(levels, out=levels).astype(np.int16)
        return bytes((samples if samples.shape[1] == 2 else samples.repeat(2)).tobytes())

    def seek(self, frame: int) -> None:
        try:
            self._decoder.seek(frame)
        except soundfile.SoundFileError:
            # Some compressed WAVs can only be read from their start.
            self._decoder = self._open()
            self.read(frame)

    def loop_points(self) -> tuple[int, int]:
        """The first frame of the file's loop, and the frame after its last."""
        with contextlib.suppress(BadLoop):
            start, end = self._tagged_loop()
            end = min(end or self.frames, self.frames)
            if start < end:
                return start, end
        return 0, self.frames

    def check_loop(self) -> None:
        """Raises BadLoop unless `loop_points` are those in the file's metadata."""
        start, end = self._tagged_loop()
        if start >= self.frames or end > self.frames + END_TOLERANCE * self.rate:
            raise BadLoop(
                f"its loop reaches sample {max(start, end):,}, but it has {self.frames:,} at {self.rate} Hz;"
                " set the loop again, as is needed after cutting or resampling"
            )
        if 0 < end <= start:
            raise BadLoop(f"its loop starts at sample {start:,} and ends at {end:,}; make it end later")

    def _tagged_loop(self) -> tuple[int, int]:
        with self.path.open("rb") if self._data is None else io.BytesIO(self._data) as file:
            return read_loop_points(file, self.rate)

    def close(self) -> None:
        self._decoder.close()


class LoopingStream:
    """Plays a stream from its start, and then repeats one part of it with no gap."""

    def __init__(self, stream: Stream, start: float | None = None, end: float | None = None) -> None:
        """The points are in seconds. One that is None is the file's own, unless that leaves no loop."""
        self.stream = stream
        own_first, own_last = stream.loop_points()
        first = own_first if start is None else round(start * stream.rate)
        last = own_last if end is None else min(round(end * stream.rate), stream.frames)
        if first >= last:
            if end is None:
                last = stream.frames
            else:
                first = 0
        self.points = (first, last) if first < last else (0, stream.frames)
        self._position = 0
        self._cached = bytearray()
        self._is_repeating = False

    def read(self, frames: int) -> bytes:
        """Read that many frames, or fewer if the file is empty."""
        data = bytearray()
        while missing := frames - len(data) // FRAME_BYTES:
            part = self._next(missing) or self._repeat(missing)
            if not part:
                break
            data += part
        return bytes(data)

    def _next(self, frames: int) -> bytes:
        start, end = self.points
        frames = min(frames, end - self._position if self._position >= start else start - self._position)
        if frames <= 0:
            return b""
        if self._is_repeating:
            offset = (self._position - start) * FRAME_BYTES
            part = bytes(self._cached[offset : offset + frames * FRAME_BYTES])
        else:
            part = self.stream.read(frames)
            if self._position >= start and end - start <= CACHED_LOOP_FRAMES:
                self._cached += part
        self._position += len(part) // FRAME_BYTES
        return part

    def _repeat(self, frames: int) -> bytes:
        self._position = self.points[0]
        self._is_repeating = bool(self._cached)
        if not self._is_repeating:
            self.stream.seek(self._position)
        return self._next(frames)


def check_sound(path: Path, whole: bool, loops: bool = False) -> None:
    """Raises BadAsset. Unless `whole`, only its start is decoded, so that no level waits for long music."""
    stream = Stream(path)
    try:
        if not stream.read(1024):
            raise BadAsset("it holds no sound")
        while whole and stream.read(BLOCK_FRAMES):
            pass
        if loops:
            stream.check_loop()
    finally:
        stream.close()
