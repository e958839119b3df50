import random

import pytest

from game import Run
from game.shell.run.timeline import BUDGET, SPACING, Timeline

TICKS = 400


@pytest.fixture(scope="module")
def recorded(content):
    """A bot's replay, and its checksum after every tick."""
    run = Run(content, "invaders", seed=2)
    states = [run.checksum()]
    for _ in range(TICKS):
        run.step(run.bot_actions())
        states.append(run.checksum())
    return run.recorder.replay, states


def count_steps(run, monkeypatch):
    steps = []
    step = run.step_as_in
    monkeypatch.setattr(run, "step_as_in", lambda replay: (steps.append(replay), step(replay)))
    return steps


@pytest.mark.parametrize("budget", [BUDGET, 150_000, 0])
def test_any_seek_shows_the_state_that_was_played_within_any_budget(content, recorded, budget):
    replay, states = recorded
    timeline = Timeline(Run(content, "invaders", 2), replay, budget=budget)
    for tick in [TICKS, 0, *random.Random(budget).sample(range(TICKS), 8)]:
        assert timeline.seek(tick)
        assert (timeline.tick, timeline.run.checksum()) == (tick, states[tick])
        assert timeline.size <= budget
    timeline.seek(TICKS)
    assert (timeline.run.recorder.replay, timeline.differs_at) == (replay, None)


def test_a_seek_in_what_was_played_steps_only_from_the_last_snapshot(content, recorded, monkeypatch):
    timeline = Timeline(Run(content, "invaders", 2), recorded[0])
    timeline.seek(TICKS)
    steps = count_steps(timeline.run, monkeypatch)
    for tick in (TICKS - 1, 7, 389):
        steps.clear()
        timeline.seek(tick)
        assert len(steps) == tick % SPACING


@pytest.mark.parametrize(("width", "past"), [(3, 1), (4, 0)])
def test_no_step_back_plays_a_whole_thinned_gap(content, recorded, monkeypatch, width, past):
    replay, states = recorded
    timeline = Timeline(Run(content, "invaders", 2), replay)
    timeline.seek(TICKS)
    timeline._snapshots[:] = timeline._snapshots[::width]
    timeline.seek(2 * width * SPACING + past)
    steps = count_steps(timeline.run, monkeypatch)
    while timeline.tick > width * SPACING - 3:
        steps.clear()
        timeline.seek(timeline.tick - 1)
        assert (len(steps) <= SPACING + width, timeline.run.checksum()) == (True, states[timeline.tick])


def test_a_seek_goes_in_slices_and_in_silence(content, recorded):
    timeline = Timeline(Run(content, "invaders", 2), recorded[0])
    speaker = timeline.run.tree.speaker
    speaker.effects.clear()
    speaker.play("ui/move")
    assert [timeline.seek(100, seconds=0) for _ in range(100)] == [False] * 99 + [True]
    assert [effect.sound for effect in speaker.effects] == ["ui/move"]


def test_a_bot_plays_on_as_if_it_had_never_been_taken_back(content, recorded):
    timeline = Timeline(Run(content, "invaders", 2), player=Run.bot_actions)
    for tick in (200, 45, 260, 100, TICKS):
        timeline.seek(tick)
    assert timeline.inputs == recorded[0]


def test_new_actions_drop_what_came_after(content, recorded):
    replay, states = recorded
    timeline = Timeline(Run(content, "invaders", 2), replay)
    timeline.seek(TICKS)
    timeline.seek(100)
    for _ in range(70):
        timeline.step(["left"])
    expected = timeline.run.checksum()
    assert (timeline.end, replay.ticks) == (170, TICKS)
    timeline.seek(10)
    timeline.seek(170)
    assert timeline.run.checksum() == expected != states[170]


def test_a_seek_past_the_end_of_the_run_stops_there(brief):
    timeline = Timeline(Run(brief, "haunt", 1))
    assert timeline.seek(10_000)
    assert timeline.run.is_over
    assert timeline.seek(timeline.tick - 1)
    assert not timeline.run.is_over
