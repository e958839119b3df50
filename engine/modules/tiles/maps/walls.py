"""Which tiles and shapes of a map are walls, and the boxes of those that do not simply fill cells."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import attrs

from engine.assets import limits
from engine.core.geometry import ZERO, Rect, Vec2
from engine.modules.tiles.layers import Decal, MapTile, TileTraits, WallBox
from engine.modules.tiles.maps.shapes import STEP, MapShape, rectangle
from engine.modules.tiles.maps.values import TraitReader, letters_of
from engine.scenes.errors import Location, limit_error

COLLISION_NAMES = re.compile(r"(collision|collider?|collidable|solid|blocked)s?(layer)?")
"""Names that make walls of anything."""
WALL_NAMES = re.compile(rf"{COLLISION_NAMES.pattern}|(wall|obstacle|blocker)s?(layer)?")
"""For a tile or an object. A tile layer named Walls often holds doors and windows too."""
SHAPE_NAMES = re.compile(rf"{WALL_NAMES.pattern}|(ground|platform)s?(layer)?")
"""For a shape, which is not drawn, so it is there to be stood on."""


class WallShape(NamedTuple):
    shape: MapShape
    at: Location
    title: str
    """What a warning calls it."""
    one_way: bool = False


def is_named(names: Iterable[str], pattern: re.Pattern[str]) -> bool:
    return any(pattern.fullmatch(letters_of(name)) for name in names)


def by_name(traits: TileTraits, names: Iterable[str], pattern: re.Pattern[str]) -> TileTraits:
    """A name such as `Collisions` stands for `collides`, unless a property says otherwise."""
    return (
        attrs.evolve(traits, collides=True) if traits.stops is None and is_named(names, pattern) else traits
    )


class Walls:
    """Collects the boxes. In an old replay, only `solid` and `standing` make walls."""

    def __init__(self, cell: Vec2, traits: TraitReader) -> None:
        self.boxes: list[WallBox] = []
        self._cell = cell
        self._traits = traits
        self._work = 0

    def of_tile(self, tile: MapTile, shapes: list[WallShape], offset: Vec2) -> tuple[MapTile, list[WallBox]]:
        """The tile with `solid` set to whether it fills its cells, and otherwise its boxes, from its foot."""
        traits = tile.traits
        if not self._traits.reads_shapes or (not traits.one_way and (traits.solid or traits.stops is False)):
            return _filling(tile, traits.is_solid), []
        cells = Rect(0, -traits.height * self._cell.y, traits.width * self._cell.x, 0)
        boxes = [box for each in shapes for box in self._boxes(each, traits)]
        if not boxes and (traits.one_way or traits.is_solid):
            boxes = [WallBox(cells, traits.one_way, traits.standing)]
        is_on_grid = not (offset.x % self._cell.x or offset.y % self._cell.y)
        fills = boxes == [WallBox(cells, False, traits.standing)] and (is_on_grid or not shapes)
        return _filling(tile, fills), [] if fills else boxes

    def add_decal(self, decal: Decal, shapes: list[WallShape], at: Location) -> Decal:
        """Add the walls of a tile object. `shapes` lie in its `box`."""
        traits = decal.tile.traits
        is_plain = traits.solid or traits.stops is False or not (shapes or traits.stops)
        if not self._traits.reads_shapes or (not traits.one_way and is_plain):
            return decal
        for each in shapes or [WallShape(rectangle(decal.box), at, "this tile object")]:
            shape = each.shape.mapped(lambda point: decal.position + point.rotated(decal.rotation))
            self.add_shape(each._replace(shape=shape), traits)
        return attrs.evolve(decal, tile=_filling(decal.tile, False))

    def add_shape(self, shape: WallShape, traits: TileTraits) -> None:
        self.add(self._boxes(shape, traits), shape.at)

    def add(self, boxes: list[WallBox], at: Location, shift: Vec2 = ZERO) -> None:
        self.boxes += (each._replace(box=each.box.moved(shift)) for each in boxes)
        _check_count(len(self.boxes), at)

    def _boxes(self, wall: WallShape, traits: TileTraits) -> list[WallBox]:
        self._work += wall.shape.work
        _check_count(self._work // 2, wall.at)
        if not wall.shape.is_upright:
            result = f"its wall is made of {STEP}-pixel steps, which a Body does not climb"
            advice = "draw upright rectangles for an exact wall"
            self._traits.warn(wall.at, f"{wall.title} is slanted or round, so {result}; {advice}")
        return [WallBox(box, wall.one_way or traits.one_way, traits.standing) for box in wall.shape.boxes()]


def _filling(tile: MapTile, fills: bool) -> MapTile:
    return tile._replace(traits=attrs.evolve(tile.traits, solid=fills))


def _check_count(count: int, at: Location) -> None:
    if count > limits.MAP_WALLS:
        raise limit_error(at, f"this map's shapes make too many boxes: the limit is {limits.MAP_WALLS:,}")
