"""Handles, dropping, hiding and locking, all with the mouse."""

import pytest

from engine import Door, Tile, TileMap, Vec2
from engine.core.sheet import Frame
from game import Content, Run
from game.studio.editor.additions import Additions
from game.studio.editor.doorways import placement
from game.studio.editor.property_handles import handles_of
from game.studio.editor.ui import theme
from tests.game.studio.editor.forms import choose
from tests.game.studio.editor.walkthroughs import make_breakout, play_breakout

LEVEL = """\
type: Level
children:
  Plank: {type: Area, position: [100, 100], size: [80, 20]}
  Disc: {type: Area, shape: circle, position: [300, 100], size: [40, 40]}
  Moon:
    type: Area
    position: [480, 200]
    children:
      Orbit: {type: Orbit, radius: 40}
      Edge: {type: Bounds, rect: [400, 120, 560, 280]}
"""


@pytest.fixture
def driver(edit, tmp_path):
    (tmp_path / "mine/levels").mkdir(parents=True)
    (tmp_path / "mine/levels/yard.yaml").write_text(LEVEL)
    return edit("levels/yard")


def drag_handle(driver, path, name, goal, near=None):
    driver.project.select(path)
    driver.frames()
    found = handles_of(driver.project.scene, path, theme.FONT_SIZE / driver.ui.viewport.zoom)
    handle = min(
        (each for each in found if each.name == name),
        key=lambda each: each.place.distance_to(Vec2(*near or goal)),
    )
    driver.drag(handle.place + handle.offset, Vec2(*goal) + handle.offset)
    return driver.project.file.get(path, name)


def test_a_turned_area_shows_and_resizes_the_box_that_collides(driver):
    assert drag_handle(driver, "Plank", "rotation", (160, 103)) == 90
    assert driver.project.scene.box("Plank") == (90, 60, 110, 140)
    assert driver.ui.viewport.guides.geometry.shapes("Plank")[0][:3] == [(90, 60), (110, 60), (110, 140)]
    assert drag_handle(driver, "Plank", "size", (116, 160)) == [120, 32]
    driver.press("ctrl+z")
    driver.press("ctrl+z")
    assert driver.project.file.text == LEVEL


def test_radii_angles_and_rectangles_have_handles(driver):
    assert drag_handle(driver, "Disc", "size", (332, 100)) == [64, 64]
    assert drag_handle(driver, "Moon/Orbit", "radius", (420, 200)) == 60
    assert drag_handle(driver, "Moon/Orbit", "angle", (482, 140)) == -90
    assert drag_handle(driver, "Moon/Edge", "rect", (380, 100)) == [380, 100, 560, 280]
    assert drag_handle(driver, "Moon/Edge", "rect", (300, 230), near=(560, 190)) == [380, 100, 381, 280]


def test_a_sprite_is_dropped_where_the_mouse_is_or_onto_the_selected_area(driver):
    file = driver.project.file
    driver.click("Sprites")
    driver.click("Find sprites")
    driver.type("haunt/heart")
    driver.drag("sprite:haunt/heart", (200, 250), (201, 239))
    assert file.definition("Heart") == {"type": "Sprite", "texture": "haunt/heart", "position": [200, 240]}
    driver.click((100, 100))
    driver.drag("sprite:haunt/heart", (200, 250), (110, 104))
    assert file.definition("Plank/Heart") == {"type": "Sprite", "texture": "haunt/heart"}
    before = file.text
    driver.drag("sprite:haunt/heart", (200, 250), "node:Disc")
    assert file.text == before


def test_a_door_fits_the_doorway_that_it_is_dropped_or_dragged_into(edit):
    def is_fitted():
        door = driver.project.scene.nodes["House/Door"]
        return door.footprint == door.map.grid.box_of(13, 4, 1, 2)

    driver = edit("haunt/new_level")
    file = driver.project.file
    driver.click("Scenes")
    driver.drag("scene:haunt/door", (300, 200), (309, 157))
    assert (is_fitted(), driver.project.selection) == (True, ["House/Door"])
    with driver.project.edit():
        file.set("House/Door", "position", [152, 80])
        file.reset("House/Door", "rotation")
    driver.drag((248, 168), (312, 176), (360, 168))
    assert file.definition("House/Door") == {"scene": "haunt/door", "position": [264, 80]}
    driver.drag((360, 168), (330, 170), (316, 176))
    assert is_fitted()


@pytest.mark.parametrize(
    ("point", "expected"),
    [
        ((20, 20), (0, [32, 24])),
        ((70, 52), (90, [72, 52])),
        ((8, 24), (90, [8, 24])),
        ((40, 56), (90, [40, 56])),
    ],
    ids=["across", "too wide", "wall", "room"],
)
def test_a_door_is_turned_and_centred_only_by_a_gap(point, expected):
    rows = [".......", "#..####", ".......", ".......", ".......", "....#..", ".......", "......."]
    house = TileMap(
        rows=tuple(rows), legend={".": Tile(kind="empty"), "#": Tile(kind="wall", texture="brick")}
    )
    assert tuple(placement(Door(rotation=90), house, Vec2(*point)).values()) == expected


def test_hiding_and_locking_let_clicks_through_and_write_nothing(driver):
    for flag in ("hidden", "locked"):
        driver.hover("node:Plank")
        driver.click(f"{flag}:Plank")
        driver.click((100, 100))
        assert driver.project.selection == ["."]
        driver.click("node:Plank")
        driver.drag((100, 100), (140, 140))
        assert not driver.project.unsaved
        driver.hover("node:Plank")
        driver.click(f"{flag}:Plank")
        driver.click((100, 100))
        assert driver.project.selection == ["Plank"]
        driver.click((20, 20))


def test_a_hidden_node_is_not_drawn_and_stays_hidden_through_an_edit(edit):
    driver = edit("levels/invaders")
    project = driver.project

    def drawn():
        view = project.scene.view_of(project.scene.bounds)
        return sum(len(b"".join(run.parts)) for run in project.canvas.collect(view))

    whole = drawn()
    driver.click("hidden:Shield1")
    driver.drag((279, 290), (300, 250))
    assert drawn() < whole
    driver.click("hidden:Shield1")
    assert drawn() == whole


def test_bricks_are_painted_on_a_spawner_from_a_legend_of_scenes(edit, tmp_path):
    (tmp_path / "mine/scenes").mkdir(parents=True)
    (tmp_path / "mine/scenes/brick.yaml").write_text("type: Area\nsize: [32, 12]\ngroups: [bricks]\n")
    (tmp_path / "mine/levels").mkdir()
    level = tmp_path / "mine/levels/wall.yaml"
    level.write_text("type: Level\nchildren:\n  Wall: {type: Spawner, position: [320, 180]}\n")
    driver = edit("levels/wall")
    for label in ("node:Wall", "Painting", "New entry", "source:brick", "Rectangle"):
        driver.click(label)
    driver.drag((256, 60), (352, 72))
    driver.click((288, 60), button=1)
    driver.click("Save")
    assert not driver.project.problems
    assert driver.project.scene.nodes["Wall"].layout == ("B.BB", "BBBB")
    run = Run(Content(tmp_path / "mine"), level, seed=1)
    places = [brick.global_position for brick in run.tree.nodes_in_group("bricks")]
    assert places == [(256, 60), (320, 60), (352, 60), (256, 72), (288, 72), (320, 72), (352, 72)]


def test_an_area_with_no_picture_always_shows_its_shape(driver):
    assert driver.ui.viewport.guides.geometry.bare_areas == ["Plank", "Disc", "Moon"]
    with driver.project.edit():
        driver.project.file.add("Plank", "Look", {"type": "Sprite", "texture": "haunt/heart"})
    assert driver.ui.viewport.guides.geometry.bare_areas == ["Disc", "Moon"]


@pytest.mark.slow
def test_a_small_breakout_is_built_with_the_mouse_and_can_be_won_and_lost(edit, tmp_path):
    driver = edit()
    make_breakout(driver)
    assert driver.project.problems == []
    assert play_breakout(tmp_path / "mine", follows_ball=True) == ("won", 140)
    assert play_breakout(tmp_path / "mine", follows_ball=False)[0] == "lost"


def test_a_new_label_is_dragged_before_it_has_text(driver):
    with driver.project.edit():
        driver.project.file.add(".", "Words", {"type": "Label", "position": [200, 300]})
    driver.drag((200, 300), (240, 320))
    assert driver.project.file.get("Words", "position") == [240, 320]


def test_a_search_of_what_to_add_puts_names_first_and_leaves_out_campaigns(driver):
    names = [each.name for each in Additions(driver.project).search("score", ".")]
    assert names[0] == "ui/score_board"
    assert "Multiplier" in names
    assert "Campaign" not in names


def test_a_new_group_is_written_without_quotes_and_a_blank_one_is_not_offered(driver):
    driver.click("node:Plank")
    driver.click("add:groups")
    assert (driver.has("offer:level"), driver.has("offer:")) == (True, False)
    choose(driver, "bricks")
    assert "groups: [bricks]" in driver.project.file.text


def test_a_sprites_thumbnail_is_its_first_frame(driver, monkeypatch):
    shown = []
    monkeypatch.setattr(driver.ui.pictures, "sprite", lambda frame, box: shown.append(frame))
    driver.click("Sprites")
    driver.click("Find sprites")
    driver.type("barrage/crab")
    driver.frames()
    assert shown[-1] == Frame("barrage/crab", 0, (4, 1))


def test_a_search_for_a_signal_prefers_the_selected_node(driver):
    for label in ("node:Disc", "Connections", "Connect a signal"):
        driver.click(label)
    choose(driver, "entered")
    driver.click("offer:.win")
    assert "{signal: Disc.entered, to: .win}" in driver.project.file.text
