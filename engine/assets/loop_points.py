"""The loop that a music file asks for. libsndfile decodes the sound, but does not pass these on."""

import contextlib
import io
import re
import struct
from typing import BinaryIO

MAX_PARTS = 2000
"""Chunks, pages or blocks that are looked through."""
# A Vorbis comment is its length in four bytes, and then NAME=VALUE.
_COMMENT = re.compile(rb"(.)\0\0\0(LOOP_?(START|END|LENGTH)=)", re.IGNORECASE | re.DOTALL)
_TIME = re.compile(rb"(?:(\d+):)?(\d+):(\d+(?:\.\d*)?)")


def read_loop_points(file: BinaryIO, rate: int) -> tuple[int, int]:
    """The loop's first frame and the frame after its last. Each is 0 if the file does not say."""
    kind = file.read(4)
    with contextlib.suppress(struct.error):
        if kind in (b"RIFF", b"RIFX"):
            return _sampler_loop(file, "<" if kind == b"RIFF" else ">")
        if kind == b"OggS":
            return _tagged_loop(_ogg_headers(file), rate)
        if kind == b"fLaC":
            return _tagged_loop(_flac_comments(file), rate)
    return 0, 0


def _sampler_loop(file: BinaryIO, order: str) -> tuple[int, int]:
    file.seek(12)
    for _ in range(MAX_PARTS):
        name, size = struct.unpack(f"{order}4sI", file.read(8))
        if name == b"smpl":
            loops, direction, first, last = struct.unpack(f"{order}28xI8x3I", file.read(min(size, 52)))
            return (first, last + 1) if loops and direction == 0 and first < last else (0, 0)
        file.seek(size + size % 2, io.SEEK_CUR)
    return 0, 0


def _ogg_headers(file: BinaryIO) -> bytes:
    """The pages before the sound, joined: a cover picture spreads the comments over many."""
    file.seek(0)
    pages = []
    for _ in range(MAX_PARTS):
        position, segments = struct.unpack("<6xq12xB", file.read(27))
        if position > 0:
            break
        pages.append(file.read(sum(file.read(segments))))
    return b"".join(pages)


def _flac_comments(file: BinaryIO) -> bytes:
    for _ in range(MAX_PARTS):
        [header] = struct.unpack(">I", file.read(4))
        is_last, kind, size = header >> 31, header >> 24 & 0x7F, header & 0xFFFFFF
        if kind == 4:
            return file.read(size)
        if is_last:
            break
        file.seek(size, io.SEEK_CUR)
    return b""


def _tagged_loop(comments: bytes, rate: int) -> tuple[int, int]:
    tags = {}
    for found in _COMMENT.finditer(comments):
        value = comments[found.end() : found.start(2) + ord(found[1])].strip()
        if value.isdigit():
            tags[found[3].upper()] = int(value)
        elif time := _TIME.fullmatch(value):
            hours, minutes, seconds = map(float, time.groups(b"0"))
            tags[found[3].upper()] = round((3600 * hours + 60 * minutes + seconds) * rate)
    start = tags.get(b"START", 0)
    return start, start + tags[b"LENGTH"] if tags.get(b"LENGTH") else tags.get(b"END", 0)
