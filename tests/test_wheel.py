"""The wheel, and the wheel of a game that it writes, unpacked outside the checkout."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from PIL import Image

from engine.assets.folders import visible_files

ROOT = Path(__file__).parent.parent
COMMAND = "from invaders_cli import main; main()"


def build(project, folder):
    (path,) = WheelBuilder(str(project)).build(directory=str(folder), versions=["standard"])
    return Path(path)


def python(path, folder, *words):
    environment = {
        **os.environ,
        "PYTHONPATH": os.pathsep.join(map(str, path)),
        "PYTHONUTF8": "1",
        "PYTEST_ADDOPTS": "",
    }
    command = [sys.executable, *map(str, words)]
    done = subprocess.run(command, cwd=folder, env=environment, encoding="utf-8", capture_output=True)
    assert (done.returncode, "left out" in done.stderr) == (0, False), done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return build(ROOT, tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="module")
def site(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site") / "site é"
    zipfile.ZipFile(wheel).extractall(folder)
    return folder


@pytest.fixture(scope="module")
def project(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("work")
    python([site], folder, "-c", COMMAND, "new", "sky-hop")
    return folder / "sky-hop"


@pytest.fixture(scope="module")
def both(site, project, tmp_path_factory):
    """The path on which the new game is installed too."""
    folder = tmp_path_factory.mktemp("game")
    zipfile.ZipFile(build(project, folder)).extractall(folder / "site")
    return [site, folder / "site"]


@pytest.fixture
def invaders(both, tmp_path):
    return lambda *words: python(both, tmp_path, "-c", COMMAND, *words)


def test_it_is_under_15_mb_and_ships_its_types(wheel):
    assert wheel.stat().st_size < 15_000_000
    assert {"engine/py.typed", "game/py.typed"} <= set(zipfile.ZipFile(wheel).namelist())


def files_in(folder):
    return {path.relative_to(folder) for path in visible_files(folder, ("",))}


def test_it_runs_from_any_folder_on_its_own_data(site, tmp_path):
    shipped = python([site], tmp_path, "-c", "from game import SHIPPED; print(SHIPPED)")
    assert Path(shipped.strip()) == site / "game" / "content"
    for folder in ("data", "assets", "examples"):
        assert files_in(site / "game" / "content" / folder) == files_in(ROOT / folder)
    words = ["simulate", "invaders", "--bot", "--seed", "1", "--seconds", "5", "--events"]
    assert json.loads(python([site], tmp_path, "-m", "game", *words).splitlines()[-1])["score"] > 0


def test_the_command_works_beside_a_game_py_that_is_first_on_the_path(site, tmp_path):
    for name in ("game.py", "engine.py"):
        (tmp_path / name).write_text("raise SystemExit('the wrong module')")
    words = ["simulate", "invaders", "--seed", "1", "--seconds", "1", "--runs", "2"]
    # As on Windows and macOS, where each worker imports everything again.
    spawning = f"import multiprocessing; multiprocessing.set_start_method('spawn'); {COMMAND}"
    assert python([tmp_path, site], tmp_path, "-c", spawning, *words).startswith("2 runs")


@pytest.mark.slow
def test_a_new_games_tests_pass_before_and_after_it_is_installed(site, both, project):
    assert "2 passed" in python([site], project, "-m", "pytest")
    assert "2 passed" in python(both, project, "-m", "pytest")


@pytest.mark.slow
def test_a_new_game_is_won_by_its_bot_and_its_replay_verifies(invaders):
    assert invaders("simulate", "sky-hop", "--bot", "--seed", 2, "--record", "run.replay").startswith("won")
    assert "verified: 3600 ticks, won" in invaders("replay", "run.replay", "--verify")


@pytest.mark.slow
def test_a_new_game_is_lost_by_an_idle_player_on_every_seed(invaders):
    assert invaders("simulate", "sky_hop", "--runs", 4).splitlines()[2].split() == ["lost", "4", "100%"]


@pytest.mark.slow
def test_a_script_holds_a_new_games_own_action(invaders, tmp_path):
    (tmp_path / "flap.yaml").write_text("- {at: 0.5, hold: [flap]}")
    for name, words in {"idle.png": [], "flap.png": ["--inputs", "flap.yaml"]}.items():
        invaders("screenshot", "sky_hop", "--seed", 1, "--at", 0.8, "-o", name, *words)
    idle, flap = (Image.open(tmp_path / name).crop((140, 270, 180, 300)) for name in ("idle.png", "flap.png"))
    assert idle.tobytes() != flap.tobytes()


@pytest.mark.slow
def test_a_designer_can_copy_check_and_tune_a_new_game(invaders, tmp_path):
    invaders("init", "mine")
    assert (tmp_path / "mine/assets/sprites/sky_hop/bird.png").exists()
    assert invaders("check", "mine/levels/sky_hop.yaml", "--data", "mine").startswith("No mistakes")
    tunables = tmp_path / "mine/tunables.yaml"
    tunables.write_text(tunables.read_text("utf-8").replace("lift: 230", "lift: 1"), "utf-8")
    assert invaders("simulate", "sky_hop", "--bot", "--data", "mine").startswith("lost")
    assert '"Flight"' in (tmp_path / "mine/schema.json").read_text("utf-8")


@pytest.mark.slow
def test_the_tree_fixture_has_every_installed_games_tunables(both, tmp_path):
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    (tmp_path / "test_readme.py").write_text(readme.split("```python\n")[1].split("```")[0])
    (tmp_path / "test_own.py").write_text(
        "from sky_hop import Tunables\n"
        "def test_it(tree):\n"
        "    assert (tree.seed, tree.get(Tunables).lift) == (1, 230)\n"
    )
    assert "2 passed" in python(both, tmp_path, "-m", "pytest")


@pytest.mark.parametrize("own", ["game.py", "game/__init__.py"])
@pytest.mark.slow
def test_a_project_with_its_own_game_module_gets_a_bare_tree(site, tmp_path, own):
    (tmp_path / own).parent.mkdir(exist_ok=True)
    (tmp_path / own).write_text("raise SystemExit('imported')")
    (tmp_path / "test_own.py").write_text("def test_it(tree):\n    assert tree.seed == 1\n")
    assert "1 passed" in python([site], tmp_path, "-m", "pytest")


def test_pytest_imports_no_engine_for_a_project_that_asks_for_no_tree(site, tmp_path):
    (tmp_path / "test_own.py").write_text(
        "import sys\n"
        "def test_it():\n"
        "    assert {'invaders_pytest', 'engine', 'game'} & set(sys.modules) == {'invaders_pytest'}\n"
    )
    assert "1 passed" in python([site], tmp_path, "-m", "pytest")


@pytest.mark.slow
def test_the_generated_files_do_not_depend_on_outside_games(both):
    code = "from tools.reference import generated; print(ascii(generated()))"
    assert python(both[1:], ROOT, "-c", code) == python([], ROOT, "-c", code)


LAY_OUT = """
import json, shutil, sys
from pathlib import Path
from game.studio.app.build import stage
from game.studio.app.plan import plan_for
plan = plan_for(sys.argv[1] or None)
stage(plan, Path())
for place, path in plan.files.items():
    Path(place).parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(path, place)
print(json.dumps([plan.title, plan.modules, plan.excludes]))
"""


def app_without_pyinstaller(both, folder, game):
    """The app's own files, run by a Python that cannot import what the app leaves out."""
    title, modules, excludes = json.loads(python(both, folder, "-P", "-c", LAY_OUT, game))
    start = f"import sys; sys.modules.update(dict.fromkeys({excludes})); import start"
    return title, set(modules), set(excludes), lambda *words: python([], folder, "-c", start, *words)


@pytest.mark.slow
def test_the_collections_app_has_what_is_found_by_name_and_no_tools_or_other_games(both, tmp_path):
    title, modules, excludes, app = app_without_pyinstaller(both, tmp_path, "")
    assert title == "Invaders"
    assert {"game.haunt.nodes", "game.barrage.bot", "game.shell.ui.medals", "pyglet.app.xlib"} <= modules
    assert {"pytest", "hypothesis", "hatchling", "PyInstaller", "sky_hop", "engine.testing"} <= excludes
    assert {"game.studio.inspector", "game.studio.hooks.barrage"} <= modules
    assert "game.studio.editor" in excludes
    assert not excludes & {"soundfile", "cffi", "numpy", "PIL", "attr", "ruamel"}
    assert "GAME is one of: invaders, barrage, haunt." in " ".join(app("--help").split())
    assert app("check", "game/content/data/levels/haunt.yaml").startswith("No mistakes")


@pytest.mark.slow
def test_a_new_games_app_is_that_game_alone(both, tmp_path):
    title, modules, _, app = app_without_pyinstaller(both, tmp_path, "sky_hop")
    assert (title, "sky_hop" in modules, "game.haunt" in modules) == ("Sky hop", True, False)
    usage = " ".join(app("--help").split())
    assert usage.startswith("Usage: sky_hop") and "GAME is one of: sky_hop." in usage
    assert app("simulate", "sky_hop", "--seconds", "1", "--seed", "1").startswith("running")
    assert app("simulate", "sky_hop", "--seed", 2).startswith("lost")


@pytest.mark.slow
def test_a_new_games_makefile_builds_its_own_app(project):
    assert "-m game app sky_hop\n" in (project / "Makefile").read_text()
