from collections.abc import Iterator
from typing import Annotated

import attrs

from engine import Count, Flaw, Fraction, NonNegative, Positive, Range, Whole, required

Switch = Annotated[int, Range(0, 1)]


@attrs.frozen
class PlayerTunables:
    speed: Positive = required("Pixels a second.")
    lives: Count = required("Enemy shots that end the game; refilled each level.")
    cooldown: NonNegative = required("Seconds between shots, at least.")
    bullet_speed: Positive = required("Pixels a second.")
    safety: NonNegative = required("Seconds of safety after a hit.")
    shots: Count = required("Bullets of one ship that may exist at once.")
    through_shields: Switch = required("1 if its bullets pass through the shields.")


@attrs.frozen
class ChainTunables:
    longest: Count = required("Ships that one chain destroys, at most.")
    extra_spread: Annotated[int, Range(-4, 10)] = required("Steps added to each formation's `spread`.")
    diagonal: Switch = required("1 if chains also spread diagonally.")
    jumps: Switch = required("1 if chains jump over one empty cell.")


@attrs.frozen
class EnemyTunables:
    initial_speed: Positive = required("Pixels a second, with every enemy alive.")
    drop: Positive = required("Pixels down at each turn.")
    bullet_speed: Positive = required("Pixels a second.")
    max_bullets: Whole = required("Enemy bullets that may exist at once.")
    first_shot: NonNegative = required("Seconds of peace at the start of a level.")
    shortest_interval: Positive = required("Seconds between enemy shots, at least.")
    longest_interval: Positive = required("Seconds between enemy shots, at most.")
    aim: Fraction = required("The share of shots that come from the column nearest the player.")

    def flaws(self) -> Iterator[Flaw]:
        if self.shortest_interval > self.longest_interval:
            message = "`shortest_interval` must not be more than `longest_interval`"
            yield Flaw(message, ("shortest_interval", "longest_interval"))


@attrs.frozen
class ShieldTunables:
    strength: Count = required("Enemy shots that break a shield.")


@attrs.frozen
class ScoreTunables:
    base: Whole = required("N ships at once score N x Fibonacci(N + 1) x this.")
    near_margin: Whole = required("Points below the high score that count as close to it.")


@attrs.frozen
class Tunables:
    player: PlayerTunables = required("The player's ship.")
    enemies: EnemyTunables = required("The formation.")
    chains: ChainTunables = required("Colour chains.")
    shields: ShieldTunables = required("The shields.")
    score: ScoreTunables = required("Points.")
    level_pause: NonNegative = required("Seconds between the last kill and the fade to the next level.")
