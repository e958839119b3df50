"""Whatever games are installed, the folder that `init` writes can be read."""

import pytest

from game import Content
from tests.game.shell.test_plugins import DIVE, GIFT, LAZY, install

__all__ = ["install"]


@pytest.mark.parametrize(
    "text",
    [
        '{"format": 1, "dive": {"worth": 12}}',
        "  dive:\n    worth: 12\n",
        "%YAML 1.2\n---\ndive: {worth: 12}\n...\n",
        "dive: {worth: 12}\nformat: 1",
        "dive: {worth: 12}\ninvaders: {player: {lives: 9}}\n",
    ],
)
def test_tunables_of_any_style_are_copied(install, invaders, text):
    install("dive", {**DIVE, "tunables.yaml": text})
    invaders("init mine")
    own = Content("mine")
    assert own.tunables == Content().tunables
    assert "worth" in (own.folders.data[0] / "tunables.yaml").read_text()


def test_a_games_comments_stay(install, invaders, tmp_path):
    install("dive", {**DIVE, "tunables.yaml": "format: 1\ndive:\n  worth: 12  # points\n"})
    install("gift", GIFT)
    invaders("init mine")
    assert "worth: 12  # points" in (tmp_path / "mine/tunables.yaml").read_text()


def test_a_game_that_cannot_be_loaded_is_not_copied(install, invaders):
    install("odd", {**LAZY, "levels/odd.yaml": "type: Oddity", "tunables.yaml": "odd: {size: 1}"})
    invaders("init mine")
    invaders("check mine")
