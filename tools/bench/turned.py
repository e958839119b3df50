"""The storm with soft ovals of 13x9 pixels, which all curve and point where they go."""

from tools.bench import storm
from tools.bench.timing import Figures

DEGREES_A_SECOND = 30


def measure(subject: str, bullets: int) -> Figures:
    return storm.measure(subject, bullets, DEGREES_A_SECOND)
