"""Haunt's ending: morning at Grandma's own cottage, with its patched roof and a small stowaway."""

import numpy as np

from tools.art.haunt import people, props, spirits
from tools.art.haunt.pen import box, draw, oval
from tools.art.kit import (
    Mask,
    Sprite,
    blank,
    clouds,
    coords,
    distance,
    dither,
    grow,
    outline,
    paint,
    paste,
    polygon,
    rim,
    scatter,
    speckle,
)

WIDTH, HEIGHT = 640, 360
SUN = (176, 128)
GROUND = 204
"""Where the cottage's walls end."""
FLOWERS = (".K. KyK .K. .f.", ".w. wGw .w. .f.", ".r. rer .r. .f.", ".y. yoy .y. .f.")
SUITCASE = """
    .....kkkkkk..... .....k....k..... kkkkkkkkkkkkkkkk kttGttttttttGttk kbbGbbbbbbbbGbbk kbbybbbeebbbybbk
    kbbGbbbeebbbGbbk kbbGbbbbbbbbGbbk kuuRuuuuuuuuRuuk kkkkkkkkkkkkkkkk
"""


def cottage() -> Sprite:
    image = _sky()
    _hills(image)
    _tree(image)
    paste(image, _house())
    _garden(image)
    _family(image)
    return image


def _sky() -> Sprite:
    x, y = coords(WIDTH, HEIGHT)
    reach = distance(WIDTH, HEIGHT, SUN)
    light = 0.1 + (y / 165) ** 1.5 * 0.5 + np.exp(-reach / 95) * 0.55
    image = dither(light, ["blue", "cyan", "cream", "white"], 0.8)
    paste(image, dither(np.clip((34 - reach) / 15, 0, 1), [None, "yellow", "gold", "yellow"], 0.6))
    paint(image, reach < 18, "white")
    for seed, (left, foot, length) in enumerate(((64, 58, 60), (290, 52, 50), (600, 44, 54), (300, 112, 26))):
        for across, size, _ in sorted(scatter(12, seed + 3), key=lambda each: -each[1]):
            radius = length * (0.12 + size * 0.26) * (1.25 - abs(across - 0.5) * 1.4)
            middle = (left + (across - 0.5) * length * 2, foot - radius * 0.55)
            puff = (distance(WIDTH, HEIGHT, middle) < radius) & (y < foot)
            shade = 1.05 - (x - middle[0] + (y - middle[1]) * 1.6) / radius * 0.3 - (y > foot - 3) * 0.3
            image[puff] = dither(shade, ["silver", "pink", "cream", "white"], 0.5)[puff]
    return image


def _hills(image: Sprite) -> None:
    x, y = coords(WIDTH, HEIGHT)
    ridge = 128 + clouds(x / 70, x * 0, 8, octaves=3) * 44
    far = y > ridge
    # The last house of the week, a long way off.
    for left, width, height in ((60, 26, 14), (58, 6, 24), (70, 7, 32), (83, 6, 21)):
        foot = int(ridge[0, 72]) + 3
        far |= box(image, left, foot - height, width, height + 9)
        if width < 10:
            top = foot - height
            far |= polygon(
                WIDTH, HEIGHT, [(left - 1, top), (left + width / 2, top - 9), (left + width + 1, top)]
            )
    image[far] = dither((y - 138) / 44, ["gray", "silver", "cream"], 0.8)[far]
    for level, wave, seed, ramp in (
        (158, 26, 5, ["teal", "moss", "mint"]),
        (178, 26, 11, ["moss", "green", "mint"]),
    ):
        crest = level + clouds(x / 130, x * 0, seed, octaves=2) * wave
        hill = y > crest
        image[hill] = dither(0.95 - (y - crest) / 26, ramp, 0.7)[hill]
        for across, down, size in scatter(16, seed):
            root = crest[0, int(across * WIDTH)] + down * 9
            bush = oval(image, across * WIDTH, root - 2, 3 + size * 4, 3 + size * 3)
            paint(image, bush, ramp[0])
            paint(image, rim(bush, 1, 2), "forest")
    crest = 196 + (np.clip(430 - x, 0, None) / 90) ** 2 - (speckle(WIDTH, 1, 6) > 0.6) * 2
    lawn = y > crest
    light = 0.86 - (y - 196) / 190 + (clouds(x / 26, y / 5, 9) - 0.5) * 0.4
    image[lawn] = dither(light, ["night", "forest", "moss", "green", "mint"], 0.6)[lawn]
    near = np.clip((y - GROUND) / 156, 0, 1)
    middle = 438 - np.sqrt(near) * 250 + near * 150
    path = (abs(x - middle) < 13 + near**0.6 * 50 + clouds(x / 5, y / 3, 1) * 4) & (y > GROUND)
    stones = 0.95 - near * 0.95 - ((y % 6 < 1) | ((x + y // 6 * 7) % 13 < 1)) * 0.2
    image[path] = dither(stones, ["umber", "brown", "tan", "peach", "cream"], 0.5)[path]


def _tree(image: Sprite) -> None:
    x, y = coords(WIDTH, HEIGHT)
    corners = [(574, 210), (582, 190), (581, 156), (562, 128), (568, 125), (587, 148), (602, 120), (607, 124)]
    trunk = polygon(WIDTH, HEIGHT, [*corners, (594, 158), (594, 192), (603, 210)])
    paint(image, grow(trunk), "umber")
    image[trunk] = dither(clouds(x / 2, y / 12, 2) + (588 - x) / 30, ["umber", "brown", "tan"], 0.3)[trunk]
    leaves = clouds(x / 3.5, y / 3, 7, octaves=2)
    for across, down, size in sorted(scatter(34, 21), key=lambda each: -each[1]):
        middle = (586 + (across - 0.5) * (60 + down * 56), 76 + down * 58)
        radius = 13 + size * 9
        clump = distance(WIDTH, HEIGHT, middle) + leaves * 7 < radius + 3
        light = 0.72 - (x - middle[0] + y - middle[1]) / radius * 0.24 - down * 0.2 + (leaves - 0.5) * 0.6
        image[clump] = dither(light, ["purple", "magenta", "pink", "pink", "white"], 0.4)[clump]


def _house() -> Sprite:
    image = blank(WIDTH, HEIGHT)
    x, y = coords(WIDTH, HEIGHT)
    chimney = box(image, 486, 66, 18, 40)
    paint(image, chimney, "rust")
    paint(image, chimney & ((y % 4 < 1) | ((x + y // 4 * 4) % 8 < 1)), "brown")
    paint(image, box(image, 484, 63, 22, 4), "tan")
    walls = box(image, 368, 140, 160, GROUND - 140)
    plaster = np.minimum((y - 144) / 14, 0.85) + (clouds(x / 8, y / 5, 4) - 0.5) * 0.3
    image[walls] = dither(plaster, ["tan", "peach", "cream"], 0.7)[walls]
    paint(image, walls & ((x - 368) % 52 < 4), "brown")
    footing = walls & (y > GROUND - 9)
    paint(image, footing, "gray")
    paint(image, footing & ((y % 4 < 1) | ((x + y // 4 * 5) % 10 < 1)), "slate")
    roof = polygon(WIDTH, HEIGHT, [(354, 147), (374, 116), (386, 86), (510, 86), (522, 116), (542, 147)])
    row = (y - 86) // 6
    column = (x + row * 5) // 10
    scallop = (y - 86) % 6 > 4.6 - abs((x + row * 5) % 10 - 5) ** 2 / 9
    light = 0.62 - (x - 448) / 420 + speckle(80, 80, 2)[row.astype(int) % 80, column.astype(int) % 80] * 0.2
    image[roof] = dither(light - scallop * 0.4, ["umber", "maroon", "crimson", "red"], 0)[roof]
    # The new tiles do not match.
    patch = (abs(column * 10 - row * 5 - 474) < 26 - abs(row - 5) * 4) & (abs(row - 5) < 3)
    image[patch] = dither(light + 0.15 - scallop * 0.5, ["rust", "orange", "gold"], 0)[patch]
    paint(image, rim(roof, 0, -2) | rim(roof, -2, 0), "salmon")
    paint(image, rim(roof, 0, 2), "umber")
    gable = polygon(WIDTH, HEIGHT, [(396, 134), (396, 116), (412, 100), (428, 116), (428, 134)])
    paint(image, grow(grow(gable)), "umber")
    paint(image, gable, "cream")
    _window(image, box(image, 405, 114, 14, 16), 412, 122)
    for left in (384, 488):
        paint(image, box(image, left - 7, 158, 38, 24), "teal")
        paint(image, box(image, left - 7, 158, 38, 24) & (y % 3 < 1), "forest")
        _window(image, box(image, left + 1, 159, 22, 22), left + 12, 170)
        paint(image, box(image, left - 3, 183, 30, 5), "brown")
        for index in range(7):
            paste(image, draw(FLOWERS[index % 3]), left - 2 + index * 4, 179 + index % 2)
    door = oval(image, 448, 172, 12, 12) | box(image, 436, 172, 24, GROUND - 172)
    paint(image, grow(grow(door)) & walls, "umber")
    paint(image, door, "teal")
    paint(image, door & (x % 6 < 1), "forest")
    paint(image, oval(image, 448, 173, 4, 4) | box(image, 455, 186, 2, 2), "yellow")
    return outline(image, "umber")


def _window(image: Sprite, pane: Mask, middle: int, bar: int) -> None:
    x, y = coords(WIDTH, HEIGHT)
    paint(image, grow(pane), "umber")
    paint(image, pane, "blue")
    paint(image, pane & ((x + y) % 13 < 4), "cyan")
    paint(image, pane & ((abs(x - middle) < 1) | (abs(y - bar) < 1)), "white")


def _garden(image: Sprite) -> None:
    x, y = coords(WIDTH, HEIGHT)
    foot = 232 - (x - 470) / 22
    pickets = (x % 10 < 5) & (y < foot) & (y > foot - 22 + abs(x % 10 - 2.5))
    fence = (pickets | (abs(y - foot + 6) < 1) | (abs(y - foot + 15) < 1)) & (x > 470)
    paint(image, grow(fence), "forest")
    paint(image, fence, "white")
    paint(image, rim(fence, 1, 0), "silver")
    for index, (across, down, _) in enumerate(scatter(170, 31)):
        left = int(across * WIDTH)
        top = 226 + int(down**1.5 * 110)
        if not 250 < left < 430:
            paste(image, draw(FLOWERS[index % 4]), left, top)


def _family(image: Sprite) -> None:
    paint(image, oval(image, 322, 228, 52, 4), "moss")
    paste(image, _twice(spirits.ghost()[:12, :16]), 256, 188)
    paste(image, _twice(draw(SUITCASE)), 256, 208)
    paste(image, _twice(people.girl()[:24, :16]), 288, 182)
    paste(image, _twice(props.broom()[::-1]), 342, 178)
    paste(image, _twice(people.grandma()[:24, :16]), 316, 182)
    paste(image, props.cat()[:, :16], 420, 74)


def _twice(sprite: Sprite) -> Sprite:
    return sprite.repeat(2, 0).repeat(2, 1)
