"""Reads the loop points in a music file's metadata, which libsndfile does not expose."""

import contextlib
import io
import re
import struct
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from engine.assets.media import BadAsset

MAX_PARTS = 2000
"""The most chunks, pages, blocks or tags that are searched."""
_NAME = re.compile(
    r"LOOP[ _-]?(?:(?P<start>START|BEGIN|POINT|)|(?P<end>END|STOP)|(?P<length>LENGTH|LEN))", re.IGNORECASE
)
_OTHER_NAME = re.compile(r"LOOP(?!.*COUNT)", re.IGNORECASE)
_IN_COMMENT = re.compile(r"LOOP[ _-]?(START|BEGIN|POINT)\s*=\s*\d", re.IGNORECASE)
_TIME = re.compile(r"(?:(?:(\d{1,4}):)?(\d{1,4}):)?(\d{0,9}\.?\d{1,20}|\d{1,9}\.) ?(ms|s|)", re.IGNORECASE)
_ID3_ENCODINGS = ("latin-1", "utf-16", "utf-16-be", "utf-8")
_Tag = tuple[str, str]


class BadLoop(BadAsset):
    """The sound can be played, but its loop points are invalid."""


def read_loop_points(file: BinaryIO, rate: int) -> tuple[int, int]:
    """The loop's first frame and the frame after its last. Each is 0 if the file does not say."""
    kind = file.read(4)
    with contextlib.suppress(struct.error):
        if kind in (b"RIFF", b"RIFX", b"RF64"):
            return _wav_loop(file, ">" if kind == b"RIFX" else "<", rate)
        if kind == b"OggS":
            return _tagged_loop(_comments(_ogg_comments(file)), rate)
        if kind == b"fLaC":
            return _tagged_loop(_comments(_flac_comments(file)), rate)
        if kind.startswith(b"ID3"):
            file.seek(0)
            return _tagged_loop(_id3_tags(file), rate)
    return 0, 0


def _wav_loop(file: BinaryIO, order: str, rate: int) -> tuple[int, int]:
    chunks = _chunks(file, order)
    if b"smpl" in chunks:
        file.seek(chunks[b"smpl"])
        [loops] = struct.unpack(f"{order}28xI4x", file.read(36))
        direction, first, last = struct.unpack(f"{order}4x3I", file.read(16)) if loops else (0, 0, 0)
        if (first or last) and direction:
            raise BadLoop("its sampler loop does not run forward; save it with a forward loop, or with none")
        if first or last:
            return first, last + 1
    if b"id3 " in chunks:
        file.seek(chunks[b"id3 "])
        return _tagged_loop(_id3_tags(file), rate)
    return 0, 0


def _chunks(file: BinaryIO, order: str) -> dict[bytes, int]:
    """The offset of each chunk's data, by name."""
    file.seek(12)
    chunks: dict[bytes, int] = {}
    with contextlib.suppress(struct.error):
        for _ in range(MAX_PARTS):
            name, size = struct.unpack(f"{order}4sI", file.read(8))
            start = file.tell()
            chunks.setdefault(name.lower(), start)
            # RF64 keeps the size of its sound in another chunk.
            if name == b"data" and b"ds64" in chunks:
                file.seek(chunks[b"ds64"])
                [size] = struct.unpack("<8xI", file.read(12))
            file.seek(start + size + size % 2)
    return chunks


def _ogg_comments(file: BinaryIO) -> bytes:
    """The comment header, joined from the pages before the audio. Cover art makes it span many."""
    file.seek(0)
    pages = []
    for _ in range(MAX_PARTS):
        position, segments = struct.unpack("<6xq12xB", file.read(27))
        if position > 0:
            break
        pages.append(file.read(sum(file.read(segments))))
    return re.split(rb"\x03vorbis|OpusTags", b"".join(pages), maxsplit=1)[-1]


def _flac_comments(file: BinaryIO) -> bytes:
    for _ in range(MAX_PARTS):
        [header] = struct.unpack(">I", file.read(4))
        is_last = header >> 31
        kind = header >> 24 & 0x7F
        size = header & 0xFFFFFF
        if kind == 4:
            return file.read(size)
        if is_last:
            break
        file.seek(size, io.SEEK_CUR)
    return b""


def _comments(data: bytes) -> Iterator[_Tag]:
    """Vorbis comments: the encoder's name, a count, and then each NAME=VALUE after its length."""
    file = io.BytesIO(data)
    file.read(int.from_bytes(file.read(4), "little"))
    for _ in range(min(int.from_bytes(file.read(4), "little"), MAX_PARTS)):
        text = file.read(min(int.from_bytes(file.read(4), "little"), len(data))).decode(errors="replace")
        name, _, value = text.partition("=")
        yield name, value


def _id3_tags(file: BinaryIO) -> Iterator[_Tag]:
    """The user-defined text frames and the comments of ID3 2.3 and 2.4."""
    version, flags, size = struct.unpack(">3xBxB4s", file.read(10))
    data = file.read(_syncsafe_int(size))
    frames = io.BytesIO(data.replace(b"\xff\0", b"\xff") if version == 3 and flags & 0x80 else data)
    if flags & 0x40:
        frames.seek(_syncsafe_int(data[:4]) + (4 if version == 3 else 0))
    for _ in range(MAX_PARTS):
        header = frames.read(10)
        if len(header) < 10 or not header[0]:
            break
        length = _syncsafe_int(header[4:8]) if version == 4 else int.from_bytes(header[4:8])
        body = frames.read(min(length, len(data)))
        if version == 4:
            body = body.replace(b"\xff\0", b"\xff") if header[9] & 2 else body
            body = body[4:] if header[9] & 1 else body
        if header[:4] in (b"TXXX", b"COMM") and body and body[0] < len(_ID3_ENCODINGS):
            # A comment starts with its language.
            text = body[1 if header[:4] == b"TXXX" else 4 :].decode(_ID3_ENCODINGS[body[0]], errors="replace")
            name, _, value = text.replace("\ufeff", "").partition("\0")
            yield name, value


def _syncsafe_int(data: bytes) -> int:
    return sum((byte & 0x7F) << 7 * place for place, byte in enumerate(reversed(data)))


def _tagged_loop(tags: Iterable[_Tag], rate: int) -> tuple[int, int]:
    points: dict[str, int] = {}
    unknown = None
    for name, written in tags:
        value = written.strip(" \t\r\n\0")
        tag = repr(f"{name[:30]}={value[:30]}")
        known = _NAME.fullmatch(name.strip())
        # `LOOP=1` only says that it loops, and -1 that it does not.
        is_switch = not re.search(r"[2-9]|1\d", value)
        if value in ("", "-1") or (is_switch and name.upper() == "LOOP"):
            continue
        if known and known.lastgroup:
            frame = _frame(value, rate, tag)
            if points.setdefault(known.lastgroup, frame) != frame:
                raise BadLoop(f"its tag {tag} disagrees with another; remove one of them")
        elif _IN_COMMENT.search(value) or (_OTHER_NAME.match(name) and not is_switch):
            unknown = tag
    if unknown and "start" not in points:
        raise BadLoop(f"its tag {unknown} is not read; give the loop as the tags LOOPSTART and LOOPEND")
    start = points.get("start", 0)
    end = points.get("end", 0)
    length = points.get("length", 0)
    # Some programs give the loop's last sample as its end.
    if end and length and abs(start + length - end) > 1:
        raise BadLoop("its tags for the loop's length and for its end disagree; remove one of them")
    return start, start + length if length else end


def _frame(value: str, rate: int, tag: str) -> int:
    if value.isdecimal() and len(value) < 20:
        return int(value)
    time = _TIME.fullmatch(value)
    if not time:
        raise BadLoop(f"its tag {tag} is not a point in the music; give samples, or a time such as 0:04.8")
    seconds = 3600 * int(time[1] or 0) + 60 * int(time[2] or 0) + float(time[3])
    return round(seconds * rate / (1000 if time[4].lower() == "ms" else 1))
