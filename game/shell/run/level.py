import copy
import math
from collections.abc import Iterator
from typing import Any, ClassVar, Literal, cast

import attrs

from engine import (
    Flaw,
    Multiplier,
    Node2D,
    NonNegative,
    PlayerNumber,
    Signal,
    Traits,
    Whole,
    exposed,
    prop,
    state,
)
from engine.tools import properties_of
from game.shell.catalog import NO_GAME
from game.shell.rules import MULTIPLIERS_WORK_ANYWHERE

Result = Literal["running", "won", "lost"]


class Level(Node2D):
    """The root of a playable scene: a score, an end, and a restart in place."""

    title: str = prop("", "Its name in menus; by default, its file's.", start_only=True)
    order: Whole = prop(100, "Where it comes in its game's list of levels.", start_only=True)
    ending_seconds: NonNegative = prop(0.0, "How much longer the result waits after a win, for an ending.")
    most_players: PlayerNumber = prop(
        1,
        "With 2, nodes in the group `two_players` or `one_player` exist only when that many play.",
        start_only=True,
    )
    players: PlayerNumber = prop(1, "How many play it, unless `--players` or a menu says.", start_only=True)

    node_traits: ClassVar[Traits] = Traits(groups=("level",), holds_spawns=True, is_level=True)
    game: ClassVar[str] = ""
    """Its game's name; by default, that of the game which declares its type or holds its file."""
    multiplies_since_rules: ClassVar[int] = MULTIPLIERS_WORK_ANYWHERE
    """The rules number from which a Multiplier multiplies its score."""
    switches: ClassVar[tuple[str, ...]] = ()
    """Options that change play. They arrive as held actions, so that replays record them."""

    started = Signal[()](doc="It has begun, or begun again.")
    won = Signal[()](doc="The player has won.")
    lost = Signal[()](doc="The player has lost.")
    high_score_passed = Signal[()](doc="The score has just gone past an earlier high score.")

    score: int = state(0)
    """The points so far. Change it with `add_points`."""
    result: Result = state("running")
    """`running`, `won` or `lost`."""
    reason: str = state("")
    """Why it ended, as the result page says."""
    record: int | None = state()
    """The last stage completed, in a game that keeps one."""
    second_share: int = state(0)
    """Internal: the part of the score that is the second player's."""
    _scorer: int = state(0)
    _scores_until: float = state(-1.0)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        # Set from outside the run. Replays record both, since `high_score_passed` depends on them.
        self.score_to_beat = 0
        """The high score when the run began."""
        self.is_scored = True
        """Whether the run counts for high scores."""
        self.manifest = NO_GAME
        """Its game's declaration."""
        self.stage_number = 0
        """Which stage of a campaign it is, from 1; outside one, 0."""

    @property
    def has_won(self) -> bool:
        """Whether the run counts as won."""
        return self.result == "won"

    @property
    def progress(self) -> int:
        """The percentage of it that this run has completed, for its grade; by default, 100 after a win."""
        return 100 * self.has_won

    @property
    def high_score(self) -> int:
        """The high score to show, including this run's if it counts."""
        return max(self.score_to_beat, self.score) if self.is_scored else self.score_to_beat

    @property
    def has_new_high_score(self) -> bool:
        """Whether this run counts, and has beaten the high score."""
        return self.is_scored and self.score > self.score_to_beat

    @property
    def is_near_high_score(self) -> bool:
        """Override it to make a ScoreBoard show how many points are left to beat the high score."""
        return False

    @property
    def is_practice(self) -> bool:
        """Whether the player may rewind it, which ends its scoring."""
        return False

    @property
    def variant(self) -> str:
        """The suffix of its high score's key, for options such as difficulty that have their own."""
        return self.manifest.variant({name: getattr(self, name) for name in properties_of(type(self))})

    @property
    def _score_factor(self) -> int:
        is_multiplied = self.is_inside_tree and self.tree.rules >= self.multiplies_since_rules
        multipliers = self.tree.find_all(Multiplier) if is_multiplied else ()
        return math.prod(each.factor for each in multipliers if each.multiplies_score)

    @property
    def player_count(self) -> int:
        """Internal: `players`, which a level for one may use for something else."""
        return self.players if self.most_players > 1 else 1

    def share_of(self, player: int) -> int:
        """A player's part of the score."""
        return self.second_share if player == 2 else self.score - self.second_share

    def credit(self, player: int, seconds: float = 0.0) -> None:
        """Give a player the points of the rest of this tick, and of `seconds` more. 0 is both players."""
        self._scorer = player
        self._scores_until = self.tree.time + seconds

    def _share_out(self, points: int) -> None:
        scorer = self._scorer if self.is_inside_tree and self.tree.time <= self._scores_until else 0
        if scorer == 2:
            self.second_share += points
        elif not scorer:
            # An odd point goes to whoever is behind.
            self.second_share += (points + (self.share_of(2) < self.share_of(1))) // 2

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        if self.most_players == 1 and self.players == 2:
            yield Flaw("this level is for one player; give it `most_players: 2`", ("players",))

    def ready(self) -> None:
        self.begin()
        self.started.emit()

    @exposed
    def add_points(self, points: Whole) -> None:
        """Add to the score, times the Multiplier if there is one."""
        if self.result == "running":
            was_ahead = self.has_new_high_score
            earned = points * self._score_factor
            if self.most_players > 1 and self.players > 1:
                self._share_out(earned)
            self.score += earned
            if self.has_new_high_score and not was_ahead and self.score_to_beat:
                self.high_score_passed.emit()

    @exposed
    def win(self, reason: str = "") -> None:
        """End the run as won, and pause."""
        self._finish("won", reason)

    @exposed
    def lose(self, reason: str = "") -> None:
        """End the run as lost, and pause."""
        self._finish("lost", reason)

    def _finish(self, result: Result, reason: str) -> None:
        if self.result == "running":
            self.result = result
            self.reason = reason
            self.on_end()
            (self.won if result == "won" else self.lost).emit()
            if self.is_inside_tree:
                self.tree.paused = True

    # What a game's level overrides

    def begin(self) -> None:
        """Called when the children are ready, at the start and at each restart."""

    def on_end(self) -> None:
        """Called when the run has ended, before `won` or `lost`."""

    def lives_used(self) -> int:
        """How much of the player's lives or health is gone, for a campaign to carry over."""
        return 0

    def set_lives_used(self, count: int) -> None:
        """Start with that much gone. Called before it enters the tree."""


def restart_in_place(level: Level, seed: int) -> None:
    """Reset a level to its start with a new seed, keeping the same object."""
    level.kill_tweens()
    level.tree.rewind(seed)
    fresh = type(level)(**(level.packed.properties if level.packed else {}))
    for field in attrs.fields(cast(Any, type(level))):
        if field.name not in ("name", "groups"):
            setattr(level, field.name, copy.copy(getattr(fresh, field.name)))
    level.reset_children()
    level.ready()
