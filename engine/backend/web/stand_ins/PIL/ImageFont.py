"""Letters that the browser draws."""

import contextlib
import enum
import io
import itertools
import math
from typing import Any

from .Image import Image, Size, frombytes

_numbers = itertools.count()


class Layout(enum.Enum):
    BASIC = enum.auto()


class FreeTypeFont:
    def __init__(self, family: str, size: int) -> None:
        self.size = size
        self._style = f"{size}px {family}"

    def getmetrics(self) -> tuple[int, int]:
        box = self._context().measureText("x")
        return math.ceil(box.fontBoundingBoxAscent), math.ceil(box.fontBoundingBoxDescent)

    def getlength(self, text: str) -> float:
        return float(self._context().measureText(text).width)

    def getbbox(self, text: str, anchor: str) -> tuple[int, int, int, int]:
        box = self._context().measureText(text)
        left = math.floor(-box.actualBoundingBoxLeft)
        top = math.floor(-box.actualBoundingBoxAscent)
        right = math.ceil(box.actualBoundingBoxRight)
        bottom = math.ceil(box.actualBoundingBoxDescent)
        return left, top, max(left + 1, right), max(top + 1, bottom)

    def drawn(self, text: str, at: Size, size: Size) -> Image:
        """In white, with the start of the baseline `at` that point."""
        context = self._context(size)
        context.fillStyle = "white"
        context.fillText(text, *at)
        return frombytes("RGBA", size, context.getImageData(0, 0, *size).data.to_bytes())

    def _context(self, size: Size = (1, 1)) -> Any:
        from js import OffscreenCanvas

        context = OffscreenCanvas.new(*size).getContext("2d")
        context.font = self._style
        return context


def truetype(file: str | io.BytesIO, size: int, index: int = 0, layout_engine: object = None) -> FreeTypeFont:
    """Any name gives the browser's own font, which falls back on the system's others."""
    if isinstance(file, str):
        return FreeTypeFont("sans-serif", size)
    import js
    from pyodide.ffi import JsException, to_js

    face = js.FontFace.new(f"font{next(_numbers)}", to_js(file.getvalue()))
    if face.status == "error":
        raise OSError
    with contextlib.suppress(JsException):
        # A worker has no document, and keeps its fonts itself.
        getattr(js, "document", js).fonts.add(face)
    return FreeTypeFont(face.family, size)
