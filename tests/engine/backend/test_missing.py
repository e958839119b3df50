import pytest

from engine import Folders, SceneTree, Sprite
from engine.backend.batch import Batch


@pytest.mark.parametrize(
    ("name", "fix"),
    [("fx/glwo", "did you mean `fx/glow`?"), ("fx/glwo.png", "without `.png`"), ("../x", "stay inside")],
)
def test_a_missing_sprite_is_reported_once_with_the_fix(capsys, name, fix):
    tree, folders = SceneTree(), Folders()
    tree.add(Sprite(texture=name))
    for _ in range(2):
        Batch(folders).collect(tree)
    [line] = capsys.readouterr().err.splitlines()
    assert f"`{name}`" in line and fix in line
