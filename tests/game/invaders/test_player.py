"""Rules 1, 2, 9 and 16: the ship, its lives, the shields, and bullets."""

import pytest

from engine import ZERO
from game import Content
from game.invaders.field import FIELD
from game.invaders.nodes import Bullet, Shield


@pytest.mark.parametrize(("action", "sign"), [("left", -1), ("right", 1)])
def test_the_ship_moves_along_the_bottom_and_stops_at_the_side(play, action, sign):
    run = play("player.speed=90")
    player, start = run.level.player, run.level.player.position
    run.hold(1, action, "up")
    assert player.position == pytest.approx(start + (90 * sign, 0))
    run.hold(2, action)
    assert getattr(player.box, action) == getattr(FIELD, action)


def test_only_one_player_bullet_exists_at_a_time(play):
    run = play("player.cooldown=0")
    for _ in range(300):
        run.step(["fire"])
        assert len(run.tree.find_all(Bullet)) <= 1
    assert len(run.events("bullet_fired")) > 5


def test_shots_wait_for_the_cooldown(play):
    run = play("player.cooldown=0.5", "player.bullet_speed=1e5")
    run.hold(2, "fire")
    fired = run.events("bullet_fired")
    assert [shot.t - fired[0].t for shot in fired] == pytest.approx([0, 0.5, 1, 1.5])
    assert {shot.by for shot in fired} == {"player"}


def test_an_enemy_shot_takes_a_life_and_shakes_the_screen(play, bomb):
    run = play()
    assert (run.level.player.lives, run.tree.camera_offset) == (3, ZERO)
    bomb(run, run.level.player)
    assert [hit.lives for hit in run.events("player_hit")] == [2]
    run.step()
    assert run.tree.camera_offset != ZERO


def test_lowering_the_lives_in_mid_game_leaves_one_to_lose(play, bomb):
    run = play("player.safety=0")
    bomb(run, run.level.player)
    run.tree.provide(Content(settings=["invaders.player.lives=1"]).tunables.invaders)
    assert run.level.player.lives == 1
    run.level.player.hit()
    assert run.level.result == "lost"


def test_a_hit_gives_a_short_visible_spell_of_safety(play, bomb):
    run = play()
    player, bubble = run.level.player, run.level.get_node("Player/Bubble")
    assert not bubble.visible
    bomb(run, player)
    bomb(run, player)
    assert (player.lives, bubble.visible) == (2, True)
    run.until(lambda: not bubble.visible)
    assert run.tree.time - run.events("player_hit")[0].t == pytest.approx(2, abs=0.02)
    bomb(run, player)
    assert player.lives == 1


@pytest.mark.parametrize("lives", [1, 3, 5])
def test_the_last_life_loses_the_game(play, bomb, lives):
    run = play(f"player.lives={lives}", "player.safety=0")
    for _ in range(lives):
        bomb(run, run.level.player)
    assert [hit.lives for hit in run.events("player_hit")] == list(range(lives))[::-1]
    assert (run.level.result, run.level.get_node("HUD").lives.count) == ("lost", 0)


@pytest.mark.parametrize("index", range(4))
def test_each_of_four_shields_crumbles_and_breaks_on_the_fifth_shot(play, bomb, index):
    run = play()
    assert run.events("level_started")[0].shields == [5, 5, 5, 5]
    shield, frames = run.tree.find_all(Shield)[index], []
    for _ in range(5):
        assert shield.is_inside_tree
        frames.append(shield.get_node("Sprite").frame)
        bomb(run, shield)
    assert frames == [0, 1, 2, 3, 4]
    assert [(hit.shield, hit.left) for hit in run.events("shield_hit")] == [
        (index, n) for n in (4, 3, 2, 1, 0)
    ]
    assert not shield.is_inside_tree


@pytest.mark.parametrize("speed", [420, 5e3, 1e6, 1e12])
def test_a_shield_stops_the_players_bullet_without_damage(play, speed):
    run = play(f"player.bullet_speed={speed}")
    shield = run.level.get_node("Shield2")
    run.until(lambda: run.level.player.position.x <= shield.position.x, "left")
    run.hold(3, "fire")
    assert len(run.events("bullet_gone")) > 5
    assert (shield.hits_left, run.level.score, run.events("shield_hit")) == (5, 0, [])


@pytest.mark.parametrize("speed", [420, 5e3, 1e6, 1e12])
def test_the_players_bullet_hits_the_nearest_enemy_at_any_speed(play, speed):
    run = play(f"player.bullet_speed={speed}")
    run.until(lambda: run.events("enemies_destroyed"), "fire")
    assert run.events("enemies_destroyed")[0].hit == (4, 5)


@pytest.mark.parametrize("speed", [115, 5e3, 1e6, 1e12])
def test_enemy_bullets_hit_the_shield_and_then_the_ship_at_any_speed(play, speed):
    settings = (f"enemies.bullet_speed={speed}", "enemies.initial_speed=1e-9")
    run = play(*settings, layout=["...B"], hostile=True)
    run.until(lambda: run.level.player.position.x <= 273, "left")
    run.until(lambda: run.events("player_hit"))
    blows = [name for name, _ in run.log if name in ("shield_hit", "player_hit")]
    assert blows == ["shield_hit"] * 5 + ["player_hit"]
    assert len(run.events("bullet_gone")) == 6
