import pytest
from click.testing import CliRunner

import engine
from game.cli.main import main
from game.shell.navigator import Navigator
from tests.game.shell.keys import Person


@pytest.fixture
def invaders(tmp_path, monkeypatch, shipped_files_unchecked):
    """Runs the command in an empty folder. An exception that would be a traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def invaders(line, *more, status=0):
        result = CliRunner().invoke(main, [*line.split(), *map(str, more)], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return invaders


@pytest.fixture
def at_the_window(invaders, monkeypatch):
    """Runs a command that opens the window, with `script(person)` in the window's place."""

    def at_the_window(line, script, status=0):
        answers = []

        def play(tree, *_):
            tree.step()
            answers.append(script(Person(tree.get(Navigator))))

        monkeypatch.setattr(engine, "play", play)
        result = invaders(line, status=status)
        assert status or answers, result.output
        return result if status else answers[0]

    return at_the_window
