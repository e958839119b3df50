import math
import random

import pytest

from engine import Node2D, Rect, Rows, Vec2, prop
from game import Game
from game.studio.editor.legends import Legend
from game.studio.editor.model import Editor
from game.studio.editor.painting import Board, PaintTool
from game.studio.editor.ui import paint_panel
from game.studio.hooks import Palette, Swatch, palette


def opened(tmp_path, target):
    project = Editor(tmp_path / "mine")
    project.open(project.path_of(target))
    return project


@pytest.fixture
def house(tmp_path):
    return opened(tmp_path, "haunt/house")


def paint(editor, tool, key, *trail, path="House"):
    board = Board(editor, path)
    board.paint(tool, board.swatches[key], list(trail))
    return Board(editor, path).rows


@pytest.mark.parametrize("slow_seconds", [0, math.inf])
def test_a_quick_stroke_leaves_no_gaps_and_is_one_step_of_undo(edit, monkeypatch, slow_seconds):
    monkeypatch.setattr(paint_panel, "SLOW_SECONDS", slow_seconds)
    driver = edit("levels/invaders")
    driver.click("Painting")
    driver.click("swatch:R")
    driver.drag((200, 52), (248, 52), (296, 52), (296, 92))
    assert driver.project.scene.nodes["Formation"].layout[:4] == (
        "RRRRR??????",
        "????R??????",
        "????R??????",
        "???????????",
    )
    driver.press("ctrl+z")
    assert not driver.project.file.is_modified


def test_the_mouse_draws_rectangles_erases_and_picks(edit):
    driver = edit("levels/pincer")
    driver.press("p")
    driver.press("i")
    driver.click((188, 144))
    driver.press("r")
    driver.drag((284, 44), (308, 64))
    driver.click((188, 44), button=1)
    assert driver.project.scene.nodes["Formation"].layout[:2] == (".???YY..????", "?R??YY..??G?")


def test_painting_ends_with_escape_and_when_another_node_is_selected(edit):
    driver = edit("levels/invaders")
    for leave in (lambda: driver.press("escape"), lambda: driver.click("node:Shield1")):
        driver.click("Painting")
        assert driver.ui.viewport.tool is not None
        leave()
        driver.frames()
        assert driver.ui.viewport.tool is None


def test_fill_stops_at_a_frame(house):
    paint(house, PaintTool.FRAME, "G", (5, 1), (8, 4))
    assert paint(house, PaintTool.FILL, ",", (6, 2))[1:5] == [
        "#....GGGG.#",
        "#....G,,G.#",
        "#....G,,G.#",
        "#....GGGG.#",
    ]


def test_large_furniture_is_written_and_removed_whole(house):
    assert paint(house, PaintTool.BRUSH, "b", (5, 1), (8, 1))[1:3] == ["#....bbbb.#"] * 2
    assert paint(house, PaintTool.BRUSH, "x", (6, 2))[1:3] == ["#......bb.#", "#.....xbb.#"]
    assert paint(house, PaintTool.ERASER, "x", (8, 1))[1:3] == ["#.........#", "#.....x...#"]


def test_the_eraser_leaves_the_wall_or_the_floor_that_a_tile_was_on(house):
    paint(house, PaintTool.RECTANGLE, ":", (6, 1), (9, 4))
    paint(house, PaintTool.BRUSH, "x", (8, 1))
    assert paint(house, PaintTool.ERASER, "x", (8, 0), (8, 2))[:3] == [
        "##W##L#####",
        "#.....::::#",
        "#.....::::#",
    ]


def test_a_map_grows_on_any_side_and_all_on_it_stays_where_it_showed(house):
    girl = house.scene.origin("House/Girl")
    board = Board(house, "House")
    for trail in ([(1, 1), (-1, 1)], [(1, 1), (-1, 1), (-1, -2)]):
        board.paint(PaintTool.BRUSH, board.swatches["."], trail)
    rows = paint(house, PaintTool.BRUSH, ".", (13, 8))
    assert (len(rows[0]), len(rows)) == (15, 10)
    assert rows[4] == "#...........###"
    assert rows[0] == rows[-1] == "#" * 15
    assert house.scene.origin("House/Girl") == girl
    assert house.scene.origin("House") == (-32, -8)
    assert not house.has_mistakes


def test_the_view_holds_still_while_a_stroke_makes_the_scene_larger(edit, monkeypatch):
    monkeypatch.setattr(paint_panel, "SLOW_SECONDS", math.inf)
    driver = edit("levels/cellar")
    driver.click("Painting")
    driver.drag((600, 340), (600, 364), (600, 380))
    assert len(driver.project.scene.nodes["House"].rows) == 23


def test_a_size_is_typed_and_one_past_the_limit_is_refused(edit):
    driver = edit("haunt/house")
    driver.click("Painting")
    driver.fill("Columns", "20", across=0.1)
    assert driver.project.scene.nodes["House"].rows[1] == "#.........##########"
    driver.fill("Rows", "99999", across=0.1)
    assert driver.project.message.startswith("A grid has 1 to")
    driver.press("ctrl+z")
    assert not driver.project.file.is_modified


def test_random_strokes_never_leave_rows_that_cannot_be_read(house):
    rng = random.Random(1)
    first = house.file.text
    for _ in range(25):
        trail = [(rng.randint(-1, 12), rng.randint(-1, 7)) for _ in range(rng.randint(1, 3))]
        paint(
            house,
            rng.choice([tool for tool in PaintTool if tool is not PaintTool.PICK]),
            rng.choice(".#WRbstk"),
            *trail,
        )
        assert house.scene.nodes["House"].is_readable
    while house.file.undo():
        pass
    assert house.file.text == first


def test_an_enemy_joins_the_legend_as_the_game_uses_it_and_leaves_with_its_cells(edit):
    driver = edit("levels/pincer")
    project = driver.project
    driver.click("Painting")
    driver.click("New entry")
    driver.click("source:invaders/arcade/ironclad")
    driver.click((188, 44))
    assert project.file.get("Formation", "legend") == {
        "I": {"enemy": "invaders/arcade/ironclad", "color": "blue"}
    }
    assert project.scene.nodes["Formation"].layout[0].startswith("I?")
    assert not project.problems
    driver.click("Remove from the palette")
    assert project.scene.nodes["Formation"].layout[0].startswith(".?")
    assert not project.file.is_set("Formation", "legend")


def test_a_new_tile_gets_a_character_that_is_free(house):
    key = Legend(house, Board(house, "House")).add("haunt/teapot")
    assert paint(house, PaintTool.BRUSH, key, (5, 1))[1] == "#....T....#"
    assert not house.has_mistakes


def test_the_settings_of_a_new_tile_are_under_the_palette(edit):
    driver = edit("haunt/house")
    driver.click("Painting")
    driver.click("New entry")
    driver.type("cocoa")
    driver.press("enter")
    driver.fill("legend.A.light", "40")
    assert driver.project.file.get("House", "legend") == {"A": {"texture": "haunt/cocoa", "light": 40}}


def test_a_new_map_is_painted_once_it_has_a_tile(edit, tmp_path):
    path = tmp_path / "map.yaml"
    path.write_text("type: TileMap\n")
    driver = edit(path)
    driver.click("Painting")
    driver.click((8, 8))
    assert not driver.project.file.is_modified
    driver.click("New entry")
    driver.type("haunt/crate")
    driver.press("enter")
    driver.click((8, 8))
    assert set("".join(driver.project.scene.root.rows)) == {"C"}
    assert not driver.project.problems


def test_a_map_from_tiled_says_where_it_is_edited(edit):
    driver = edit("levels/orangery")
    driver.click("Painting")
    assert "edited in Tiled" in driver.text
    assert "assets/maps/orangery.tmx" in driver.text
    assert driver.ui.viewport.tool is None


@pytest.mark.parametrize(
    "legend",
    ["{X: {enemy: nothing}}", "{X: {enemy: {type: Nothing}}}", "{XY: {enemy: invaders/arcade/mine}}", "[1]"],
)
def test_a_formation_with_a_wrong_legend_is_still_painted(edit, tmp_path, legend):
    path = tmp_path / "wrong.yaml"
    path.write_text(f"scene: levels/invaders\nchildren:\n  Formation: {{layout: [XB], legend: {legend}}}\n")
    driver = edit(path)
    driver.click("Painting")
    driver.click((200, 52))
    assert driver.project.file.get("Formation", "layout") == ["BB"]


def test_a_damaged_sprite_does_not_stop_the_choice_of_a_tile(edit, tmp_path):
    (tmp_path / "mine/assets/sprites").mkdir(parents=True)
    (tmp_path / "mine/assets/sprites/bad.png").write_text("not a picture")
    driver = edit("haunt/house")
    driver.click("Painting")
    driver.click("New entry")
    driver.click("source:bad")
    assert "cannot use" in driver.project.problems[0].message
    driver.click("Remove from the palette")
    assert not driver.project.file.is_modified


class Bricks(Node2D):
    plan: Rows = prop((), "A `#` for each brick.")


@palette.register
def brick_palette(bricks: Bricks) -> Palette:
    swatches = (Swatch("#", "brick"),)
    return Palette(property="plan", rows=bricks.plan, cell=Rect(0, 0, 30, 10), swatches=swatches)


def test_any_node_with_a_palette_is_painted_where_it_shows(tmp_path):
    path = tmp_path / "scenes/wall.yaml"
    path.parent.mkdir()
    path.write_text("type: Bricks\nposition: [100, 0]\nscale: [2, 2]\n")
    editor = Editor(tmp_path, [Game(name="bricks", nodes=[Bricks])])
    editor.open(path)
    cell = Board(editor, ".").cell_at(Vec2(230, 25))
    assert paint(editor, PaintTool.BRUSH, "#", cell, path=".") == ["#"]
    assert Board(editor, ".").box((0, 0)) == (220, 20, 280, 40)
