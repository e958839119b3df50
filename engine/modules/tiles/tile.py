"""What the characters of a map stand for."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

import attrs

from engine.core.color import Color
from engine.core.node import Node
from engine.core.properties import Count, Flaw, NonNegative, Range, SpriteName, Whole, prop
from engine.core.sheet import Sheet, sheet_of
from engine.nodes.frame_grid import FrameSize, Gap

Cells = Annotated[int, Range(1, 16)]


@attrs.frozen(kw_only=True)
class Tile:
    """One entry of a legend."""

    texture: SpriteName = prop("", "Its sprite, unless it is `empty`. For a wall, the face above open floor.")
    kind: Literal["floor", "wall", "on_floor", "on_wall", "standing", "empty"] = prop(
        "floor",
        "`on_floor` and `standing` borrow the floor beside them, and `on_wall` the wall."
        " `empty` shows what is behind the map. Only it, `floor` and `on_floor` can be walked on.",
    )
    one_way: bool = prop(False, "For a floor, whether it is a platform that stops a Body that comes down.")
    frames: Count = prop(1, "Frames in the sprite: variants, mixed over the map, unless it has `fps`.")
    fps: NonNegative = prop(0.0, "Frames a second, for a standing tile.")
    top: SpriteName = prop("", "For a wall, the sprite where its face is hidden; by default, `texture`.")
    rim: SpriteName = prop("", "For a wall, a sprite stretched as a line round the edges of its top.")
    width: Cells = prop(1, "Cells across. A standing tile is written in every cell that it covers.")
    height: Cells = prop(1, "Cells down. An `on_floor` tile is written once, at its top left.")
    light: Annotated[float, Range(0, 256)] = prop(0.0, "The radius of the light that it gives, in pixels.")
    light_color: Color = prop(Color.parse("orange"), "The colour of that light.")
    cell: tuple[Whole, Whole] | None = prop(None, "Its column and row, from 0, if `texture` is an atlas.")
    top_cell: tuple[Whole, Whole] | None = prop(None, "The same for a wall's top, in `top` or `texture`.")
    frame_size: FrameSize | None = prop(None, "The size of the atlas's cells; by default, the map's.")
    frame_margin: Gap = prop(0, "Pixels between the sheet's edge and its cells.")
    frame_spacing: Gap = prop(0, "Pixels between one cell and the next.")
    sheet: Sheet = attrs.field(init=False, default=attrs.Factory(lambda tile: sheet_of(tile.texture), True))
    """Its texture's sheet. It is a field so that caches notice when the frame durations change."""

    @property
    def is_solid(self) -> bool:
        """Whether it blocks the way."""
        return self.kind not in ("floor", "on_floor", "empty")

    @property
    def is_ground(self) -> bool:
        """Internal: whether it fills its cell by itself, with no floor or wall drawn under it."""
        return self.kind in ("floor", "wall", "empty")

    def __deepcopy__(self, memo: object) -> Self:
        return self


class TileSet(Node):
    """A legend in a scene of its own, for several maps to share."""

    legend: dict[str, Tile] = prop(
        {}, "A tile for each character.", start_only="set the map's own `legend` or `tile_set`"
    )

    def flaws(self) -> Iterator[Flaw]:
        return legend_flaws(self.legend)


def legend_flaws(legend: dict[str, Tile]) -> Iterator[Flaw]:
    for key, tile in legend.items():
        if not tile.texture and tile.kind != "empty":
            yield Flaw("this tile needs a `texture`, or `kind: empty`", ("legend", key))
        if tile.texture and tile.kind == "empty":
            yield Flaw("an `empty` tile shows nothing; remove its `texture`", ("legend", key, "texture"))
        if tile.one_way and tile.kind != "floor":
            yield Flaw("only a `kind: floor` can be `one_way`; remove `kind`", ("legend", key, "one_way"))
        if tile.top_cell and tile.kind != "wall":
            yield Flaw("only a `kind: wall` has a top; remove `top_cell`", ("legend", key, "top_cell"))
        if len(key) != 1 or key.isspace():
            yield Flaw(f"a legend's key is one character and not a space, unlike `{key}`", ("legend", key))
