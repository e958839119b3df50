import io
import struct

import numpy as np

from .Image import Image, Pixels, Size

EXTENSION = b"!"
PICTURE = b","
CONTROL = b"\xf9"
CLEARS = 2
RESTORES = 3
MOST_CODES = 4096


class GifImageFile(Image):
    """Its frames can be read only in order: `seek` the next, and then `load` it."""

    def __init__(self, file: io.BytesIO) -> None:
        self._file = file
        _, width, height, flags, background, _ = struct.unpack("<6s2H3B", file.read(13))
        self._size = (width, height)
        self._background = background
        self._palette = self._read_palette(flags)
        self._next: Pixels | None = None
        self.info: dict[str, int] = {}

    @property
    def size(self) -> Size:
        return self._size

    def seek(self, number: int) -> None:
        self._control = (0, 0, 0)
        while (kind := self._file.read(1)) != PICTURE:
            if kind in (b"", b";"):
                raise EOFError if number else OSError
            if kind == EXTENSION:
                label = self._file.read(1)
                data = self._read_blocks()
                if label == CONTROL:
                    self._control = struct.unpack_from("<BHB", data)
        self.info = {"duration": 10 * self._control[1]}

    def load(self) -> None:
        left, top, width, height, flags = struct.unpack("<4HB", self._file.read(9))
        if left + width > self.width or top + height > self.height:
            raise OSError
        palette = (self._read_palette(flags) if flags & 0x80 else self._palette).copy()
        bits = self._file.read(1)[0]
        indexes = np.frombuffer(_unpack(self._read_blocks(), bits, width * height), np.uint8)
        indexes = indexes.reshape(height, width)
        if flags & 0x40:
            passes = [*range(0, height, 8), *range(4, height, 8), *range(2, height, 4), *range(1, height, 2)]
            indexes = indexes[np.argsort(passes)]
        control, _, clear_index = self._control
        if control & 1:
            palette[clear_index, 3] = 0
        empty = palette[clear_index if control & 1 else self._background]
        before = np.tile(empty, (self.height, self.width, 1)) if self._next is None else self._next
        self.pixels = before.copy()
        box = np.s_[top : top + height, left : left + width]
        colors = palette[indexes]
        np.copyto(self.pixels[box], colors, where=colors[..., 3:] > 0)
        disposal = control >> 2 & 7
        self._next = before if disposal == RESTORES else self.pixels.copy()
        if disposal == CLEARS:
            self._next[box] = empty

    def _read_palette(self, flags: int) -> Pixels:
        data = self._file.read(6 << (flags & 7)) if flags & 0x80 else b""
        palette = np.full((256, 4), 255, np.uint8)
        palette[:, :3] = np.frombuffer(data.ljust(768, b"\0"), np.uint8).reshape(256, 3)
        return palette

    def _read_blocks(self) -> bytes:
        return b"".join(iter(lambda: self._file.read(self._file.read(1)[0]), b""))


def _unpack(data: bytes, bits: int, count: int) -> bytes:
    """GIF's kind of LZW."""
    if bits > 8:
        raise OSError
    clear = 1 << bits
    first = [*(bytes([index]) for index in range(clear)), b"", b""]
    table = first.copy()
    result = bytearray()
    last = b""
    position = 0
    while len(result) < count:
        width = min(12, len(table).bit_length())
        start = position // 8
        code = int.from_bytes(data[start : start + 3], "little") >> position % 8 & (1 << width) - 1
        position += width
        if code == clear + 1 or position > 8 * len(data):
            raise OSError
        if code == clear:
            table = first.copy()
            last = b""
            continue
        run = last + last[:1] if code == len(table) else table[code]
        if last and len(table) < MOST_CODES:
            table.append(last + run[:1])
        result += run
        last = run
    return bytes(result[:count])
