"""Reading sprites and sounds. Checking and playing use the same readers, so they agree."""

import array
import io
import struct
import warnings
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from engine.assets import limits
from engine.core.geometry import clamp

PCM = 1
FLOAT = 3
EXTENSIBLE = 0xFFFE


class BadAsset(Exception):
    pass


class Wave(NamedTuple):
    channels: int
    rate: int
    samples: bytes
    """16-bit, whatever the file held."""


def _read(path: Path) -> bytes:
    try:
        if path.stat().st_size > limits.ASSET_BYTES:
            raise BadAsset(f"it is larger than the limit of {limits.ASSET_BYTES // 1_000_000} MB")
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


def read_wave(path: Path) -> Wave:
    data = _read(path)
    chunks = {}
    start = 12
    while start + 8 <= len(data) and b"data" not in chunks:
        name, size = struct.unpack_from("<4sI", data, start)
        chunks[name] = data[start + 8 : start + 8 + size]
        start += 8 + size + size % 2
    header = chunks.get(b"fmt ", b"")
    if data[:4] != b"RIFF" or data[8:12] != b"WAVE" or len(header) < 16:
        raise BadAsset("it is not a whole WAV file")
    encoding, channels, rate, _, _, bits = struct.unpack_from("<HHIIHH", header)
    if encoding == EXTENSIBLE and len(header) >= 26:
        [encoding] = struct.unpack_from("<H", header, 24)
    if (encoding, bits) not in ((PCM, 8), (PCM, 16), (PCM, 24), (PCM, 32), (FLOAT, 32), (FLOAT, 64)):
        raise BadAsset("it is a compressed WAV; export it as 16-bit PCM")
    if channels not in (1, 2) or not 1000 <= rate <= 192_000:
        raise BadAsset(f"it has {channels} channels at {rate} Hz; export it as mono or stereo, up to 192 kHz")
    samples = chunks.get(b"data", b"")
    samples = samples[: len(samples) - len(samples) % (channels * bits // 8)]
    if not samples:
        raise BadAsset("it holds no sound")
    return Wave(channels, rate, _to_16_bits(samples, encoding, bits // 8))


def _to_16_bits(samples: bytes, encoding: int, width: int) -> bytes:
    if encoding == FLOAT:
        levels = array.array("f" if width == 4 else "d", samples)
        return array.array("h", (int(clamp(x, -1, 1) * 32767) if x == x else 0 for x in levels)).tobytes()
    if width == 2:
        return samples
    result = bytearray(len(samples) // width * 2)
    if width == 1:
        result[1::2] = samples.translate(bytes(byte ^ 0x80 for byte in range(256)))
    else:
        result[0::2] = samples[width - 2 :: width]
        result[1::2] = samples[width - 1 :: width]
    return bytes(result)
