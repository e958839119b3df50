"""The art of examples/breakout: jewelled bricks in a steel cabinet."""

import numpy as np

from tools.art.kit import (
    Sprite,
    blank,
    clouds,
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
    sphere_light,
    strip,
)
from tools.art.lettering import word

RAMPS = [
    ("maroon", "crimson", "red", "salmon", "cream"),
    ("brown", "rust", "orange", "gold", "cream"),
    ("rust", "orange", "gold", "yellow", "white"),
    ("forest", "moss", "green", "mint", "white"),
    ("indigo", "ocean", "blue", "cyan", "white"),
    ("plum", "purple", "magenta", "pink", "white"),
]
STEEL = ("navy", "slate", "gray", "silver", "white")
GLINTS = (-99, 4, 12, 20, 28, 36)
CRACK = """
    .....k............k.....
    ......k..........k......
    ......kk......kkk.......
    .....k..k....k...k......
    ...kk....kkkk.....kk....
    ..k.......k.........k...
    .........k..............
    .........kk.............
    ...........k............
"""
ICONS = {
    "wide": ".w.....w. ww.....ww wwwwwwwww ww.....ww .w.....w.",
    "triple": "...www... ...www... ......... www...www www...www",
    "slow": ".wwwwwww. ..w...w.. ...www... ..wwwww.. .wwwwwww.",
}
LEFT = 128
RIGHT = 512
TOP = 16


def _brick(ramp: tuple[str, ...], glint: int) -> Sprite:
    wall, dark, middle, bright, shine = ramp
    sprite = blank(32, 14)
    x, y = coords(32, 14)
    face = (x < 31) & (y < 13) & (abs(x - 15.5) + abs(y - 6.5) < 21)
    sprite[face] = dither(1.1 - y / 9 - x / 90, [middle, middle, bright], 0.5)[face]
    paint(sprite, rim(face, 0, 3) | rim(face, 2, 0), dark)
    paint(sprite, rim(face, 0, 1) | rim(face, 1, 0), wall)
    paint(sprite, rim(face, 0, -1) | rim(face, -1, 0), bright)
    paint(sprite, np.s_[2:3, 3:8], shine)
    paint(sprite, (3, 3), shine)
    paint(sprite, face & (abs(x + y - glint) < 2) & (y < 11), shine)
    return sprite


def bricks() -> Sprite:
    """A row for each colour, then steel, then cracked steel. Along a row, a glint passes."""
    rows = [strip(_brick(ramp, glint) for glint in GLINTS) for ramp in RAMPS]
    for is_cracked in (False, True):
        frames = [_brick(STEEL, glint) for glint in GLINTS]
        for frame in frames:
            for x in (3, 26):
                paste(frame, grid("ws sn", {"w": "white", "s": "slate", "n": "navy"}), x, 6)
            if is_cracked:
                paste(frame, grid(CRACK, {"k": "night"}), 4, 1)
        rows.append(strip(frames))
    return np.vstack(rows)


def paddle() -> Sprite:
    """A row for the plain paddle, and one for the wide."""
    x, y = coords(88, 14)
    across = abs(x - 44)
    rows = []
    for half in (28, 42):
        frames = []
        for step in range(4):
            frame = blank(88, 14)
            hull = np.hypot(np.maximum(across - half + 5, 0), y - 7) < 5.2
            light = 1 - abs(y - 4.5) / 7.5
            frame[hull] = dither(light, ["indigo", "slate", "gray", "silver", "white"], 0)[hull]
            caps = hull & (across > half - 9)
            frame[caps] = dither(light, ["maroon", "crimson", "red", "red", "salmon"], 0)[caps]
            paint(frame, hull & (abs(across - half + 9.5) < 0.6), "night")
            paint(frame, (across < half - 13) & (abs(y - 8) < 2), "night")
            lamp = (across < half - 14) & (abs(y - 8) < 1)
            paint(frame, lamp, "blue")
            paint(frame, lamp & ((across - 2 * step) % 8 < 3), "cyan")
            frames.append(outline(frame))
        rows.append(strip(frames))
    return np.vstack(rows)


def ball() -> Sprite:
    sprite = dither(sphere_light(10, 10, (5, 5), 4) * 0.6 + 0.55, ["blue", "cyan", "white", "white"], 0)
    sprite[distance(10, 10) > 4] = 0
    return outline(sprite)


def capsules() -> Sprite:
    """A row for each of ICONS."""
    x, y = coords(24, 13)
    shell = np.hypot(np.maximum(abs(x - 12) - 6, 0), y - 6.5) < 5.3
    rows = []
    for icon, ramp in zip(ICONS.values(), (RAMPS[4], RAMPS[5], RAMPS[3]), strict=True):
        frames = []
        for step in range(4):
            frame = dither(1 - abs(y - 3.5) / 8, ramp[:3], 0)
            paint(frame, rim(shell, 0, -1), ramp[3])
            paint(frame, (abs(x - 12) > 6) & (abs(y - 2 - 3 * step) < 1), ramp[3])
            frame[~shell] = 0
            paste(frame, grid(icon, {"w": ramp[0]}), 8, 5)
            paste(frame, grid(icon, {"w": "white"}), 8, 4)
            frames.append(outline(frame))
        rows.append(strip(frames))
    return np.vstack(rows)


def life() -> Sprite:
    sprite = blank(18, 7)
    legend = {
        "s": "salmon",
        "r": "red",
        "c": "crimson",
        "w": "white",
        "g": "silver",
        "d": "slate",
        "y": "cyan",
    }
    paste(sprite, grid(".sswwwwwwwwwwss. rrrggyyyyyyggrrr rrrggggggggggrrr .ccddddddddddcc.", legend), 1, 1)
    return outline(sprite)


def cabinet() -> Sprite:
    x, y = coords(640, 360)
    mist = clouds(x / 130, y / 80, seed=5)
    sprite = dither((mist - 0.3) * 0.9 + (y / 360) ** 3 * 0.55, ["black", "night", "navy", "plum"], 0.9)
    for across, down, brightness in scatter(170, seed=8):
        paint(sprite, (int(down * 290), int(across * 639)), "gray" if brightness > 0.8 else "indigo")
    # A grid that runs to the horizon.
    depth = np.maximum(y - 262, 1)
    floor = y > 276
    paint(sprite, floor, "night")
    rails = abs((x - 320 + depth * 0.4) % (depth * 0.8) - depth * 0.4) < np.maximum(
        0.5, abs(x - 320) / depth / 2
    )
    paint(sprite, floor & (rails | np.isin(y.astype(int), (277, 281, 287, 296, 309, 327, 352))), "plum")
    paint(sprite, np.s_[276:277, :], "purple")

    outside = (x < LEFT) | (x > RIGHT) | (y < TOP)
    sprite[outside] = dither(0.8 - y / 500, ["black", "night", "navy"], 0.8)[outside]
    course = (y // 14).astype(int)
    paint(sprite, outside & ((y % 14 < 1) | ((x + 16 * course) % 32 < 1)), "black")
    away = np.maximum(np.maximum(LEFT - x, x - RIGHT), TOP - y)
    pipe = (away > 0) & (away < 10)
    sprite[pipe] = dither(1 - abs(away - 6) / 6, ["navy", "indigo", "slate", "gray", "silver"], 0)[pipe]
    run = np.where(y < TOP, x - 320 + 32, y - 20)
    clamp = (away > 0) & (away < 12) & (abs(run % 64 - 32) < 7)
    sprite[clamp] = dither(1 - abs(away - 7) / 8, ["night", "navy", "indigo", "slate"], 0)[clamp]
    paint(sprite, clamp & (abs(run % 64 - 32) > 6), "black")
    paint(sprite, clamp & (abs(run % 64 - 32) < 3) & (abs(away - 6) < 1), "cyan")
    paint(sprite, (abs(away - 10.5) < 0.5) & ~clamp & ink(sprite), "black")
    return sprite


def shard() -> Sprite:
    shapes = ("wwww wwws wss. ....", ".ww. wwws .ws. ..s.", ".... .ww. .ws. ....", ".... .... .w.. ....")
    return strip(grid(shape, {"w": "white", "s": "silver"}) for shape in shapes)


def sprites() -> dict[str, Sprite]:
    drawn = {draw.__name__: draw() for draw in (bricks, paddle, ball, capsules, life, cabinet, shard)}
    return {**drawn, "logo": word("BREAKOUT", RAMPS, 3), "logo_small": word("BREAKOUT", RAMPS, 1)}
