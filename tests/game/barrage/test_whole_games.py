"""The bot, an idle player, and the events that `simulate` prints."""

import itertools
from collections import Counter

import pytest

from tests.game.playing import simulated

FIELDS = {
    "phase_started": {"phase", "clock", "health", "music", "background"},
    "attack_used": {"attack"},
    "attack_announced": {"text"},
    "enemy_hit": {"id", "kind", "attack", "points"},
    "enemy_destroyed": {"id", "kind", "points"},
    "boss_form": {"form"},
    "boss_frozen": set(),
    "boss_thawed": set(),
    "player_hit": {"health"},
    "end": {"result", "score", "state"},
}
BOUNTIES = {"grunt": 100, "strong_grunt": 300, "mid_boss": 500, "final_boss": 1000}


@pytest.fixture(scope="module")
def game():
    """The events of one whole game of the bot on the regular difficulty."""
    return simulated("barrage", "--bot", "--seed", 1)


def named(events, *names):
    return [each for each in events if each.event in names]


def test_the_bot_wins_a_regular_game_through_every_phase_and_form(game):
    assert game[-1].result == "won"
    assert [(each.phase, each.clock) for each in named(game, "phase_started")] == [
        (1, 0),
        (2, 30),
        (3, 60),
        (4, 90),
    ]
    assert [each.form for each in named(game, "boss_form")] == [1, 2, 3, 4]
    assert {each.attack for each in named(game, "attack_used")} == {"power", "ultimate", "dash"}


def test_a_game_has_every_event_with_its_fields_in_time_order(game):
    events = game + simulated("barrage", "--phase", 4, "--seconds", 10, "--seed", 1)
    assert {each.event for each in events} == set(FIELDS)
    assert all(FIELDS[each.event] <= set(vars(each)) for each in events)
    assert all(before.t <= after.t for before, after in itertools.pairwise(game))


def test_the_score_is_the_sum_of_hits_and_kills(game):
    hits, kills = named(game, "enemy_hit"), named(game, "enemy_destroyed")
    assert {(hit.attack, hit.points) for hit in hits} == {("regular", 50), ("power", 0), ("ultimate", 0)}
    assert {(kill.kind, kill.points) for kill in kills} == set(BOUNTIES.items())
    assert sum(each.points for each in hits + kills) == game[-1].score


def test_each_grunt_falls_once_on_the_hit_that_the_rules_say(game):
    damage, dead = Counter(), set()
    for event, following in itertools.pairwise(game):
        if event.event == "enemy_hit" and "grunt" in event.kind:
            assert event.id not in dead
            damage[event.id] += 1 if event.attack == "regular" else 4
            if damage[event.id] >= {"grunt": 2, "strong_grunt": 4}[event.kind]:
                assert (following.event, following.id) == ("enemy_destroyed", event.id)
                dead.add(event.id)
    assert len(dead) == sum("grunt" in kill.kind for kill in named(game, "enemy_destroyed")) > 30


def test_only_special_hits_freeze_and_a_boss_thaws_three_seconds_after_the_last(game):
    specials = {hit.t for hit in named(game, "enemy_hit") if hit.attack != "regular" and "boss" in hit.kind}
    assert {each.t for each in named(game, "boss_frozen")} <= specials
    for before, after in itertools.pairwise(named(game, "boss_frozen", "boss_thawed")):
        if after.event == "boss_thawed":
            assert (before.event, after.t - before.t) == ("boss_frozen", pytest.approx(3, abs=1e-3))


@pytest.mark.parametrize(("difficulty", "seed"), [(0, 1), (3, 1)])
@pytest.mark.slow
def test_the_bot_can_win_the_last_phase_on_the_easiest_and_the_hardest_difficulty(play, difficulty, seed):
    run = play(phase=4, difficulty=difficulty, seed=seed)
    run.finish(bot=True)
    assert run.level.result == "won"
    assert difficulty > 0 or not run.events("player_hit")


def test_the_bot_wins_the_boss_rush(play):
    run = play(level="levels/boss_rush")
    run.finish(bot=True)
    assert [each.kind for each in run.events("enemy_destroyed")] == ["mid_boss", "final_boss"]


@pytest.mark.parametrize("difficulty", [0, 3])
def test_an_idle_player_loses(play, difficulty):
    run = play(difficulty=difficulty)
    run.finish()
    assert (run.level.result, run.level.score) == ("lost", 0)


@pytest.mark.parametrize(
    "settings",
    [
        "ship.cooldown=0 power.cooldown=0 dash.cooldown=0 ultimate.cooldown=0 boss.interlude=0 boss.freeze=0",
        "ship.speed=1e12 dash.speed=1e12 ship.bullet_speed=1e12 power.bullet_speed=1e12 dash.seconds=1e12",
        "ship.speed=1e-9 ship.bullet_speed=1e-9 ship.radius=1e12 ship.safety=0 ship.health=1",
        "phase_seconds=[1e-9] ultimate.uses=0",
        "health.final_boss=1 ultimate.share=1 power.damage=1000000 boss.interlude=0 boss.freeze=1e12",
    ],
)
def test_extreme_tunables_keep_the_score_true(play, settings):
    run = play(*settings.split(), phase=4)
    run.bot_plays(6)
    assert run.level.score == sum(
        each.points for each in run.events("enemy_hit") + run.events("enemy_destroyed")
    )
