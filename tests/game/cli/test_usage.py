"""Help, exit statuses and errors, for every command."""

import re
from pathlib import Path

import pytest

from game import SHIPPED
from game.cli.main import main

BAD_LEVEL = "scene: levels/invaders\nchildren:\n  Formation: {rowz: 3}\n"


@pytest.mark.parametrize("command", ["", *main.commands])
def test_each_command_has_help_and_each_flag_is_in_the_manual(invaders, command):
    manual = (SHIPPED / "docs/commands.md").read_text(encoding="utf-8")
    flags = re.findall(r"--[a-z]+", invaders(f"{command} -h").stdout)
    assert "--help" in flags
    assert [each for each in (f"invaders {command}", *flags) if each not in manual] == []


def test_version(invaders):
    assert re.search(r"version \d+\.\d+", invaders("--version").stdout)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulat", "No such command"),
        ("simulate", "Missing argument 'TARGET'"),
        ("simulate invadrs", "did you mean `invaders`"),
        ("play barage", "did you mean `barrage`"),
        ("--seed 1 simulate invaders", "put the options after `simulate`"),
        ("simulate invaders --seed one", "not a valid integer"),
        ("simulate invaders --seconds -1", "--seconds"),
        ("simulate invaders --seconds nan", "not a number of seconds"),
        ("simulate invaders --runs 0", "--runs"),
        ("simulate invaders --runs 2 --record a.replay", "--record keeps one run"),
        ("simulate invaders --bot --inputs a.yaml", "not both"),
        ("simulate invaders --set lives", "write KEY=VALUE"),
        ("simulate invaders --data nowhere", "does not exist"),
        ("simulate invaders --phase 2", "--phase is for Barrage"),
        ("play haunt --difficulty 2", "--difficulty is for Barrage"),
        ("simulate barrage --difficulty 4", "choose from 0 Unhurt, 1 Regular"),
        ("simulate barrage --phase 5", "there is no phase 5: this level has 4"),
        ("--phase 5", "there is no phase 5: this level has 4"),
        ("simulate boss_rush --phase 3", "there is no phase 3: this level has 2"),
        ("simulate invaders --record .", "is a folder"),
        ("simulate invaders --record no/run.replay", "there is no folder no"),
        ("play invaders --record level.yaml", "named like a scene"),
        ("screenshot invaders", "Missing option '-o'"),
        ("screenshot invaders -o a.jpg", "must end in .png or .gif"),
        ("screenshot invaders -o a.png --seconds 2", "for a PNG, use --at"),
        ("screenshot invaders -o a.gif --seconds 61", "--seconds"),
        ("screenshot invaders -o a.png --scale 5", "--scale"),
        ("replay", "Missing argument 'FILE'"),
        ("init", "Missing argument 'DIR'"),
    ],
)
def test_bad_usage_exits_2_and_says_why(invaders, line, message):
    result = invaders(line, status=2)
    assert message in result.stderr
    assert not result.stdout


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulate missing.yaml", "missing.yaml:1:1: "),
        ("play missing.yaml", "missing.yaml:1:1: "),
        ("check missing.yaml", "missing.yaml:1:1: "),
        ("replay missing.replay", "missing.replay:1:1: "),
        ("replay . --verify", r"\.:1:1: .*folder"),
        ("simulate invaders --tunables missing.yaml", "missing.yaml:1:1: "),
        ("--tunables missing.yaml", "missing.yaml:1:1: "),
        ("simulate invaders --inputs missing.yaml", "missing.yaml:1:1: "),
        ("simulate invaders --set invaders.player.livs=2", r".*:1:\d+: .*did you mean `lives`"),
        ("play invaders --set invaders.player.lives=2.5", r".*:1:\d+: .*whole"),
        ("check --set haunt.time_limit=0", r".*:1:\d+: "),
    ],
)
def test_bad_content_exits_1_with_its_place_on_standard_error(invaders, line, message):
    result = invaders(line, status=1)
    assert re.match(message, result.stderr), result.stderr
    assert not result.stdout


def test_every_command_reports_a_wrong_level_and_wrong_tunables_alike_and_at_once(invaders):
    Path("level.yaml").write_text(BAD_LEVEL)
    Path("numbers.yaml").write_text("haunt: {time_limit: soon}")
    commands = ("check", "play", "simulate", "simulate --runs 2", "screenshot -o a.png")
    (errors,) = {invaders(f"{each} level.yaml --tunables numbers.yaml", status=1).stderr for each in commands}
    assert re.findall(r"^\S+:\d+:\d+", errors, re.MULTILINE) == ["level.yaml:3:15", "numbers.yaml:1:21"]


def test_init_gives_data_that_checks_and_plays(invaders):
    assert invaders("init mine").stdout.startswith("Wrote ")
    assert invaders("init mine").stdout.startswith("Wrote 0 files")
    assert invaders("check mine/levels/invaders.yaml --data mine").stdout == "No mistakes in 1 file.\n"
    assert invaders("simulate invaders --data mine --seconds 1").stdout.startswith("running after 1.0 s")
