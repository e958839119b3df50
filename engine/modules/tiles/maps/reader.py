"""From a Tiled map's file to a checked `TiledMap`. What is not supported is refused by name."""

import math
from collections import Counter

import attrs

from engine.assets import limits
from engine.core import rules
from engine.core.canvas import CANVAS_SIDES
from engine.core.color import WHITE
from engine.core.geometry import ONE, ZERO, Rect, Vec2
from engine.core.sheet import Clip
from engine.modules.tiles.layers import (
    Decal,
    DecalLayer,
    ImageLayer,
    Layer,
    MapLayout,
    MapTile,
    TileLayer,
    TileTraits,
)
from engine.modules.tiles.maps.cells import read_cells
from engine.modules.tiles.maps.classes import Classes
from engine.modules.tiles.maps.element import Element
from engine.modules.tiles.maps.files import Files
from engine.modules.tiles.maps.infinite import InfiniteMap
from engine.modules.tiles.maps.objects import ObjectReader, Outer
from engine.modules.tiles.maps.tile_sets import NUMBER, TileSets
from engine.modules.tiles.maps.tiled_map import MapObject, Property, TiledMap
from engine.modules.tiles.maps.values import TraitReader, read_properties
from engine.modules.tiles.maps.walls import WALL_NAMES, Walls, is_named
from engine.scenes.errors import ContentError, Mistakes, error, limit_error, quoted
from engine.scenes.library import Library

LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
OPEN = (TileTraits(), TileTraits(solid=False), TileTraits(collides=False))
MOST_PARALLAX = 1000
SMALLEST_AREA = 1024 * 1024
"""For the limit on overlap, a smaller map counts as this many pixels."""


class MapReader:
    def __init__(self, root: Element, file: str, files: Files, library: Library, mistakes: Mistakes) -> None:
        _refuse_other_kinds(root)
        self._root = root
        self._file = file
        self._files = files
        self._mistakes = mistakes
        self._cell = (
            root.whole("tilewidth", None, 1, limits.IMAGE_SIDE),
            root.whole("tileheight", None, 1, limits.IMAGE_SIDE),
        )
        cell = Vec2(*self._cell)
        self._infinite = InfiniteMap(root, cell) if root.switch("infinite", False) else None
        self._size = _checked(self._infinite.size, root) if self._infinite else _size_of(root)
        self._origin = (
            Vec2(-self._infinite.left * cell.x, -self._infinite.top * cell.y) if self._infinite else ZERO
        )
        """Where Tiled's 0, 0 is, from the map's top left corner."""
        self._parallax_origin = self._origin + Vec2(
            *(root.number(f"parallaxorigin{axis}", 0.0) for axis in "xy")
        )
        if math.prod(self._size) * math.prod(self._cell) > limits.MAP_SQUARES * math.gcd(*self._cell) ** 2:
            limit = f"cut into squares, they may come to {limits.MAP_SQUARES:,}"
            raise limit_error(root.at, f"this map's oblong cells are past the limit: {limit}")
        self._order = root.choice("renderorder", "right-down", "right-up", "left-down", "left-up")
        self._rules = library.rules
        self._traits = TraitReader(library.converter, mistakes, self._rules >= rules.SHAPES_ARE_WALLS)
        self._classes = Classes(file, files, library, self._traits)
        self._walls = Walls(cell, self._traits)
        self._tile_sets = TileSets(root, file, files, self._traits, self._classes)
        self._object_reader = ObjectReader(
            file, self._tile_sets, files, self._traits, self._classes, self._walls
        )
        self._has_nodes = False
        self._named_walls: Element | None = None
        self._layers: list[Layer] = []
        self._objects: list[MapObject] = []
        self._count = Counter[str]()

    def read(self, name: str) -> TiledMap:
        root = self._root
        for key, given in self._properties(root).items():
            self._traits.warn(
                given.at, f"the map's property {quoted(key)} does nothing; settings go in the scene"
            )
        self._read_group(root, Outer(Layer(offset=self._origin), {}, ()))
        self._warn_of_open_walls()
        layout = MapLayout(
            *self._size,
            self._cell,
            tuple(self._layers),
            root.color("backgroundcolor"),
            tuple(self._walls.boxes),
            self._parallax_origin,
        )
        return TiledMap(
            name=name,
            texts=tuple(self._files.texts.items()),
            images=tuple(self._files.images.items()),
            rules=self._rules,
            missing_scenes=frozenset(self._classes.missing),
            layout=layout,
            objects=tuple(self._objects),
            warnings=tuple(self._mistakes.warnings),
        )

    def _warn_of_open_walls(self) -> None:
        solids = (next(layer.find_traits(lambda each: each.is_solid), None) for layer in self._layers)
        if self._named_walls is not None and not self._walls.boxes and not any(solids):
            name = quoted(self._named_walls.get("name"))
            advice = f"give the layer {name} the property `solid`, true or false"
            self._traits.warn(self._named_walls.at, f"nothing in this map stops a Body; {advice}")

    def _properties(self, element: Element) -> dict[str, Property]:
        own = read_properties(element, self._files, self._file, self._classes.defaults)
        return {**self._classes.defaults(element.get("class"), element.at), **own}

    def _read_group(self, group: Element, outer: Outer) -> None:
        for element in group.children:
            if element.tag not in LAYER_TAGS:
                continue
            self._count_toward_limit(element, "layers", 1, limits.MAP_PARTS)
            with self._mistakes:
                layer = self._inside(outer.layer, element)
                own = self._properties(element)
                self._traits.warn_of_others(own)
                names = (*outer.names, element.get("name"), element.get("class"))
                inner = Outer(layer, {**outer.properties, **own}, names)
                if inner.is_scenery and self._traits.over(TileTraits(), own) not in OPEN:
                    self._traits.warn(element.at, "a layer with parallax has no walls, furniture or light")
                if element.tag == "group":
                    self._read_group(element, inner)
                elif element.tag == "layer":
                    self._read_tiles(element, inner)
                elif element.tag == "objectgroup":
                    self._read_objects(element, inner)
                else:
                    self._read_image(element, layer)

    def _inside(self, outer: Layer, element: Element) -> Layer:
        across, down = (
            element.number(f"parallax{axis}", 1.0, -MOST_PARALLAX, MOST_PARALLAX) for axis in "xy"
        )
        if (mode := element.get("mode", "normal")) != "normal":
            raise error(element.at, f"the blend mode {quoted(mode)} is not supported; set it to Normal")
        tint = (element.color("tintcolor") or WHITE).faded(element.number("opacity", 1.0, 0, 1))
        return Layer(
            offset=outer.offset + Vec2(element.number("offsetx", 0.0), element.number("offsety", 0.0)),
            tint=outer.tint.times(tint),
            parallax=Vec2(outer.parallax.x * across, outer.parallax.y * down),
            is_visible=outer.is_visible and element.switch("visible", True),
            is_in_front=self._has_nodes,
        )

    def _read_tiles(self, element: Element, outer: Outer) -> None:
        layer = outer.layer
        width, height = self._size if self._infinite else _size_of(element, self._size)
        self._count_toward_limit(element, "cells in its layers", width * height, limits.MAP_LAYER_CELLS)
        data = element.first("data")
        if data is None:
            raise error(element.at, "this layer has no `data`")
        cells = self._infinite.cells(data) if self._infinite else read_cells(data, width, height)
        cell = Vec2(*self._cell)
        moved = layer.offset + Vec2(element.number("x", 0.0) * cell.x, element.number("y", 0.0) * cell.y)
        # The cells of an infinite map already start at its top left corner.
        moved -= self._origin
        tiles = {}
        walls = {}
        for gid, count in Counter(cells).items():
            if not gid & NUMBER:
                continue
            try:
                found = self._tile_sets.tile(gid, data.at)
            except ContentError as cause:
                row, column = divmod(cells.index(gid), width)
                place = f"in column {column} and row {row}, from 0"
                raise type(cause)(
                    each._replace(message=f"{place}: {each.message}") if each.at == data.at else each
                    for each in cause.mistakes
                ) from None
            if found.scene and self._files.is_scene(found.scene):
                advice = "place it on an object layer, with Insert Tile"
                self._traits.warn(
                    element.at, f"on a tile layer, {quoted(found.scene)} is only a picture; {advice}"
                )
            tile = found.in_cell(gid, cell)
            tile = tile._replace(traits=outer.traits(tile.traits, self._traits))
            tiles[gid], walls[gid] = self._walls.of_tile(tile, found.shapes_in(gid, tile.box), moved)
            self._check_overlap(element, count * tile.box.size.x * tile.box.size.y)
        common = {**attrs.asdict(layer, recurse=False), "offset": moved, "cell": cell, "order": self._order}
        result = TileLayer(**common, width=width, height=height, cells=cells, tiles=tiles)
        if tiles:
            self._layers.append(result)
            if is_named(outer.names, WALL_NAMES) and outer.traits(TileTraits(), self._traits).stops is None:
                self._named_walls = element
        for index, gid in enumerate(cells if any(walls.values()) else ()):
            if boxes := walls.get(gid):
                self._walls.add(boxes, element.at, result.foot(index % width, index // width))

    def _read_objects(self, element: Element, outer: Outer) -> None:
        decals = []
        for each in element.all("object"):
            self._count_toward_limit(each, "objects", 1, limits.NODES)
            with self._mistakes:
                found = self._object_reader.read(each, outer)
                if isinstance(found, Decal):
                    decals.append(found)
                elif found is not None:
                    is_straight = self._rules >= rules.MAP_PATHS_ARE_STRAIGHT
                    self._objects.append(found if is_straight else found._replace(path={}))
                    self._has_nodes |= bool(found.scene or (found.name and not found.lettering))
        if element.choice("draworder", "topdown", "index") == "topdown":
            decals.sort(key=lambda decal: decal.position.y)
        if decals:
            common = attrs.asdict(outer.layer, recurse=False)
            self._layers.append(DecalLayer(**common, cell=Vec2(*self._cell), decals=tuple(decals)))

    def _read_image(self, element: Element, layer: Layer) -> None:
        source = element.first("image")
        if source is None or not (source.get("source") or source.children):
            return
        part, size = self._files.image(source, self._file)
        tile = MapTile(Clip((part,), (0,)), Rect(0, 0, *size), TileTraits())
        repeats = (element.switch("repeatx", False), element.switch("repeaty", False))
        # Before Tiled 0.15, an image layer had a position and no offset.
        moved = layer.offset + Vec2(element.number("x", 0.0), element.number("y", 0.0))
        common = {**attrs.asdict(layer, recurse=False), "offset": moved}
        area = Rect(0, 0, self._size[0] * self._cell[0], self._size[1] * self._cell[1])
        if layer.parallax != ONE:
            # It slides under the view, so it must repeat as far as the view can get.
            reach = max(area) + max(map(abs, self._parallax_origin)) + CANVAS_SIDES[-1]
            area = area.grown(math.ceil(reach * (1 + max(map(abs, layer.parallax)))))
        self._layers.append(ImageLayer(**common, tile=tile, repeats=repeats, area=area))

    def _count_toward_limit(self, element: Element, what: str, amount: int, limit: int) -> None:
        self._count[what] += amount
        if self._count[what] > limit:
            raise limit_error(element.at, f"this map has too many {what}: the limit is {limit:,}")

    def _check_overlap(self, element: Element, pixels: float) -> None:
        """Large tiles in every cell of a fine grid would take minutes to draw."""
        self._count["pixels"] += int(pixels)
        area = max(math.prod(self._size) * math.prod(self._cell), SMALLEST_AREA)
        if self._count["pixels"] > limits.MAP_OVERLAP * area:
            limit = f"together they may cover the map {limits.MAP_OVERLAP} times"
            raise limit_error(element.at, f"this map's tiles overlap past the limit: {limit}")


def _refuse_other_kinds(root: Element) -> None:
    orientation = root.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        kind = orientation if orientation.isalpha() and len(orientation) < 20 else quoted(orientation)
        raise error(root.at, f"{kind} maps are not supported; only orthogonal ones are")


def _size_of(element: Element, default: tuple[int | None, int | None] = (None, None)) -> tuple[int, int]:
    width = element.whole("width", default[0], least=1)
    height = element.whole("height", default[1], least=1)
    return _checked((width, height), element)


def _checked(size: tuple[int, int], element: Element) -> tuple[int, int]:
    width, height = size
    if max(width, height) > limits.MAP_SIDE or width * height > limits.MAP_CELLS:
        limit = f"{limits.MAP_SIDE} cells each way, and {limits.MAP_CELLS:,} in all"
        raise limit_error(element.at, f"this map is too large: the limit is {limit}")
    return width, height
