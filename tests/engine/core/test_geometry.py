import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from engine import ZERO, Color, Rect, Vec2
from engine.core.color import PALETTE


def test_angles_are_clockwise_with_y_down():
    assert Vec2.polar(90, 2) == pytest.approx((0, 2)) == Vec2(2, 0).rotated(90)
    assert Vec2(0, 5).angle() == 90


def test_vectors_add_and_scale_instead_of_joining_and_repeating():
    assert 2 * (Vec2(1, 2) + (3, 4)) - (1, 1) == (7, 11)
    assert (ZERO.normalized(), Vec2(3, 4).normalized()) == (ZERO, (0.6, 0.8))


def test_moving_toward_a_goal_never_passes_it():
    assert [ZERO.move_toward(Vec2(0, 10), step) for step in (4, 40)] == [(0, 4), (0, 10)]


def test_rectangles_that_share_an_edge_do_not_overlap():
    assert not Rect(0, 0, 5, 5).overlaps(Rect(5, 0, 9, 5))
    assert Rect(0, 0, 5, 5).overlaps(Rect(4.9, 0, 9, 5))


POINTS = st.builds(Vec2, *[st.integers(-3000, 3000).map(lambda hundredths: hundredths / 100)] * 2)


@given(start=POINTS, through=POINTS, reach=st.floats(1, 3))
def test_the_entry_of_a_move_agrees_with_small_steps(start, through, reach):
    box = Rect(-10, -5, 10, 5)
    move = (Vec2(through.x / 3.1, through.y / 6.1) - start) * reach
    inside = [step / 2000 for step in range(2001) if box.contains(start + move * (step / 2000))]
    assume(inside)
    assert box.entry(start, move) == pytest.approx(inside[0], abs=0.001)


def test_a_move_that_passes_by_has_no_entry():
    box = Rect(-10, -5, 10, 5)
    assert box.entry(Vec2(-30, 6), Vec2(60, 0)) is None


@pytest.mark.parametrize("text", [*PALETTE, "#123456", "#12345678", "#0000ff"])
def test_a_colour_is_written_as_it_was_read(text):
    assert str(Color.parse(text)) == text
