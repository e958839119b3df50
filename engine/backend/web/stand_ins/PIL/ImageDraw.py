from .Image import Image, Size
from .ImageFont import FreeTypeFont


class Draw:
    """It draws in white, on a clear picture."""

    def __init__(self, image: Image) -> None:
        self._image = image

    def text(self, at: Size, text: str, color: str, font: FreeTypeFont, anchor: str) -> None:
        self._image.paste(font.drawn(text, at, self._image.size))

    def rectangle(self, box: tuple[int, int, int, int], outline: str) -> None:
        left, top, right, bottom = box
        self._image.pixels[(top, bottom), left : right + 1] = 255
        self._image.pixels[top : bottom + 1, (left, right)] = 255
