"""Rules 10, 14 and 17, the bot, and whole games."""

from collections import Counter

import pytest

from engine import AnimatedSprite, Effect
from game.invaders.nodes import Shield
from tests.game.playing import Played


def clear(run, shoot):
    while run.level.formation.enemies:
        shoot(run, max(run.level.formation.enemies))


def test_clearing_the_grid_fades_to_the_same_level_with_the_score_carried_on(play, shoot, bomb):
    run = play()
    level, hud, old_player = run.level, run.level.get_node("HUD"), run.level.player
    start, names = (level.player.position, level.formation.position), [each.name for each in level.children]
    run.hold(0.5, "left")
    bomb(run, level.player)
    bomb(run, level.get_node("Shield1"))
    level.get_node("Shield2").crush()
    clear(run, shoot)
    score, veil = level.score, []
    while level.number == 1:
        run.step()
        veil.append(level.curtain.amount)
    assert veil == sorted(veil)
    assert len(set(veil)) > 20
    assert veil[-1] > 0.99

    first, second = run.events("level_started")
    assert (second.level, second.lives, second.shields, level.score) == (2, 3, [5, 5, 5, 5], score)
    assert second.grid != first.grid
    assert (level.player.position, level.formation.position) == start
    assert (level.formation.speed, level.formation.direction) == (7, -1)
    assert old_player.is_freed
    assert level.get_node("HUD") is hud
    assert [each.name for each in level.children if not isinstance(each, Effect)] == names
    run.hold(1)
    assert level.curtain.amount == 0
    assert shoot(run, (0, 0)).points == level.score - score


def test_the_hud_shows_score_high_score_lives_and_level(play, shoot, bomb):
    run = play(layout=["B"])
    run.level.score_to_beat = 700
    clear(run, shoot)
    run.until(lambda: run.level.number == 2)
    bomb(run, run.level.player)
    run.step()
    hud, board = run.level.get_node("HUD"), run.level.get_node("HUD/Overlay/Board")
    assert (board.score.text, board.high_score.text) == ("000010", "000700")
    assert (hud.lives.count, hud.level_number.text) == (2, "2")


def test_the_hud_lists_the_points_that_the_tunables_give(play):
    assert play("score.base=1").level.get_node("HUD").worth.text.split() == ["1", "4", "9", "20", "40"]


def test_the_high_score_changes_on_the_tick_it_is_passed(play, shoot):
    run = play(layout=["BRG"])
    run.level.score_to_beat, shown = 15, run.level.get_node("HUD/Overlay/Board").high_score
    shoot(run, (0, 0))
    assert shown.text == "000015"
    shoot(run, (0, 1))
    assert shown.text == "000020"


def test_close_to_the_high_score_explosions_change_colour_and_particles_say_so(play, shoot):
    run, seen = play("score.near_margin=15", layout=["BRBRB"]), []
    run.level.score_to_beat = 35
    for column in range(4):
        shoot(run, (0, column))
        run.step()
        blast = [each for each in run.tree.find_all(Effect) if "Blast" in each.packed.children][-1]
        colour = blast.tint.times(blast.get_node("Blast").color)
        seen.append((str(colour), run.level.get_node("HUD/Overlay/Board").sparkles.emitting))
    assert seen == [("blue", False), ("pink", True), ("pink", True), ("red", False)]


def test_the_march_quickens_with_the_formation(play, shoot):
    run, beats = play("enemies.initial_speed=1"), []
    for left in (55, 20, 6):
        while len(run.level.formation.enemies) > left:
            shoot(run, max(run.level.formation.enemies))
        run.heard()
        run.hold(3)
        beats.append(run.heard().count("invaders/march"))
    assert 0 < beats[0] < beats[1] < beats[2]


def test_stars_move_ships_are_animated_and_shots_are_heard(play):
    run = play()
    ship = run.level.get_node("Player/Ship", AnimatedSprite)
    run.hold(0.1, "fire")
    assert ship.frame > 0
    assert run.level.get_node("Sky/Stars").travelled > 0
    run.until(lambda: run.level.score)
    assert {"invaders/shoot", "invaders/pop"} <= set(run.heard())


@pytest.mark.parametrize("name", ["invaders", "mothership", "pincer"])
def test_the_bot_clears_the_first_level(content, name):
    run = Played(content, f"levels/{name}")
    run.until(lambda: run.level.number == 2, bot=True)
    assert run.level.score == sum(event.points for event in run.events("enemies_destroyed"))
    fired, gone = (Counter(each.by for each in run.events(name)) for name in ("bullet_fired", "bullet_gone"))
    assert fired == gone


def test_an_idle_player_loses_and_every_bullet_is_accounted_for(play):
    run = play(hostile=True)
    run.finish()
    assert run.level.result == "lost"
    assert len(run.events("bullet_fired")) == len(run.events("bullet_gone")) > 0


def test_a_restart_in_place_plays_as_a_fresh_level_does(play):
    fresh, used = play(hostile=True, seed=7), play(hostile=True, seed=3)
    level = used.level
    used.bot_plays(6)
    used.tree.find(Shield).crush()
    level.lose()
    used.log.clear()
    used.restart(7)
    for run in (fresh, used):
        run.bot_plays(8)
    assert used.level is level
    assert (used.log, used.checksum()) == (fresh.log, fresh.checksum())


@pytest.mark.parametrize(
    "settings",
    [
        "player.speed=1e12 player.bullet_speed=1e12 player.cooldown=0 level_pause=0",
        "player.speed=1e-9 player.bullet_speed=1e-9 enemies.bullet_speed=1e-9 enemies.first_shot=0",
        "enemies.initial_speed=1e12 enemies.drop=1e12",
        "enemies.initial_speed=1e12 enemies.drop=1e-9 enemies.aim=1",
        "enemies.bullet_speed=1e12 player.safety=1e12 shields.strength=1 score.base=1000000000",
        "enemies.max_bullets=1000000 enemies.shortest_interval=1e-9 enemies.longest_interval=1e-9",
    ],
)
def test_extreme_tunables_keep_the_rules(play, settings):
    run = play(*settings.split(), hostile=True)
    run.bot_plays(4)
    assert run.level.score == sum(event.points for event in run.events("enemies_destroyed"))
    run.level.lose()
    assert len(run.events("bullet_fired")) == len(run.events("bullet_gone"))
