import pytest

from game.studio.editor.model import Editor
from game.studio.editor.painting import Board
from game.studio.editor.tile_selection import TileSelection, moved

LEVEL = """\
type: Level
children:
  Wall:
    type: Spawner
    position: [100, 100]
    spacing: [20, 20]
    legend: {A: {type: Area}, B: {type: Area}}
    layout: |
      AB..
      BA..
"""


@pytest.fixture
def driver(edit, tmp_path):
    (tmp_path / "mine/levels").mkdir(parents=True)
    (tmp_path / "mine/levels/wall.yaml").write_text(LEVEL)
    driver = edit("levels/wall")
    driver.click("Painting")
    driver.click("Select")
    driver.drag((100, 100), (120, 100))
    return driver


def rows(driver):
    return driver.project.scene.nodes["Wall"].layout


def test_a_drag_moves_the_cells_and_they_stay_selected_as_the_grid_grows(driver):
    driver.drag((100, 100), (140, 120))
    assert rows(driver) == ("....", "BAAB")
    driver.drag((140, 120), (80, 80))
    assert rows(driver) == ("AB...", ".....", ".BA..")
    assert driver.project.file.get("Wall", "position") == [80, 80]
    driver.click("Erase cells")
    assert rows(driver) == (".....", ".....", ".BA..")
    for _ in range(3):
        driver.press("ctrl+z")
    assert driver.project.file.text == LEVEL


def test_with_ctrl_a_drag_copies(driver):
    driver.hold("ctrl")
    driver.drag((100, 100), (140, 100))
    assert rows(driver) == ("ABAB", "BA..")


def test_the_clipboard_keys_act_on_the_cells_and_not_on_the_node(driver):
    driver.press("ctrl+x")
    driver.press("ctrl+v")
    driver.click((140, 100))
    assert rows(driver) == ("..AB", "BA..")
    driver.press("delete")
    driver.press("delete")
    assert rows(driver) == ("....", "BA..")
    assert list(driver.project.scene.nodes) == [".", "Wall"]


def test_escape_drops_the_selection_before_it_ends_painting(driver):
    driver.press("escape")
    assert driver.ui.viewport.tool is not None
    driver.press("escape")
    assert driver.ui.viewport.tool is None


def test_furniture_moves_whole_and_leaves_floor_and_a_foreign_key_is_refused(tmp_path):
    editor = Editor(tmp_path / "mine")
    editor.open(editor.path_of("haunt/new_level"))
    table = Board(editor, "House").cells_between((20, 4), (20, 4))
    TileSelection().put(Board(editor, "House"), moved(table, (3, 1)), table)
    after = [row[19:26] for row in Board(editor, "House").rows[4:7]]
    assert after == [",,,,,,,", ",,,,tt,", ",,,,tt,"]
    before = editor.file.text
    TileSelection().put(Board(editor, "House"), {(2, 2): "?"})
    assert (editor.file.text, editor.message) == (before, "This palette has no `?`")
