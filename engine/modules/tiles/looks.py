"""Which pixels of its texture a tile shows."""

import functools
from collections.abc import Iterator

import attrs

from engine.core.properties import Flaw
from engine.core.sheet import Frame, sheet_of
from engine.modules.tiles.tile import Tile
from engine.nodes.frame_grid import grid_flaws


def frame_of(tile: Tile, side: int, number: int = 0) -> Frame:
    """One of a tile's frames, on a map whose cells have that side."""
    gaps = (tile.frame_margin, tile.frame_spacing)
    if tile.cell is None and tile.frame_size is None:
        return Frame(tile.texture, number, (tile.frames, 1), 0, None, *gaps)
    column, row = tile.cell or (0, 0)
    span = (1, 1) if tile.frame_size else (tile.width, tile.height)
    size = tile.frame_size or (side, side)
    return Frame(tile.texture, column + number * span[0], (1, 1), row, size, *gaps, span)


def standing_look(tile: Tile, side: int, time: float, phase: float) -> Frame:
    """The frame that it shows now. The phase, in frames, keeps neighbours out of step."""
    frame = frame_of(tile, side, int(time * tile.fps + phase) % tile.frames)
    if tile.frames == 1 and frame.uses_frames_of(tile.sheet):
        return frame._replace(number=tile.sheet.clip().at(time))
    return frame


def _top(wall: Tile) -> Tile:
    """What a wall looks like where its face is hidden."""
    if wall.top_cell:
        return attrs.evolve(wall, texture=wall.top or wall.texture, cell=wall.top_cell, frames=1)
    return Tile(texture=wall.top) if wall.top else wall


top_of = functools.lru_cache(maxsize=64)(_top)


def sheet_flaws(legend: dict[str, Tile], side: int) -> Iterator[Flaw]:
    """Where a legend does not fit its pictures."""
    for key, tile in legend.items():
        looks = {"cell": tile, "top_cell": _top(tile)} if tile.top_cell else {"cell": tile}
        for name, look in looks.items():
            for flaw in _picture_flaws(look, side, name):
                message = f"the tile `{key}`: {flaw.message}"
                yield Flaw(message, ("legend", key, *flaw.where), is_warning=flaw.is_warning)


def _picture_flaws(tile: Tile, side: int, name: str) -> Iterator[Flaw]:
    texture = tile.texture
    sheet = sheet_of(texture)
    frame = frame_of(tile, side, tile.frames - 1)
    if sheet.size is None or frame.uses_frames_of(sheet):
        return
    if flaws := list(grid_flaws(frame)):
        yield from flaws
        return
    (columns, rows), (width, height) = frame.fit(sheet.size)
    if frame.size:
        row, column = divmod(frame.row * columns + frame.number, columns)
        is_outside = column + frame.span[0] > columns or row + frame.span[1] > rows
        if is_outside or (tile.cell and tile.cell[0] >= columns):
            cells = f"cells [0, 0] to [{columns - 1}, {rows - 1}], of {width} x {height} pixels"
            yield Flaw(f"it reaches outside its atlas: `{texture}` has {cells}", (name,))
        if frame.spacing and frame.span != (1, 1):
            yield Flaw("a tile of several cells needs an atlas with no spacing", ("frame_spacing",))
    elif tile.frames > 1 and tile.kind != "standing":
        across = side * tile.width
        down = side * tile.height
        if height > down and height % down == 0 and width * down < height * across:
            problem = f"each frame of `{texture}` is {width} x {height} pixels, and would be squashed"
            advice = "to cut it as a grid, add `cell: [0, 0]`"
            yield Flaw(f"{problem} into {across} x {down}; {advice}", ("frames",))
