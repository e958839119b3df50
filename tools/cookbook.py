"""Take the cookbook's pictures by playing its recipes: python -m tools.cookbook"""

import re
import tempfile
from pathlib import Path
from typing import Any

import attrs
from PIL import Image
from ruamel.yaml import YAML

from engine import TICKS_PER_SECOND
from engine.backend.offscreen import Offscreen
from game import Content, Run
from game.shell.run.script import Script, ScriptStep

PAGE = Path(__file__).parent.parent / "docs" / "cookbook.md"
PICTURE_SIZE = (240, 160)
SCALE = 2
SEED = 1


@attrs.frozen
class Recipe:
    title: str
    files: dict[str, str]
    """The text of each, by its path. The last is the level."""
    picture: Path
    shot: dict[str, Any]
    """The `seconds` to play, by the `bot` or with `inputs`, and the `middle` of the picture."""

    def write_out(self, folder: Path) -> Path:
        """Save its files under a folder, and return the level's."""
        for name, text in self.files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return path


def read_recipes() -> list[Recipe]:
    recipes = []
    for section in PAGE.read_text(encoding="utf-8").split("\n## ")[1:]:
        title = section.splitlines()[0]
        blocks = re.findall(r"^```yaml\n(.*?)^```", section, re.MULTILINE | re.DOTALL)
        files = {block.splitlines()[0].removeprefix("# "): block for block in blocks}
        [(picture, shot)] = re.findall(r"!\[.*\]\((.*)\)\n<!-- (.*) -->", section)
        recipes.append(Recipe(title, files, PAGE.parent / picture, YAML(typ="safe").load(shot)))
    return recipes


def take_picture(recipe: Recipe, folder: Path) -> Image.Image:
    level = recipe.write_out(folder)
    content = Content(data=folder / "mine")
    run = Run(content, level, SEED)
    script = Script(tuple(ScriptStep(**step) for step in recipe.shot.get("inputs", ())))
    for _ in range(round(recipe.shot["seconds"] * TICKS_PER_SECOND)):
        run.step(run.bot_actions() if recipe.shot.get("bot") else script(run))
    screen = Offscreen(content.folders)
    frame = screen.capture(run.tree)
    screen.close()
    x, y = recipe.shot["middle"]
    width, height = PICTURE_SIZE
    part = frame.crop((x - width // 2, y - height // 2, x + width // 2, y + height // 2))
    return part.resize((width * SCALE, height * SCALE), Image.Resampling.NEAREST)


def main() -> None:
    for recipe in read_recipes():
        with tempfile.TemporaryDirectory() as folder:
            recipe.picture.parent.mkdir(exist_ok=True)
            take_picture(recipe, Path(folder)).save(recipe.picture, optimize=True)


if __name__ == "__main__":
    main()
