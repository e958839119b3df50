import attrs
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engine import Body, Vec2
from game import SHIPPED
from game.haunt.hunters import Ghost, Hunter, PossessedItem
from game.haunt.salt import SaltLine
from game.shell.run.playback import first_difference, replay_run
from game.shell.saves.replay import Replay

TEAPOT = "Teapot: {scene: haunt/object, position: [296, 56]}"
PLACED = ("Grandma", "Girl", "Broom", "Shaker", "Lair1")
FURNISHED = ["#" * 22, *(f"#{'.' * 10}{key}{'.' * 9}#" for key in ".a.g."), "#" * 22]
SLOW = ["ghosts.speed=0.001", "possessed.speed=0.001"]


def possess(game):
    game.bring("poltergeist", 18, 3)
    game.play(game.tunables.ghosts.forming + 0.1)
    return game.tree.find(PossessedItem)


def lay_salt(game, facing="right"):
    game.take("Shaker")
    game.play(0, facing)
    game.tap("fire")
    return game.tree.find(SaltLine)


def test_a_poltergeist_and_the_object_that_it_touches_are_replaced_by_a_possessed_item(night):
    game = night(nodes=TEAPOT)
    game.bring("poltergeist", 20, 1)
    game.play(3)
    assert [type(hunter) for hunter in game.tree.find_all(Hunter)] == [PossessedItem]
    assert not game.house.get_node("Teapot").visible
    assert game.seen("possessed") == [{"item": "Teapot"}]


def test_an_ordinary_ghost_possesses_nothing(night):
    game = night(nodes=TEAPOT)
    game.bring("ghost", 18, 3)
    game.play(3)
    assert [type(hunter) for hunter in game.tree.find_all(Hunter)] == [Ghost]
    assert game.house.get_node("Teapot").visible


def test_two_poltergeists_cannot_share_an_object(night):
    game = night(nodes=TEAPOT)
    game.bring("poltergeist", 18, 3)
    possess(game)
    assert (len(game.tree.find_all(PossessedItem)), len(game.tree.find_all(Ghost))) == (1, 1)


def test_a_possessed_item_hunts_and_frightens_her(night):
    game = night(nodes=TEAPOT)
    possess(game)
    game.play(8)
    assert game.seen("fear_changed")[0] == {"fear": 85, "portrait": 0, "by": "possessed"}


def test_grandma_does_nothing_to_a_ghost_by_touch_or_with_empty_hands(night):
    game = night(settings=SLOW)
    ghost = game.bring("ghost", 12, 3)
    game.play(1, "right", "fire")
    assert game.grandma.position.x > ghost.position.x + 10
    assert (ghost.hits, round(ghost.position.x), round(ghost.position.y)) == (0, 200, 56)


def test_the_broom_knocks_a_ghost_back_and_a_set_number_of_hits_dispels_it(night):
    game = night(settings=[*SLOW, "ghosts.hits=3"])
    game.take("Broom")
    game.play(0, "right")
    ghost = game.bring("ghost", 11, 3)
    for _ in range(3):
        assert not game.seen("ghost_dispelled")
        ghost.position = Vec2(184, 56)
        game.tap("fire")
        game.play(0.5)
        assert ghost.is_freed or ghost.position.x == pytest.approx(184 + game.tunables.broom.knock_back, 0.01)
    assert ghost.is_freed
    assert game.seen("ghost_dispelled") == [{}]
    assert game.level.score == game.tunables.score.ghost + game.tunables.score.second


def test_the_broom_misses_what_is_behind_her_and_has_a_cooldown(night):
    game = night(settings=[*SLOW, "broom.knock_back=0", "ghosts.hits=9"])
    game.take("Broom")
    game.play(0, "right")
    behind, ahead = game.bring("ghost", 9, 3), game.bring("ghost", 11, 3)
    game.play(1, "fire")
    assert (behind.hits, ahead.hits) == (0, 3)


def test_the_broom_does_not_reach_through_a_wall(night):
    rows = ["." * 22] * 3 + ["." * 11 + "#" + "." * 10] + ["." * 22] * 3
    game = night(rows, settings=[*SLOW, "broom.reach=80"])
    game.take("Broom")
    ghost = game.bring("ghost", 12, 3)
    game.play(0.05, "right", "fire")
    assert ghost.hits == 0


def test_several_hits_turn_a_possessed_item_back_and_it_returns_to_where_it_stood(night):
    game = night(nodes=TEAPOT, settings=[*SLOW, "broom.knock_back=0"])
    game.take("Broom")
    thing = possess(game)
    thing.position = game.grandma.position + (0, 14)
    game.play(0.5, "fire")
    assert (thing.hits, game.seen("restored")) == (2, [])
    game.play(0.5, "fire")
    teapot = game.house.get_node("Teapot")
    assert game.seen("restored") == [{"item": "Teapot"}]
    assert (teapot.visible, teapot.position, game.tree.find_all(Hunter)) == (True, (296, 56), ())


def test_she_is_seen_to_hold_the_shaker_and_its_line_lies_where_it_was_previewed(night):
    game = night()
    shaker = game.take("Shaker")
    game.play(0.2, "right")
    assert shaker.visible
    assert shaker.look.global_position.distance_to(game.grandma.global_position) < 12
    preview = shaker.preview
    game.tap("fire")
    assert game.tree.find(SaltLine).footprint == preview == (197, 16, 203, 96)
    assert (game.grandma.tool, shaker.visible, game.seen("salt_laid")) == (None, False, [{}])


def test_the_pick_up_key_drops_the_salt_too(night):
    game = night()
    game.take("Shaker")
    game.tap("grab")
    assert game.seen("salt_laid") == [{}]


def test_salt_blocks_grandma(night):
    game = night()
    line = lay_salt(game)
    game.play(2, "right")
    assert game.grandma.footprint.right == line.footprint.left


def test_a_ghost_waits_at_salt_that_it_cannot_go_round(night):
    game = night()
    line, ghost = lay_salt(game), game.bring("ghost", 15, 3)
    game.play(6)
    assert ghost.footprint.left == pytest.approx(line.footprint.right)


def test_a_ghost_goes_round_a_short_line(night):
    game = night(settings=["salt.reach=1"], Girl=(8, 3))
    line, ghost = lay_salt(game), game.bring("ghost", 14, 3)
    for _ in range(360):
        game.play(0)
        assert not ghost.footprint.grown(-0.001).overlaps(line.footprint)
    assert game.girl.fear < 100


def test_salt_blocks_neither_the_girl_nor_a_possessed_item(night):
    game = night(nodes=f"{TEAPOT}\nCake: {{scene: haunt/objective, position: [232, 24]}}")
    line = lay_salt(game)
    thing = possess(game)
    leftmost = thing.position.x
    for _ in range(7 * 60):
        game.play(0)
        leftmost = min(leftmost, thing.position.x)
    assert leftmost < line.position.x
    assert game.girl.position.x > line.position.x
    assert line.is_inside_tree


def test_salt_fades_after_its_time_and_the_shaker_comes_back(night):
    game = night(settings=["salt.seconds=2"])
    line, shaker = lay_salt(game), game.house.get_node("Shaker")
    game.play(1.9)
    assert (line.is_inside_tree, shaker.is_lying) == (True, False)
    game.play(0.2)
    assert (line.is_inside_tree, shaker.is_lying, shaker.position) == (False, True, (72, 88))


WALLED_ROW = st.lists(st.sampled_from("...#"), min_size=22, max_size=22).map("".join)
WALKS = st.tuples(st.floats(0, 0.5), st.sampled_from(["left", "right", "up", "down"]))


@settings(max_examples=6)
@given(walled=st.tuples(*[WALLED_ROW] * 3), walks=st.lists(WALKS, min_size=25, max_size=25))
def test_nobody_is_ever_caught_inside_a_line(night, walled, walks):
    rows = ["." * 22, *(row for each in walled for row in ("." * 22, each))]
    game = night(rows, settings=["salt.seconds=0.1", "ghosts.forming=0", "fear.ghost=1"])
    for seconds, direction in walks:
        game.play(seconds, direction)
        shaker = game.take("Shaker")
        ghosts = (
            [game.bring("ghost", *game.house.grid.cell_at(shaker.preview.center))] if shaker.preview else []
        )
        game.play(0, "fire")
        for line in game.tree.find_all(SaltLine):
            for body in (body for body in game.tree.find_all(Body) if body.blocked_by):
                assert not body.footprint.grown(-0.001).overlaps(line.footprint)
                assert not list(game.house.grid.solid_cells(body.footprint))
        for ghost in ghosts:
            ghost.queue_free()
        game.play(0.2)
    assume(len(game.seen("salt_laid")) > 10)


def test_swapping_the_broom_for_the_shaker_puts_the_broom_down(night):
    game = night()
    broom = game.take("Broom")
    game.play(0.5, "right")
    assert game.take("Shaker") is game.grandma.tool
    assert (broom.is_lying, broom.position) == (True, game.grandma.position)


def test_swapping_the_shaker_for_the_broom_lays_the_salt_where_it_was_previewed(night):
    game = night()
    shaker = game.take("Shaker")
    game.play(0.5, "right")
    preview = shaker.preview
    assert game.take("Broom") is game.grandma.tool
    assert game.tree.find(SaltLine).footprint == preview
    assert (shaker.is_lying, game.seen("salt_laid")) == (False, [{}])


def test_she_keeps_the_shaker_where_there_is_no_room_for_a_line(night):
    game = night(["#" * 22, "#" + "." * 20 + "#", "#" * 22], **dict.fromkeys(PLACED, (10, 1)))
    game.house.get_node("Broom").position = Vec2(24, 24)
    shaker = game.take("Shaker")
    broom = game.take("Broom")
    assert (game.grandma.tool, broom.is_lying, game.seen("salt_laid")) == (shaker, True, [])


@pytest.mark.parametrize(("rules", "top", "bottom"), [(2, 16, 96), (1, 48, 64)])
def test_salt_runs_past_furniture_to_the_wall_from_rules_2_on(night, rules, top, bottom):
    game = night(FURNISHED)
    game.tree.rules = rules
    assert lay_salt(game).footprint == (181, top, 187, bottom)


def test_a_ghost_cannot_slip_round_the_furniture_that_a_line_passes(night):
    game = night(FURNISHED)
    line, ghost = lay_salt(game), game.bring("ghost", 15, 1)
    game.play(8)
    assert ghost.position.x > line.position.x


def test_by_rules_1_swapping_puts_the_shaker_down_full(night):
    game = night()
    game.tree.rules = 1
    shaker = game.take("Shaker")
    game.play(0.5, "right")
    broom = game.take("Broom")
    assert game.grandma.tool is broom
    assert (shaker.is_lying, shaker.position) == (True, game.grandma.position)
    assert not game.tree.find_all(SaltLine)


def test_a_thing_out_of_reach_cannot_be_picked_up(night):
    game = night()
    game.tap("grab")
    assert game.grandma.tool is None


def test_a_released_replay_that_swaps_the_shaker_and_salts_beside_furniture_verifies(content):
    replay = Replay.load(SHIPPED / "tests" / "fixtures" / "haunt_salt.replay")
    assert first_difference(replay_run(content, replay, "replay"), replay) is None
    corrected = attrs.evolve(replay, rules=2)
    assert first_difference(replay_run(content, corrected, "replay"), corrected) is not None
