"""The arcade's earned ships, each in the colours of both players."""

from tools.art.invaders.player import FLAMES, LEGEND
from tools.art.kit import Sprite, blank, grid, mirror, outline, paste, recolor, strip

COLORS = LEGEND | {"m": "moss", "G": "green", "M": "mint", "R": "red", "C": "crimson"}
# The left half of each, and where its flames are.
HULLS = {
    "hornet": (
        """
        ....w.....
        ....w.....
        ...Ms.....
        ...Gs....w
        ...Gg...ws
        ..MGg...wc
        ..GGd..wbc
        .MGmsiwsbo
        .GGmwwwsso
        MGm.dwsMGG
        Gm...dsGmm
        m.....gdii
        ........di
        """,
        (9, 10),
    ),
    "anvil": (
        """
        .......wws
        .......gdi
        .......wsg
        .ww...wRRC
        wssg..wsgd
        wRRCiwwwbc
        wRRCwwsbbc
        wssgwssobb
        wRRCwsgsoo
        wRCCdsgwss
        sggddgdRRC
        gddi.dgsgg
        .ii...ddii
        """,
        (2, 17),
    ),
}
SECOND_PLAYER = {
    "cyan": "pink",
    "blue": "magenta",
    "ocean": "purple",
    "mint": "pink",
    "green": "magenta",
    "moss": "purple",
    "red": "magenta",
    "crimson": "purple",
}


def ship(name: str) -> Sprite:
    half, nozzles = HULLS[name]
    hull = blank(22, 18)
    paste(hull, mirror(grid(half, COLORS)), 1, 1)
    frames = []
    for flame in FLAMES:
        frame = outline(hull)
        for x in nozzles:
            paste(frame, grid(flame, LEGEND), x, 14)
        frames.append(frame)
    return strip(frames)


def sprites() -> dict[str, Sprite]:
    first = {name: ship(name) for name in HULLS}
    return first | {f"{name}_2": recolor(sprite, SECOND_PLAYER) for name, sprite in first.items()}
