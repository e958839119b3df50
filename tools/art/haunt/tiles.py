"""Floors, walls and what hangs on them. Floors use neighbouring tones so that characters stand out."""

import numpy as np

from tools.art.haunt.pen import box, draw, inked, panels, placed
from tools.art.kit import Sprite, blank, paint, paste, recolor, speckle, strip

SIZE = 16
CAP = 3

# Long boards: most tiles have no joint, and every seam meets its neighbour's.
WOOD = """
    bbbbbbbbbbbbbbbb bbbbubbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb
    bbbbbbbbbbbbbbbb bbbbubbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbRRbRbbbbbb
    bbbbbbbbbbbbbbbb bbbbubbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb
    bbbbbbbbbbbbbbbb bbbbubbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb
    uuuuuuuuuuuuuuuu uuuuuuuuuuuuuuuu uuuuuuuubuubuuuu uubuuuuuuuuuuuuu
    bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbubbbb bbbbbbbbbbbbbbbb
    bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbubbbb bbbbbbbbbbbbbbbb
    bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbubbbb bbbbbbbbbbbbbbbb
    bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbubbbb bbbbbbbbbbbbbbbb
    bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbubbbb bbbbbbbbbbbbbbbb
    uuuuuuuuuuuubuuu uubuubuuuuuuuuuu uuuuuuuuuuuuuuuu uuuuuuuuuuuuuuuu
    bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbubbbbbbbb
    bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbubbbbbbbb
    bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbubbbbbbbb
    bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbubbbbbbbb
    uuuuubuuuuuuuuuu uuuuuuuuuuuuuuuu uuuuuuuuuuuuuuuu uuuuuuuuuubbuuuu
"""
# Flagstones as (left, top, width, height), mortar included.
FLAGS = [
    [(0, 0, 16, 16)],
    [(0, 0, 16, 8), (0, 8, 9, 8), (9, 8, 7, 8)],
    [(0, 0, 7, 9), (7, 0, 9, 9), (0, 9, 16, 7)],
    [(0, 0, 10, 16), (10, 0, 6, 7), (10, 7, 6, 9)],
]
# One repeat of each paper, 8 wide.
PAPERS = """
    mmmmmmmm ffffffff vvvvvvvv
    ccccccRc fMfMMMMM OOOOOOOO
    ccacccRc fMfMMMMM OOOOOOOO
    cahaccRc fMfMMNMM OOBOOOOO
    ccacccRc fMfMEMEM OBCBOOOO
    ccccccRc fMfMMEMM OOBOOOOO
    ccccccRc fMfMMMMM OOOOOOBO
    ccacccRc fMfMMMMM OOOOOOOO
    ccccccRc fMfMMMMM OOOOOOOO
"""
ORNAMENTS = """
    ....llllll.... ..GyGGGGGGGG.. ......y....... llllllllllll..
    ..lliiiliill.. ..Gffflfffft.. ......ey...... ll...l....l...
    .lviiiiliieyg. ..Gfflllffft.. .....yeo...... l.l..l...l....
    .lvwiiiliieeg. ..GffhhhhffR.. ......e....... l..lll...l....
    .liiiiiliiiig. ..GffkhkhffR.. .....eeh...... l..ll....l....
    .lllllllllllg. ..GffhhhhffR.. .....eeh...... llll.l..l.....
    .lOOOOOlOwOOg. ..GfcceeccfR.. ...yGGGGGR.... l.....ll......
    .lOTOOOlOOOOg. ..GfcccccmfR.. .....GGR...... l.....l.......
    .lTTTOOlOOTTg. ..ttRRRRRRRR.. ......R....... l..lll........
    wwlllllllllllg .............. .............. lll...........
"""
SPIDER = "..g.. ..g.. ..g.. k.k.k .kkk. k.k.k"


def floors() -> dict[str, Sprite]:
    makers = {"attic": _attic, "carpet": _carpet, "kitchen": _kitchen, "stone": _stone}
    made = {f"floor_{name}": strip(make(index) for index in range(4)) for name, make in makers.items()}
    return made | {"floor_wood": strip(panels(WOOD))}


def _attic(index: int) -> Sprite:
    """The same boards, turned and gone dark."""
    boards = panels(WOOD)[index].transpose(1, 0, 2)
    return recolor(boards, {"umber": "night", "brown": "umber", "rust": "brown"})


def _carpet(index: int) -> Sprite:
    image = blank(SIZE, SIZE, "maroon")
    y, x = np.indices((SIZE, SIZE))
    reach = abs(x - 8) + abs(y - 8)
    paint(image, (reach == 8) | (reach == 1) | (reach == 15), "plum")
    paint(image, (reach == 4) & (x % 2 == 0), "brown")
    paint(image, speckle(SIZE, SIZE, index) < 0.015, "umber")
    return image


def _kitchen(index: int) -> Sprite:
    image = blank(SIZE, SIZE, "indigo")
    y, x = np.indices((SIZE, SIZE))
    pale = (x // 8 + y // 8) % 2 == 0
    paint(image, pale, "slate")
    if index == 1:
        paste(image, draw("ii .i"), 14, 8)
    elif index == 2:
        paste(image, draw("i. ii"), 0, 6)
    elif index == 3:
        paste(image, draw(".s s."), 9, 1)
    return image


def _stone(index: int) -> Sprite:
    image = blank(SIZE, SIZE, "navy")
    for left, top, width, height in FLAGS[index]:
        paint(image, box(image, left, top, width - 1, height - 1, 1), "indigo")
    left, top, _, _ = FLAGS[index][-1]
    paint(image, np.s_[top, left + 1 : left + 4], "slate")
    paint(image, speckle(SIZE, SIZE, 20 + index) < 0.02, "navy")
    return image


def wall_top() -> Sprite:
    """Bricks, paler than any floor, so that it seems to stand above them. It tiles every way."""
    image = blank(SIZE, SIZE, "slate")
    for course in range(4):
        top = course * 4
        for left in range(-4 * (course % 2), SIZE, 8):
            paint(image, box(image, left, top, 7, 3), "gray")
            paint(image, box(image, left, top, 3 + course % 3, 1), "silver")
    return image


def wall_rim() -> Sprite:
    return blank(2, 2, "silver")


def walls() -> dict[str, Sprite]:
    made = {"wall_stone": strip(_face(_masonry(index), "isvk") for index in range(4))}
    for name, paper in zip(("rose", "green", "blue"), panels(PAPERS), strict=True):
        made[f"wall_{name}"] = strip(_face(_papered(paper, index), "htbu") for index in range(4))
    return made


def _papered(paper: Sprite, index: int) -> Sprite:
    image = np.tile(paper, (1, 2, 1))
    # Wear, in the paper's own shadow colour.
    for y, x in ([], [(1, 4), (1, 5), (2, 4)], [(8, 11), (8, 12), (7, 12)], [(1, 12)])[index]:
        image[y, x] = paper[0, 0]
    return image


def _masonry(index: int) -> Sprite:
    image = blank(SIZE, 9, "slate")
    for left, top in ((0, 1), (8, 1), (-4, 5), (4, 5), (12, 5)):
        paint(image, box(image, left, top, 7, 3), "gray")
        paint(image, box(image, left, top, 3 + (left + index * 3) % 4, 1), "silver")
    paint(image, np.s_[0, :], "navy")
    if index == 3:
        paste(image, draw("..M. fMMf"), 6, 7)
    return image


def _face(middle: Sprite, skirting: str) -> Sprite:
    image = blank(SIZE, SIZE)
    paste(image, draw(" ".join(key * SIZE for key in "lgs")), 0, 0)
    paste(image, middle, 0, CAP)
    paste(image, draw(" ".join(key * SIZE for key in skirting)), 0, SIZE - len(skirting))
    return image


def ornaments() -> dict[str, Sprite]:
    window, painting, sconce, web = panels(ORNAMENTS)
    cobweb = placed(web, SIZE, SIZE, 0, CAP - 1)
    paste(cobweb, draw(SPIDER), 11, CAP)
    lit = blank(SIZE, SIZE)
    paint(lit, box(lit, 1, CAP, 13, 9, 3), "gold", 60)
    paint(lit, box(lit, 3, CAP, 9, 7, 2), "gold", 110)
    paste(lit, inked(sconce[4:], "umber"), 0, 6)
    paste(lit, sconce, 1, CAP)
    return {
        "cobweb": cobweb,
        "painting": placed(inked(painting), SIZE, SIZE, 0, 2),
        "sconce": lit,
        "window": placed(inked(window), SIZE, SIZE, 0, 2),
    }
