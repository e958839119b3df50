"""The objects of a layer: pictures that are placed freely, and what becomes nodes."""

from typing import NamedTuple

from engine.core.color import WHITE, Color
from engine.core.geometry import ONE, Rect, Vec2
from engine.modules.tiles.layers import Decal, Layer
from engine.modules.tiles.maps.element import Element
from engine.modules.tiles.maps.files import Files
from engine.modules.tiles.maps.tile_sets import FLIP_X, FLIP_Y, NUMBER, SetTile, TileSets
from engine.modules.tiles.maps.tiled_map import MapObject, Property
from engine.modules.tiles.maps.values import TraitReader, read_properties
from engine.scenes.errors import error


class _Merged(NamedTuple):
    """An object, with what it takes from its template."""

    element: Element
    tile: SetTile | None
    properties: dict[str, Property]


class ObjectReader:
    def __init__(self, name: str, tile_sets: TileSets, files: Files, traits: TraitReader) -> None:
        self._name = name
        self._files = files
        self._traits = traits
        self._tile_sets = {name: tile_sets}

    def read(self, written: Element, layer: Layer) -> Decal | MapObject | None:
        element, tile, properties = self._merged(written)
        repeated = len(tile.clip.frames) + len(tile.properties) if tile else 0
        self._files.count_values(len(element.children) + repeated, element.at)
        is_visible = layer.is_visible and element.switch("visible", True)
        if element.first("text"):
            if is_visible:
                raise error(element.at, "text objects are not supported; use a Label, or hide this one")
            return None
        tint = layer.tint.faded(element.number("opacity", 1.0, 0, 1))
        position = layer.offset + Vec2(element.number("x", 0.0), element.number("y", 0.0))
        rotation = element.number("rotation", 0.0)
        size = Vec2(element.number("width", 0.0, least=0), element.number("height", 0.0, least=0))
        box = Rect(0, 0, *size)
        scene = element.get("class") or element.get("type") or (tile.scene if tile else "")
        placing: dict[str, str | list[str] | list[list[str]]] = {}
        if tile is not None:
            gid = element.whole("gid")
            size = Vec2(size.x or tile.size.x, size.y or tile.size.y)
            across, down = tile.tile_set.anchor
            placed = tile.placed(gid, size)
            box = placed.box.moved(Vec2(-across * size.x, (1 - down) * size.y))
            if not scene:
                self._traits.warn_of_others(properties)
                placed = placed._replace(traits=self._traits.over(placed.traits, properties))
                return Decal(placed, position, box, rotation, tint if is_visible else tint.faded(0))
            # A tile with no class of its own has its properties for walls and light.
            properties = {**tile.properties, **properties} if tile.scene else properties
            scale = Vec2(
                size.x / tile.size.x * (-1 if gid & FLIP_X else 1),
                size.y / tile.size.y * (-1 if gid & FLIP_Y else 1),
            )
            if scale != ONE:
                placing["scale"] = _numbers(scale)
        elif line := element.first("polygon") or element.first("polyline"):
            box = Rect(0, 0, 0, 0)
            points = line.get("points").split()
            self._files.count_values(len(points), element.at)
            placing["points"] = [point.split(",") for point in points]
        elif min(size) > 0:
            placing["size"] = _numbers(size)
        placing["position"] = _numbers(position + box.center.rotated(rotation))
        placing.update(_looks(rotation, tint, is_visible))
        return MapObject(element.at, element.whole("id", 0), element.get("name"), scene, placing, properties)

    def _merged(self, element: Element) -> _Merged:
        own = self._own(element, self._name)
        if not element.get("template"):
            return own
        name = self._files.resolve(element.get("template"), self._name, element.at)
        template = self._files.element(name, "template", element.at)
        if name not in self._tile_sets:
            self._tile_sets[name] = TileSets(template, name, self._files, self._traits)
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
        return _Merged(element, tile, read_properties(element, self._files, name))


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
