"""Tile sets, and the tile that a number in a map stands for."""

import bisect
from collections.abc import Iterator
from typing import NamedTuple

from engine.assets import limits
from engine.core.geometry import ZERO, Rect, Vec2
from engine.core.sheet import Clip, Frame
from engine.modules.tiles.layers import MapTile, TileTraits
from engine.modules.tiles.maps.classes import Classes, class_of
from engine.modules.tiles.maps.element import Element
from engine.modules.tiles.maps.files import Files, MapImage
from engine.modules.tiles.maps.shapes import shape_of
from engine.modules.tiles.maps.tiled_map import Property
from engine.modules.tiles.maps.values import TraitReader, read_properties
from engine.modules.tiles.maps.walls import WALL_NAMES, WallShape, by_name
from engine.scenes.errors import Location, error, limit_error, quoted

FLIP_X = 1 << 31
FLIP_Y = 1 << 30
TRANSPOSE = 1 << 29
NUMBER = (1 << 28) - 1
# The share of a tile object's size that lies left of and above its position.
ANCHORS = {
    "unspecified": (0, 1),
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


class SetTile(NamedTuple):
    """A tile as its set describes it."""

    tile_set: "TiledTileSet"
    clip: Clip[Frame]
    size: Vec2
    scene: str
    properties: dict[str, Property]
    traits: TileTraits
    shapes: tuple[WallShape, ...]
    """Its collision shapes, from its top left corner."""

    def shapes_in(self, gid: int, box: Rect) -> list[WallShape]:
        """Its collision shapes, flipped by the flags in `gid` and stretched as the tile is over a box."""

        def place(point: Vec2) -> Vec2:
            x = point.x / self.size.x
            y = point.y / self.size.y
            if gid & TRANSPOSE:
                x, y = y, x
            x = 1 - x if gid & FLIP_X else x
            y = 1 - y if gid & FLIP_Y else y
            return Vec2(box.left + x * box.size.x, box.top + y * box.size.y)

        return [each._replace(shape=each.shape.mapped(place)) for each in self.shapes]

    def placed(self, gid: int, size: Vec2) -> MapTile:
        """The tile, flipped by the flags in `gid` and stretched to a size."""
        frames = tuple(
            frame._replace(
                flip_x=bool(gid & FLIP_X), flip_y=bool(gid & FLIP_Y), transpose=bool(gid & TRANSPOSE)
            )
            for frame in self.clip.frames
        )
        clip = Clip(frames, self.clip.durations)
        left = self.tile_set.offset.x * size.x / self.size.x
        bottom = self.tile_set.offset.y * size.y / self.size.y
        width, height = reversed(size) if gid & TRANSPOSE else size
        return MapTile(clip, Rect(left, bottom - height, left + width, bottom), self.traits)

    def in_cell(self, gid: int, cell: Vec2) -> MapTile:
        if not self.tile_set.fills_cells:
            return self.placed(gid, self.size)
        if not self.tile_set.keeps_shape:
            return self.placed(gid, cell)
        size = self.size * min(cell.x / self.size.x, cell.y / self.size.y)
        tile = self.placed(gid, size)
        return tile._replace(box=tile.box.moved(Vec2((cell.x - size.x) / 2, (size.y - cell.y) / 2)))


class TiledTileSet:
    """`name` is that of the file that holds it. A tile is read when a map first uses it."""

    def __init__(
        self, element: Element, name: str, files: Files, traits: TraitReader, classes: Classes
    ) -> None:
        self._element = element
        self._name = name
        self._files = files
        self._traits = traits
        self._classes = classes
        files.count_values(len(element.children), element.at)
        self._described = {tile.whole("id"): tile for tile in element.all("tile")}
        self._tiles: dict[int, SetTile] = {}
        offset = element.first("tileoffset")
        side = limits.IMAGE_SIDE
        self.offset = Vec2(*(offset.whole(axis, 0, -side, side) for axis in "xy")) if offset else ZERO
        self.anchor = ANCHORS[element.choice("objectalignment", *ANCHORS)]
        self.fills_cells = element.choice("tilerendersize", "tile", "grid") == "grid"
        self.keeps_shape = element.choice("fillmode", "stretch", "preserve-aspect-fit") != "stretch"
        image = element.first("image")
        self._sheet = image and files.image(image, name)

    def tile(self, number: int, at: Location) -> SetTile:
        if number not in self._tiles:
            self._tiles[number] = self._read(number, at)
        return self._tiles[number]

    def _read(self, number: int, at: Location) -> SetTile:
        part, size = self._image(number, at)
        element = self._described.get(number) or Element("tile", {}, at)
        steps = [step for animation in element.all("animation") for step in animation.all("frame")]
        frames = tuple(self._image(step.whole("tileid"), step.at).part for step in steps)
        durations = tuple(step.whole("duration") / 1000 for step in steps)
        if len(frames) > limits.MAP_PARTS:
            raise limit_error(element.at, f"this tile has too many frames: the limit is {limits.MAP_PARTS}")
        scene = class_of(element)
        properties = read_properties(element, self._files, self._name, self._classes.defaults)
        shapes = tuple(self._shapes(element, number)) if self._traits.reads_shapes else ()
        traits = TileTraits()
        # The properties of a tile that stands for a scene are that scene's.
        if not (scene and self._files.is_scene(scene)):
            traits = self._traits.over(traits, self._classes.defaults(scene, element.at))
            traits = self._traits.over(traits, properties)
            if not scene:
                self._traits.warn_of_others(properties)
        if self._traits.reads_shapes:
            traits = by_name(traits, [scene], WALL_NAMES)
        if traits == TileTraits() and not shapes and not self._classes.defaults(scene, element.at):
            self._classes.warn_if_missing(scene, element.at)
        clip = Clip(frames or (part,), durations or (0,))
        return SetTile(self, clip, Vec2(*size), scene, properties, traits, shapes)

    def _shapes(self, tile: Element, number: int) -> Iterator[WallShape]:
        title = f"a collision shape of tile {number} in {quoted(self._element.get('name'))}"
        for each in (each for group in tile.all("objectgroup") for each in group.all("object")):
            own = read_properties(each, self._files, self._name, self._classes.defaults)
            given = {**self._classes.defaults(class_of(each), each.at), **own}
            traits = self._traits.over(TileTraits(), given)
            if (shape := shape_of(each)) and (traits.one_way or traits.stops is not False):
                self._files.count_values(len(shape.points), each.at)
                yield WallShape(shape, each.at, title, traits.one_way)

    def _image(self, number: int, at: Location) -> MapImage:
        image = self._cell(self._sheet, number) if self._sheet else self._own_image(number)
        if image is None:
            title = quoted(self._element.get("name"))
            raise error(
                at, f"the tile set {title} has no tile {number}; has it lost tiles since this was drawn?"
            )
        return image

    def _cell(self, sheet: MapImage, number: int) -> MapImage | None:
        element = self._element
        width = element.whole("tilewidth", None, 1, limits.IMAGE_SIDE)
        height = element.whole("tileheight", None, 1, limits.IMAGE_SIDE)
        if isinstance(sheet.part.image, str):
            return MapImage(sheet.part, (width, height))
        margin = element.whole("margin", 0)
        spacing = element.whole("spacing", 0)
        columns = (sheet.size[0] - margin + spacing) // (width + spacing)
        rows = (sheet.size[1] - margin + spacing) // (height + spacing)
        if min(columns, rows) < 1 or number >= columns * rows:
            # A replay must play even if the image has changed.
            return None if self._files.carried is None else MapImage(Frame(""), (width, height))
        left = margin + number % columns * (width + spacing)
        top = margin + number // columns * (height + spacing)
        return MapImage(sheet.part._replace(box=(left, top, left + width, top + height)), (width, height))

    def _own_image(self, number: int) -> MapImage | None:
        tile = self._described.get(number)
        source = tile and tile.first("image")
        if tile is None or source is None:
            return None
        part, size = self._files.image(source, self._name)
        side = limits.SHEET_SIDE
        left = tile.whole("x", 0, 0, side)
        top = tile.whole("y", 0, 0, side)
        width = tile.whole("width", size[0], 1, side)
        height = tile.whole("height", size[1], 1, side)
        if isinstance(part.image, str):
            return MapImage(part, (width, height))
        return MapImage(part._replace(box=(left, top, left + width, top + height)), (width, height))


class TileSets:
    """The tile sets of one map or template. Each owns a range of tile numbers."""

    def __init__(
        self, holder: Element, name: str, files: Files, traits: TraitReader, classes: Classes
    ) -> None:
        sets: dict[int, TiledTileSet] = {}
        for element in holder.all("tileset"):
            first = element.whole("firstgid", None, 1, NUMBER)
            if len(sets) == limits.MAP_PARTS:
                raise limit_error(element.at, f"too many tile sets: the limit is {limits.MAP_PARTS}")
            if source := element.get("source"):
                own = files.resolve(source, name, element.at)
                sets[first] = TiledTileSet(
                    files.element(own, "tileset", element.at), own, files, traits, classes
                )
            else:
                sets[first] = TiledTileSet(element, name, files, traits, classes)
        self._sets = sets
        self._firsts = sorted(sets)

    def tile(self, gid: int, at: Location) -> SetTile:
        index = bisect.bisect_right(self._firsts, gid & NUMBER)
        if not index:
            raise error(at, f"no tile set has tile number {gid & NUMBER}")
        first = self._firsts[index - 1]
        return self._sets[first].tile((gid & NUMBER) - first, at)
