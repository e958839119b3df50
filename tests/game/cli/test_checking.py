from pathlib import Path

import pytest
from click.testing import CliRunner

from game import SHIPPED
from game.cli.main import main

WRONG_LEVEL = "scene: levels/invaders\nchildren:\n  Formation: {rosw: 3}\n"
WRONG_TUNABLES = "invaders:\n  player:\n    sped: 3\n"


@pytest.fixture(autouse=True)
def working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)
    return name


def invaders(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def headings(result):
    assert (result.exit_code, result.stdout) == (1, "")
    return [line for line in result.stderr.splitlines() if not line.startswith(" ")]


@pytest.mark.slow
def test_with_no_path_every_shipped_file_is_checked_and_passes():
    result = invaders("check")
    count = len([*(SHIPPED / "data").rglob("*.yaml"), *(SHIPPED / "assets").rglob("*.tmx")])
    assert (result.exit_code, result.output) == (0, f"No mistakes in {count} files.\n")


def test_the_mistakes_of_all_files_come_in_one_run():
    paths = write("a.yaml", WRONG_LEVEL), write("b.yaml", "type: [\n"), write("c.yaml", WRONG_TUNABLES)
    assert headings(invaders("check", *paths, "gone.yaml")) == [
        "a.yaml:3:15: Formation has no property `rosw`; did you mean `rows`?",
        "b.yaml:2:1: a value is missing here; look for a doubled comma, or an open bracket above",
        "c.yaml:3:5: unknown tunable `invaders.player.sped`; did you mean `speed`?",
        "gone.yaml:1:1: there is no such file",
    ]


def test_whole_and_partial_tunables_pass_under_any_name():
    whole = write("whole.yaml", (SHIPPED / "data/tunables.yaml").read_text())
    part = write("easy.yaml", "invaders: {player: {lives: 9}}")
    assert invaders("check", whole, part).output == "No mistakes in 2 files.\n"


@pytest.mark.parametrize("command", ["play", "simulate"])
def test_play_and_simulate_give_the_messages_of_check(command):
    arguments = write("a.yaml", WRONG_LEVEL), "--tunables", write("t.yaml", WRONG_TUNABLES)
    checked, played = invaders("check", *arguments), invaders(command, *arguments)
    assert len(headings(played)) == 2
    assert played.stderr == checked.stderr


def test_a_folder_stands_for_the_yaml_files_in_it_but_not_hidden_ones():
    write("mine/deep/a.yml", WRONG_LEVEL)
    write("mine/.#a.yaml", "an editor's lock")
    [heading] = headings(invaders("check", "mine"))
    assert heading.startswith("mine/deep/a.yml:3:15: ")


def test_a_folder_where_a_file_is_wanted_is_named():
    Path("mine").mkdir()
    assert headings(invaders("check", "mine")) == ["mine:1:1: this is a folder, and it holds no YAML files"]
    assert headings(invaders("simulate", "invaders", "--tunables", "mine")) == [
        "mine:1:1: this is a folder, not a file; name a file inside it"
    ]


@pytest.mark.usefixtures("shipped_files_unchecked")
def test_a_data_folder_is_checked_with_its_own_scenes_and_its_unnamed_assets():
    write("mine/scenes/part.yaml", "type: Node")
    write("mine/levels/one.yaml", "scene: part")
    write("mine/assets/sprites/ui/cursor.png", "not a picture")
    assert headings(invaders("check", "mine")) == [
        "mine/assets/sprites/ui/cursor.png:1:1: cannot use this file: it is not a valid PNG image"
    ]


@pytest.mark.parametrize("command", [["check"], ["simulate", "--seconds", "0"]])
def test_a_forgotten_data_option_is_noted(command):
    level = write("mine/levels/one.yaml", "scene: levels/invaders")
    assert invaders(*command, level).stderr == ""
    write("mine/tunables.yaml", "invaders: {player: {lives: 9}}")
    result = invaders(*command, level)
    assert result.exit_code == 0
    assert "used only with --data mine" in result.stderr
    assert invaders(*command, level, "--data", "mine").stderr == ""
    assert invaders(*command, str(SHIPPED / "data/levels/pincer.yaml")).stderr == ""


def test_a_data_option_that_names_the_wrong_folder_is_noted():
    level = write("mine/levels/one.yaml", "scene: levels/invaders")
    assert "has no levels/, scenes/" in invaders("check", level, "--data", "mine/levels").stderr


def test_an_input_script_and_an_asset_are_checked_as_what_they_are():
    good = (
        write("good.yaml", "- {at: 1, hold: [fire]}"),
        str(SHIPPED / "engine/assets/default/sprites/ui/icon.png"),
    )
    assert invaders("check", *good).output == "No mistakes in 2 files.\n"
    script, sound = headings(
        invaders("check", write("a.yaml", "- {at: 1, hold: [fier]}"), write("b.wav", ""))
    )
    assert script.endswith("did you mean `fire`?")
    assert sound == "b.wav:1:1: cannot use this file: it is not a valid WAV, OGG, MP3 or FLAC file"
