"""Each recipe is written out from the page, checked, and played through input actions."""

import pytest
from click.testing import CliRunner
from PIL import Image

from engine import BulletField, Chase, Health, SpeechBox
from game import Content
from game.cli.main import main
from game.haunt.nodes import Ghost
from game.invaders.nodes import Formation
from tests.game.playing import Played
from tools.cookbook import PICTURE_SIZE, SCALE, read_recipes

RECIPES = {recipe.picture.stem: recipe for recipe in read_recipes()}
# No enemy of Invaders fires, so that every hit on the ship is the recipe's doing.
PEACE = "invaders.enemies.first_shot=600"

every_recipe = pytest.mark.parametrize("name", RECIPES)


@pytest.fixture
def play(tmp_path):
    def play(name, *settings):
        level = RECIPES[name].write_out(tmp_path)
        return Played(Content(data=tmp_path / "mine", settings=settings), level)

    return play


def steer(run, x_of, is_done, *actions, seconds=20):
    """Keep the player at a place across the screen, which may move."""
    [player] = run.tree.nodes_in_group("player")
    for _ in range(seconds * 60):
        if is_done():
            return
        gap = x_of() - player.global_position.x
        way = ["right"] if gap > 2 else ["left"] if gap < -2 else []
        run.step([*way, *actions])
    raise AssertionError(f"it did not happen within {seconds} seconds")


def walk(run, *places):
    """Take Grandma to each place on the map, across and then down, or as near as she can get."""
    grandma = run.level.get_node("House/Grandma")
    for place in places:
        for axis, (back, on) in enumerate([("left", "right"), ("up", "down")]):
            for _ in range(90):
                gap = place[axis] - grandma.position[axis]
                if abs(gap) < 1:
                    break
                run.step([on if gap > 0 else back])
    return grandma.position


def next_with(run, kind):
    """Wait for a node of a type, and return its parent."""
    run.until(lambda: run.tree.find(kind), seconds=15)
    return run.tree.find(kind).parent


@every_recipe
def test_a_recipe_is_at_most_25_lines_of_120_characters(name):
    lines = "".join(RECIPES[name].files.values()).splitlines()
    assert 0 < len(lines) <= 25
    assert max(map(len, lines)) <= 120


@every_recipe
def test_a_recipe_passes_check_with_no_warning(name, tmp_path):
    level = RECIPES[name].write_out(tmp_path)
    result = CliRunner().invoke(main, ["check", str(level), "--data", str(tmp_path / "mine")])
    assert (result.exit_code, result.stderr) == (0, "")


@every_recipe
def test_a_recipe_has_a_picture(name):
    with Image.open(RECIPES[name].picture) as picture:
        assert picture.size == (PICTURE_SIZE[0] * SCALE, PICTURE_SIZE[1] * SCALE)


@every_recipe
def test_a_recipe_is_played_by_a_test_of_its_own(name):
    assert any(test.startswith(f"test_{name}_") for test in globals())


def test_waves_come_in_order_and_the_fifth_wins(play):
    run = play("waves")
    seen = {}
    while not run.is_over and run.tree.time < 200:
        waves = run.tree.find_all(Formation)
        assert len(waves) <= 1
        for wave in waves:
            seen.setdefault(wave.name, len(wave.enemies))
        run.step(run.bot_actions())
    assert list(seen) == ["Scouts", "Ranks", "Wedge", "Swarm", "Guard"]
    assert sum(len(hit.cells) for hit in run.events("enemies_destroyed")) == sum(seen.values())
    assert run.level.result == "won"


def speed_of_ship(run):
    ship = run.level.get_node("Player")
    start = ship.position.x
    run.hold(0.1, "left")
    return (start - ship.position.x) * 10


def test_power_up_doubles_the_speed_for_six_seconds(play):
    run = play("power_up", PEACE)
    run.until(lambda: run.tree.find(SpeechBox), seconds=5)
    assert speed_of_ship(run) == pytest.approx(280)
    run.hold(5.7)
    assert speed_of_ship(run) == pytest.approx(280)
    run.hold(0.2)
    assert speed_of_ship(run) == pytest.approx(140)


def test_power_up_that_is_missed_gives_nothing(play):
    run = play("power_up", PEACE)
    run.hold(0.5, "right")
    run.hold(5)
    assert speed_of_ship(run) == pytest.approx(140)


@pytest.mark.parametrize(("keys", "hits"), [((), 1), (("right",), 0)])
def test_diver_hits_a_ship_that_stays_and_flies_back_to_its_cell(play, keys, hits):
    run = play("diver", PEACE)
    divers = run.tree.nodes_in_group("divers")
    run.until(lambda: any(each.is_away for each in divers), seconds=3.1)
    [diver] = [each for each in divers if each.is_away]
    run.until(lambda: diver.is_returning, *keys, seconds=3)
    assert len(run.events("player_hit")) == hits
    run.until(lambda: not diver.is_away, seconds=4)
    above = run.level.get_node("Formation").enemies[0, diver.cell[1]]
    assert diver.position - above.position == pytest.approx((0, 20))


def test_saucer_crosses_and_comes_again(play):
    run = play("saucer", PEACE)
    saucer = next_with(run, Health)
    came = run.tree.time
    run.until(lambda: saucer.is_freed, seconds=8)
    assert saucer.position.x > 500
    next_with(run, Health)
    assert run.tree.time - came == pytest.approx(12, abs=0.05)


def test_saucer_is_worth_300_points(play):
    run = play("saucer", PEACE)
    saucer = next_with(run, Health)
    # Between two shields, and clear of the grid.
    steer(run, lambda: 402, lambda: saucer.position.x > 364)
    run.tap("fire")
    run.hold(1)
    assert saucer.is_freed
    assert run.level.score == 300


def test_armour_takes_three_hits_and_the_second_bursts_the_bubble(play):
    run = play("armour", PEACE, "invaders.enemies.initial_speed=0.1")
    enemy = run.level.get_node("Formation").enemies[2, 5]
    bubble = enemy.get_node("Bubble")
    after_each_shot = []
    for _ in range(3):
        run.tap("fire")
        run.hold(1)
        after_each_shot.append((bubble.visible, enemy.is_freed))
    assert after_each_shot == [(True, False), (False, False), (False, True)]


def test_splitting_shell_stops_and_becomes_twelve_bullets(play):
    run = play("splitting")
    field = run.level.get_node("Combat/EnemyBullets", BulletField)
    run.hold(1.15)
    assert len(field.radii) == 1
    assert abs(field.velocities).max() < 15
    run.hold(0.2)
    assert len(field.radii) == 12


@pytest.mark.parametrize(("keys", "hits"), [((), 1), (("right",), 0)])
def test_laser_warns_and_then_hits_a_ship_that_stays(play, keys, hits):
    run = play("laser")
    run.hold(3.5)
    run.hold(0.4, *keys)
    assert not run.events("player_hit")
    run.hold(1)
    assert len(run.events("player_hit")) == hits


@pytest.mark.parametrize("keys", [(), ("right",), ("left",)])
def test_missile_finds_the_ship_wherever_it_has_gone(play, keys):
    run = play("missile")
    run.hold(0.3, *keys)
    missile = next_with(run, Chase)
    run.until(lambda: missile.is_freed, seconds=5.9)
    assert len(run.events("player_hit")) == 1


def test_missile_can_be_shot_down(play):
    run = play("missile")
    missile = next_with(run, Chase)
    steer(run, lambda: missile.position.x + 20, lambda: missile.is_freed, "fire")
    assert run.level.score == 50
    assert not run.events("player_hit")


def test_boss_changes_its_attack_for_the_second_stage_and_then_falls(play):
    run = play("boss")
    field = run.level.get_node("Combat/EnemyBullets", BulletField)
    run.until(lambda: len(field.radii))
    assert len(field.radii) == 12
    run.until(lambda: len(run.events("boss_form")) == 2, "fire")
    assert len(run.events("enemy_hit")) == 20
    run.until(lambda: len(field.radii))
    assert len(field.radii) == 3
    run.finish("fire")
    assert (run.level.result, len(run.events("enemy_hit"))) == ("won", 60)


def test_trigger_raises_three_ghosts_once(play):
    run = play("trigger", "haunt.ghosts.first=50")
    run.hold(1)
    assert not run.tree.find_all(Ghost)
    walk(run, (96, 24))
    assert len(run.tree.find_all(Ghost)) == 3
    walk(run, (40, 24), (96, 24))
    assert len(run.tree.find_all(Ghost)) == 3
    run.until(lambda: run.events("fear_changed"), seconds=15)


def test_dialogue_runs_once_when_grandma_comes_near(play):
    run = play("dialogue")
    run.hold(1)
    assert not run.tree.find(SpeechBox)
    walk(run, (120, 24))
    box = run.tree.find(SpeechBox)
    for line in ("Something is in the corner.", "Then I shall fetch my broom.", "Wake me at dawn."):
        assert box.text == line
        run.hold(2)
    walk(run, (40, 24), (120, 24))
    assert not box.text


BEFORE_THE_DOOR, BEYOND_THE_DOOR = (88, 56), (144, 56)


def test_door_opens_only_to_the_key(play):
    run = play("door")
    door = run.level.get_node("House/Door")
    assert walk(run, (40, 56), BEYOND_THE_DOOR).x < door.position.x
    walk(run, BEFORE_THE_DOOR, (88, 24))
    assert not door.is_freed
    assert walk(run, BEFORE_THE_DOOR, BEYOND_THE_DOOR).x > door.position.x
    assert door.is_freed


@pytest.mark.parametrize(("dawdles", "gets_through"), [(0, True), (2, False)])
def test_plate_holds_the_gate_open_until_two_seconds_after(play, dawdles, gets_through):
    run = play("plate")
    assert walk(run, (40, 56), BEYOND_THE_DOOR).x < 120
    walk(run, (72, 32), (72, 56), (72, 32))
    run.hold(3)
    walk(run, (72, 56))
    run.hold(dawdles)
    assert (walk(run, BEYOND_THE_DOOR).x > 120) == gets_through
