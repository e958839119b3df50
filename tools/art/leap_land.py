"""The tiles and the distant scenery of examples/leap."""

import numpy as np

from tools.art.kit import (
    Field,
    Sprite,
    blank,
    coords,
    distance,
    dither,
    grid,
    ink,
    outline,
    paint,
    paste,
    rim,
    scatter,
    speckle,
    sphere_light,
)

COLUMNS = 8
PERIOD = 640
LEGEND = {
    "g": "green", "m": "moss", "f": "forest", "w": "white", "y": "yellow", "p": "pink", "M": "magenta",
    "s": "silver", "G": "gray", "l": "slate", "t": "tan", "b": "brown", "u": "umber", "e": "peach",
}  # fmt: skip
PLANTS = [
    "..g......... ..g..g....g. g.mg.g...g.. .gmm.m.g.m.. .mmmmm.mmm..",
    "..w......... .wyw....w... ..w....wyw.. ..m.....w... g.m.g...m... .mmm...gm.g.",
    "......p..... .....pyp.... .p....p..... pMp...m..... .m..g.m.g... .mg..mmm....",
    "....llll.... ..llssGGl... .lssGGGGGl.. .lsGGGGGlll. lGGGGGlllGGl llllllllllll",
    "ue......ue...... tb......tb...... tbeeeeeetbeeeeee tbbbbbbbtbbbbbbb tb......tb...... "
    "tbeeeeeetbeeeeee tbbbbbbbtbbbbbbb tb......tb...... tb......tb......",
    ".uuuuuuuuuuuu. ueeeeeeueeeetu uettttttuutttu uetuuuuuuuuttu uettttttuutttu uttttttutttttu "
    ".uuuuuuuuuuuu. .....utbu..... .....utbu..... .....utbu..... .....utbu.....",
]


def _ground(seed: int, bare: int = 0) -> Sprite:
    """The bits of `bare` are the sides that face the air: 1 top, 2 right, 4 bottom and 8 left."""
    dark, middle, light = ("umber", "brown", "tan")
    x, y = coords(16, 16)
    tile = blank(16, 16, middle)
    paint(tile, speckle(16, 16, seed) > 0.97, dark)
    for across, down, size in scatter(2, seed):
        stone = np.hypot((x - 3 - across * 10) / 1.4, y - 3 - down * 10) < 1 + size
        paint(tile, stone, light)
        paint(tile, rim(stone, 0, 1), dark)
    far = np.full((16, 16), 99.0)
    top, right, bottom, left = (
        gap if bare >> bit & 1 else far for bit, gap in enumerate((y, 16 - x, 16 - y, x))
    )
    side = np.minimum(left, right)
    paint(tile, left < 3 + np.sin(y * np.pi / 4), light)
    paint(tile, np.minimum(right, bottom) < 2.5 + np.sin((x + y) * np.pi / 4), dark)
    fringe = 5.5 + 1.5 * np.sin(x * np.pi / 4) + np.sin(x * np.pi * 5 / 8)
    for depth, color in ((fringe + 2, dark), (fringe, "moss"), (fringe - 2.5, "green"), (1, "mint")):
        paint(tile, top < depth, color)
    paint(tile, np.minimum(side, bottom) < 1, dark)
    paint(tile, (side < 1) & (top < 6), "forest")
    tile[side + np.minimum(top, bottom) < 2.5] = 0
    return tile


def _plank(end: int) -> Sprite:
    tile = blank(16, 16)
    for row, color in enumerate(("umber", "peach", "tan", "tan", "brown", "umber")):
        paint(tile, np.s_[row : row + 1, :], color)
    paint(tile, np.s_[1:5, 15:16], "brown")
    paint(tile, (2, 3), "brown")
    paint(tile, (2, 12), "brown")
    if end:
        paint(tile, np.s_[0:6, 0:1], "umber")
        paste(tile, grid("ubtu ubtu .uu.", LEGEND), 3, 6)
    return tile[:, ::-1] if end > 0 else tile


def _water(step: int | None) -> Sprite:
    x, y = coords(16, 16)
    if step is None:
        return blank(16, 16, "ocean")
    depth = y - 3 - 1.3 * np.sin((x + 4 * step) * np.pi / 8)
    tile = dither(1 - depth / 12, ["ocean", "blue", "blue", "cyan"], 0.7)
    paint(tile, depth < 1, "white")
    tile[depth < 0] = 0
    return tile


def _leaves(width: int, height: int, clumps: list[tuple[int, int, int]]) -> Sprite:
    sprite = blank(width, height)
    x, y = coords(width, height)
    ruffle = np.sin(x * 1.1 + np.sin(y * 0.9) * 2) * np.sin(y * 1.2)
    for across, down, radius in clumps:
        clump = distance(width, height, (across, down)) < radius + 0.7 * ruffle
        light = sphere_light(width, height, (across, down), radius) * 0.42 + 0.36 + 0.1 * ruffle
        sprite[clump] = dither(light, ["forest", "moss", "green", "mint"], 0.2)[clump]
    return outline(sprite, "forest")


def _tree() -> Sprite:
    sprite = blank(64, 80)
    x, y = coords(64, 80)
    across = (x - 32 - np.sin(y / 9)) / (4 + np.maximum(y - 68, 0) ** 2 / 30)
    trunk = (abs(across) < 1) & (y > 30)
    light = 0.45 - 0.5 * across + 0.15 * np.sin(x * 2 + y / 4) - np.maximum(58 - y, 0) / 12
    sprite[trunk] = dither(light, ["umber", "brown", "tan"], 0.2)[trunk]
    sprite = outline(sprite, "umber")
    clumps = [
        (32, 17, 15),
        (17, 26, 12),
        (47, 26, 12),
        (13, 39, 10),
        (51, 39, 10),
        (38, 38, 12),
        (25, 40, 11),
    ]
    paste(sprite, _leaves(64, 80, clumps))
    return sprite


def tiles() -> Sprite:
    """The tile set of assets/maps/meadow.tsx."""
    cells = [_ground(bare, bare) for bare in range(16)]
    cells += [_ground(seed) for seed in (20, 21, 22)] + [_ground(seed, 1) for seed in (23, 24)]
    cells += [_ground(seed) for seed in (25, 26, 27)]
    cells += [_plank(-1), _plank(0), _plank(1), *(_water(step) for step in (None, 0, 1, 2, 3))]
    sheet = blank(16 * COLUMNS, 160)
    for index, cell in enumerate(cells):
        paste(sheet, cell, index % COLUMNS * 16, index // COLUMNS * 16)
    for index, text in enumerate(PLANTS):
        plant = grid(text, LEGEND)
        paste(sheet, plant, index * 16 + 8 - plant.shape[1] // 2, 80 - len(plant))
    paste(sheet, _leaves(32, 16, [(16, 11, 9), (8, 15, 6), (24, 15, 6)]), 96, 64)
    paste(sheet, _tree(), 0, 80)
    return sheet


def _waves(x: Field, *parts: tuple[int, float]) -> Field:
    """A sum of waves that repeats after PERIOD: each is how many there are, and their height."""
    return np.asarray(sum(height * np.sin(2 * np.pi * count * x / PERIOD + count) for count, height in parts))


def sky() -> Sprite:
    _, y = coords(PERIOD, 360)
    sprite = dither(y / 290, ["blue", "cyan", "cyan", "cream"], 0.75)
    sun = distance(PERIOD, 360, (520, 70))
    paste(sprite, dither(1 - (sun - 20) / 22, [None, "cream"], 1))
    paint(sprite, sun < 20, "white")
    return sprite


def clouds() -> Sprite:
    sprite = blank(PERIOD, 130)
    _, y = coords(PERIOD, 130)
    for middle, base, size in ((80, 60, 17), (240, 110, 11), (380, 44, 14), (550, 100, 19)):
        for across, share in ((0, 1), (-1.2, 0.7), (1.2, 0.8), (-2.1, 0.4), (2.2, 0.5)):
            center = (middle + across * size, base - share * size * 0.6)
            lump = (distance(PERIOD, 130, center) < share * size) & (y < base)
            light = sphere_light(PERIOD, 130, center, share * size) + 0.85
            sprite[lump] = dither(light, ["silver", "white"], 0.5)[lump]
    return sprite


def mountains() -> Sprite:
    sprite = blank(PERIOD, 220)
    x, y = coords(PERIOD, 220)
    for peak, top in ((200, 44), (590, 36), (90, 14), (440, 4), (310, 58)):
        across = (x - peak + PERIOD / 2) % PERIOD - PERIOD / 2
        below = y - top
        rock = below > abs(across) * 0.85 + _waves(x, (31, 1.5), (13, 2))
        is_lit = across < below * 0.2 + 4 * np.sin(y / 6) + 2 * np.sin(y / 2.3)
        is_snowy = below < 30 + _waves(x, (37, 4), (59, 3))
        paint(sprite, rock, "gray")
        paint(sprite, rock & is_lit, "silver")
        paint(sprite, rock & is_snowy, "silver")
        paint(sprite, rock & is_snowy & is_lit, "white")
    haze = dither((y - 85) / 70, [None, "cyan"], 1)
    haze[~ink(sprite) & (y < 150)] = 0
    paste(sprite, haze)
    return sprite


def woods() -> Sprite:
    sprite = blank(PERIOD, 170)
    x, y = coords(PERIOD, 170)
    for color, level, seed in (("teal", 52, 3), ("forest", 112, 6)):
        ridge = level + _waves(x, (seed // 3 + 1, 12), (5, 5))
        paint(sprite, y > ridge, color)
        for place, size, _ in scatter(60, seed):
            across = (x - place * PERIOD + PERIOD / 2) % PERIOD - PERIOD / 2
            below = y - ridge[0, int(place * PERIOD)] + 14 + 20 * size
            paint(sprite, (below > 0) & (below < 44) & (abs(across) < below * 0.22 + below % 6 * 0.4), color)
    return sprite


def sprites() -> dict[str, Sprite]:
    return {draw.__name__: draw() for draw in (sky, clouds, mountains, woods)}
