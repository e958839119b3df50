"""Reading PNG, GIF and JPG. Checking and playing use the same readers, so they agree."""

import contextlib
import io
import struct
import warnings
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageChops
from PIL.GifImagePlugin import GifImageFile
from PIL.PngImagePlugin import PngImageFile

from engine.assets import limits

ASEPRITE_SUFFIXES = (".aseprite", ".ase")
HOW_TO_EXPORT = (
    "in Aseprite, choose File > Export > Export Sprite Sheet, tick Output File, JSON Data and Tags,"
    " and save the PNG and the JSON under one name in sprites/"
)
TOO_MANY_PIXELS = f"the limit is {limits.PIXELS // 1_000_000} million pixels"
TOO_LARGE = (
    f"it is larger than the limit of {limits.SHEET_SIDE:,} pixels each way,"
    f" and {limits.SHEET_PIXELS // 1_000_000} million in all"
)
MIN_GIF_DURATION = 20
DEFAULT_GIF_DURATION = 100
"""In milliseconds. As in browsers, a frame shorter than the minimum gets the default duration."""


class BadAsset(Exception):
    """A file cannot be used. The message says why."""


def asset_size(path: Path) -> int:
    """Its size in bytes. Raises BadAsset above the limit."""
    try:
        size = path.stat().st_size
    except OSError as cause:
        raise BadAsset(cause.strerror) from None
    if size > limits.ASSET_BYTES:
        raise BadAsset(f"it is larger than the limit of {limits.ASSET_BYTES // 1_000_000} MB")
    return size


def read_asset(path: Path, limit: int = limits.ASSET_BYTES) -> bytes:
    if asset_size(path) > limit:
        raise BadAsset(f"it is larger than the limit of {limit // 1_000_000} MB")
    try:
        return path.read_bytes()
    except OSError as cause:
        raise BadAsset(cause.strerror) from None


def read_image(path: Path) -> Image.Image:
    """A PNG, a JPG, or the first frame of a GIF."""
    data = read_asset(path)
    return next(gif_frames(data))[0].convert("RGBA") if is_gif(data) else decode_still(data, format_of(path))


def format_of(path: Path) -> str:
    """The format that a file's suffix claims, for messages. Its content decides how it is read."""
    return {".gif": "GIF", ".jpg": "JPG", ".jpeg": "JPG"}.get(path.suffix.lower(), "PNG")


@contextlib.contextmanager
def _decoding(kind: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError:
        raise BadAsset(TOO_LARGE) from None
    except (OSError, ValueError, SyntaxError, IndexError, EOFError, struct.error):
        raise BadAsset(f"it is not a valid {kind} image") from None


def _check_size(size: tuple[int, int]) -> None:
    if max(size) > limits.SHEET_SIDE or size[0] * size[1] > limits.SHEET_PIXELS:
        raise BadAsset(TOO_LARGE)


def is_gif(data: bytes) -> bool:
    return data.startswith(b"GIF8")


def open_still(data: bytes, expected: str = "PNG") -> Image.Image:
    """Open a PNG or a JPG, reading only its header."""
    if data[4:6] == b"\xe0\xa5":
        raise BadAsset(f"it is Aseprite's own file; {HOW_TO_EXPORT}")
    with _decoding(expected):
        # Not Image.open, which would first import the readers of other formats.
        image = _open_jpg(data) if data.startswith(b"\xff\xd8") else PngImageFile(io.BytesIO(data))
    _check_size(image.size)
    return image


def _open_jpg(data: bytes) -> Image.Image:
    # Imported late: no shipped picture is one.
    from PIL.JpegImagePlugin import JpegImageFile

    return JpegImageFile(io.BytesIO(data))


def decode_still(data: bytes, expected: str = "PNG") -> Image.Image:
    image = open_still(data, expected)
    with _decoding(expected):
        key = image.info.get("transparency")
        if image.mode.startswith("I"):
            grey = image.point(lambda level: level / 257).convert("L").convert("RGB")
            if key is not None:
                grey.putalpha(image.convert("I").point([255 * (each != key) for each in range(1 << 16)], "L"))
            return grey.convert("RGBA")
        if key is None or image.mode not in ("1", "L", "RGB"):
            return image.convert("RGBA")
        # Pillow brings the pixels to 8 bits, and leaves the key colour at the file's own depth.
        depth = data[24]
        start = data.index(b"tRNS") + 4
        levels = struct.unpack_from(">3H" if image.mode == "RGB" else ">H", data, start)
        scaled = [level >> 8 if depth == 16 else level * 255 // (2**depth - 1) for level in levels]
        result = image.convert("RGB").convert("RGBA")
        result.putalpha(ImageChops.invert(mask_of(result, tuple((scaled * 3)[:3]))))
        return result


def gif_frames(data: bytes) -> Iterator[tuple[Image.Image, int]]:
    """Each composited frame, and its duration in milliseconds. The same Image object is reused."""
    with _decoding("GIF"):
        image = GifImageFile(io.BytesIO(data))
    for number in range(limits.FRAMES + 1):
        with _decoding("GIF"):
            try:
                image.seek(number)
            except EOFError:
                return
            _check_size(image.size)
            if (number + 1) * image.width * image.height > limits.PIXELS:
                raise BadAsset(f"its frames are too large in all: {TOO_MANY_PIXELS}; use fewer or smaller")
            image.load()
        milliseconds = int(image.info.get("duration", 0))
        yield image, min(milliseconds, 65_535) if milliseconds >= MIN_GIF_DURATION else DEFAULT_GIF_DURATION
    raise BadAsset(f"it has more than the limit of {limits.FRAMES:,} frames")


def mask_of(image: Image.Image, rgb: tuple[int, ...]) -> Image.Image:
    """A mask of the pixels of exactly one colour."""
    red, green, blue = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, rgb)).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda level: 0 if level else 255)
