"""New files in the designer's folder."""

import re
from pathlib import Path

from engine import SceneFile
from engine.assets.folders import SCENE_SUFFIXES, shown
from engine.scenes.errors import Location, error, quoted
from game.shell.manifest import Game
from game.shell.packs.archive import names_problem
from game.studio.editor.project import Project

TEMPLATE = "new_level"
"""A new level is a copy of a game's scene of this name. Without one, it inherits the main level."""


def start_of(project: Project, game: Game) -> str:
    """The key of the scene that a game's new levels begin as."""
    name = f"{game.name}/{TEMPLATE}"
    has_template = project.library.folders.find("scenes", name, *SCENE_SUFFIXES)
    return f"scenes/{name}" if has_template else f"levels/{game.name}"


def new_level(project: Project, game: Game, title: str) -> None:
    """Write one that can be played, and open it."""
    start = start_of(project, game)
    text = f"format: 1\nscene: {start}\n"
    if start.startswith("scenes/"):
        # Its opening comments are about the template, and not about the copy.
        text = re.sub(r"(?m)^#.*\n", "", project.library.document(project.path_of(start)).text)
    file = SceneFile(path_for(project, "levels", title.replace("/", " ")), project.library, text)
    file.set(".", "title", title.strip())
    _begin(project, file)


def new_scene(project: Project, name: str, kind: str) -> None:
    """Write one whose root is of a type, and open it."""
    _begin(project, SceneFile(path_for(project, "scenes", name), text=f"format: 1\ntype: {kind}\n"))


def file_name(name: str) -> str:
    """`Big Saucer!` becomes `big_saucer`. A `/` makes a folder."""
    parts = ("_".join(re.findall(r"\w+", part.lower())) for part in name.split("/"))
    return "/".join(filter(None, parts))


def path_for(project: Project, folder: str, name: str) -> Path:
    at = Location(folder)
    key = f"{folder}/{file_name(name)}"
    if not file_name(name):
        raise error(at, "a name needs a letter or a digit")
    if problem := names_problem([f"{key}.yaml"]):
        raise error(at, problem)
    if taken := project.library.folders.find(folder, file_name(name), *SCENE_SUFFIXES):
        raise error(at, f"{quoted(key)} is taken, by {shown(taken)}; choose another name")
    return project.folder / f"{key}.yaml"


def _begin(project: Project, file: SceneFile) -> None:
    file.save()
    project.library.forget()
    project.open(file.path)
    project.say(f"Wrote {shown(file.path)}")
