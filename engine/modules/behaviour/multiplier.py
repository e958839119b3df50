from collections.abc import Hashable
from typing import Any, ClassVar

from engine.core.node2d import Node2D
from engine.core.properties import Count, Positive, exposed, prop, state
from engine.core.signals import Event, Signal
from engine.nodes.label import Label
from engine.nodes.panel import Bar


class Multiplier(Node2D):
    """Multiplies all that its level scores. It rises as it is charged.

    A child Label named `Factor` shows it, and a child Bar named `Charge` the way to the next rise.
    """

    step: Count = prop(20, "The charge that raises it by one.")
    most: Count = prop(8, "The highest that it goes.")

    multiplier_changed = Event[int]("factor", doc="It has risen or fallen.")
    changed = Signal[float, str]("value", "text", doc="It has changed: a share of `most`, and as `×3`.")
    raised = Signal[str]("text", doc="It has gone up; the text is as in ×3.")
    broken = Signal[()](doc="It has fallen back to 1 from higher up.")

    multiplies_score: ClassVar[bool] = True
    """False in a subclass that multiplies only some points, and does so itself."""

    _charge: int = state(0)
    _held_for: float = state(0.0)

    @property
    def factor(self) -> int:
        """What points are multiplied by now."""
        return min(self.most, 1 + self._charge // self.step)

    def ready(self) -> None:
        self._update_children()

    def process(self, delta: float) -> None:
        self._held_for = max(0.0, self._held_for - delta)

    @exposed
    def charge(self, amount: Count = 1) -> None:
        """Bring the next rise nearer."""
        self._set_charge(self._charge + amount)

    @exposed
    def lower(self) -> None:
        """Go down by one, unless it is held."""
        if not self._held_for:
            self._set_charge(max(0, self.factor - 2) * self.step)

    @exposed
    def hold(self, seconds: Positive) -> None:
        """Make `lower` do nothing for a time."""
        self._held_for = max(self._held_for, seconds)

    @exposed
    def clear(self) -> None:
        """Go back to 1, with no charge."""
        self._set_charge(0)

    def after_set(self, name: str, before: Any) -> None:
        if name in ("step", "most"):
            step = before if name == "step" else self.step
            most = before if name == "most" else self.most
            old_factor = min(most, 1 + self._charge // step)
            self._update_children()
            if self.factor != old_factor:
                self.on_change(old_factor)

    def _set_charge(self, charge: int) -> None:
        before = self.factor
        self._charge = charge
        self._update_children()
        if self.factor != before:
            self.on_change(before)

    def on_change(self, before: int) -> None:
        """Called when the factor has changed. It emits the signals."""
        factor = self.factor
        text = f"×{factor}"
        self.multiplier_changed.emit(factor)
        self.changed.emit(factor / self.most, text)
        if factor > before:
            self.raised.emit(text)
        elif factor == 1:
            self.broken.emit()

    def _update_children(self) -> None:
        for child in self.children:
            if isinstance(child, Label) and child.name == "Factor":
                child.text = f"×{self.factor}"
            elif isinstance(child, Bar) and child.name == "Charge":
                child.value = 1.0 if self.factor == self.most else self._charge % self.step / self.step

    def checked_state(self) -> Hashable:
        return (self._charge, self._held_for)
