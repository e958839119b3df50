import pytest

from tests.engine.sheet_files import export, gif, grid

ROOM = "type: Node2D\nchildren:\n  Eel: {type: AnimatedSprite, texture: eel, loop: false}\n"


@pytest.mark.parametrize(("name", "make"), [("eel.json", export), ("eel.gif", gif)])
def test_new_times_are_played_as_soon_as_they_are_saved(desk, name, make):
    if name == "eel.json":
        desk.write("assets/sprites/eel.png", grid(2))
    desk.write(f"assets/sprites/{name}", make([60_000, 50]))
    room = desk.play("room", ROOM).children[0]
    desk.settle()
    assert room.get_node("Eel").frame == 0
    version = desk.tree.display.hints.asset_version
    desk.write(f"assets/sprites/{name}", make([50, 50]))
    desk.settle()
    desk.settle()
    assert (desk.problem, room.get_node("Eel").frame) == (None, 1)
    assert desk.tree.display.hints.asset_version > version


def test_new_times_count_for_a_sheet_that_only_a_set_step_names(desk):
    desk.write("assets/sprites/egg.gif", gif([60_000, 50]))
    desk.write("assets/sprites/eel.gif", gif([60_000, 50]))
    hatch = "  Hatch: {type: Sequence, steps: [set: {node: ../Eel, to: {texture: eel}}]}\n"
    room = desk.play("room", ROOM.replace("eel", "egg") + hatch).children[0]
    desk.settle()
    assert room.get_node("Eel").texture.sheet.milliseconds == (60_000, 50)
    desk.write("assets/sprites/eel.gif", gif([50, 50]))
    desk.settle()
    desk.settle()
    assert (desk.problem, room.get_node("Eel").frame) == (None, 1)


def test_half_an_export_is_reported_until_the_other_half_is_saved(desk):
    desk.write("assets/sprites/eel.png", grid(2))
    desk.write("assets/sprites/eel.json", export([50] * 2))
    desk.play("room", ROOM)
    version = desk.tree.display.hints.asset_version
    desk.write("assets/sprites/eel.json", export([50] * 3))
    desk.settle()
    assert "export both again" in str(desk.problem)
    desk.write("assets/sprites/eel.png", grid(3))
    desk.settle()
    assert desk.problem is None
    assert desk.tree.display.hints.asset_version > version
