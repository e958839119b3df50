"""A designer's own copy of the data, and the schema that goes with it."""

import json
import os
import re
from pathlib import Path

from engine.assets.files import write_atomically
from engine.assets.folders import SCENE_FOLDERS, SCENE_SUFFIXES, visible_files
from engine.core.properties import KIND_OF_SUFFIX, TILED_SUFFIXES
from engine.scenes.schema import build_schema
from game.shell.run.content import Content
from game.shell.run.tunables import TUNABLES_FILES


def schema_text(content: Content) -> str:
    """Each definition on its own line: small, and still easy to compare."""
    schema = build_schema(content.library, content.reader.kind)
    definitions = ",\n".join(
        f"{json.dumps(name)}: {json.dumps(each)}" for name, each in schema.pop("definitions").items()
    )
    return f'{json.dumps(schema)[:-1]}, "definitions": {{\n{definitions}\n}}}}\n'


def copy_data(content: Content, folder: Path) -> tuple[int, int]:
    """Returns how many files were written, and how many were there already."""
    files = {Path("schema.json"): schema_text(content).encode(), Path(TUNABLES_FILES[0]): _tunables(content)}
    for name in (*SCENE_FOLDERS, "sprites", "sounds", "music", "fonts", "maps"):
        place = Path(name) if name in SCENE_FOLDERS else Path("assets", name)
        for root in content.folders.roots(name):
            for path in visible_files(root, (*SCENE_SUFFIXES, *KIND_OF_SUFFIX, *TILED_SUFFIXES, ".txt")):
                files.setdefault(place / path.relative_to(root), path.read_bytes())
    new = {folder / name: data for name, data in files.items() if not os.path.lexists(folder / name)}
    for target, data in new.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(target, data)
    return len(new), len(files) - len(new)


def _tunables(content: Content) -> bytes:
    """Every game's in one file, under the heading of the first."""
    paths = [path for path in reversed(content.reader.paths()) if path.exists()]
    first, *others = (content.library.document(path).text for path in paths)
    heading = re.compile(r"^(format:|# yaml-language-server:|---).*\n", re.MULTILINE)
    return "\n".join([first, *(heading.sub("", text) for text in others)]).encode()
