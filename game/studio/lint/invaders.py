"""Warnings about Invaders."""

from collections.abc import Iterator

from engine import Flaw, Node, PackedScene, checks
from game.invaders.level import InvadersLevel
from game.shell.run.campaign.campaign import Campaign
from game.studio.lint.uses import Uses


def repeats_for_ever(level: PackedScene[Node]) -> bool:
    if not issubclass(level.kind, InvadersLevel) or "Formation" not in level.children:
        return False
    methods = {wire.method for wire in level.wires if wire.source == "Formation" or wire.method == "win"}
    return "next_level" in methods and "win" not in methods


@checks(Campaign, given=Uses)
def stages_can_be_won(campaign: Campaign, uses: Uses) -> Iterator[Flaw]:
    for stage in campaign.stages:
        if repeats_for_ever(stage.level):
            advice = (
                "under its `connections`, add `{signal: Formation.cleared, to: .win}`"
                " and `{signal: Formation.cleared, to: .next_level, remove: true}`"
            )
            yield Flaw(
                f"this stage cannot be won: it repeats for ever; {advice}", node=stage, is_warning=True
            )
