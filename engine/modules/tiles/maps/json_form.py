"""Tiled's JSON as the elements that its XML would have, so that one reader serves both."""

import json
import re
from collections.abc import Iterator
from typing import Any

from engine.modules.tiles.maps.element import Element, check_limits
from engine.scenes.errors import Location, error

LAYER_TAGS = {"tilelayer": "layer"}
SHAPES = ("ellipse", "point", "capsule")
_SIGNS = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[{}\[\]]')


class _Object(dict[str, Any]):
    at: Location


def read_json(text: str, shown: str, tag: str) -> Element:
    """`tag` is what the file should be: a map, a tileset, a template or a project."""
    lines = text.split("\n")
    places = iter(_places(text, shown, lines))

    def placed(pairs: list[tuple[str, Any]]) -> _Object:
        result = _Object(pairs)
        result.at = next(places)
        return result

    try:
        top = json.loads(text, object_pairs_hook=placed, parse_int=str, parse_float=str, parse_constant=str)
    except json.JSONDecodeError as cause:
        at = Location(shown, cause.lineno, cause.colno, lines[cause.lineno - 1])
        raise error(at, f"this JSON is cut off or damaged: {cause.msg.lower()}") from None
    if tag == "project":
        return Element(tag, {}, top.at, list(map(_class, _objects(top, "propertyTypes"))))
    # Before Tiled 1.0, nothing had a `type`.
    kind = "tileset" if "layers" not in top and "tilecount" in top else tag
    return _element(_text(top.get("type", kind)), top)


def _class(source: _Object) -> Element:
    members = Element("properties", {}, source.at, list(map(_typed_property, _objects(source, "members"))))
    return Element(_text(source.get("type")), {"name": _text(source.get("name"))}, source.at, [members])


def _places(text: str, shown: str, lines: list[str]) -> list[Location]:
    """Where each object starts, listed in the order that they end, as `json` reports them."""
    places = []
    opened = []
    line = 1
    line_start = 0
    counted = 0
    for count, sign in enumerate(_SIGNS.finditer(text)):
        if sign[0] in "{[":
            line += text.count("\n", counted, sign.start())
            line_start = text.rfind("\n", counted, sign.start()) + 1 or line_start
            counted = sign.start()
            opened.append(Location(shown, line, sign.start() - line_start + 1, lines[line - 1]))
            # One XML element takes about ten JSON keys and strings.
            check_limits(opened[-1], len(opened), count // 10)
        elif sign[0] in "}]" and opened:
            at = opened.pop()
            if sign[0] == "}":
                places.append(at)
    return places


def _text(value: object) -> str:
    if isinstance(value, str):
        # JSON allows a lone surrogate, which nothing can print.
        return value.encode(errors="replace").decode()
    return "[...]" if isinstance(value, list) else "{...}" if isinstance(value, dict) else json.dumps(value)


def _objects(source: _Object, key: str) -> list[_Object]:
    value = source.get(key, [])
    items = [value] if isinstance(value, _Object) else value
    if not isinstance(items, list) or not all(isinstance(item, _Object) for item in items):
        raise error(source.at, f"`{key}` must hold objects, each in braces")
    return items


def _element(tag: str, source: _Object) -> Element:
    attributes = {key: _text(value) for key, value in source.items()}
    return Element(tag, attributes, source.at, list(_children(source)))


def _children(source: _Object) -> Iterator[Element]:
    if "properties" in source:
        yield Element("properties", {}, source.at, list(_properties(source)))
    if source.get("image"):
        names = {
            "image": "source",
            "imagewidth": "width",
            "imageheight": "height",
            "transparentcolor": "trans",
        }
        yield Element(
            "image", {new: _text(source[old]) for old, new in names.items() if old in source}, source.at
        )
    if "data" in source:
        yield _data(source)
    elif "chunks" in source:
        yield _chunks(source)
    for text in _objects(source, "text"):
        attributes = {key: _text(value) for key, value in text.items()}
        yield Element("text", attributes, text.at, text=attributes.get("text", ""))
    if "animation" in source:
        frames = [_element("frame", each) for each in _objects(source, "animation")]
        yield Element("animation", {}, source.at, frames)
    for tag in ("tileset", "object"):
        yield from (_element(tag, each) for key in (tag, f"{tag}s") for each in _objects(source, key))
    for tag in ("tileoffset", "objectgroup"):
        yield from (_element(tag, each) for each in _objects(source, tag))
    for layer in _objects(source, "layers"):
        kind = _text(layer.get("type", ""))
        if kind not in ("tilelayer", "objectgroup", "imagelayer", "group"):
            raise error(layer.at, "a layer's `type` is tilelayer, objectgroup, imagelayer or group")
        yield _element(LAYER_TAGS.get(kind, kind), layer)
    yield from _tiles(source)
    yield from (Element(shape, {}, source.at) for shape in SHAPES if source.get(shape))
    for shape in ("polygon", "polyline"):
        if points := _objects(source, shape):
            pairs = (f"{_text(point.get('x'))},{_text(point.get('y'))}" for point in points)
            yield Element(shape, {"points": " ".join(pairs)}, source.at)


def _data(layer: _Object) -> Element:
    data = layer["data"]
    if not isinstance(data, list):
        attributes = {"encoding": "base64", "compression": _text(layer.get("compression", ""))}
        return Element("data", attributes, layer.at, text=_text(data))
    cells = (cell if isinstance(cell, str) else "?" for cell in data)
    return Element("data", {"encoding": "csv"}, layer.at, text=_text(",".join(cells)))


def _chunks(layer: _Object) -> Element:
    attributes = {key: _text(layer.get(key, "")) for key in ("encoding", "compression")}
    chunks = []
    for chunk in _objects(layer, "chunks"):
        place = {key: _text(value) for key, value in chunk.items() if key != "data"}
        chunks.append(Element("chunk", place, chunk.at, text=_data(chunk).text if "data" in chunk else ""))
    return Element("data", attributes, layer.at, chunks)


def _tiles(source: _Object) -> Iterator[Element]:
    if not isinstance(source.get("tiles"), _Object) and "tileproperties" not in source:
        yield from (_element("tile", each) for each in _objects(source, "tiles"))
        return
    # Before Tiled 1.2, tiles and their properties were kept apart, each under its id.
    tiles: dict[str, Element] = {}
    for key in ("tiles", "tileproperties"):
        for table in _objects(source, key):
            for number in table:
                for each in _objects(table, number):
                    tile = tiles.setdefault(number, Element("tile", {}, each.at))
                    if key == "tiles":
                        tile = tiles[number] = _element("tile", each)
                    else:
                        tile.children.append(Element("properties", {}, each.at, _members(each)))
                    tile.attributes["id"] = _text(number)
    yield from tiles.values()


def _properties(source: _Object) -> Iterator[Element]:
    if isinstance(source["properties"], _Object):
        yield from _members(source["properties"])
        return
    yield from map(_typed_property, _objects(source, "properties"))


def _typed_property(source: _Object) -> Element:
    name = _text(source.get("name", ""))
    result = _property(name, _text(source.get("type", "")), source.get("value", ""), source.at)
    # A project spells it with a capital.
    result.attributes["propertytype"] = _text(source.get("propertytype", source.get("propertyType", "")))
    return result


def _members(source: _Object) -> list[Element]:
    return [_property(_text(name), "", value, source.at) for name, value in source.items()]


def _property(name: str, kind: str, value: object, at: Location) -> Element:
    if isinstance(value, _Object):
        members = Element("properties", {}, at, _members(value))
        return Element("property", {"name": name, "type": "class"}, at, [members])
    kind = "list" if isinstance(value, list) else kind
    return Element("property", {"name": name, "type": kind, "value": _text(value)}, at)
