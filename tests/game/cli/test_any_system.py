"""Where systems differ, the command does not."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize(
    "line",
    [
        "simulate invaders --bot --events --seconds 0.1",
        "simulate invaders --bot --events --seconds 60",
        "schema",
    ],
)
def test_a_closed_pipe_ends_the_command_with_no_message(line):
    reader, writer = os.pipe()
    os.close(reader)
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    command = [sys.executable, "-m", "game", *line.split()]
    result = subprocess.run(command, cwd=ROOT, env=buffered, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (1, b"")


def test_tunables_and_folders_in_the_wrong_case_are_not_used_and_a_note_says_so(invaders):
    Path("mine/Levels").mkdir(parents=True)
    Path("mine/scenes").mkdir()
    for name in ("Levels/broken.yaml", "Tunables.yaml"):
        Path("mine", name).write_text("[")
    assert invaders("check --data mine").stderr.splitlines() == [
        "Note: mine/Levels is not used; rename it to levels",
        "Note: mine/Tunables.yaml is not used; rename it to tunables.yaml",
    ]
