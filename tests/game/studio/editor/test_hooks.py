"""A game's own module of editor hooks."""

import sys

import pytest

from engine import ZERO, Node2D, Vec2
from game import Content, Game, Run
from game.studio.editor.model import Editor

HOOKS = """
from game.studio.hooks import preview
from tests.game.studio.editor.test_hooks import Torch

@preview.register
def raise_when_selected(torch: Torch, selected):
    torch.position = torch.position._replace(y=-8 if selected is torch else 0)
"""


class Torch(Node2D):
    pass


@pytest.fixture
def cave(tmp_path, monkeypatch):
    """A game whose hooks are in `cave_hooks.py`, which the test writes."""
    (tmp_path / "data/levels").mkdir(parents=True)
    (tmp_path / "data/levels/cave.yaml").write_text("type: Level\nchildren:\n  Torch: {type: Torch}\n")
    monkeypatch.syspath_prepend(tmp_path)
    yield Game(name="cave", nodes=[Torch], data=tmp_path / "data", editor="cave_hooks")
    sys.modules.pop("cave_hooks", None)


def opened(cave, folder):
    editor = Editor(folder / "mine", [cave])
    editor.open(editor.path_of("levels/cave"))
    return editor


def test_the_editor_imports_it_and_playing_does_not(cave, tmp_path):
    (tmp_path / "cave_hooks.py").write_text(HOOKS.replace("tests.game.studio.editor.test_hooks", __name__))
    Run(Content(plugins=[cave]), "cave").step(())
    assert "cave_hooks" not in sys.modules
    scene = opened(cave, tmp_path).scene
    assert scene.nodes["Torch"].position == ZERO
    scene.reveal("Torch")
    assert scene.nodes["Torch"].position == Vec2(0, -8)


def test_one_that_fails_is_named_and_the_scene_still_opens(cave, tmp_path):
    (tmp_path / "cave_hooks.py").write_text("1 / 0")
    editor = opened(cave, tmp_path)
    [notice] = editor.content.catalog.notices
    assert "`cave_hooks`" in notice and "ZeroDivisionError" in notice
    assert "Torch" in editor.scene.nodes
