"""The bar along the top of the screen, and the girl's portrait in it."""

import numpy as np

from tools.art.haunt.pen import bevel, box, draw, inked, oval, panels
from tools.art.kit import (
    Sprite,
    blank,
    clouds,
    coords,
    distance,
    dither,
    outline,
    paint,
    paste,
    polygon,
    recolor,
    rim,
    shift,
    sphere_light,
    strip,
)

# Happy, uneasy, worried, frightened and in tears.
FACES = """
    ................ ................ ....RR....RR.... ...RR......RR... ................
    ..RRR......RRR.. ..........RRRR.. ..RR........RR.. .RR..........RR. ....RR....RR....
    ................ .RRRR........... ................ ..uuu......uuu.. ..RR........RR..
    ..uuu......uuu.. ................ .uuuu......uuuu. .uwwwu....uwwwu. ................
    .uwkku....uwkku. uuuuuu....uuuuuu uwwkkw....wwkkwu uwwwww....wwwwwu .uuu........uuu.
    .wkkkw....wkkkw. .wwwkk....wwwkk. .wkkkw....wkkkw. uwwkww....wwkwwu ...uuu....uuu...
    .wOBOw....wOBOw. .wwwOB....wwwOB. .wOBww....wwBOw. .wwwww....wwwww. CuuuC......CuuuC
    ................ ................ ..CC........CC.. ..www......www.. wCC..........CCw
    aaa....aa....aaa aa.....aa.....aa .......aa....... .......hh....... .CBa...aa...aBC.
    aaa.m......m.aaa ................ ................ ......mmmm...... .Cw..mmmmmm..wC.
    ....mmmmmmmm.... ................ ......mmmm...... .....mwwwwm..... .CB.mwwwwwwm.BC.
    .....mcrrcm..... ......mmmmm..... .....m....m..... .....mmmmmm..... ..C.mmmmmmmm.C..
    ......mmmm...... .....m.......... ................ .....mmrrmm..... ....mmraarmm....
    ................ ................ ................ ......mmmm...... ................
"""
# The light behind her goes from lamplight to alarm.
MOODS = (("teal", "mint"), ("forest", "teal"), ("navy", "slate"), ("night", "purple"), ("black", "crimson"))
BOW = "CC.CC CBwBB BB.BO"
SWEAT = ".w. .C. wCB CBB"
CLOCK = """
    ...yGGG... .yGeeeeGG. .GeekeeeR. yeeekeeehR GeeekeeehR
    GeeekkkehR GeeeeeehhR .GeeeehhR. .GRhhhhRR. ...RRRR...
"""
SCREW = ".Gt GtR tR."


def icon_clock() -> Sprite:
    return inked(draw(CLOCK))


def portrait() -> Sprite:
    frames = []
    for stage, (face, mood) in enumerate(zip(panels(FACES), MOODS, strict=True)):
        frame = dither(1.6 - distance(32, 32) / 11, mood, 0.4)
        girl = _girl(pigtail_top=(19, 20, 21, 13, 22)[stage])
        if stage == 3:
            girl = recolor(girl, {"peach": "cream"})
        paste(girl, face, 8, 12)
        paste(frame, girl)
        if stage in (2, 3):
            paste(frame, draw(SWEAT), 24, 11)
        border = blank(32, 32, "black")
        bevel(border, box(border, 0, 0, 32, 32), ("rust", "gold", "yellow"))
        inside = box(border, 1, 1, 30, 30, 1)
        border[inside] = frame[inside]
        frames.append(border)
    return strip(frames)


def _girl(pigtail_top: int) -> Sprite:
    """Her pigtails droop as she frets, and stand on end when she is frightened."""
    image = blank(32, 32)
    bevel(image, oval(image, 16, 34, 11, 7.5), ("magenta", "pink", "pink"))
    for x in (4, 28):
        bevel(image, oval(image, x, pigtail_top - 1, 2.6, 6), ("rust", "orange", "gold"))
    hair = oval(image, 16, 13.5, 11.5, 11)
    light = sphere_light(32, 32, (16, 13), 12) * 0.42 + 0.42
    image[hair] = dither(light, ["rust", "orange", "gold"], 0)[hair]
    paste(image, draw("wwwwtttttwww .wwwwlhlwwww ..www.l.www."), 10, 27)
    hairline = [(5, 17), (9, 11), (11, 9), (12, 12), (16, 8), (17, 12), (21, 9), (23, 11), (27, 17)]
    face = oval(image, 16, 17.5, 10, 9.8) & polygon(32, 32, [*hairline, (27, 32), (5, 32)])
    paint(image, shift(face, 0, -1) & hair, "rust")
    paint(image, face, "peach")
    paint(image, rim(face, 0, 1), "tan")
    paste(image, draw("..yy.y .y.... y....."), 9, 5)
    for x in (2, 25):
        paste(image, draw(BOW), x, 9)
    return outline(image, "umber")


def hud() -> Sprite:
    image = blank(640, 40, "umber")
    x, y = coords(640, 40)
    grain = clouds(x / 90, y / 1.3, 5, octaves=2)
    paint(image, (grain > 0.72) & ((np.floor(x) + np.floor(y)) % 2 == 0), "night")
    for row, color in ((0, "tan"), (1, "brown"), (2, "night"), (36, "night"), (37, "tan"), (38, "brown")):
        paint(image, np.s_[row, :], color)
    paint(image, np.s_[39, :], "black")
    for left in (2, 635):
        for top in (4, 32):
            paste(image, draw(SCREW), left, top)
    return image
