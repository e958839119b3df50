"""Fonts by name, with their letters in the atlas."""

import functools

from engine.assets.fonts import Font, outline_font, pixel_font
from engine.backend.atlas import Atlas, AtlasPage, Region
from engine.backend.missing import read_or_report
from engine.core.canvas import Align
from engine.core.properties import FONT

PlacedGlyph = tuple[AtlasPage, int, int, int, int, tuple[int, int, int, int]]
"""Its page, its left, top, width and height in a text, and its pixels on the page."""


class Fonts:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._pixel = pixel_font(atlas.folders)
        self._named: dict[tuple[str, int], Font] = {}
        self._regions: dict[tuple[Font, str], Region | None] = {}
        self.glyphs = functools.lru_cache(maxsize=64)(self._glyphs)
        """A text that fades is laid out once."""

    def get(self, name: str, size: int) -> Font:
        """With no name, or with a file that has gone missing, the pixel font: play goes on."""
        if not name:
            return self._pixel
        if (name, size) not in self._named:
            font = read_or_report(self._atlas.folders, FONT, name, lambda path: outline_font(path, size))
            self._named[name, size] = font or self._pixel
        return self._named[name, size]

    def _glyphs(self, font: Font, text: str, align: Align, size: int, wrap: float) -> list[PlacedGlyph]:
        glyphs = []
        for number, (letters, width) in enumerate(font.layout(text, wrap / size)):
            start = -{"left": 0, "center": width * size // 2, "right": width * size}[align]
            baseline = (number * font.line_height + font.baseline) * size
            for char, offset in letters:
                if (region := self.region(font, char)) is not None:
                    _, _, left, top = font.glyph(char)
                    x = start + (offset + left) * size
                    y = baseline + top * size
                    glyphs.append((region.page, x, y, region.width * size, region.height * size, region[1:]))
        return glyphs

    def region(self, font: Font, char: str) -> Region | None:
        if (font, char) not in self._regions:
            image = font.glyph(char).image
            self._regions[font, char] = None if image is None else self._atlas.add(image)
        return self._regions[font, char]
