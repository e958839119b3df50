import numpy as np
import pytest

from engine import Color, Folders, Particles, Vec2
from engine.backend.batch import Batch
from engine.nodes import particles as module
from engine.nodes.particles import MAX_BURSTS, MAX_DRAWN
from tests.engine.core.probes import drawn


def test_a_burst_starts_at_a_point_in_its_colour_and_is_gone_after_its_lifetime(tree):
    particles = tree.add(Particles(count=7, lifetime=0.5))
    assert drawn(tree) == []
    particles.burst(Vec2(10, 20), Color.parse("red"))
    assert [(mark.at, mark.color) for mark in drawn(tree)] == [((10, 20), Color.parse("red"))] * 7
    tree.step(31)
    assert drawn(tree) == particles.bursts == []


def test_particles_fly_within_their_spread_and_speed(tree):
    tree.add(Particles(count=50, lifetime=2, speed=100, direction=90, spread=40, autoplay=True))
    tree.run_for(0.5)
    places = {mark.at for mark in drawn(tree)}
    assert len(places) == 50
    assert all(70 <= at.angle() <= 110 and 0 < at.length() <= 50 for at in places)


def test_gravity_pulls_them(tree):
    tree.add(Particles(count=1, lifetime=2, speed=0, gravity=(0, 100), autoplay=True))
    tree.run_for(1)
    assert [round(part) for part in drawn(tree)[0].at] == [0, 50]


def test_a_particle_with_frames_plays_them_once(tree):
    tree.add(Particles(count=1, frames=4, lifetime=0.5, autoplay=True))
    frames = []
    for _ in range(60):
        frames += [mark.frame for mark in drawn(tree)]
        tree.step()
    assert frames == sorted(frames)
    assert set(frames) == {0, 1, 2, 3}


def test_an_emitter_bursts_at_its_interval(tree):
    particles = tree.add(Particles(emitting=True, interval=0.1, lifetime=20))
    tree.run_for(9.95)
    assert len(particles.bursts) == 100


def test_bursts_are_bounded(tree):
    particles = tree.add(Particles())
    for _ in range(MAX_BURSTS + 50):
        particles.burst()
    assert len(particles.bursts) == MAX_BURSTS


def test_bursting_leaves_the_rules_chance_alone_and_drawing_all_chance(tree):
    rules = tree.random.getstate()
    tree.add(Particles(autoplay=True))
    decoration = tree.decoration.getstate()
    assert drawn(tree)
    assert (tree.random.getstate(), tree.decoration.getstate()) == (rules, decoration)


def test_reduced_flashes_dim_a_glow(tree):
    tree.add(Particles(count=1, glow=True, autoplay=True))
    [full] = drawn(tree)
    tree.display.reduced_flashes = True
    assert drawn(tree)[0].color.a < full.color.a / 2


@pytest.mark.parametrize(
    "look",
    [
        {},
        {"frames": 5, "glow": True},
        {"rotation": 30, "scale": Vec2(-1.5, 0.5), "tint": Color(1, 0.5, 0.2, 0.8)},
        {"trail": True, "gravity": Vec2(10, 30), "area": Vec2(20, 8)},
    ],
)
def test_many_particles_are_packed_at_once_as_they_would_be_one_by_one(tree, monkeypatch, look):
    particles = tree.add(Particles(position=(320, 180), count=80, lifetime=1, emitting=True, **look))
    tree.run_for(0.5)
    particles.position += (9, 4)
    particles.burst(Vec2(5, 5), Color.parse("red"))
    tree.run_for(0.4)

    def quads():
        [run] = Batch(Folders(), {Color.parse("red"): Color.parse("blue")}).collect(tree)
        return len(run.parts), np.frombuffer(b"".join(run.parts), np.float32)

    parts, at_once = quads()
    monkeypatch.setattr(module, "NUMPY_THRESHOLD", MAX_DRAWN + 1)
    more_parts, one_by_one = quads()
    assert parts == 1 and more_parts > 500
    assert at_once == pytest.approx(one_by_one, abs=1e-3)


def test_too_many_particles_are_thinned_evenly(tree):
    particles = tree.add(Particles(position=(320, 180), count=1000))
    colors = [Color(shade / 20, 0, 0) for shade in range(20)]
    for color in colors:
        particles.burst(color=color)
    assert [mark.color for mark in drawn(tree)] == [each for each in colors for _ in range(MAX_DRAWN // 20)]


def test_bursts_out_of_view_are_not_drawn_and_thin_no_others(tree):
    particles = tree.add(Particles(count=1000))
    for _ in range(50):
        particles.burst(Vec2(5000, 0))
    assert drawn(tree) == []
    particles.burst(Vec2(100, 100))
    assert len(drawn(tree)) == 1000


def test_particles_from_out_of_view_are_drawn_once_they_fly_into_it(tree):
    tree.add(Particles(position=(-300, 180), count=200, speed=500, lifetime=4, autoplay=True))
    tree.run_for(1)
    assert 0 < len(drawn(tree)) < 100
