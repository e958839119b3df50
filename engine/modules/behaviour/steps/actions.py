"""The steps that act on nodes. A path starts at the Sequence, so `..` is its parent."""

import functools
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, ClassVar

import attrs

from engine.core.color import Color
from engine.core.conditions import Condition, Values
from engine.core.director import Boost
from engine.core.geometry import ZERO, Vec2
from engine.core.node import Node
from engine.core.node2d import turned_into
from engine.core.orders import OTHER, call_method, report_set, set_properties, split_member
from engine.core.packed import PackedScene
from engine.core.properties import (
    Count,
    Flaw,
    Positive,
    SpriteName,
    UntypedValue,
    prop,
    required,
)
from engine.core.rules import NEWEST_CHANGE_WINS
from engine.core.signals import Connection, signals_of
from engine.core.tween import Claim, Ease, Interpolator
from engine.core.varying import rolled_values
from engine.modules.behaviour.spawning import spawn_at
from engine.modules.behaviour.speech import speech_box_for
from engine.modules.behaviour.steps.base import Countdown, Cursor, InOrder, Progress, Step, Steps
from engine.scenes.upgrade import current_name

if TYPE_CHECKING:
    from engine.modules.behaviour.steps.sequence import Sequence

TARGET = "A path, `group(NAME)` or `other`."
Member = Annotated[UntypedValue, str]


@attrs.define(eq=False)
class _SignalWait(Progress):
    connections: list[Connection] = attrs.field(factory=list)
    timeout: Countdown | None = None
    has_fired: bool = False
    other: Node | None = None

    def on_signal(self, *fields: object) -> None:
        if not self.has_fired:
            self.other = next((each for each in fields if isinstance(each, Node)), None)
        self.has_fired = True

    def advance(self, host: "Sequence", seconds: float) -> float | None:
        left = 0.0 if self.has_fired else self.timeout.advance(host, seconds) if self.timeout else None
        if left is not None:
            host.other = self.other or host.other
            self.cancel(host)
        return left

    def cancel(self, host: "Sequence") -> None:
        for connection in self.connections:
            connection.disconnect()


@attrs.frozen
class WaitFor(Step):
    """Waits for a signal."""

    shorthand: ClassVar[str] = "signal"

    signal: Member = required(
        "`Path.signal`, or `group(NAME).signal` for the first from any of its current members."
    )
    seconds: Positive | None = prop(None, "The longest that it waits.")

    @property
    def takes_time(self) -> bool:
        return True

    def begin(self, host: "Sequence", turned: float) -> Progress | None:
        path, name = split_member(self.signal.text)
        progress = _SignalWait(timeout=None if self.seconds is None else Countdown.of(host, self.seconds))
        for node in host.targets(path):
            signal = current_name(type(node), "signal", name)
            if signal in signals_of(type(node)):
                progress.connections.append(getattr(node, signal).connect(progress.on_signal, receiver=host))
        return progress


@attrs.frozen(kw_only=True)
class Set(Step):
    """Gives properties new values."""

    node: str = prop("..", TARGET)
    to: Values = required("The properties and their values, as in `{visible: false}`.")

    def begin(self, host: "Sequence", turned: float) -> Progress | None:
        for node in host.targets(self.node):
            set_properties(node, self.to)
        return None


@attrs.define
class _Tweening(Progress):
    interpolators: list[Interpolator]
    clock: Countdown
    seconds: float
    claims: dict[int, Claim]
    """For the interpolators of `to`, by index. Those of `by` add up with any other change."""

    def advance(self, host: "Sequence", seconds: float) -> float | None:
        left = self.clock.advance(host, seconds)
        for index, each in enumerate(self.interpolators):
            if index not in self.claims or self.claims[index].is_held:
                before = getattr(each.target, each.name)
                each.seek(1 - self.clock.left / self.seconds if left is None else None)
                report_set(each.target, each.name, before)
        return left


@attrs.frozen(kw_only=True)
class TweenStep(Step):
    """Changes numbers, pairs or colours smoothly. A change of position adds to other motions."""

    key: ClassVar[str] = "tween"

    node: str = prop("..", TARGET)
    to: Values | None = prop(None, "The properties and the values to reach.")
    by: Values | None = prop(None, "How much to change `position`, `rotation` or `scale` by.")
    seconds: Positive = prop(1.0, "How long it takes.")
    ease: Ease = prop("in_out", "How it speeds up and slows down.")

    @property
    def takes_time(self) -> bool:
        return True

    def begin(self, host: "Sequence", turned: float) -> Progress | None:
        interpolators: list[Interpolator] = []
        claims = {}
        for node in host.targets(self.node):
            for interpolator in self._to_values(node):
                if host.tree.rules >= NEWEST_CHANGE_WINS:
                    claims[len(interpolators)] = Claim(node, interpolator.name)
                interpolators.append(interpolator)
            interpolators += self._by_amounts(node)
        clock = Countdown.of(host, self.seconds)
        return _Tweening(interpolators, clock, clock.left, claims)

    def _to_values(self, node: Node) -> Iterator[Interpolator]:
        for name, end in rolled_values(self.to.as_properties(type(node)), node).items() if self.to else ():
            if can_tween(end) and can_tween(start := getattr(node, name)):
                is_whole = type(end) is int
                yield Interpolator(
                    node, name, start, end, self.ease, is_whole, is_additive=name == "position"
                )

    def _by_amounts(self, node: Node) -> Iterator[Interpolator]:
        for name, amount in rolled_values(self.by.as_amounts(type(node)), node).items() if self.by else ():
            yield Interpolator(node, name, amount * 0, amount, self.ease, is_additive=True)

    def flaws(self) -> Iterator[Flaw]:
        if self.to is None and self.by is None:
            yield Flaw("a tween needs `to` or `by`, as in `to: {opacity: 0}`")


def can_tween(value: object) -> bool:
    return type(value) in (int, float, Vec2, Color)


@attrs.frozen
class CallStep(Step):
    """Calls a method, as a connection does."""

    key: ClassVar[str] = "call"
    shorthand: ClassVar[str] = "to"

    to: Member = required("`Path.method`, `..method` for its parent's, or `group(NAME).method`.")
    args: Values | None = prop(None, "Its arguments, by name.")

    def begin(self, host: "Sequence", turned: float) -> Progress | None:
        for node in host.targets(split_member(self.to.text)[0]):
            call_method(node, self.to, self.args, {} if host.other is None else {OTHER: host.other})
        return None


@attrs.frozen
class Spawn(Step):
    """Puts a copy of a scene into the level."""

    shorthand: ClassVar[str] = "scene"

    scene: PackedScene[Node] = required("What it makes.")
    offset: Vec2 = prop(ZERO, "Where, from the position of the Sequence.")
    at: Vec2 | None = prop(None, "A global position, instead.")
    under: str = prop("", "A path, `group(NAME)` or `other`: its parent, instead of the level.")
    local: bool = prop(
        False, "Whether `offset` and what it makes are turned the way that the Sequence faces."
    )

    def begin(self, host: "Sequence", turned: float) -> Progress | None:
        offset = turned_into(host, None, self.offset) if self.local else self.offset
        at = (host.global_position if self.at is None else self.at) + offset
        for parent in host.targets(self.under)[:1] if self.under else (None,):
            spawn_at(self.scene, host, at, parent, self.local)
        return None


@attrs.frozen
class Free(Step):
    """Frees a node and all below it. Steps after one that frees their own Sequence do not run."""

    node: str = required(TARGET)

    def begin(self, host: "Sequence", turned: float) -> Progress | None:
        for node in host.targets(self.node):
            node.queue_free()
        return None


@attrs.frozen(kw_only=True)
class If(Condition, Step):
    """Steps that run only if a condition holds. It is about the Sequence's parent, unless it has a `node`."""

    wanted: ClassVar[bool] = True

    do: Steps = required("The steps.")
    otherwise: tuple[Step, ...] = prop((), "The steps for when `do` is passed over.")

    @property
    def inner(self) -> tuple[Step, ...]:
        return (*self.do, *self.otherwise)

    def faster(self, by: float) -> Step:
        lists = {"do": self.do, "otherwise": self.otherwise}
        return self.evolved(
            {name: tuple(each.faster(by) for each in steps) for name, steps in lists.items()}, {}
        )

    @functools.cached_property
    def work(self) -> int:
        return max(InOrder(self.do).work, InOrder(self.otherwise).work)

    @functools.cached_property
    def takes_time(self) -> bool:
        return InOrder(self.do).takes_time and InOrder(self.otherwise).takes_time

    def begin(self, host: "Sequence", turned: float) -> Progress | None:
        return Cursor(
            self.do if self.holds(host, "..", host.other) == self.wanted else self.otherwise, turned
        )

    def flaws(self) -> Iterator[Flaw]:
        yield from Condition.flaws(self)
        yield from Step.flaws(self)


@attrs.frozen(kw_only=True)
class Unless(If):
    """Steps that run only if a condition does not hold."""

    wanted: ClassVar[bool] = False


@attrs.frozen
class Say(Step):
    """Shows a text in the level's SpeechBox."""

    shorthand: ClassVar[str] = "text"

    text: str = required("What is said.")
    by: str = prop("", "Who says it.")
    portrait: SpriteName = prop("", "A picture beside it.")
    seconds: Positive | None = prop(
        None, "Waits this long. By default it shows for 2, and the next step follows at once."
    )
    frames: Count = prop(1, "How many frames the portrait has, side by side.")

    @property
    def takes_time(self) -> bool:
        return self.seconds is not None

    def begin(self, host: "Sequence", turned: float) -> Progress | None:
        speech_box_for(host).say(self.text, self.seconds or 2.0, self.by, self.portrait, self.frames)
        return None if self.seconds is None else Countdown.of(host, self.seconds)


@attrs.frozen(kw_only=True)
class StartBoost(Boost, Step):
    """Changes a tunable for a time, within its range. The next step follows at once."""

    key = "boost"

    def begin(self, host: "Sequence", turned: float) -> Progress | None:
        host.tree.director.boost(self.tunable, self.times, self.plus, self.seconds)
        return None
