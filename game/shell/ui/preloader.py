"""Loads the scenes that a menu needs without stalling the window."""

from collections.abc import Callable, Iterable, Iterator

from engine import Library, Node
from engine.tools import load_in_steps


class _Preloader(Node):
    scenes: list[str]
    then: Callable[[], None]

    def ready(self) -> None:
        self._steps = self._load(self.tree.get(Library))

    def process(self, delta: float) -> None:
        # A change of screen clears the chores, so check on each tick.
        chores = self.tree.display.hints.chores
        if chores is not None and self._steps not in chores:
            chores.appendleft(self._steps)

    def _load(self, library: Library) -> Iterator[None]:
        for scene in self.scenes:
            for _ in load_in_steps(library, scene):
                yield None
                if self.is_freed:
                    return
        self.queue_free()
        self.then()


def after_loading(node: Node, scenes: Iterable[str], then: Callable[[], None]) -> bool:
    """Call `then` once some scenes are loaded, and return whether it has to wait.

    It waits only in a window, which loads them between frames.
    """
    in_window = node.tree.display.hints.chores is not None
    missing = [scene for scene in scenes if not node.tree.get(Library).is_loaded(scene)] if in_window else []
    if missing:
        node.add_child(_Preloader(scenes=missing, then=then))
    else:
        then()
    return bool(missing)
