"""Writing a new game from the template."""

import importlib.util
import keyword
import os
import re
import sys
import unicodedata
from importlib import metadata
from pathlib import Path

import click

from engine.assets.folders import SCENE_SUFFIXES, visible_files
from game.shell.catalog import TAKEN_NAMES
from game.shell.run.content import Content

TEMPLATE = Path(__file__).parent / "template"
PLACEHOLDER = "my_game"
PLACEHOLDER_TITLE = "My game"
TEXT_SUFFIXES = (".py", ".yaml", ".toml", ".md")
ASSET_SUFFIXES = (".png", ".wav")
# YAML reads these as something other than text, and the last two are folders of the new project.
RESERVED = ("true", "false", "null", "yes", "no", "on", "off", "tests", "dist")


def name_for(folder: str) -> str:
    """`My-Game` is `my_game`."""
    letters = "".join(
        each for each in unicodedata.normalize("NFKD", folder) if not unicodedata.combining(each)
    )
    return re.sub(r"[^a-z0-9]+", "_", letters.lower()).strip("_")


def write_game(content: Content, folder: Path) -> str:
    """Returns the game's name. Nothing is written if the name cannot be used or a file is in the way."""
    name = name_for(os.path.basename(os.path.abspath(folder)))
    files = {
        folder / str(path.relative_to(TEMPLATE)).replace(PLACEHOLDER, name): _filled_in(path, name)
        for path in visible_files(TEMPLATE, ("makefile", *TEXT_SUFFIXES, *ASSET_SUFFIXES))
    }
    if name and (existing := [path for path in files if os.path.lexists(path)]):
        raise click.BadParameter(f"{existing[0]} exists already, so nothing was written.", param_hint="DIR")
    if problem := _problem_with(name, content):
        raise click.BadParameter(f"{problem}; choose another name.", param_hint="DIR")
    for path in files:
        path.parent.mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        path.write_bytes(data)
    return name


def _filled_in(path: Path, name: str) -> bytes:
    if path.suffix in ASSET_SUFFIXES:
        return path.read_bytes()
    text = path.read_text(encoding="utf-8").replace(PLACEHOLDER, name)
    return text.replace(PLACEHOLDER_TITLE, name.replace("_", " ").capitalize()).encode()


def _problem_with(name: str, content: Content) -> str:
    if not name[:1].isalpha():
        return "a game is named after its folder, and the name must start with a letter from a to z"
    if name in content.catalog.games:
        return f"a game named `{name}` is installed already"
    if content.folders.find("levels", name, *SCENE_SUFFIXES):
        return f"there is a level named `{name}` already"
    if name in (*TAKEN_NAMES, *RESERVED) or keyword.iskeyword(name):
        return f"`{name}` is a reserved word"
    if name in sys.stdlib_module_names or _is_module(name):
        return f"a game named `{name}` would hide the Python module of that name"
    if any(metadata.distributions(name=name)):
        return f"installing a game named `{name}` would replace the package of that name"
    return ""


def _is_module(name: str) -> bool:
    """Whether a module has that name. A bare folder does not count, as it may be the game's own."""
    spec = importlib.util.find_spec(name)
    return spec is not None and spec.origin is not None
