"""What the side panels and banners say."""

import pytest

from game.shell.saves.profile import Profile


def test_the_hud_shows_health_clock_phase_and_difficulty(play, wound):
    run = play(phase=3, difficulty=3)
    hud = run.level.get_node("HUD")
    run.hold(2)
    wound(run)
    run.step()
    assert (hud.health.value, hud.health_number.text) == (0.8, "40")
    assert (hud.clock.text, hud.phase.text, hud.difficulty.text) == ("1:02", "3/4", "3 Half health")
    assert not hud.boss_panel.visible


def test_the_hud_shows_the_bosss_bar_form_and_time_left(fight, strike):
    run, boss = fight(4)
    hud = run.level.get_node("HUD")
    strike(run, boss, "ultimate")
    run.step()
    assert (hud.boss_panel.visible, hud.boss_form.text, hud.boss_time.text) == (True, "Form 1/4", "1:29")
    assert hud.boss_bar.value == pytest.approx(1 / 3)
    strike(run, boss, "ultimate")
    run.until(lambda: boss.is_target)
    assert (hud.boss_bar.value, hud.boss_form.text, hud.boss_name.text) == (1, "Form 2/4", boss.form.title)


@pytest.mark.parametrize(("name", "cooldown"), [("Power", 8), ("Ultimate", 1), ("Dash", 1.5)])
def test_a_gauge_empties_and_fills_with_its_cooldown(fight, name, cooldown):
    run, _ = fight(4)
    charge = run.level.get_node(f"HUD/Overlay/{name}").charge
    assert charge.value == 1
    run.step([name.lower()])
    assert charge.value == 0
    run.hold(cooldown / 2)
    assert charge.value == pytest.approx(0.5)


def test_the_hud_counts_the_ultimates_left(fight, strike):
    run, boss = fight(4)
    gauge, shown = run.level.get_node("HUD/Overlay/Ultimate"), []
    for _ in range(3):
        shown.append(gauge.uses.text)
        strike(run, boss, "ultimate")
    run.hold(2)
    assert (shown, gauge.uses.text, gauge.charge.value) == (["×3", "×2", "×1"], "×0", 0)


def test_an_ability_is_dim_until_it_is_gained(play):
    run = play(phase=2)
    run.step()
    lit = [run.level.get_node(f"HUD/Overlay/{name}").opacity == 1 for name in ("Power", "Ultimate", "Dash")]
    assert lit == [True, False, False]


def test_a_banner_names_each_new_ability_and_its_key_as_it_is_bound(play):
    run, taught = play(), []
    hud = run.level.get_node("HUD")
    run.tree.get(Profile).settings.bind("dash", "q")
    for _ in range(3):
        run.hold(4)
        assert hud.banner.opacity == 0
        run.level.complete_phase()
        assert hud.banner.opacity == 1
        taught.append([line.split(".")[0] for line in hud.banner_text.text.splitlines()])
    assert taught == [["POWER ATTACK: press X"], [], ["ULTIMATE: press V", "DASH: press Q"]]


def test_a_game_that_starts_late_names_every_ability_that_it_has(play):
    assert len(play(phase=4).level.get_node("HUD").banner_text.text.splitlines()) == 3
