"""A tick of 10,000 nodes with `process`, beside a plain loop over the same methods."""

from engine import TICK, Node, SceneTree, state
from tools.bench.timing import Figures, time_in_turn

NODES = 10_000


class Clock(Node):
    seconds: float = state(0.0)

    def process(self, delta: float) -> None:
        self.seconds += delta


def busy_tree() -> SceneTree:
    tree = SceneTree()
    for _ in range(NODES):
        tree.add(Clock())
    return tree


def measure(subject: str) -> Figures:
    # A tree each, so that no call finds its nodes in the processor's cache because of the one before.
    looped, ticked, crowded = busy_tree(), busy_tree(), busy_tree()
    for _ in range(NODES):
        crowded.add(Node())
    methods = [node.process for node in looped.root.children]

    def loop() -> None:
        delta = TICK
        for method in methods:
            method(delta)

    return time_in_turn({"loop_ms": loop, "tick_ms": ticked.step, "with_idle_nodes_ms": crowded.step}, 500)
