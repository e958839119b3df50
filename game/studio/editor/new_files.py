"""The designer's folder, and new files in it."""

import re
from pathlib import Path

from engine import SceneFile
from engine.assets.folders import SCENE_FOLDERS, SCENE_SUFFIXES, shown
from engine.scenes.errors import Location, error, quoted
from game.shell.catalog import Catalog
from game.shell.manifest import Game
from game.shell.packs.archive import names_problem
from game.shell.run.campaign.campaign import Campaign
from game.shell.saves.profile import user_folder
from game.studio.editor.model import Editor
from game.studio.editor.references import own_files, own_key

DEFAULT_FOLDER = "my_levels"
TEMPLATE = "new_level"
"""A new level is a copy of a game's scene of this name. Without one, it inherits the main level."""


def folder_for(target: Path | None) -> Path:
    """The folder to edit with no `--data`: the one that holds the target's levels/ or scenes/, if any."""
    if target is not None and target.is_file():
        shipped = [folder.resolve() for folder in Catalog().folders.data]
        for folder in target.resolve().parents:
            if folder.name in SCENE_FOLDERS and folder.parent not in shipped:
                return folder.parent
    return user_folder() / DEFAULT_FOLDER


def start_of(editor: Editor, game: Game) -> str:
    """The key of the scene that a game's new levels start from."""
    name = f"{game.name}/{TEMPLATE}"
    has_template = editor.library.folders.find("scenes", name, *SCENE_SUFFIXES)
    return f"scenes/{name}" if has_template else f"levels/{game.name}"


def new_level(editor: Editor, game: Game, title: str) -> None:
    """Write a playable level, and open it."""
    file = level_file(editor, game, path_for(editor, "levels", title.replace("/", " ")))
    file.set(".", "title", title.strip())
    begin(editor, file)


def level_file(editor: Editor, game: Game, path: Path) -> SceneFile:
    """A game's new level, not yet saved."""
    start = start_of(editor, game)
    text = f"format: 1\nscene: {start}\n"
    if start.startswith("scenes/"):
        # Its opening comments are about the template, and not about the copy.
        text = re.sub(r"(?m)^#.*\n", "", editor.library.document(editor.path_of(start)).text)
    return SceneFile(path, editor.library, text)


def new_scene(editor: Editor, name: str, kind: str) -> None:
    """Write a scene with a root of that type, and open it."""
    folder = home_of(editor.library.types.all()[kind]) or "scenes"
    begin(editor, SceneFile(path_for(editor, folder, name), text=f"format: 1\ntype: {kind}\n"))


def home_of(kind: type) -> str:
    """The folder that a scene with such a root must be in, if there is one."""
    return "campaigns" if issubclass(kind, Campaign) else ""


def file_name(name: str) -> str:
    """`Big Saucer!` becomes `big_saucer`. A `/` makes a folder."""
    parts = ("_".join(re.findall(r"\w+", part.lower())) for part in name.split("/"))
    return "/".join(filter(None, parts))


def path_for(editor: Editor, folder: str, name: str, moved: Path | None = None) -> Path:
    """The place for a new file, or for one that is `moved`. Raises ContentError if the name will not do."""
    at = Location(folder)
    key = f"{folder}/{file_name(name)}"
    if not file_name(name):
        raise error(at, "a name needs a letter or a digit")
    # Names that differ only in case are one file on Windows and macOS.
    others = [f"{own_key(editor, path)}.yaml" for path in own_files(editor) if path != moved]
    for names in ([], *([each] for each in others if each != f"{key}.yaml" and not names_problem([each]))):
        if problem := names_problem([*names, f"{key}.yaml"]):
            raise error(at, problem)
    # A name without its folder is looked for in all three, so one file would hide the other.
    for each in SCENE_FOLDERS:
        taken = editor.library.folders.find(each, file_name(name), *SCENE_SUFFIXES)
        if taken and (taken != moved or each == folder):
            raise error(at, f"{quoted(key)} is taken, by {shown(taken)}; choose another name")
    return editor.folder / f"{key}.yaml"


def begin(editor: Editor, file: SceneFile) -> None:
    file.save()
    editor.library.forget()
    editor.open(file.path)
    editor.say(f"Wrote {shown(file.path)}")
