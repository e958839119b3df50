"""The wide furniture and the rugs. Each piece is drawn two pixels narrow, to leave room for its outline."""

import numpy as np

from tools.art.haunt.pen import Tones, bevel, box, draw, inked, oval, panels, standing
from tools.art.kit import Sprite, blank, grow, mirror, paint, paste, rim, scatter, strip

OAK: Tones = ("brown", "tan", "peach")
CHERRY: Tones = ("brown", "rust", "tan")
VELVET: Tones = ("forest", "teal", "cyan")
SPINES = ("cm", "BO", "Mf", "Gt", "eh", "Tf", "rc", "tb")
VASE = ".r.K. raKAy .MrM. ..M.. .wBB. .BBO. .BOO."
CANDLE = ".y. .o. .e. .e. GGR"
CUP = ".www.. .wbwl. .wwl.l lllll."
CAKE = "...r.... .KKcKKK. KKwKKKKA hKhAKhAt hhhhhhtt .llllll."
BEAR = "t...t ttttt tktkt tthtt .tbt."
DUCK = ".yy... oyky.y .yyyyG ..GGG."
FLAMES = """
    .....r...... .......r.... ............ ....r.......
    .....or..... ...r..ro.... ......r..r.. ....o..r....
    ..r.roo..... ......oor... ..r..ro..... ...roo......
    ..orooGr.r.. ..r.roGor... ..o..oGr.r.. ...oGor.or..
    .roooGGoro.. .rorooGGo.r. .roroGGoror. .r.oGGooor..
    .roGGyyGoor. .rooGGyGoor. .roGoGyGGor. .rooGyGoGor.
    rooGyeeyGoor roGGyyeyGGor rooGyeyyGoor roGGyeeyyGor
    .oGyeeeeyGo. .oGyeeeeyGo. .oGyeeeeyGo. .oGyeeeeyGo.
    ubtbboGbbtbu ubtbbGobbtbu ubtbboobbtbu ubtbbGGbbtbu
"""


def pieces() -> dict[str, Sprite]:
    makers = (bathtub, bed, bookshelf, dresser, piano, sofa, table)
    return {make.__name__: standing(make()) for make in makers} | {
        "fireplace": strip(standing(_fireplace(flame)) for flame in panels(FLAMES)),
        "rug_red": _rug_red(),
        "rug_round": _rug_round(),
    }


def bed() -> Sprite:
    image = blank(30, 36)
    bevel(image, oval(image, 15, 7, 14, 7) | box(image, 1, 6, 28, 6), CHERRY)
    paste(image, draw("uu.uu uuuuu .uuu. ..u.."), 13, 2)
    paint(image, box(image, 1, 8, 28, 8), "silver")
    for left in (3, 16):
        bevel(image, box(image, left, 8, 11, 6, 1), ("peach", "cream", "white"))
    y, x = np.indices((36, 30))
    quilt = box(image, 1, 17, 28, 14)
    for index, color in enumerate(("salmon", "cream", "teal", "cream")):
        paint(image, quilt & ((x // 5 + (y - 17) // 4) % 4 == index), color)
    paint(image, quilt & (x % 5 == 2) & (y % 4 == 2), "crimson")
    paint(image, rim(quilt, 1, 0) | rim(quilt, -1, 0) | rim(quilt, 0, -1), "crimson")
    bevel(image, box(image, 1, 14, 28, 3), ("silver", "white", "white"))
    paste(image, inked(draw(BEAR), "umber"), 18, 8)
    paint(image, box(image, 1, 29, 28, 1), "umber")
    bevel(image, box(image, 1, 30, 28, 5), CHERRY)
    for left in (0, 27):
        for top in (2, 27):
            bevel(image, box(image, left, top, 3, 9 + (top == 2) * 3), OAK)
    return image


def sofa() -> Sprite:
    image = blank(46, 23)
    bevel(image, box(image, 2, 2, 42, 14, 2) | oval(image, 23, 5, 15, 5), OAK)
    paint(image, box(image, 4, 4, 38, 17, 1) | oval(image, 23, 6, 13, 4), "forest")
    for left in (5, 17, 29):
        top = 3 if left == 17 else 4
        paint(image, box(image, left, top, 11, 11 - top, 1), "teal")
        paste(image, draw("f...f ..... ..f.."), left + 3, top + 2)
        bevel(image, box(image, left, 12, 12, 6, 1), VELVET)
    paint(image, box(image, 4, 19, 38, 1), "teal")
    paste(image, inked(draw("yGGGG GyGGo GGoGo GGGoo"), "forest"), 6, 7)
    paste(image, draw("eeeeeee eheeehe eeeheee .eeeee. .e.e.e."), 32, 2)
    for left in (0, 41):
        arm = box(image, left, 9, 5, 12, 1)
        paint(image, grow(arm), "night")
        bevel(image, arm, VELVET)
        paste(image, draw(".t. tGb .b. .b. .b."), left + 1, 15)
        paste(image, draw("tb bu"), left + 2, 21)
    return image


def table() -> Sprite:
    image = blank(30, 31)
    for left in (2, 25):
        bevel(image, box(image, left, 22, 3, 9), OAK)
    paint(image, box(image, 1, 22, 28, 4), "umber")
    bevel(image, box(image, 0, 2, 30, 22, 2), OAK)
    y, x = np.indices((31, 30))
    cloth = box(image, 5, 1, 20, 25)
    paint(image, cloth, "cream")
    paint(image, cloth & (y > 22), "peach")
    paint(image, cloth & ((x == 6) | (x == 23)), "salmon")
    paint(image, (y == 26) & (x % 2 == 1) & (x > 4) & (x < 25), "peach")
    paste(image, inked(draw(VASE), "brown"), 8, 0)
    paste(image, inked(draw(CAKE), "brown"), 13, 9)
    paste(image, inked(draw(CUP), "brown"), 3, 14)
    paste(image, inked(draw(CUP), "brown"), 19, 3)
    return image


def bookshelf() -> Sprite:
    image = blank(30, 27)
    bevel(image, box(image, 0, 0, 30, 27), CHERRY)
    bevel(image, box(image, 0, 0, 30, 4), OAK)
    for shelf, top in enumerate((5, 12, 19)):
        paint(image, box(image, 2, top, 26, 6), "night")
        paint(image, box(image, 1, top + 6, 28, 1), "tan")
        for slot, (tall, hue, band) in enumerate(scatter(13, shelf + 3)):
            if slot in ((8, 9, 10), (3,), (10,))[shelf]:
                continue
            rows = [SPINES[int(hue * len(SPINES))]] * (4 + int(tall * 2.4))
            if band > 0.55:
                rows[1] = "Gt"
            paste(image, draw(" ".join(rows)), 2 + slot * 2, top + 6 - len(rows))
    paste(image, draw(".eee. ekekh eehhh .ehh."), 19, 7)
    return image


def piano() -> Sprite:
    image = blank(30, 27)
    lacquer: Tones = ("night", "navy", "slate")
    bevel(image, box(image, 1, 4, 28, 21), lacquer)
    bevel(image, box(image, 0, 3, 30, 4), ("navy", "indigo", "gray"))
    paste(image, draw("eeeeeheeeee esseshesese eeeeeheeeee esesehessee eeeeeheeeee GGGGGGGGGGG"), 9, 8)
    bevel(image, box(image, 0, 14, 30, 7), lacquer)
    paint(image, box(image, 2, 14, 26, 1), "crimson")
    paint(image, box(image, 2, 15, 26, 4), "white")
    for key in range(12):
        paint(image, box(image, 3 + key * 2, 15, 1, 4), "silver")
        if key % 7 not in (2, 6):
            paint(image, box(image, 3 + key * 2, 15, 1, 2), "black")
    for left in (0, 27):
        bevel(image, box(image, left, 21, 3, 6), lacquer)
    paste(image, draw("G.G.G R.R.R"), 12, 24)
    for left in (3, 24):
        paste(image, draw(CANDLE), left, 0)
    return image


def bathtub() -> Sprite:
    image = blank(30, 21)
    shell = box(image, 1, 8, 28, 11, 3)
    bevel(image, shell, ("gray", "silver", "white"))
    paint(image, rim(shell, 0, 2), "gray")
    bevel(image, box(image, 0, 3, 30, 11, 2), ("gray", "white", "white"))
    paint(image, box(image, 2, 5, 26, 6, 1), "teal")
    paint(image, box(image, 3, 7, 24, 4, 1), "cyan")
    for left, top in ((19, 7), (22, 4), (24, 7), (6, 8)):
        paste(image, draw(".ww. wwwl .ll."), left, top)
    paste(image, draw(DUCK), 11, 5)
    paste(image, draw(".yGG. yR.GR GR... GR..."), 2, 0)
    for left in (4, 23):
        paste(image, draw("yGR .GR GGR"), left, 18)
    return image


def dresser() -> Sprite:
    image = blank(30, 27)
    bevel(image, box(image, 1, 13, 28, 12), CHERRY)
    bevel(image, box(image, 0, 9, 30, 5), OAK)
    for left in (3, 16):
        paste(image, draw("bb uu"), 2 if left == 3 else 26, 25)
        for top in (15, 20):
            paint(image, box(image, left, top + 1, 11, 4), "umber")
            bevel(image, box(image, left, top, 11, 4), ("rust", "tan", "tan"))
            paste(image, draw("yGG .u."), left + 4, top + 1)
    bevel(image, oval(image, 15, 6, 7, 6), ("rust", "gold", "yellow"))
    paint(image, oval(image, 15, 6, 5.4, 4.5), "teal")
    paste(image, draw("...w. ..wC. .wC.C wC.C."), 12, 3)
    paste(image, draw(VASE), 2, 4)
    paste(image, draw(".G. KwK KKA"), 24, 8)
    return image


def _fireplace(flame: Sprite) -> Sprite:
    image = blank(30, 28)
    y, x = np.indices((28, 30))
    breast = box(image, 1, 8, 28, 17)
    paint(image, breast, "rust")
    paint(image, breast & (y % 3 == 0) & ((x + y) % 6 < 2), "tan")
    paint(image, breast & ((y % 3 == 2) | ((x + y // 3 * 3) % 6 == 5)), "brown")
    hearth = (oval(image, 15, 18, 8, 6) | box(image, 7, 18, 16, 7)) & breast
    paint(image, grow(hearth), "peach")
    paint(image, hearth, "black")
    paint(image, hearth & oval(image, 15, 23, 8, 8), "maroon")
    paint(image, box(image, 1, 9, 28, 1), "umber")
    bevel(image, box(image, 0, 5, 30, 4), OAK)
    bevel(image, box(image, 0, 24, 30, 4), ("slate", "gray", "silver"))
    paint(image, box(image, 8, 24, 14, 1), "gold")
    paint(image, box(image, 10, 25, 10, 1), "peach")
    paste(image, flame, 9, 15)
    paste(image, mirror(draw("..GG .Gee .Gek .Gee tbbb")), 11, 1)
    for left in (3, 24):
        paste(image, draw(CANDLE), left, 1)
    return image


def _rug_red() -> Sprite:
    image = blank(64, 48)
    y, x = np.indices((48, 64))
    paint(image, box(image, 0, 2, 64, 44) & (y % 2 == 0), "tan")
    for inset, color in ((0, "umber"), (1, "crimson"), (2, "tan"), (3, "navy"), (8, "tan"), (9, "crimson")):
        paint(image, box(image, 2 + inset, 1 + inset, 60 - 2 * inset, 46 - 2 * inset), color)
    border = box(image, 6, 5, 52, 38) & ~box(image, 9, 8, 46, 32)
    paint(image, border & ((x + y) % 4 == 0) & ((x - y) % 4 == 0), "rust")
    field = box(image, 12, 11, 40, 26)
    reach = abs(x - 31.5) / 1.5 + abs(y - 23.5)
    paint(image, field & (reach > 20), "maroon")
    paint(image, field & (abs(reach - 16) < 1) & ((x + y) % 2 == 0), "maroon")
    for size, color in ((12, "maroon"), (10, "rust"), (9, "crimson"), (6, "tan"), (5, "navy"), (2, "tan")):
        paint(image, reach < size, color)
    return image


def _rug_round() -> Sprite:
    """Braided: each ring is flecked with the colour of the next."""
    image = blank(48, 32)
    y, x = np.indices((32, 48))
    paint(image, oval(image, 24, 16, 24, 16), "night")
    rings = ("teal", "forest", "tan", "forest", "teal", "forest", "tan")
    for index, color in enumerate(rings):
        ring = oval(image, 24, 16, 23 - index * 2.6, 15 - index * 2.1)
        paint(image, ring, color)
        if color != "forest":
            paint(image, ring & ((x + y) % 4 == 0), "brown" if color == "tan" else "forest")
    return image
