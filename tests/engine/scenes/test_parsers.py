"""The compiled YAML parser is installed only where it has a wheel, and nothing else depends on that."""

import tomllib
from pathlib import Path

import pytest
import ruamel.yaml.main
from hypothesis import given, settings
from hypothesis import strategies as st
from packaging.requirements import Requirement

from engine import ContentError
from engine.scenes.document import Document, ListValue, Mapping
from tests.engine.scenes.desk import RAFT

ROOT = Path(__file__).parents[3]
SLIPS = [*":,[]{}#*!|>'\"%@`-?\t\n\\ é", ": ", "- ", "\n  ", "---\n", " #", " &a ", ""]


def described(value):
    if isinstance(value, Mapping):
        contents = [(described(value.keys[key]), described(value.values[key])) for key in value.keys]
    elif isinstance(value, ListValue):
        contents = list(map(described, value.items))
    else:
        contents = (value.text, value.style)
    return value.line, value.column, value.end, contents


def outcome(text):
    try:
        document = Document(text, "scene.yaml")
    except ContentError as problem:
        return problem.mistakes
    return document.root and described(document.root), list(document.mistakes.found)


def assert_both_parsers_agree(text):
    compiled = outcome(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ruamel.yaml.main, "CParser", None)
        assert outcome(text) == compiled


def test_a_cut_off_file_reads_the_same_with_either_parser(compiled_parser):
    for end in range(len(RAFT)):
        assert_both_parsers_agree(RAFT[:end])


@settings(max_examples=600)
@given(at=st.integers(0, len(RAFT) - 1), slip=st.sampled_from(SLIPS), lost=st.integers(0, 2))
def test_a_slip_of_the_finger_reads_the_same_with_either_parser(compiled_parser, at, slip, lost):
    assert_both_parsers_agree(RAFT[:at] + slip + RAFT[at + lost :])


@pytest.mark.parametrize("escape", [r"\ud800", r"\U00110000", r"\UFFFFFFFF"])
def test_an_escape_that_is_no_character_is_a_mistake_on_its_line(each_parser, desk, escape):
    [mistake] = desk.mistakes(f'type: Label\ntext: "{escape}"')
    assert mistake.startswith("2:")
    assert "starts an escape" in mistake


@pytest.mark.parametrize(
    ("system", "machine", "python", "has_wheel"),
    [
        ("linux", "x86_64", "3.11", True),
        ("linux", "aarch64", "3.14", True),
        ("darwin", "arm64", "3.14", True),
        ("win32", "AMD64", "3.14", True),
        ("win32", "ARM64", "3.13", False),
        ("win32", "AMD64", "3.15", False),
        ("darwin", "arm64", "3.15", False),
        ("linux", "armv7l", "3.11", False),
        ("freebsd14", "amd64", "3.11", False),
    ],
)
def test_the_compiled_parser_is_required_only_where_it_has_a_wheel(system, machine, python, has_wheel):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    [clib] = [each for each in map(Requirement, project["dependencies"]) if each.name == "ruamel.yaml.clib"]
    where = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    assert clib.marker.evaluate({**where, "platform_python_implementation": "CPython"}) == has_wheel
