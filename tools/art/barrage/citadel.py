"""The queen's machine city: a trench between terraces, and the girders that cross it."""

import numpy as np

from tools.art.barrage.legend import pixels
from tools.art.barrage.rig import Pen, darken, fill, shrink
from tools.art.barrage.skies import SIZE, wrap
from tools.art.kit import Mask, Sprite, blank, coords, distance, grow, paint, paste, rim, scatter

# Shadow, face and lit edge. Lower levels are darker.
DEEP = ("black", "night", "navy")
HIGH = ("night", "navy", "indigo")
PIPE = "kViVVNk " * 17 + "kkkkkkk idiiVVN iiiVVNN kkkkkkk " + "kViVVNk " * 19
CONDUIT = "kVNkNPPPPPPNkVNk " * 7 + "kVNkkNPPPPNkkVNk ViVVVVVVVVVVVVNk kNNkkkkkkkkkkNNk"


def _slab(image: Sprite, mask: Mask, tones: tuple[str, str, str]) -> None:
    paint(image, grow(mask), "black")
    paint(image, mask, tones[1])
    paint(image, rim(mask, 1, 0) | rim(mask, 0, 2), tones[0])
    paint(image, rim(mask, -1, 0) | rim(mask, 0, -1), tones[2])


def _block(width: int, height: int, tones: tuple[str, str, str], pick: float) -> Sprite:
    """A building from above, with one of five kinds of roof."""
    image = blank(width, height)
    x, y = coords(width, height)
    across, down = width / 2 - abs(x - width / 2), height / 2 - abs(y - height / 2)
    body = (across > 1) & (down > 1) & (across + down > 6)
    _slab(image, body, tones)
    roof = shrink(body, 4)
    kind = int(pick * 5)
    if kind == 0:
        paint(image, roof & (y % 3 < 1), "black")
        paint(image, roof & (y % 3 > 2), tones[2])
    elif kind == 1:
        radius = min(width, height) / 2 - 4
        away = distance(width, height)
        paint(image, away < radius, "black")
        blades = (np.arctan2(y - height / 2, x - width / 2) * 8 / np.pi + away / 4) % 2 < 1
        paint(image, (away < radius - 1) & blades, tones[1])
        _slab(image, away < 3, tones)
    elif kind == 2:
        paint(image, roof, tones[0])
        windows = shrink(roof) & (x % 4 < 3) & (y % 3 < 1)
        paint(image, windows, tones[2])
        paint(image, windows & ((x // 4 * 3 + y // 3 * 5) % 7 < 3), "teal" if tones == HIGH else "forest")
    elif kind == 3:
        _slab(image, roof, tones)
        paint(image, shrink(roof, 3), "black")
        paint(image, shrink(roof, 4) & (x % 3 < 2), "plum")
    else:
        _slab(image, roof & (x < width / 2 - 1), tones)
        _slab(image, roof & (x > width / 2 + 1) & (y % 8 < 6), tones)
    return image


def _terrace(image: Sprite, left: int, width: int, tones: tuple[str, str, str], seed: int) -> None:
    paint(image, np.s_[:, left : left + width], tones[0])
    top = 0
    for height, (split, first, second) in zip(
        (40, 26, 48, 30, 22, 44, 34, 50, 28, 38), scatter(10, seed), strict=True
    ):
        cut = width if split < 0.35 else int(width * (0.25 + split * 0.38))
        wrap(image, _block(cut, height, tones, first), left, top + seed * 29 % SIZE)
        if cut < width:
            wrap(image, _block(width - cut, height, tones, second), left + cut, top + seed * 29 % SIZE)
        top += height


def citadel() -> Sprite:
    image = blank(SIZE, SIZE, "black")
    pen = Pen(24, 40)
    cell = blank(24, 40)
    _slab(cell, pen.shape("0,1 11,7 11,19 0,25"), DEEP)
    for row in range(18):
        for column in range(9):
            wrap(image, cell, 72 + column * 24 + row % 2 * 12, row * 20)
    for top in range(0, SIZE, 10):
        paste(image, pixels(CONDUIT), 172, top)
    for top in (40, 220):
        paste(image, _reactor(), 120, top)
    for left, width, tones, seed in (
        (54, 46, DEEP, 1),
        (260, 46, DEEP, 2),
        (0, 50, HIGH, 3),
        (310, 50, HIGH, 7),
    ):
        _terrace(image, left, width, tones, seed)
    for left in (50, 100, 253, 303):
        for top in range(0, SIZE, 40):
            pipe = pixels(PIPE)
            paste(image, pipe if left in (50, 303) else darken(pipe), left, top)
    return image


def _reactor() -> Sprite:
    image, pen = blank(120, 100), Pen(120, 100)
    for path in ("0,50 58,50", "0,50 36,10", "0,50 36,90"):
        _slab(image, pen.stroke(path, 9), DEEP)
        paint(image, pen.stroke(path, 2), "plum")
    _slab(image, pen.shape("0,12 33,31 33,69 0,88"), DEEP)
    _slab(image, pen.oval((0, 50), 28), HIGH)
    x, y = coords(120, 100)
    away = distance(120, 100)
    paint(image, (away < 26) & (np.arctan2(y - 50, x - 60) * 8 / np.pi % 1 < 0.2), "night")
    paint(image, away < 21, "black")
    fill(image, away < 19, 1.3 - away / 17, ("black", "night", "plum"), 0.8)
    paint(image, pen.oval((0, 50), 3, 13), "black")
    return image


def girders() -> Sprite:
    image = blank(SIZE, SIZE)
    x, y = coords(SIZE, SIZE)
    for top, depth in ((60, 22), (250, 14)):
        down = y - top
        zigzag = abs(x % (depth * 2) - depth)
        _slab(image, (down > 0) & (down < depth) & (abs(zigzag - down) < 2.5), HIGH)
        _slab(image, (abs(down) < 2) | (abs(down - depth) < 2), HIGH)
        for left in (-6, 70, 266, 342):
            paste(image, _block(24, depth + 12, HIGH, 0.7 if 0 < left < 300 else 0), left, top - 6)
    pen = Pen(SIZE, SIZE)
    for path in ("180,128 150,138 118,116 100,88", "180,300 140,304 104,270"):
        _slab(image, pen.stroke(path, 3, smooth=3), HIGH)
    solid = image[..., 3] > 0
    paint(image, np.roll(solid, 9, 0) & ~solid, "black", 120)
    return image
