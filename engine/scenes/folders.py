"""Where scenes and assets are: folders laid over each other, and nothing outside them."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

SCENE_FOLDERS = ("scenes", "levels")
SCENE_SUFFIXES = (".yaml", ".yml")


class OutsideFolders(ValueError):
    pass


class Folders:
    """`data` folders hold scenes/ and levels/; `assets` folders hold sprites/, sounds/, music/ and fonts/.

    The first folder that has a name wins.
    """

    def __init__(self, data: Iterable[Path | str] = (), assets: Iterable[Path | str] = ()) -> None:
        self.data = tuple(map(Path, data))
        self.assets = tuple(map(Path, assets))

    def under(self, folder: Path | str) -> "Folders":
        """These folders, with a designer's own laid over them."""
        own = Path(folder)
        is_data = any(os.path.isdir(own / name) for name in SCENE_FOLDERS)
        data = own / "data" if os.path.isdir(own / "data") and not is_data else own
        assets = own / "assets"
        if not assets.is_dir() and own.resolve().name == "data":
            assets = own.resolve().parent / "assets"
        return Folders((data, *self.data), (assets, *self.assets))

    def roots(self, folder: str) -> Iterator[Path]:
        return (root / folder for root in (self.data if folder in SCENE_FOLDERS else self.assets))

    def find(self, folder: str, name: str, *suffixes: str) -> Path | None:
        parts = name.split("/")
        if ".." in parts or name.startswith(("/", "~")) or any(char in name for char in "\\:\0"):
            raise OutsideFolders(f"names stay inside `{folder}/`: no `..`, `\\`, `:` or leading `/`")
        for root in self.roots(folder):
            for suffix in suffixes:
                path = root / f"{name}{suffix}"
                if os.path.isfile(path):
                    if not path.resolve().is_relative_to(root.parent.resolve()):
                        raise OutsideFolders("it is a link to a file outside the data folders")
                    return path
        return None

    def names(self, folder: str, *suffixes: str) -> list[str]:
        paths = ((root, path) for root in self.roots(folder) for path in visible_files(root, suffixes))
        return sorted({path.relative_to(root).with_suffix("").as_posix() for root, path in paths})


def visible_files(root: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
    """Files below a folder, without the hidden ones that editors and systems leave."""
    for folder, folders, files in os.walk(root):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(files):
            if name.endswith(suffixes) and not name.startswith("."):
                yield Path(folder, name)


def shown(path: Path) -> str:
    """A path as messages give it: from the working folder, if it is inside it."""
    try:
        return str(path.relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)
