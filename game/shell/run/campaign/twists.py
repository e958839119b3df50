"""Which twist a run has, and the card that names it."""

from collections.abc import Mapping, Sequence

from game.shell.run.campaign.order import turn_of
from game.shell.run.campaign.parts import Card, Part, Stage, Twist

CARD_SECONDS = 8
MOST_STAGES_NAMED = 6


def twist_for(twists: Mapping[str, Twist], seed: int) -> Twist | None:
    """They come in order, so that none returns before all the others have come."""
    return list(twists.values())[turn_of(seed) % len(twists)] if twists else None


def twist_card(twist: Twist, parts: Sequence[Part]) -> Card:
    titles = [part.level.properties.get("title", "") for part in parts if isinstance(part, Stage)]
    stages = " · ".join(titles) if all(titles) and len(titles) <= MOST_STAGES_NAMED else ""
    text = f"{twist.text}\n\n{stages}".strip()
    return Card(title=twist.title, text=text, picture=twist.icon, frames=twist.frames, seconds=CARD_SECONDS)
