"""How well a bot plays."""

from typing import NamedTuple


class Skill(NamedTuple):
    """How well a bot plays. A bot that takes one is made as `Bot(level, skill)`; the default is expert."""

    reaction: float
    """Seconds between its decisions."""
    aim_error: float
    """The standard deviation, in pixels, of the error in the positions that it sees."""
    foresight: float
    """Seconds that it looks ahead."""


SKILLS = {
    "novice": Skill(reaction=0.35, aim_error=8.0, foresight=0.25),
    "average": Skill(reaction=0.2, aim_error=4.0, foresight=0.5),
    "expert": Skill(reaction=0.07, aim_error=1.0, foresight=0.9),
}
