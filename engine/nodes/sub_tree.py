from engine.core.canvas import Canvas, Place
from engine.core.node import Node
from engine.core.properties import state
from engine.core.tree import SceneTree


class SubTree(Node):
    """Shows another tree, which has its own clock, random numbers and input, under all of this one.

    Whoever owns it steps it. Menus and pauses out here then cannot change what happens in there.
    """

    world: SceneTree = state(factory=SceneTree)
    """The tree that it shows."""

    def enter_tree(self) -> None:
        self.world.host = self
        self.world.display = self.tree.display

    def exit_tree(self) -> None:
        for child in reversed(self.world.root.children):
            child.free()

    def paint(self, canvas: Canvas, place: Place) -> None:
        canvas.underlay(self.world)
        super().paint(canvas, place)
