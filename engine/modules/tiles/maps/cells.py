"""The cells of a tile layer, from any of Tiled's encodings."""

import array
import base64
import sys
import zlib

from engine.modules.tiles.maps.element import Element
from engine.scenes.errors import error, quoted

CELL_BYTES = 4
GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS


def read_cells(data: Element, width: int, height: int) -> "array.array[int]":
    """Row by row, each a tile's number with its flips in the top bits; 0 is no tile."""
    count = width * height
    is_packed = data.choice("encoding", "", "csv", "base64") == "base64"
    cells = _read_base64(data, count) if is_packed else _read_csv(data, count)
    if len(cells) != count:
        found = "more" if len(cells) > count else f"{len(cells):,}"
        raise error(data.at, f"a layer of {width} x {height} has {count:,} cells, but this holds {found}")
    return cells


def _read_csv(data: Element, count: int) -> "array.array[int]":
    cells = array.array("I")
    text = data.text.strip().removesuffix(",")
    for number in text.split(",", count) if text else ():
        try:
            cells.append(int(number) if len(cells) < count else 0)
        except (ValueError, OverflowError):
            problem = f"cell {len(cells) + 1:,} is {quoted(number.strip())}, which is not a tile's number"
            raise error(data.at, problem) from None
    return cells


def _read_base64(data: Element, count: int) -> "array.array[int]":
    method = data.choice("compression", "", "gzip", "zlib", "zstd")
    # Unpack at most one cell too many, so that a zip bomb cannot fill memory.
    most = (count + 1) * CELL_BYTES
    try:
        raw = base64.b64decode("".join(data.text.split()), validate=True)
        if method:
            raw = _unzstd(raw, most) if method == "zstd" else _inflate(raw, most)
        cells = array.array("I", raw)
    except (ValueError, zlib.error):
        raise error(data.at, f"this layer's {method or 'base64'} data is cut off or damaged") from None
    if sys.byteorder == "big":
        cells.byteswap()
    return cells


def _inflate(packed: bytes, most: int) -> bytes:
    stream = zlib.decompressobj(GZIP_OR_ZLIB)
    raw = stream.decompress(packed, most)
    if len(raw) < most and not stream.eof:
        raise ValueError("cut off")
    return raw


def _unzstd(packed: bytes, most: int) -> bytes:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    stream = zstd.ZstdDecompressor()
    try:
        raw = stream.decompress(packed, most)
    except zstd.ZstdError as cause:
        raise ValueError(cause) from None
    if len(raw) < most and not stream.eof:
        raise ValueError("cut off")
    return raw
