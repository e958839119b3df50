"""Which pixels of its texture a tile shows."""

import functools
from collections.abc import Iterator

import attrs

from engine.core.canvas import Part, Stamp
from engine.core.geometry import Rect
from engine.core.properties import Flaw
from engine.core.sheet import Cut, Pair, Texture
from engine.modules.tiles.tile import Tile
from engine.nodes.cutting import cut_flaws, own_count


def stamp_of(tile: Tile, side: int, box: Rect, frame: int = 0) -> Stamp:
    """A flat tile, on a map whose cells have that side."""
    if _is_strip(tile):
        return Stamp(tile.texture, box, frame, (tile.frames, 1))
    return Stamp(Part(tile.texture, cut=_cut(tile, side, frame)), box)


def standing_look(tile: Tile, side: int, time: float, phase: float) -> tuple[str | Part, int, Pair]:
    """The sprite, frame and grid that it shows. The phase, in frames, keeps neighbours out of step."""
    timing = tile.texture.timing if isinstance(tile.texture, Texture) else None
    frame = int(time * tile.fps + phase) % tile.frames
    if timing is None and _is_strip(tile):
        return tile.texture, frame, (tile.frames, 1)
    if timing and tile.frames == 1 and own_count(tile.texture, _cut(tile, side)):
        frame = timing.frame_at(time)
    return Part(tile.texture, cut=_cut(tile, side, frame)), 0, (1, 1)


def _top(wall: Tile) -> Tile:
    """What a wall looks like where its face is hidden."""
    if wall.top_cell:
        return attrs.evolve(wall, texture=wall.top or wall.texture, cell=wall.top_cell, frames=1)
    return Tile(texture=wall.top) if wall.top else wall


top_of = functools.lru_cache(maxsize=64)(_top)


def _is_strip(tile: Tile) -> bool:
    return not (tile.cell or tile.frame_size or tile.frame_margin or tile.frame_spacing)


def _cut(tile: Tile, side: int, frame: int = 0) -> Cut:
    if tile.cell is None and tile.frame_size is None:
        return Cut(frame, 0, (tile.frames, 1), None, tile.frame_margin, tile.frame_spacing)
    column, row = tile.cell or (0, 0)
    span = (1, 1) if tile.frame_size else (tile.width, tile.height)
    size = tile.frame_size or (side, side)
    return Cut(column + frame * span[0], row, (1, 1), size, tile.frame_margin, tile.frame_spacing, span)


def sheet_flaws(legend: dict[str, Tile], side: int) -> Iterator[Flaw]:
    """Where a legend does not fit its pictures."""
    for key, tile in legend.items():
        looks = {"cell": tile, "top_cell": _top(tile)} if tile.top_cell else {"cell": tile}
        for name, look in looks.items():
            for flaw in _picture_flaws(look, side, name):
                yield type(flaw)(f"the tile `{key}`: {flaw.message}", ("legend", key, *flaw.where))


def _picture_flaws(tile: Tile, side: int, name: str) -> Iterator[Flaw]:
    texture = tile.texture
    cut = _cut(tile, side, tile.frames - 1)
    if not isinstance(texture, Texture) or texture.size is None or own_count(texture, cut):
        return
    if flaws := list(cut_flaws(texture, cut)):
        yield from flaws
        return
    (columns, rows), (width, height) = cut.fit(texture.size)
    if cut.size:
        row, column = divmod(cut.row * columns + cut.frame, columns)
        is_outside = column + cut.span[0] > columns or row + cut.span[1] > rows
        if is_outside or (tile.cell and tile.cell[0] >= columns):
            cells = f"cells [0, 0] to [{columns - 1}, {rows - 1}], of {width} x {height} pixels"
            yield Flaw(f"it reaches outside its atlas: `{texture}` has {cells}", (name,))
        if cut.spacing and cut.span != (1, 1):
            yield Flaw("a tile of several cells needs an atlas with no spacing", ("frame_spacing",))
    elif tile.frames > 1 and tile.kind != "standing":
        across = side * tile.width
        down = side * tile.height
        if height > down and height % down == 0 and width * down < height * across:
            problem = f"each frame of `{texture}` is {width} x {height} pixels, and would be squashed"
            advice = "to cut it as a grid, add `cell: [0, 0]`"
            yield Flaw(f"{problem} into {across} x {down}; {advice}", ("frames",))
