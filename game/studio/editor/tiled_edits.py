"""Gives a scene its new name in the designer's files from Tiled, and changes no other byte of them."""

import contextlib
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.sax import saxutils

from engine.assets import limits
from engine.assets.encoding import BOM
from engine.assets.folders import leads_outside, shown, visible_files
from engine.modules.tiles.maps.element import Element, read_xml
from engine.modules.tiles.maps.files import PROJECT, projects_in
from engine.modules.tiles.maps.importer import TILED_SUFFIXES
from engine.modules.tiles.maps.json_form import read_json
from engine.modules.tiles.maps.tiled_map import TiledMap
from engine.modules.tiles.maps.walls import WALL_NAMES, is_named
from engine.scenes.builder import Packed
from engine.scenes.errors import ContentError, Location
from engine.scenes.importer import is_imported
from engine.scenes.text import decode_file, read_bytes, read_text
from game.studio.editor.model import Editor
from game.studio.editor.references import Texts, own_files, own_key, renamed_scene

_LINE_END = re.compile(r"\r\n|\r|\n")
_XML_TAG = re.compile(r"<[^\s/>]+")
_XML_ATTRIBUTE = re.compile(r"""\s+([^\s=/>]+)\s*=\s*("[^"]*"|'[^']*')""")
_JSON_KEY = re.compile(r'\s*[{,]\s*"((?:[^"\\]|\\.)*)"\s*:\s*')
_JSON_LAYERS = ("map", "tileset", "layer", "objectgroup", "imagelayer", "group")
"""In JSON, their `type` says which of these they are."""
Spot = tuple[str, int, int]
"""The file, line and column where an element starts."""


class TiledFile:
    """A map, a tile set, a template or a project, as XML or JSON. Raises ContentError if it is damaged."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._decoded = decode_file(read_bytes(path, shown(path), limits.MAP_BYTES), shown(path))
        self._text = self._decoded.text
        self._starts = [0, *(end.end() for end in _LINE_END.finditer(self._text))]
        self._is_xml = self._text.lstrip().startswith("<")
        self.is_project = path.name.lower().endswith(PROJECT)
        self.changes: dict[tuple[int, int], str] = {}
        """The new text of each span."""
        text = _LINE_END.sub("\n", self._text.rstrip("\x1a"))
        if self._is_xml:
            self._root = read_xml(text, shown(path))
        elif text.lstrip().startswith("{"):
            self._root = read_json(text, shown(path), "project" if self.is_project else "map")
        else:
            self._root = Element("", {}, Location(shown(path)))

    @property
    def contents(self) -> bytes:
        text = self._text
        for (start, end), new in sorted(self.changes.items(), reverse=True):
            text = text[:start] + new + text[end:]
        errors = "xmlcharrefreplace" if self._is_xml else "backslashreplace"
        return (BOM * self._decoded.has_bom + text).encode(self._decoded.encoding, errors)

    def elements(self) -> Iterator[tuple[Element, bool]]:
        """Each element, and whether it is inside a tile, where an object is only a collision shape."""
        pending = [(self._root, False)]
        while pending:
            element, is_in_tile = pending.pop()
            yield element, is_in_tile
            pending += [(child, is_in_tile or element.tag == "tile") for child in element.children]

    def set(self, element: Element, name: str, value: str) -> None:
        """Change an attribute. One that is missing is added after the first."""
        spans = self._spans(element)
        if name in spans:
            start, end = spans[name]
            self.changes[start, end] = self._quoted(value, self._text[start:end])
        elif spans:
            _, end = next(iter(spans.values()))
            key = f" {name}=" if self._is_xml else f', "{name}":'
            self.changes[end, end] = key + self._quoted(value, "")

    def written(self, element: Element, *names: str) -> str:
        """The first of these attributes that the file spells out for an element, if any."""
        spans = self._spans(element)
        return next((name for name in names if name in spans), "")

    def _spans(self, element: Element) -> dict[str, tuple[int, int]]:
        """Where the value of each attribute is, with its quotes."""
        text = self._text
        place = self._starts[element.at.line - 1] + element.at.column - 1
        spans = {}
        if tag := _XML_TAG.match(text, place):
            place = tag.end()
            while found := _XML_ATTRIBUTE.match(text, place):
                spans[found[1]] = found.span(2)
                place = found.end()
        else:
            while found := _JSON_KEY.match(text, place):
                _, place = json.JSONDecoder().raw_decode(text, found.end())
                spans[found[1]] = (found.end(), place)
        return spans

    def _quoted(self, value: str, old: str) -> str:
        if self._is_xml:
            return saxutils.quoteattr(value)
        text = json.dumps(value, ensure_ascii=self._decoded.encoding == "cp1252")
        # Tiled escapes each slash.
        return text.replace("/", "\\/") if "\\/" in old else text


def maps_after_renaming_scenes(editor: Editor, keys: Mapping[str, str]) -> tuple[Texts, list[Path]]:
    """The files from Tiled that change as scenes get new keys, and those that the designer must change."""
    names = (re.escape(key.rpartition("/")[2]) for key in keys)
    word = re.compile(rf"(?<!\w)({'|'.join(names)})(?!\w)")
    files = []
    left = []
    for path in _own_tiled_files(editor):
        try:
            files.append(TiledFile(path))
        except ContentError:
            left += [path] * bool(word.search(_text_of(path)))
    elements = [(file, *each) for file in files for each in file.elements()]
    if not any(word.search(value) for _, each, _ in elements for value in each.attributes.values()):
        return {}, left

    def new_class(name: str) -> str:
        # Only the names that could be right are looked up, as a miss is slow.
        with contextlib.suppress(ContentError):
            if word.search(name) and (key := editor.library.scene_key(name, Location(""))) in keys:
                return renamed_scene(name, key, keys[key])
        return ""

    described = {each.get("name") for file, each, _ in elements if file.is_project and each.tag == "class"}
    users = _map_users(editor)
    in_values = _scenes_in_properties(editor, users, keys)
    node_names = _names_to_keep(editor, users, keys)
    for file, element, is_in_tile in elements:
        spot = _spot(element.at)
        if element.tag == "property":
            if element.get("propertytype") in described and (new := new_class(element.get("propertytype"))):
                file.set(element, file.written(element, "propertytype", "propertyType"), new)
            if spot in in_values and not _rename_in_value(file, element, in_values[spot]):
                left.append(file.path)
            continue
        if element.tag == "object" and spot in node_names:
            file.set(element, "name", node_names[spot])
        key = "name" if file.is_project else "class" if element.get("class") else "type"
        name = element.get("class") if element.tag in _JSON_LAYERS else element.get(key)
        makes_node = element.tag in ("object", "tile") and not is_in_tile
        if (makes_node or name in described) and (new := new_class(name)):
            # Such a class also makes a tile a wall, or would from now on.
            if element.tag == "tile" and is_named([name], WALL_NAMES) != is_named([new], WALL_NAMES):
                left.append(file.path)
            else:
                file.set(element, key, new)
    return {file.path: file.contents for file in files if file.changes}, list(dict.fromkeys(left))


def maps_using(editor: Editor, path: Path) -> list[Path]:
    """The designer's files from Tiled that name a scene."""
    key = own_key(editor, path)
    changed, left = maps_after_renaming_scenes(editor, {key: key})
    return sorted({*changed, *left})


def maps_naming(editor: Editor, node: str) -> list[Path]:
    """The designer's files from Tiled that have an object of a node's name."""
    pattern = rf'\bname"?\s*[=:]\s*"{re.escape(node.rpartition("/")[2])}"'
    return [path for path in _own_tiled_files(editor) if re.search(pattern, _text_of(path))]


def _own_tiled_files(editor: Editor) -> list[Path]:
    assets = editor.library.folders.assets[0]
    if assets in editor.content.catalog.folders.assets:
        return []
    paths = (*visible_files(assets, TILED_SUFFIXES), *projects_in(assets.parent))
    return [path for path in paths if not leads_outside(path, assets)]


def _text_of(path: Path) -> str:
    with contextlib.suppress(ContentError):
        return read_text(path, path.name, limits.MAP_BYTES)
    return ""


def _spot(at: Location) -> Spot:
    return at.file, at.line, at.column


def _scene_texts(editor: Editor) -> dict[Path, str]:
    texts = {}
    for path in own_files(editor):
        with contextlib.suppress(ContentError):
            texts[path] = editor.library.document(path).text
    return texts


def _map_users(editor: Editor) -> list[Path]:
    """The designer's scenes that may name a map."""
    return [path for path, text in _scene_texts(editor).items() if re.search(r"\bmap\W*:", text)]


def _scenes_in_properties(
    editor: Editor, users: list[Path], keys: Mapping[str, str]
) -> dict[Spot, dict[str, str]]:
    """The old and the new names in each custom property that the loader reads as scenes."""
    found: dict[Spot, dict[str, str]] = {}
    for path in users:
        for value, key in editor.library.scenes_named_by(path).items():
            if value.document.owner is not None and key in keys:
                found.setdefault(_spot(value.at), {})[value.text] = renamed_scene(value.text, key, keys[key])
    return found


def _rename_in_value(file: TiledFile, element: Element, names: Mapping[str, str]) -> bool:
    """A string may hold YAML, with several names. Returns whether its text could be found."""
    if not file.written(element, "value"):
        return False
    pattern = rf"(?<![\w/.])({'|'.join(map(re.escape, names))})(?![\w/.:])"
    file.set(element, "value", re.sub(pattern, lambda found: names[found[0]], element.get("value")))
    return True


def _names_to_keep(editor: Editor, users: list[Path], keys: Mapping[str, str]) -> dict[Spot, str]:
    """An object with no name is named after its scene, as `Cat7`. These are the names that are in use."""
    texts = [*_scene_texts(editor).values(), *map(_text_of, _own_tiled_files(editor))]
    words = set(re.findall(r"\w+", "\n".join(texts)))
    found = {}
    for packed in filter(None, map(editor.library.sketch, users)):
        for holder, tiled in _maps_in(packed):
            nameless = {_spot(each.at): each.scene for each in tiled.objects if each.scene and not each.name}
            for name, child in holder.children.items():
                layers = child.origin.layers if child.origin else ()
                for spot in {_spot(each.at) for each in layers} & nameless.keys():
                    key = editor.library.scene_key(nameless[spot], Location(""))
                    is_renamed = key in keys and Path(key).name != Path(keys[key]).name
                    if is_renamed and (name in words or not is_imported(child)):
                        found[spot] = name
    return found


def _maps_in(packed: Packed) -> Iterator[tuple[Packed, TiledMap]]:
    yield from ((packed, each) for each in packed.properties.values() if isinstance(each, TiledMap))
    for child in packed.children.values():
        yield from _maps_in(child)
