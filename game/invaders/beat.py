"""The four notes of the march, which quicken as a formation thins out."""

import attrs

PITCHES = (1.0, 0.891, 0.794, 0.749)
SLOWEST_SECONDS = 0.8
FASTEST_SECONDS = 0.09


@attrs.define
class Beat:
    count: float = 0.0

    def advance(self, delta: float, share_left: float) -> float | None:
        """The pitch of the note to play in this tick, or None."""
        before = int(self.count)
        self.count += delta / max(FASTEST_SECONDS, SLOWEST_SECONDS * share_left**0.6)
        return PITCHES[before % len(PITCHES)] if int(self.count) > before else None
