"""Haunt's tile sets for Tiled. Maps refer to a tile by its place, so only ever add to the end."""

import numpy as np

from tools.art.haunt import fittings, furniture, people, props, spirits, tiles
from tools.art.haunt.pen import bevel, box, draw, oval, placed, standing
from tools.art.kit import Sprite, blank, coords, ink, paint, paste, scatter, speckle

SIZE = tiles.SIZE
COLUMNS = 8
KERB = 4
IVY = """
    .MMf..fMM...MMf.
    MEMMffMEMM.fMEMf
    fMMf.fMMMf..fMMf
    .ff.b.fff.b..ff.
    ....b.....b.....
    ...MM....fMM....
    ..MEMf...MEMf...
    ..fMf....fMf....
    ...b.......b....
    ...Mf......b....
    ...f......MM....
    .........fEM....
    ..........f.....
"""


def pictures() -> dict[str, Sprite]:
    """By their names in `maps/haunt/`."""
    hearth = {**furniture.pieces(), **fittings.pieces()}["fireplace"]
    fires = {f"fireplace{index}": frame for index, frame in enumerate(np.hsplit(hearth, 4))}
    return {"rooms": _sheet(_rooms()), "things": _sheet(_things()), "orange_tree": _orange_tree(), **fires}


def _sheet(cells: list[Sprite]) -> Sprite:
    cells = cells + [blank(SIZE, SIZE)] * (-len(cells) % COLUMNS)
    return np.vstack([np.hstack(cells[start : start + COLUMNS]) for start in range(0, len(cells), COLUMNS)])


def _rooms() -> list[Sprite]:
    strips = {**tiles.floors(), **tiles.walls()}
    floors = ("floor_wood", "floor_kitchen", "floor_carpet", "floor_stone", "floor_attic")
    walls = ("wall_rose", "wall_green", "wall_blue", "wall_stone")
    ornaments = tiles.ornaments()
    return [
        *(cell for name in floors for cell in np.hsplit(strips[name], 4)),
        *(_grass(index) for index in range(4)),
        *(cell for name in walls for cell in np.hsplit(strips[name], 4)),
        *(_wall_top(edges) for edges in range(8)),
        *(ornaments[name] for name in ("window", "painting", "sconce", "cobweb")),
        placed(draw(IVY), SIZE, SIZE, 0, 1),
        _flowers(1, "K"),
        _flowers(2, "y"),
        _moonbeam(),
        *(_pond(frame, top, left) for top, left in ((1, 1), (1, 0), (0, 0)) for frame in range(4)),
        placed(draw("..MMM.. .MEMKw. MEMMwK. MMMf... .fMMMf."), SIZE, SIZE, 4, 6),
    ]


def _grass(index: int) -> Sprite:
    image = blank(SIZE, SIZE, "forest")
    for x, y, size in scatter(5, 40 + index):
        paste(image, draw("M.M .M." if size < 0.6 else "M M"), int(x * 13), int(y * 14))
    paint(image, speckle(SIZE, SIZE, 50 + index) < 0.02, "night")
    return image


def _wall_top(edges: int) -> Sprite:
    """With a rim at the left, the right and the top, as the bits of `edges` say."""
    image = tiles.wall_top()
    for bit, edge in enumerate((np.s_[:, :1], np.s_[:, -1:], np.s_[:1, :])):
        if edges >> bit & 1:
            paint(image, edge, "silver")
    return image


def _flowers(seed: int, petal: str) -> Sprite:
    image = blank(SIZE, SIZE)
    for x, y in ((1, 1), (9, 3), (4, 9)) if seed == 1 else ((7, 0), (1, 6), (10, 9)):
        paste(image, draw("..*.. .*w*. ..*.. M.M.M .MMM.".replace("*", petal)), x, y)
    return image


def _moonbeam() -> Sprite:
    """The four panes of a window, slanting across the floor. It is for a see-through layer."""
    image = blank(SIZE, SIZE)
    x, y = coords(SIZE, SIZE)
    across = x - y // 3
    paint(
        image, (across > 1) & (across < 11) & (across // 1 != 6) & (y > 2) & (y // 1 != 8) & (y < 15), "cyan"
    )
    return image


def _pond(frame: int, has_top: int, has_left: int) -> Sprite:
    """A corner, an edge or open water. Flips and turns make the other corners and edges."""
    image = blank(SIZE, SIZE, "ocean")
    for index, (x, y) in enumerate(((5, 7), (10, 12), (1, 13))):
        phase = (frame + index) % 4
        paste(image, draw(("B.", "BB", "BCB", ".BB")[phase]), x, y)
    left = 0 if has_left else -SIZE
    top = 0 if has_top else -SIZE
    outer = box(image, left, top, 4 * SIZE, 4 * SIZE, 3)
    inner = box(image, left + KERB, top + KERB, 4 * SIZE, 4 * SIZE, 2)
    paint(image, ~box(image, left + KERB + 1, top + KERB + 1, 4 * SIZE, 4 * SIZE, 2), "navy")
    paint(image, ~inner, "gray")
    paint(image, ~box(image, left + 2, top + 2, 4 * SIZE, 4 * SIZE, 3), "silver")
    paint(image, ~box(image, left + 1, top + 1, 4 * SIZE, 4 * SIZE, 3), "slate")
    paint(image, outer & ~inner & box(image, 8, 0, 1, KERB), "slate")
    image[~outer] = 0
    return image


def _orange_tree() -> Sprite:
    image = blank(14, 32)
    paint(image, box(image, 6, 14, 2, 10), "brown")
    bevel(image, box(image, 3, 24, 8, 8, 1), ("brown", "rust", "orange"))
    bevel(image, box(image, 2, 23, 10, 3), ("rust", "tan", "peach"))
    crown = oval(image, 7, 7, 6.2, 7) | oval(image, 7, 12, 7.2, 6)
    paint(image, crown, "forest")
    paint(image, crown & oval(image, 6, 7, 6.5, 8.5), "moss")
    paint(image, crown & oval(image, 5, 6, 5, 6) & (speckle(14, 32, 7) < 0.3), "green")
    for x, y in ((7, 2), (2, 7), (9, 8), (5, 12), (10, 13)):
        paste(image, draw("Go oo"), x, y)
    return standing(image)


def _things() -> list[Sprite]:
    """Only Tiled shows these: in play, each is replaced by its scene."""
    items = spirits.possessables()
    lair = blank(SIZE, SIZE)
    paint(lair, oval(lair, 8, 11, 7.5, 4), "teal")
    paste(lair, _icon(spirits.ghost()[:, :16])[:13])
    return [
        _icon(people.girl()[:24, :16]),
        _icon(people.grandma()[:24, :16]),
        _icon(props.broom()[-SIZE:]),
        _icon(props.salt_shaker()),
        lair,
        _icon(props.objective()[:, 9:18]),
        _icon(props.cat()[:, :16]),
        *(_icon(items[name][:, :16]) for name in ("teapot", "chair", "doll", "candlestick")),
    ]


def _icon(sprite: Sprite) -> Sprite:
    """Its top, in the middle of one cell."""
    rows = np.nonzero(ink(sprite).any(axis=1))[0]
    cut = sprite[rows[0] : rows[-1] + 1][:SIZE]
    return placed(cut, SIZE, SIZE, (SIZE - cut.shape[1]) // 2, (SIZE - cut.shape[0]) // 2)
