"""The final boss's wall: no way of flying escapes it, and a dash does."""

import itertools
import math

import numpy as np
import pytest

from engine import TICK, ProcessMode, Vec2
from game.barrage.ship import ROOM
from game.barrage.tunables import Tunables

CURTAIN = "Wall: {scene: barrage/attacks/curtain, loop: false}"
SLACK = math.sqrt(0.5)
"""The farthest that a point can be from the middle of its pixel."""
AROUND = np.mgrid[-6:7, -6:7].reshape(2, 1, -1)


def pixels_that_survive(run):
    """Search every way of flying, from every start, through the attack of a run.

    It keeps the set of pixels that an unhurt ship could be in. Each rounding favours the ship, which may
    also fly at any angle and at any speed up to its own, so an empty set is a proof.
    """
    ship, field = run.tree.get(Tunables).ship, run.level.combat.enemy_bullets
    # Out of the way, since a bullet that hits the real ship is used up and leaves a gap.
    run.level.ship.position, run.level.ship.process_mode = Vec2(-999, 0), ProcessMode.DISABLED
    far = math.ceil(ship.speed * TICK)
    steps = itertools.product(range(-far, far + 1), repeat=2)
    moves = [each for each in steps if math.hypot(*(max(abs(d) - 1, 0) for d in each)) < ship.speed * TICK]
    width, height = map(math.ceil, ROOM.size)
    alive = np.ones((width, height), bool)
    run.until(lambda: field.count)
    while field.count and alive.any():
        after = np.zeros((width + 2 * far, height + 2 * far), bool)
        for dx, dy in moves:
            unhurt = alive.copy()
            unhurt[struck_on_the_way(field, (dx, dy), ship.radius - SLACK, alive.shape)] = False
            after[far + dx : far + dx + width, far + dy : far + dy + height] |= unhurt
        alive = after[far:-far, far:-far]
        run.step()
    return int(alive.sum())


def struck_on_the_way(field, move, radius, shape):
    """The pixels from whose middle this move would have met a bullet in the last tick."""
    step = field.velocities * TICK
    start = field.positions - step - np.float32([[ROOM.left + 0.5], [ROOM.top + 0.5]])
    start, closing = start[:, :, None], (step - np.float32(move)[:, None])[:, :, None]
    x, y = pixels = (start + closing / 2).round().astype(int) + AROUND
    apart = start - pixels.astype(np.float32)
    share = (-(apart * closing).sum(0) / ((closing**2).sum(0) + 1e-9)).clip(0, 1)
    is_hit = ((apart + closing * share) ** 2).sum(0) < (field.radii[:, None] + radius) ** 2
    is_hit &= (x >= 0) & (x < shape[0]) & (y >= 0) & (y < shape[1])
    return x[is_hit], y[is_hit]


def test_no_way_of_flying_escapes_the_dense_attack(sky):
    assert pixels_that_survive(sky(children=CURTAIN)) == 0


def test_the_search_finds_the_way_through_a_wall_with_one_bullet_missing(sky):
    wall = "{wall: {bullet: bullets/orb, spacing: 7, gap: 7, gap_at: 200, speed: 130}}"
    run = sky(children=f"Wall: {{type: Attack, loop: false, steps: [{wall}]}}")
    assert pixels_that_survive(run) > 0


def is_unhurt(run, start, keys, dash_at):
    """Play the attack through, dashing when the wall is this many pixels above the ship."""
    run.restart(1)
    ship, field = run.level.ship, run.level.combat.enemy_bullets
    ship.position = start
    run.until(lambda: field.count)
    run.until(lambda: not field.count or ship.position.y - field.positions[1].max() <= dash_at)
    run.hold(0.3, "dash", *keys)
    run.until(lambda: not field.count or field.positions[1].min() > ship.position.y + 10)
    return not run.events("player_hit")


@pytest.mark.parametrize("x", [ROOM.left, 320, ROOM.right])
@pytest.mark.parametrize("y", [ROOM.top, 180, ROOM.bottom])
def test_from_anywhere_some_dash_escapes_the_dense_attack(sky, x, y):
    run = sky(children=CURTAIN)
    tries = itertools.product([(), ("left",), ("right",), ("down",)], (10, 20, 40))
    assert any(run.log.clear() or is_unhurt(run, Vec2(x, y), keys, distance) for keys, distance in tries)


@pytest.mark.parametrize(
    ("distance", "escapes"), [(-1, False), (10, True), (60, True), (110, True), (170, False)]
)
def test_a_dash_has_a_wide_window_but_must_be_timed(sky, distance, escapes):
    assert is_unhurt(sky(children=CURTAIN), Vec2(320, 310), (), distance) is escapes


def test_every_form_announces_the_dense_attack_before_it_fires(fight, strike):
    run, boss = fight(4, "health.final_boss=1")
    hud, field = run.level.get_node("HUD"), run.level.combat.enemy_bullets
    for _ in range(4):
        run.until(lambda: hud.warning.visible, seconds=10)
        warned = run.tree.time
        assert hud.warning_text.text == "Dash through the wall: C"
        assert "barrage/warning" in run.heard()
        field.clear()
        run.until(lambda: field.count)
        assert run.tree.time - warned >= 1.5
        assert np.diff([ROOM.left, *np.sort(field.positions[0]), ROOM.right]).max() < 8
        strike(run, boss)
