import importlib.util

import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.studio.editor.ui import main as app


@pytest.fixture
def opened(monkeypatch):
    """Runs `invaders edit` as far as its window."""
    projects = []
    monkeypatch.setattr(app, "run", projects.append)

    def start(*arguments):
        result = CliRunner().invoke(main, ["edit", *map(str, arguments)])
        assert result.exit_code == 0, result.output
        return projects[-1]

    return start


def test_without_the_extra_one_line_says_how_to_get_it(monkeypatch):
    find = importlib.util.find_spec
    monkeypatch.setattr(
        importlib.util, "find_spec", lambda name: None if name == "imgui_bundle" else find(name)
    )
    result = CliRunner().invoke(main, ["edit"])
    assert result.exit_code == 1
    [line] = result.output.splitlines()
    assert line.endswith("-m pip install imgui-bundle PyOpenGL")


def test_with_no_target_nothing_is_open_and_the_folder_is_among_the_saves(opened, saves_folder):
    project = opened()
    assert (project.current, project.folder) == (None, saves_folder / "my_levels")


@pytest.mark.parametrize(("target", "name"), [("haunt", "haunt.yaml"), ("invaders/shield", "shield.yaml")])
def test_a_target_is_a_level_or_a_scene(opened, target, name):
    assert opened(target).file.path.name == name


def test_a_file_in_a_folder_of_levels_brings_that_folder(opened, tmp_path):
    (tmp_path / "mine/levels").mkdir(parents=True)
    (tmp_path / "mine/levels/moon.yaml").write_text("scene: levels/invaders\n")
    assert opened(tmp_path / "mine/levels/moon.yaml").folder == tmp_path / "mine"


def test_a_file_that_is_not_yaml_is_told_of_at_its_line(tmp_path):
    (tmp_path / "bad.yaml").write_text("type: Node\nchildren: [\n")
    result = CliRunner().invoke(main, ["edit", str(tmp_path / "bad.yaml")])
    assert result.exit_code == 1
    assert "bad.yaml:2" in result.output or "bad.yaml:3" in result.output
