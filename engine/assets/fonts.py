"""Fonts and text layout. Nothing here needs a window."""

import abc
import contextlib
import functools
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from engine.assets import bidi
from engine.assets.encoding import decode
from engine.assets.faces import Glyph, read_face, system_glyph
from engine.assets.files import file_stamp
from engine.assets.folders import Folders
from engine.assets.media import BadAsset, read_asset, read_image
from engine.core.canvas import LINE_HEIGHT
from engine.core.geometry import Vec2

CELL_WIDTH = 8
SPACE = 4
SPACES_IN_TAB = 4


class TextLine(NamedTuple):
    letters: list[tuple[str, int]]
    """From left to right, each with its x."""
    width: int


class Font(abc.ABC):
    """Characters that it lacks come from a system font."""

    line_height = LINE_HEIGHT
    baseline = 9
    size = 11
    """The size in pixels of glyphs that come from a system font."""
    gap = 0
    """The blank pixels at the end of each advance."""

    def __init__(self) -> None:
        self.glyph = functools.cache(self._glyph)
        self.layout = functools.lru_cache(maxsize=1024)(self._layout)

    @abc.abstractmethod
    def own_glyph(self, char: str) -> Glyph | None: ...

    def measure(self, text: str, wrap: float = 0) -> Vec2:
        lines = self.layout(text, wrap)
        return Vec2(max(line.width for line in lines), len(lines) * self.line_height)

    def lacking(self, text: str) -> list[str]:
        """The characters of a text that would come from a system font."""
        chars = dict.fromkeys(bidi.joined(unicodedata.normalize("NFC", text)))
        return [char for char in chars if char.isprintable() and char != " " and not self.own_glyph(char)]

    def _glyph(self, char: str) -> Glyph:
        if char == "\t":
            return Glyph(None, SPACES_IN_TAB * self.glyph(" ").advance)
        if char == "\u00a0":
            return self.glyph(" ")
        if unicodedata.category(char) in ("Cc", "Cf", "Cs"):
            return Glyph(None, 0)
        return self.own_glyph(char) or system_glyph(char, self.size)

    def _layout(self, text: str, wrap: float) -> list[TextLine]:
        lines = []
        for paragraph in bidi.joined(unicodedata.normalize("NFC", text)).split("\n"):
            right_to_left = bidi.is_right_to_left(paragraph)
            for part in self._wrapped(paragraph, wrap) if wrap else [paragraph]:
                lines.append(self._line(bidi.reordered(part, right_to_left)))
        return lines

    def _line(self, text: str) -> TextLine:
        letters = []
        x = 0
        for char in text:
            letters.append((char, x))
            x += self.glyph(char).advance
        return TextLine(letters, max(0, x - self.gap))

    def _wrapped(self, paragraph: str, wrap: float) -> Iterator[str]:
        line = ""
        width = -self.gap
        for char in paragraph:
            width += self.glyph(char).advance
            line += char
            while width > wrap and line[:-1].strip():
                done, _, rest = line.rpartition(" ")
                if not done.strip():
                    done = line[:-1]
                    rest = char
                yield done
                line = rest
                width = self._line(line).width if line else -self.gap
        yield line


class PixelFont(Font):
    """fonts/pixel.png is a grid of 8x12 cells, and fonts/pixel.txt lists their characters."""

    gap = 1

    def __init__(self, sheet: Path | None, index: Path | None) -> None:
        super().__init__()
        self._cells: dict[str, tuple[int, int]] = {}
        if sheet and index:
            with contextlib.suppress(BadAsset):
                self._sheet = read_image(sheet)
                rows = enumerate(decode(read_asset(index)).text.splitlines())
                self._cells = {char: (x, y) for y, row in rows for x, char in enumerate(row)}

    def own_glyph(self, char: str) -> Glyph | None:
        if char == " ":
            return Glyph(None, SPACE)
        if char not in self._cells:
            return None
        column, row = self._cells[char]
        x = column * CELL_WIDTH
        y = row * LINE_HEIGHT
        image = self._sheet.crop((x, y, x + CELL_WIDTH, y + LINE_HEIGHT))
        bounds = image.getbbox()
        width = bounds[2] if bounds else SPACE
        # Every digit is as wide as 0, so that a changing number does not shift.
        if char in "123456789":
            width = max(width, self.glyph("0").advance - self.gap)
        return Glyph(image.crop((0, 0, width, LINE_HEIGHT)), width + self.gap, 0, -self.baseline)


class OutlineFont(Font):
    """A TTF or OTF file at one size."""

    def __init__(self, path: Path, size: int) -> None:
        super().__init__()
        self._face = read_face(path, size)
        self.size = size
        self.baseline = self._face.ascent
        self.line_height = self._face.height

    def own_glyph(self, char: str) -> Glyph | None:
        return self._face.glyph(char)


def pixel_font(folders: Folders) -> Font:
    paths = [folders.find("fonts", "pixel", suffix) for suffix in (".png", ".txt")]
    return _loaded(PixelFont, tuple(path and file_stamp(path) for path in paths), *paths)


def outline_font(path: Path, size: int) -> Font:
    """Raises BadAsset."""
    return _loaded(OutlineFont, file_stamp(path), path, size)


@functools.lru_cache(maxsize=16)
def _loaded(kind: type[Font], stamp: object, *arguments: object) -> Font:
    return kind(*arguments)
