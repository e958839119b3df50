"""docs/first-level.md, followed to the letter."""

from game import Content
from game.shell.app import App
from game.shell.saves.profile import Profile
from game.shell.ui.lists import LevelList
from tests.game.playing import Played, follow_tutorial


def test_the_tutorial_makes_a_level_that_is_in_the_menu_and_can_be_cleared(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow_tutorial("first-level.md")
    content = Content(tmp_path / "mine")
    run = Played(content, "levels/arrow")
    (start,) = run.events("level_started")
    assert (start.grid[1], start.shields) == (".RRRRRRR.", [8, 8, 5])
    run.until(lambda: run.level.number == 2, bot=True)

    app = App(content, Profile())
    app.open("invaders/levels")
    assert "Arrow" in [button.text for button in app.tree.find(LevelList).buttons]
