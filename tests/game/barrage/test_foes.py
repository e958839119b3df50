"""What grunts and bosses take, what they pay, freezing, and the four forms."""

import pytest

from engine import AnimatedSprite, Attack
from engine.modules.behaviour.steps.sequence import Include


@pytest.fixture
def meet(sky):
    """A grunt that hangs still above the ship. Returns the run and the grunt."""

    def meet(kind, count=1, **options):
        wave = f"type: Wave, enemy: barrage/{kind}, count: {count}, every: 0, speed: 0.01"
        run = sky(children=f"Wave: {{{wave}, shift: [0, -1], path: [[320, 200], [320, 0]]}}", **options)
        run.step()
        return run, run.level.combat.targets[0]

    return meet


@pytest.mark.parametrize(
    ("kind", "difficulty", "hits", "bounty"),
    [
        *(("grunt", difficulty, 2, 100) for difficulty in (0, 1, 3)),
        *(("strong_grunt", difficulty, 4, 300) for difficulty in (0, 1, 3)),
        ("grunt", 2, 6, 100),
        ("strong_grunt", 2, 12, 300),
    ],
)
def test_a_grunt_takes_its_regular_hits_and_each_adds_fifty(meet, kind, difficulty, hits, bounty):
    run, grunt = meet(kind, difficulty=difficulty)
    run.until(lambda: grunt.is_freed, "fire")
    assert [(hit.kind, hit.attack, hit.points) for hit in run.events("enemy_hit")] == [
        (kind, "regular", 50)
    ] * hits
    assert [(each.kind, each.points) for each in run.events("enemy_destroyed")] == [(kind, bounty)]
    assert run.level.score == 50 * hits + bounty


@pytest.mark.parametrize("weapon", ["power", "ultimate"])
@pytest.mark.parametrize(("kind", "bounty"), [("grunt", 100), ("strong_grunt", 300)])
def test_one_special_hit_kills_a_grunt_and_only_the_kill_scores(meet, weapon, kind, bounty):
    run, grunt = meet(kind)
    run.until(lambda: grunt.is_freed, weapon, seconds=1)
    assert [(hit.attack, hit.points) for hit in run.events("enemy_hit")] == [(weapon, 0)]
    assert run.level.score == bounty


def test_a_shot_hits_only_the_first_of_two_grunts_and_nothing_dies_twice(meet):
    run, grunt = meet("grunt", count=2)
    for _ in range(5):
        run.level.combat.fire(grunt.global_position + (0, 5))
    run.step()
    assert [hit.id for hit in run.events("enemy_hit")] == [1, 1, 2, 2]
    assert run.level.score == 2 * (2 * 50 + 100)


@pytest.mark.parametrize(("difficulty", "hits"), [(0, 120), (1, 120), (2, 240), (3, 120)])
def test_the_mid_boss_pays_five_hundred_and_takes_twice_the_hits_on_difficulty_two(
    fight, strike, difficulty, hits
):
    run, boss = fight(2, difficulty=difficulty)
    strike(run, boss, times=hits - 1)
    assert not run.events("enemy_destroyed")
    strike(run, boss)
    assert [(each.kind, each.points) for each in run.events("enemy_destroyed")] == [("mid_boss", 500)]
    assert run.level.score == 50 * hits + 500


@pytest.mark.parametrize(("phase", "weapon"), [(2, "power"), (4, "power"), (4, "ultimate")])
def test_a_special_attack_freezes_a_boss_for_three_seconds(fight, strike, phase, weapon):
    run, boss = fight(phase)
    run.hold(1)
    strike(run, boss, weapon)
    bullets, place = run.level.combat.enemy_bullets, boss.position
    bullets.clear()
    while boss.is_frozen:
        assert (boss.position, bullets.count, boss.get_node("Ice").visible) == (place, 0, True)
        run.step()
    (frozen,), (thawed,) = run.events("boss_frozen"), run.events("boss_thawed")
    assert thawed.t - frozen.t == pytest.approx(3)
    run.until(lambda: bullets.count and boss.position != place, seconds=1)
    assert run.level.score == 0


@pytest.mark.parametrize("phase", [2, 4])
def test_a_regular_attack_never_freezes_a_boss(fight, strike, phase):
    run, boss = fight(phase)
    for _ in range(60):
        place = boss.position
        strike(run, boss)
        assert boss.position != place
    assert run.events("boss_frozen") == []


@pytest.mark.parametrize(("difficulty", "full"), [(1, 165), (2, 330)])
def test_the_ultimate_takes_two_thirds_of_the_full_bar(fight, strike, difficulty, full):
    run, boss = fight(4, difficulty=difficulty)
    strike(run, boss, times=15)
    strike(run, boss, "ultimate")
    assert boss.health_left == pytest.approx(full / 3 - 15)


def test_damage_does_not_carry_over_into_the_next_form(fight, strike):
    run, boss = fight(4)
    strike(run, boss, "ultimate", times=2)
    assert (boss.form_number, boss.health_left) == (2, 165)


def test_the_final_boss_has_four_full_bars_pays_once_and_its_end_wins(fight, strike):
    run, boss = fight(4)
    for form in (1, 2, 3, 4):
        assert (boss.form_number, boss.health_left, run.level.result) == (form, 165, "running")
        assert run.level.score == (form - 1) * 165 * 50
        strike(run, boss, times=165)
    assert [each.form for each in run.events("boss_form")] == [1, 2, 3, 4]
    assert [(each.kind, each.points) for each in run.events("enemy_destroyed")] == [("final_boss", 1000)]
    assert (run.level.result, run.level.score) == ("won", 4 * 165 * 50 + 1000)


def test_each_form_has_its_own_attacks_and_forms_three_and_four_their_own_look(fight, strike):
    run, boss = fight(4, "health.final_boss=1")
    looks, attacks, most_bullets = [], [], []
    for _ in range(4):
        run.until(lambda: boss.is_target)
        (shown,) = (form for form in boss.forms if form.visible)
        (attack,) = (each for each in run.tree.find_all(Attack) if each.can_process)
        assert attack.parent is shown
        looks.append(shown.get_node("Sprite", AnimatedSprite).texture)
        attacks.append({step.scene.origin.key for step in attack.steps if isinstance(step, Include)})
        counts = [run.hold(0.25) or run.level.combat.enemy_bullets.count for _ in range(20)]
        most_bullets.append(max(counts))
        strike(run, boss)
    assert looks[0] == looks[1]
    assert len(set(looks)) == 3
    shared = set.intersection(*attacks)
    assert len(set.union(*attacks) - shared) == sum(len(each - shared) for each in attacks) >= 8
    assert min(most_bullets[2:]) >= 300


def test_the_mid_boss_flies_its_own_path_and_has_several_attacks(fight):
    run, boss = fight(2)
    places = [run.hold(1) or boss.position for _ in range(12)]
    assert max(x for x, _ in places) - min(x for x, _ in places) > 150
    assert len({step.scene.origin.key for step in boss.form.get_node("Attack").steps}) >= 3
