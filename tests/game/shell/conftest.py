import pytest

from game import Content
from tests.game.shell.keys import Person


@pytest.fixture(scope="session")
def brief(content):
    """The shipped games, with an Invaders that lands within seconds and takes no lives before."""
    quick = ["enemies.initial_speed=120", "enemies.drop=40", "enemies.first_shot=100"]
    brief = Content(settings=[*(f"invaders.{each}" for each in quick), "haunt.time_limit=3"])
    brief.library = content.library
    return brief


@pytest.fixture
def launch(brief, saves_folder):
    """Starts the program at a game's menu. Every launch of a test shares one folder of saves."""
    people = []

    def launch(game="invaders", content=brief, folder=saves_folder, **options):
        people.append(Person.launch(content, folder, game, **options))
        return people[-1]

    yield launch
    for person in people:
        person.profile.flush()


@pytest.fixture
def me(launch):
    return launch()


@pytest.fixture(autouse=True)
def seeks_by_ticks_alone(monkeypatch):
    """How far a seek gets in one tick must not depend on the machine."""
    monkeypatch.setattr("game.shell.ui.replay_viewer.SEEK_STEP_SECONDS", 1e9)
    monkeypatch.setattr("game.shell.ui.replay_viewer.FIRST_SEEK_STEP_SECONDS", 1e9)
    monkeypatch.setattr("game.shell.ui.rewinder.SEEK_STEP_SECONDS", 1e9)
