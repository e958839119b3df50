"""Reading sprites. Checking and playing use the same reader, so they agree."""

import io
import warnings
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from engine.assets import limits


class BadAsset(Exception):
    pass


def asset_size(path: Path) -> int:
    """In bytes, which must be within the limit."""
    try:
        size = path.stat().st_size
    except OSError as cause:
        raise BadAsset(cause.strerror) from None
    if size > limits.ASSET_BYTES:
        raise BadAsset(f"it is larger than the limit of {limits.ASSET_BYTES // 1_000_000} MB")
    return size


def _read(path: Path) -> bytes:
    asset_size(path)
    try:
        return path.read_bytes()
    except OSError as cause:
        raise BadAsset(cause.strerror) from None


def read_image(path: Path) -> Image.Image:
    too_large = BadAsset(f"it is wider or taller than the limit of {limits.IMAGE_SIDE} pixels")
    try:
        with warnings.catch_warnings(action="ignore"):
            # Not Image.open, which would first import the readers of other formats.
            image: Image.Image = PngImageFile(io.BytesIO(_read(path)))
            if max(image.size) > limits.IMAGE_SIDE:
                raise too_large
            if image.mode.startswith("I"):
                image = image.point(lambda level: level / 257)
            return image.convert("RGBA")
    except (OSError, ValueError, SyntaxError):
        raise BadAsset("it is not a whole PNG image") from None
