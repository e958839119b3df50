"""The rules of Invaders Arcade, and the parts that it is made of."""

import json

import pytest

from engine import Area, BulletField, Health, LaserBeam
from game import SHIPPED, Skill
from game.invaders.nodes import ChainSight, Combo, Formation
from tests.game.playing import Played, mistakes_in, write

KINDS = {
    "I": ("ironclad", "blue"),
    "P": ("phantom", "blue"),
    "D": ("diver", "red"),
    "M": ("mine", "red"),
    "S": ("splitter", "green"),
    "T": ("spitter", "green"),
    "W": ("warden", "yellow"),
    "L": ("lancer", "yellow"),
}
STAGES = sorted(path.stem for path in (SHIPPED / "data/levels/invaders_arcade").glob("*.yaml"))
PEACE = "invaders.enemies.max_bullets=0"


@pytest.fixture
def start(content, tmp_path):
    """A stage whose first formation all but stands still, with its first column above the ship."""

    def start(*layout, **more):
        legend = {
            letter: {"enemy": f"invaders/arcade/{kind}", "color": color}
            for letter, (kind, color) in KINDS.items()
            if letter in "".join(layout)
        }
        first = {"layout": layout, "legend": legend, "position": [320, 100], "speed_factor": 0.001, **more}
        children = {"Waves": {"children": {"First": first}}, "Saucers": {"chance": 0}}
        text = json.dumps({"scene": "invaders/arcade/frost", "children": children})
        return Played(content, write(tmp_path, text), PEACE)

    return start


def fire(run, x=320):
    run.level.player.position = (x, 326)
    run.tap("fire")
    run.hold(0.7)


def grid(run):
    return run.tree.find(Formation).grid


def multiplier(run):
    return run.tree.find(Combo).factor


def strays(run):
    return run.tree.nodes_in_group("strays")


def clear_formations(run):
    names = set()
    while formation := run.tree.find(Formation):
        names.add(formation.name)
        next(iter(formation.enemies.values())).take_damage()
        run.step()
    return names


def give(run, color):
    run.tree.nodes_in_group(f"power_{color}")[0].start()


def test_a_chain_spreads_two_steps(start):
    run = start("RRRRB")
    fire(run)
    assert grid(run) == ["...RB"]


def test_a_chain_takes_five_at_most(start):
    run = start("RRRB", "RRRB", "RRRB")
    fire(run, 344)
    assert len(run.events("enemies_destroyed")[0].cells) == 5


def test_a_formation_stops_gaining_at_its_top_speed(start):
    run = start("RRRB", top_speed=2)
    before = run.tree.find(Formation).speed
    fire(run)
    assert run.tree.find(Formation).speed == pytest.approx(2 * before)


def test_the_sight_frames_what_the_shot_then_destroys(start):
    run = start("BIG", "BRG", "BBY")
    framed = [enemy.cell for enemy in run.tree.find(ChainSight).chain]
    fire(run)
    assert framed == run.events("enemies_destroyed")[0].cells == [(0, 0), (1, 0), (2, 0), (2, 1)]


def test_the_sight_frames_nothing_from_under_a_shield(start):
    run = start("RR", position=[222, 100])
    run.level.player.position = (222, 326)
    assert run.tree.find(ChainSight).chain == []


def test_chains_in_a_row_multiply_the_score(start):
    run = start("GGGY", "BBBY", "RRRY")
    for _ in range(3):
        fire(run)
    assert run.level.score == 90 * (1 + 2 + 3)


def test_a_pair_keeps_the_multiplier_and_a_lone_ship_lowers_it(start):
    run = start("Y...B", "GG..B", "BBB.B", "RRR..")
    seen = []
    for _ in range(4):
        fire(run)
        seen.append(multiplier(run))
    assert seen == [2, 3, 3, 2]


@pytest.mark.parametrize("rows", [("Y.B", "R.B"), ("B.Y", "B.G", "B..", "R..")])
def test_a_lone_ship_keeps_the_multiplier_when_no_chain_was_open(start, rows):
    run = start(*rows)
    run.tree.find(Combo).charge(3)
    fire(run)
    assert (run.level.score, multiplier(run)) == (40, 4)


@pytest.mark.parametrize(("is_hit", "bonus"), [(False, 3000), (True, 0)])
def test_a_stage_without_a_hit_pays_a_multiplied_bonus(start, is_hit, bonus):
    run = start("R")
    if is_hit:
        run.level.player.hit()
    clear_formations(run)
    run.tree.find(Combo).clear()
    run.tree.find(Combo).charge(2)
    before = run.level.score
    run.finish()
    assert run.level.score - before == bonus


def test_a_wave_of_the_hive_has_three_formations(content):
    run = Played(content, "levels/invaders_arcade/crossfire", PEACE)
    assert clear_formations(run) == {"First", "Second", "Third"}
    run.finish()
    assert run.level.result == "won"


def test_a_hit_on_the_ship_ends_the_multiplier(start):
    run = start("BBBY", "RRRY")
    fire(run)
    fire(run)
    run.level.player.hit()
    assert multiplier(run) == 1


@pytest.mark.parametrize("color", ["red", "blue", "green", "yellow"])
def test_a_chain_of_five_drops_its_colours_power_up(start, color):
    run = start(color[0] * 5 + ".r")
    fire(run, 368)
    run.until(lambda: run.tree.nodes_in_group(f"power_{color}")[0].is_running, seconds=4)
    assert "invaders_arcade/power" in run.heard()


def test_a_chain_of_four_drops_nothing(start):
    run = start("GGGG.R")
    fire(run, 344)
    assert not [area for area in run.tree.find_all(Area) if area.detects]


def test_bombs_hit_to_both_sides(start):
    run = start("RGBY")
    give(run, "red")
    fire(run, 344)
    assert grid(run) == ["...Y"]


def test_a_piercing_shot_hits_three_and_keeps_the_multiplier(start):
    run = start("Y", "R", "G", "B")
    run.tree.find(Combo).charge(3)
    give(run, "blue")
    fire(run)
    assert (grid(run), multiplier(run)) == (["Y", ".", ".", "."], 4)


def test_a_weapon_runs_out(start):
    run = start("R", "G")
    give(run, "blue")
    run.hold(6.1)
    fire(run)
    assert grid(run) == ["R", "."]


def test_the_bubble_stops_hits(start):
    run = start("R")
    give(run, "green")
    run.hold(5)
    run.level.player.hit()
    assert run.level.player.lives == 3


def test_rapid_fire_gets_more_shots_off(start):
    def shots(is_rapid):
        run = start("..R")
        if is_rapid:
            give(run, "yellow")
        run.hold(3, "fire")
        return len(run.events("bullet_fired"))

    assert shots(True) > 1.5 * shots(False)


def test_check_names_a_weapon_that_the_player_lacks(content, tmp_path):
    text = """{scene: invaders/arcade/frost, connections: [
      {signal: .started, to: Player.arm, args: {weapon: bom, seconds: 1}}]}"""
    [(_, message)] = mistakes_in(content, write(tmp_path, text))
    assert "`bom` is not among its `weapons`" in message


def test_an_ironclad_takes_two_hits(start):
    run = start("IR")
    fire(run)
    assert grid(run) == ["BR"]
    fire(run)
    assert grid(run) == [".R"]


def test_shots_pass_a_faded_phantom_but_a_chain_takes_it(start):
    run = start("R.Y", "PB.")
    phantom = run.tree.find(Formation).enemies[1, 0]
    run.until(lambda: not phantom.is_touchable)
    fire(run)
    assert grid(run) == ["..Y", "BB."]
    fire(run, 344)
    assert grid(run) == ["..Y", "..."]


def test_a_diver_hits_a_ship_that_stands_still_and_goes_home(start):
    run = start("DB")
    diver = run.tree.find(Formation).enemies[0, 0]
    for lives in (2, 1):
        diver.leave()
        run.until(lambda: not diver.is_away, seconds=6)
        assert run.level.player.lives == lives


def test_a_mine_takes_its_neighbours_of_any_colour(start):
    run = start("BGYR", "YMBG")
    fire(run, 344)
    assert grid(run) == ["...R", "...G"]


def test_a_splitter_falls_as_two_droplets_that_miss_the_place_under_it(start):
    run = start("SR")
    fire(run)
    assert len(strays(run)) == 2
    run.until(lambda: not strays(run), seconds=6)
    assert run.level.player.lives == 3


def test_a_wardens_barrier_stops_shots_until_it_drops(start):
    run = start("WR")
    assert run.tree.find(ChainSight).chain == []
    fire(run)
    assert grid(run) == ["YR"]
    barrier = run.tree.find(Formation).enemies[0, 0].get_node("Barrier")
    run.until(lambda: not barrier.is_touchable)
    assert len(run.tree.find(ChainSight).chain) == 1
    fire(run)
    assert grid(run) == [".R"]


def test_a_spitter_aims_at_the_ship(start):
    run = start("....T")
    run.until(lambda: run.level.player.lives < 3, seconds=10)
    assert run.tree.find(BulletField).hurts == "player"


def test_a_lancer_warns_before_it_burns(start):
    run = start("L")
    run.until(lambda: run.tree.find(LaserBeam), seconds=7)
    run.hold(1)
    assert run.level.player.lives == 3
    run.hold(0.3)
    assert run.level.player.lives == 2


def test_the_saucer_pays_a_bonus_and_drops_a_spare_ship(start):
    run = start("R")
    run.level.player.hit()
    saucers = run.level.get_node("Saucers")
    saucers.chance = 1
    saucers.spawn()
    run.until(lambda: strays(run)[0].position.x > 320)
    strays(run)[0].take_damage()
    run.until(lambda: run.level.player.lives == 3, seconds=5)
    assert run.level.score == 2000


def test_clearing_both_formations_wins_and_repairs_a_ship(start):
    run = start("R")
    run.level.player.hit()
    clear_formations(run)
    run.finish()
    assert (run.level.result, run.level.player.lives) == ("won", 3)


def test_a_chain_among_its_escort_wounds_a_boss(content):
    run = Played(content, "levels/invaders_arcade/medusa", PEACE)
    run.until(lambda: run.tree.find(Formation))
    escort = run.tree.find(Formation)
    for enemy in escort.enemies.values():
        enemy.color = "red"
    escort.enemies[1, 0].take_damage()
    assert run.level.get_node("Boss/Body/Health", Health).damage == 3


@pytest.mark.parametrize("boss", ["medusa", "crab"])
def test_a_boss_changes_form_at_half_health_and_its_death_wins(content, boss):
    run = Played(content, f"levels/invaders_arcade/{boss}", PEACE)
    body = run.level.get_node("Boss/Body")
    half = body.get_node("Health").hits / 2
    body.take_damage(half)
    run.hold(1.5)
    assert [form.name for form in body.get_node("Forms").children] == ["Angry"]
    body.take_damage(half)
    run.until(lambda: run.is_over, seconds=5)
    assert run.level.result == "won"


@pytest.mark.parametrize("stage", STAGES)
def test_the_bot_scores_in_every_stage(content, stage):
    run = Played(content, f"levels/invaders_arcade/{stage}")
    run.until(lambda: run.level.score, bot=True, seconds=5)
    assert run.level.player.lives == 3


def test_the_bot_fetches_a_power_up(start):
    run = start("R", position=[200, 100])
    run.tree.nodes_in_group("drop_green")[0].spawn_from((380, 230))
    run.until(lambda: run.level.player.safe_for, bot=True, seconds=2)
    assert run.level.player.lives == 3


@pytest.mark.parametrize(("reaction", "lives"), [(0.1, 3), (60, 2)])
def test_a_bot_leaves_a_laser_only_if_it_looks_in_time(start, reaction, lives):
    run = start("L")
    while run.tree.time < 7.8 and run.level.player.lives == 3:
        run.step(set(run.bot_actions(Skill(reaction, 0, 0.9))) - {"fire"})
    assert run.level.player.lives == lives
