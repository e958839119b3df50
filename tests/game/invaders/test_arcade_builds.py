"""The ships, upgrades, fever round, flagships and later enemies of Invaders Arcade."""

import json
import random

import attrs
import pytest

from engine import BulletField, Color, Health
from game import Content, Run
from game.invaders.nodes import Bullet, ChainSight, Combo, Enemy, Flagship, Formation, Player
from game.invaders.scoring import CLASSIC, chain_of, points_for
from game.shell.run.boosts import ActiveBoost
from tests.game.playing import Played, command, mistakes_in, write
from tests.released import files_of

ARCADE = "campaigns/invaders_arcade"
KINDS = {
    "C": ("chameleon", "blue"),
    "F": ("mender", "green"),
    "X": ("mirror", "red"),
    "Z": ("dynamo", "yellow"),
}


@pytest.fixture(scope="module")
def with_released_stage(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mine")
    name = "scenes/invaders/arcade/stage.yaml"
    write(folder, files_of("init")[name].decode(), name)
    return Content(folder)


@pytest.fixture(params=["content", "with_released_stage"])
def any_stage(request):
    """Ships and upgrades must work in a designer's copy of the released stage too."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def start(content, tmp_path):
    """A stage whose formation stands with its first column above the ship, and with that equipment."""

    def start(*layout, using=(), x=320, content=content):
        legend = {
            letter: {"enemy": f"invaders/arcade/{kind}", "color": color}
            for letter, (kind, color) in KINDS.items()
            if letter in "".join(layout)
        }
        first = {"layout": layout, "legend": legend, "position": [x, 100], "speed_factor": 0.001}
        children = {
            "Waves": {"children": {"First": {**first, "groups": ["mended"]}}},
            "Saucers": {"chance": 0},
        }
        run = Played(
            content, write(tmp_path, json.dumps({"scene": "invaders/arcade/frost", "children": children}))
        )
        boosts = run.tree.director.boosts
        boosts.add(ActiveBoost("invaders.enemies.max_bullets", 0, 0, None))
        campaign = content.library.load(ARCADE).properties
        for each in map((campaign["ships"] | campaign["upgrades"]).get, using):
            for boost in each.boosts:
                boosts.add(ActiveBoost(boost.tunable, boost.times, boost.plus, None))
            if each.adds:
                run.level.add_child(each.adds.instantiate())
        run.step()
        return run

    return start


def fire(run, x=320):
    run.level.player.position = (x, 326)
    run.tap("fire")
    run.hold(0.7)


def grid(run):
    return run.tree.find(Formation).grid


def combo(run):
    return run.tree.find(Combo)


def boss(content, name):
    run = Played(content, f"levels/invaders_arcade/{name}")
    run.level.player.protect(100)
    return run, run.tree.find(Flagship), run.level.get_node("Boss/Ship/Core/Health")


@pytest.mark.parametrize(
    ("name", "layout", "left"),
    [
        ("diagonal", ("BR", "RB"), ["B.", ".B"]),
        ("arc", ("R.RB",), ["...B"]),
        ("fuse", ("RRRRR",), ["....R"]),
        ("hornet", ("RRRB",), ["..RB"]),
        ("anvil", ("RRRRR", "RRRRR"), ["...RR", "....."]),
    ],
)
def test_equipment_changes_how_chains_spread_and_the_sight_agrees(start, name, layout, left):
    run = start(*layout, using=[name])
    framed = [enemy.cell for enemy in run.tree.find(ChainSight).chain]
    fire(run)
    assert sum(row.count(".") for row in grid(run)) == sum(row.count(".") for row in left)
    assert framed == run.events("enemies_destroyed")[0].cells


def test_under_any_rules_a_chain_is_one_colour_holds_the_hit_and_keeps_to_its_limit():
    rng = random.Random(1)
    for _ in range(200):
        cells = [(row, column) for row in range(4) for column in range(4) if rng.random() < 0.8]
        enemies = {cell: Enemy(color=rng.choice(["red", "blue"])) for cell in cells}
        hit = rng.choice(cells)
        rules = attrs.evolve(
            CLASSIC, longest=rng.randint(1, 9), diagonal=rng.randint(0, 1), jumps=rng.randint(0, 1)
        )
        chain = chain_of(enemies, hit, 3, rules)
        assert hit in chain and len(set(chain)) == len(chain) <= rules.longest
        assert {enemies[cell].color for cell in chain} == {enemies[hit].color}


def test_each_ship_past_the_fifth_pays_a_hundred():
    assert [points_for(ships, 10) for ships in (5, 6, 8)] == [400, 500, 700]


def test_pairs_raise_the_hornets_multiplier_and_time_drains_it(start):
    run = start("Y.BB", "RRBB", using=["hornet"])
    fire(run)
    fire(run)
    assert combo(run).factor == 2
    run.hold(1.5)
    assert combo(run).factor == 1


def test_a_chain_of_three_does_not_raise_the_anvils_multiplier(start):
    run = start("RRRB", using=["anvil"])
    fire(run)
    assert (run.level.score, combo(run).factor) == (90, 1)


@pytest.mark.parametrize(("using", "shots"), [((), 1), (["twin"], 2), (["hornet"], 2)])
def test_a_second_shot_need_not_wait_for_the_first(start, using, shots):
    run = start("..R", using=using)
    run.hold(0.5, "fire")
    assert len(run.events("bullet_fired")) == shots


def test_the_rail_gun_shoots_through_a_shield(start):
    run = start("RB", using=["rails"], x=222)
    fire(run, 222)
    assert grid(run) == [".B"]


def test_a_ricochet_hits_another_ship_and_leaves_the_multiplier_alone(start, any_stage):
    run = start("BGBGBGBGBGB", "....RRR.YYY", using=["ricochet"], x=200, content=any_stage)
    fire(run, 320)
    run.hold(1)
    assert len(run.events("enemies_destroyed")) >= 2
    assert not run.events("multiplier_lowered")


def test_the_drone_fires_by_itself(start):
    run = start("RBRBRBR", using=["drone"])
    run.hold(3)
    assert run.level.score and not run.events("bullet_fired")


def test_a_nova_clears_the_shots(start, any_stage):
    run = start("RRRRR.B", using=["nova"], x=272, content=any_stage)
    field = run.tree.find(BulletField)
    field.spawn(170, 20, 0, 0)
    fire(run)
    assert field.count == 0 and run.level.player.safe_for


def test_a_shorter_chain_sets_off_no_nova(start):
    run = start("BRRRR.B", using=["nova"], x=272)
    fire(run)
    assert grid(run) == ["B.....B"] and not run.level.player.safe_for


def test_a_chain_listener_needs_a_combo(content, tmp_path):
    level = write(tmp_path, "{scene: levels/invaders, children: {Chains: {type: ChainListener}}}")
    [(_, message)] = mistakes_in(content, level)
    assert "needs a Combo" in message


def in_a_stage(content, **options):
    run = Played(content, ARCADE, **options)
    run.until(lambda: run.stage is not None, bot=True)
    run.hold(0.1, "fire")
    return run.stage


@pytest.mark.parametrize(("ship", "tint", "rule"), [("hornet", "mint", "pair"), ("anvil", "orange", "four")])
def test_a_ship_has_its_own_hull_shots_and_rule(any_stage, ship, tint, rule):
    stage = in_a_stage(any_stage, ship=ship)
    assert stage.get_node("Player/Ship").texture == f"invaders/{ship}"
    assert stage.tree.find(Bullet).get_node("Sprite").tint == Color.parse(tint)
    assert rule in stage.get_node("HUD/Overlay/ComboRule").text


def test_the_second_player_has_the_ship_and_the_deflector_too(content):
    stage = in_a_stage(content, ship="anvil", players=2, stage=3, chosen=("deflector",))
    first, second = stage.tree.find_all(Player)
    assert [each.texture for each in stage.tree.nodes_in_group("hull")] == ["invaders/anvil"]
    assert [each.texture for each in stage.tree.nodes_in_group("second_hull")] == ["invaders/anvil_2"] * 2
    assert first.bullet is second.bullet
    assert len(first.children_of_type(Health)) == len(second.children_of_type(Health)) == 1


def test_the_deflector_stops_one_hit(start, any_stage):
    run = start("R", using=["deflector"], content=any_stage)
    for lives in (3, 2):
        run.level.player.take_damage()
        assert run.level.player.lives == lives
        run.hold(1.6)


def test_the_magnet_brings_a_power_up(start):
    run = start("R", using=["magnet"])
    run.hold(9.1)
    assert "invaders_arcade/prize" in run.heard()


def test_a_hot_start_and_overdrive_move_the_multipliers_ends(start):
    run = start("R", using=["hot_start", "overdrive"])
    assert combo(run).factor == 4
    combo(run).charge(20)
    assert combo(run).factor == 10


def test_the_top_multiplier_starts_one_fever_round_in_which_the_foes_wait(start):
    run = start("RB")
    formation = run.tree.find(Formation)
    combo(run).charge(7)
    run.hold(2.5, "left")
    assert not formation.can_process and run.level.player.safe_for
    run.tree.nodes_in_group("jackpots")[0].take_damage()
    assert run.level.score == 60 * 8
    run.until(lambda: formation.can_process, seconds=5)
    assert (run.tree.nodes_in_group("jackpots"), combo(run).factor) == ((), 8)
    combo(run).lower()
    combo(run).charge()
    run.hold(0.5)
    assert formation.can_process


def test_a_chameleon_changes_colour(start):
    run = start("CR")
    run.hold(1.6)
    assert grid(run) == ["RR"]


def test_a_mender_fills_a_gap(start):
    run = start("RF")
    fire(run)
    run.until(lambda: grid(run) == ["RG"], seconds=3)
    assert run.level.score == 10


@pytest.mark.parametrize(("layout", "lives"), [("XRB", 2), ("RXB", 3)])
def test_a_mirror_returns_a_shot_but_not_a_chain(start, layout, lives):
    run = start(layout)
    fire(run)
    run.hold(1.2)
    assert (grid(run), run.level.player.lives) == (["..B"], lives)


def test_a_dynamo_strikes_three_ships_along_its_row(start):
    run = start("GYGYG", "ZRBRB")
    fire(run)
    assert grid(run) == ["GYGYG", "....B"]


def test_a_short_chain_paints_a_flagships_part_and_a_chain_of_three_wounds_it(content):
    _, ship, health = boss(content, "serpent")
    for part in ship.enemies.values():
        part.color = "blue"
    ship.enemies[2, 0].color = "red"
    for reds in (2, 3, 0):
        assert health.damage == 0
        ship.enemies[2, 0].take_damage()
        assert "".join(ship.grid).count("R") == reds
    assert health.damage == 3


def test_a_flagship_can_always_be_stripped_and_the_serpent_then_sheds(content):
    run, ship, _ = boss(content, "serpent")
    run.step()
    for _ in range(90):
        for part in list(ship.enemies.values())[-1:]:
            part.take_damage()
    assert not ship.enemies
    run.until(lambda: len(ship.enemies) == 30, seconds=9)


def test_a_flagship_turns_without_dropping(content):
    run, ship, _ = boss(content, "prism")
    height = ship.position.y
    run.until(lambda: run.events("formation_turned"), seconds=5)
    assert ship.position.y == height


def test_the_dreadnoughts_hatch_opens_when_its_turrets_are_gone(content):
    run, ship, _ = boss(content, "dreadnought")
    run.hold(0.1)
    hatch = ship.get_node("Hatch")
    assert hatch.is_touchable
    for turret in run.tree.nodes_in_group("turrets"):
        turret.queue_free()
    run.hold(0.1)
    assert not hatch.is_touchable


def test_the_queens_colours_creep_to_the_right(content):
    _, ship, _ = boss(content, "queen")
    before = ship.grid[0]
    ship.shift_colors()
    assert ship.grid[0][1:] == before[:-1]


@pytest.mark.parametrize("name", ["prism", "dreadnought", "serpent", "queen"])
def test_a_flagship_changes_form_at_half_health_and_its_death_wins(content, name):
    run, ship, health = boss(content, name)
    health.parent.take_damage(health.hits / 2)
    run.hold(0.1)
    assert ship.get_node("Core/Forms").current == "Angry"
    health.parent.take_damage(health.hits)
    run.until(lambda: run.is_over, seconds=5)
    assert run.level.result == "won"


def test_released_progress_goes_on_at_the_same_stage_with_its_upgrades(content):
    run = Run(content, ARCADE, 1, {"stage": 14, "chosen": ("rails", "bounty")})
    while run.stage is None:
        run.step(run.idle_actions())
    assert (run.stage.title, run.level.taken[:2], run.level.stage_count) == (
        "Stampede",
        ("rails", "bounty"),
        18,
    )


def test_every_upgrade_has_its_own_icon(content):
    upgrades = content.library.load(ARCADE).properties["upgrades"].values()
    pictures = {content.folders.find("sprites", each.icon, ".png").read_bytes() for each in upgrades}
    assert len(pictures) == len(upgrades)


def test_the_help_lists_the_ships():
    assert "invaders_arcade: arrow, hornet, anvil." in " ".join(command("play", "--help").split())


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        ({}, ("1", "of 18")),
        ({"stage": 14, "chosen": ("route:tangle", "route:storm")}, ("14", "of 18")),
        ({"stage": 19, "bots_go_on": True}, ("19", "")),
    ],
)
def test_the_hud_shows_the_stage_and_until_the_endless_part_their_number(content, options, shown):
    overlay = in_a_stage(content, **options).get_node("HUD/Overlay")
    assert (overlay.get_node("Level").text, overlay.get_node("StageCount").text) == shown
