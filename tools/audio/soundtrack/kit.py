"""The drummers and the beats that several themes share."""

from tools.audio import instruments
from tools.audio.soundtrack import voices
from tools.audio.soundtrack.score import Part, Player

kick = Player(instruments.kick, -6, reverb=0)
snare = Player(instruments.snare, -9, reverb=0.2)
hat = Player(instruments.hat, -18, pan=0.3, reverb=0)
crash = Player(instruments.cymbal, -13, spread=0.5, reverb=0.1)
riser = Player(voices.riser, -15, reverb=0.3)
clap = Player(voices.clap, -6, pan=-0.1, reverb=0.3)
open_hat = Player(voices.open_hat, -11, pan=-0.35, reverb=0)
shaker = Player(voices.shaker, -12, spread=0.6, reverb=0)
toms = Player(voices.tom, -3, spread=0.6, reverb=0.2)
blocks = Player(instruments.woodblock, -10, spread=0.7, reverb=0.3)
heart = Player(voices.heartbeat, -5, reverb=0.05)


def opening(bars: int = 8) -> Part:
    """A cymbal on a section's first beat."""
    return crash("x . . . |" + ". |" * (bars - 1))


def swell(bars: int = 4) -> Part:
    """A rise through a section's last bar."""
    return riser(". |" * (bars - 1) + "C4")


def beat(kicks: str, snares: str, hats: str, fill: str, bars: int = 8) -> list[Part]:
    """A section's drums, with a fill on the snare in its last bar."""
    return [kick(kicks), snare(f"{snares} |" * (bars - 1) + fill), hat(hats), opening(bars)]
