"""Warnings about Barrage."""

from collections.abc import Iterator

from engine import Flaw, checks
from game.barrage.boss import Boss
from game.barrage.level import BarrageLevel
from game.barrage.timeline import Phase, Wave
from game.barrage.tunables import Tunables


@checks(BarrageLevel, given=Tunables)
def phases_of_the_usual_length_have_time(level: BarrageLevel, tunables: Tunables) -> Iterator[Flaw]:
    for index, phase in enumerate(level.timeline.children_of_type(Phase)):
        seconds = tunables.phase_seconds[min(index, len(tunables.phase_seconds) - 1)]
        waves = [(wave, "at", wave.at) for wave in phase.children_of_type(Wave)]
        bosses = [(boss, "appears_at", boss.appears_at) for boss in phase.children_of_type(Boss)]
        for node, name, start in (*waves, *bosses):
            if phase.seconds is None and start >= seconds:
                late = f"`{name}` is {start:g}, but `barrage.phase_seconds` ends its phase after {seconds:g}"
                yield Flaw(
                    f"{late}; make it earlier, or give the phase its own `seconds`",
                    (name,),
                    node,
                    is_warning=True,
                )
