"""A frame as a renderer takes it: runs of packed quads, each from one page of the atlas."""

import itertools
import struct
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.core.color import Color

if TYPE_CHECKING:
    from engine.backend.atlas import AtlasPage, Region

# Corner, top edge, left edge, texture rectangle, premultiplied colour.
QUAD = struct.Struct("14f")
CORNER = struct.Struct("2f")


class Quads(NamedTuple):
    page: "AtlasPage"
    parts: list[bytes]


class Swarm(NamedTuple):
    page: "AtlasPage"
    regions: list["Region"]
    rotates: list[bool]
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
        contents = [part[2] for part in group]
        runs += contents if page is None else [Quads(page, contents)]
    return runs


class Drawing:
    """Quads that were made once, at the origin, and can be put anywhere."""

    def __init__(self, quads: list[LooseQuad]) -> None:
        self._groups = [(key, list(group)) for key, group in itertools.groupby(quads, itemgetter(0, 1))]
        self._at: tuple[float, float] | None = None
        self._parts: list[Part] = []

    def parts_at(self, x: float, y: float) -> list[Part]:
        if (x, y) != self._at:
            pack = CORNER.pack
            self._parts = [
                (depth, page, b"".join([pack(x + left, y + top) + rest for _, _, left, top, rest in quads]))
                for (depth, page), quads in self._groups
            ]
            self._at = (x, y)
        return self._parts
