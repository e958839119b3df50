import itertools
import statistics

import pytest

from engine import TICK
from engine.core.output import RenderHints
from tests.engine.backend.machine import Machine

on_every_screen = pytest.mark.parametrize("hertz", [30, 59.94, 60, 75, 144, None])


def played(monkeypatch, hertz, work=0.004, **display):
    """Ten seconds, with a key tapped five times a second, at every phase of a frame."""
    machine = Machine(monkeypatch, hertz, work)
    for name, value in display.items():
        setattr(machine.tree.display, name, value)
    for tap in range(49):
        machine.tap_at(tap / 5 + 0.1 + tap / 490)
    machine.run(10)
    return machine


def between_draws(machine):
    """From the loop's start, which is after the first frame."""
    return [part.split() for part in " ".join(machine.log).split("draw")[2:-1]]


@on_every_screen
def test_there_are_60_ticks_a_second_and_as_many_draws_as_the_screen_can_show(monkeypatch, hertz):
    log = played(monkeypatch, hertz).log
    assert log.count("tick") == pytest.approx(600, abs=3)
    assert log.count("draw") == pytest.approx(10 * min(hertz or 60, 60), abs=3)


@on_every_screen
@pytest.mark.parametrize("work", [0.004, 0.02, 0.3], ids=["fast", "slow", "stalling"])
def test_events_are_read_before_every_frame(monkeypatch, hertz, work):
    frames = between_draws(played(monkeypatch, hertz, work))
    assert {tuple(kind for kind, _ in itertools.groupby(frame)) for frame in frames} == {
        ("flip", "poll", "tick")
    }


@on_every_screen
@pytest.mark.parametrize("speed", [1.0, 0.5])
def test_nothing_is_drawn_twice(monkeypatch, hertz, speed):
    assert min(frame.count("tick") for frame in between_draws(played(monkeypatch, hertz, speed=speed))) >= 1


@on_every_screen
def test_the_loop_sleeps_between_frames(monkeypatch, hertz):
    machine = played(monkeypatch, hertz)
    assert machine.log.count("poll") <= machine.log.count("draw") + 2 * len(machine.delays)


@on_every_screen
def test_a_key_reaches_the_next_tick(monkeypatch, hertz):
    delays = played(monkeypatch, hertz).delays
    assert len(delays) == 49
    assert max(delays) < max(TICK, 1 / (hertz or 60)) + 0.001
    assert statistics.mean(delays) < 0.020


def test_a_resting_menu_draws_a_quarter_of_the_frames_and_still_takes_a_key_at_once(monkeypatch):
    machine = played(monkeypatch, 60, hints=RenderHints(activity="idle"))
    assert 150 <= machine.log.count("draw") <= 150 + len(machine.delays)
    assert max(machine.delays) < TICK + 0.001


def drag(machine, seconds):
    """Windows keeps the thread while a window is dragged, and calls a timer through ctypes."""
    loop = machine.app.event_loop
    end = machine.now + seconds
    loop.enter_blocking()
    while machine.now < end:
        timer, wait = machine.app.platform_event_loop.set_timer.call_args.args
        machine.now += max(wait or 0, 0.01)
        try:
            timer()
        except Exception:
            machine.log.append("swallowed")
    loop.exit_blocking()


def test_a_window_being_dragged_shows_only_frames_that_were_drawn(monkeypatch):
    machine = Machine(monkeypatch, 60)
    machine.at(1, lambda: drag(machine, 2))
    machine.run(4)
    assert machine.log.count("flip") == machine.log.count("draw") > 120
    assert machine.log.count("tick") == pytest.approx(240, abs=3)


@pytest.mark.parametrize("is_dragged", [False, True])
def test_an_exception_in_a_frame_closes_the_window_and_is_raised(monkeypatch, is_dragged):
    machine = Machine(monkeypatch, 60)

    def go_wrong():
        machine.on_tick = lambda: 1 / 0
        if is_dragged:
            drag(machine, 1)

    machine.at(1, go_wrong)
    with pytest.raises(ZeroDivisionError):
        machine.run(4)
    assert machine.is_closed


def test_a_key_that_comes_after_an_exception_starts_no_further_frame(monkeypatch):
    machine = Machine(monkeypatch, 60)
    failures = []

    def fail():
        failures.append(machine.now)
        raise ZeroDivisionError

    def go_wrong_while_dragged():
        machine.on_tick = fail
        for _ in range(2):
            drag(machine, 1)
            machine.window.on_key_press(ord("z"), 0)

    machine.at(1, go_wrong_while_dragged)
    with pytest.raises(ZeroDivisionError):
        machine.run(4)
    assert len(failures) == 1


def test_a_tree_that_closes_in_its_first_frame_ends_there(monkeypatch):
    machine = Machine(monkeypatch, 60)
    machine.tree.display.should_close = True
    machine.run(4)
    assert machine.log == ["tick", "draw", "flip"]
