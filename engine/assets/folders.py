"""Where scenes and assets are: folders laid over each other, and nothing outside them."""

import contextlib
import os
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

SCENE_FOLDERS = ("scenes", "levels", "campaigns")
SCENE_SUFFIXES = (".yaml", ".yml")
DEFAULT_ASSETS = Path(__file__).parent / "default"


class OutsideFolders(ValueError):
    pass


class Folders:
    """`data` folders hold scenes/, levels/ and campaigns/; `assets` folders hold sprites/, sounds/ and so on.

    The first folder that has a name wins. Under them all lie the engine's own font and menu skin.
    """

    def __init__(self, data: Iterable[Path | str] = (), assets: Iterable[Path | str] = ()) -> None:
        self.data = tuple(map(Path, data))
        self.assets = tuple(map(Path, assets))

    def under(self, folder: Path | str) -> "Folders":
        """These folders, with a designer's own laid over them."""
        own = Path(folder)
        is_data = any(_is_folder(own / name) for name in SCENE_FOLDERS)
        data = own / "data" if _is_folder(own / "data") and not is_data else own
        assets = own / "assets"
        if not _is_folder(assets) and own.resolve().name == "data":
            assets = own.resolve().parent / "assets"
        return Folders((data, *self.data), self.assets if is_misspelt(assets) else (assets, *self.assets))

    def roots(self, folder: str) -> Iterator[Path]:
        """Each place where a folder such as `sprites` may be, strongest first."""
        roots = (
            root / folder
            for root in (self.data if folder in SCENE_FOLDERS else (*self.assets, DEFAULT_ASSETS))
        )
        return (root for root in roots if not is_misspelt(root))

    def find(self, folder: str, name: str, *suffixes: str) -> Path | None:
        """The strongest file of a name in a folder such as `sprites`, or None."""
        parts = name.split("/")
        if ".." in parts or name.startswith(("/", "~")) or any(char in name for char in "\\:\0"):
            raise OutsideFolders(f"names stay inside `{folder}/`: no `..`, `\\`, `:` or leading `/`")
        for root in self.roots(folder):
            for suffix in suffixes:
                path = root / f"{name}{suffix}"
                if os.path.isfile(path) and not _has_misspelt_part(path, root):
                    if not path.resolve().is_relative_to(root.parent.resolve()):
                        raise OutsideFolders("it is a link to a file outside the data folders")
                    return path
        return None

    def names(self, folder: str, *suffixes: str) -> list[str]:
        """The names of all the files in a folder such as `levels`, sorted and without suffixes."""
        paths = ((root, path) for root in self.roots(folder) for path in visible_files(root, suffixes))
        return sorted({path.relative_to(root).with_suffix("").as_posix() for root, path in paths})


def is_misspelt(path: Path) -> bool:
    """Whether its last part is found only because this system is lax, as about letter case.

    Such a name counts as missing, so that what works on Windows or macOS works everywhere.
    """
    try:
        names = os.listdir(path.parent)
    except (OSError, ValueError):
        return False
    if path.name in names or not os.path.exists(path):
        return False
    # macOS may store a letter and its accent apart, however they were typed.
    return _composed(path.name) not in map(_composed, names)


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _has_misspelt_part(path: Path, root: Path) -> bool:
    inside = path.relative_to(root)
    return any(is_misspelt(root / part) for part in (inside, *inside.parents[:-1]))


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path) and not is_misspelt(path)


def visible_files(root: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
    """Files below a folder, without the hidden ones that editors and systems leave."""
    for folder, folders, files in os.walk(root):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(files):
            if name.endswith(suffixes) and not name.startswith("."):
                yield Path(folder, name)


def shown(path: Path) -> str:
    """A path as messages give it: from the working folder if it is inside it, with `/` on any system."""
    with contextlib.suppress(ValueError, OSError):
        path = path.relative_to(Path.cwd())
    return str(path) if path.anchor else path.as_posix()
