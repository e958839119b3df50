"""Playing needs none of the authoring code."""

import subprocess
import sys

import pytest

from game import SHIPPED
from game.studio.inspector import Inspector

AUTHORING = ("game.studio", "engine.modules.editing.")
PLAY_EVERYTHING = f"""
import sys
import engine
from game.cli.main import main

engine.play = lambda tree, *_: tree.step(30)
lines = ["", "play haunt", "play levels/barrage", "simulate invaders --seconds 1 --bot --record run.replay"]
lines += ["simulate barrage --seconds 1 --bot", "simulate haunt --seconds 1 --bot"]
lines += ["simulate {{campaign}} --seconds 1 --bot", "replay run.replay", "replay run.replay --verify"]
for line in lines:
    assert not main(line.split(), standalone_mode=False), line
loaded = [name for name in sys.modules if name.startswith({AUTHORING})]
assert not loaded, loaded
"""


@pytest.fixture
def without_studio(monkeypatch):
    for name in [name for name in sys.modules if name.startswith(AUTHORING)]:
        monkeypatch.setitem(sys.modules, name, None)
    monkeypatch.setitem(sys.modules, "game.studio", None)


def test_playing_imports_no_authoring_module(tmp_path):
    campaign = min((SHIPPED / "data/campaigns").glob("*.yaml")).stem
    code = PLAY_EVERYTHING.replace("{campaign}", f"campaigns/{campaign}")
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("line", ["check", "schema", "init mine", "new mine", "play invaders --watch"])
def test_an_authoring_command_says_what_is_missing(invaders, without_studio, line):
    assert "game/studio is missing" in invaders(line, status=1).stderr


def test_f3_loads_the_inspector_and_closes_it_again(at_the_window):
    def script(me):
        counts = []
        for _ in range(3):
            me.press("f3")
            counts.append(len(me.tree.find_all(Inspector)))
        return counts

    assert at_the_window("", script) == [1, 0, 1]


def test_f3_with_no_studio_says_so(at_the_window, without_studio):
    def script(me):
        me.press("f3")
        me.tree.step()
        return me.app.messages.notice

    assert "game/studio is missing" in at_the_window("", script)
