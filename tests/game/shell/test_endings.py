"""Each campaign closes with an ending and credits."""

import pytest

from engine import Label
from game import Run
from game.shell.run.campaign.interludes import CardView
from game.shell.run.campaign.parts import Endless


def cards_until(run, is_done):
    """The status line and the labels of each card that is shown, with the run's stage won at once."""
    seen = {}
    for _ in range(3000):
        if is_done():
            return list(seen.values())
        if run.stage is not None:
            run.stage.win()
        elif isinstance(view := run.level.interlude, CardView):
            seen[view] = (view.status, [each.text for each in run.tree.find_all(Label)])
        run.step(run.idle_actions())
    raise AssertionError("the campaign did not end")


@pytest.mark.parametrize("name", ["invaders_arcade", "barrage_arcade", "haunt_nights"])
def test_the_last_stage_leads_to_an_ending_and_credits_and_the_win_counts_before_them(content, name):
    plan = content.library.load(f"campaigns/{name}").instantiate()
    # Empty choices, so that none is asked for on the way to the last stage.
    run = Run(content, f"campaigns/{name}", 1, {"stage": plan.stage_count, "chosen": ("",) * 30})
    cards_until(run, lambda: run.level.has_won)
    ending, credits = cards_until(run, lambda: run.is_over)
    assert (ending[0], credits[0], run.level.result) == ("", "", "won")
    assert {plan.title, "The invaders project"} <= set(credits[1])


def test_going_on_to_the_endless_part_does_not_show_the_ending_again(content):
    run = Run(content, "campaigns/invaders_arcade", 1, {"stage": 19, "chosen": ("",) * 30})
    assert cards_until(run, lambda: isinstance(run.level.part, Endless)) == []
