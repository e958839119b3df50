from collections.abc import Iterator

from engine.core.node import Node
from engine.core.node2d import Node2D
from engine.core.paths import with_article
from engine.core.properties import Flaw, exposed, prop


class Motion(Node):
    """Moves its parent by a little on each tick, so that it adds to whatever else moves it."""

    playing: bool = prop(True, "Whether it is running.")

    @exposed
    def start(self) -> None:
        """Resume from where it stopped."""
        self.playing = True

    @exposed
    def stop(self) -> None:
        """Stop moving its parent."""
        self.playing = False

    def process(self, delta: float) -> None:
        if self.playing and isinstance(self.parent, Node2D):
            self.move(self.parent, delta)

    def move(self, body: Node2D, delta: float) -> None:
        """Move `body` for one tick. Override this, and call `body.move_by`."""
        raise NotImplementedError

    def flaws(self) -> Iterator[Flaw]:
        if self.parent is not None and not isinstance(self.parent, Node2D):
            yield Flaw(f"{with_article(type(self))} moves its parent, which must be a node with a position")
