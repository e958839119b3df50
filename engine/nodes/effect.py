from typing import ClassVar

from engine.core.color import WHITE, Color
from engine.core.geometry import Vec2
from engine.core.node import Node, ProcessMode
from engine.core.node2d import Node2D, to_local
from engine.core.packed import PackedScene
from engine.core.properties import Positive, prop
from engine.core.traits import Traits


class Effect(Node2D):
    """Holds particles and sounds for a moment, then frees itself. It outlives what it shows the end of."""

    process_mode: ProcessMode = prop(ProcessMode.ALWAYS, "It plays on while the tree is paused.")
    lifetime: Positive = prop(1.0, "Seconds until it is freed.")

    node_traits: ClassVar[Traits] = Traits(is_decoration=True)

    def ready(self) -> None:
        self.after(self.lifetime, self.queue_free)


NO_EFFECT = PackedScene(Effect)
"""An effect that shows nothing, as a property's default."""


def spawn_effect(scene: PackedScene[Effect], beside: Node, at: Vec2, tint: Color = WHITE) -> None:
    """Start an effect at a global position, as a sibling of a node."""
    if beside.parent is not None:
        beside.parent.add_child(scene.instantiate(position=to_local(beside.parent, at), tint=tint))
