"""Menus, dialogs and the YAML beside the scene."""

from game.studio.editor.spans import block_lines
from tests.game.studio.editor.forms import write


def test_the_title_can_be_typed_straight_after_a_game_is_picked(edit):
    driver = edit("levels/invaders")
    driver.press("ctrl+n")
    driver.click("new:haunt")
    driver.type("Old Mill")
    driver.press("enter")
    assert (driver.project.file.path.name, driver.project.game.name) == ("old_mill.yaml", "haunt")


def test_escape_shuts_a_menu_and_does_no_more(edit):
    driver = edit("levels/invaders")
    driver.press("p")
    driver.click("node:Formation", button=1)
    assert driver.has("Duplicate")
    driver.press("escape")
    assert not driver.has("Duplicate")
    assert driver.ui.viewport.tool is not None


def test_the_rows_of_a_map_are_not_taken_for_comments(edit):
    driver = edit()
    file = write(driver, "type: TileMap\nrows: |\n  ###\n  #.#\n# Small.\ntile_size: 8\n")
    assert list(block_lines(driver.project.library.document(file.path).root)) == [2, 3]
