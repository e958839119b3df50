"""Keeps Python's full garbage collections short while a game is played."""

import gc


class Collector:
    """A full collection reads every object, which with a campaign loaded takes several frames.

    So what exists when play begins is left out of them, until the player is idle. `campaigns` in the
    benchmark shows the gain.
    """

    def __init__(self) -> None:
        self._was_playing = False
        self._may_hold_garbage = False

    def follow(self, activity: str) -> None:
        is_playing = activity == "high"
        if is_playing and not self._was_playing:
            gc.freeze()
            self._may_hold_garbage = True
        elif activity == "idle" and self._may_hold_garbage:
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            self._may_hold_garbage = False
        self._was_playing = is_playing
