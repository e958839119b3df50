import pytest

from engine import Label
from game.haunt.hunters import Ghost, Poltergeist

OBJECTIVES = """\
Milk: {scene: haunt/objective, position: [88, 24]}
Doll: {scene: haunt/objective, position: [88, 72]}"""


@pytest.mark.parametrize(
    ("action", "way"), [("left", (-1, 0)), ("right", (1, 0)), ("up", (0, -1)), ("down", (0, 1))]
)
def test_grandma_walks_four_ways_each_with_its_own_walk_cycle(night, action, way):
    game = night()
    start, sprite = game.grandma.position, game.grandma.get_node("Sprite")
    game.play(0.25, action)
    assert (game.grandma.position - start) / (game.tunables.grandma.speed / 4) == pytest.approx(way)
    assert sprite.row == ["down", "left", "right", "up"].index(action)
    assert sprite.frame > 0


def test_a_new_key_takes_over_and_she_never_walks_diagonally(night):
    game = night()
    game.play(0.1, "right")
    x, y = game.grandma.position
    game.play(0.1, "right", "up")
    assert game.grandma.position.x == x
    assert game.grandma.position.y < y


def test_an_older_key_that_is_still_held_does_nothing_until_it_is_pressed_again(night):
    game = night()
    game.play(0.1, "right")
    game.play(0.1, "right", "up")
    stopped = game.grandma.position
    game.play(0.2, "right")
    assert game.grandma.position == stopped
    game.play(0)
    game.play(0.1, "right")
    assert game.grandma.position.x > stopped.x


def test_an_option_lets_the_held_key_resume(night):
    game = night()
    for actions in (["right"], ["right", "up"]):
        game.play(0.1, "resume_held_key", *actions)
    x = game.grandma.position.x
    game.play(0.1, "resume_held_key", "right")
    assert game.grandma.position.x > x


def test_the_girl_walks_to_an_objective_waits_and_moves_on_to_the_next(night):
    game = night(nodes=OBJECTIVES, settings=["girl.speed=32", "girl.wait=2"])
    game.play(2)
    assert game.seen("objective_reached") == [{"name": "Milk"}]
    game.play(1.9)
    assert game.girl.position.distance_to((88, 24)) < 0.5
    game.play(5.2)
    assert [each["name"] for each in game.seen("objective_reached")] == ["Milk", "Doll", "Milk"]


def test_ghosts_appear_over_time_and_every_third_is_a_poltergeist(night):
    game = night(settings=["ghosts.first=1", "ghosts.interval=2", "ghosts.speed=1"])
    game.play(0.9)
    assert not game.tree.find_all(Ghost)
    game.play(4.1)
    assert [type(ghost) for ghost in game.tree.find_all(Ghost)] == [Ghost, Ghost, Poltergeist]


def test_no_more_ghosts_appear_than_the_most(night):
    game = night(settings=["ghosts.first=0", "ghosts.interval=0.1", "ghosts.most=4"])
    game.play(2)
    assert len(game.tree.find_all(Ghost)) == 4


def test_a_ghost_heads_straight_for_the_girl(night):
    game = night()
    ghost = game.bring("ghost", 9, 4)
    start = ghost.position
    game.play(game.tunables.ghosts.forming + 2)
    expected = start.move_toward(game.girl.position, 2 * game.tunables.ghosts.speed)
    assert ghost.position.distance_to(expected) < 1


def test_a_touch_takes_from_the_fear_bar_once_however_long_it_lasts(night):
    game = night(settings=["ghosts.speed=0.001", "fear.grace=0"])
    assert game.girl.fear == 100
    game.bring("ghost", 1, 1)
    game.play(6)
    assert game.seen("fear_changed") == [{"fear": 90, "portrait": 0, "by": "ghost"}]


def test_a_ghost_backs_away_and_touches_again(night):
    game = night()
    game.bring("ghost", 2, 2)
    game.play(4)
    assert [each["fear"] for each in game.seen("fear_changed")] == [90, 80]


def test_a_second_touch_within_the_grace_does_not_count(night):
    game = night()
    game.bring("ghost", 2, 1)
    game.bring("ghost", 1, 2)
    game.play(2)
    assert game.girl.fear == 90


def test_her_portrait_changes_at_each_stage_and_an_empty_bar_loses_and_pauses(night):
    game = night(settings=["fear.grace=0"])
    portraits = []
    for _ in range(10):
        assert game.level.result == "running"
        game.girl.frighten()
        game.play(0)
        portraits.append(game.level.get_node("HUD/%Portrait").frame)
    assert portraits == [0, 1, 1, 2, 2, 3, 3, 4, 4, 4]
    assert (game.level.result, game.tree.paused) == ("lost", True)


def test_the_timer_counts_down_from_sixty_and_wins_when_its_fill_goes_out(night):
    game = night()
    bar, number = game.level.get_node("HUD/%Time"), game.level.get_node("HUD/%TimeNumber", Label)
    game.play(59 / 60)
    assert (number.text, bar.value) == ("60", 1)
    game.play(0)
    assert (number.text, bar.value) == ("59", 59 / 60)
    game.play(59 - 1 / 60)
    assert (number.text, game.level.result) == ("1", "running")
    game.play(0)
    assert (number.text, bar.value, game.level.result, game.tree.paused) == ("0", 0, "won", True)
    assert game.level.score == 60 * 10 + 100 * 20


def test_the_cat_likes_to_be_stroked_and_it_changes_nothing(night):
    game, twin = (night(nodes="Cat: {scene: haunt/cat, position: [170, 56]}") for _ in range(2))
    game.tap("grab")
    twin.tap()
    assert "haunt/meow" in [effect.sound for effect in game.tree.speaker.effects]
    assert game.run.checksum() == twin.run.checksum()
