import functools
import io
import zlib

import numpy as np
import png

from .Image import Image, Pixels, Size


class PngImageFile(Image):
    """Always RGBA, and decoded when its pixels are first needed."""

    def __init__(self, file: io.BytesIO) -> None:
        self.info: dict[str, object] = {}
        self._reader = png.Reader(file=file)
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
