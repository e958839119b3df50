"""The player's fighter, its weapons and their icons. Its fire stays blue, unlike the enemy's."""

import math

import numpy as np

from tools.art.barrage.legend import outlined, pixels
from tools.art.barrage.rig import darken
from tools.art.kit import Sprite, blank, coords, dither, outline, paint, paste, strip

HULL = """
    ..........ws..........
    ..........ws..........
    .........wwsg.........
    .........wrRg.........
    ....c....wrRg....c....
    ....w...wwwssg...s....
    ....w...wwwssg...g....
    r...s...wwBBsg...g...R
    lr..sd.iwBwcBgi.gd..rR
    wr..sdwiwBccBgisgd..rg
    wwr.wwwiwBcbBgissg.rsg
    wwwwwrwiwBbbBgisRssssg
    swwwrrwdwsBBsgdsRRssgd
    .sswrrsdwwsssgdgRRsgd.
    ..gsRRwsgwrRgdsgMMgd..
    ....gdwsgwrRgdsgdd....
    ......wsdgsgdisg......
    .....wsddi..iddgg.....
    .....r..........R.....
"""
FLAMES = ("cwc cwc .c. .b.", "cwc bcb .b.", "www cwc bcb .b. .B.", "cwc .c. .B.")
HITBOX = ".cwc. cwwwc wwwww cwwwc .cwc."
SHOT = """
    .......BBbbbbb..
    BBBBbbbbbcccwwcb
    .......BBbbbbb..
    ................
    ................
"""
ICE = (
    """
    ...w...
    ..wwc..
    ..wwcb.
    .wwccb.
    .wcwcb.
    .wcwbb.
    .wccbB.
    .wccbB.
    .ccbbB.
    ..cbB..
    ...b...
    """,
    """
    .....w.
    ....wwc
    ....wcb
    w..wwcb
    wc.wcbb
    wcBwcbB
    wcBwcbB
    ccBccB.
    .cbcbB.
    .cbbbB.
    ..bBB..
    """,
    """
    .......
    ...w...
    ..wwc..
    .wwwcb.
    wwwccbb
    wccwbbB
    cccbbBB
    .ccbbB.
    ..cbB..
    ...b...
    .......
    """,
)
WARNING = """
    ......e......
    .....eyY.....
    .....yyY.....
    ....eykYO....
    ....yykYO....
    ...eyykYYO...
    ...yyykYYO...
    ..eyyykYYYO..
    ..yyyyYYYYO..
    .eyyyykYYYYO.
    .yyyYYYYYYYO.
    YOOOOOOOOOOOU
"""
ICONS = {
    "icon_power": """
        ....ww....
        ...wwwc...
        ..wwwwcc..
        .cwwccccb.
        .cwcbbccb.
        cccb..bcbb
        ccb.wc.bbB
        cb..cb..bB
        b...cb...B
        ....bB....
    """,
    "icon_ultimate": """
        ....ww....
        .y..ey..Y.
        ..y.ey.Y..
        ...ewwy...
        weewwwwyYO
        yyywwwyYOU
        ...yyyY...
        ..Y.yO.O..
        .Y..YO..U.
        ....OU....
    """,
    "icon_dash": """
        ..........
        mm...ww...
        umm..pww..
        .umm..pww.
        ..umm..pww
        ..uuu..ppm
        .uuu..ppm.
        uuP..ppm..
        uP...mm...
        ..........
    """,
}


def ship(hull: str = HULL) -> Sprite:
    return np.vstack([strip(_ship(pixels(hull), bank, flame) for flame in FLAMES) for bank in (-1, 0, 1)])


def _ship(hull: Sprite, bank: int, flame: str) -> Sprite:
    left, right = hull[:, :8], hull[:, 14:]
    # Banking foreshortens both wings, and shades the low one. The cockpit never moves.
    if bank < 0:
        # The raised right wing catches the light, so it borrows the left wing's colours.
        left, right = darken(left[:, [0, 1, 4, 6, 7]]), np.delete(left, 3, axis=1)[:, ::-1]
    elif bank > 0:
        left, right = np.delete(left, 3, axis=1), darken(right[:, [0, 1, 3, 6, 7]])
    image = blank(24, 24)
    paste(image, left, 9 - left.shape[1], 2 - bank)
    paste(image, right, 15, 2 + bank)
    paste(image, hull[:, 8:14], 9, 2)
    # Flames go on after the outline: light has no edge.
    image = outline(image)
    for x in (8, 13):
        paste(image, pixels(flame), x, 20)
    return image


def hitbox() -> Sprite:
    return outlined(pixels(HITBOX))


def reticle() -> Sprite:
    """Four arcs round the ship, open so that they hide no bullet."""
    x, y = coords(32, 32)
    across, down = abs(x - 16), abs(y - 16)
    image = blank(32, 32)
    paint(image, (abs(np.hypot(across, down) - 14.5) < 0.55) & (np.minimum(across, down) > 4), "cyan")
    return image


def shot() -> Sprite:
    half = pixels(SHOT)
    return np.vstack([half, half[::-1]])


def power_shot() -> Sprite:
    x, y = coords(26, 18)
    side = abs(y - 9)
    behind = 26 - side**2 / 6.5 - x
    trail = np.array([25, 22, 12, 15, 19, 9, 10, 13, 7])[side.astype(int)]
    image = dither((behind > 0) * (1 - behind / trail), [None, "ocean", "ocean", "blue"], 0.3)
    for back, thickness in ((1, 3.4), (8, 1.8)):
        crest = (behind > back) & (behind < back + thickness - side * 0.28)
        paint(image, crest, "cyan" if back == 1 else "teal")
    return image


def beam(frame: int) -> Sprite:
    """The ripples travel up. The overall brightness is constant, so the beam does not flash."""
    x, y = coords(48, 16)
    side = abs(x - 24)
    phase = (y + frame * 4) / 16 * math.tau
    light = 1.15 - side / 22 + np.sin(phase - side / 3.2) * 0.09
    image = dither(light, [None, "ocean", "blue", "cyan", "white"], 0.5)
    for sign in (-1, 1):
        arc = abs(x - 24 - sign * (19 + np.sin(phase) * 3.4)) < 0.9
        paint(image, arc, "cyan")
        paint(image, arc & (np.cos(phase) > 0.3), "white")
    return image


def ice() -> Sprite:
    return strip(outlined(pixels(crystal)) for crystal in ICE)


def warning() -> Sprite:
    return outlined(pixels(WARNING))


def icons() -> dict[str, Sprite]:
    return {name: outlined(pixels(icon)) for name, icon in ICONS.items()}
