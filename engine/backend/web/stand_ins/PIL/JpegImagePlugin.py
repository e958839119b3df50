import functools
import io
import struct
from pathlib import Path
from typing import Any

from .Image import Image, Pixels, Size, frombytes

FRAME_HEADERS = (0xC0, 0xC1, 0xC2)
"""Baseline, extended and progressive."""
MEGABYTES = 2000


@functools.cache
def _decoder() -> Any:
    """From jpeg-js, which `invaders web` puts beside this file. A browser's own is asynchronous."""
    from js import Function

    source = Path(__file__).with_name("jpeg.js").read_text("utf-8")
    options = f"{{useTArray: true, maxMemoryUsageInMB: {MEGABYTES}}}"
    return Function.new(f"{source}; return data => decode(data, {options}).data")()


class JpegImageFile(Image):
    """Always RGBA, and decoded when its pixels are first needed."""

    def __init__(self, file: io.BytesIO) -> None:
        self.info: dict[str, object] = {}
        data = file.getvalue()
        start = 2
        while data[start + 1] not in FRAME_HEADERS:
            is_padding = data[start] != 0xFF or data[start + 1] == 0xFF
            start += 1 if is_padding else 2 + struct.unpack_from(">H", data, start + 2)[0]
        height, width = struct.unpack_from(">2H", data, start + 5)
        self._size = (width, height)
        self._data = data

    @property
    def size(self) -> Size:
        return self._size

    @property
    def mode(self) -> str:
        return "RGBA"

    @functools.cached_property
    def pixels(self) -> Pixels:  # type: ignore[override]
        from pyodide.ffi import JsException, to_js

        try:
            return frombytes("RGBA", self._size, _decoder()(to_js(self._data)).to_bytes()).pixels
        except JsException as cause:
            raise OSError from cause
