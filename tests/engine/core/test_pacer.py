import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import TICK
from engine.core.pacer import MAX_TICKS_PER_FRAME, Pacer


def ticks_of(times, speed=1.0):
    pacer = Pacer()
    return [pacer.ticks_due(now, speed) for now in times]


@pytest.mark.parametrize("rate", [30, 60, 60.05, 144])
@settings(max_examples=15)
@given(delays=st.lists(st.floats(0, 0.003), min_size=1, max_size=50))
def test_a_minute_is_3600_ticks_at_any_frame_rate(rate, delays):
    times = [frame / rate + delays[frame % len(delays)] for frame in range(round(60 * rate) + 1)]
    assert sum(ticks_of(times)[1:]) == pytest.approx(3600, abs=1)


@pytest.mark.parametrize(("rate", "ticks"), [(30, 2), (60, 1)])
def test_a_steady_screen_gets_the_same_ticks_each_frame(rate, ticks):
    assert set(ticks_of(1000 + frame / rate for frame in range(600))[1:]) == {ticks}


def test_loading_time_is_not_owed():
    assert ticks_of([1234.5]) == [1]


def test_a_stall_is_dropped_instead_of_raced_through():
    assert ticks_of([0, 5, 5 + TICK, 5 + 2 * TICK]) == [1, MAX_TICKS_PER_FRAME, 1, 1]


def test_a_clock_that_goes_back_loses_nothing():
    assert ticks_of([10, 5, 5 + TICK]) == [1, 0, 1]


def test_half_speed_is_half_the_ticks():
    assert sum(ticks_of([frame / 60 for frame in range(601)], 0.5)[1:]) == 300


def test_waiting_as_long_as_it_says_makes_a_tick_due():
    pacer = Pacer()
    pacer.ticks_due(0.0)
    assert pacer.wait(0.01) == pytest.approx(TICK - 0.01)
    assert pacer.ticks_due(0.01 + pacer.wait(0.01)) == 1
