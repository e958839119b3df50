"""Whatever passes `check` starts, steps, draws and restarts."""

import pytest

from engine import ContentError
from engine.assets.folders import SCENE_FOLDERS, SCENE_SUFFIXES
from engine.backend.batch import Batch
from game import Content, Run

SHIPPED = Content()
SCENES = [
    f"{folder}/{name}" for folder in SCENE_FOLDERS for name in SHIPPED.folders.names(folder, *SCENE_SUFFIXES)
]


@pytest.fixture(scope="module")
def canvas(content):
    return Batch(content.folders)


def play(content, canvas, scene):
    run = Run(content, scene, seed=1)
    canvas.collect(run.tree)
    for _ in range(10):
        run.step(["fire", "left"])
    canvas.collect(run.tree)
    run.restart(2)
    run.step()
    return run


@pytest.mark.parametrize("scene", SCENES)
def test_every_shipped_scene_starts_by_itself(content, canvas, scene):
    assert play(content, canvas, scene).level.is_inside_tree


@pytest.mark.parametrize(
    "place", ["type: {}", "type: Node\nchildren:\n  A:\n    type: {}"], ids=["root", "child"]
)
@pytest.mark.parametrize("name", SHIPPED.library.types.all())
def test_a_bare_node_of_any_type_starts_or_is_told_what_it_needs(content, canvas, tmp_path, name, place):
    path = tmp_path / "bare.yaml"
    path.write_text(place.format(name))
    try:
        content.library.load(path)
    except ContentError as problem:
        assert {mistake.at.file for mistake in problem.mistakes} == {str(path)}
    else:
        assert play(content, canvas, path).level.is_inside_tree
