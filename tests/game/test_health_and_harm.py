"""One way to be hit, in every game."""

import pytest

from engine import FollowPath, Health
from game.barrage.foe import Grunt
from tests.game.playing import Played, write

CRATE = (
    "{type: Area, position: %s, size: [30, 30], children: {Health: {type: Health, hits: 2, points: 1234}}}"
)
THORN = "{type: Area, position: %s, size: [30, 30], children: {Harm: {type: Harm}}}"


@pytest.fixture
def play(content, tmp_path):
    return lambda base, children: Played(content, write(tmp_path, f"scene: {base}\nchildren: {{{children}}}"))


@pytest.mark.parametrize(("base", "place"), [("levels/invaders", [320, 250]), ("barrage/stage", [320, 200])])
def test_any_area_with_health_can_be_shot_for_its_points(play, base, place):
    run = play(base, f"Crate: {CRATE % place}")
    crate = run.level.get_node("Crate")
    hits = []
    crate.get_node("Health").hurt.connect(lambda left, at: hits.append(left))
    run.until(lambda: crate.is_freed, "fire", seconds=2)
    assert (hits, run.level.score) == ([1], 1234)


def test_the_broom_hits_any_area_with_health(play):
    run = play(
        "haunt/house", f"House: {{children: {{Grandma: {{position: [24, 50]}}, Crate: {CRATE % [24, 72]}}}}}"
    )
    run.tap("grab")
    run.hold(0.6, "fire")
    assert (run.tree.find(Health), run.level.score) == (None, 1234)


@pytest.mark.parametrize(
    ("base", "place", "event"),
    [
        ("levels/invaders", [320, 326], "player_hit"),
        ("barrage/stage", [320, 310], "player_hit"),
        ("haunt/house", [40, 64], "fear_changed"),
    ],
)
def test_harm_hurts_the_player_on_contact_and_again_while_it_lasts(play, base, place, event):
    run = play(base, f"Thorn: {THORN % place}")
    run.hold(0.1)
    assert len(run.events(event)) == 1
    run.hold(2.5)
    assert len(run.events(event)) >= 2


def test_health_on_an_invader_is_armour(play):
    enemy = "{type: Enemy, size: [200, 14], children: {Armour: {type: Health, hits: 3}}}"
    run = play(
        "levels/invaders",
        f"Formation: {{layout: R, position: [320, 240], fire_factor: 0.001, enemy: {enemy}}}",
    )
    run.until(lambda: run.events("enemies_destroyed"), "fire", seconds=3)
    assert len(run.events("bullet_gone")) == 3


def test_a_shielded_health_takes_nothing_and_safety_spaces_the_hits(content, tree):
    area = tree.add(
        content.library.parse("{type: Area, children: {H: {type: Health, hits: 9, safety: 1}}}").instantiate()
    )
    health = area.get_node("H")
    for _ in range(90):
        area.take_damage()
        tree.step()
    health.shielded = True
    tree.run_for(2)
    area.take_damage(5)
    assert (health.left, str(area.tint)) == (7, "white")


def test_harm_can_be_aimed_at_a_games_own_enemies(play):
    mine = "{type: Area, position: [320, 100], size: [60, 60], children: {H: %s}}"
    mine %= "{type: Harm, hurts: [targets], damage: 2}"
    wave = "{type: Wave, enemy: barrage/grunt, count: 1, speed: 200}"
    run = play(
        "barrage/stage", f"Mine: {mine}, Timeline: {{children: {{Phase1: {{children: {{W: {wave}}}}}}}}}"
    )
    run.hold(1)
    assert [each.kind for each in run.events("enemy_destroyed")] == ["grunt"]


def test_a_tweener_bobs_the_player_while_it_steers(play):
    bob = "{type: Tweener, move_by: [0, -3], back_and_forth: true}"
    run = play("levels/invaders", f"Player: {{children: {{Bob: {bob}}}}}")
    run.hold(1, "left")
    assert run.level.player.position == pytest.approx((320 - 140, 323))


@pytest.mark.parametrize(("rules", "x"), [(2, 350), (1, 320)])
def test_a_motion_adds_to_the_path_of_a_wave(content, play, monkeypatch, rules, x):
    monkeypatch.setattr(content, "rules", rules)
    grunt = "{scene: barrage/grunt, children: {Aside: {type: Drift, velocity: [30, 0]}}}"
    wave = f"{{type: Wave, enemy: {grunt}, count: 1, speed: 100, path: [[320, 1], [320, 300]]}}"
    run = play("barrage/stage", f"Timeline: {{children: {{Phase1: {{children: {{W: {wave}}}}}}}}}")
    run.hold(1)
    assert run.tree.find(Grunt).position == pytest.approx((x, 101), abs=0.6)
    assert run.tree.find(Grunt).children_of_type(FollowPath)
