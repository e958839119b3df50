"""What chains earn besides their points."""

from collections.abc import Hashable

from engine import Count, Event, Node, Positive, Signal, Spawner, Vec2, Whole, exposed, prop, state
from game.invaders.formation import Formation
from game.invaders.sight import lowest_enemies, would_fall


class Combo(Node):
    """A multiplier that chains in a row build. It goes between a Formation's `scored` and the score."""

    chain: Count = prop(3, "The ships in a chain that raises it by one. A lone ship lowers it by one.")
    most: Count = prop(8, "The highest multiplier.")
    forgiving: bool = prop(False, "Whether a lone ship lowers it only when another column offered a chain.")

    scored = Signal[int, int, Vec2]("points", "ships", "at", doc="A hit has earned points, multiplied.")
    changed = Signal[float, str]("value", "text", doc="It has changed: a share of `most`, and as `×3`.")
    multiplier_raised = Event[int]("multiplier", doc="A chain has raised it.")
    multiplier_lowered = Event[int]("multiplier", doc="A lone ship or `drop` has lowered it.")

    multiplier: int = state(1)
    _held_for: float = state(0.0)

    def process(self, delta: float) -> None:
        self._held_for = max(0.0, self._held_for - delta)

    @exposed
    def count(self, points: Whole, ships: int, at: Vec2) -> None:
        """Pay for a hit at the present multiplier, and then raise or lower that."""
        self.scored.emit(points * self.multiplier, ships, at)
        if ships >= self.chain:
            self._change(min(self.most, self.multiplier + 1))
        elif ships == 1 and not self._held_for and (not self.forgiving or self._is_chain_open(at)):
            self._change(max(1, self.multiplier - 1))

    @exposed
    def hold(self, seconds: Positive) -> None:
        """Let no lone ship lower it for a time."""
        self._held_for = max(self._held_for, seconds)

    @exposed
    def drop(self) -> None:
        """Go back to 1."""
        self._change(1)

    def _is_chain_open(self, hit_at: Vec2) -> bool:
        """Not in the column of the hit, where the hit may only now have uncovered it."""
        return any(
            len(would_fall(formation, enemy)) >= self.chain
            for formation in self.tree.find_all(Formation)
            for enemy in lowest_enemies(formation)
            if abs(enemy.global_position.x - hit_at.x) > formation.spacing.x / 2
        )

    def _change(self, multiplier: int) -> None:
        if multiplier != self.multiplier:
            event = self.multiplier_raised if multiplier > self.multiplier else self.multiplier_lowered
            self.multiplier = multiplier
            self.changed.emit(multiplier / self.most, f"×{multiplier}")
            event.emit(multiplier)

    def checked_state(self) -> Hashable:
        return (self.multiplier, self._held_for)


class Dropper(Spawner):
    """A Spawner that makes its scene where a signal says, such as a power-up where a chain fell."""

    @exposed
    def spawn_from(self, at: Vec2) -> None:
        """Move to a global position, and try once."""
        self.global_position = at
        self.spawn()
