"""Phases, and the waves in them."""

from typing import Annotated, Literal

from engine import (
    TICK,
    ZERO,
    Canvas,
    MusicName,
    Node2D,
    NonNegative,
    PackedScene,
    Positive,
    ProcessMode,
    Range,
    SpriteName,
    Vec2,
    prop,
    state,
)
from game.barrage.boss import Boss
from game.barrage.curve import Points, curve_through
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
    _flying: dict[int, Grunt] = state(factory=dict)

    def advance_to(self, seconds: float, is_tough: bool) -> None:
        """Put each grunt where it is at this time, so that a wave can join a phase at any moment."""
        while self._sent < self.count and seconds >= self.at + self._sent * self.every:
            grunt = self._flying[self._sent] = self.enemy.instantiate()
            grunt.is_tough, self._sent = is_tough, self._sent + 1
            self.add_child(grunt)
        if not self._flying:
            return
        curve = curve_through(self.path, False)
        for index, grunt in tuple(self._flying.items()):
            distance = (seconds - self.at - index * self.every) * self.speed
            if grunt.is_freed or distance > curve.length:
                self._flying.pop(index).queue_free()
                continue
            grunt.position = self._mirrored(curve.at(distance) + self.shift * index)
            mode = ProcessMode.INHERIT if grunt.is_target else ProcessMode.DISABLED
            if grunt.process_mode is not mode:
                grunt.process_mode = mode

    def _mirrored(self, point: Vec2) -> Vec2:
        return Vec2(FIELD.left + FIELD.right - point.x, point.y) if self.mirror else point

    def route(self, index: int) -> list[Vec2]:
        """The points on the screen that one of its grunts flies through, counted from 0."""
        return [self.global_position + self._mirrored(point + self.shift * index) for point in self.path]

    def draw_debug(self, canvas: Canvas) -> None:
        if self._flying:
            curve_through(tuple(map(self._mirrored, self.path)), False).draw(canvas, ZERO)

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

    @property
    def boss(self) -> Boss | None:
        return next(iter(self.children_of_type(Boss)), None)

    def advance_to(self, ticks: int, is_tough: bool) -> None:
        """Bring on the waves and the boss that are due this far into it."""
        for child in self.children:
            if isinstance(child, Wave):
                child.advance_to(ticks * TICK, is_tough)
            elif isinstance(child, Boss) and ticks * TICK >= child.appears_at:
                child.is_tough = is_tough
                child.appear()
