"""Packs the quads of a Spray all at once, as `Batch` would one by one."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from engine.backend.atlas import AtlasPage
from engine.core.canvas import Place, Spray
from engine.core.color import Color


def packed_spray(
    spray: Spray,
    place: Place,
    tints: list[Color],
    cut: Callable[[int], tuple[AtlasPage, int, int, int, int]],
    glow: bool,
) -> Iterator[tuple[AtlasPage, bytes]]:
    """`tints` replace the spray's own, and `cut` finds a frame in the atlas."""
    x, y, rotation, scale_x, scale_y, _, _ = place
    cos = math.cos(math.radians(rotation))
    sin = math.sin(math.radians(rotation))
    regions = [cut(frame) for frame in range(spray.frames.max() + 1)]
    quads = np.empty((14, len(spray.frames)), np.float32)
    quads[6:10] = np.array([region[1:] for region in regions], np.float32).T.take(spray.frames, axis=1)
    width = quads[8] * spray.sizes * scale_x
    height = quads[9] * spray.sizes * scale_y
    left = spray.x * scale_x - width / 2
    top = spray.y * scale_y - height / 2
    quads[:2] = (x + left * cos - top * sin, y + left * sin + top * cos)
    quads[2:6] = (width * cos, width * sin, -height * sin, height * cos)
    quads[10:] = np.array(tints, np.float32).T.take(spray.tint_indexes, axis=1)
    quads[13] *= spray.opacities
    quads[10:13] *= quads[13]
    if glow:
        quads[13] = 0
    for page in dict.fromkeys(region[0] for region in regions):
        is_on_page = np.array([region[0] is page for region in regions])
        yield page, quads.compress(is_on_page[spray.frames], axis=1).T.tobytes()
