"""The final boss, a moth queen: in armour, then stripped and furious, then radiant."""

import math

import numpy as np

from tools.art.barrage.legend import outlined, pixels
from tools.art.barrage.rig import (
    BEAT,
    BLOOD,
    BONE,
    CHROME,
    FROST,
    GOLD,
    IRON,
    ROSE,
    STEEL,
    Pen,
    bulge,
    centered,
    fill,
    gem,
    lay,
    part,
    shrink,
)
from tools.art.kit import Mask, Sprite, blank, grow, ink, mirror, outline, paint, recolor, rim

GLOW = (0.0, 0.5, 1.0, 0.5)
EMBER = ("crimson", "red", "orange", "gold", "yellow", "cream")
PEARL = ("gold", "peach", "cream", "white", "white")

# The left halves of her three faces.
HELM = """
    .......e
    .......y
    ...e..ey
    e..y..yY
    y..yY.yk
    yY.yYYkp
    .yYyYYkm
    .YyYYYYk
    .UOOOOOO
    .kkkkkkk
    .dswwwww
    dkkswwww
    gkpkkwww
    gkmwpkks
    dgkmppkw
    .gskkksw
    .dgswwww
    ..dgswsg
    ...dswww
    ...dgsRR
    ....dgsw
    ......dg
"""
SKULL = """
    ....heeee
    ..heewwwe
    .heewweeM
    .heeeeeeM
    hthheeeee
    hkkkheeee
    tkrkkkhee
    tkOyykkke
    hkrywyOke
    ehkrOOkhe
    heekkkeek
    .theeeekk
    ..WWheeee
    ..kMekeke
    ..tMwkkkk
    ..hMwkMRR
    ..hkMkRrO
    ...hkekek
    ....theee
"""
VISAGE = """
    .........e
    .....e...y
    .....y..ey
    ..e..yY.yk
    ..yY.yYYkc
    ...yYYYYkb
    ...OYyyyYk
    ..upkkkkOY
    .uppmpmkkO
    .umpmkewwk
    umpmkewwww
    umpkkkkeww
    upmkwcBkww
    upmkebBwww
    umpkheewww
    umpkpewwwh
    .umkhewwww
    .umpkheeRR
    .upmukheel
    upmuk.khee
    umu.......
    .u........
"""


def _face(half: str, shade: dict[str, str]) -> Sprite:
    """The far cheek turns away from the light."""
    face = mirror(pixels(half))
    face[:, -5:] = recolor(face, shade)[:, -5:]
    return outlined(face)


def _ruff(image: Sprite, pen: Pen, top: float, size: float, ramp: tuple[str, ...], edge: str) -> None:
    tufts = ((1.0, -0.2), (1.05, 0.2), (0.85, 0.55), (0.5, 0.8), (0.0, 0.85))
    masks = [pen.stroke(f"{x * 5},{top + y * 3} {x * size},{top + y * size}", 7, 0.8) for x, y in tufts]
    lay(image, np.any(masks, axis=0))
    for mask in masks:
        paint(image, grow(mask) & np.any(masks, axis=0), edge)
        fill(image, mask, bulge(mask, 2), ramp)


def armoured(frame: int) -> Sprite:
    image, pen = blank(88, 64), Pen(88, 64)
    beat, glow = BEAT[frame], GLOW[frame]

    hind = pen.turned((5, 35), BEAT[frame - 1] * 4)
    for path in ("22,42 36,48", "21,45 31,58", "16,48 20,61"):
        part(image, hind.stroke(path, 7, 0.8), CHROME)
    wing = hind.shape("2,31 24,33 33,44 25,56 12,54", 2)
    part(image, wing, GOLD)
    _membrane(image, shrink(wing, 2), hind, (5, 35), 24)
    for path in ("6,36 28,43", "6,36 24,52", "6,36 15,53"):
        paint(image, hind.stroke(path) & shrink(wing, 2), "plum")

    fore = pen.turned((6, 29), beat * 4, 1 - abs(beat) * 0.02)
    for path in ("14,28 22,35 25,41", "18,25 29,32 33,38", "22,21 34,27 39,32", "26,16 37,20 42,23"):
        blade = fore.stroke(path, 9, 0.8)
        part(image, blade, CHROME)
        paint(image, fore.stroke(path) & shrink(blade), "slate")
    wing = fore.shape("4,25 14,14 28,8 41,6 41,6 37,17 29,27 16,33 4,34", 1)
    part(image, wing, GOLD)
    _membrane(image, shrink(wing, 2), fore, (6, 29), 34)
    for path in ("8,28 35,14", "8,29 28,27", "8,28 22,12", "8,28 33,21"):
        paint(image, fore.stroke(path) & shrink(wing, 2), "plum")
    gem(image, fore, (25, 19.5), 3.2, FROST, glow)
    for path, size in (("26,10 34,7 41,6", 5), ("18,15 24,9 29,4", 5.5), ("11,22 16,15 19,7", 6.5)):
        part(image, fore.stroke(path, size, 1), CHROME)

    part(image, pen.shape("0,52 4,54 0,64"), GOLD)
    for y, width in ((53, 4.4), (49, 6.2), (45, 7.4), (41, 7.8)):
        plate = pen.shape(f"0,{y - 4} {width},{y - 4} {width},{y} 0,{y + 3.5}")
        part(image, plate, CHROME, 3)
        paint(image, rim(plate, 0, 1), "magenta" if (y // 4 - frame) % 4 else "pink")
    arm = pen.turned((9, 33), beat * -5)
    part(image, arm.stroke("9,33 14,41", 3.5, 3), IRON)
    part(image, arm.stroke("14,41 14,47 10,52", 4, 0.8), GOLD)
    _ruff(image, pen, 27, 15, BLOOD, "black")
    gem(image, pen, (0, 36), 3.2, ROSE, glow)

    feeler = pen.turned((4, 14), -beat * 4)
    part(image, feeler.stroke("5,14 10,10 11,5 15,3", 2.4, 1), GOLD)
    centered(image, _face(HELM, {"silver": "gray", "white": "silver", "gold": "orange"}), 6)
    return image


def _membrane(image: Sprite, mask: Mask, pen: Pen, root: tuple[float, float], span: float) -> None:
    paint(image, grow(mask) & ~mask, "night")
    fill(image, mask, pen.away(root) / span - 0.08, ("night", "plum", "purple", "purple", "magenta"), 0.6)


def unshelled(frame: int) -> Sprite:
    image, pen = blank(96, 72), Pen(96, 72)
    beat, glow = BEAT[frame], GLOW[frame]

    hind = pen.turned((5, 38), BEAT[frame - 1] * 5)
    wing = hind.shape("3,34 24,34 41,47 33,47 31,50 36,60 28,56 24,57 25,67 18,58 12,57 4,46")
    _burning(image, wing, hind, (5, 38), 34)
    for path in ("6,37 26,38 41,47", "6,38 25,46 36,60", "6,39 18,51 25,67"):
        paint(image, hind.stroke(path, 2, 1), "night")

    fore = pen.turned((7, 32), beat * 5, 1 - abs(beat) * 0.03)
    wing = fore.shape(
        "5,29 15,14 24,7 36,7 45,14 40,16 39,20 45,28 38,27 35,30 37,39 30,35 25,36 22,41 16,37 5,38"
    )
    _burning(image, wing & ~fore.shape("33,11 37,13 34,15"), fore, (7, 30), 36)
    for path in ("22,9 37,15 45,28", "20,12 18,28 22,41", "22,10 34,24 37,39"):
        paint(image, fore.stroke(path, 2, 1), "night")
    _eyespot(image, fore, glow)
    part(image, fore.stroke("22,9 35,5 45,14", 3.4, 1), BONE)
    part(image, fore.stroke("7,29 13,16 22,9", 4, 2.6), BONE)
    part(image, fore.stroke("22,10 22,6 19,4", 4, 1), BONE)

    part(image, pen.shape("0,60 4.5,61 0,72"), BONE)
    belly = pen.shape("0,36 8,38 10,50 5,61 0,64")
    lay(image, belly)
    fill(image, belly, 0.85 + glow * 0.25 - pen.away((0, 50)) / 15, EMBER, 0.4)
    for y, width in ((57, 6), (52, 8.5), (47, 9.5), (42, 9)):
        rib = pen.stroke(f"{width},{y - 1} {width - 2},{y + 1} 2,{y + 2}", 3, 1.2)
        paint(image, rib, "night")
        paint(image, rim(rib, 0, -1), "maroon")

    arm = pen.turned((9, 36), beat * -7)
    part(image, arm.stroke("9,36 19,45", 4.5, 3.5), IRON)
    scythe = arm.shape("17,44 22,44 24,52 22,61 13,69 17,61 15,60 18,57 16,55 18,52 16,50")
    part(image, scythe, BONE)
    part(image, arm.oval((19.5, 45), 2.8), IRON)
    _ruff(image, pen, 30, 16, ("night", "plum", "plum", "purple", "magenta"), "black")
    heart = pen.shape("0,36 3,35 5,38 0,45")
    lay(image, heart)
    fill(image, heart, 0.9 + glow * 0.3 - pen.away((0, 38)) / 6, EMBER)
    part(image, pen.stroke("6,18 13,12 11,6 7,3", 6, 1), STEEL)
    centered(image, _face(SKULL, {"peach": "tan", "cream": "peach"}), 13)
    return image


def _burning(image: Sprite, wing: Mask, pen: Pen, root: tuple[float, float], span: float) -> None:
    lay(image, wing)
    fill(image, wing, pen.away(root) / span - 0.1, ("night", "maroon", "crimson", "crimson", "red"), 0.6)
    for depth, color in ((3, "red"), (2, "orange"), (1, "gold")):
        paint(image, rim(wing, 0, depth) & (pen.away(root) > 15), color)


def _eyespot(image: Sprite, pen: Pen, glow: float) -> None:
    eye = pen.shape("18,27 18,27 22,18 35,17 35,17 32,28", 2)
    paint(image, grow(grow(eye)), "maroon")
    paint(image, grow(eye), "black")
    fill(image, eye, 0.95 + glow * 0.2 - pen.away((27, 23)) / 11, EMBER)
    paint(image, pen.oval((27, 22.5), 1.4, 4) & eye, "black")


def radiant(frame: int) -> Sprite:
    image, pen = blank(104, 80), Pen(104, 80)
    beat, glow = BEAT[frame], GLOW[frame]

    sway = BEAT[frame - 1] * 1.5
    for path, ramp in (
        (f"8,50 11,62 {15 - sway},69 {12 + sway},77", FROST),
        (f"14,52 21,66 {30 + sway},71 {39 + sway},70 42,{65 + sway}", GOLD),
    ):
        streamer = pen.stroke(path, 5, 1.6, smooth=3)
        fill(image, streamer, bulge(streamer, 2) + 0.1, ramp)

    low = pen.turned((4, 42), BEAT[frame - 1] * 4)
    for tip in ((21, 66), (31, 64), (39, 58), (43, 50)):
        _plume(image, low, (4, 42), tip, 5, ("white", "white", "pink", "magenta", "purple"))
    high = pen.turned((5, 38), beat * 3.5, 1 - abs(beat) * 0.02)
    for tip in ((42, 44), (48, 35), (50, 25), (49, 14), (44, 6)):
        _plume(image, high, (5, 38), tip, 5.6, ("white", "white", "white", "cyan", "blue", "purple"))
    for tip in ((25, 47), (30, 40), (33, 32), (34, 23), (32, 14)):
        _plume(image, high, (5, 38), tip, 4.2, ("orange", "gold", "yellow", "cream", "white"))

    for y, width in ((67, 3), (61, 5.5), (55, 7.5), (49, 8.5)):
        petal = pen.shape(f"0,{y - 9} {width - 2},{y - 9} {width},{y - 1} 0,{y + 8}")
        part(image, petal, PEARL, 3, "rust")
        paint(image, rim(petal, 0, 2), "cyan" if (y // 6 - frame) % 4 == 0 else "gold")
    image = outline(image)
    _halo(image, pen, frame)
    _ruff(image, pen, 34, 15, ("pink", "pink", "white", "white", "white"), "purple")
    gem(image, pen, (0, 43), 3.8, FROST, glow)
    centered(image, _face(VISAGE, {"pink": "magenta"}), 13)
    return image


def _plume(
    image: Sprite, pen: Pen, root: tuple[int, int], tip: tuple[int, int], half: float, ramp: tuple[str, ...]
) -> None:
    """A feather of light, whose colours run from root to tip."""
    length = math.dist(root, tip)
    dx, dy = (tip[0] - root[0]) / length, (tip[1] - root[1]) / length
    profile = ((0, 0), (0.7, 1), (1, 0), (1, 0), (0.75, -1))
    corners = [
        (root[0] + dx * length * along - dy * half * side, root[1] + dy * length * along + dx * half * side)
        for along, side in profile
    ]
    mask = pen.shape(" ".join(f"{x},{y}" for x, y in corners), 2)
    paint(image, grow(mask) & ink(image), "ocean" if "blue" in ramp else "plum")
    quill = pen.stroke(f"{root[0]},{root[1]} {tip[0] - dx * 5},{tip[1] - dy * 5}")
    light = pen.away(root) / length - 0.1 + rim(mask, 0, 2) * 0.12 - quill * 0.25
    fill(image, mask, light, ramp, 0.3)


def _halo(image: Sprite, pen: Pen, frame: int) -> None:
    for index in range(5):
        angle = math.radians(index * 18)
        length = 21 if index % 2 == 0 else 18 + GLOW[frame] * 2
        ends = [f"{math.sin(angle) * r},{23 - math.cos(angle) * r}" for r in (15, length)]
        part(image, pen.stroke(" ".join(ends), 3.4, 1.1), GOLD)
    disc = pen.oval((0, 23), 16)
    lay(image, disc)
    fill(
        image,
        disc,
        pen.away((0, 23)) / 14 - 0.3 + GLOW[frame] * 0.15,
        ("night", "ocean", "blue", "cyan"),
        0.7,
    )
    ring = disc & ~pen.oval((0, 23), 13.6)
    fill(image, ring, bulge(ring, 2) + 0.2, GOLD)
