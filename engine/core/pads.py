"""Gamepads as keys named `pad_...`, whichever backend reads them."""

import math
from collections.abc import Hashable
from typing import TYPE_CHECKING

from engine.core.actions import FULL, INTERRUPT, player_action

if TYPE_CHECKING:
    from engine.core.input import Input

# A stick presses past the first and lets go below the second, so that it cannot chatter.
DEAD_ZONE = 0.4
LET_GO = 0.3
# A stick's strength rises from 0 to 1 between these. A worn one never reaches its rim.
SLOWEST = 0.25
FASTEST = 0.9
STEADY = 0.8 / FULL
"""A strength stays as it is until the stick has moved this far from it."""
WAYS = {"pad_left": (-1, 0), "pad_right": (1, 0), "pad_up": (0, -1), "pad_down": (0, 1)}


class Pads:
    """A backend reports here, with any value that tells one pad from another.

    The keys of the second player's pad have his suffix, as in `pad_a_2`.
    """

    def __init__(self, input: "Input") -> None:
        self._input = input
        self._players = 1
        self._seats: dict[Hashable, int] = {}
        self._last_pad: Hashable = None
        self._held: dict[tuple[Hashable, str, str], float] = {}
        """The strength of each key that is down, by pad, part of the pad, and key."""
        self._sent: dict[str, float] = {}

    def seat(self, players: int) -> None:
        """Share the pads out. One player has them all.

        Of two, the first has the pad that made the last press, if a pad did. Any other pad joins when it
        is first used, as the second player if he has none.
        """
        if players != self._players:
            self._players = players
            is_from_pad = self._last_pad is not None and self._input.last_key.startswith("pad_")
            self._seats = {self._last_pad: 1} if is_from_pad else {}
            self._send()

    def button(self, pad: Hashable, button: str, pressed: bool) -> None:
        """A button, named as `a` or `start`."""
        self._set(pad, "button", f"pad_{button}", float(pressed))
        self._send()

    def trigger(self, pad: Hashable, trigger: str, pull: float) -> None:
        """`lefttrigger` or `righttrigger`, from 0 to 1. It works as a button."""
        key = f"pad_{trigger}"
        self._set(pad, trigger, key, float(self._is_past_dead_zone(pad, trigger, key, pull)))
        self._send()

    def dpad(self, pad: Hashable, x: float, y: float) -> None:
        """The D-pad, with y down."""
        for key, (across, down) in WAYS.items():
            self._set(pad, "dpad", key, float(x * across + y * down > DEAD_ZONE))
        self._send()

    def stick(self, pad: Hashable, x: float, y: float) -> None:
        """The left stick, from -1 to 1 each way, with y down."""
        amounts = {key: x * across + y * down for key, (across, down) in WAYS.items()}
        down = {
            key: each for key, each in amounts.items() if self._is_past_dead_zone(pad, "stick", key, each)
        }
        push = min(1.0, (math.hypot(x, y) - SLOWEST) / (FASTEST - SLOWEST))
        for key in WAYS:
            strength = 0.0
            if key in down:
                exact = push * down[key] / math.hypot(*down.values())
                strength = self._held.get((pad, "stick", key), 0.0)
                if not strength or abs(exact - strength) > STEADY:
                    strength = max(1, round(exact * FULL)) / FULL
            self._set(pad, "stick", key, strength)
        self._send()

    def unplug(self, pad: Hashable) -> None:
        """Let go of all that a pad held, free its seat, and interrupt the game."""
        self._held = {held: strength for held, strength in self._held.items() if held[0] != pad}
        self._seats.pop(pad, None)
        if pad == self._last_pad:
            self._last_pad = None
        self._send()
        self._input.tap(INTERRUPT)

    def forget(self) -> None:
        """Take every key to be up, and send no release."""
        self._held.clear()
        self._sent.clear()

    def _is_past_dead_zone(self, pad: Hashable, part: str, key: str, amount: float) -> bool:
        return amount > (LET_GO if (pad, part, key) in self._held else DEAD_ZONE)

    def _set(self, pad: Hashable, part: str, key: str, strength: float) -> None:
        if not strength:
            self._held.pop((pad, part, key), None)
            return
        if (pad, part, key) not in self._held:
            self._last_pad = pad
        self._held[pad, part, key] = strength

    def _player_of(self, pad: Hashable) -> int:
        if self._players == 1:
            return 1
        if pad not in self._seats:
            free = (each for each in range(self._players, 0, -1) if each not in self._seats.values())
            self._seats[pad] = next(free, 1)
        return self._seats[pad]

    def _send(self) -> None:
        wanted: dict[str, float] = {}
        for (pad, _, key), strength in self._held.items():
            own = player_action(key, self._player_of(pad))
            wanted[own] = max(strength, wanted.get(own, 0.0))
        for key in self._sent:
            if key not in wanted:
                self._input.key(key, False)
        for key, strength in wanted.items():
            self._input.set_strength(key, strength)
            if key not in self._sent:
                self._input.key(key, True)
        self._sent = wanted
