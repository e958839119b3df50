from collections.abc import Iterator
from typing import Annotated

import attrs

from engine import Count, Flaw, NonNegative, Positive, Range, Whole, prop, required

Percent = Annotated[int, Range(1, 100)]


@attrs.frozen
class GrandmaTunables:
    speed: Positive = required("Pixels a second.")
    reach: Positive = required("Pixels within which she can pick a thing up.")


@attrs.frozen
class GirlTunables:
    speed: Positive = required("Pixels a second.")
    wait: NonNegative = required("Seconds at each objective.")


@attrs.frozen
class FearTunables:
    ghost: Percent = required("Percent lost to a ghost's touch.")
    possessed: Percent = required("Percent lost to a possessed item's touch.")
    grace: NonNegative = required("Seconds after a touch in which no other counts.")
    stages: tuple[Percent, ...] = required("Percent at which the portrait changes, highest first.")

    def flaws(self) -> Iterator[Flaw]:
        if list(self.stages) != sorted(set(self.stages), reverse=True):
            yield Flaw("each of the `stages` must be lower than the one before", ("stages",))


@attrs.frozen
class GhostTunables:
    first: NonNegative = required("Seconds before the first one appears.")
    interval: Positive = required("Seconds from one to the next.")
    most: Annotated[int, Range(0, 200)] = required("Ghosts and possessed items at once; no more appear.")
    forming: NonNegative = required("Seconds that a new one takes to start hunting.")
    speed: Positive = required("Pixels a second.")
    hits: Count = required("Broom hits that dispel one.")
    recoil: NonNegative = required("Seconds that a ghost or a possessed item backs away after a touch.")
    poltergeist_every: Count = required("One in this many is the kind that possesses things.")
    lure: NonNegative = required("Pixels of detour that a poltergeist makes to possess a thing.")


@attrs.frozen
class PossessedTunables:
    speed: Positive = required("Pixels a second.")
    hits: Count = required("Broom hits that turn one back.")


@attrs.frozen
class BroomTunables:
    reach: Positive = required("Pixels in front of Grandma.")
    width: Positive = required("Pixels across the swing.")
    cooldown: NonNegative = required("Seconds between swings.")
    knock_back: NonNegative = required("Pixels.")
    stun: Positive = required("Seconds that the knock-back takes.")


@attrs.frozen
class SaltTunables:
    seconds: Positive = required("Seconds until a line fades and the shaker comes back.")
    reach: Annotated[int, Range(0, 256)] = required("Cells that a line runs each way, unless a wall ends it.")
    refill: Positive = prop(5.0, "Seconds until a shaker in an apron is full again.")


@attrs.frozen
class ScoreTunables:
    second: Whole = required("Points for each second survived.")
    objective: Whole = required("Points for each objective reached.")
    ghost: Whole = required("Points for each ghost dispelled.")
    possessed: Whole = required("Points for each item turned back.")
    fear: Whole = required("Points, on a win, for each percent left in the fear bar.")


@attrs.frozen
class Tunables:
    time_limit: Positive = required("Seconds to hold out for.")
    grandma: GrandmaTunables = required("The player.")
    girl: GirlTunables = required("The daughter.")
    fear: FearTunables = required("The fear bar.")
    ghosts: GhostTunables = required("Both kinds of ghost.")
    possessed: PossessedTunables = required("Possessed items.")
    broom: BroomTunables = required("The broom.")
    salt: SaltTunables = required("The salt.")
    score: ScoreTunables = required("Points.")
