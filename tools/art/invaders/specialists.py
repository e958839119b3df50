"""The arcade's enemies and pick-ups. Each enemy keeps one colour, so its shape tells that too."""

import numpy as np

from tools.art.kit import (
    Sprite,
    blank,
    coords,
    distance,
    grid,
    mirror,
    outline,
    paint,
    paste,
    recolor,
    rim,
    strip,
)

METAL = {"k": "black", "w": "white", "s": "silver", "g": "gray", "a": "slate", "p": "pink", "z": "magenta"}
# n, d, m and l are a colour's tones, from dark to light.
TONES = {
    "blue": ("navy", "ocean", "blue", "cyan"),
    "red": ("maroon", "crimson", "red", "salmon"),
    "green": ("forest", "moss", "green", "mint"),
    "yellow": ("rust", "gold", "yellow", "cream"),
}

# Each is a colour, and the left halves of a top that stays and of two bottoms that take turns.
ENEMIES = {
    "ironclad": (
        "blue",
        "....sswww ..sswssss .swsggggg .ssgdmmmm ssgdmllmm sggmkkkkk wggmkwlkk sagdmmmmm .aaggdddd .sswsgggg",
        ".gsga.gsg .lm...aga .m.......",
        ".gsga.gsg ..lm..aga ...m.....",
    ),
    "ironclad_bare": (
        "blue",
        "......... .....g... ...s.dmml .g.dmllmm .gdmllmmm .gdmkkkkk ..dmkwlkk .addmmmmm ..adddddd ...dmdnnn",
        "..md..dmd .lm....d. .m.......",
        "..md..dmd ..lm...d. ...m.....",
    ),
    "phantom": (
        "blue",
        "......lll ....llwww ...lwwlll ..lwlllll ..llkklll ..lkkwkll l.lkkkklm mlllkklmm .mllllmmk ..mlmmmkk",
        "..mmmdmmm ..md.dmd. ..d...d..",
        "..mmdmmdm ...md.dmd ....d..d.",
    ),
    "diver": (
        "red",
        "l......l. ml.....ml mml....dm dmml..lmm .dmmllmmm .ndmmmlll ..ndmkkmm ...ndwwkm ....ndmmm",
        ".....ndss ......nsw .......sw ........w",
        "....l.dss ......nsw .......sw ........s",
    ),
    "mine": (
        "red",
        "........s ..s.....g ...g.dmmm ....mllmm ...mlwwww ...mwwwww sggmwkkww ...mwkkww ...dmwwwk",
        "...ndmwkw ...gnddmm ..s..nnnn ........s",
        "...ndmkwk ...gnddll ..w..nnnn ........w",
    ),
    "splitter": (
        "green",
        "..mlll... .mlwllm.. mlwllmmd. mlmwwwmmd mmwwkkwmd mmwwkkwmn mmmwwwmmd dmmmmmmmd .dmmkkmmn",
        ".ddmmmmdd ..dmddmd. ..dm..d.. ...d.....",
        "..dmmmmdd .dmmddmd. ..d...md. ......d..",
    ),
    "spitter": (
        "green",
        ".p....... .zl...mll ..ml.mlll ...mmllmm .lmmkkmmm lmmmwwkmm mdmmmmmmm d.dmmdnnn ...dmnzzz",
        "..d.dnzpp ..m..nzpw ......nzz .......nn",
        ".d..dnzkk .m...nzkk ......nzz .........",
    ),
    "warden": (
        "yellow",
        "....l...l ....ml.lm ....mmlmm ...lmmmmm .s.lmkkkk sws.mkwwk sgs.dmmkm sgslmdmkm sgsmmndmm",
        ".g.dmmndd sws.dmmnn .s...dd.. .........",
        ".g.dmmndd www.dmmnn .w..dd... .........",
    ),
    "lancer": (
        "yellow",
        "l.......l ml....llm mml..lmmm dmmllmnnn .dmmmnzpp ..dmmnzpw ...dmnzzz ..lddmnnn ..m.ndmmm",
        "..d..ndgs .......gs .......gw ........z",
        "..d..ndgs .......gs .......gw ........p",
    ),
}
DROPLET = "...l ..ml .mlw mllm mwkm mwkm dmmm .ddd"
ICONS = {
    "red": "......wl. .....w... ...www... ..wwwww.. .wwlwwww. .wlwwwww. .wwwwwww. ..wwwww.. ...www...",
    "blue": "....w.... ...www... ..wwwww.. .ww.w.ww. ....w.... lll.w.lll ....w.... ....w.... ....w....",
    "green": ".wwwwwww. .wlllwww. .wlllwww. .wlllwww. .wwwwllw. .wwwwllw. ..wwwlw.. ...www... ....w....",
    "yellow": ".....www. ....www.. ...www... ..wwwwww. .wwwwww.. ....ww... ...ww.... ..ww..... ..w......",
}


def _legend(color: str) -> dict[str, str]:
    return METAL | dict(zip("ndml", TONES[color], strict=True))


def enemy(name: str) -> Sprite:
    color, top, *bottoms = ENEMIES[name]
    _, _, middle, light = TONES[color]
    frames = []
    for pose, dip in ((0, 0), (0, 1), (1, 1), (1, 0)):
        half = grid(f"{top} {bottoms[pose]}", _legend(color))
        frame = blank(20, 16)
        paste(frame, mirror(half), 1, 1 + dip)
        # Light comes from the left.
        frame[:, 13:] = recolor(frame, {light: middle})[:, 13:]
        frames.append(outline(frame))
    return strip(frames)


def droplet() -> Sprite:
    frame = blank(10, 10)
    paste(frame, mirror(grid(DROPLET, _legend("green"))), 1, 1)
    return outline(frame)


def barrier() -> Sprite:
    """A warden's bowed wall of light."""
    x, y = coords(48, 9)
    bow = 6.5 - ((x - 24) / 24) ** 2 * 5
    wall = (y > bow - 2) & (y < bow + 2)
    frames = []
    for frame in range(4):
        image = blank(48, 9)
        paint(image, wall, "orange")
        paint(image, wall & ((abs(x - 24) + frame * 2) % 8 < 5), "yellow")
        paint(image, rim(wall, 0, 1), "cream")
        frames.append(image)
    return strip(frames)


def capsule(color: str) -> Sprite:
    """A square badge, which no enemy or shot looks like."""
    darkest, dark, _, light = TONES[color]
    x, y = coords(17, 17)
    body = (np.maximum(abs(x - 8.5), abs(y - 8.5)) < 8) & (distance(17, 17) < 9.5)
    image = blank(17, 17)
    paint(image, body, dark)
    for dx, dy in ((1, 0), (0, 1)):
        paint(image, rim(body, dx, dy), TONES[color][2])
        paint(image, rim(body, -dx, -dy), light)
    # White would be lost on gold.
    legend = dict.fromkeys(_legend(color), darkest) if color == "yellow" else _legend(color)
    paste(image, grid(ICONS[color], legend), 4, 4)
    return outline(image)


def sprites() -> dict[str, Sprite]:
    return (
        {name: enemy(name) for name in ENEMIES}
        | {f"power_{color}": capsule(color) for color in ICONS}
        | {"droplet": droplet(), "barrier": barrier()}
    )
