import shutil

import pytest

from tests.window.desktop import Game, x_server


@pytest.fixture
def display():
    """One for each test, so that no key or focus is left over."""
    for program in ("Xvfb", "xdotool", "setxkbmap"):
        if shutil.which(program) is None:
            pytest.skip(f"{program} is not installed")
    with x_server() as name:
        yield name


@pytest.fixture
def launch(display, tmp_path):
    games = []

    def start(*arguments):
        games.append(Game(display, tmp_path, *arguments))
        return games[-1].show()

    yield start
    for game in games:
        game.end()
