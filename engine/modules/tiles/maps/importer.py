"""Finds the map that a scene names, and gives the loader its objects."""

import contextlib
from collections.abc import Callable, Mapping
from pathlib import Path

from engine.assets import limits
from engine.assets.folders import Folders, OutsideFolders, find_in, shown, visible_files
from engine.modules.tiles.maps.children import Children, Packed
from engine.modules.tiles.maps.files import PROJECT, Files
from engine.modules.tiles.maps.reader import MapReader
from engine.modules.tiles.maps.tiled_map import TiledMap
from engine.scenes import document
from engine.scenes.advice import suggest_file
from engine.scenes.document import Document, Value
from engine.scenes.errors import Location, Mistakes, error, quoted
from engine.scenes.importer import Importer
from engine.scenes.library import Library


class _MapImporter(Importer):
    def names(self, folders: Folders) -> list[str]:
        paths = (
            (root, path) for root in folders.roots("maps") for path in visible_files(root, self.suffixes)
        )
        maps = (path.relative_to(root) for root, path in paths if is_map_file(path))
        return sorted({path.with_suffix("").as_posix() for path in maps})

    def read(self, name: str, at: Location, library: Library) -> TiledMap:
        mistakes = Mistakes()
        file = _file_of(name, at, library.folders, library.carried or {}, mistakes)
        files = Files(library.folders, library.carried)
        with mistakes:
            root = files.element(file, "map", at)
            result = MapReader(root, file, files, library, mistakes).read(name)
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


MAP = _MapImporter("maps", ".tmx", (".tmj", ".json"))
TILED_SUFFIXES = (*MAP.suffixes, ".tsx", ".tsj", ".tx", ".tj", PROJECT)
"""Maps, tile sets, templates and projects."""


def is_map_file(path: Path) -> bool:
    """A `.json` file may also be a tile set, a template, a sheet or a scene."""
    if path.suffix.lower() != ".json":
        return path.suffix.lower() in MAP.suffixes
    with contextlib.suppress(OSError), path.open("rb") as file:
        data = file.read(limits.MAP_BYTES).replace(b"\0", b"")
        return b'"layers"' in data and b'"tilewidth"' in data
    return False


def _file_of(
    name: str, at: Location, folders: Folders, carried: Mapping[str, str], mistakes: Mistakes
) -> str:
    suffixes = ("",) if name.lower().endswith(MAP.suffixes) else MAP.suffixes
    for suffix in suffixes:
        if f"assets/maps/{name}{suffix}" in carried:
            return f"maps/{name}{suffix}"
    try:
        path = folders.find("maps", name, *suffixes)
    except OutsideFolders as cause:
        raise error(at, f"{quoted(name)} is outside the data folders: {cause}") from None
    if path is None:
        advice = suggest_file(name, MAP.names(folders)) or " in the `assets` folder"
        wanted = quoted(f"maps/{name}{suffixes[0]}") + (", `.tmj` or `.json`" if suffixes[0] else "")
        raise error(at, f"there is no file {wanted}{advice}")
    if not suffixes[0]:
        return f"maps/{name}"
    if path.suffix.lower() == ".tmx" and find_in(path.parent, f"{path.stem}.tmj"):
        mistakes.warn(at, f"{shown(path)} is read, and not the .tmj beside it; add the suffix that you mean")
    return f"maps/{name}{path.suffix.lower()}"
