"""The queen's brood: a wasp, a scarab and the stag beetle that guards her."""

from tools.art.barrage.legend import outlined, pixels
from tools.art.barrage.rig import (
    BEAT,
    BLOOD,
    GOLD,
    IRON,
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
from tools.art.kit import Sprite, blank, mirror, outline, paint, paste, rim

JADE = ("night", "forest", "moss", "green", "mint")

WASP = """
    ...ws...
    ...yO...
    ..eyYO..
    ..kkkk..
    .eyyYOU.
    .NVVNNk.
    .yyYYOU.
    ..UOOU..
    .eyyYYO.
    rkyYYOkR
    lwrYOrwR
    rrRYORrM
    .RkOUkM.
    ..w..s..
    ..s..g..
"""
WASP_WINGS = (
    "ww... wcw.. wccw. .scc. .sscs ...sc ..... ..... .....",
    "..... ..... www.. wccw. sccc. .sssc ...s. ..... .....",
    "..... ..... ..... ..... ..ww. wwccc wcccs sss.. .....",
    "..... ..... .ww.. wccw. wccc. .sssc ..... ..... .....",
)
SCARAB_CASE = """
    .....upp.
    ...uppwpu
    ..upwpmmu
    .uppmmmuu
    .upmmmuuP
    umpmYyuuP
    ummuOYuuP
    ummuuuuPP
    umuuuuuP.
    uuuuuuPP.
    YuuuuPP..
    .YyYOO...
"""
SCARAB_BODY = """
    ....ii....
    ...icci...
    ..idggdV..
    ..iTccTV..
    ..idggdV..
    ..iTccTV..
    ..idggdV..
    ..kkkkkk..
    .swwwsssg.
    swsskksggd
    wsskcbkggd
    sggkbBkgdi
    .gddkkddi.
    .kkkkkkkk.
    .dgsssgdi.
    dkkkggkkki
    glwrkkrwli
    dkrrddrrki
    .dkkddkki.
    .yY.ii.YO.
    .yO....YU.
    ..eY..yO..
    ...e..Y...
"""
STAG_HEAD = """
    ...gsssss
    .gsswwsss
    gskksssgY
    gkrkkkgsY
    dklwlrkkY
    dgkrllrkO
    .dgkkkkgg
    ..ddggkwk
    ....ddkkk
"""


def grunt(frame: int) -> Sprite:
    half = blank(9, 18)
    paste(half, pixels(WASP_WINGS[frame]), 1, 2)
    image = mirror(half)
    centered(image, pixels(WASP), 1 + (frame in (1, 2)))
    return outline(image)


def strong_grunt(frame: int) -> Sprite:
    image, pen = blank(28, 26), Pen(28, 26)
    part(image, pen.stroke("9,13 9,21", 2, smooth=0) | pen.oval((9, 16), 3, 2.5), STEEL)
    paint(image, pen.oval((9, 21.5), 1.2, 0.7), ("red", "orange", "yellow", "orange")[frame])
    centered(image, outlined(pixels(SCARAB_BODY)), 1)
    half = blank(14, 26)
    paste(half, outlined(pixels(SCARAB_CASE)), int(frame == 0), int(frame in (0, 3)))
    paste(image, mirror(half))
    # The thorax goes on again, to cover the hinges.
    centered(image, outlined(pixels(SCARAB_BODY)[8:13]), 9)
    return image


def mid_boss(frame: int) -> Sprite:
    image, pen = blank(64, 48), Pen(64, 48)
    beat = BEAT[frame]

    wings = pen.turned((6, 19), beat * 7)
    wing = wings.shape("5,17 22,17 31,21 30,28 18,27", 2)
    lay(image, wing)
    fill(image, wing, wings.away((6, 19)) / 25, ("ocean", "ocean", "teal", "cyan"), 0.5)
    paint(image, rim(wing, 0, -1), "white")
    for path in ("8,19 28,20", "8,19 26,25"):
        paint(image, wings.stroke(path) & shrink(wing), "ocean")

    for y, width in ((5, 4), (8.5, 6), (12, 7), (15.5, 8)):
        plate = pen.oval((0, y), width, 3.6)
        part(image, plate, IRON)
        paint(image, pen.oval((0, y - 2), 2, 1), "yellow" if int(y / 3.5) % 4 == frame else "orange")

    recoil = frame // 2
    part(image, pen.stroke("9,24 20,29", 4), IRON)
    part(image, pen.shape(f"18,30 22,30 22,{41 - recoil} 18,{41 - recoil}"), STEEL)
    part(image, pen.shape(f"17,{39 - recoil} 23,{39 - recoil} 23,{42 - recoil} 17,{42 - recoil}"), IRON)
    paint(image, pen.oval((20, 41.5 - recoil), 2, 0.6), "yellow" if recoil else "red")
    pod = pen.shape("15,25 25,25 25,36 15,36", 1)
    part(image, pod, JADE, 3)
    for y in (29.5, 31.5):
        paint(image, pen.stroke(f"18.5,{y} 21.5,{y}"), "black")
    paint(image, rim(pod, 0, 2), "gold")
    paint(image, rim(pod, 0, 1), "rust")

    cases = pen.turned((5, 19), beat * 2)
    # Overlapping plates, from the trailing edge of the wing case to its hinge.
    for path in (
        "8,14 19,13 27,17 20,21 8,22",
        "8,12 20,7 30,10 23,16 8,20",
        "4,20 5,11 13,4 29,2 22,10 12,20",
    ):
        plate = cases.shape(path)
        part(image, plate, GOLD)
        enamel = plate & ~rim(plate, 0, 2)
        fill(image, enamel, bulge(enamel, 3) + 0.08, JADE)
    for stud in ((10, 12), (14, 8), (19, 6)):
        paint(image, cases.oval((stud[0], stud[1] + 1), 1), "forest")
        paint(image, cases.oval(stud, 1), "cream")

    jaws = pen.turned((7, 33), beat * 7)
    horn = jaws.stroke("7,33 14,37 12,43 5,45.5", 5.4, 1)
    part(image, horn | jaws.stroke("11,38 6.5,40.5", 3, 0.8), GOLD)
    chest = pen.shape("0,14 6,15 10,18 14,17 12,23 9,28 0,30")
    part(image, chest, JADE, 3)
    paint(image, rim(chest, 0, 1), "gold")
    gem(image, pen, (0, 22), 3.2, (*BLOOD[1:], "white"), (beat + 1) / 2)
    centered(image, outlined(mirror(pixels(STAG_HEAD))), 28)
    return image
