from collections.abc import Hashable, Iterator
from typing import Annotated, Any

from engine.core.geometry import ZERO, Vec2
from engine.core.node import Node
from engine.core.node2d import Node2D, turned_into
from engine.core.orders import targets_of
from engine.core.packed import PackedScene
from engine.core.properties import (
    Count,
    Flaw,
    Fraction,
    NonNegative,
    Positive,
    Range,
    Rows,
    exposed,
    prop,
    properties_of,
    state,
)
from engine.core.signals import Signal
from engine.core.tree import TICK
from engine.core.tween import EPSILON
from engine.modules.behaviour.spawning import spawn_at
from engine.scenes.errors import quoted
from engine.scenes.reach import check_each
from engine.scenes.upgrade import renamed

NOTHING = PackedScene(Node)
GAPS = ". "
ANY = "?"


class Spawner(Node2D):
    """Makes copies of a scene at its position, by the clock or when it is told to.

    They go into the level, so they neither move nor die with it. Those of a `layout` are its children.
    """

    spawns: PackedScene[Node] = prop(NOTHING, "The scene that it makes.")
    one_of: tuple[PackedScene[Node], ...] = prop((), "Several to choose from at random, instead.")
    weights: tuple[Positive, ...] = prop((), "How likely each of `one_of` is; by default, all alike.")
    under: str = prop("", "A path or `group(NAME)`: the parent of what it makes. `.` is itself.")
    layout: Rows = prop(
        (), "Rows of characters, with `.` for a gap. It fills them at the start, and each try refills them."
    )
    legend: dict[str, PackedScene[Node]] = prop(
        {}, "The scene for each character of `layout`. `?` is `spawns`, or one of `one_of`."
    )
    interval: NonNegative = prop(0.0, "Seconds between tries. With 0, only `spawn` makes any.")
    delay: NonNegative | None = prop(None, "Seconds before the first try; by default, `interval`.")
    chance: Fraction = prop(1.0, "The share of tries that make anything.")
    count: Annotated[int, Range(1, 500)] = prop(1, "How many one try makes.")
    spacing: Vec2 = prop(
        ZERO,
        "From one to the next. A row is centred on its position, and a `layout` has its first cell there.",
    )
    area: Vec2 = prop(ZERO, "The width and height over which they start, at random.")
    local: bool = prop(False, "Whether `spacing`, `area` and what it makes are turned the way that it faces.")
    limit: Count = prop(200, "How many may be alive at once.")
    total: Count | None = prop(None, "How many it makes in all; by default, with no end.")
    autostart: bool = prop(
        True, "Whether its clock starts when it is ready.", start_only="call `start` or `stop`"
    )

    spawned = Signal[Vec2]("at", doc="It has made one.")
    cleared = Signal[()](doc="It has made its `total`, or a `layout`, and all of them are gone.")

    made: int = state(0)
    """How many copies it has made."""
    _alive: list[Node] = state(factory=list)
    _in_cell: dict[tuple[int, int], Node] = state(factory=dict)
    _until_try: float | None = state()
    _wait: float = state(0.0)
    _is_cleared: bool = state(False)
    _is_started: bool = state(False)
    _has_tried: bool = state(False)

    def ready(self) -> None:
        if self.autostart:
            self.start()

    @exposed
    def start(self) -> None:
        """Start its clock, and count its `total` afresh."""
        self.made = len(self._alive) if self.layout else 0
        self._is_cleared = False
        self._is_started = True
        self._has_tried = False
        if self.layout and self.delay is None:
            self.spawn()
        if self.interval or self.delay is not None:
            self._until_try = self.interval if self.delay is None else self.delay
            self._wait = self._until_try

    @exposed
    def stop(self) -> None:
        """Stop its clock."""
        self._until_try = None
        self._is_started = False

    @exposed
    def spawn(self) -> None:
        """Try once, now."""
        if not self.is_inside_tree:
            return
        rng = self.tree.random
        self._remove_freed()
        if self.chance < 1 and rng.random() >= self.chance:
            return
        if self.layout:
            self._fill_layout()
            return
        for index in range(self.count):
            if len(self._alive) >= self.limit or self.made == self.total or not self.is_inside_tree:
                return
            self._make(self._pick(), self.spacing * (index - (self.count - 1) / 2))

    def _fill_layout(self) -> None:
        alive = set(self._alive)
        for row, column, letter in self._cells():
            if self.is_inside_tree and self._in_cell.get((row, column)) not in alive:
                scene = self.legend.get(letter) or self._pick()
                self._make(scene, Vec2(column * self.spacing.x, row * self.spacing.y), (row, column))
                self._is_cleared = False

    def _cells(self) -> Iterator[tuple[int, int, str]]:
        for row, letters in enumerate(self.layout):
            for column, letter in enumerate(letters):
                if letter not in GAPS:
                    yield row, column, letter

    def _pick(self) -> PackedScene[Node]:
        return self.tree.random.choices(self.one_of, self.weights or None)[0] if self.one_of else self.spawns

    def _make(self, scene: PackedScene[Node], offset: Vec2, cell: tuple[int, int] | None = None) -> None:
        rng = self.tree.random
        scatter = ZERO
        if self.area != ZERO:
            scatter = Vec2(rng.uniform(-0.5, 0.5) * self.area.x, rng.uniform(-0.5, 0.5) * self.area.y)
        at = self.global_position + offset + scatter
        if self.local:
            at = self.global_position + turned_into(self, None, offset + scatter)
        parents = targets_of(self, self.under) if self.under else (self if self.layout else None,)
        if parents and (node := spawn_at(scene, self, at, parents[0], self.local)) is not None:
            self.made += 1
            self._alive.append(node)
            if cell is not None:
                self._in_cell[cell] = node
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
                self._wait = self.interval
                self._has_tried = True
                self.spawn()
        if (self.made == self.total or (self.layout and self.made)) and not self._is_cleared:
            self._remove_freed()
            if not self._alive:
                self._is_cleared = True
                self.cleared.emit()

    def after_set(self, name: str, before: Any) -> None:
        if name == "spawns":
            self.one_of = ()
        elif name == "total" and self.total is not None:
            self.made = min(self.made, self.total)
            self._is_cleared = self._is_cleared and self.made == self.total
        elif name in ("interval", "delay") and self._is_started:
            self._change_wait()
        if len(self.weights) != len(self.one_of):
            self.weights = ()
        if name == "layout" and self.layout and self._is_started and (self.delay is None or self._has_tried):
            self.spawn()

    def _change_wait(self) -> None:
        """The time that it has waited so far still counts."""
        waited = 0.0 if self._until_try is None else self._wait - self._until_try
        has_delay = self.delay is not None and not self._has_tried
        self._wait = (self.delay or 0.0) if has_delay else self.interval
        self._until_try = max(0.0, self._wait - waited) if has_delay or self.interval else None

    def _remove_freed(self) -> None:
        self._alive = [
            node for node in self._alive if node.is_inside_tree and not node.is_queued_for_deletion
        ]

    def expansion(self) -> int:
        count = sum(1 for _ in self._cells()) if self.layout else self.count
        return count * max(each.node_count for each in self._scenes)

    @property
    def _scenes(self) -> list[PackedScene[Node]]:
        return [*(self.one_of or (self.spawns,)), *self.legend.values()]

    def flaws(self) -> Iterator[Flaw]:
        if self.under:
            yield from (
                flaw._replace(where=("under",)) for flaw in check_each(self, self.under, lambda node: None)
            )
        if self.layout:
            yield from self._layout_flaws()
        elif self.legend:
            yield Flaw("a `legend` is for a `layout`; give it rows of characters", ("legend",))
        elif self.parent is not None and self.spawns is NOTHING and not self.one_of:
            yield Flaw("a Spawner needs a scene to make: give it `spawns`, or a list as `one_of`")
        if self.spawns is not NOTHING and self.one_of:
            yield Flaw("give `spawns` or `one_of`, not both", ("one_of",))
        if self.weights and len(self.weights) != len(self.one_of):
            yield Flaw(f"give one weight for each of the {len(self.one_of)} scenes in `one_of`", ("weights",))

    def _layout_flaws(self) -> Iterator[Flaw]:
        for letter in self.legend:
            if len(letter) != 1 or letter in GAPS:
                yield Flaw(
                    "each key of `legend` is one character, and not `.` or a space", ("legend", letter)
                )
        known = [*self.legend, *([ANY] if self.spawns is not NOTHING or self.one_of else [])]
        unknown = {letter: (row, column) for row, column, letter in self._cells() if letter not in known}
        for letter, cell in unknown.items():
            advice = "give it `spawns` or `one_of`" if letter == ANY else f"add `{letter}: SCENE` to `legend`"
            yield Flaw(f"{quoted(letter)} stands for no scene; {advice}", ("layout", *cell))
        cells = [(row, column) for row, column, _ in self._cells()]
        if any((column and not self.spacing.x) or (row and not self.spacing.y) for row, column in cells):
            yield Flaw("these cells would lie on each other; give `spacing`, as in [32, 16]", ("layout",))
        for name in ("count", "limit", "total"):
            if getattr(self, name) != properties_of(Spawner)[name].default:
                yield Flaw(f"a `layout` has one for each character; leave out `{name}`", (name,))

    def checked_state(self) -> Hashable:
        if self.is_decoration:
            return ()
        return (self.global_position, self.made, self._until_try)


renamed(Spawner, types=["Dropper"])
