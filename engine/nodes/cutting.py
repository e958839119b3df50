"""Holding a grid of frames against the file that it is cut from."""

import math
from collections.abc import Iterator
from typing import Annotated

from engine.assets.limits import IMAGE_SIDE
from engine.core.canvas import Canvas, Part
from engine.core.geometry import Vec2
from engine.core.properties import Caution, Flaw, Range
from engine.core.sheet import Cut, Texture

Side = Annotated[int, Range(1, IMAGE_SIDE)]
FrameSize = tuple[Side, Side]
Gap = Annotated[int, Range(0, IMAGE_SIDE)]


def frame_size_of(canvas: Canvas, sprite: str, frames: int) -> Vec2:
    """Whether its frames lie side by side, or a GIF or Aseprite's JSON marks them out."""
    return canvas.sprite_size(Part(sprite, cut=Cut(grid=(frames, 1))))


def own_count(texture: str, cut: Cut) -> int | None:
    """How many frames a GIF or Aseprite's JSON marks out, if those are the ones that are drawn."""
    if not isinstance(texture, Texture) or texture.timing is None:
        return None
    count = len(texture.timing.milliseconds)
    return count if cut.takes_own(count) else None


def grid_in(texture: str, cut: Cut) -> tuple[int, int] | None:
    """The columns and rows there are, if that can be known: a replay has no sizes."""
    if cut.size is None:
        return (own_count(texture, cut) or 1, 1) if cut.grid == (1, 1) else cut.grid
    return cut.fit(texture.size)[0] if isinstance(texture, Texture) and texture.size else None


def cut_flaws(texture: str, cut: Cut) -> Iterator[Flaw]:
    if not isinstance(texture, Texture) or texture.size is None or own_count(texture, cut):
        return
    if texture.is_gif and texture.timing:
        count = len(texture.timing.milliseconds)
        advice = f"give it `frames: 1` or `frames: {count}`, and no other grid"
        yield Flaw(f"`{texture}` is a GIF of {count} frames; {advice}", ("texture",))
        return
    width, height = texture.size
    found = f"`{texture}` is {width} x {height} pixels"
    (columns, rows), size = cut.fit(texture.size)
    if cut.size:
        if not columns * rows:
            yield Flaw(f"{found}, so no frame of {size[0]} x {size[1]} fits in it", ("frame_size",))
        return
    gaps = ", less its margin and spacing," if cut.margin or cut.spacing else ""
    for name, whole, count, side in (("frames", width, columns, size[0]), ("rows", height, rows, size[1])):
        room = whole - 2 * cut.margin + cut.spacing
        if side < 1 or room % count:
            advice = f"correct `{name}`, or make the picture {'wider' if name == 'frames' else 'taller'}"
            fit = count * (max(1, math.ceil(room / count) - cut.spacing) + cut.spacing) + whole - room
            problem = f"{found}, which{gaps} does not divide into {count} {name}"
            yield Flaw(f"{problem}; {advice}: {fit} pixels would do", (name,))
            return
    count = len(texture.timing.milliseconds) if texture.timing else 0
    # The last of several rows may be part empty.
    fewest = (rows - 1) * columns + 1 if rows > 1 else columns
    if count > 1 and not fewest <= count <= rows * columns:
        cause = f"the JSON of `{texture}` marks out {count} frames, but this cuts it into {columns * rows}"
        yield Caution(f"{cause}; correct `frames`, or remove the JSON", ("texture",))
