"""The tutorial in docs/maps.md, followed to the letter."""

import re

from game import Content
from game.shell.app import App
from game.shell.saves.profile import Profile
from game.shell.ui.lists import LevelList
from tests.game.playing import Played, follow_tutorial, manual


def test_the_tutorial_makes_a_house_that_is_in_the_menu_and_can_be_won(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow_tutorial("maps.md#Your own house")
    content = Content(tmp_path / "mine")
    run = Played(content, "levels/lodge")
    run.finish(bot=True)
    assert run.level.result == "won"
    assert [event.name for event in run.events("objective_reached")][:2] == ["Cake", "Fire"]

    app = App(content, Profile())
    app.open("haunt/houses")
    assert "The Lodge" in [button.text for button in app.tree.find(LevelList).buttons]


def test_the_page_lists_every_character_of_the_legend(content):
    table = manual("maps.md#The legend")
    listed = {found[0] for found in re.findall(r"`(.)(\1*)`", table)}
    assert listed >= content.library.load("haunt/tiles").properties["legend"].keys()
