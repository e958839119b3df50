"""Play examples/rocks on seed 1 by its actions alone, and write its win.yaml: python -m tools.rocks_pilot"""

import itertools
from pathlib import Path

from engine import PLAYER, TARGETS, TICKS_PER_SECOND, Area, Drift, Vec2
from game import Content, Run

FOLDER = Path(__file__).parent.parent / "examples" / "rocks"
SHOT_SPEED = 360
SHOT_RANGE = 280
MOST_SECONDS = 300


def lead(ship: Area, target: Area) -> Vec2:
    """From the ship to where a shot would meet the target."""
    velocity = target.get_node("Fly", Drift).velocity
    gap = target.position - ship.position
    return gap + velocity * (gap.length() / SHOT_SPEED)


def actions(run: Run) -> list[str]:
    ships = [node for node in run.tree.nodes_in_group(PLAYER) if isinstance(node, Area)]
    targets = [node for node in run.tree.nodes_in_group(TARGETS) if isinstance(node, Area)]
    if not ships or not targets:
        return ["fire"] if run.tree.ticks == TICKS_PER_SECOND // 2 else []
    ship = ships[0]

    def turn_to(way: Vec2) -> float:
        return (way.angle() - ship.rotation + 180) % 360 - 180

    way = min((lead(ship, each) for each in targets), key=lambda way: way.length() + abs(turn_to(way)) / 2)
    turn = turn_to(way)
    held = ["right" if turn > 0 else "left"] if abs(turn) > 3 else []
    if abs(turn) < 15:
        held.append("fire" if way.length() < SHOT_RANGE else "up")
    return held


def script(ticks: list[list[str]]) -> str:
    """One line for each stretch in which an action is held."""
    stretches = []
    for action in ("left", "right", "up", "fire"):
        start = 0
        for is_held, group in itertools.groupby(action in held for held in ticks):
            count = len(list(group))
            if is_held:
                stretches.append((start / TICKS_PER_SECOND, action, count / TICKS_PER_SECOND))
            start += count
    return "".join(
        f"- {{at: {at:.3f}, hold: [{action}], seconds: {seconds:.3f}}}\n"
        for at, action, seconds in sorted(stretches)
    )


def fly(seed: int) -> tuple[Run, list[list[str]]]:
    run = Run(Content(FOLDER), "rocks", seed)
    ticks: list[list[str]] = []
    while not run.is_over and len(ticks) < MOST_SECONDS * TICKS_PER_SECOND:
        ticks.append(actions(run))
        run.step(ticks[-1])
    return run, ticks


if __name__ == "__main__":
    flown, held_in_ticks = fly(1)
    if flown.level.result != "won":
        raise SystemExit("The pilot did not win, so win.yaml is unchanged.")
    heading = "# Wins on seed 1. `python -m tools.rocks_pilot` writes it.\n"
    (FOLDER / "win.yaml").write_text(heading + script(held_in_ticks), encoding="utf-8", newline="\n")
