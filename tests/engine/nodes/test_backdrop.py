import itertools

import pytest

from engine import Rect, ScrollingBackground, Starfield
from tests.engine.core.probes import drawn


def test_stars_fall_and_stay_inside_their_field(tree):
    tree.add(Starfield(size=(50, 40), count=30, speed=200))
    before = drawn(tree)
    tree.run_for(3)
    after = drawn(tree)
    assert len(after) == 30
    assert after != before
    assert [star.what.left for star in after] == [star.what.left for star in before]
    assert all(
        0 <= x < right <= 50 and 0 <= y <= bottom <= 40 for x, y, right, bottom in (m.what for m in after)
    )


def test_stars_leave_the_rules_chance_alone(tree):
    before = tree.random.getstate()
    tree.add(Starfield())
    assert tree.random.getstate() == before


def test_a_rush_speeds_the_stars_up_and_ends(tree):
    stars = tree.add(Starfield())
    stars.rush(times=10, seconds=1)
    for seconds, times in ((1, 10), (0.5, 1)):
        tree.run_for(seconds)
        before = stars.travelled
        tree.step()
        assert (stars.travelled - before) * 60 == pytest.approx(stars.speed * times)


@pytest.mark.parametrize("speed", [37, -37])
def test_a_background_covers_its_size_without_a_gap_as_it_scrolls(tree, speed):
    tree.add(ScrollingBackground(texture="sky", size=(48, 100), speed=speed))
    seams = set()
    for _ in range(60):
        tree.step()
        parts: list[Rect] = [mark.what[1] for mark in drawn(tree)]
        assert (parts[0].top, parts[-1].bottom) == (0, 100)
        assert all(upper.bottom == lower.top for upper, lower in itertools.pairwise(parts))
        seams.add(parts[0].bottom)
    assert len(seams) == 24


def test_a_change_of_picture_cross_fades(tree):
    background = tree.add(ScrollingBackground(texture="day", fade=1))
    background.change_to("night")
    tree.run_for(0.5)
    assert {mark.what[0]: mark.color.a for mark in drawn(tree)} == pytest.approx({"day": 1, "night": 0.5})
    tree.run_for(0.5)
    assert {mark.what[0]: mark.color.a for mark in drawn(tree)} == {"night": 1}


def test_a_change_to_the_same_picture_does_nothing(tree):
    tree.add(ScrollingBackground(texture="day")).change_to("day")
    assert {mark.color.a for mark in drawn(tree)} == {1}
