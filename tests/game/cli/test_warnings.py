"""A warning is printed, and stops nothing."""

import pytest

from engine import Flaw, Panel
from engine.core import checks

LEVEL = "scene: levels/invaders\nchildren:\n  Odd: {type: Panel, opacity: 0.25}\n"
WARNING = "odd.yaml:3:31: warning: this is faint"


@pytest.fixture(autouse=True)
def level(tmp_path, monkeypatch):
    def is_faint(panel):
        if panel.opacity == 0.25:
            yield Flaw("this is faint", ("opacity",), is_warning=True)

    monkeypatch.setitem(checks._CHECKS, Panel, [(None, is_faint)])
    (tmp_path / "odd.yaml").write_text(LEVEL)


def test_check_prints_a_warning_with_its_place_and_passes(invaders):
    result = invaders("check odd.yaml")
    assert WARNING in result.stderr
    assert "No mistakes" in result.stdout


def test_a_warning_is_printed_beside_mistakes(invaders, tmp_path):
    (tmp_path / "bad.yaml").write_text("type: Nothing")
    assert WARNING in invaders("check odd.yaml bad.yaml", status=1).stderr


def test_a_level_with_a_warning_plays_and_its_replay_is_quiet(invaders):
    assert invaders("simulate odd.yaml --seconds 1 --record run.json").stderr.count(WARNING) == 1
    assert invaders("replay run.json --verify").stderr == ""
