"""The pixel font, with system fonts behind it."""

import contextlib
import functools
import subprocess
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from engine.assets.media import BadAsset, read_image
from engine.backend.atlas import Atlas, Region
from engine.core.canvas import LINE_HEIGHT

CELL_WIDTH, SPACE, BASELINE = 8, 4, 9
# Where fontconfig is missing: the broadest fonts of Windows and macOS.
USUAL_FONTS = (
    *("segoeui.ttf", "msyh.ttc", "msgothic.ttc", "malgun.ttf", "seguisym.ttf", "Arial Unicode.ttf"),
    *("PingFang.ttc", "DejaVuSans.ttf"),
)
SystemFont = ImageFont.FreeTypeFont | ImageFont.ImageFont


class Glyph(NamedTuple):
    region: Region | None
    advance: int


class Line(NamedTuple):
    glyphs: list[Glyph]
    width: int


class Font:
    """fonts/pixel.png is a grid of 8x12 cells, and fonts/pixel.txt lists their characters."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._glyphs = {" ": Glyph(None, SPACE), "\u00a0": Glyph(None, SPACE), "\t": Glyph(None, 4 * SPACE)}
        self._cells: dict[str, tuple[int, int]] = {}
        self.layout = functools.lru_cache(maxsize=1024)(self._layout)
        sheet, index = (atlas.folders.find("fonts", "pixel", suffix) for suffix in (".png", ".txt"))
        if sheet and index:
            with contextlib.suppress(BadAsset, OSError, UnicodeError):
                self._sheet = read_image(sheet)
                rows = enumerate(index.read_text(encoding="utf-8-sig").splitlines())
                self._cells = {char: (x, y) for y, row in rows for x, char in enumerate(row)}

    def glyph(self, char: str) -> Glyph:
        if char not in self._glyphs:
            if char in self._cells:
                x, y = self._cells[char][0] * CELL_WIDTH, self._cells[char][1] * LINE_HEIGHT
                image = self._sheet.crop((x, y, x + CELL_WIDTH, y + LINE_HEIGHT))
                # Every digit is as wide as 0, so that counters hold still.
                ink = image.getbbox()
                width = ink[2] if ink else SPACE
                width = max(width, self.glyph("0").advance - 1) if char in "123456789" else width
                self._glyphs[char] = Glyph(self._atlas.add(image.crop((0, 0, width, LINE_HEIGHT))), width + 1)
            elif unicodedata.category(char) in ("Cc", "Cf", "Cs"):
                self._glyphs[char] = Glyph(None, 0)
            else:
                image = _system_glyph(char)
                self._glyphs[char] = Glyph(self._atlas.add(image), image.width)
        return self._glyphs[char]

    def _layout(self, text: str, wrap: float) -> list[Line]:
        lines = []
        for paragraph in unicodedata.normalize("NFC", text).split("\n"):
            for part in self._wrapped(paragraph, wrap) if wrap else [paragraph]:
                glyphs = [self.glyph(char) for char in part]
                lines.append(Line(glyphs, max(0, sum(glyph.advance for glyph in glyphs) - 1)))
        return lines

    def _wrapped(self, paragraph: str, wrap: float) -> Iterator[str]:
        line, width = "", 0
        for char in paragraph:
            width += self.glyph(char).advance
            if width - 1 > wrap and line.strip():
                done, _, rest = (line + char).rpartition(" ")
                yield done if done.strip() else line
                line = rest if done.strip() else char
                width = sum(self.glyph(each).advance for each in line)
            else:
                line += char
        yield line


_system_fonts: list[SystemFont] = []


def _render(font: SystemFont, char: str) -> Image.Image:
    image = Image.new("RGBA", (max(1, round(font.getlength(char))), LINE_HEIGHT + 1), (255, 255, 255, 0))
    ImageDraw.Draw(image).text((0, BASELINE), char, "white", font, anchor="ls")
    return image


def _candidates(char: str) -> Iterator[SystemFont]:
    yield from tuple(_system_fonts)
    names = list(USUAL_FONTS)
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        query = ["fc-match", "--format=%{file}", f"sans:charset={ord(char):x}"]
        names.insert(0, subprocess.run(query, capture_output=True, text=True, timeout=2, check=True).stdout)
    for name in names:
        with contextlib.suppress(OSError, ValueError):
            yield ImageFont.truetype(name, 11)


@functools.cache
def _system_glyph(char: str) -> Image.Image:
    for font in _candidates(char):
        image = _render(font, char)
        # A font draws every character that it lacks as the same box.
        if image.tobytes() != _render(font, "\uffff").tobytes():
            if font not in _system_fonts:
                _system_fonts.append(font)
            return image
    return _render(ImageFont.load_default(11), char)
