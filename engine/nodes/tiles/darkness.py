import functools
import math
from collections.abc import Iterator

from engine.core.canvas import SCREEN, Canvas, Picture, Stamp
from engine.core.color import Color
from engine.core.geometry import Rect, Vec2
from engine.core.node2d import Node2D
from engine.core.properties import Flaw, Fraction, SpriteName, prop
from engine.nodes.tiles.grid import Grid
from engine.nodes.tiles.tile_map import TileMap

GLOW_SHARE, FLICKER = 0.75, 0.04


class Darkness(Node2D):
    """Night over its parent TileMap, with a pool of light round each tile that gives any."""

    color: Color = prop(Color.parse("#0b0a2c90"), "The shade where no light falls; give it an opacity.")
    texture: SpriteName = prop("fx/glow", "The shape of a pool of light.")
    warmth: Fraction = prop(0.25, "How strongly lights add their own colour.")

    def draw(self, canvas: Canvas) -> None:
        if not isinstance(self.parent, TileMap) or not self.parent.grid.width:
            return
        grid, time = self.parent.grid, self.tree.time
        canvas.picture(_shade(grid, self.color, self.texture))
        across, view = canvas.sprite_size(self.texture).x, SCREEN.moved(-Vec2(*canvas.place[:2]))
        for tile, box in grid.lights:
            if view.grown(tile.light).overlaps(box):
                size = 2 * tile.light * GLOW_SHARE * (1 + FLICKER * math.sin(time * 5 + box.left + box.top))
                tint = tile.light_color.faded(self.warmth)
                canvas.sprite(self.texture, box.center, tint=tint, glow=True, size=size / across)

    def flaws(self) -> Iterator[Flaw]:
        if self.parent is not None and not isinstance(self.parent, TileMap):
            yield Flaw("a Darkness must be a child of the TileMap that it covers")


@functools.lru_cache(maxsize=8)
def _shade(grid: Grid, color: Color, texture: str) -> Picture:
    pools = (Rect.around(box.center, Vec2(2, 2) * max(tile.light, 1)) for tile, box in grid.lights)
    # Twice over, which widens the bright middle of each pool.
    stamps = tuple(Stamp(texture, pool, erase=True) for pool in pools for _ in range(2))
    return Picture((int(grid.bounds.right), int(grid.bounds.bottom)), stamps, color)
