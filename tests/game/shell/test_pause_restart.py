import pytest

from tools.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_the_pause_page_restarts_the_level(launch, game):
    me = launch()
    me.app.play(f"levels/{game}")
    me.hold(2, "left")
    me.level.add_points(70)
    me.press("escape")
    me.choose("Restart")
    assert (me.app.pages, me.level.score) == ([], 0)
    me.hold(0.5)
    assert 0.4 < me.run.tree.time < 0.7
