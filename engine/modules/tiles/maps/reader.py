"""From a Tiled map's file to a checked `TiledMap`. What is not supported is refused by name."""

import math
from collections import Counter
from collections.abc import Callable, Mapping

import attrs

from engine.assets import limits
from engine.assets.folders import Folders, OutsideFolders, find_in, shown
from engine.core.color import WHITE
from engine.core.geometry import Rect, Vec2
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
from engine.modules.tiles.maps.children import Children, Packed
from engine.modules.tiles.maps.element import Element
from engine.modules.tiles.maps.files import Files
from engine.modules.tiles.maps.objects import ObjectReader
from engine.modules.tiles.maps.tile_sets import NUMBER, TileSets
from engine.modules.tiles.maps.tiled_map import MapObject, Property, TiledMap
from engine.modules.tiles.maps.values import TraitReader, read_properties
from engine.scenes import document
from engine.scenes.advice import suggest_file
from engine.scenes.converter import Converter
from engine.scenes.document import Document, Value
from engine.scenes.errors import ContentError, Location, Mistakes, error, limit_error, quoted
from engine.scenes.importer import Importer
from engine.scenes.library import Library

LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
SMALLEST_AREA = 1024 * 1024
"""For the limit on overlap, a smaller map counts as this many pixels."""


class _MapImporter(Importer):
    def read(self, name: str, at: Location, library: Library) -> TiledMap:
        mistakes = Mistakes()
        file = _file_of(name, at, library.folders, library.carried or {}, mistakes)
        files = Files(library.folders, library.carried)
        with mistakes:
            root = files.element(file, "map", at)
            result = _Reader(root, file, files, library.converter, mistakes).read(name)
        mistakes.raise_any()
        return result

    def children(
        self,
        imported: TiledMap,
        scene: Document,
        inherited: dict[str, Packed],
        include: Callable[[Value], Packed],
        mistakes: Mistakes,
    ) -> document.Mapping:
        return Children(scene, inherited, include, mistakes).of(imported)


MAP = _MapImporter("maps", ".tmx", (".tmj",))
TILED_SUFFIXES = (*MAP.suffixes, ".tsx", ".tsj", ".tx", ".tj", ".json")
"""Maps, tile sets and templates."""


def _file_of(
    name: str, at: Location, folders: Folders, carried: Mapping[str, str], mistakes: Mistakes
) -> str:
    suffixes = ("",) if name.lower().endswith(MAP.suffixes) else MAP.suffixes
    for suffix in suffixes:
        if f"assets/maps/{name}{suffix}" in carried:
            return f"maps/{name}{suffix}"
    try:
        path = folders.find("maps", name, *suffixes)
        other = path or folders.find("maps", name.removesuffix(".json"), ".json")
    except OutsideFolders as cause:
        raise error(at, f"{quoted(name)} is outside the data folders: {cause}") from None
    if path is None:
        advice = suggest_file(name, folders.names("maps", *MAP.suffixes)) or " in the `assets` folder"
        advice = f"; rename {shown(other)} to end in .tmj" if other else advice
        wanted = quoted(f"maps/{name}{suffixes[0]}") + (" or `.tmj`" if suffixes[0] else "")
        raise error(at, f"there is no file {wanted}{advice}")
    if not suffixes[0]:
        return f"maps/{name}"
    if path.suffix.lower() == ".tmx" and find_in(path.parent, f"{path.stem}.tmj"):
        mistakes.warn(at, f"{shown(path)} is read, and not the .tmj beside it; add the suffix that you mean")
    return f"maps/{name}{path.suffix.lower()}"


class _Reader:
    def __init__(
        self, root: Element, file: str, files: Files, converter: Converter, mistakes: Mistakes
    ) -> None:
        _refuse_other_kinds(root)
        self._root = root
        self._file = file
        self._files = files
        self._mistakes = mistakes
        self._size = _size_of(root)
        self._cell = (
            root.whole("tilewidth", None, 1, limits.IMAGE_SIDE),
            root.whole("tileheight", None, 1, limits.IMAGE_SIDE),
        )
        if math.prod(self._size) * math.prod(self._cell) > limits.MAP_SQUARES * math.gcd(*self._cell) ** 2:
            limit = f"cut into squares, they may come to {limits.MAP_SQUARES:,}"
            raise limit_error(root.at, f"this map's oblong cells are past the limit: {limit}")
        self._order = root.choice("renderorder", "right-down", "right-up", "left-down", "left-up")
        self._traits = TraitReader(converter, mistakes)
        self._tile_sets = TileSets(root, file, files, self._traits)
        self._object_reader = ObjectReader(file, self._tile_sets, files, self._traits)
        self._layers: list[Layer] = []
        self._objects: list[MapObject] = []
        self._count = Counter[str]()

    def read(self, name: str) -> TiledMap:
        root = self._root
        for key, given in read_properties(root, self._files, self._file).items():
            self._traits.warn(
                given.at, f"the map's property {quoted(key)} does nothing; settings go in the scene"
            )
        self._read_group(root, Layer(), {})
        return TiledMap(
            name=name,
            texts=tuple(self._files.texts.items()),
            images=tuple(self._files.images.items()),
            layout=MapLayout(*self._size, self._cell, tuple(self._layers), root.color("backgroundcolor")),
            objects=tuple(self._objects),
            warnings=tuple(self._mistakes.warnings),
        )

    def _read_group(self, group: Element, outer: Layer, inherited: dict[str, Property]) -> None:
        for element in group.children:
            if element.tag not in LAYER_TAGS:
                continue
            self._count_toward_limit(element, "layers", 1, limits.MAP_PARTS)
            with self._mistakes:
                layer = self._inside(outer, element)
                own = read_properties(element, self._files, self._file)
                self._traits.warn_of_others(own)
                properties = {**inherited, **own}
                if element.tag == "group":
                    self._read_group(element, layer, properties)
                elif element.tag == "layer":
                    self._read_tiles(element, layer, properties)
                elif element.tag == "objectgroup":
                    self._read_objects(element, layer, properties)
                else:
                    self._read_image(element, layer)

    def _inside(self, outer: Layer, element: Element) -> Layer:
        if (element.number("parallaxx", 1.0), element.number("parallaxy", 1.0)) != (1, 1):
            advice = "set its Parallax Factor to 1, and use a ParallaxLayer node"
            raise error(element.at, f"layers with parallax are not supported; {advice}")
        if (mode := element.get("mode", "normal")) != "normal":
            raise error(element.at, f"the blend mode {quoted(mode)} is not supported; set it to Normal")
        tint = (element.color("tintcolor") or WHITE).faded(element.number("opacity", 1.0, 0, 1))
        return Layer(
            offset=outer.offset + Vec2(element.number("offsetx", 0.0), element.number("offsety", 0.0)),
            tint=outer.tint.times(tint),
            is_visible=outer.is_visible and element.switch("visible", True),
            is_in_front=any(each.scene or each.name for each in self._objects),
        )

    def _read_tiles(self, element: Element, layer: Layer, properties: dict[str, Property]) -> None:
        width, height = _size_of(element, self._size)
        self._count_toward_limit(element, "cells in its layers", width * height, limits.MAP_LAYER_CELLS)
        data = element.first("data")
        if data is None:
            raise error(element.at, "this layer has no `data`")
        cells = read_cells(data, width, height)
        cell = Vec2(*self._cell)
        tiles = {}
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
            tiles[gid] = tile._replace(traits=self._traits.over(tile.traits, properties))
            self._check_overlap(element, count * tile.box.size.x * tile.box.size.y)
        moved = layer.offset + Vec2(element.number("x", 0.0) * cell.x, element.number("y", 0.0) * cell.y)
        common = {**attrs.asdict(layer, recurse=False), "offset": moved, "cell": cell, "order": self._order}
        if tiles:
            self._layers.append(TileLayer(**common, width=width, height=height, cells=cells, tiles=tiles))

    def _read_objects(self, element: Element, layer: Layer, properties: dict[str, Property]) -> None:
        decals = []
        for each in element.all("object"):
            self._count_toward_limit(each, "objects", 1, limits.NODES)
            with self._mistakes:
                found = self._object_reader.read(each, layer)
                if isinstance(found, Decal):
                    traits = self._traits.over(found.tile.traits, properties)
                    decals.append(attrs.evolve(found, tile=found.tile._replace(traits=traits)))
                elif found is not None:
                    self._objects.append(found)
        if element.choice("draworder", "topdown", "index") == "topdown":
            decals.sort(key=lambda decal: decal.position.y)
        if decals:
            common = attrs.asdict(layer, recurse=False)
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
        map_size = Vec2(self._size[0] * self._cell[0], self._size[1] * self._cell[1])
        self._layers.append(ImageLayer(**common, tile=tile, repeats=repeats, map_size=map_size))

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
    mistakes = Mistakes()
    orientation = root.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        kind = orientation if orientation.isalpha() and len(orientation) < 20 else quoted(orientation)
        mistakes.add(root.at, f"{kind} maps are not supported; only orthogonal ones are")
    if root.switch("infinite", False):
        mistakes.add(root.at, "infinite maps are not supported; untick Infinite in Map > Map Properties")
    mistakes.raise_any()


def _size_of(element: Element, default: tuple[int | None, int | None] = (None, None)) -> tuple[int, int]:
    width = element.whole("width", default[0], least=1)
    height = element.whole("height", default[1], least=1)
    if max(width, height) > limits.MAP_SIDE or width * height > limits.MAP_CELLS:
        limit = f"{limits.MAP_SIDE} cells each way, and {limits.MAP_CELLS:,} in all"
        raise limit_error(element.at, f"this map is too large: the limit is {limit}")
    return width, height
