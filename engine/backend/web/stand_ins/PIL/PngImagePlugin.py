import functools
import io
import zlib
from collections.abc import Iterable, Iterator

import numpy as np
import png

from .Image import Image, Pixels, Size

PAETH = 4
"""The last of the filters."""


class _Reader(png.Reader):  # type: ignore[misc]
    def _iter_straight_packed(self, blocks: Iterable[bytes]) -> Iterator[bytearray]:
        """pypng undoes filters a byte at a time, which takes seconds for a large picture."""
        size = self.height * (self.row_bytes + 1)
        rows = np.frombuffer(b"".join(blocks), np.uint8, size).reshape(self.height, -1)
        filters = rows[:, :1]
        if filters.max() > PAETH:
            raise OSError
        levels = rows[:, 1:].reshape(self.height, -1, max(1, int(self.psize)))
        return map(bytearray, _unfiltered(levels, filters) if filters.any() else levels)


def _unfiltered(levels: Pixels, filters: Pixels) -> Pixels:
    """A pixel depends on those above it and to its left, so each diagonal is done at once."""
    height, width, depth = levels.shape
    padded = np.pad(levels, ((1, 0), (1, 0), (0, 0)))
    flat = padded.reshape(-1, depth)
    for diagonal in range(height + width - 1):
        top = max(0, diagonal - width + 1)
        bottom = min(height, diagonal + 1)
        start = (top + 1) * (width + 1) + diagonal - top + 1
        stop = start + (bottom - top - 1) * width + 1
        left, above, corner = (
            flat[start - back : stop - back : width].astype(np.int16) for back in (1, width + 1, width + 2)
        )
        from_left = abs(above - corner)
        from_above = abs(left - corner)
        from_corner = abs(left + above - 2 * corner)
        other = np.where(from_above <= from_corner, above, corner)
        nearest = np.where(from_left <= np.minimum(from_above, from_corner), left, other)
        guess = np.choose(filters[top:bottom], (0 * left, left, above, (left + above) >> 1, nearest))
        flat[start:stop:width] += guess.astype(np.uint8)
    return padded[1:, 1:]


class PngImageFile(Image):
    """Always RGBA, and decoded when its pixels are first needed."""

    def __init__(self, file: io.BytesIO) -> None:
        self.info: dict[str, object] = {}
        self._reader = _Reader(file=file)
        try:
            self._reader.preamble()
            self._size = (self._reader.width, self._reader.height)
        except (png.Error, AttributeError) as cause:
            raise OSError from cause

    @property
    def size(self) -> Size:
        return self._size

    @property
    def mode(self) -> str:
        return "RGBA"

    @functools.cached_property
    def pixels(self) -> Pixels:  # type: ignore[override]
        width, height = self._size
        try:
            _, _, rows, info = self._reader.asRGBA()
            levels = np.array([row for _, row in zip(range(height), rows, strict=False)])
        except (png.Error, zlib.error) as cause:
            raise OSError from cause
        depth = info["bitdepth"]
        if depth != 8:
            levels = levels >> (depth - 8) if depth > 8 else levels.astype(int) * 255 // (2**depth - 1)
        return levels.astype(np.uint8).reshape(height, width, 4)
