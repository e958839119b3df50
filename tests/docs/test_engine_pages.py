"""The files on a page, each a code block under a line with its name, are written out and run."""

import ast
import os
import re
import runpy
import subprocess
import sys

import pytest
from click.testing import CliRunner

import engine
import game
from engine.assets import limits
from game import Content
from game.cli.main import main
from tests.game.playing import manual
from tools.reference import ROOT

FILE = re.compile(r"^`([\w/]+\.\w+)`:\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)
TUTORIALS = ["new-node.md", "tiny-game.md"]
SNAPSHOT_TEST = """
from moth import GAME
from game import Content, Run

def test_a_restored_run_plays_the_same():
    run = Run(Content(plugins=[GAME]), "moth_storm", seed=1)
    run.step(["flap"])
    snapshot = run.snapshot()
    run.step(["dive"])
    checksum = run.checksum()
    run.restore(snapshot)
    run.step(["dive"])
    assert run.checksum() == checksum
"""


def write_out(page, folder):
    for name, text in FILE.findall(manual(page)):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def count_passing_tests(folder):
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTEST_ADDOPTS": ""}
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-q"], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout
    return int(re.search(r"(\d+) passed", result.stdout)[1])


def test_the_tests_of_the_new_node_pass(tmp_path):
    write_out("new-node.md", tmp_path)
    assert count_passing_tests(tmp_path) == manual("new-node.md").count("def test_")


@pytest.mark.slow
def test_the_new_node_passes_strict_mypy(tmp_path):
    write_out("new-node.md", tmp_path)
    assert_passes_strict_mypy(tmp_path / "beacon.py", tmp_path / "beacon_addon.py")


def assert_passes_strict_mypy(*files):
    api = pytest.importorskip("mypy.api")
    report, _, status = api.run(["--config-file", str(ROOT / "pyproject.toml"), *map(str, files)])
    assert status == 0, report


@pytest.mark.slow
def test_the_examples_outside_the_tutorials_pass_strict_mypy(tmp_path):
    pages = [path for path in sorted((ROOT / "docs").glob("*.md")) if path.name not in TUTORIALS]
    for page in pages:
        for number, code in enumerate(re.findall(r"```python\n(.*?)```", manual(page.name), re.DOTALL)):
            (tmp_path / f"{page.stem.replace('-', '_')}_{number}.py").write_text(code, encoding="utf-8")
    assert (tmp_path / "editor_0.py").exists()
    assert_passes_strict_mypy(*tmp_path.glob("*.py"))


def test_the_page_on_haunt_lists_every_house():
    levels = (ROOT / "data" / "levels").glob("*.yaml")
    houses = {path.name for path in levels if "\nscene: haunt/house\n" in path.read_text(encoding="utf-8")}
    assert set(re.findall(r"\| `(\w+\.yaml)` \|", manual("haunt.md"))) == houses


def test_the_manuals_node_can_be_snapshotted_while_it_waits(content, tmp_path):
    write_out("new-node.md", tmp_path)
    beacon = runpy.run_path(str(tmp_path / "beacon.py"))["Beacon"]()
    beacon.add_child(engine.Label(name="Counter"))
    run = game.Run(content, "invaders", seed=1)
    run.level.add_child(beacon).hit(9)
    run.restore(run.snapshot())
    run.tree.run_for(2)
    assert run.level.get_node("Beacon").hits_left == 3


@pytest.fixture
def tiny_game(tmp_path):
    """The module that `new` writes, with the page's changes."""
    assert CliRunner().invoke(main, ["new", str(tmp_path / "moth")]).exit_code == 0
    write_out("tiny-game.md", tmp_path / "moth")
    module = tmp_path / "moth" / "moth" / "__init__.py"
    for diff in re.findall(r"```diff\n(.*?)```", manual("tiny-game.md"), re.DOTALL):
        old = "".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] != "+")
        new = "".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] != "-")
        assert old in module.read_text()
        module.write_text(module.read_text().replace(old, new))
    return module


def test_the_tiny_game_builds_on_what_new_writes(tmp_path, tiny_game):
    (tmp_path / "moth" / "tests" / "test_snapshot.py").write_text(SNAPSHOT_TEST, encoding="utf-8")
    assert count_passing_tests(tmp_path / "moth") == 5


@pytest.mark.slow
def test_the_tiny_game_passes_strict_mypy(tiny_game):
    assert_passes_strict_mypy(tiny_game)


@pytest.mark.parametrize("page", TUTORIALS)
def test_a_tutorial_uses_only_public_names(page):
    code = "\n".join(text for name, text in FILE.findall(manual(page)) if name.endswith(".py"))
    used = {
        f"{node.module}.{each.name}"
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.ImportFrom) and node.module.startswith(("engine", "game"))
        for each in node.names
    }
    assert used
    assert used <= {f"{module.__name__}.{name}" for module in (engine, game) for name in module.__all__}


def test_the_example_scenes_do_what_the_page_says(tmp_path, tree):
    write_out("scenes.md", tmp_path)
    right = tree.add(Content(tmp_path).library.load("street").instantiate()).get_node("Right")
    tree.run_for(2)
    assert [child.name for child in right.children] == ["Text", "Frame"]
    assert right.get_node("Text").text == "Goodbye"


def test_the_example_mistakes_print_what_the_page_shows(tmp_path, monkeypatch):
    write_out("scenes.md", tmp_path)
    monkeypatch.chdir(tmp_path)
    command, shown = re.search(
        r"`invaders ([^`]+)` prints:\n\n```text\n(.*?)```", manual("scenes.md"), re.S
    ).groups()
    assert CliRunner().invoke(main, command).stderr == shown


def test_the_page_gives_the_limits_that_are_enforced():
    table = manual("scenes.md#Limits")
    counts = (limits.VALUES, limits.NESTING, limits.NODES, limits.INCLUDES, limits.TEXT, limits.SHEET_SIDE)
    sizes = (limits.FILE_BYTES, limits.ASSET_BYTES)
    for figure in [*(f" {count:,}" for count in counts), *(f" {size // 10**6} MB" for size in sizes)]:
        assert figure in table


def test_the_page_on_maps_gives_the_limits_that_are_enforced():
    table = manual("maps.md#Limits")
    counts = (limits.MAP_SIDE, limits.MAP_CELLS, limits.MAP_SQUARES, limits.MAP_PARTS, limits.MAP_OVERLAP)
    sizes = (f" {limits.MAP_BYTES // 10**6} MB", f" {limits.MAP_PIXELS // 10**6} million")
    for figure in [*(f" {count:,}" for count in (*counts, limits.MAP_WALLS)), *sizes]:
        assert figure in table
