"""What each of the seven nights has of its own, and the Grey Lady's forms."""

import pytest

from engine import Vec2, hit
from game import Run
from game.haunt.nodes import Spectre
from tests.game.haunt.test_nights import NIGHTS, formed, with_apron


def placed(scene, x, y):
    return f"Thing: {{scene: haunt/nights/{scene}, position: [{x * 16 + 8}, {y * 16 + 8}]}}"


def play(run, seconds, *actions):
    for _ in range(round(seconds * 60)):
        run.step(actions)


def beat(lady):
    lady.guards = "nothing"
    lady.hits = lady.strength - 1
    hit(lady)


@pytest.fixture
def castle(content):
    run = Run(content, "haunt_nights/castle", 1)
    run.step()
    return run


def test_no_two_houses_share_a_floor_or_a_wall(content):
    houses = [content.library.load(f"haunt_nights/{name}").instantiate().house for name in NIGHTS]
    used = [
        {house.legend[key].texture for key in set("".join(house.rows)) & set(".,:_-#GBS")} for house in houses
    ]
    assert all(len(each) >= 3 for each in used)
    assert len(set().union(*used)) == sum(map(len, used))


def test_the_hound_nips_a_ghost_and_then_rests(night):
    game = night(nodes=placed("hound", 3, 3))
    ghost = formed(game, "ghost", 6, 3)
    game.play(3)
    assert ghost.hits == 1


def test_ghosts_cower_for_three_seconds_when_the_cockerel_crows(night):
    game = night(nodes=placed("cockerel", 5, 1))
    game.play(15)
    ghost = formed(game, "ghost", 19, 3)
    steps = []
    for _ in range(2):
        start = ghost.position.x
        game.play(2.9)
        steps.append(start - ghost.position.x)
    assert steps[0] < 12 and steps[1] > 90


def test_a_belt_carries_grandma_and_ghosts_but_not_the_girl(night):
    game = night(nodes=placed("belt", 10, 3), Girl=(6, 3), settings=["ghosts.forming=9"])
    riders = [game.grandma, game.bring("ghost", 12, 3), game.girl]
    starts = [each.position.x for each in riders]
    game.play(1)
    moved = [each.position.x - start for each, start in zip(riders, starts, strict=True)]
    assert moved == pytest.approx([40, 40, 0])


def test_the_bell_hits_every_ghost_once_and_is_silent_for_twelve_seconds(night):
    game = night(nodes=placed("bell", 12, 3), settings=["ghosts.forming=99", "ghosts.hits=9"])
    ghosts = [game.bring("ghost", x, 1) for x in (3, 19)]
    counts = []
    for pause in (1, 11, 0):
        game.play(0.4, "right")
        game.play(0.4, "left")
        counts.append([each.hits for each in ghosts])
        game.play(pause)
    assert counts == [[1, 1], [1, 1], [2, 2]]


def test_a_keg_flattens_a_ghost_frightens_the_girl_and_breaks_on_a_wall(night):
    game = night(Girl=(16, 2), settings=["ghosts.forming=99"])
    ghost = game.bring("ghost", 8, 2)
    keg = game.bring("nights/keg", 5, 2)
    game.play(4)
    assert (ghost.is_beaten, game.girl.fear, keg.is_inside_tree) == (True, 90, False)


def test_the_broom_smashes_a_keg(night):
    game = with_apron(night(Girl=(16, 3)))
    game.grandma.facing = "left"
    game.bring("nights/keg", 6, 3)
    game.play(4, "fire")
    assert game.girl.fear == 100


def test_ink_halves_grandmas_pace_until_she_leaves_it_or_sweeps_it_up(night):
    game = with_apron(night(nodes=placed("ink", 10, 3)))
    start = game.grandma.position.x
    game.play(0.2, "right")
    assert game.grandma.position.x - start == pytest.approx(game.tunables.grandma.speed * 0.1)
    game.play(0.5, "right")
    assert game.grandma.time_scale == 1
    game.play(0.3, "left")
    assert game.grandma.time_scale == 0.5
    game.play(2, "fire")
    assert game.grandma.time_scale == 1
    assert "Thing" not in [each.name for each in game.house.children]


@pytest.mark.parametrize("pair", [("West", "East"), ("North", "South")])
def test_a_mirror_leads_to_its_twin_and_back(castle, pair):
    grandma = castle.level.grandma
    first, second = (castle.level.house.get_node(f"{name}Mirror").position for name in pair)
    grandma.position = first - Vec2(0, 24)
    for twin in (second, first):
        play(castle, 0.25, "down")
        castle.step()
        assert grandma.position.distance_to(twin) < 30


def test_the_grey_lady_has_three_forms_and_beating_the_last_brings_the_dawn(castle):
    castle.level.house.get_node("Throne").spawn()
    looks = []
    for _ in range(3):
        play(castle, 0.2)
        (lady,) = castle.tree.nodes_in_group("ladies")
        looks.append(lady.get_node("Sprite").texture)
        beat(lady)
    play(castle, 2.5)
    assert (len(set(looks)), castle.tree.find_all(Spectre), castle.is_over) == (3, (), False)
    play(castle, 1)
    assert castle.level.result == "won"
    assert castle.level.score > 15000 + 50 * 99


def test_the_unveiled_lady_escapes_among_more_reflections_when_she_is_struck(night):
    game = night()
    lady = formed(game, "nights/lady_unveiled", 17, 3)
    assert len(game.tree.nodes_in_group("reflections")) == 2
    hit(lady, weapon="broom")
    game.play(1.1)
    hit(lady, weapon="broom")
    assert (lady.hits, len(game.tree.nodes_in_group("reflections"))) == (1, 4)
    game.play(2.8)
    hit(lady, weapon="broom")
    assert lady.hits == 2


def test_the_furious_lady_hangs_back_and_then_rushes(night):
    game = night()
    lady = formed(game, "nights/lady_furious", 19, 3)
    game.play(2.9)
    steps = []
    for _ in range(2):
        start = lady.position
        game.play(1.05)
        steps.append(lady.position.distance_to(start))
    assert steps[1] > 6 * steps[0] > 0
