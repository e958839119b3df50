"""The rules again, judged only by what `simulate --events` prints of whole games."""

import itertools
from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.game.playing import Played, simulated

FIELDS = {
    "level_started": {"level", "lives", "shields", "grid"},
    "bullet_fired": {"by"},
    "bullet_gone": {"by"},
    "enemies_destroyed": {"hit", "cells", "points", "speed"},
    "formation_turned": {"direction"},
    "shield_hit": {"shield", "left"},
    "player_hit": {"lives"},
    "end": {"result", "score", "state"},
}


class Referee:
    """Keeps its own picture of the game, and objects to any event that the rules do not allow."""

    def __init__(self, initial_speed):
        self.initial_speed, self.level, self.score, self.alive = initial_speed, 0, 0, {}
        self.flying = Counter()

    def level_started(self, event):
        assert (event.level, event.lives, self.alive) == (self.level + 1, 3, {})
        assert self.flying.total() == 0
        cells = ((row, *cell) for row, letters in enumerate(event.grid) for cell in enumerate(letters))
        self.alive = {(row, column): letter for row, column, letter in cells if letter != "."}
        assert set(self.alive.values()) <= set("BRGY")
        self.level, self.lives, self.shields = event.level, event.lives, list(event.shields)
        self.at_start, self.direction = len(self.alive), "left"

    def bullet_fired(self, event):
        self.flying[event.by] += 1
        assert self.flying[event.by] <= {"player": 1, "enemy": 5}[event.by]
        if event.by == "enemy":
            assert tuple(event.cell) == max(cell for cell in self.alive if cell[1] == event.cell[1])

    def bullet_gone(self, event):
        self.flying[event.by] -= 1
        assert self.flying[event.by] >= 0

    def enemies_destroyed(self, event):
        row, column = event.hit
        near = [(r, c) for r, c in self.alive if abs(r - row) + abs(c - column) <= 1]
        chain = [cell for cell in near if self.alive[cell] == self.alive[row, column]]
        assert sorted(map(tuple, event.cells)) == chain
        assert event.points == [10, 40, 90, 200, 400][len(chain) - 1]
        self.alive = {cell: letter for cell, letter in self.alive.items() if cell not in chain}
        self.score += event.points
        if self.alive:
            assert event.speed == pytest.approx(self.initial_speed * self.at_start / len(self.alive), 1e-3)

    def formation_turned(self, event):
        assert {event.direction, self.direction} == {"left", "right"}
        self.direction = event.direction

    def shield_hit(self, event):
        self.shields[event.shield] -= 1
        assert event.left == self.shields[event.shield] >= 0

    def player_hit(self, event):
        self.lives -= 1
        assert event.lives == self.lives >= 0

    def end(self, event):
        assert event.score == self.score
        assert self.lives > 0 if event.result == "running" else self.flying.total() == 0

    def judge(self, events):
        assert (events[0].event, events[-1].event) == ("level_started", "end")
        assert all(before.t <= after.t for before, after in itertools.pairwise(events))
        for event in events:
            assert FIELDS[event.event] <= set(vars(event))
            getattr(self, event.event)(event)
        return self


def test_a_game_of_the_bot_has_every_event_and_keeps_every_rule():
    events = simulated("invaders", "--bot", "--seed", 1, "--seconds", 50)
    events_of_a_loss = simulated("invaders", "--seed", 1)
    assert Referee(7).judge(events).level >= 2
    assert Referee(7).judge(events_of_a_loss).score == 0
    assert events_of_a_loss[-1].result == "lost"
    assert {event.event for event in events + events_of_a_loss} == set(FIELDS)


BULLET_SPEEDS = st.sampled_from([90, 700, 30000])
HOLDS = st.tuples(st.floats(0.02, 0.8), st.lists(st.sampled_from(["left", "right", "fire"]), unique=True))


@settings(max_examples=4)
@given(
    seed=st.integers(0, 1000),
    speed=st.sampled_from([60, 20, 5]),
    bullet_speeds=st.fixed_dictionaries({"player": BULLET_SPEEDS, "enemies": BULLET_SPEEDS}),
    holds=st.lists(HOLDS, min_size=5, max_size=40),
)
def test_random_keys_and_random_tunables_keep_every_rule(play, seed, speed, bullet_speeds, holds):
    changes = [f"{who}.bullet_speed={value}" for who, value in bullet_speeds.items()]
    run = play(
        f"enemies.initial_speed={speed}", "enemies.longest_interval=0.4", *changes, seed=seed, hostile=True
    )
    script = itertools.cycle([(0.5, ["fire"]), *holds])
    while not run.is_over:
        seconds, actions = next(script)
        run.hold(seconds, *actions)
    assume(run.level.score > 0)
    referee = Referee(speed)
    for name, event in run.log:
        getattr(referee, name)(event)
    assert referee.score == run.level.score
    assert referee.flying.total() == 0


@pytest.mark.parametrize(
    ("name", "speed", "top_row", "shields"),
    [("mothership", 7 * 0.8, "......Y......", [5] * 4), ("pincer", 7 * 1.3, "????....????", [8, 8])],
)
def test_an_extra_level_has_its_own_formation_and_an_idle_player_loses_it(
    content, name, speed, top_row, shields
):
    run = Played(content, f"levels/{name}")
    (start,) = run.events("level_started")
    assert all(a == b or (a == "?" and b in "BRGY") for a, b in zip(top_row, start.grid[0], strict=True))
    assert (start.shields, run.level.formation.speed) == (shields, pytest.approx(speed))
    run.finish()
    assert run.level.result == "lost"
