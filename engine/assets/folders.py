"""Finds scenes and assets in an ordered list of folders, and never outside them."""

import contextlib
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

SCENE_FOLDERS = ("scenes", "levels", "campaigns")
"""The folders of a data folder that hold scenes."""
SCENE_SUFFIXES = (".yaml", ".yml")
"""The suffixes of scene files."""
ASSET_FOLDERS = ("sprites", "sounds", "music", "fonts", "maps")
DEFAULT_ASSETS = Path(__file__).parent / "default"


class OutsideFolders(ValueError):
    """A name or a link leads out of the folders."""


class Folders:
    """`data` folders hold scenes/, levels/ and campaigns/; `assets` folders hold sprites/, sounds/ and so on.

    The first folder that has a name wins. The engine's own font and menu skin are searched last.
    """

    def __init__(self, data: Iterable[Path | str] = (), assets: Iterable[Path | str] = ()) -> None:
        self.data = tuple(map(Path, data))
        """The data folders, in search order."""
        self.assets = tuple(map(Path, assets))
        """The asset folders, in search order."""

    def under(self, folder: Path | str) -> "Folders":
        """These folders, with a designer's own folder searched first."""
        own = Path(folder)
        is_data = any(_is_folder(own / name) for name in SCENE_FOLDERS)
        data = own / "data" if _is_folder(own / "data") and not is_data else own
        assets = own / "assets"
        if not _is_folder(assets) and own.resolve().name == "data":
            assets = own.resolve().parent / "assets"
        return Folders((data, *self.data), self.assets if is_misspelt(assets) else (assets, *self.assets))

    def roots(self, folder: str) -> Iterator[Path]:
        """Each path that a folder such as `sprites` may have, in search order."""
        roots = (
            root / folder
            for root in (self.data if folder in SCENE_FOLDERS else (*self.assets, DEFAULT_ASSETS))
        )
        return (root for root in roots if not is_misspelt(root))

    def find(self, folder: str, name: str, *suffixes: str) -> Path | None:
        """The first file of that name in a folder such as `sprites`, or None."""
        if ".." in name.split("/") or name.startswith(("/", "~/")) or "\0" in name:
            raise _outside(folder)
        for root in self.roots(folder):
            for suffix in suffixes:
                if path := find_in(root, f"{name}{suffix}"):
                    if leads_outside(path, root):
                        raise OutsideFolders("it is a link to a file outside the data folders")
                    return path
        if "\\" in name or re.match("[A-Za-z]:[^ ]", name):
            raise _outside(folder)
        return None

    def names(self, folder: str, *suffixes: str) -> list[str]:
        """The names of all the files in a folder such as `levels`, sorted and without suffixes."""
        paths = ((root, path) for root in self.roots(folder) for path in visible_files(root, suffixes))
        return sorted({path.relative_to(root).with_suffix("").as_posix() for root, path in paths})


def leads_outside(path: Path, root: Path) -> bool:
    """Whether a link takes a path out of the data or asset folder that holds `root`."""
    return not path.resolve().is_relative_to(root.parent.resolve())


def _outside(folder: str) -> OutsideFolders:
    return OutsideFolders(f"names stay inside `{folder}/`: no `..`, `\\`, drive or leading `/`")


def find_in(root: Path, name: str) -> Path | None:
    """The file at a relative path. Its suffix may be in either case, and the rest must be exact."""
    # Match against the listing: an accent has two encodings, and Windows treats `:` and `\` as path syntax.
    *folders, last = PurePosixPath(name).parts or ("",)
    path = root
    for part in folders:
        listed = same_name(part, _listing(path))
        if listed is None:
            return None
        path /= listed
    names = _listing(path)
    listed = same_name(last, names) or _with_other_capitals(last, names)
    return path / listed if listed and os.path.isfile(path / listed) else None


def _with_other_capitals(name: str, names: list[str]) -> str | None:
    stem, dot, suffix = name.rpartition(".")
    ending = f".{suffix.lower()}"
    alike = (each for each in names if dot and each.lower().endswith(ending))
    return min((each for each in alike if same_name(stem, [each[: -len(ending)]])), default=None)


def without_suffix(name: str, *suffixes: str) -> str:
    """A name less its suffix, if that is one of these in either case."""
    return name.rpartition(".")[0] if name.lower().endswith(suffixes) else name


def _listing(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)
    except (OSError, ValueError):
        return []


def same_name(name: str, names: list[str]) -> str | None:
    """The one that equals `name` after Unicode normalization. macOS may store accents decomposed."""
    if name in names:
        return name
    if name.isascii():
        return None
    wanted = _normalized(name)
    return min((each for each in names if _normalized(each) == wanted), default=None)


def is_misspelt(path: Path) -> bool:
    """Whether its last part exists only because this file system ignores a difference, such as case.

    Such a name counts as missing, so that what works on Windows or macOS works everywhere.
    """
    names = _listing(path.parent)
    return bool(names) and path.name not in names and os.path.exists(path) and not same_name(path.name, names)


def _normalized(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path) and not is_misspelt(path)


def visible_files(root: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
    """Files below a folder, without the hidden ones that editors and systems leave.

    Links to folders are followed as far as `Folders.find` follows them: within the data or the assets.
    `suffixes` are in lower case, and match in any case.
    """
    top = root.parent if root.name in (*SCENE_FOLDERS, *ASSET_FOLDERS) else root
    followed: set[Path] = set()

    def should_enter(path: Path) -> bool:
        if not path.is_symlink():
            return True
        link = path.parent.resolve() / path.name
        target = path.resolve()
        # Follow each link once, and never to one of its ancestors, so that the walk ends.
        if link in followed or link.is_relative_to(target) or not target.is_relative_to(top.resolve()):
            return False
        followed.add(link)
        return True

    for folder, folders, files in os.walk(root, followlinks=True):
        folders[:] = [name for name in sorted(folders) if name[0] != "." and should_enter(Path(folder, name))]
        for name in sorted(files):
            if name.lower().endswith(suffixes) and not name.startswith("."):
                yield Path(folder, name)


def shown(path: Path) -> str:
    """A path for a message: relative to the working folder if it is inside it, and then with `/`."""
    with contextlib.suppress(ValueError, OSError):
        path = path.relative_to(Path.cwd())
    return str(path) if path.anchor else path.as_posix()
