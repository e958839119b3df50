"""A run in a browser is the run on a desktop."""

from pathlib import Path

import numpy as np
import pytest

from game import Content, Run
from game.shell.run.playback import verify_replay
from tests.browser.playing import download, drop, picture, play, shoot_until_a_score
from tests.released import files_of

FIXTURES = Path(__file__).parents[1] / "fixtures"
STORED = {path.name: path.read_bytes() for path in sorted(FIXTURES.glob("*.replay"))} | files_of("replays")
ALWAYS = ("levels/orangery.replay", "recipes/laser.replay", "recipes/missile.replay")


def verify(tab, data):
    tab.put_file("/tmp/stored.replay", data)
    tab.run("from game import verify_replay; run = verify_replay('/tmp/stored.replay', app.content)")
    return tab.value("run.recorder.replay.ticks")


def case(name):
    return pytest.param(name, marks=pytest.mark.slow if "/" in name and name not in ALWAYS else ())


@pytest.mark.parametrize("name", [case(name) for name in STORED])
def test_a_stored_replay_verifies(tab, name):
    assert verify(tab, STORED[name]) > 0


@pytest.mark.parametrize(("game", "seconds"), [("invaders", 5), ("barrage", 20), ("haunt", 8)])
def test_a_new_replay_verifies_and_ends_on_the_desktops_picture(tab, game, seconds):
    run = Run(Content(), game, 1)
    for _ in range(60 * seconds):
        run.step(run.bot_actions())
    assert verify(tab, run.recording()) == 60 * seconds
    wanted = np.asarray(run.picture(), int).repeat(2, 0).repeat(2, 1)
    difference = abs(np.asarray(picture(tab, "run.tree")) - wanted).max(axis=2)
    # Two rasterisers round a blend differently, and may differ on the texels of a scaled sprite.
    assert (difference > 4).mean() < 0.002


def test_a_replay_that_is_saved_from_the_page_verifies_on_the_desktop_and_plays_when_dropped(tab):
    play(tab)
    shoot_until_a_score(tab)
    file = download(tab, "replay")
    assert verify_replay(file).level.score > 0
    drop(tab, "mine.replay", file.read_bytes())
    tab.wait_until("type(app.screen).__name__ == 'ReplayViewer' and app.screen.run.tree.ticks")
