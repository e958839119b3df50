"""The ship: flying, being hit, and its three abilities."""

import itertools

import pytest

from engine import Vec2
from game.barrage.foe import FIELD

KEYS = {(-1, 0): "left", (1, 0): "right", (0, -1): "up", (0, 1): "down"}
STILL = "A: {type: Wave, enemy: {type: Grunt, health: 99}, count: 1, speed: 0.1, path: [[320, %d], [320, 0]]}"


@pytest.mark.parametrize(("x", "y"), [each for each in itertools.product((-1, 0, 1), repeat=2) if any(each)])
@pytest.mark.parametrize(("extra", "speed"), [((), 135), (("focus",), 55)])
def test_the_ship_flies_in_eight_directions_at_one_speed_and_slowly_in_focus(sky, x, y, extra, speed):
    run = sky()
    start = run.level.ship.position
    run.hold(0.2, *(KEYS[axis] for axis in ((x, 0), (0, y)) if any(axis)), *extra)
    assert run.level.ship.position == pytest.approx(start + Vec2(x, y).normalized() * speed * 0.2)


@pytest.mark.parametrize("keys", [("left", "up"), ("right", "down", "dash")])
def test_the_ship_stays_on_the_field(sky, keys):
    run = sky("ship.speed=1e6", "dash.speed=1e6")
    run.hold(0.1, *keys)
    assert FIELD.grown(-5).contains(run.level.ship.position)
    assert not FIELD.grown(-15).contains(run.level.ship.position)


@pytest.mark.parametrize("speed", [100, 1e5])
@pytest.mark.parametrize(("aside", "health"), [(0, 90), (3.4, 90), (3.6, 100)])
def test_only_the_small_visible_hitbox_is_hit_at_any_bullet_speed(sky, speed, aside, health):
    run = sky()
    ship = run.level.ship
    run.level.combat.enemy_bullets.spawn(*ship.position + (aside, -30), 90, speed)
    run.hold(0.6)
    assert ship.health == health
    assert ship.get_node("Hitbox").visible


def test_a_hit_gives_a_visible_spell_of_safety(sky, wound):
    run = sky()
    bubble = run.level.get_node("Ship/Bubble")
    wound(run)
    wound(run)
    assert bubble.visible
    run.until(lambda: not bubble.visible)
    wound(run)
    first, second = run.events("player_hit")
    assert (first.health, second.health) == (90, 80)
    assert second.t - first.t == pytest.approx(1.2, abs=0.04)


def test_touching_an_enemy_hurts(sky):
    run = sky(children=STILL % 250)
    run.hold(1, "up")
    assert run.level.ship.health == 90


def test_no_health_left_loses(sky, wound):
    run = sky("ship.safety=0")
    for _ in range(10):
        assert not run.is_over
        wound(run)
    assert [hit.health for hit in run.events("player_hit")] == list(range(90, -1, -10))
    assert (run.level.result, run.level.reason) == ("lost", "Your ship was shot down.")


@pytest.mark.parametrize("speed", [520, 1e9])
def test_holding_fire_lands_ten_shots_a_second_at_any_bullet_speed(sky, speed):
    run = sky(f"ship.bullet_speed={speed}", children=STILL % 100)
    run.hold(2, "fire")
    run.hold(0.5)
    assert [hit.attack for hit in run.events("enemy_hit")] == ["regular"] * 20


@pytest.mark.parametrize(
    ("phase", "abilities"), [(1, []), (2, ["power"]), (3, ["power"]), (4, ["power", "ultimate", "dash"])]
)
def test_power_comes_in_phase_two_and_ultimate_and_dash_in_phase_four(play, phase, abilities):
    run = play(phase=phase)
    run.until(lambda: run.level.ship.has_target)
    for ability in ("power", "ultimate", "dash"):
        run.tap(ability)
    assert [used.attack for used in run.events("attack_used")] == abilities


@pytest.mark.parametrize(("ability", "cooldown"), [("power", 8), ("dash", 1.5), ("ultimate", 1)])
def test_an_ability_waits_for_its_cooldown(sky, ability, cooldown):
    run = sky(children="Boss: {scene: barrage/final_boss, appears_at: 0}", difficulty=0)
    while len(run.events("attack_used")) < 2:
        run.tap(ability)
    first, second = run.events("attack_used")
    assert second.t - first.t == pytest.approx(cooldown, abs=0.04)


def test_the_power_cooldown_is_well_over_the_freeze(content):
    tunables = content.tunables.barrage
    assert tunables.power.cooldown >= 2 * tunables.boss.freeze


def test_the_power_attack_is_stronger_than_a_regular_shot(sky):
    run = sky(children=STILL % 100)
    run.tap("power")
    run.until(lambda: run.events("enemy_hit"))
    assert run.level.combat.targets[0].health_left == 99 - 12


def test_the_ultimate_has_three_uses_in_all(fight):
    run, _ = fight(4)
    for _ in range(6):
        run.tap("ultimate")
        run.hold(1.5)
    assert [used.attack for used in run.events("attack_used")] == ["ultimate"] * 3
    assert run.level.ship.ultimates_left == 0


def test_an_ultimate_with_nothing_to_hit_is_not_spent(sky):
    run = sky()
    run.tap("ultimate")
    assert (run.level.ship.ultimates_left, run.events("attack_used")) == (3, [])
    assert [each.text for each in run.level.get_node("HUD/Overlay/Refusals").shown] == ["No target"]


@pytest.mark.parametrize(("keys", "heading"), [((), (0, -1)), (("left",), (-1, 0))])
def test_the_dash_is_a_burst_of_speed(sky, keys, heading):
    run = sky()
    start = run.level.ship.position
    run.hold(0.3, "dash", *keys)
    run.hold(0.5)
    assert run.level.ship.position == pytest.approx(start + Vec2(*heading) * 330 * 0.3)
