"""Fonts by name, with their letters in the atlas."""

from engine.assets.fonts import Font, outline_font, pixel_font
from engine.backend.atlas import Atlas, Region
from engine.backend.missing import read_or_report
from engine.core.properties import FONT


class Fonts:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._pixel = pixel_font(atlas.folders)
        self._named: dict[tuple[str, int], Font] = {}
        self._regions: dict[tuple[Font, str], Region | None] = {}

    def get(self, name: str, size: int) -> Font:
        """With no name, or with a file that has gone missing, the pixel font: play goes on."""
        if not name:
            return self._pixel
        if (name, size) not in self._named:
            font = read_or_report(self._atlas.folders, FONT, name, lambda path: outline_font(path, size))
            self._named[name, size] = font or self._pixel
        return self._named[name, size]

    def region(self, font: Font, char: str) -> Region | None:
        if (font, char) not in self._regions:
            image = font.glyph(char).image
            self._regions[font, char] = None if image is None else self._atlas.add(image)
        return self._regions[font, char]
