"""The rules of Barrage Arcade, and what there is to see when a boss falls."""

import pytest

from engine import Attack, Multiplier, Sprite, Vec2
from game import Skill
from game.barrage.nodes import Graze, PatternBonus
from tests.game.playing import mistakes_in, write

STAGES = [f"levels/barrage_arcade/{name}" for name in ("reef", "foundry", "black_sun")]
REEF = STAGES[0]


@pytest.fixture
def calm(play, tmp_path):
    """Start an arcade stage with only these children in its one phase."""

    def calm(children=""):
        phase = f"Phase1: {{grants: [dash], children: {{{children}}}}}"
        text = f"scene: barrage/arcade/stage\nchildren:\n  Timeline:\n    children:\n      {phase}\n"
        return play(level=write(tmp_path, text))

    return calm


@pytest.fixture
def practise(play):
    """Start a pattern, and wait until its boss can be hit. Returns the run and the boss."""

    def practise(pattern, level=REEF, difficulty=0):
        run = play(level=level, pattern=pattern, difficulty=difficulty)
        boss = run.level.current.boss
        run.until(lambda: boss.is_target)
        run.step()
        return run, boss

    return practise


def pass_bullet(run, gap):
    run.level.combat.enemy_bullets.spawn(*(run.level.ship.global_position + (gap, -30)), 90, 120)
    run.hold(0.5)


def drop(run, name, offset=(0, 0)):
    pickup = run.recorder.content.library.load(f"barrage/arcade/{name}").instantiate()
    pickup.position = run.level.ship.global_position + offset
    run.level.add_child(pickup)
    run.hold(0.4)


def beat_form(run, boss):
    boss.take_damage(boss.health_left)
    run.step()


@pytest.mark.parametrize(("gap", "grazes"), [(8, 1), (-13, 1), (20, 0), (0, 0)])
def test_a_bullet_that_passes_close_is_one_graze(calm, gap, grazes):
    run = calm()
    pass_bullet(run, gap)
    assert (len(run.events("grazed")), run.level.score) == (grazes, 20 * grazes)


def test_a_ship_that_is_safe_after_a_hit_does_not_graze(calm, wound):
    run = calm()
    wound(run)
    pass_bullet(run, 8)
    assert not run.events("grazed")


def test_a_laser_is_grazed_only_while_it_burns(calm):
    run = calm("Gun: {type: Attack, position: [332, 0], steps: [{laser: {warn: 1, seconds: 1}}, {wait: 9}]}")
    run.hold(0.9)
    assert not run.events("grazed")
    run.hold(1.5)
    assert run.tree.find(Graze).total in (5, 6)
    assert not run.events("player_hit")


def test_the_multiplier_rises_with_charge_up_to_its_most_and_multiplies_points(calm):
    run = calm()
    multiplier = run.tree.find(Multiplier)
    multiplier.charge(19)
    assert multiplier.factor == 1
    pass_bullet(run, 8)
    assert (multiplier.factor, run.level.score) == (2, 40)
    multiplier.charge(1000)
    assert multiplier.get_node("Factor").text == "×8"


def test_a_hit_breaks_the_multiplier(calm, wound):
    run = calm()
    run.tree.find(Multiplier).charge(45)
    wound(run)
    assert [each.factor for each in run.events("multiplier_changed")] == [3, 1]
    assert "barrage/multiplier_lost" in run.heard()


def test_a_destroyed_enemy_drops_a_gem(calm):
    run = calm("Wave: {type: Wave, enemy: barrage/arcade/ray, count: 1}")
    run.until(lambda: run.events("enemy_destroyed"), "fire", seconds=5)
    assert len(run.tree.nodes_in_group("pickups")) == 1


def test_a_near_gem_flies_to_the_ship_and_scores_and_charges(calm):
    run = calm()
    drop(run, "gem", (35, -10))
    assert (run.level.score, run.tree.find(Multiplier).get_node("Charge").value) == (100, 0.1)
    assert not run.tree.nodes_in_group("pickups")


def test_a_repair_mends_one_hit_and_never_overfills(calm, wound):
    run = calm()
    wound(run)
    for _ in range(2):
        drop(run, "repair")
        assert run.level.ship.health == 100


def test_each_pickup_has_a_sound_of_its_own(calm):
    run = calm()
    sounds = []
    for name in ("gem", "repair", "rapid"):
        run.heard()
        drop(run, name)
        sounds += run.heard()
    assert len(sounds) == len(set(sounds)) == 3


def test_lasers_that_light_together_sound_once_and_over_the_bullets(calm):
    laser = "{laser: {warn: 1, sound: barrage/laser}}"
    shot = "{sequence: [{wait: 0.95}, {ring: {count: 1}}]}"
    steps = f"[{{together: [{shot}, {laser}, {laser}]}}]"
    run = calm(f"Gun: {{type: Attack, position: [200, 0], sound: barrage/enemy_shoot, steps: {steps}}}")
    run.heard()
    run.hold(1.2)
    assert run.heard() == ["barrage/enemy_shoot", "barrage/laser"]


def test_rapid_fire_shortens_the_wait_between_shots(calm):
    run = calm()
    drop(run, "rapid")
    run.step(["fire"])
    assert run.level.ship.waits["fire"] == pytest.approx(0.06)


def test_a_pattern_beaten_unhurt_and_fast_pays_both_bonuses(practise):
    run, boss = practise(1)
    hits = round(boss.health_left)
    beat_form(run, boss)
    (beaten,) = run.events("pattern_beaten")
    assert (beaten.title, beaten.unhurt, beaten.seconds_left) == ("Bubble Bloom", True, 26)
    assert run.level.score == hits * 50 + 1000 + 5000 + 26 * 300


@pytest.mark.parametrize("cause", ["hit", "ultimate"])
def test_a_hit_or_an_ultimate_forfeits_the_unhurt_bonus_of_that_pattern_alone(play, wound, cause):
    run = play(level=REEF, phase=3)
    boss = run.level.current.boss
    for is_spoilt in (True, False):
        run.until(lambda: boss.is_target)
        run.hold(0.1)
        if is_spoilt:
            wound(run) if cause == "hit" else run.tap("ultimate")
        beat_form(run, boss)
    assert [each.unhurt for each in run.events("pattern_beaten")] == [False, True]


def test_a_slow_pattern_pays_no_fast_bonus(play):
    run = play(level=REEF, pattern=1, difficulty=0)
    run.tree.find(PatternBonus).seconds_a_hit = 0.01
    run.hold(5)
    beat_form(run, run.level.current.boss)
    assert run.events("pattern_beaten")[0].seconds_left == 0


def test_practice_is_one_pattern_with_its_own_high_score_and_no_record(practise):
    run, boss = practise(3)
    assert boss.form.title == "Lighthouse"
    beat_form(run, boss)
    assert (run.level.result, run.level.record) == ("won", None)
    assert run.level.variant == "difficulty-0/pattern-3"


def test_check_refuses_a_pattern_that_the_level_lacks(content, tmp_path):
    ((_, message),) = mistakes_in(content, write(tmp_path, f"scene: {REEF}\npattern: 5\n"))
    assert "there is no pattern 5" in message


def test_check_refuses_a_second_multiplier(content, tmp_path):
    extra = "{type: Multiplier, children: {Factor: {type: Label}, Charge: {type: Bar}}}"
    ((_, message),) = mistakes_in(content, write(tmp_path, f"scene: {REEF}\nchildren: {{Extra: {extra}}}\n"))
    assert "at most one Multiplier" in message


def test_no_two_forms_share_their_attack(content):
    forms = [form for name in STAGES for form in content.library.load(name).instantiate().patterns]
    attacks = [form.children_of_type(Attack)[0].steps for form in forms]
    assert [attacks.count(steps) for steps in attacks] == [1] * 12


@pytest.mark.parametrize("level", STAGES)
@pytest.mark.parametrize("pattern", [1, 2, 3, 4])
def test_a_harder_setting_makes_every_pattern_denser_and_faster(practise, level, pattern):
    def measure(difficulty):
        run, _ = practise(pattern, level, difficulty)
        field = run.level.combat.enemy_bullets
        most = speeds = 0
        for _ in range(6):
            run.hold(0.5)
            most = max(most, field.count)
            speeds += sum(Vec2(*each).length() for each in field.velocities.T.tolist()) / (field.count or 1)
        return most, speeds

    easy, hard = measure(0), measure(3)
    assert hard[0] > easy[0]
    assert hard[1] > easy[1]


@pytest.mark.parametrize("level", STAGES)
@pytest.mark.parametrize("pattern", [1, 2, 3, 4])
def test_every_pattern_hits_a_ship_that_stands_still(practise, level, pattern):
    run, _ = practise(pattern, level, difficulty=1)
    run.until(lambda: run.level.ship.health < 100, seconds=20)
    assert run.events("player_hit")


def test_a_slower_bot_changes_its_mind_less_often(play):
    def changes(reaction):
        run = play(level=REEF, pattern=1)
        held = []
        for _ in range(300):
            held.append(run.bot_actions(Skill(reaction, aim_error=8, foresight=0.3)))
            run.step(held[-1])
        return sum(held[tick] != held[tick - 1] for tick in range(1, 300))

    assert changes(0.05) > 2 * changes(0.5)


def test_a_change_of_form_and_a_death_are_shown_in_the_classic_game(fight):
    run, boss = fight(4)

    def shown():
        return {sprite.texture for sprite in run.tree.find_all(Sprite) if sprite.is_visible_in_tree}

    beat_form(run, boss)
    assert {"barrage/shockwave", "barrage/rays"} <= shown()
    while not run.is_over:
        run.until(lambda: boss.is_target)
        beat_form(run, boss)
    run.hold(0.2)
    assert "barrage/final_boss_4" in shown()


def test_after_a_win_the_ship_flies_home_and_the_score_stands(play):
    run = play()
    run.level.add_points(150)
    run.level.win()
    run.hold(3.5)
    assert run.level.ship.global_position.y < 0
    assert run.level.score == 150


def test_a_beaten_pattern_heals_two_hits_in_the_last_stage(play):
    run = play(level=STAGES[2])
    run.level.ship.health_used = 50
    run.level.combat.form_beaten.emit()
    assert run.level.ship.health == 70
