import tomllib

import pytest
from click.testing import CliRunner

from game.cli.main import main


def new(folder):
    return CliRunner().invoke(main, ["new", str(folder)])


@pytest.mark.parametrize(
    ("folder", "name"),
    [("my-game", "my_game"), ("Sky Hop 2", "sky_hop_2"), ("étoile", "etoile"), ("a/b/moth", "moth")],
)
def test_the_game_and_its_level_are_named_after_the_folder(tmp_path, folder, name):
    assert new(tmp_path / folder).exit_code == 0
    project = tomllib.loads((tmp_path / folder / "pyproject.toml").read_text())["project"]
    assert project["entry-points"]["invaders.games"] == {name: f"{name}:GAME"}
    assert project["dependencies"] == []
    assert (tmp_path / folder / name / "data" / "levels" / f"{name}.yaml").exists()


def test_it_is_under_80_lines_of_python_with_its_tests(tmp_path):
    new(tmp_path / "moth")
    assert 0 < sum(len(path.read_text().splitlines()) for path in tmp_path.rglob("*.py")) < 80


def test_an_empty_folder_on_the_path_can_become_a_game(tmp_path, monkeypatch):
    (tmp_path / "moth").mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path / "moth")
    assert "Wrote the game `moth`" in new(".").stdout


@pytest.mark.parametrize(
    ("folder", "cause"),
    [
        ("haunt", "is installed already"),
        ("pincer", "a level named"),
        ("ui", "reserved"),
        ("class", "reserved"),
        ("null", "reserved"),
        ("random", "would hide the Python module"),
        ("game", "would hide the Python module"),
        ("pillow", "would replace the package"),
        ("2048", "must start with a letter"),
        ("---", "must start with a letter"),
    ],
)
def test_a_name_that_cannot_be_used_is_refused_with_its_cause(tmp_path, folder, cause):
    result = new(tmp_path / folder)
    assert (result.exit_code, cause in result.stderr) == (2, True)
    assert not (tmp_path / folder).exists()


def test_nothing_is_written_if_a_file_is_in_the_way(tmp_path):
    mine = tmp_path / "moth" / "README.md"
    mine.parent.mkdir()
    mine.write_text("mine")
    assert "README.md exists already" in new(mine.parent).stderr
    assert (list(mine.parent.iterdir()), mine.read_text()) == ([mine], "mine")
