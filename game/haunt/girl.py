from typing import ClassVar, Literal, get_args

from engine import (
    EPSILON,
    ZERO,
    Event,
    NavigationAgent,
    Positive,
    Signal,
    Traits,
    Vec2,
    Whole,
    exposed,
    prop,
    state,
)
from game.haunt.things import Objective
from game.haunt.tunables import Tunables
from game.haunt.walking import show_walk, way_of

Cause = Literal["ghost", "possessed"]
ARRIVAL_DISTANCE = 0.5


class Girl(NavigationAgent):
    """The daughter. She walks from one Objective to the next, and each fright takes from her fear bar."""

    shuffles: bool = prop(False, "Whether she takes the objectives in a new order on each round.")
    comfort: Whole = prop(0, "Percent that each objective gives back to the fear bar.")
    patience: Positive | None = prop(None, "Seconds that she waits at a locked door; by default, for ever.")
    sulk: Whole = prop(5, "Percent that she loses when she gives up at one.")

    objective_reached = Event[str]("name", doc="She has come to an objective.", names={"name": "*"})
    fear_changed = Event[int, int, str](
        "fear",
        "portrait",
        "by",
        doc="Something has frightened her.",
        names={"by": (*get_args(Cause), "dark", "door")},
    )
    danger_changed = Signal[float]("value", doc="Her fear bar has changed: the share of it that is empty.")
    scored = Signal[int, Vec2]("points", "at", doc="She has earned points.")
    locked_out = Signal[()](doc="She has come to a door that she cannot pass.")
    terrified = Signal[()](doc="Her fear bar is empty.")

    node_traits: ClassVar[Traits] = NavigationAgent.node_traits._replace(groups=("girl",))

    fear: int = state(100)
    """What is left in the bar: 100 is calm, and 0 loses."""
    _visited: int = state(0)
    _shuffled_order: tuple[int, ...] = state(())
    _blocked_for: float = state(0.0)
    _wait_left: float | None = state()
    _grace: float = state(0.0)
    _facing: str = state("down")

    @property
    def objective(self) -> Objective | None:
        """The Objective that she is walking to, or waiting at."""
        objectives = self.tree.find_all(Objective)
        if not objectives:
            return None
        turn = self._shuffled_order[0] if self._shuffled_order else self._visited
        return objectives[turn % len(objectives)]

    @property
    def portrait(self) -> int:
        """The frame of her portrait: how many of the tunable `stages` her fear bar has fallen to."""
        return sum([self.fear <= stage for stage in self.tree.get(Tunables).fear.stages])

    @exposed
    def frighten(self, by: Cause = "ghost") -> None:
        """Take from the fear bar, unless she was frightened a moment ago."""
        if self._grace > EPSILON or not self.fear or not self.is_inside_tree:
            return
        tunables = self.tree.get(Tunables).fear
        self._grace = tunables.grace
        self.upset(getattr(tunables, by), by)

    def upset(self, percent: int, by: str) -> None:
        """Take from the fear bar, even just after a fright."""
        self.fear = max(0, self.fear - percent)
        self.fear_changed.emit(self.fear, self.portrait, by)
        self.danger_changed.emit(1 - self.fear / 100)
        if not self.fear:
            self.terrified.emit()

    def on_damage(self, amount: float) -> None:
        self.frighten()

    def process(self, delta: float) -> None:
        self._grace -= delta
        if self.shuffles and not self._shuffled_order:
            self._shuffle(None)
        objective = self.objective
        moved = ZERO
        if self._wait_left is not None:
            self._wait_left -= delta
            if self._wait_left <= EPSILON:
                self._next_objective()
        elif objective is not None:
            moved = self.walk_toward(objective.position, self.tree.get(Tunables).girl.speed * delta)
            if self.position.distance_to(objective.position) < ARRIVAL_DISTANCE:
                self._arrive(objective)
            elif moved.length() >= EPSILON:
                self._blocked_for = 0.0
            elif self.patience is not None:
                self._wait_at_door(delta, self.patience)
        for each in self.tree.find_all(Objective):
            each.visible = each is objective and self._wait_left is None
        self._facing = way_of(moved) if moved != ZERO else self._facing
        show_walk(self, self._facing, moved != ZERO)

    def _shuffle(self, last: int | None) -> None:
        order = list(range(len(self.tree.find_all(Objective))))
        self.tree.random.shuffle(order)
        # The new round must not start with the objective that ended the last.
        self._shuffled_order = tuple(reversed(order) if order[:1] == [last] else order)

    def _next_objective(self) -> None:
        self._wait_left = None
        self._blocked_for = 0.0
        self._visited += 1
        if len(self._shuffled_order) == 1:
            self._shuffle(self._shuffled_order[0])
        else:
            self._shuffled_order = self._shuffled_order[1:]

    def _wait_at_door(self, delta: float, patience: float) -> None:
        if not self._blocked_for:
            self.locked_out.emit()
        self._blocked_for += delta
        if self._blocked_for >= patience - EPSILON:
            self._next_objective()
            self.upset(self.sulk, "door")

    def _arrive(self, objective: Objective) -> None:
        tunables = self.tree.get(Tunables)
        self._wait_left = tunables.girl.wait
        self.fear = min(100, self.fear + self.comfort)
        self.danger_changed.emit(1 - self.fear / 100)
        self.objective_reached.emit(objective.name)
        self.scored.emit(tunables.score.objective, self.global_position)
