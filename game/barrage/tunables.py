from typing import Annotated

import attrs

from engine import Count, Fraction, NonNegative, Positive, Range, Whole, required


@attrs.frozen
class ShipTunables:
    speed: Positive = required("Pixels a second.")
    focus_speed: Positive = required("Pixels a second while focus is held.")
    radius: NonNegative = required("Pixels; the hitbox.")
    health: Count = required("The full bar, refilled at each phase.")
    damage: Count = required("Health that a bullet or a collision takes.")
    safety: NonNegative = required("Seconds of safety after a hit.")
    cooldown: NonNegative = required("Seconds between regular shots.")
    bullet_speed: Positive = required("Pixels a second.")


@attrs.frozen
class PowerTunables:
    damage: Positive = required("As many regular hits.")
    cooldown: NonNegative = required("Seconds.")
    bullet_speed: Positive = required("Pixels a second.")


@attrs.frozen
class UltimateTunables:
    share: Fraction = required("The share of a boss's full bar that it takes.")
    uses: Whole = required("In a whole game.")
    cooldown: NonNegative = required("Seconds.")


@attrs.frozen
class DashTunables:
    speed: Positive = required("Pixels a second.")
    seconds: Positive = required("How long it lasts. Nothing hits the ship meanwhile.")
    cooldown: NonNegative = required("Seconds, from its start.")


@attrs.frozen
class HealthTunables:
    grunt: Positive = required("Regular hits.")
    strong_grunt: Positive = required("Regular hits.")
    mid_boss: Positive = required("Regular hits.")
    final_boss: Positive = required("Regular hits, for each form.")


@attrs.frozen
class ScoreTunables:
    hit: Whole = required("Points for each regular hit.")
    grunt: Whole = required("Points.")
    strong_grunt: Whole = required("Points.")
    mid_boss: Whole = required("Points.")
    final_boss: Whole = required("Points, once, for the last form.")


@attrs.frozen
class BossTunables:
    freeze: NonNegative = required("Seconds that a special attack freezes a boss.")
    interlude: NonNegative = required("Seconds before each form fights or can be hit.")


@attrs.frozen
class DifficultyTunables:
    grunt_toughness: Positive = required("On difficulty 2, multiplies the health of grunts.")
    boss_toughness: Positive = required("On difficulty 2, multiplies the health of bosses.")
    health_share: Annotated[float, Range(above=0, most=1)] = required("On difficulty 3, the share of health.")


@attrs.frozen
class Tunables:
    phase_seconds: Annotated[tuple[Positive, ...], Range(least=1)] = required("The length of each phase.")
    ship: ShipTunables = required("The player's ship.")
    power: PowerTunables = required("The power attack.")
    ultimate: UltimateTunables = required("The ultimate.")
    dash: DashTunables = required("The dash.")
    health: HealthTunables = required("What each enemy takes.")
    score: ScoreTunables = required("Points.")
    boss: BossTunables = required("Both bosses.")
    difficulty: DifficultyTunables = required("The harder difficulties.")
