"""The studio and the modules that a game does not use can be deleted, and it still plays."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from game import SHIPPED

DELETED = ("game/studio", "engine/modules/editing", "engine/modules/tiles")
PLAY = """
import engine
from game import Content, Run
from game.cli.main import main
from game.shell.app import App
from game.shell.saves.profile import Profile

assert not hasattr(engine, "TileMap") and not hasattr(engine, "SceneFile")
content = Content()
app = App(content, Profile(catalog=content.catalog))
app.go_to_game("invaders")
app.tree.step(5)
assert app.screen is not None
app.play("invaders")
app.tree.step(5)
assert app.session is not None
main(["simulate", "invaders", "--bot", "--seed", "1", "--seconds", "10"])
"""


MENU = """
import sys
from game import Content
from game.cli.main import main
from game.shell.app import App
from game.shell.saves.profile import Profile
from engine.backend.batch import Batch

content = Content()
app = App(content, Profile(catalog=content.catalog))
app.go_to_game("invaders")
Batch(content.folders).collect(app.tree)
print(*sys.modules)
"""


def test_the_first_menu_waits_for_no_slow_import_that_it_does_not_need():
    loaded = subprocess.check_output([sys.executable, "-c", MENU], cwd=SHIPPED, text=True).split()
    assert "engine.nodes.menu" in loaded
    assert {"bs4", "filelock", "engine.modules.tiles.tile_map", "game.haunt.level"}.isdisjoint(loaded)


@pytest.fixture
def stripped(tmp_path):
    for folder in ("engine", "game", "data", "assets"):
        shutil.copytree(SHIPPED / folder, tmp_path / folder, copy_function=shutil.copyfile)
    for folder in DELETED:
        shutil.rmtree(tmp_path / folder)
    return tmp_path


def test_invaders_plays_without_the_studio_scene_editing_or_tiles(stripped):
    environment = {**os.environ, "PYTHONPATH": str(stripped)}
    done = subprocess.run(
        [sys.executable, "-c", PLAY], cwd=stripped, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr
    assert re.search(r"score [1-9]", done.stdout)
