"""Phases, and the waves in them."""

from typing import Annotated, Literal

from engine import (
    TICK,
    ZERO,
    FollowPath,
    MusicName,
    Node2D,
    NonNegative,
    PackedScene,
    Points,
    Positive,
    ProcessMode,
    Range,
    SpriteName,
    Vec2,
    prop,
    state,
)
from game.barrage.boss import Boss
from game.barrage.foe import FIELD, Grunt

Ability = Literal["power", "ultimate", "dash"]


class Wave(Node2D):
    """Grunts that follow each other along a path. Its position shifts the path."""

    enemy: PackedScene[Grunt] = prop(PackedScene(Grunt), "The scene of each grunt.")
    at: NonNegative = prop(0.0, "Seconds into its phase that the first one sets off.")
    count: Annotated[int, Range(1, 500)] = prop(5, "How many.")
    every: NonNegative = prop(0.5, "Seconds between them.")
    path: Points = prop((Vec2(320, -20), Vec2(320, 380)), "Points on the screen, joined in a smooth curve.")
    speed: Positive = prop(70.0, "Pixels a second.")
    shift: Vec2 = prop(ZERO, "How far each one's path is from that of the one before.")
    mirror: bool = prop(False, "Whether left and right are swapped.")

    _sent: int = state(0)
    _flying: dict[int, FollowPath] = state(factory=dict)

    def advance_to(self, seconds: float, is_tough: bool) -> None:
        """Put each grunt where it is at this time, so that a wave can join a phase at any moment."""
        while self._sent < self.count and seconds >= self.at + self._sent * self.every:
            grunt = self.enemy.instantiate(position=ZERO)
            grunt.is_tough = is_tough
            self._flying[self._sent] = grunt.add_child(self.route(self._sent))
            self._sent += 1
            self.add_child(grunt)
        for index, route in tuple(self._flying.items()):
            member = route.parent
            distance = (seconds - self.at - index * self.every) * self.speed
            if not isinstance(member, Grunt) or route.is_freed:
                del self._flying[index]
            elif distance > route.length:
                del self._flying[index]
                member.queue_free()
            else:
                route.seek(distance)
                mode = ProcessMode.INHERIT if member.is_target else ProcessMode.DISABLED
                if member.process_mode is not mode:
                    member.process_mode = mode

    def route(self, index: int) -> FollowPath:
        """The path of one of its grunts, counted from 0. The wave's clock drives it."""
        mirror = FIELD.center.x if self.mirror else None
        return FollowPath(
            name="Route",
            points=self.path,
            shift=self.shift * index,
            mirror=mirror,
            relative=False,
            playing=False,
        )

    def expansion(self) -> int:
        return self.count * self.enemy.node_count


class Phase(Node2D):
    """A stretch of the game's clock. Its children are Waves, and at most one Boss to beat in time."""

    title: str = prop("", "Shown when it starts.")
    seconds: Positive | None = prop(None, "Its length; by default, as in the tunables.")
    background: SpriteName = prop("barrage/sea", "The ground that scrolls by.")
    overlay: SpriteName = prop("barrage/clouds", "What scrolls over the ground, faster.")
    music: MusicName = prop("barrage_calm", "What plays.")
    grants: tuple[Ability, ...] = prop((), "Abilities that the player has from its start on.")
    process_mode: ProcessMode = prop(
        ProcessMode.INHERIT, "Its level runs it in its turn.", start_only="set that of its children"
    )
    visible: bool = prop(True, "Its level shows it in its turn.", start_only="set that of its children")

    @property
    def boss(self) -> Boss | None:
        """Its Boss child, or None."""
        return next(iter(self.children_of_type(Boss)), None)

    def advance_to(self, ticks: int, is_tough: bool) -> None:
        """Start the waves and the boss that are due this many ticks into the phase."""
        for child in self.children:
            if isinstance(child, Wave):
                child.advance_to(ticks * TICK, is_tough)
            elif isinstance(child, Boss) and ticks * TICK >= child.appears_at:
                child.is_tough = is_tough
                child.appear()
