"""A frame as a renderer takes it: runs of packed quads, each from one page of the atlas."""

import functools
import itertools
import struct
from collections.abc import Callable
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.core.color import Color
from engine.core.geometry import new_tuple

if TYPE_CHECKING:
    from engine.backend.atlas import AtlasPage

# Corner, top edge, left edge, texture rectangle, premultiplied colour.
QUAD = struct.Struct("14f")
CORNER = struct.Struct("2f")


class Quads(NamedTuple):
    page: "AtlasPage"
    parts: list[bytes]


class Swarm(NamedTuple):
    page: "AtlasPage"
    looks: tuple[float, ...]
    """The shaders' uniform: for each look, the corner and the side of its square, and whether it turns."""
    is_turned: bool
    offset: tuple[float, float]
    tint: Color
    positions: NDArray[np.float32]
    headings: NDArray[np.float32]
    kinds: NDArray[np.uint8]


class Underlay(NamedTuple):
    """A tree whose canvas has another size. It is drawn on its own, and fitted to the window."""

    size: tuple[int, int]
    runs: list["Run"]


Run = Quads | Swarm | Underlay
Part = tuple[int, "AtlasPage | None", Any]
"""A depth, then a page and some packed quads, or None and a run of another kind."""
LooseQuad = tuple[int, "AtlasPage", float, float, bytes]
"""A depth, a page, the corner's x and y, and the rest of the packed quad."""


def runs_of(parts: list[Part]) -> list[Run]:
    """From back to front. Parts of one depth keep their order."""
    runs: list[Run] = []
    for page, group in itertools.groupby(sorted(parts, key=itemgetter(0)), itemgetter(1)):
        contents = [*map(itemgetter(2), group)]
        runs += contents if page is None else [new_tuple(Quads, (page, contents))]
    return runs


class Drawing:
    """Quads that were made once, at the origin, and can be put anywhere."""

    def __init__(self, quads: list[LooseQuad]) -> None:
        self._groups = []
        for (depth, page), group in itertools.groupby(quads, itemgetter(0, 1)):
            _, _, lefts, tops, rests = zip(*group, strict=True)
            # The x, y and rest of each quad in turn.
            fields = [*itertools.chain(*zip(lefts, tops, rests, strict=True))]
            self._groups.append((depth, page, lefts, tops, fields, _packer(len(lefts))))
        self._at: tuple[float, float] | None = None
        self._parts: list[Part] = []

    def parts_at(self, x: float, y: float) -> list[Part]:
        if (x, y) != self._at:
            parts: list[Part] = []
            for depth, page, lefts, tops, fields, pack in self._groups:
                fields[0::3] = [x + left for left in lefts]
                fields[1::3] = [y + top for top in tops]
                parts.append((depth, page, pack(*fields)))
            self._parts = parts
            self._at = (x, y)
        return self._parts


@functools.lru_cache(maxsize=256)
def _packer(count: int) -> Callable[..., bytes]:
    return struct.Struct(f"{CORNER.format}{QUAD.size - CORNER.size}s" * count).pack
