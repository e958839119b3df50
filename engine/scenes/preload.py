"""Loads a scene in short steps, so that a window can draw between them."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from engine.assets.folders import SCENE_FOLDERS, SCENE_SUFFIXES, Folders, visible_files
from engine.scenes.document import ListValue, Mapping, Scalar, Value
from engine.scenes.errors import ContentError
from engine.scenes.library import Library


def load_in_steps(library: Library, scene: str | Path) -> Iterator[None]:
    """Fill a library's cache with a scene, one file in each step. Mistakes are left for `load` to raise."""
    with contextlib.suppress(ContentError):
        for part in _parts(library, scene, _scene_files(library.folders)):
            # A part may be incomplete by itself.
            with contextlib.suppress(ContentError):
                library.load_part(part, scene)
            yield None
        library.load(scene)
    yield None


def _parts(library: Library, scene: str | Path, unloaded: dict[str, Path]) -> Iterator[str]:
    """The scenes that a file names, deepest first."""
    path = scene if isinstance(scene, Path) else unloaded.get(scene)
    if path is None:
        return
    for name in [name for name, each in unloaded.items() if each is path]:
        del unloaded[name]
    for text in _scalars(library.document(path).root):
        if text in unloaded:
            yield from _parts(library, text, unloaded)
            yield text


def _scene_files(folders: Folders) -> dict[str, Path]:
    """The file of each scene, by its name with and without its folder."""
    files: dict[str, Path] = {}
    for folder in SCENE_FOLDERS:
        for root in folders.roots(folder):
            for path in visible_files(root, SCENE_SUFFIXES):
                name = path.relative_to(root).with_suffix("").as_posix()
                files.setdefault(name, path)
                files.setdefault(f"{folder}/{name}", path)
    return files


def _scalars(value: Value | None) -> Iterator[str]:
    if isinstance(value, Scalar):
        yield value.text
    elif isinstance(value, ListValue | Mapping):
        for item in value.items if isinstance(value, ListValue) else value.values.values():
            yield from _scalars(item)
