import shutil
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(shutil.which("make") is None, reason="make is not installed")


@pytest.mark.parametrize(("system", "pip"), [("", "bin/pip"), ("Windows_NT", "Scripts/pip.exe")])
def test_make_play_finds_the_programs_of_a_virtual_environment_on_any_system(tmp_path, system, pip):
    programs = (tmp_path / pip).parent
    programs.mkdir()
    (tmp_path / pip).touch()
    command = ["make", "--dry-run", "--silent", "play", f"OS={system}", f"VENV={tmp_path}"]
    lines = subprocess.check_output(command, cwd=Path(__file__).parent.parent, text=True).splitlines()
    assert [line.split()[0] for line in lines] == [f"{programs}/python", "touch", f"{programs}/invaders"]
