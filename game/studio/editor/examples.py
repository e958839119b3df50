"""The example games, which a new game starts as a copy of."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from engine import SceneFile
from engine.assets.files import write_atomically
from engine.assets.folders import Folders, shown, visible_files
from engine.backend.batch import Batch
from engine.scenes.errors import Location, error
from game.shell.manifest import SHIPPED
from game.studio.editor.model import Editor
from game.studio.editor.new_files import begin, path_for


class Example(NamedTuple):
    name: str
    """Of its folder, and of its level."""
    title: str
    summary: str

    @property
    def folder(self) -> Path:
        return SHIPPED / "examples" / self.name


EXAMPLES = (
    Example("bare", "Bare level", "Something to steer and a goal to reach, in one short file."),
    Example("breakout", "Breakout", "A paddle, a bouncing ball, walls of bricks to paint, and power-ups."),
    Example("rocks", "Rocks", "A ship that turns and thrusts, on a wrapping screen of rocks that split."),
    Example("leap", "Leap", "A platformer with lifts, enemies and checkpoints. Its map is made in Tiled."),
    Example("snack", "Midnight Snack", "Stealth in a house to paint, with guards who carry lamps."),
)


def new_game(editor: Editor, example: Example, title: str) -> None:
    """Copy an example, with a level named after the title, and open that. No file is replaced."""
    path = path_for(editor, "levels", title.replace("/", " "))
    text = (example.folder / "levels" / f"{example.name}.yaml").read_text("utf-8")
    # A first line that says how to play the example is not about the copy.
    text = re.sub(r"\A#.*invaders play .*\n", "", text)
    kept = _copy_parts(example, editor.library.folders)
    editor.library.forget()
    editor.canvas = Batch(editor.library.folders)
    file = SceneFile(path, editor.library, text)
    file.set(".", "title", title.strip())
    begin(editor, file)
    if kept:
        editor.say(f"{editor.message}. It shares {kept} files of {example.title} that you had already.")


def _copy_parts(example: Example, folders: Folders) -> int:
    """Copy its scenes and assets. Returns how many were there already."""
    kept = 0
    for part, home in (("scenes", folders.data[0] / "scenes"), ("assets", folders.assets[0])):
        for source in visible_files(example.folder / part, ("",)):
            target = home / source.relative_to(example.folder / part)
            if os.path.lexists(target) or (part == "scenes" and target.with_suffix(".yml").exists()):
                kept += 1
                continue
            try:
                target.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(target, source.read_bytes())
            except OSError as cause:
                raise error(Location(part), f"cannot write {shown(target)}: {cause.strerror}") from None
    return kept
