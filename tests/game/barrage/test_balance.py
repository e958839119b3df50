"""What the shipped numbers ask of a player, on the regular difficulty."""

import pytest

from game.barrage.foe import FIELD


@pytest.mark.parametrize(("seed", "keys"), [(1, ()), (2, ("fire",))])
def test_a_ship_that_never_moves_outlasts_phase_one_and_is_shot_down_in_phase_two(play, seed, keys):
    run = play(seed=seed)
    run.finish(*keys)
    assert (run.level.result, run.level.number, run.level.ship.health) == ("lost", 2, 0)


@pytest.mark.parametrize("x", [220, 320])
def test_a_still_ship_loses_to_the_mid_boss_even_if_every_power_attack_lands(fight, x):
    run, boss = fight(2, difficulty=1)
    ship = run.level.ship
    ship.position = ship.position._replace(x=x)
    while not run.is_over and run.level.number == 2:
        is_lined_up = abs(boss.global_position.x - x) < boss.radius / 2
        run.step(["fire", "power"] if is_lined_up and ship.is_ready("power") else ["fire"])
    assert any(hit.attack == "power" for hit in run.events("enemy_hit"))
    assert (run.level.result, run.level.number) == ("lost", 2)


@pytest.mark.parametrize(("phase", "clock"), [(2, "0:30"), (4, "1:30")])
def test_a_boss_is_on_the_field_in_the_first_second_of_its_phase(play, phase, clock):
    run = play(phase=phase)
    hud = run.level.get_node("HUD")
    run.until(lambda: FIELD.contains(run.level.current.boss.global_position))
    assert (hud.clock.text, hud.boss_panel.visible) == (clock, True)
