import pytest
from my_game import GAME

from game import Content, Run


@pytest.mark.parametrize(("player", "result"), [(Run.bot_actions, "won"), (lambda run: [], "lost")])
def test_the_bot_wins_and_an_idle_player_loses(player, result):
    run = Run(Content(plugins=[GAME]), GAME.name, seed=1)
    while not run.is_over:
        run.step(player(run))
    assert run.level.result == result
