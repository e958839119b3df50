"""The objects of a layer: pictures that are placed freely, walls, and what becomes nodes."""

from typing import NamedTuple

from engine.core.canvas import LINE_HEIGHT
from engine.core.color import BLACK, WHITE, Color
from engine.core.geometry import ONE, ZERO, Rect, Vec2
from engine.modules.tiles.layers import Decal, Layer, MapTile, TileTraits
from engine.modules.tiles.maps.classes import Classes, class_of
from engine.modules.tiles.maps.element import Element
from engine.modules.tiles.maps.files import Files
from engine.modules.tiles.maps.shapes import shape_of
from engine.modules.tiles.maps.tile_sets import FLIP_X, FLIP_Y, NUMBER, SetTile, TileSets
from engine.modules.tiles.maps.tiled_map import MapObject, Property
from engine.modules.tiles.maps.values import TraitReader, read_properties
from engine.modules.tiles.maps.walls import (
    COLLISION_NAMES,
    SHAPE_NAMES,
    WALL_NAMES,
    Walls,
    WallShape,
    by_name,
)
from engine.scenes.errors import error

TILE_ONLY = ("standing", "width", "height", "light", "light_color")
LARGEST_TEXT = 16


class _Merged(NamedTuple):
    """An object, with what it takes from its template."""

    element: Element
    tile: SetTile | None
    properties: dict[str, Property]


class Outer(NamedTuple):
    """A layer, with what it and its groups pass on to their tiles and objects."""

    layer: Layer
    properties: dict[str, Property]
    names: tuple[str, ...]
    """Their names and classes."""

    @property
    def is_scenery(self) -> bool:
        """A layer with parallax is not where it is seen, so it has no walls, light or furniture."""
        return self.layer.parallax != ONE

    def traits(self, own: TileTraits, reader: TraitReader) -> TileTraits:
        """What a tile on it is like."""
        traits = reader.over(own, self.properties)
        if self.is_scenery:
            return TileTraits(solid=False)
        return by_name(traits, self.names, COLLISION_NAMES) if reader.reads_shapes else traits


class ObjectReader:
    def __init__(
        self,
        name: str,
        tile_sets: TileSets,
        files: Files,
        traits: TraitReader,
        classes: Classes,
        walls: Walls,
    ) -> None:
        self._name = name
        self._files = files
        self._traits = traits
        self._classes = classes
        self._walls = walls
        self._tile_sets = {name: tile_sets}

    def read(self, written: Element, outer: Outer) -> Decal | MapObject | None:
        """A picture or a node. A wall is added to the map's walls."""
        merged = self._merged(written)
        element, tile, properties = merged
        repeated = len(tile.clip.frames) + len(tile.properties) if tile else 0
        repeated += sum(len(each.shape.points) for each in tile.shapes) if tile else 0
        self._files.count_values(len(element.children) + repeated, element.at)
        if element.first("text") and not self._traits.reads_shapes:
            return None
        own_class = class_of(element)
        name = own_class or (tile.scene if tile else "")
        defaults = self._classes.defaults(name, element.at)
        if self._classes.is_scene(name, element.at):
            return self._node(merged, outer, name, defaults)
        given = {**(defaults if own_class else {}), **properties}
        if tile is not None:
            if not name:
                self._traits.warn_of_others(properties)
            return self._decal(element, tile, given, outer)
        if self._add_wall(element, given, outer):
            return None
        self._classes.warn_if_missing(name, element.at)
        return self._node(merged, outer, "", {})._replace(has_class=bool(name))

    def _add_wall(self, element: Element, given: dict[str, Property], outer: Outer) -> bool:
        """Returns whether the object is a shape that says if it is a wall."""
        if not self._traits.reads_shapes or element.first("text") or outer.is_scenery:
            return False
        traits = TileTraits()
        for properties in (outer.properties, given):
            # Its `width` or `light` may mean anything.
            own = {key: each for key, each in properties.items() if key not in TILE_ONLY}
            traits = self._traits.over(traits, own)
        names = (class_of(element), element.get("name"))
        traits = by_name(traits, names, SHAPE_NAMES)
        # A layer named Obstacles may also hold a box named Player.
        traits = by_name(traits, outer.names, COLLISION_NAMES if any(names) else SHAPE_NAMES)
        shape = shape_of(element) if traits.one_way or traits.stops is not None else None
        if shape and (traits.one_way or traits.stops):
            shape = shape.mapped(lambda point: point + outer.layer.offset)
            self._walls.add_shape(WallShape(shape, element.at, f"object {element.whole('id', 0)}"), traits)
        return shape is not None

    def _decal(self, element: Element, tile: SetTile, given: dict[str, Property], outer: Outer) -> Decal:
        position, rotation, tint, is_visible = _placing(element, outer.layer)
        _, placed, box = _stretched(element, tile)
        traits = self._traits.over(placed.traits, given)
        if self._traits.reads_shapes:
            traits = by_name(traits, [class_of(element), element.get("name")], WALL_NAMES)
        if traits == placed.traits:
            self._classes.warn_if_missing(class_of(element), element.at)
        placed = placed._replace(traits=outer.traits(traits, self._traits))
        decal = Decal(placed, position, box, rotation, tint if is_visible else tint.faded(0))
        return self._walls.add_decal(decal, tile.shapes_in(element.whole("gid"), box), element.at)

    def _node(self, merged: _Merged, outer: Outer, scene: str, defaults: dict[str, Property]) -> MapObject:
        element, tile, properties = merged
        position, rotation, tint, is_visible = _placing(element, outer.layer)
        size = _size(element)
        middle = size / 2
        placing: dict[str, str | list[str] | list[list[str]]] = {}
        lettering: dict[str, str] = {}
        path = {}
        if tile is not None:
            gid = element.whole("gid")
            size, _, box = _stretched(element, tile)
            middle = box.center
            # A tile with no class of its own has its properties for walls and light.
            properties = {**tile.properties, **properties} if tile.scene else properties
            scale = Vec2(
                size.x / tile.size.x * (-1 if gid & FLIP_X else 1),
                size.y / tile.size.y * (-1 if gid & FLIP_Y else 1),
            )
            if scale != ONE:
                placing["scale"] = _numbers(scale)
        elif text := element.first("text"):
            lettering, middle = _lettering(text, size)
            if not scene:
                defaults = properties
                properties = {}
        elif line := element.first("polygon") or element.first("polyline"):
            middle = ZERO
            points = line.get("points").split()
            self._files.count_values(len(points), element.at)
            placing["points"] = [point.split(",") for point in points]
            path = {"smooth": "false", "loop": "true"} if line.tag == "polygon" else {"smooth": "false"}
        elif min(size) > 0:
            placing["size"] = _numbers(size)
        placing["position"] = _numbers(position + middle.rotated(rotation))
        placing.update(_looks(rotation, tint, is_visible))
        if outer.is_scenery and (scene or lettering):
            self._traits.warn(element.at, "a node does not follow its layer's parallax; only pictures do")
        number = element.whole("id", 0)
        name = element.get("name")
        return MapObject(element.at, number, name, scene, placing, properties, defaults, lettering, path)

    def _merged(self, element: Element) -> _Merged:
        own = self._own(element, self._name)
        if not element.get("template"):
            return own
        name = self._files.resolve(element.get("template"), self._name, element.at)
        template = self._files.element(name, "template", element.at)
        if name not in self._tile_sets:
            self._tile_sets[name] = TileSets(template, name, self._files, self._traits, self._classes)
        first = template.first("object")
        if first is None:
            raise error(template.at, "this template holds no object")
        base = self._own(first, name)
        attributes = {**first.attributes, **element.attributes}
        merged = Element(element.tag, attributes, element.at, element.children + first.children)
        return _Merged(merged, own.tile or base.tile, {**base.properties, **own.properties})

    def _own(self, element: Element, name: str) -> _Merged:
        gid = element.whole("gid", 0)
        tile = self._tile_sets[name].tile(gid, element.at) if gid & NUMBER else None
        return _Merged(element, tile, read_properties(element, self._files, name, self._classes.defaults))


def _placing(element: Element, layer: Layer) -> tuple[Vec2, float, Color, bool]:
    """An object's position, rotation and tint, and whether it is visible."""
    return (
        layer.offset + Vec2(element.number("x", 0.0), element.number("y", 0.0)),
        element.number("rotation", 0.0),
        layer.tint.faded(element.number("opacity", 1.0, 0, 1)),
        layer.is_visible and element.switch("visible", True),
    )


def _size(element: Element) -> Vec2:
    return Vec2(element.number("width", 0.0, least=0), element.number("height", 0.0, least=0))


def _stretched(element: Element, tile: SetTile) -> tuple[Vec2, MapTile, Rect]:
    """A tile object's size, its tile, and its box from its position."""
    width, height = _size(element)
    size = Vec2(width or tile.size.x, height or tile.size.y)
    across, down = tile.tile_set.anchor
    placed = tile.placed(element.whole("gid"), size)
    return size, placed, placed.box.moved(Vec2(-across * size.x, (1 - down) * size.y))


def _lettering(text: Element, box: Vec2) -> tuple[dict[str, str], Vec2]:
    """The properties of a Label for a text, and its position in the text's box."""
    size = min(max(1, round(text.number("pixelsize", 16, least=0) / LINE_HEIGHT)), LARGEST_TEXT)
    align = text.choice("halign", "left", "center", "right", "justify").replace("justify", "left")
    spare = box.y - size * LINE_HEIGHT * (text.text.count("\n") + 1)
    across = {"left": 0, "center": 0.5, "right": 1}[align]
    down = {"top": 0, "center": 0.5, "bottom": 1}[text.choice("valign", "top", "center", "bottom")]
    lettering = {
        "text": text.text,
        "color": str(text.color("color") or BLACK),
        "align": align,
        "size": str(size),
        "wrap": f"{box.x if text.switch('wrap', False) else 0:.4f}",
        "shadow": "false",
    }
    return lettering, Vec2(box.x * across, spare * down)


def _numbers(pair: Vec2) -> list[str]:
    return [f"{part:.4f}" for part in pair]


def _looks(rotation: float, tint: Color, is_visible: bool) -> dict[str, str]:
    """Only the values that differ from the defaults, so that the scene's own values are kept."""
    looks = {}
    if rotation:
        looks["rotation"] = f"{rotation:.4f}"
    if tint[:3] != WHITE[:3]:
        looks["tint"] = str(tint._replace(a=1.0))
    if tint.a != 1:
        looks["opacity"] = f"{tint.a:.4f}"
    if not is_visible:
        looks["visible"] = "false"
    return looks
