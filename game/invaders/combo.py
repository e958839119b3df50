from typing import ClassVar

from engine import Count, Event, Multiplier, Node, Signal, Vec2, Whole, exposed, prop, renamed
from game.invaders.formation import Formation
from game.invaders.sight import lowest_enemies, would_fall


class Combo(Multiplier):
    """A Multiplier that chains charge. It multiplies only the points that are sent to its `count`."""

    step: Count = prop(1, "The chains that raise it by one.")
    chain: Count = prop(3, "The ships in a chain that charges it. A lone ship lowers it by one.")
    lone_ships_lower: bool = prop(True, "Whether a lone ship can lower it at all.")
    forgiving: bool = prop(False, "Whether a lone ship lowers it only when another column offered a chain.")

    scored = Signal[int, int, Vec2]("points", "ships", "at", doc="A hit has earned points, multiplied.")
    multiplier_raised = Event[int]("multiplier", doc="A chain has raised it.")
    multiplier_lowered = Event[int]("multiplier", doc="A lone ship or `clear` has lowered it.")

    multiplies_score: ClassVar[bool] = False

    @exposed
    def count(self, points: Whole, ships: int, at: Vec2) -> None:
        """Pay for a hit at the present factor, and then raise or lower that."""
        self.scored.emit(points * self.factor, ships, at)
        if ships >= self.chain:
            if self.factor < self.most:
                self.charge()
        elif ships == 1 and self.lone_ships_lower and (not self.forgiving or self._is_chain_open(at)):
            self.lower()

    def _is_chain_open(self, hit_at: Vec2) -> bool:
        """The column of the hit does not count, as the hit may only now have uncovered its chain."""
        return any(
            len(would_fall(formation, enemy)) >= self.chain
            for formation in self.tree.find_all(Formation)
            for enemy in lowest_enemies(formation)
            if abs(enemy.global_position.x - hit_at.x) > formation.spacing.x / 2
        )

    def on_change(self, before: int) -> None:
        factor = self.factor
        super().on_change(before)
        event = self.multiplier_raised if factor > before else self.multiplier_lowered
        event.emit(factor)


renamed(Combo, methods={"drop": "clear"})


class ChainListener(Node):
    """Hears the chains that the level's Combo pays for, so that an upgrade needs no connection in a stage."""

    ships: Count = prop(3, "The fewest ships in a chain that it signals.")

    chained = Signal[Vec2]("at", doc="A chain of that many ships, or more, has fallen.")

    def ready(self) -> None:
        for combo in self.tree.find_all(Combo):
            combo.scored.connect(self._on_scored)

    def _on_scored(self, points: int, ships: int, at: Vec2) -> None:
        if ships >= self.ships:
            self.chained.emit(at)
