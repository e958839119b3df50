"""Finding and reading what a map refers to, through the asset folders and never outside them."""

import contextlib
import functools
import os
import posixpath
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from engine.assets import limits
from engine.assets.folders import SCENE_FOLDERS, SCENE_SUFFIXES, Folders, OutsideFolders, shown
from engine.assets.media import BadAsset, read_image
from engine.assets.sheets import PICTURES
from engine.core.sheet import Frame
from engine.modules.tiles.maps.element import Element, read_xml
from engine.modules.tiles.maps.json_form import read_json
from engine.scenes.advice import suggest_file
from engine.scenes.errors import ContentError, Location, error, limit_error, quoted
from engine.scenes.text import read_text

NOUNS = {"map": "map", "tileset": "tile set", "template": "template", "project": "project"}
PROJECT = ".tiled-project"


class MapImage(NamedTuple):
    part: Frame
    size: tuple[int, int]


class Files:
    """The files of one map. A name is a path from the assets folder, as in `maps/cave.tmx`.

    `carried` are the texts in a replay, which are read instead of files. Images may then be missing.
    """

    def __init__(self, folders: Folders, carried: Mapping[str, str] | None) -> None:
        self.folders = folders
        self.carried = carried
        self.texts: dict[str, str] = {}
        self.images: dict[Path, tuple[int, int]] = {}
        self._elements: dict[str, Element] = {}
        self._bytes = 0
        self._pixels = 0
        self._values = 0
        self._scenes: dict[str, bool] = {}
        self._projects: dict[str, Path] = {}

    def count_values(self, count: int, at: Location) -> None:
        """Objects repeat what their templates and tiles hold, so a small file can expand to many values."""
        self._values += count
        if self._values > limits.VALUES:
            raise limit_error(
                at, f"too many tiles, properties, points and frames: the limit is {limits.VALUES:,}"
            )

    def resolve(self, reference: str, holder: str, at: Location) -> str:
        """Resolve a relative path that the file `holder` contains."""
        if holder.lower().endswith(PROJECT):
            # A project may lie beside `assets`, and is carried as if it were inside.
            reference = reference.removeprefix("assets/")
        name = posixpath.normpath(posixpath.join(posixpath.dirname(holder), reference.replace("\\", "/")))
        folder, _, rest = name.partition("/")
        if not rest or folder in ("", "..", *SCENE_FOLDERS) or ":" in name:
            advice = "move it into assets/maps/, and choose it there in Tiled"
            raise error(at, f"{quoted(reference)} is not in a folder inside `assets`; {advice}")
        return name

    def project_above(self, folder: str) -> str:
        """The name of the nearest project file, from a folder up to the one that holds `assets`, if any."""
        for inner in (*PurePosixPath(folder, "_").parents, PurePosixPath("..")):
            if self.carried is not None:
                keys = (key for key in self.carried if key.lower().endswith(PROJECT))
                names = (key.removeprefix("assets/") for key in sorted(keys))
                if name := next((each for each in names if PurePosixPath(each).parent == inner), ""):
                    return name
                continue
            for root in self.folders.assets:
                if path := _project_in(root.parent if inner.name == ".." else root / inner, root.parent):
                    name = (inner / path.name).as_posix().removeprefix("../")
                    self._projects[name] = path
                    return name
        return ""

    def element(self, name: str, tag: str, at: Location) -> Element:
        if name not in self._elements:
            self._elements[name] = self._parse(name, tag, at)
        if self._elements[name].tag != tag:
            raise error(at, f"{quoted(name)} is not a Tiled {NOUNS[tag]}")
        return self._elements[name]

    def _parse(self, name: str, tag: str, at: Location) -> Element:
        file = f"assets/{name}"
        if self.carried is not None and file in self.carried:
            text = self.carried[file]
        else:
            path = self._projects.get(name) or self._find(name, at)
            text = read_text(path, shown(path), limits.MAP_BYTES)
            file = shown(path)
        text = text.rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
        self.texts[f"assets/{name}"] = text
        self._bytes += len(text)
        if self._bytes > limits.MAP_BYTES:
            limit = f"{limits.MAP_BYTES // 1_000_000} MB"
            raise limit_error(at, f"with its tile sets and templates, this map is past the limit of {limit}")
        if re.match(r"\s*<", text):
            return read_xml(text, file)
        if re.match(r"\s*\{", text):
            return read_json(text, file, tag)
        raise error(Location(file), f"this is not a Tiled {NOUNS[tag]}: it is neither XML nor JSON")

    def image(self, element: Element, holder: str) -> MapImage:
        if not element.get("source"):
            raise error(element.at, "images that are embedded in a map are not supported; save it as a PNG")
        name = self.resolve(element.get("source"), holder, element.at)
        try:
            path = self._find(name, element.at)
            size = self.images.get(path) or self._measure(path, element.at)
        except ContentError:
            if self.carried is None:
                raise
            side = limits.SHEET_SIDE
            stated = (element.whole("width", 1, 1, side), element.whole("height", 1, 1, side))
            # No sprite has this name, so it is treated as a missing sprite.
            return MapImage(Frame(name), stated)
        return MapImage(Frame(path, key=element.color("trans")), size)

    def _measure(self, path: Path, at: Location) -> tuple[int, int]:
        if path.suffix.lower() not in PICTURES:
            raise error(at, f"cannot use {shown(path)}: it is not a PNG, GIF or JPG; export it as one")
        try:
            status = path.stat()
            width, height = self.images[path] = _size_of(path, status.st_mtime_ns, status.st_size)
        except (BadAsset, OSError) as cause:
            raise error(at, f"cannot use {shown(path)}: {cause}") from None
        self._pixels += width * height
        if self._pixels > limits.MAP_PIXELS:
            raise limit_error(
                at, f"this map's images are past the limit of {limits.MAP_PIXELS:,} pixels in all"
            )
        return width, height

    def _find(self, name: str, at: Location) -> Path:
        folder, _, rest = name.partition("/")
        try:
            path = self.folders.find(folder, rest, "")
        except OutsideFolders as cause:
            raise error(at, f"{quoted(name)} is outside the data folders: {cause}") from None
        if path is None:
            suffix = posixpath.splitext(rest)[1].lower()
            names = [f"{folder}/{each}{suffix}" for each in self.folders.names(folder, suffix or ".png")]
            raise error(at, f"there is no file {quoted(name)} in `assets`{suggest_file(name, names)}")
        return path

    def is_scene(self, name: str) -> bool:
        if name not in self._scenes:
            self._scenes[name] = f"scenes/{name}" in (self.carried or ())
            with contextlib.suppress(OutsideFolders):
                self._scenes[name] |= self.folders.find("scenes", name, *SCENE_SUFFIXES) is not None
        return self._scenes[name]


def projects_in(folder: Path) -> list[Path]:
    with contextlib.suppress(OSError):
        names = (name for name in os.listdir(folder) if name.lower().endswith(PROJECT))
        return [folder / name for name in sorted(names) if name[0] != "." and os.path.isfile(folder / name)]
    return []


def _project_in(folder: Path, top: Path) -> Path | None:
    return next((each for each in projects_in(folder) if each.resolve().is_relative_to(top.resolve())), None)


@functools.lru_cache(maxsize=1024)
def _size_of(path: Path, *stamp: int) -> tuple[int, int]:
    return read_image(path).size
