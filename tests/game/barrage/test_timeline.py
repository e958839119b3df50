"""Phases, the clock, deadlines and waves."""

import pytest

from engine import Attack, Vec2
from game.barrage.nodes import Grunt


@pytest.mark.parametrize("phase", [1, 3])
def test_a_phase_of_grunts_lasts_thirty_seconds(play, phase):
    run = play(phase=phase, difficulty=0)
    kinds = set()
    while run.level.number == phase:
        run.step()
        kinds.update(grunt.kind for grunt in run.level.combat.targets)
    first, second = run.events("phase_started")
    assert (second.phase, second.t, second.clock - first.clock) == (phase + 1, 30, 30)
    assert kinds == ({"grunt"} if phase == 1 else {"grunt", "strong_grunt"})
    assert (run.tree.find_all(Grunt), run.level.combat.enemy_bullets.count) == ((), 0)


def test_boss_phases_change_background_and_music_and_phase_three_has_those_of_phase_one(play):
    run, shown = play(), []
    for _ in range(4):
        shown.append((run.level.music.music, run.level.ground.texture))
        run.level.complete_phase()
        run.step()
    started = run.events("phase_started")
    assert [(each.phase, each.clock) for each in started] == [(1, 0), (2, 30), (3, 60), (4, 90)]
    assert [(each.music, each.background) for each in started] == shown
    assert [music for music, _ in shown] == ["barrage_calm", "barrage_tense"] * 2
    assert shown[0] == shown[2]
    assert len({background for _, background in shown}) == 3


def test_phase_three_has_more_grunts_than_phase_one(play):
    first, _, third, _ = play().level.phases
    small = [
        sum(wave.count for wave in phase.children if wave.enemy.instantiate().kind == "grunt")
        for phase in (first, third)
    ]
    assert small[1] > small[0]


@pytest.mark.parametrize(("scene", "kinds"), [("grunt", 1), ("strong_grunt", 2)])
def test_a_small_grunt_has_one_kind_of_attack_and_a_strong_one_two(sky, scene, kinds):
    wave = f"Wave: {{type: Wave, enemy: barrage/{scene}, count: 1, speed: 1, path: [[320, 60], [320, 0]]}}"
    run, speeds = sky(children=wave, difficulty=0), set()
    for _ in range(50):
        run.hold(0.1)
        speeds.update(round(Vec2(*each).length()) for each in run.level.combat.enemy_bullets.velocities.T)
    assert len(speeds) == kinds


@pytest.mark.parametrize(("difficulty", "full"), [(1, 100), (2, 100), (3, 50)])
def test_health_refills_at_each_phase_and_to_half_on_difficulty_three(play, wound, difficulty, full):
    run = play("ship.safety=0", difficulty=difficulty)
    for _ in range(3):
        wound(run)
        run.level.complete_phase()
    assert [hit.health for hit in run.events("player_hit")] == [full - 10] * 3
    assert [each.health for each in run.events("phase_started")] == [full] * 4


@pytest.mark.parametrize(("phase", "deadline"), [(2, 60), (4, 180)])
def test_a_boss_alive_at_its_deadline_explodes_and_loses_the_game_even_on_difficulty_zero(
    fight, phase, deadline
):
    run, boss = fight(phase)
    run.finish()
    level = run.level
    assert (level.result, level.reason, level.clock) == ("lost", "Out of time: the boss blew up.", deadline)
    assert boss.is_freed
    assert "barrage/boss_down" in run.heard()
    assert (level.score, level.record, run.events("enemy_destroyed")) == (0, None, [])
    assert (run.events("player_hit"), level.ship.health) == ([], 100)


def test_beating_the_mid_boss_early_moves_the_clock_on_to_one_minute(fight, strike):
    run, boss = fight(2)
    strike(run, boss, times=120)
    started = run.events("phase_started")[-1]
    assert (started.phase, started.clock, run.level.clock) == (3, 60, 60)
    assert started.t < 6


def test_a_boss_beaten_on_the_last_tick_counts(fight, strike):
    run, boss = fight(2, "health.mid_boss=1", "phase_seconds=[30, 5, 30, 90]")
    run.hold(run.level.seconds_left - 1 / 60)
    strike(run, boss)
    assert (run.level.result, run.level.number, run.tree.time) == ("running", 3, 5)


def test_a_wave_sends_its_grunts_along_its_path_and_they_leave_at_its_end(sky):
    wave = "at: 1, count: 3, every: 0.5, speed: 100, shift: [0, 20], path: [[150, 50], [450, 50]]"
    wave += ", enemy: {type: Grunt}"
    run = sky(children=f"A: {{type: Wave, {wave}}}, B: {{type: Wave, {wave}, mirror: true}}")
    run.hold(0.9)
    assert not run.tree.find_all(Grunt)
    run.hold(1.6)
    places = [tuple(map(round, grunt.position)) for grunt in run.tree.find_all(Grunt)]
    assert places == [(300, 50), (250, 70), (200, 90), (340, 50), (390, 70), (440, 90)]
    run.hold(2.6)
    assert (run.tree.find_all(Grunt), run.level.score) == ((), 0)


def test_a_grunt_off_the_field_neither_fires_nor_is_hit(sky):
    wave = "type: Wave, enemy: barrage/grunt, count: 1, speed: 1, path: [[320, -5], [320, 99]]"
    run = sky(children=f"Wave: {{{wave}}}")
    run.hold(4, "fire")
    assert not run.tree.find(Attack).can_process
    assert (run.level.combat.enemy_bullets.count, run.level.score) == (0, 0)
    run.until(lambda: run.level.score, "fire", seconds=2)


def test_a_level_whose_last_phase_has_no_boss_is_won_by_lasting(play, timeline):
    run = play(level=timeline("Phase1: {seconds: 1}\nPhase2: {type: Phase, seconds: 0.5}"))
    run.finish()
    assert (run.level.result, run.level.clock) == ("won", 1.5)


@pytest.mark.parametrize("phase", [1, 2, 4])
def test_a_restart_in_place_plays_as_a_fresh_level_does(play, phase):
    fresh, used = play(phase=phase, seed=7), play(phase=phase, seed=3)
    level = used.level
    used.bot_plays(5)
    used.tap("ultimate")
    level.complete_phase()
    level.lose()
    used.log.clear()
    used.restart(7)
    for run in (fresh, used):
        run.bot_plays(7)
    assert used.level is level
    assert (used.log, used.checksum()) == (fresh.log, fresh.checksum())
