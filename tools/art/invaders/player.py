"""The player's ship, and its small copy in the HUD."""

from tools.art.kit import Sprite, blank, grid, outline, paste, strip

LEGEND = {
    "w": "white",
    "s": "silver",
    "g": "gray",
    "d": "slate",
    "i": "indigo",
    "c": "cyan",
    "b": "blue",
    "o": "ocean",
    "r": "rust",
    "y": "gold",
    "O": "orange",
    "K": "pink",
    "A": "magenta",
    "p": "purple",
}

HULL = """
    .........ws.........
    .........ws.........
    ........wyOg........
    ........wwsg........
    .......wwbosg.......
    .....w.wbwcog.s.....
    ....wwiwbcbogisg....
    ...yOwiwobbogigOr...
    ..wyOwdwwoosgdgOrg..
    .wwOOsdwwwssgdgOrsg.
    wwsOrsgdwyOgdggrrsgg
    wsg.ddwsgOrwsgdd.ggd
    c.....gddiigdd.....c
"""
# The second player's has two prows, so that its outline tells it apart.
TWIN_HULL = """
    ...w............s...
    ..wws..........wsg..
    ..wKg..........wAg..
    ..wKg....ws....wAg..
    .wwKsg..wwsg..wwAsg.
    .wwKsg.wwyOsg.wwAsg.
    .wKKAgiwywyOgiwKApg.
    .wKAAswwOyyOgssAApg.
    wwKAAsswwOOsgssAApgg
    wsKApsdwwwssgdgAppgg
    wssssgdwKKAAgdgssggd
    .wsgddwsAApwsgddsgd.
    ..K...gddiigdd...K..
"""
FLAMES = ["cwc bcb .b.", "cwc cwc .c. .b.", "cwc .c. .o.", "www bwb .c. .o."]

LIFE = """
    ....w....
    ....w....
    ...wcs...
    ..ywbsO..
    .wOwssOg.
    ws.gdg.sg
    ...c.c...
"""


def player(drawing: str = HULL) -> Sprite:
    hull = blank(22, 18)
    paste(hull, grid(drawing, LEGEND), 1, 1)
    frames = []
    for flame in FLAMES:
        # Flames go on after the outline: light has no edge.
        frame = outline(hull)
        for x in (7, 12):
            paste(frame, grid(flame, LEGEND), x, 14)
        frames.append(frame)
    return strip(frames)


def life() -> Sprite:
    image = blank(11, 9)
    paste(image, grid(LIFE, LEGEND), 1, 1)
    return outline(image)
