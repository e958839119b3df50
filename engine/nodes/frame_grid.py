"""Checks that a grid of frames fits the image that it is cut from."""

import math
from collections.abc import Iterator
from typing import Annotated

from engine.assets.limits import IMAGE_SIDE
from engine.core.canvas import Canvas
from engine.core.geometry import Vec2
from engine.core.properties import Flaw, Range
from engine.core.sheet import Frame, Pair, sheet_of

Side = Annotated[int, Range(1, IMAGE_SIDE)]
FrameSize = tuple[Side, Side]
Gap = Annotated[int, Range(0, IMAGE_SIDE)]


def frame_size_of(canvas: Canvas, sprite: str, frames: int) -> Vec2:
    """The size of one frame, whether the frames lie side by side or a GIF or JSON file defines them."""
    return canvas.sprite_size(Frame(sprite, grid=(frames, 1)))


def grid_of(frame: Frame) -> Pair:
    """The columns and rows of its sheet, or zeros if they are unknown: a replay has no image sizes."""
    sheet = sheet_of(frame.image)
    if frame.size:
        return frame.fit(sheet.size)[0] if sheet.size else (0, 0)
    if frame.grid == (1, 1) and frame.uses_frames_of(sheet):
        return len(sheet.milliseconds), 1
    return frame.grid


def grid_flaws(frame: Frame) -> Iterator[Flaw]:
    name = frame.image
    sheet = sheet_of(name)
    if sheet.size is None or frame.uses_frames_of(sheet):
        return
    defined = len(sheet.milliseconds)
    if sheet.is_gif:
        advice = f"give it `frames: 1` or `frames: {defined}`, and no other grid"
        yield Flaw(f"`{name}` is a GIF of {defined} frames; {advice}", ("texture",))
        return
    width, height = sheet.size
    found = f"`{name}` is {width} x {height} pixels"
    (columns, rows), size = frame.fit(sheet.size)
    if frame.size:
        if not columns * rows:
            yield Flaw(f"{found}, so no frame of {size[0]} x {size[1]} fits in it", ("frame_size",))
        return
    gaps = ", less its margin and spacing," if frame.margin or frame.spacing else ""
    for key, whole, count, side in (("frames", width, columns, size[0]), ("rows", height, rows, size[1])):
        room = whole - 2 * frame.margin + frame.spacing
        if side < 1 or room % count:
            advice = f"correct `{key}`, or make the picture {'wider' if key == 'frames' else 'taller'}"
            fit = count * (max(1, math.ceil(room / count) - frame.spacing) + frame.spacing) + whole - room
            problem = f"{found}, which{gaps} does not divide into {count} {key}"
            yield Flaw(f"{problem}; {advice}: {fit} pixels would do", (key,))
            return
    # The last of several rows may be partly empty.
    fewest = (rows - 1) * columns + 1 if rows > 1 else columns
    if defined > 1 and not fewest <= defined <= rows * columns:
        cause = f"the JSON of `{name}` marks out {defined} frames, but this cuts it into {columns * rows}"
        yield Flaw(f"{cause}; correct `frames`, or remove the JSON", ("texture",), is_warning=True)
