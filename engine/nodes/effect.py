from typing import Any, ClassVar

from engine.core.node import ProcessMode
from engine.core.node2d import Node2D
from engine.core.packed import PackedScene
from engine.core.properties import Positive, prop, state
from engine.core.traits import Traits
from engine.core.tween import Tween


class Effect(Node2D):
    """Holds particles and sounds for a moment, then frees itself. It outlives what it shows the end of."""

    process_mode: ProcessMode = prop(ProcessMode.ALWAYS, "It plays on while the tree is paused.")
    lifetime: Positive = prop(1.0, "Seconds until it is freed.")

    node_traits: ClassVar[Traits] = Traits(is_decoration=True)

    _countdown: Tween | None = state()

    def ready(self) -> None:
        self._countdown = self.after(self.lifetime, self.queue_free)

    def after_set(self, name: str, before: Any) -> None:
        if name == "lifetime" and self._countdown is not None:
            self._countdown.adopt(self.after(self.lifetime, self.queue_free))


NO_EFFECT = PackedScene(Effect)
"""An effect that shows nothing, as a property's default."""
