"""Counting, states, and the player's buttons as signals."""

import re
from collections.abc import Hashable, Iterator
from typing import Any

from engine.core.checks import Command, Comparison, checks
from engine.core.conditions import read
from engine.core.node import Node
from engine.core.node2d import Node2D
from engine.core.orders import targets_of
from engine.core.properties import ActionName, Flaw, Whole, exposed, prop, state
from engine.core.rules import COUNTERS_START_ONCE, STATES_RESTART
from engine.core.signals import Signal
from engine.scenes.errors import suggest
from engine.scenes.reach import check_number
from engine.scenes.readings import numbers_to_read

_READING = re.compile(r"(.*?)\.(\w+(?:\.[xy])?)")


def split_reading(text: str) -> tuple[str, str]:
    """`../Fly.velocity.y` as a path and a property. In `..score`, the path is the parent."""
    found = _READING.fullmatch(text.strip())
    path, name = found.groups() if found else (text, "")
    return (f"{path}." if path == "." or path.endswith("/.") else path), name


class Counter(Node):
    """A whole number that signals when it changes, and when it reaches its goal."""

    value: int = prop(0, "The number.")
    goal: int | None = prop(None, "The number at which it signals `reached`, going up or down.")
    wraps: bool = prop(False, "Whether reaching the goal sets it back to where it began.")
    counts: str = prop("", "A group: the number is always how many nodes it has.")
    reads: str = prop(
        "", "A node's property, as in `../Clock.time_left`: the number is always that, rounded."
    )
    text: str = prop("{value}", "What `changed` carries for a Label, with `{value}` and `{goal}` filled in.")

    changed = Signal[int, str]("value", "text", doc="It has started, or its value has changed.")
    reached = Signal[()](doc="It has reached or passed its goal.")

    _initial: int = state(0)
    _has_signalled: bool = state(False)

    def ready(self) -> None:
        self._initial = self.value
        # Deferred, so that the whole scene is ready and every member of the group exists.
        self.call_deferred(self._begin)

    def _begin(self) -> None:
        before = self.value
        self.value = self._measure()
        is_repeat = self._has_signalled and self.value == before
        if not is_repeat or self.tree.rules < COUNTERS_START_ONCE:
            self._emit_changed()

    def process(self, delta: float) -> None:
        if self.counts or self.reads:
            self.set_value(self._measure())

    def _measure(self) -> int:
        """While there is nothing to read, it keeps its number."""
        if self.counts:
            return len(self.tree.nodes_in_group(self.counts))
        path, name = split_reading(self.reads)
        for node in targets_of(self, path) if name else ():
            number: float | None = read(node, name) if name in numbers_to_read(type(node)) else None
            if number is not None:
                return round(number)
        return self.value

    @exposed
    def award(self, points: Whole = 1) -> None:
        """Score these points for each that it has, as a bonus for the time or the fuel that is left."""
        self.tree.director.award(max(0, self.value) * points)

    @exposed
    def add(self, amount: int = 1) -> None:
        """Count up."""
        self.set_value(self.value + amount)

    @exposed
    def subtract(self, amount: int = 1) -> None:
        """Count down."""
        self.set_value(self.value - amount)

    @exposed
    def set_value(self, value: int) -> None:
        """Change the number, and signal."""
        before = self.value
        self.value = value
        if value == before:
            return
        goal = self.goal
        has_reached = goal is not None and (before < goal <= value or value <= goal < before)
        if has_reached and self.wraps:
            self.value = self._initial
        self._emit_changed()
        if has_reached:
            self.reached.emit()

    def after_set(self, name: str, before: Any) -> None:
        if name == "value":
            value = self.value
            self.value = before
            self.set_value(value)
        elif name == "goal" and self.goal == self.value:
            self._emit_changed()
            self.reached.emit()
        elif name == "text" or (name == "goal" and "{goal}" in self.text):
            self._emit_changed()

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        if self.reads and self.counts:
            yield Flaw("give `counts` or `reads`, not both", ("reads",))
        elif self.reads:
            yield from (
                flaw._replace(where=("reads",)) for flaw in check_number(self, *split_reading(self.reads))
            )
        for name in re.findall(r"\{(\w*)\}", self.text):
            if name not in ("value", "goal"):
                yield Flaw(f"`text` can fill in `{{value}}` and `{{goal}}`, but not `{{{name}}}`", ("text",))
            elif name == "goal" and self.goal is None:
                yield Flaw("`text` shows `{goal}`, but this Counter has no `goal`", ("text",))

    def _emit_changed(self) -> None:
        self._has_signalled = True
        self.changed.emit(
            self.value, self.text.replace("{value}", str(self.value)).replace("{goal}", str(self.goal))
        )

    def checked_state(self) -> Hashable:
        return (self.value,)


class States(Node2D):
    """Only one of its children exists at a time. Each is instantiated again when it becomes current."""

    first: str = prop("", "The child that it starts with; by default, the first.", start_only="call `go_to`")
    loop: bool = prop(False, "Whether `next` goes from the last child to the first.")

    changed = Signal[str]("state", doc="Another child has become current.", names={"state": "_names"})
    finished = Signal[()](doc="`next` has gone past the last child, so none is current.")

    current: str = state("")
    """The name of the child that exists now."""
    _requested: str | None = state()

    @property
    def _names(self) -> list[str]:
        return list(self.packed.children) if self.packed else []

    def enter_tree(self) -> None:
        self.current = self.current or self.first or next(iter(self._names), "")
        self._free_others()

    def process(self, delta: float) -> None:
        # Live reload brings back any child that was edited.
        self._free_others()

    @exposed
    def go_to(self, state: str) -> None:
        """Change to a new copy of that child, even the current one, after this tick's `process` pass."""
        if state not in self._names:
            self.tree.director.warn(self, next(self.state_flaws(state)).message)
        elif state != self.current or self.tree.rules >= STATES_RESTART:
            self._request(state)

    @exposed
    def next(self) -> None:
        """Change to the next child."""
        names = self._names
        if self.current in names:
            following = [*names[1:], names[0] if self.loop else ""]
            self._request(following[names.index(self.current)])

    def _request(self, state: str) -> None:
        if self._requested is None and self.is_inside_tree:
            self.call_deferred(self._change)
        self._requested = state

    def _change(self) -> None:
        self.current = self._requested or ""
        self._requested = None
        self._free_others()
        if self.current:
            self.reset_children(self.current)
            self.changed.emit(self.current)
        else:
            self.finished.emit()

    def _free_others(self) -> None:
        names = self._names
        for child in self.children:
            if child.name != self.current and child.name in names:
                child.free()

    def state_flaws(self, state: str, where: tuple[str, ...] = ()) -> Iterator[Flaw]:
        """Internal: a flaw if it has no state of that name."""
        if state not in self._names:
            yield Flaw(f"`{self.name}` has no state `{state}`{suggest(state, self._names, 'it has')}", where)

    def flaws(self) -> Iterator[Flaw]:
        if self.first:
            yield from self.state_flaws(self.first, ("first",))

    def checked_state(self) -> Hashable:
        return (self.current,)


@checks(States, given=Command)
def _state_exists(states: States, command: Command) -> Iterator[Flaw]:
    if "state" in command.values:
        yield from states.state_flaws(command.values["state"])


@checks(States, given=Comparison)
def _compared_state_exists(states: States, comparison: Comparison) -> Iterator[Flaw]:
    if comparison.values.get("current"):
        yield from states.state_flaws(comparison.values["current"])


class ActionInput(Node):
    """Turns one of the player's actions into signals."""

    action: ActionName = prop("fire", "The action.")

    pressed = Signal[()](doc="The action has just been pressed.")
    held = Signal[()](doc="On every tick while the action is held.")
    released = Signal[()](doc="The action has just been released.")

    _is_held: bool = state(False)
    _ticks_held: int = state(0)

    def process(self, delta: float) -> None:
        was_held = self._is_held
        self._is_held = self.tree.input.is_held(self.action)
        if self._is_held and self.tree.input.is_just_pressed(self.action):
            self.pressed.emit()
        if self._is_held:
            self._ticks_held += 1
            self.held.emit()
        elif was_held:
            self.released.emit()

    def checked_state(self) -> Hashable:
        # What it sets off may be a plain sprite, which no checksum covers.
        return (self._ticks_held,)
