"""Write `win.yaml` for the examples Breakout, Leap and Rocks again: python -m tools.win_scripts

Run it after a change to any of them. Each is played on seed 1, by actions alone.
"""

import itertools
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from engine import TICKS_PER_SECOND, Area, Body, Drift, Node2D, Vec2
from game import Content, Run

EXAMPLES = Path(__file__).parent.parent / "examples"
LONGEST = 300 * TICKS_PER_SECOND
Actions = Iterator[tuple[str, ...]]
FIELD_LEFT = 131.5
FIELD_WIDTH = 377
SHOT_SPEED = 360
SHOT_RANGE = 280


def _areas(run: Run, group: str) -> list[Area]:
    return [node for node in run.level.tree.nodes_in_group(group) if isinstance(node, Area)]


def _wait(ticks: int, *actions: str) -> Actions:
    return itertools.repeat(actions, ticks)


def _toward(gap: float, near: float) -> tuple[str, ...]:
    return () if abs(gap) < near else ("right",) if gap > 0 else ("left",)


def _landing(ball: Area, y: float) -> tuple[float, float]:
    """The seconds until a falling ball is at a height, and its x then."""
    velocity = ball.get_node("Fly", Drift).velocity
    seconds = (y - ball.position.y) / velocity.y
    across = (ball.position.x + velocity.x * seconds - FIELD_LEFT) % (2 * FIELD_WIDTH)
    return seconds, FIELD_LEFT + min(across, 2 * FIELD_WIDTH - across)


def breakout(run: Run) -> Actions:
    paddle = run.level.get_node("Paddle", Body)
    y = paddle.box.top - 3.5
    while True:
        balls = _areas(run, "balls")
        if not balls:
            yield from _wait(20)
            yield ("fire",)
            continue
        falling = [
            ball for ball in balls if ball.get_node("Fly", Drift).velocity.y > 0 and ball.position.y < y
        ]
        landing = min((_landing(ball, y) for ball in falling), default=None)
        prizes = [each for each in _areas(run, "triple") if 250 < each.position.y < y]
        goal = prizes[0].position.x if prizes else paddle.position.x
        if landing and (landing[0] < 0.6 or not prizes) and (bricks := _areas(run, "bricks")):
            ways = (brick.global_position - Vec2(landing[1], y) for brick in bricks)
            lean = min(ways, key=Vec2.length).angle() + 90
            goal = landing[1] - max(-0.8, min(0.8, lean / 60)) * paddle.size.x / 2
        yield _toward(goal - paddle.position.x, 6)


def leap(run: Run) -> Actions:
    yield from (*_wait(30), ("fire",), *_wait(10))
    [fox] = _areas(run, "player")
    assert isinstance(fox, Body)

    def run_to(column: float) -> Actions:
        while fox.position.x < column * 16:
            is_near = any(0 < gap.x < 44 and abs(gap.y) < 10 for gap in gaps("enemies"))
            yield from _wait(14, "right", "fire") if is_near and fox.is_on_floor else _wait(1, "right")

    def jump(start: float, end: float) -> Actions:
        yield from run_to(start)
        yield ("right", "fire")
        while not fox.is_on_floor:
            yield (*_toward(end * 16 - fox.position.x, 7), "fire")
        yield ()

    def gaps(group: str) -> list[Vec2]:
        return [each.position - fox.position for each in _areas(run, group)]

    def wait_for(name: str, is_there: Callable[[Vec2], bool]) -> Actions:
        while not is_there(run.level.get_node(f"Meadow/{name}", Node2D).position / 16):
            yield ()

    for start, end in ((12.5, 16), (21.5, 26.5), (28.5, 31), (38, 42)):
        yield from jump(start, end)
    yield from run_to(44)
    yield from wait_for("Ferry", lambda at: at.x < 48.3)
    yield from jump(44, 48.5)
    yield from wait_for("Ferry", lambda at: at.x > 53.5)
    yield from jump(54.5, 58.5)
    yield from run_to(67)
    yield from jump(67, 72)
    yield from run_to(90)
    yield from jump(90, 94)
    yield from wait_for("Wasp1", lambda at: at.y > 15.5)
    yield from jump(94.3, 100)
    yield from wait_for("Wasp2", lambda at: at.y > 13.7)
    yield from jump(101.5, 107)
    yield from run_to(108)
    yield from wait_for("Lift", lambda at: at.y > 16.3)
    yield from jump(108.3, 113)
    yield from wait_for("Lift", lambda at: at.y < 11.2)
    yield from jump(113.5, 118)
    yield from jump(126.5, 132)
    yield from jump(133.5, 138)
    yield from jump(139, 142)
    yield from wait_for("Barge", lambda at: at.x < 146.3)
    yield from jump(142, 146.5)
    yield from wait_for("Barge", lambda at: at.x > 151.5)
    yield from jump(152.5, 156.5)
    yield from run_to(170)


def rocks(run: Run) -> Actions:
    yield from (*_wait(30), ("fire",))
    while True:
        ships = _areas(run, "player")
        targets = _areas(run, "targets")
        yield _hunt(ships[0], targets) if ships and targets else ()


def _hunt(ship: Area, targets: list[Area]) -> tuple[str, ...]:
    """Turn to where a shot would meet the nearest target, and then fire or fly closer."""

    def lead(target: Area) -> Vec2:
        gap = target.position - ship.position
        return gap + target.get_node("Fly", Drift).velocity * (gap.length() / SHOT_SPEED)

    def turn_to(way: Vec2) -> float:
        return (way.angle() - ship.rotation + 180) % 360 - 180

    way = min(map(lead, targets), key=lambda each: each.length() + abs(turn_to(each)) / 2)
    turning = _toward(turn_to(way), 3)
    if abs(turn_to(way)) > 15:
        return turning
    return (*turning, "fire" if way.length() < SHOT_RANGE else "up")


def record(name: str, bot: Callable[[Run], Actions]) -> None:
    run = Run(Content(EXAMPLES / name), f"levels/{name}", seed=1)
    held = []
    for actions in itertools.islice(bot(run), LONGEST):
        run.step(actions)
        held.append(actions)
        if run.is_over:
            break
    if run.level.result != "won":
        sys.exit(
            f"{name} is {run.level.result} after {len(held) / TICKS_PER_SECOND:.1f} s; mend its player here"
        )
    lines = [f"# Wins on seed 1: invaders simulate {name} --data examples/{name} --seed 1 --inputs THIS_FILE"]
    tick = 0
    for actions, same in itertools.groupby(held):
        count = len(list(same))
        if actions:
            times = f"at: {tick / TICKS_PER_SECOND:.3f}, seconds: {count / TICKS_PER_SECOND:.3f}"
            lines.append(f"- {{{times}, hold: [{', '.join(actions)}]}}")
        tick += count
    (EXAMPLES / name / "win.yaml").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
    print(f"{name}: {run.level.score} points in {tick / TICKS_PER_SECOND:.1f} s")


if __name__ == "__main__":
    record("breakout", breakout)
    record("leap", leap)
    record("rocks", rocks)
