"""Pictures in the modes RGBA, RGB and L."""

import enum
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Size = tuple[int, int]
Ink = str | Sequence[int]


class DecompressionBombError(Exception):
    pass


class Resampling(enum.Enum):
    NEAREST = enum.auto()
    BILINEAR = enum.auto()


class Transpose(enum.Enum):
    FLIP_LEFT_RIGHT = enum.auto()
    FLIP_TOP_BOTTOM = enum.auto()
    ROTATE_90 = enum.auto()
    TRANSPOSE = enum.auto()


class Image:
    def __init__(self, pixels: Pixels) -> None:
        self.pixels = pixels
        """Rows, columns and channels."""

    @property
    def size(self) -> Size:
        return self.pixels.shape[1], self.pixels.shape[0]

    @property
    def width(self) -> int:
        return self.size[0]

    @property
    def height(self) -> int:
        return self.size[1]

    @property
    def mode(self) -> str:
        return {1: "L", 3: "RGB", 4: "RGBA"}[self.pixels.shape[2]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Image) and np.array_equal(self.pixels, other.pixels)

    def tobytes(self) -> bytes:
        return self.pixels.tobytes()

    def copy(self) -> "Image":
        return Image(self.pixels.copy())

    def convert(self, mode: str) -> "Image":
        """From RGBA."""
        return Image(self.pixels[..., : {"RGB": 3, "RGBA": 4}[mode]].copy())

    def split(self) -> list["Image"]:
        return [self.getchannel(name) for name in self.mode]

    def getchannel(self, name: str) -> "Image":
        return Image(self.pixels[..., self.mode.index(name), None].copy())

    def putalpha(self, alpha: "Image") -> None:
        self.pixels[..., 3:] = alpha.pixels

    def getextrema(self) -> tuple[int, int]:
        return int(self.pixels.min(initial=255)), int(self.pixels.max(initial=0))

    def getbbox(self) -> tuple[int, int, int, int] | None:
        rows, columns = self.pixels[..., -1].nonzero()
        if not len(rows):
            return None
        return int(columns.min()), int(rows[0]), int(columns.max()) + 1, int(rows[-1]) + 1

    def getcolors(self, most: int) -> list[tuple[int, tuple[int, ...]]] | None:
        """Of RGB."""
        red, green, blue = self.pixels.reshape(-1, 3).T.astype(np.uint32)
        colors, counts = np.unique(red << 16 | green << 8 | blue, return_counts=True)
        if len(colors) > most:
            return None
        pairs = zip(counts.tolist(), colors.tolist(), strict=True)
        return [(count, tuple(color.to_bytes(3))) for count, color in pairs]

    def point(self, change: Callable[[int], int]) -> "Image":
        return Image(np.array([change(level) for level in range(256)], np.uint8)[self.pixels])

    def crop(self, box: Sequence[float]) -> "Image":
        left, top, right, bottom = map(round, box)
        result = Image(np.zeros((bottom - top, right - left, self.pixels.shape[2]), np.uint8))
        result.paste(self, (-left, -top))
        return result

    def transpose(self, method: Transpose) -> "Image":
        turned = {
            Transpose.FLIP_LEFT_RIGHT: self.pixels[:, ::-1],
            Transpose.FLIP_TOP_BOTTOM: self.pixels[::-1],
            Transpose.ROTATE_90: self.pixels.swapaxes(0, 1)[::-1],
            Transpose.TRANSPOSE: self.pixels.swapaxes(0, 1),
        }
        return Image(turned[method].copy())

    def resize(self, size: Size, resample: Resampling = Resampling.NEAREST) -> "Image":
        if size == self.size:
            return self.copy()
        if resample is Resampling.NEAREST:
            rows = self.pixels.take(_nearest(self.height, size[1]), 0, mode="clip")
            return Image(rows.take(_nearest(self.width, size[0]), 1, mode="clip"))
        # Unlike Pillow, it lets the colour of clear pixels bleed. The engine uses only the alpha.
        across = _smoothed(self.pixels.swapaxes(0, 1), size[0])
        return Image(_smoothed(across.swapaxes(0, 1), size[1]))

    def thumbnail(self, most: Size, resample: Resampling) -> None:
        width, height = most
        if self.width <= width and self.height <= height:
            return
        aspect = self.width / self.height
        if width / height >= aspect:
            width = _rounded(height * aspect, lambda side: abs(aspect - side / height))
        else:
            height = _rounded(width / aspect, lambda side: side and abs(aspect - width / side))
        self.pixels = self.resize((width, height), resample).pixels

    def paste(self, source: "Image | Ink", corner: Size = (0, 0), mask: "Image | None" = None) -> None:
        here, there = self._overlap(source if isinstance(source, Image) else mask or self, corner)
        ink = source.pixels[there] if isinstance(source, Image) else _levels(source, self.mode)
        if mask is None:
            self.pixels[here] = ink
            return
        share = mask.pixels[there][..., -1:].astype(np.uint16)
        self.pixels[here] = (self.pixels[here] * (255 - share) + ink * share + 127) // 255

    def alpha_composite(self, source: "Image", corner: Size) -> None:
        here, there = self._overlap(source, corner)
        under = self.pixels[here]
        over = source.pixels[there]
        alpha = over[..., 3]
        # Pixel art is mostly solid or clear, so only the rest is blended.
        np.copyto(under, over, where=(alpha == 255)[..., None])
        is_blended = (alpha > 0) & (alpha < 255)
        if is_blended.any():
            top = over[is_blended].astype(np.float32)
            bottom = under[is_blended].astype(np.float32)
            total = top[:, 3:] + bottom[:, 3:] * (1 - top[:, 3:] / 255)
            mixed = bottom + (top - bottom) * (top[:, 3:] / total)
            mixed[:, 3:] = total
            under[is_blended] = mixed + 0.5

    def _overlap(self, other: "Image", corner: Size) -> tuple[Any, Any]:
        """Slices of this picture, and of another whose corner is there."""
        x, y = corner
        width, height = self.size
        left = max(x, 0)
        top = max(y, 0)
        right = max(left, min(x + other.width, width))
        bottom = max(top, min(y + other.height, height))
        return np.s_[top:bottom, left:right], np.s_[top - y : bottom - y, left - x : right - x]


def new(mode: str, size: Size, color: Ink | None = None) -> Image:
    pixels = np.zeros((size[1], size[0], len(mode)), np.uint8)
    if color is not None:
        pixels[:] = np.tile(_levels(color, mode), (size[0], 1))
    return Image(pixels)


def frombytes(mode: str, size: Size, data: bytes) -> Image:
    return Image(np.frombuffer(data, np.uint8).reshape(size[1], size[0], len(mode)).copy())


def _levels(color: Ink, mode: str) -> Pixels:
    levels = {"white": (255, 255, 255)}[color] if isinstance(color, str) else color
    return np.clip((*levels, 255)[: len(mode)], 0, 255).astype(np.uint8)


def _rounded(side: float, error: Callable[[int], float]) -> int:
    return max(1, min(math.floor(side), math.ceil(side), key=error))


def _nearest(old: int, new: int) -> NDArray[np.intp]:
    """Summed step by step, as Pillow does, so that ties fall the same way."""
    steps = np.full(new, old / max(new, 1))
    steps[:1] /= 2
    return steps.cumsum().astype(np.intp)


def _smoothed(pixels: Pixels, count: int) -> Pixels:
    """With that many rows, by a triangle filter."""
    scale = len(pixels) / count
    reach = max(scale, 1.0)
    centers = (np.arange(count) + 0.5) * scale
    rows = np.floor(centers - reach + 0.5).astype(np.intp) + np.arange(math.ceil(2 * reach))[:, None]
    weights = (1 - abs(rows + 0.5 - centers) / reach).clip(0) * ((rows >= 0) & (rows < len(pixels)))
    weights = (weights / weights.sum(0)).astype(np.float32)
    total = np.full((count, *pixels.shape[1:]), 0.5, np.float32)
    for row, weight in zip(rows, weights, strict=True):
        total += pixels.take(row, 0, mode="clip") * weight[:, None, None]
    return total.astype(np.uint8)
