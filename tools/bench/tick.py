"""A tick of 10,000 nodes with `process`, beside a plain loop over the same methods."""

from engine import TICK, Node, SceneTree, state
from tools.bench.timing import Figures, time_in_turn

NODES = 10_000
ROUNDS = 500


class Clock(Node):
    seconds: float = state(0.0)

    def process(self, delta: float) -> None:
        self.seconds += delta


def measure(subject: str) -> Figures:
    tree = SceneTree()
    methods = [tree.add(Clock()).process for _ in range(NODES)]

    def loop() -> None:
        delta = TICK
        for method in methods:
            method(delta)

    alone = time_in_turn({"loop_ms": loop, "tick_ms": tree.step}, ROUNDS)
    visitor = [tree.add(Clock())]

    def turnover() -> None:
        visitor.pop().free()
        visitor.append(tree.add(Clock()))
        tree.step()

    changing = time_in_turn({"tick_ms": tree.step, "turnover_ms": turnover}, ROUNDS)
    visitor.pop().free()
    for _ in range(NODES):
        tree.add(Node())
    crowded = time_in_turn({"loop_ms": loop, "tick_ms": tree.step}, ROUNDS)
    # Each is taken against the loop beside it, as the machine's speed drifts between the two.
    before, after = (times["tick_ms"] / times["loop_ms"] for times in (alone, crowded))
    return {
        **alone,
        "tick_x_loop": before,
        "with_idle_nodes_x": after / before,
        "with_turnover_x": changing["turnover_ms"] / changing["tick_ms"],
    }
