"""Warnings about Barrage."""

from collections.abc import Iterator

from engine import Flaw, Node, checks
from game.barrage.boss import Boss, BossForm
from game.barrage.checks import starts_in
from game.barrage.level import BarrageLevel
from game.barrage.timeline import Phase, Wave
from game.barrage.tunables import Tunables
from game.studio.lint.uses import Uses


@checks(BarrageLevel, given=Tunables)
def phases_of_the_usual_length_have_time(level: BarrageLevel, tunables: Tunables) -> Iterator[Flaw]:
    for index, phase in enumerate(level.timeline.children_of_type(Phase)):
        seconds = tunables.phase_seconds[min(index, len(tunables.phase_seconds) - 1)]
        for node, name, start in starts_in(phase):
            if phase.seconds is None and start >= seconds:
                late = f"`{name}` is {start:g}, but `barrage.phase_seconds` ends its phase after {seconds:g}"
                yield Flaw(
                    f"{late}; make it earlier, or give the phase its own `seconds`",
                    (name,),
                    node,
                    is_warning=True,
                )


@checks(Node, given=Uses)
def spawned_part_has_a_timeline(node: Node, uses: Uses) -> Iterator[Flaw]:
    """A placed one that is outside the timeline is a mistake, but stored scenes may spawn them."""
    if node.parent is not None or node is uses.nodes[0]:
        return
    if isinstance(node, Boss) and "appear" not in uses.touched.get(node, ()):
        advice = "put it under a Phase, or give it a Sequence with the step `call: ..appear`"
        yield Flaw(f"a spawned Boss never appears; {advice}", node=node, is_warning=True)
    elif isinstance(node, Wave | Phase | BossForm):
        holder = (
            "a Phase" if isinstance(node, Wave) else "the Timeline" if isinstance(node, Phase) else "a Boss"
        )
        message = f"a spawned {type(node).__name__} does nothing; put it under {holder}"
        yield Flaw(message, node=node, is_warning=True)
