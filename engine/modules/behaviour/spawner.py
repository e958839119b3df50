from collections.abc import Hashable, Iterator
from typing import Annotated

from engine.core.geometry import ZERO, Vec2
from engine.core.node import Node
from engine.core.node2d import Node2D
from engine.core.packed import PackedScene
from engine.core.properties import Count, Flaw, Fraction, NonNegative, Positive, Range, exposed, prop, state
from engine.core.signals import Signal
from engine.core.tree import TICK
from engine.core.tween import EPSILON
from engine.modules.behaviour.spawning import spawn_at
from engine.scenes.upgrade import renamed

NOTHING = PackedScene(Node)


class Spawner(Node2D):
    """Makes copies of a scene at its position, by the clock or when it is told to.

    They go into the level, so they neither move nor die with it.
    """

    spawns: PackedScene[Node] = prop(NOTHING, "The scene that it makes.")
    one_of: tuple[PackedScene[Node], ...] = prop((), "Several to choose from at random, instead.")
    weights: tuple[Positive, ...] = prop((), "How likely each of `one_of` is; by default, all alike.")
    interval: NonNegative = prop(0.0, "Seconds between tries. With 0, only `spawn` makes any.")
    delay: NonNegative | None = prop(None, "Seconds before the first try; by default, `interval`.")
    chance: Fraction = prop(1.0, "The share of tries that make anything.")
    count: Annotated[int, Range(1, 500)] = prop(1, "How many one try makes.")
    spacing: Vec2 = prop(ZERO, "From one of them to the next. The row is centred on its position.")
    area: Vec2 = prop(ZERO, "The width and height over which they start, at random.")
    limit: Count = prop(200, "How many may be alive at once.")
    total: Count | None = prop(None, "How many it makes in all; by default, with no end.")
    autostart: bool = prop(True, "Whether its clock starts when it is ready.")

    spawned = Signal[Vec2]("at", doc="It has made one.")
    cleared = Signal[()](doc="It has made its `total`, and all of them are gone.")

    made: int = state(0)
    _alive: list[Node] = state(factory=list)
    _until_try: float | None = state()
    _is_cleared: bool = state(False)

    def ready(self) -> None:
        if self.autostart:
            self.start()

    @exposed
    def start(self) -> None:
        """Start its clock, and count its `total` afresh."""
        self.made = 0
        self._is_cleared = False
        if self.interval or self.delay is not None:
            self._until_try = self.interval if self.delay is None else self.delay

    @exposed
    def stop(self) -> None:
        """Stop its clock."""
        self._until_try = None

    @exposed
    def spawn(self) -> None:
        """Try once, now."""
        if not self.is_inside_tree:
            return
        rng = self.tree.random
        self._remove_freed()
        if self.chance < 1 and rng.random() >= self.chance:
            return
        for index in range(self.count):
            if len(self._alive) >= self.limit or self.made == self.total or not self.is_inside_tree:
                return
            scene = rng.choices(self.one_of, self.weights or None)[0] if self.one_of else self.spawns
            at = self.global_position + self.spacing * (index - (self.count - 1) / 2)
            if self.area != ZERO:
                at += (rng.uniform(-0.5, 0.5) * self.area.x, rng.uniform(-0.5, 0.5) * self.area.y)
            if (node := spawn_at(scene, self, at)) is not None:
                self.made += 1
                self._alive.append(node)
                self.spawned.emit(at)

    @exposed
    def spawn_from(self, at: Vec2) -> None:
        """Move to a global position and try once, as for a power-up that drops where an enemy fell."""
        self.global_position = at
        self.spawn()

    def process(self, delta: float) -> None:
        if self._until_try is not None:
            self._until_try -= delta
            if self._until_try <= EPSILON:
                self._until_try = self._until_try + max(self.interval, TICK) if self.interval else None
                self.spawn()
        if self.made == self.total and not self._is_cleared:
            self._remove_freed()
            if not self._alive:
                self._is_cleared = True
                self.cleared.emit()

    def _remove_freed(self) -> None:
        self._alive = [
            node for node in self._alive if node.is_inside_tree and not node.is_queued_for_deletion
        ]

    def expansion(self) -> int:
        return self.count * max(each.node_count for each in self.one_of or (self.spawns,))

    def flaws(self) -> Iterator[Flaw]:
        if self.parent is not None and self.spawns is NOTHING and not self.one_of:
            yield Flaw("a Spawner needs a scene to make: give it `spawns`, or a list as `one_of`")
        if self.spawns is not NOTHING and self.one_of:
            yield Flaw("give `spawns` or `one_of`, not both", ("one_of",))
        if self.weights and len(self.weights) != len(self.one_of):
            yield Flaw(f"give one weight for each of the {len(self.one_of)} scenes in `one_of`", ("weights",))

    def checked_state(self) -> Hashable:
        if self.is_decoration:
            return ()
        return (self.global_position, self.made, self._until_try)


renamed(Spawner, types=["Dropper"])
