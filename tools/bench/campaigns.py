"""The `frames` of each campaign's busiest stage."""

from tools.bench.frames import measure

__all__ = ["measure"]
