import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import TICK, BulletField, BulletStyle, Color, Rect, Vec2
from engine.backend.batch import Batch
from engine.backend.frame import Swarm
from engine.core.canvas import MAX_LOOKS

BOUNDS = Rect(0, 0, 400, 400)


@pytest.fixture
def field(tree):
    return tree.add(BulletField(bounds=BOUNDS))


def swarms(content, tree):
    return [run for run in Batch(content.folders).collect(tree) if isinstance(run, Swarm)]


class PlainBullet:
    """The same rules, one bullet at a time."""

    def __init__(self, radius, at, angle, speed, final_speed, haste, turn, turn_ticks):
        self.radius = radius
        self.at = at
        self.angle = angle
        self.speed = speed
        self.final_speed = final_speed or speed
        self.acceleration = (self.final_speed - speed) * haste
        self.turn = turn
        self.turn_ticks = turn_ticks

    def fire_into(self, field):
        motion = (self.acceleration, self.final_speed, self.turn, self.turn_ticks * TICK)
        field.spawn(
            *self.at, self.angle, self.speed, BulletStyle(radius=self.radius), Color(1, 1, 1), *motion
        )

    def move(self):
        limit = min if self.acceleration > 0 else max
        self.speed = limit(self.speed + self.acceleration * TICK, self.final_speed)
        if self.turn_ticks:
            self.angle, self.turn_ticks = self.angle + self.turn * TICK, self.turn_ticks - 1
        self.before, self.at = self.at, self.at + Vec2.polar(self.angle, self.speed * TICK)

    def gap_to(self, center, radius, moved):
        start, end = self.before - (center - moved), self.at - center
        move = end - start
        nearest = start + move * min(1, max(0, -start.dot(move) / move.dot(move)))
        return nearest.length() - radius - self.radius


# Off the whole numbers, so that rounding cannot decide whether a bullet is on the edge of the field.
POINTS = st.builds(Vec2, *[st.integers(0, 399).map(lambda whole: whole + 0.37)] * 2)
SHOTS = st.fixed_dictionaries(
    {
        "at": POINTS,
        "angle": st.integers(0, 360),
        "speed": st.integers(20, 600),
        "final_speed": st.none() | st.integers(5, 600),
        "haste": st.floats(0.5, 4),
        "turn": st.just(0) | st.integers(-200, 200),
        "turn_ticks": st.integers(0, 59),
    }
)


@settings(max_examples=10)
@given(shots=st.lists(SHOTS, min_size=10, max_size=40), centers=st.lists(POINTS, min_size=5, max_size=20))
def test_bullets_move_leave_and_hit_as_a_plain_model_says(content, shots, centers):
    tree = content.new_tree(seed=1)
    field = tree.add(BulletField(bounds=BOUNDS))
    bullets = []
    hits = 0
    for tick in range(120):
        for number in range(3 * tick, 3 * tick + 3):
            # Each has a radius of its own, by which it is known in the table.
            bullets.append(PlainBullet(1 + number / 128, **shots[number % len(shots)]))
            bullets[-1].fire_into(field)
        tree.step()
        bullets = [bullet for bullet in bullets if BOUNDS.contains(bullet.at)]
        for bullet in bullets:
            bullet.move()
        order = np.argsort(field.radii)
        assert field.radii[order].tolist() == [bullet.radius for bullet in bullets]
        np.testing.assert_allclose(field.positions.T[order], [bullet.at for bullet in bullets], atol=0.02)

        # Every other circle is on a bullet, so that there are hits to compare.
        center = bullets[0].at if bullets and tick % 2 else centers[tick % len(centers)]
        circle = (center, 20, Vec2.polar(tick * 50, 6))
        found = [hit.bullet for hit in field.sweep(*circle)]
        struck = set(field.radii[found].tolist())
        for bullet in bullets:
            gap = bullet.gap_to(*circle)
            assert abs(gap) < 0.03 or (gap < 0) == (bullet.radius in struck)
        field.remove(found)
        bullets, hits = [bullet for bullet in bullets if bullet.radius not in struck], hits + len(found)
    assert hits > 20


@pytest.mark.parametrize("speed", [100, 3e3, 1e5, 1e8, 1e12])
@pytest.mark.parametrize("angle", [0, 37, 90, 225, 270])
def test_no_speed_takes_a_bullet_through_a_target(tree, field, speed, angle):
    target = Vec2(200, 200)
    field.spawn(*(target - Vec2.polar(angle, 90)), angle, speed, BulletStyle(radius=0.5))
    hits, near_misses = [], []
    while field.count:
        tree.step()
        hits += field.sweep(target, 1)
        near_misses += field.sweep(target + Vec2.polar(angle + 90, 2), 1)
    assert hits
    assert not near_misses


def test_a_target_that_jumps_over_a_bullet_is_hit(tree, field):
    field.spawn(200, 200, 90, 1)
    tree.step()
    assert not field.sweep(Vec2(300, 200), 1)
    assert field.sweep(Vec2(300, 200), 1, moved=Vec2(200, 0))


def test_a_thousand_bullets_are_one_draw_call_with_their_own_tint_and_heading(content, tree, field):
    red, green = Color.parse("red"), Color.parse("green")
    field.spawn(200, 200, np.full(600, 90), 60, BulletStyle(rotates=True), red, turn=90)
    field.spawn(200, 200, np.full(400, 90), 60, BulletStyle(), green, turn=90)
    tree.run_for(1)
    (swarm,) = swarms(content, tree)
    assert np.bincount(swarm.kinds).tolist() == [600, 400]
    assert swarm.looks[:2] != swarm.looks[4:6]
    assert swarm.looks[3::4] == (True, False)
    np.testing.assert_allclose(swarm.headings.T[0], (-1, 0), atol=1e-3)


def test_more_looks_than_fit_reuse_the_slots(content, tree, field):
    for shade in range(200):
        field.spawn(200, 200, 0, 10, tint=Color(shade / 200, 0, 0))
    (swarm,) = swarms(content, tree)
    assert (len(swarm.kinds), len(swarm.looks) / 4) == (200, MAX_LOOKS)
    assert swarm.kinds.max() < MAX_LOOKS


def test_a_full_field_refuses_more(tree):
    field = tree.add(BulletField(most=100))
    assert [field.spawn(9, 9, np.zeros(70), 10) for _ in range(3)] == [70, 30, 0]


def test_a_field_that_wraps_keeps_its_bullets(tree):
    field = tree.add(BulletField(bounds=BOUNDS, wraps=True))
    field.spawn(390, 10, -45, 60 * math.sqrt(2))
    tree.run_for(1)
    np.testing.assert_allclose(field.positions.T, [(50, 350)], atol=0.01)
