import functools
import gc
import os
import sys

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from engine.assets.folders import visible_files
from game import SHIPPED, Content
from tests import read_once

# The tests start many processes. Each would otherwise compile the project again, and start idle threads.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
os.environ.update(OPENBLAS_NUM_THREADS="1", LP_NUM_THREADS="0")
read_once.install()
# Waiting for the disk guards only against a loss of power, and `init` alone would wait a thousand times.
pytest.MonkeyPatch().setattr(os, "fsync", lambda descriptor: None)

# Seeded, and with no clock and no stored examples, so that a failure repeats on any machine.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")
# Hypothesis also draws literals from whichever of our modules are imported, and has no setting against it.
# A test would then get other examples alone than in the whole suite.
pytest.MonkeyPatch().setattr(providers, "_get_local_constants", lambda: providers._local_constants)


@pytest.fixture(scope="session")
def content():
    """The shipped data, read once."""
    return Content()


@pytest.fixture(autouse=True)
def saves_folder(tmp_path, monkeypatch):
    """No test, and no command that one starts, can touch a player's real saves."""
    for variable in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(variable, str(tmp_path / "user"))
    return tmp_path / "user" / "invaders"


@pytest.fixture
def shipped_files_unchecked(monkeypatch):
    """`check` and `pack` skip the shipped files and unedited copies of them, which take seconds to check."""

    def own_files(root, suffixes):
        if any(root.is_relative_to(SHIPPED / folder) for folder in ("data", "assets")):
            return []
        paths = visible_files(root, suffixes)
        return [path for path in paths if path.suffix != ".yaml" or _scene_of(path) not in _shipped_scenes()]

    monkeypatch.setattr("game.studio.checking.visible_files", own_files)


@functools.cache
def _shipped_scenes():
    return {_scene_of(path) for path in (SHIPPED / "data").rglob("*.yaml")}


def _scene_of(path):
    """A file's name and lines, without the comment that `init` rewrites."""
    return path.name, *(line for line in path.read_bytes().splitlines() if b"$schema=" not in line)


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail any test that would be skipped")
    parser.addoption("--slow", action="store_true", help="also run the long sweeps and whole campaigns")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: runs only with --slow")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_collection_finish():
    # Keep the imported modules and the collected tests out of every later garbage collection.
    gc.freeze()
    gc.set_threshold(20_000)


def _refuse_a_skip(report, config):
    if report.skipped and config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"skipped under --no-skips: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _refuse_a_skip((yield), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _refuse_a_skip((yield), collector.config)
