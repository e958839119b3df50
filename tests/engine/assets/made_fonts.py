"""Fonts whose letters are plain boxes, so that a test knows every pixel. At size 10, a unit is one pixel."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

UNIT = 100
# The advance, and then the left, bottom, right and top of the ink.
LETTERS = {
    ".notdef": (5, 1, 0, 4, 3),
    "space": (3,),
    "A": (8, 1, 0, 7, 7),
    "V": (6, 0, 0, 6, 7),
    "j": (4, -1, -2, 2, 5),
}
ASCENT, DESCENT = 9, 3


def write_font(path, stretch=1):
    is_ttf = path.suffix == ".ttf"
    builder = FontBuilder(10 * UNIT, isTTF=is_ttf)
    builder.setupGlyphOrder(list(LETTERS))
    builder.setupCharacterMap({32: "space", **{ord(name): name for name in "AVj"}})
    shapes, metrics = {}, {}
    for name, numbers in LETTERS.items():
        advance, *box = (UNIT * stretch * each for each in numbers)
        pen = TTGlyphPen(None) if is_ttf else T2CharStringPen(advance, None)
        if box:
            left, bottom, right, top = box
            pen.moveTo((left, bottom))
            for corner in ((left, top), (right, top), (right, bottom)):
                pen.lineTo(corner)
            pen.closePath()
        shapes[name] = pen.glyph() if is_ttf else pen.getCharString()
        metrics[name] = (advance, box[0] if box else 0)
    if is_ttf:
        builder.setupGlyf(shapes)
    else:
        builder.setupCFF("Boxes", {}, shapes, {})
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=ASCENT * UNIT, descent=-DESCENT * UNIT)
    builder.setupNameTable({"familyName": "Boxes", "styleName": "Regular"})
    builder.setupPost()
    path.parent.mkdir(parents=True, exist_ok=True)
    builder.save(path)
    return path
