"""A designer's own copy of the data, and the schema that goes with it."""

import contextlib
import json
import os
import re
from pathlib import Path

from engine import ContentError
from engine.assets.files import write_atomically
from engine.assets.folders import ASSET_FOLDERS, SCENE_FOLDERS, SCENE_SUFFIXES, find_in, visible_files
from engine.core.properties import KIND_OF_SUFFIX
from engine.modules.editing.yaml_file import YamlFile
from engine.modules.tiles.maps.importer import TILED_SUFFIXES
from engine.scenes.tunables import keys_of
from game.shell.catalog import own_folders
from game.shell.run.content import Content
from game.shell.run.tunables import TUNABLES_FILES
from game.studio.schema import build_schema


def schema_text(content: Content) -> str:
    """The schema as JSON, with one definition a line so that it is small and easy to diff."""
    schema = build_schema(content.library, content.reader.kind)
    definitions = ",\n".join(
        f"{json.dumps(name)}: {json.dumps(each)}" for name, each in schema.pop("definitions").items()
    )
    return f'{json.dumps(schema)[:-1]}, "definitions": {{\n{definitions}\n}}}}\n'


def copy_data(content: Content, folder: Path) -> tuple[int, int]:
    """Returns how many files were written, and how many were there already."""
    files = {Path("schema.json"): schema_text(content).encode(), Path(TUNABLES_FILES[0]): _tunables(content)}
    left_out = _left_out(content)
    for name in (*SCENE_FOLDERS, *ASSET_FOLDERS):
        place = Path(name) if name in SCENE_FOLDERS else Path("assets", name)
        for root in content.folders.roots(name):
            if root.parent in left_out:
                continue
            for path in visible_files(root, (*SCENE_SUFFIXES, *KIND_OF_SUFFIX, *TILED_SUFFIXES, ".txt")):
                files.setdefault(place / path.relative_to(root), path.read_bytes())
    new = {folder / name: data for name, data in files.items() if not _is_taken(folder, name)}
    for target, data in new.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(target, data)
    return len(new), len(files) - len(new)


def _is_taken(folder: Path, name: Path) -> bool:
    return os.path.lexists(folder / name) or find_in(folder, name.as_posix()) is not None


def _left_out(content: Content) -> list[Path]:
    """The data folders of plug-ins that cannot be used. A copy of their files would have mistakes."""
    content.reader.read()
    return own_folders([*content.catalog.failed, *content.reader.problems])


def _tunables(content: Content) -> bytes:
    """Merge every game's tunables into one file, under the first file's header."""
    left_out = _left_out(content)
    paths = [
        path for path in reversed(content.reader.paths()) if path.exists() and path.parent not in left_out
    ]
    merged = YamlFile(paths[0], content.library.document(paths[0]).text)
    heading = re.compile(r"^(format:|# yaml-language-server:|---).*\n", re.MULTILINE)
    for other in map(YamlFile, paths[1:]):
        # Append as text to keep comments. Indented text, JSON and repeated sections are copied by key.
        text = heading.sub("", other.text)
        if re.search(r"^\w", text, re.MULTILINE):
            with contextlib.suppress(ContentError):
                merged.replace(f"{merged.text}\n{text}")
        for key in keys_of(content.reader.kind):
            keys = key.split(".")
            if merged.read_key(keys) is None and other.read_key(keys) is not None:
                merged.write_key(keys, other.read_key(keys))
    return merged.contents
