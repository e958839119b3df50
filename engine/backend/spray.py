"""Packs the quads of a Spray, or of many rectangles, all at once, as `Batch` would one by one."""

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.backend.atlas import AtlasPage
from engine.core.canvas import Place, Spray
from engine.core.color import Color

Numbers = NDArray[np.float64]


def packed_spray(
    spray: Spray,
    place: Place,
    tints: Sequence[Color],
    cut: Callable[[int], tuple[AtlasPage, int, int, int, int]],
    glow: bool,
) -> Iterator[tuple[AtlasPage, bytes]]:
    """`tints` replace the spray's own, and `cut` finds a frame in the atlas."""
    regions = [cut(frame) for frame in range(spray.frames.max() + 1)]
    quads = np.empty((14, len(spray.frames)), np.float32)
    quads[6:10] = np.array([region[1:] for region in regions], np.float32).T.take(spray.frames, axis=1)
    width = quads[8] * spray.sizes * place.scale_x
    height = quads[9] * spray.sizes * place.scale_y
    left = spray.x * place.scale_x - width / 2
    top = spray.y * place.scale_y - height / 2
    set_edges(quads, place[:3], left, top, width, height)
    quads[10:] = np.array(tints, np.float32).T.take(spray.tint_indexes, axis=1)
    quads[13] *= spray.opacities
    quads[10:13] *= quads[13]
    if glow:
        quads[13] = 0
    for page in dict.fromkeys(region[0] for region in regions):
        is_on_page = np.array([region[0] is page for region in regions])
        yield page, quads.compress(is_on_page[spray.frames], axis=1).T.tobytes()


def packed_rects(
    boxes: Numbers,
    place: Place,
    colors: Sequence[Color],
    indexes: NDArray[np.intp],
    turns: Sequence[float],
    source: tuple[int, ...],
) -> bytes:
    """`source` is a white pixel of the atlas."""
    x, y, rotation, across, down, _, _ = place
    quads = _colored_quads(tuple(colors), source).take(indexes, axis=0)
    left, top, right, bottom = boxes
    edges = (left, top, right - left, bottom - top)
    if across != 1 or down != 1:
        edges = (left * across, top * down, edges[2] * across, edges[3] * down)
    if len(turns) == 1:
        set_edges(quads.T, (x, y, rotation + turns[0]), *edges)
    else:
        quads = quads[None].repeat(len(turns), axis=0)
        set_edges(quads.transpose(2, 0, 1), (x, y, rotation + np.array(turns)[:, None]), *edges)
    return quads.tobytes()


@functools.lru_cache(maxsize=16)
def _colored_quads(colors: tuple[Color, ...], source: tuple[int, ...]) -> NDArray[np.float32]:
    return np.array(
        [(0, 0, 0, 0, 0, 0, *source, r * a, g * a, b * a, a) for r, g, b, a in colors], np.float32
    )


def set_edges(
    quads: NDArray[np.float32], origin: Any, left: Numbers, top: Numbers, width: Numbers, height: Numbers
) -> None:
    """Fill the first six rows. `origin` is an x, a y and a rotation, for all the quads or for each."""
    x, y, rotation = origin
    if np.count_nonzero(rotation) if isinstance(rotation, np.ndarray) else rotation:
        cos, sin = turned(rotation)
        quads[0] = x + left * cos - top * sin
        quads[1] = y + left * sin + top * cos
        quads[2] = width * cos
        quads[3] = width * sin
        quads[4] = -height * sin
        quads[5] = height * cos
    else:
        quads[0] = x + left
        quads[1] = y + top
        quads[2] = width
        quads[3:5] = 0
        quads[5] = height


def turned(degrees: Any) -> tuple[Any, Any]:
    radians = np.radians(degrees)
    return np.cos(radians), np.sin(radians)
