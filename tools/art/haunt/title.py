"""The title screen: a crooked house on a hill, against the moon. The left half is left dark for the menu."""

import math

import numpy as np

from tools.art.haunt import spirits
from tools.art.haunt.pen import box, draw, inked, oval
from tools.art.kit import (
    Field,
    Mask,
    Sprite,
    blank,
    clouds,
    coords,
    distance,
    dither,
    grow,
    ink,
    outline,
    paint,
    paste,
    polygon,
    rim,
    scatter,
    speckle,
)

WIDTH, HEIGHT = 640, 360
MOON, MOON_RADIUS = (468, 112), 74
BAT = "k.........k kk..k.k..kk .kkkkkkkkk. .k.kkkkk.k. .....k....."
CAT = "k...k.... kk.kk.... kkkkk...k kykyk..k. kkkkk..k. .kkkk...k .kkkkk..k .kkkkkkk."
PUMPKIN = """
    .....M..... ..ooRfRoo.. .oGoooooRR. oGoyooyooRR oooyeoyeoRR oRoooooooRR .RyoyyyoyR. ..RyyRyyR..
"""
# Grandma and the girl, against the light.
PAIR = """
    ..uu........ .uuuu....... .uuuu....... .uuuu...uu.. ..uu..u.uu.u .uuuuu.uuuu.
    uuuuuuu.uu.. uuuuuuuuuuu. uuuuuu.uuuu. uuuuuu.uuuu.
"""


def title() -> Sprite:
    image = _sky()
    _hills(image)
    paste(image, _house())
    _garden(image)
    for x, y in ((408, 78), (428, 58), (404, 104)):
        paste(image, draw(BAT), x, y)
    ghost = spirits.ghost()
    paste(image, ghost[:, :16], 366, 182)
    paste(image, ghost[:, 32:48], 338, 222)
    paste(image, spirits.poltergeist()[:, :18][:, ::-1], 574, 128)
    return image


def _sky() -> Sprite:
    x, y = coords(WIDTH, HEIGHT)
    reach = distance(WIDTH, HEIGHT, MOON)
    glow = np.clip(1 - (reach - MOON_RADIUS) / 190, 0, 1) ** 2.2 * 0.72
    light = 0.14 + glow + (y / HEIGHT) ** 2 * (0.42 + x / WIDTH * 0.15)
    image = dither(light, ["black", "night", "navy", "indigo", "slate"], 0.7)
    stars = speckle(WIDTH, HEIGHT, 31)
    paint(image, (stars < 0.0016) & (reach > 110), "indigo")
    paint(image, (stars < 0.0005) & (reach > 110), "gray")
    for left, top in ((352, 30), (604, 44), (572, 16), (330, 132)):
        paste(image, draw("..s.. ..l.. slwls ..l.. ..s.."), left, top)
    moon = reach < MOON_RADIUS
    seas = clouds(x / 30, y / 26, 8)
    shade = 1.25 - np.clip(seas - 0.5, 0, 1) * 2.6 - (distance(WIDTH, HEIGHT, (454, 98)) / 96) ** 4
    image[moon] = dither(np.maximum(shade, 0.3), ["tan", "peach", "cream"], 0.8)[moon]
    puffs = clouds(x / 17, y / 7, 14, octaves=2)
    for center_x, center_y, length in ((385, 150, 80), (578, 74, 72)):
        cloud = puffs - ((x - center_x) / length) ** 2 * 0.5 - ((y - center_y) / 13) ** 2 * 0.5 > 0.2
        lit = 0.35 + (center_y - y) / 26 + (puffs - 0.5) * 0.8 + glow * 0.4
        image[cloud] = dither(lit, ["navy", "indigo", "slate"], 0.7)[cloud]
        paint(image, rim(cloud, 0, -1), "slate")
        paint(image, rim(cloud, 0, -1) & (reach < 120), "gray")
    return image


def _hills(image: Sprite) -> None:
    x, y = coords(WIDTH, HEIGHT)
    ridge = 270 + clouds(x / 120, x * 0, 3, octaves=2) * 44
    far = y > ridge
    for across, tall, _ in scatter(90, 4):
        left = across * WIDTH
        base = ridge[0, int(left)] + 3
        far |= (y > base - 10 - tall * 16 + abs(x - left) * 3.2 + np.floor(y) % 4) & (y < base + 2)
    mist = np.clip((y - 295) / 80, 0, 1) * (0.4 + clouds(x / 70, y / 8, 2)) * (0.35 + x / 420)
    image[far] = dither(mist, ["black", "night", "navy", "indigo", "slate"], 0.8)[far]
    ground = _ground(x)
    hill = y > ground - (speckle(WIDTH, 1, 6) > 0.6) * 2
    light = np.clip(1 - (y - ground) / 80, 0, 1) * np.clip((x - 200) / 220, 0, 1)
    light = light * (0.45 + clouds(x / 18, y / 4, 9) * 0.8)
    image[hill] = dither(light, ["black", "night", "forest"], 0.7)[hill]
    paint(image, rim(hill, 0, -1) & (x > 330), "forest")
    down = (y - 262) / 98
    middle = 478 + np.sin(down * 6.5) * (10 + down * 22) - down * 30
    path = (abs(x - middle) < 8 + down * 17 + clouds(x / 5, y / 3, 1) * 3) & (down > 0)
    cobbles = 1.0 - down * 0.85 - ((y % 5 < 1) | ((x + y // 5 * 7) % 11 < 1)) * 0.25
    image[path] = dither(cobbles, ["night", "umber", "brown", "tan", "gold"], 0.5)[path]


def _ground(x: Field) -> Field:
    return np.asarray(346 - 90 * np.exp(-(abs((x - 484) / 172) ** 4)), np.float64)


def _house() -> Sprite:
    image = blank(WIDTH, HEIGHT)
    _chimney(image)
    # Back to front: the tower, the wing, and the main gable. Each leans its own way.
    _storey(image, (516, 262), 0.07, width=40, height=142, roof=66, eaves=9, peak=0)
    _storey(image, (418, 266), -0.06, width=56, height=50, roof=32, eaves=7, peak=15)
    _storey(image, (548, 267), 0.05, width=40, height=38, roof=22, eaves=6, peak=9)
    _storey(image, (478, 264), -0.04, width=76, height=92, roof=58, eaves=10, peak=1)
    for x, y, width, height, lit in (
        (518, 130, 14, 24, True),
        (523, 172, 10, 16, False),
        (447, 184, 14, 22, True),
        (470, 146, 10, 14, True),
        (398, 230, 14, 20, True),
        (420, 229, 12, 20, False),
        (544, 239, 14, 16, True),
        (446, 226, 12, 20, True),
        (497, 224, 12, 20, True),
    ):
        _window(image, x, y, width, height, lit, bars=True)
    _window(image, 478, 181, 22, 24, lit=True, bars=False)
    paste(image, draw(PAIR), 483, 195)
    _door(image, 468, 232)
    image = outline(image)
    paste(image, draw(CAT), 408, 177)
    return image


def _storey(
    image: Sprite,
    foot: tuple[int, int],
    lean: float,
    width: int,
    height: int,
    roof: int,
    eaves: int,
    peak: int,
) -> None:
    """Clapboard walls that widen as they rise, under a sagging roof whose ridge is `2 * peak` long."""
    x, y = coords(WIDTH, HEIGHT)
    up = foot[1] - y + (x - foot[0]) * lean
    across = x - foot[0] - up * lean
    wall = (up > 0) & (up < height) & (abs(across) < width / 2 - 3 + up / height * 3)
    boards = speckle(1, 64, foot[0])[(up // 5).astype(int) % 64, 0]
    light = 0.62 - across / width * 0.3 + boards * 0.14 - np.clip((up - height + 12) / 22, 0, 1)
    light = light - (up % 5 < 1) * 0.3 - ((across + boards * 90) % 37 < 1) * 0.3
    paint(image, grow(grow(wall)) & ink(image), "night")
    image[wall] = dither(light, ["night", "navy", "indigo", "slate"], 0.35)[wall]
    paint(image, rim(wall, -2, 0), "slate")
    paint(image, rim(wall, 2, 0), "night")
    rise = np.clip((up - height) / roof, 0, 1)
    bent = across - rise**3 * lean * 130 * (peak < 2)
    tiles = (up >= height) & (up < height + roof)
    tiles &= abs(bent) < peak + 0.6 + (width / 2 + eaves - peak) * (1 - rise) ** 1.35
    row = (up - height) // 5
    scallop = (up - height) % 5 < 0.6 + abs((bent + row * 4) % 8 - 4) ** 2 / 7
    worn = speckle(32, 32, 2)[row.astype(int) % 32, ((bent + row * 4) // 8).astype(int) % 32]
    light = 0.6 - bent / width * 0.5 + worn * 0.22 - scallop * 0.42
    paint(image, grow(tiles), "black")
    image[tiles] = dither(light, ["night", "navy", "plum", "purple"], 0)[tiles]
    paint(image, rim(tiles, -1, -1), "gray")
    paint(image, rim(tiles, 0, 2) & (up < height + 2), "slate")


def _chimney(image: Sprite) -> None:
    x, y = coords(WIDTH, HEIGHT)
    stack = polygon(WIDTH, HEIGHT, [(446, 170), (444, 142), (439, 124), (451, 121), (456, 140), (458, 170)])
    paint(image, stack, "maroon")
    paint(image, stack & ((y % 4 < 1) | ((x + y // 4 * 3) % 6 < 1)), "umber")
    paint(image, rim(stack, -1, 0), "rust")
    paint(image, polygon(WIDTH, HEIGHT, [(436, 126), (435, 121), (452, 117), (454, 122)]), "indigo")


def _window(image: Sprite, left: int, top: int, width: int, height: int, lit: bool, bars: bool) -> None:
    radius = width // 2
    pane = oval(image, left + radius, top + radius, radius, radius)
    pane |= box(image, left, top + radius, width, height - radius)
    x, y = coords(WIDTH, HEIGHT)
    if lit:
        spill = oval(image, left + radius, top + height / 2 + 1, radius + 6, height / 2 + 6) & ink(image)
        paint(image, spill & ((np.floor(x) + np.floor(y)) % 2 == 0), "brown")
    paint(image, grow(grow(pane)), "black")
    paint(image, grow(pane), "rust" if lit else "slate")
    ramp = ["orange", "gold", "yellow", "cream"] if lit else ["black", "night"]
    image[pane] = dither((y - top) / height + 0.1, ramp, 0.7)[pane]
    if bars:
        cross = (abs(x - left - radius) < 1) | (np.floor(y) == top + height // 2)
        paint(image, pane & cross, "umber" if lit else "indigo")
    paint(image, box(image, left - 3, top + height, width + 6, 1), "tan" if lit else "gray")
    paint(image, box(image, left - 3, top + height + 1, width + 6, 2), "night")


def _door(image: Sprite, left: int, top: int) -> None:
    """Ajar, which is what lights the path."""
    _window(image, left, top, 20, 31, lit=True, bars=False)
    leaf = (oval(image, left + 10, top + 10, 10, 10) | box(image, left, top + 10, 20, 21)) & box(
        image, left, top, 12, 31
    )
    x, _ = coords(WIDTH, HEIGHT)
    paint(image, leaf, "brown")
    paint(image, leaf & (x % 4 < 1), "umber")
    paste(image, draw("yG GR"), left + 9, top + 18)


def _garden(image: Sprite) -> None:
    x, _ = coords(WIDTH, 1)
    ground = _ground(x)[0]
    fence = np.zeros((HEIGHT, WIDTH), np.bool_)
    for index, (lean, tall, _) in enumerate(scatter(37, 12)):
        left = 318 + index * 9
        if not 436 < left < 510:
            foot = float(ground[min(left, WIDTH - 1)]) + 42
            tip, top = left + (lean - 0.5) * 7, foot - 17 - tall * 5
            corners = [(left - 2, foot), (tip - 2, top + 3), (tip, top), (tip + 2, top + 3), (left + 2, foot)]
            fence |= polygon(WIDTH, HEIGHT, corners)
    x, y = coords(WIDTH, HEIGHT)
    fence |= (abs(y - ground - 33) < 1) & (x > 316) & ((x < 436) | (x > 514))
    paint(image, grow(fence), "black")
    paint(image, fence, "indigo")
    paint(image, rim(fence, -1, -1), "slate")
    tree = _branch(604, 284, -1.52, 46, 6.5, depth=5, seed=3)
    paint(image, tree, "black")
    paint(image, rim(tree, -1, 0) & rim(tree, -1, -1) & grow(tree & ~rim(tree, 3, 0)), "indigo")
    for left, top in ((450, 260), (498, 261)):
        paste(image, inked(draw(PUMPKIN)), left, top)


def _branch(
    left: float, top: float, angle: float, length: float, girth: float, depth: int, seed: int
) -> Mask:
    limb = np.zeros((HEIGHT, WIDTH), np.bool_)
    x, y = coords(16, 16)
    curl, spread, stretch = scatter(1, seed)[0]
    for step in range(int(length)):
        angle += math.sin(step / length * math.tau + curl * 6) * 1.5 / length
        left, top = left + math.cos(angle), top + math.sin(angle)
        rows, columns = np.nonzero(np.hypot(x - 8.5, y - 8.5) < max(girth * (1 - 0.35 * step / length), 0.8))
        columns, rows = columns + int(left) - 8, rows + int(top) - 8
        limb[rows[columns < WIDTH], columns[columns < WIDTH]] = True
    for side in (-1, 1) if depth else ():
        turn = angle + side * (0.3 + spread * 0.4)
        reach = length * (0.68 + side * (stretch - 0.5) * 0.2)
        limb |= _branch(left, top, turn, reach, girth * 0.6, depth - 1, seed * 3 + side)
    return limb
