from typing import ClassVar, Literal

from engine import EPSILON, ZERO, Event, NavigationAgent, Signal, Traits, Vec2, exposed, state
from game.haunt.things import Objective
from game.haunt.tunables import Tunables
from game.haunt.walking import show_walk, way_of

Cause = Literal["ghost", "possessed"]
NEAR_ENOUGH = 0.5


class Girl(NavigationAgent):
    """The daughter. She walks from one Objective to the next, and each fright takes from her fear bar."""

    objective_reached = Event[str]("name", doc="She has come to an objective.")
    fear_changed = Event[int, int, str]("fear", "portrait", "by", doc="Something has frightened her.")
    scored = Signal[int, Vec2]("points", "at", doc="She has earned points.")
    terrified = Signal[()](doc="Her fear bar is empty.")

    node_traits: ClassVar[Traits] = NavigationAgent.node_traits._replace(groups=("girl",))

    fear: int = state(100)
    """What is left in the bar: 100 is calm, and 0 loses."""
    _visited: int = state(0)
    _wait: float | None = state()
    _grace: float = state(0.0)
    _facing: str = state("down")

    @property
    def objective(self) -> Objective | None:
        objectives = self.tree.find_all(Objective)
        return objectives[self._visited % len(objectives)] if objectives else None

    @property
    def portrait(self) -> int:
        """From 0, one more for each stage that her fear has come down to."""
        return sum(self.fear <= stage for stage in self.tree.get(Tunables).fear.stages)

    @exposed
    def frighten(self, by: Cause = "ghost") -> None:
        """Take from the fear bar, unless she was frightened a moment ago."""
        if self._grace > EPSILON or not self.fear or not self.is_inside_tree:
            return
        tunables = self.tree.get(Tunables).fear
        self.fear, self._grace = max(0, self.fear - getattr(tunables, by)), tunables.grace
        self.fear_changed.emit(self.fear, self.portrait, by)
        if not self.fear:
            self.terrified.emit()

    def on_damage(self, amount: float) -> None:
        self.frighten()

    def process(self, delta: float) -> None:
        self._grace -= delta
        objective, moved = self.objective, ZERO
        if self._wait is not None:
            self._wait -= delta
            if self._wait <= EPSILON:
                self._wait, self._visited = None, self._visited + 1
        elif objective is not None:
            moved = self.walk_toward(objective.position, self.tree.get(Tunables).girl.speed * delta)
            if self.position.distance_to(objective.position) < NEAR_ENOUGH:
                self._arrive(objective)
        for each in self.tree.find_all(Objective):
            each.visible = each is objective and self._wait is None
        self._facing = way_of(moved) if moved != ZERO else self._facing
        show_walk(self, self._facing, moved != ZERO)

    def _arrive(self, objective: Objective) -> None:
        tunables = self.tree.get(Tunables)
        self._wait = tunables.girl.wait
        self.objective_reached.emit(objective.name)
        self.scored.emit(tunables.score.objective, self.global_position)
