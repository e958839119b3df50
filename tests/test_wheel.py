"""The wheel, unpacked outside the checkout."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    (path,) = WheelBuilder(str(ROOT)).build(
        directory=str(tmp_path_factory.mktemp("dist")), versions=["standard"]
    )
    return Path(path)


def test_it_is_under_15_mb_and_ships_its_types(wheel):
    assert wheel.stat().st_size < 15_000_000
    assert {"engine/py.typed", "game/py.typed"} <= set(zipfile.ZipFile(wheel).namelist())


def test_it_runs_from_any_folder_on_its_own_data(wheel, tmp_path):
    site = tmp_path / "site é"
    zipfile.ZipFile(wheel).extractall(site)

    def python(*words):
        environment = {**os.environ, "PYTHONPATH": str(site), "PYTHONUTF8": "1"}
        command = [sys.executable, *words]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, encoding="utf-8")

    shipped = python("-c", "from game import SHIPPED; print(SHIPPED)")
    assert Path(shipped.strip()) == site / "game" / "content"
    assert python("-m", "game", "check").startswith("No mistakes")
    events = python(
        "-m", "game", "simulate", "invaders", "--bot", "--seed", "1", "--seconds", "5", "--events"
    )
    assert json.loads(events.splitlines()[-1])["score"] > 0
