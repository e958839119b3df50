"""Warnings about Invaders."""

from collections.abc import Iterator

from engine import Flaw, checks
from game.invaders.level import InvadersLevel
from game.shell.run.campaign.campaign import Campaign
from game.studio.lint.uses import Uses


@checks(Campaign, given=Uses)
def stages_can_be_won(campaign: Campaign, uses: Uses) -> Iterator[Flaw]:
    for stage in campaign.stages:
        level = stage.level
        if not issubclass(level.kind, InvadersLevel) or "Formation" not in level.children:
            continue
        methods = {wire.method for wire in level.wires if wire.source == "Formation" or wire.method == "win"}
        if "next_level" in methods and "win" not in methods:
            advice = (
                "under its `connections`, add `{signal: Formation.cleared, to: .win}`"
                " and `{signal: Formation.cleared, to: .next_level, remove: true}`"
            )
            yield Flaw(
                f"this stage cannot be won: it repeats for ever; {advice}", node=stage, is_warning=True
            )
