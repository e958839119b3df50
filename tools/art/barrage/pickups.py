"""Pick-ups, which are square-cut so that none is taken for a bullet, and the light of a boss's fall."""

import numpy as np

from tools.art.barrage.legend import outlined, pixels
from tools.art.barrage.rig import Pen, part
from tools.art.barrage.swarm import JADE
from tools.art.kit import Sprite, blank, coords, distance, paint, paste


def gem(frame: int) -> Sprite:
    image, pen = blank(12, 12), Pen(12, 12)
    across = (5, 4, 2.5, 4)[frame]
    part(image, pen.shape(f"0,1 {across - 2},1 {across},4 0,11"), JADE)
    paint(image, np.s_[3, 5:7], "white")
    return image


def _crate(sign: str, color: str) -> Sprite:
    image = blank(13, 13, "white")
    paint(image, np.s_[12, :], "gray")
    paint(image, np.s_[1:12, 1:12], color)
    paste(image, pixels(sign), 3, 3)
    return outlined(image)


def repair() -> Sprite:
    return _crate("..www.. ..www.. wwwwwww wwwwwww wwwwwww ..www.. ..www..", "forest")


def rapid() -> Sprite:
    return _crate("...w... ..www.. .ww.ww. w..c..w ..ccc.. .cc.cc. c.....c", "ocean")


def shard() -> Sprite:
    return outlined(pixels("ww... wss.. .sgg. .sggd ..gd."))


def shockwave() -> Sprite:
    image = blank(192, 192)
    away = distance(192, 192)
    for inner, alpha in ((78, 24), (86, 60), (91, 130), (93.5, 255)):
        paint(image, (away > inner) & (away < 95), "white", alpha)
    return image


def rays() -> Sprite:
    image = blank(192, 192)
    x, y = coords(192, 192)
    angle = np.arctan2(y - 96, x - 96)
    is_lit = np.sin(angle * 11) + np.sin(angle * 4) * 0.4 > 0.6
    for reach, alpha in ((95, 30), (78, 70), (58, 120), (36, 190)):
        paint(image, is_lit & (distance(192, 192) < reach), "white", alpha)
    return image
