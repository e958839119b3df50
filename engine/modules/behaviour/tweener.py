from collections.abc import Iterator
from typing import Any

from engine.core import rules
from engine.core.color import Color
from engine.core.geometry import ZERO, Vec2
from engine.core.node import Node
from engine.core.node2d import Node2D, move_to
from engine.core.properties import Flaw, Fraction, NonNegative, Positive, exposed, prop, state
from engine.core.signals import Signal
from engine.core.tween import Ease, Tween


class Tweener(Node):
    """A tween written in YAML: it takes its parent to new values."""

    move_by: Vec2 | None = prop(None, "Pixels to move, on top of any other motion.")
    to_scale: Vec2 | None = prop(None, "The scale to reach.")
    to_rotation: float | None = prop(None, "The rotation to reach.")
    to_opacity: Fraction | None = prop(None, "The opacity to reach.")
    to_tint: Color | None = prop(None, "The tint to reach.")
    seconds: Positive = prop(1.0, "How long the change takes.")
    delay: NonNegative = prop(0.0, "Seconds to wait before each change.")
    ease: Ease = prop("in_out", "How it speeds up and slows down.")
    back_and_forth: bool = prop(False, "Whether it returns and repeats for ever.")
    autostart: bool = prop(True, "Whether it starts when it is ready.", start_only="call `start`")

    finished = Signal[()](doc="The change is complete.")

    _starts: dict[tuple[Node, str], Any] = state(factory=dict)
    _tween: Tween | None = state()
    _moved: Vec2 = state(ZERO)
    _base: Vec2 | None = state()

    def ready(self) -> None:
        if self.autostart:
            self.start()

    @exposed
    def start(self) -> None:
        """Start or restart, from the values that its parent had at the first start."""
        if not isinstance(self.parent, Node2D):
            return
        ends = self._ends(self.parent)
        for key in ends:
            setattr(*key, self._starts.setdefault(key, getattr(*key)))
        self.kill_tweens()
        self._tween = self._plan(ends)
        self._tween.finished.connect(self.finished.emit)

    def after_set(self, name: str, before: Any) -> None:
        # A change that is under way goes on with the new values, as far along as it was.
        tween = self._tween
        if name in ("groups", "process_mode") or tween is None or not tween.is_running:
            return
        assert isinstance(self.parent, Node2D)
        ends = self._ends(self.parent)
        for key in ends:
            self._starts.setdefault(key, getattr(*key))
        delay = before if name == "delay" else self.delay
        seconds = before if name == "seconds" else self.seconds
        share = (tween.elapsed - delay) / seconds
        elapsed = self.delay + share * self.seconds if share > 0 else min(tween.elapsed, self.delay)
        tween.adopt(self._plan(ends), elapsed)

    def _ends(self, target: Node2D) -> dict[tuple[Node, str], Any]:
        adds_up = self.tree.rules >= rules.MOTIONS_ADD_UP if self.is_inside_tree else True
        goals = {
            "scale": self.to_scale,
            "rotation": self.to_rotation,
            "opacity": self.to_opacity,
            "tint": self.to_tint,
        }
        ends: dict[tuple[Node, str], Any] = {
            (target, name): end for name, end in goals.items() if end is not None
        }
        mover = (self, "_offset") if adds_up else (target, "position")
        if self.move_by is not None:
            ends[mover] = self._starts.get(mover, getattr(*mover)) + self.move_by
        return ends

    def _plan(self, ends: dict[tuple[Node, str], Any]) -> Tween:
        tween = self.create_tween()
        for values in (ends, self._starts) if self.back_and_forth else (ends,):
            tween.wait(self.delay + self.seconds)
            for (node, name), value in values.items():
                tween.parallel().to(node, name, value, self.seconds, self.ease, self.delay)
        return tween.loops(None if self.back_and_forth else 1)

    @property
    def _offset(self) -> Vec2:
        """How far it has moved its parent."""
        return self._moved

    @_offset.setter
    def _offset(self, offset: Vec2) -> None:
        if isinstance(self.parent, Node2D):
            # Measured again only if something else has moved it, so that rounding errors do not add up.
            if self._base is None or self._base + self._moved != self.parent.position:
                self._base = self.parent.position - self._moved
            move_to(self.parent, self._base + offset)
        self._moved = offset

    def flaws(self) -> Iterator[Flaw]:
        if self.parent is not None and not isinstance(self.parent, Node2D):
            yield Flaw("a Tweener changes its parent, which must be a node with a position")
