"""The short form of `python -m tools.soak`, and proof that it notices faults."""

import gc

import pytest

from game.haunt.girl import Girl
from game.invaders.player import Player
from game.shell.run.campaign.campaign import Campaign
from tools.campaign_monkey import CampaignMonkey
from tools.games import GAMES
from tools.invariants import BrokenRule
from tools.soak import restarts, soak


@pytest.fixture(autouse=True)
def earlier_objects_left_out():
    """A census goes through every object that is not frozen, and earlier tests leave millions."""
    gc.freeze()


@pytest.mark.parametrize("game", GAMES)
def test_random_keys_menus_and_pauses_break_no_rule(content, game):
    done = set()
    wanted = {"ticks checked", "pauses", "menu presses", "replays verified"}
    # One short run may be all play.
    for seed in range(1, 9):
        tally = soak(content, game, seed=seed, seconds=10)
        done |= {name for name, count in tally.items() if count}
        if wanted <= done:
            break
    assert wanted <= done


@pytest.mark.parametrize("game", GAMES)
def test_restarts_leave_no_node_connection_or_tween_behind(content, game):
    before, after = restarts(content, game, seed=1, count=4)
    assert before[:3] == after[:3]


def test_the_soak_notices_a_broken_rule_and_names_its_seed(content, monkeypatch):
    monkeypatch.setattr(Player, "can_fire", True)
    with pytest.raises(BrokenRule, match=r"one player bullet at most\nin invaders, with --seed 1, on tick"):
        soak(content, "invaders", seed=1, seconds=45)


def test_the_soak_notices_a_leak(content, monkeypatch):
    leaked = []
    monkeypatch.setattr(Player, "exit_tree", lambda player: leaked.append(player))
    before, after = restarts(content, "invaders", seed=1, count=2)
    assert after.nodes > before.nodes


@pytest.mark.parametrize(("game", "stages"), [("invaders", 16), ("barrage", 3), ("haunt", 7)])
@pytest.mark.slow
def test_every_stage_and_card_of_a_campaign_breaks_no_rule(content, game, stages):
    tally = soak(content, game, seed=1, seconds=5, kind=CampaignMonkey)
    assert tally["stages visited"] >= stages
    assert tally["Card parts"] > 0
    assert game != "invaders" or tally["endless laps"] > 0


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_restarts_of_a_campaign_leave_nothing_behind(content, game):
    before, after = restarts(content, game, seed=1, count=3, kind=CampaignMonkey)
    assert before[:3] == after[:3]


@pytest.mark.slow
def test_the_soak_notices_a_broken_rule_inside_a_campaigns_stage(content, monkeypatch):
    monkeypatch.setattr(Girl, "process", lambda girl, delta: setattr(girl, "fear", 101))
    with pytest.raises(BrokenRule, match="fear stays within its bar"):
        soak(content, "haunt", seed=1, seconds=5, kind=CampaignMonkey)


@pytest.mark.slow
def test_the_soak_notices_a_stage_that_is_never_freed(content, monkeypatch):
    leaked = []
    monkeypatch.setattr(Campaign, "_finish_stage", lambda campaign, view: leaked.append(view))
    before, after = restarts(content, "haunt", seed=1, count=4, kind=CampaignMonkey)
    assert after.nodes > before.nodes
