"""Escape codes from a file never reach the terminal."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from game import Run
from game.cli.main import main
from tests.game.shell.keys import Person

CODES = '"x\\e[31m\\x9b2J\\r\\a\\u202e"'
LEVEL = "type: Level\nchildren:\n  "
WIN = LEVEL + "S: {type: Sequence, steps: [{call: {to: ..win, args: {reason: " + CODES + "}}}]}\n"


def assert_is_text(output):
    assert "x\\x1b" in output or "x\\u001b" in output
    assert output.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("text", "command"),
    [
        (WIN, "simulate s.yaml"),
        (WIN, "simulate s.yaml --runs 1"),
        (f"{LEVEL}{CODES}: {{type: Timer}}\n", "check s.yaml"),
        (f"{LEVEL}{CODES}: {{type: Node}}\nconnections: [{{signal: .won, to: X.y}}]\n", "check s.yaml"),
        (f"{LEVEL}S: {{type: Sprite, texture: {CODES}}}\n", "simulate s.yaml"),
        (f"type: Level\n{CODES}: 1\n", "check s.yaml"),
    ],
)
def test_a_scene(tmp_path, monkeypatch, text, command):
    monkeypatch.chdir(tmp_path)
    Path("s.yaml").write_text(text)
    # With colour, as on a terminal, click strips nothing.
    assert_is_text(CliRunner().invoke(main, command, color=True).output)


@pytest.mark.parametrize("field", ["pack", "game", "level"])
def test_a_replay(content, saves_folder, tmp_path, capsys, field):
    fields = json.loads(Run(content, "invaders").recording())
    fields["scenes"]["x\x1b[31m"] = "type: Nothing"
    (tmp_path / "a.replay").write_text(json.dumps({**fields, field: "x\x1b[31m"}))
    me = Person.launch(content, saves_folder)
    me.app.watch(tmp_path / "a.replay")
    me.tree.step()
    assert_is_text(capsys.readouterr().err)
