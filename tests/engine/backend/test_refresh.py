"""Holding the picture to the screen's refresh."""

import itertools
import statistics

import pytest

from engine import TICK
from tests.engine.backend.machine import Machine

SETTLING = 120
"""Frames."""
JITTER = 0.001
NEAR_60 = [59.94, 60, 60.05]
NEAR_A_MULTIPLE = [*NEAR_60, 119.88, 120, 240]


def played(monkeypatch, hertz, vsync, work=0.004, reported=None, seconds=25):
    """Long enough for 60 ticks a second to slip a whole refresh against 59.94 or 60.05."""
    machine = Machine(monkeypatch, hertz, work, vsync, JITTER)
    machine.reported_hertz = reported or machine.reported_hertz
    for tap in range(100):
        machine.tap_at(2 + tap * 0.2037)
    machine.run(seconds)
    return machine


def steps(machine):
    """The refreshes and the ticks from each picture to the next."""
    shown = list(machine.shown.items())[SETTLING:]
    return {(after[0] - before[0], after[1] - before[1]) for before, after in itertools.pairwise(shown)}


def tick_to_screen(machine):
    shown = list(machine.shown.items())[SETTLING:]
    return statistics.mean(refresh / machine.hertz - machine.tick_times[tick] for refresh, tick in shown)


@pytest.mark.parametrize("vsync", ["waits", "composed"])
@pytest.mark.parametrize("hertz", NEAR_A_MULTIPLE)
def test_every_tick_is_shown_for_the_same_time_and_a_key_waits_no_longer(monkeypatch, hertz, vsync):
    machine = played(monkeypatch, hertz, vsync)
    assert steps(machine) == {(round(hertz / 60), 1)}
    # What a free timer gives on average.
    assert statistics.mean(machine.delays) < TICK / 2 + JITTER
    assert tick_to_screen(machine) < machine.work + 0.5 / hertz + JITTER


@pytest.mark.parametrize("hertz", NEAR_60)
def test_frames_do_not_pile_up_in_a_driver_that_queues_them(monkeypatch, hertz):
    machine = played(monkeypatch, hertz, "queued")
    assert steps(machine) == {(1, 1)}
    assert tick_to_screen(machine) < machine.work + TICK + JITTER


@pytest.mark.parametrize("hertz", [59.94, 60.05])
def test_a_rate_that_the_system_rounds_is_held_too(monkeypatch, hertz):
    assert steps(played(monkeypatch, hertz, "waits", reported=60, seconds=60)) == {(1, 1)}


def test_frames_that_take_most_of_a_refresh_are_all_shown(monkeypatch):
    assert steps(played(monkeypatch, 59.94, "composed", work=0.014)) == {(1, 1)}


@pytest.mark.parametrize("hertz", [50, 75, 144, None])
def test_any_other_screen_gets_60_ticks_a_second(monkeypatch, hertz):
    assert played(monkeypatch, hertz, "composed").log.count("tick") == pytest.approx(1500, abs=2)


@pytest.mark.parametrize("seconds", [0, 0.003, 0.011])
def test_a_flip_that_is_only_slow_does_not_change_the_speed(monkeypatch, seconds):
    machine = Machine(monkeypatch, None, 0.002)
    machine.reported_hertz = 60
    machine.flip = lambda: setattr(machine, "now", machine.now + seconds)
    machine.run(25)
    assert machine.log.count("tick") == pytest.approx(1500, abs=2)


def test_a_rate_that_was_changed_in_the_systems_settings_is_followed(monkeypatch):
    machine = Machine(monkeypatch, 59.94, vsync="composed", jitter=JITTER)
    machine.reported_hertz = 144
    machine.at(0.1, lambda: setattr(machine, "reported_hertz", 59.94))
    machine.at(0.2, machine.window.on_activate)
    machine.run(25)
    assert steps(machine) == {(1, 1)}


def test_play_goes_on_if_the_screens_cannot_be_read(monkeypatch):
    machine = Machine(monkeypatch, 60)
    machine.screens = lambda: 1 / 0
    machine.run(2)
    assert machine.log.count("tick") == pytest.approx(120, abs=2)
