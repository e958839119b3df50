"""Lays the glyphs out as an atlas, and builds the accented letters from their parts."""

import unicodedata

import numpy as np

from tools.art.kit import Sprite, blank, grid, ink, paste
from tools.art.ui.glyphs import ACCENTS, SHEETS

COLUMNS, CELL_WIDTH, CELL_HEIGHT = 16, 8, 12
LEGEND = {"#": "white"}
# The row that each capital can lose without changing shape, to make room under an accent.
SPARE_ROW = {"A": 5, "C": 5, "E": 7, "I": 5, "N": 7, "O": 5, "U": 5, "Y": 3}


def atlas() -> tuple[Sprite, str]:
    """The image, and the text that names its cells."""
    glyphs = _drawn()
    for letter in map(chr, range(0xC0, 0x100)):
        if letter not in glyphs:
            base, accent = list(unicodedata.normalize("NFD", letter))
            glyphs[letter] = _accented(base, glyphs[base], accent)
    order = "".join(sorted(glyphs))
    lines = [order[start : start + COLUMNS] for start in range(0, len(order), COLUMNS)]
    image = blank(COLUMNS * CELL_WIDTH, len(lines) * CELL_HEIGHT)
    for index, letter in enumerate(order):
        row, column = divmod(index, COLUMNS)
        paste(image, glyphs[letter], column * CELL_WIDTH, row * CELL_HEIGHT)
    return image, "\n".join(lines) + "\n"


def _drawn() -> dict[str, Sprite]:
    glyphs = {}
    for letters, top, sheet in SHEETS:
        rows = [line.split() for line in sheet.strip().splitlines()]
        for letter, *shape in zip(letters, *rows, strict=True):
            glyphs[letter] = blank(len(shape[0]), CELL_HEIGHT)
            paste(glyphs[letter], grid(" ".join(shape), LEGEND), 0, top)
    return glyphs


def _accented(base: str, glyph: Sprite, accent: str) -> Sprite:
    body = glyph.copy()
    mark = grid(ACCENTS[accent][1 - body.shape[1] % 2], LEGEND)
    if accent == "\N{COMBINING CEDILLA}":
        top = 9
    elif base.isupper():
        body = np.vstack([body[:1], np.delete(body, SPARE_ROW[base], axis=0)])
        top = 0
    else:
        body[:4] = 0  # The accent replaces the dot of an i.
        top = 3 - len(mark)
    width = max(body.shape[1], mark.shape[1])
    result = blank(width, CELL_HEIGHT)
    paste(result, body, (width - body.shape[1]) // 2)
    paste(result, mark, (width - mark.shape[1]) // 2, top)
    # The engine measures from the cell's left edge, so no empty column may lead.
    return result[:, int(ink(result).any(axis=0).argmax()) :]
