"""Glyphs from TTF and OTF files: a designer's fonts, and the system's as a fallback."""

import bisect
import contextlib
import functools
import io
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from engine.assets.media import BadAsset, asset_size

# Used without fontconfig: the Windows and macOS fonts that cover the most characters.
FALLBACK_FONTS = (
    *("segoeui.ttf", "msyh.ttc", "msgothic.ttc", "malgun.ttf", "seguisym.ttf", "Arial Unicode.ttf"),
    *("PingFang.ttc", "DejaVuSans.ttf", "Nirmala.ttf", "Nirmala.ttc", "LeelawUI.ttf", "ebrima.ttf"),
)
NO_CHARACTER = "\uffff"
MAX_GLYPH_SCALE = 4
"""The largest width or height of a glyph, as a multiple of the font's size."""
# Pillow's Raqm layout needs a library that few machines have, and text must be equally wide everywhere.
BASIC = ImageFont.Layout.BASIC


class Glyph(NamedTuple):
    image: Image.Image | None
    advance: int
    left: int = 0
    top: int = 0
    """From the baseline to the top of the image; above it is negative."""


class Face:
    """One font file at one size."""

    def __init__(self, font: ImageFont.FreeTypeFont) -> None:
        self._font = font
        self._largest = int(MAX_GLYPH_SCALE * font.size)
        ascent, descent = font.getmetrics()
        self.ascent = max(0, min(ascent, self._largest))
        self.height = max(1, min(ascent + descent, self._largest))
        self._missing = self._render(NO_CHARACTER)
        """The glyph that it draws for every missing character."""

    @property
    def path(self) -> str:
        """The file of a system font, which Pillow may have found by its name alone."""
        return str(self._font.path)

    def glyph(self, char: str) -> Glyph | None:
        """None if it lacks the character, or cannot draw it."""
        with contextlib.suppress(OSError):
            glyph = self._render(char)
            if glyph != self._missing or (char == " " and glyph.image is None):
                return glyph
        return None

    def _render(self, char: str) -> Glyph:
        advance = round(self._font.getlength(char))
        left, top, right, bottom = map(int, self._font.getbbox(char, anchor="ls"))
        if max(right - left, bottom - top) > self._largest:
            raise OSError("a letter is far larger than the font")
        image = Image.new("RGBA", (right - left, bottom - top), (255, 255, 255, 0))
        ImageDraw.Draw(image).text((-left, -top), char, "white", self._font, anchor="ls")
        bounds = image.getbbox()
        return (
            Glyph(image.crop(bounds), advance, left + bounds[0], top + bounds[1])
            if bounds
            else Glyph(None, advance)
        )


def read_face(path: Path, size: int) -> Face:
    asset_size(path)
    try:
        # Read from memory, as Windows does not let another program save over an open file.
        return Face(ImageFont.truetype(io.BytesIO(path.read_bytes()), size, layout_engine=BASIC))
    except (OSError, ValueError):
        raise BadAsset("it is not a valid, scalable TTF or OTF font") from None


@functools.lru_cache(maxsize=4096)
def system_glyph(char: str, size: int) -> Glyph:
    """From the first of the system's fonts that has the character, or else a box."""
    for name, index in _candidates(ord(char)):
        face = _system_face(name, index, size)
        if face and (glyph := face.glyph(char)):
            return glyph
    return _box(size)


def system_font(char: str) -> tuple[str, int] | None:
    """The file of the first of the system's fonts that has the character, and the font's index in it."""
    for name, index in _candidates(ord(char)):
        face = _system_face(name, index, 16)
        if face and face.glyph(char):
            return face.path, index
    return None


def _candidates(code: int) -> Iterator[tuple[str, int]]:
    for name, index, charset in _fontconfig_fonts():
        if bisect.bisect(_edges(charset), code) % 2:
            yield name, int(index)
    if not _fontconfig_fonts():
        yield from ((name, 0) for name in FALLBACK_FONTS)


@functools.cache
def _fontconfig_fonts() -> list[list[str]]:
    """Each font's file, index and characters, best first. Cached, as starting a process drops frames."""
    query = ["fc-match", "--sort", r"--format=%{file}\t%{index}\t%{charset}\n", "sans"]
    try:
        answer = subprocess.run(query, capture_output=True, timeout=2, check=True).stdout
    except (OSError, subprocess.SubprocessError):
        return []
    return [line.rsplit("\t", 2) for line in answer.decode(errors="replace").splitlines() if "\t" in line]


@functools.cache
def _edges(charset: str) -> list[int]:
    """The start and the stop of each range in a charset such as `20-7e a0`."""
    ranges = (part.partition("-") for part in charset.split())
    return [edge for first, _, last in ranges for edge in (int(first, 16), int(last or first, 16) + 1)]


@functools.lru_cache(maxsize=64)
def _system_face(name: str, index: int, size: int) -> Face | None:
    try:
        return Face(ImageFont.truetype(name, size, index, layout_engine=BASIC))
    except (OSError, ValueError):
        return None


@functools.cache
def _box(size: int) -> Glyph:
    width = max(3, size // 2)
    height = max(3, size * 3 // 4)
    image = Image.new("RGBA", (width, height), (255, 255, 255, 0))
    ImageDraw.Draw(image).rectangle((0, 0, width - 1, height - 1), outline="white")
    return Glyph(image, width + 2, 1, -height)
