"""Makes a pack from a designer's folder."""

import contextlib
import json
import operator
import tempfile
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from engine.assets.files import write_atomically
from engine.assets.folders import SCENE_FOLDERS, SCENE_SUFFIXES, OutsideFolders, shown, visible_files
from engine.scenes.errors import Location, error
from engine.scenes.tunables import keys_of
from game.shell.packs import archive
from game.shell.packs.details import next_details, write_details
from game.shell.packs.installing import NO_LEVELS, try_out
from game.shell.run.content import Content
from game.shell.run.recorder import plain
from game.shell.run.tunables import TUNABLES_FILES
from game.shell.saves.packs import Pack


class MadePack(NamedTuple):
    pack: Pack
    files: list[str]
    left_out: list[str]
    """The files that were left out because they are not data."""


def make_pack(
    folder: Path, output: Path, title: str | None = None, author: str | None = None, name: str = ""
) -> MadePack:
    """Write a pack, named by default after the folder. Raises ContentError if it would not install.

    With no title or author, the last that the folder was packed with holds.
    """
    at = Location(shown(folder))
    details = next_details(folder, title, author)
    name = unicodedata.normalize("NFC", name or details.folder)
    title = details.title or archive.default_title(name)
    header = archive.Header(name, title, details.author, details.id, has_own_title=bool(details.title))
    own = Content(folder)
    shipped = Content()
    paths = dict(_paths(own, folder))
    left_out = [name for name in paths if not archive.is_data(name)]
    paths = {name: path for name, path in paths.items() if archive.is_data(name)}
    if problem := header.problem() or archive.names_problem(paths):
        raise error(at, f"cannot pack this folder: {problem}")
    paths = {name: path for name, path in paths.items() if _differs(name, path, own, shipped)}
    if problem := archive.size_problem({name: path.stat().st_size for name, path in paths.items()}):
        raise error(at, f"cannot pack this folder: {problem}")
    files = {name: path.read_bytes() for name, path in paths.items()}
    if not any(name.startswith(("levels/", "campaigns/")) for name in files):
        raise error(at, f"cannot pack this folder: {NO_LEVELS}")
    if changes := _changed_tunables(own, shipped):
        files[TUNABLES_FILES[0]] = json.dumps({"format": 1, **changes}, indent=2, ensure_ascii=False).encode()
    data = archive.write_archive(header, files)
    with tempfile.TemporaryDirectory() as trial:
        Path(trial, output.name).write_bytes(data)
        pack = try_out(Path(trial, output.name), shipped)
    write_atomically(output, data)
    # A folder that is read-only can still be packed.
    with contextlib.suppress(OSError):
        write_details(folder, details)
    return MadePack(pack, sorted(files), left_out)


def _paths(own: Content, folder: Path) -> Iterator[tuple[str, Path]]:
    """The folder's files, each with its name in the pack."""
    places = {name: own.folders.data[0] / name for name in SCENE_FOLDERS}
    if own.folders.assets[0] not in own.catalog.folders.assets:
        places["assets"] = own.folders.assets[0]
    found = [
        (path.name, folder, path)
        for path in sorted(folder.iterdir())
        if path.suffix.lower() in archive.ROOT_SUFFIXES
    ]
    for place, root in places.items():
        found += [
            (f"{place}/{path.relative_to(root).as_posix()}", root.parent, path)
            for path in visible_files(root, ("",))
        ]
    for name, root, path in found:
        if not path.resolve().is_relative_to(root.resolve()):
            raise error(
                Location(shown(path)), "cannot pack this file: it is a link that leads out of the folder"
            )
        if path.is_file():
            yield unicodedata.normalize("NFC", name), path


def _differs(name: str, path: Path, own: Content, shipped: Content) -> bool:
    """Whether a file differs from the shipped one, ignoring a scene's line ends and encoding."""
    folder, _, rest = name.removeprefix("assets/").partition("/")
    try:
        original = rest and shipped.folders.find(folder, rest, "")
    except OutsideFolders:
        return True
    if not original:
        return True
    if path.suffix.lower() in SCENE_SUFFIXES:
        return own.library.document(path).text != shipped.library.document(original).text
    return path.stat().st_size != original.stat().st_size or path.read_bytes() != original.read_bytes()


def _changed_tunables(own: Content, shipped: Content) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for key in keys_of(own.reader.kind):
        value = operator.attrgetter(key)(own.tunables)
        if value != operator.attrgetter(key)(shipped.tunables):
            *sections, last = key.split(".")
            section = changes
            for name in sections:
                section = section.setdefault(name, {})
            section[last] = plain(value)
    return changes
