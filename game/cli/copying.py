"""A designer's own copy of the data, and the schema that goes with it."""

import json
import os
from pathlib import Path

from engine.scenes.folders import SCENE_SUFFIXES, visible_files
from engine.scenes.schema import build_schema
from engine.tools.files import write_atomically
from game.shell.content import SHIPPED, Content, tunables_class


def schema_text() -> str:
    """Each definition on its own line: small, and still easy to compare."""
    schema = build_schema(Content().library.types, tunables_class())
    definitions = ",\n".join(
        f"{json.dumps(name)}: {json.dumps(each)}" for name, each in schema.pop("definitions").items()
    )
    return f'{json.dumps(schema)[:-1]}, "definitions": {{\n{definitions}\n}}}}\n'


def copy_data(folder: Path) -> tuple[int, int]:
    """Returns how many files were written, and how many were there already."""
    data, assets = SHIPPED / "data", SHIPPED / "assets"
    sources = {path.relative_to(data): path for path in visible_files(data, (*SCENE_SUFFIXES, ".json"))}
    sources.update(
        {path.relative_to(SHIPPED): path for path in visible_files(assets, (".png", ".wav", ".txt"))}
    )
    new = {folder / name: source for name, source in sources.items() if not os.path.lexists(folder / name)}
    for target, source in new.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(target, source.read_bytes())
    return len(new), len(sources) - len(new)
