"""Collects the licences of the libraries in an app from the packages that installed them."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

FOLDER = "licenses"
INDEX = "README.txt"
HEADING = """This program comes with the software below, unchanged. Each has its licence in a folder here.
Native libraries, including those under the LGPL, are separate files that you may replace.
"""
LICENSE_NAME = re.compile(r"licen[cs]e|copying|copyright|notice|authors", re.IGNORECASE)
LIBRARY_NAME = re.compile(r"\.(so|dll|dylib)\b", re.IGNORECASE)


class Owner(NamedTuple):
    """A package that some of the app's files come from."""

    name: str
    version: str
    files: set[str]
    licenses: list[Path]


def write_licenses(folder: Path, sources: Iterable[str]) -> list[str]:
    """`sources` are the files that went into the app. Returns what has no licence in `folder`."""
    left = set(map(_plain, sources))
    owners = []
    for owner in (*_wheels(), *_conda_packages()):
        # Every app holds Python, and PyInstaller's own code starts it.
        if owner.files & left or owner.name in ("pyinstaller", "python"):
            owners.append(owner)
            left -= owner.files
    base = Path(_plain(sys.base_prefix))
    python = [Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), base / "LICENSE.txt"]
    if not any(owner.name == "python" for owner in owners):
        owners.append(Owner("python", sys.version.split()[0], set(), list(filter(Path.is_file, python))))
    libraries = {path for path in left if LIBRARY_NAME.search(os.path.basename(path))}
    for owner in _system_packages(sorted(libraries)):
        owners.append(owner)
        libraries -= owner.files
    # Python's licence covers the files in its own folder.
    unknown = [path for path in libraries if not Path(path).is_relative_to(base) or base == Path("/usr")]

    folder.mkdir()
    for owner in owners:
        _copy(owner.licenses, folder / owner.name)
    lines = {f"{owner.name} {owner.version}".strip() for owner in owners if owner.licenses}
    (folder / INDEX).write_text("\n".join([HEADING, *sorted(lines, key=str.lower), ""]), encoding="utf-8")
    # A game's author chooses its licence, and SQLite is in the public domain.
    games = {point.dist.name for point in metadata.entry_points(group="invaders.games") if point.dist}
    bare = {each.name for each in owners if not each.licenses} - games - {"libsqlite"}
    return sorted([*unknown, *bare])


def _plain(path: object) -> str:
    """Normalise a path, so that each file has one name."""
    return os.path.normcase(os.path.realpath(str(path)))


def _copy(texts: list[Path], folder: Path) -> None:
    """Copy licences into one flat folder, as a deep path may be too long for Windows."""
    for path in texts:
        folder.mkdir(exist_ok=True)
        name = path.name
        for parent in path.parents:
            if not (folder / name).exists():
                break
            name = f"{parent.name}-{name}"
        shutil.copyfile(path, folder / name)


def _wheels() -> Iterator[Owner]:
    for wheel in metadata.distributions():
        root = _plain(wheel.locate_file(""))
        listed = sorted(wheel.files or (), key=lambda file: len(file.parts))
        texts = [Path(str(file.locate())) for file in listed if is_license(file)]
        files = {os.path.normcase(os.path.join(root, file)) for file in listed}
        yield Owner(wheel.name, wheel.version, files, list(filter(Path.is_file, texts)))


def is_license(file: metadata.PackagePath) -> bool:
    """Whether a file is a licence: LICENSE.BSD is, and notice.wav is not."""
    if file.parts[0].endswith(".dist-info") and file.parts[1] == "licenses":
        return True
    is_text = file.suffix in ("", ".md", ".rst", ".txt") or file.name.isupper()
    return is_text and bool(LICENSE_NAME.match(file.name))


def _conda_packages() -> Iterator[Owner]:
    base = _plain(sys.base_prefix)
    for record in sorted(Path(base).glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        files = {os.path.normcase(os.path.join(base, file)) for file in package.get("files", ())}
        texts = Path(package.get("extracted_package_dir", base), "info", "licenses").rglob("*")
        yield Owner(package["name"], package["version"], files, sorted(filter(Path.is_file, texts)))


def _system_packages(libraries: list[str]) -> Iterator[Owner]:
    """Debian and Ubuntu packages. One may list a file under /lib that is really under /usr/lib."""
    if not libraries or not shutil.which("dpkg-query"):
        return
    patterns = (f"*{path.removeprefix('/usr')}" for path in libraries)
    answer = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True).stdout
    packages: dict[str, set[str]] = {}
    for name, path in re.findall(r"^([\w.+-]+)(?::\w+)?: (.+)$", answer, re.MULTILINE):
        packages.setdefault(name, set()).add(_plain(path))
    for name, files in packages.items():
        terms = Path("/usr/share/doc", name, "copyright")
        if terms.is_file():
            # The copyright file only refers to the common licences, and does not include them.
            common = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", terms.read_text("utf-8", "replace"))
            yield Owner(name, "", files, [terms, *filter(Path.is_file, map(Path, sorted(set(common))))])
