import pytest

from engine import Vec2

MOTIONS = [
    "{type: Drift, velocity: [30, 0], acceleration: [0, 20]}",
    "{type: Oscillate, by: [5, 9], seconds: 0.7}",
    "{type: Orbit, radius: 20, speed: 100}",
    "{type: FollowPath, points: [[0, 0], [40, 40], [80, 0]], speed: 50}",
    "{type: Tweener, move_by: [0, 30], back_and_forth: true}",
    "{type: Sequence, steps: [{tween: {by: {position: [25, 0]}, seconds: 2}}]}",
    "{type: Steer}",
]


def thing(name, *motions, position=(0, 0)):
    children = ", ".join(f"M{index}: {each}" for index, each in enumerate(motions))
    return f"{name}: {{type: Node2D, position: {list(position)}, children: {{{children}}}}}\n"


def test_motions_add_up(add, tree):
    alone = "".join(thing(f"Alone{index}", each) for index, each in enumerate(MOTIONS))
    *parts, whole = add(alone + thing("All", *MOTIONS)).children
    tree.input.hold(["right"])
    tree.run_for(1.3)
    assert all(part.position.length() > 1 for part in parts)
    assert whole.position == pytest.approx(sum((part.position for part in parts), Vec2(0, 0)))


@pytest.mark.parametrize(
    ("motion", "place"),
    [
        ("{type: Drift, velocity: [30, -10]}", (130, 90)),
        ("{type: Drift, velocity: [30, 0], playing: false}", (100, 100)),
        ("{type: Oscillate, by: [0, 8], seconds: 4}", (100, 108)),
        ("{type: Orbit, radius: 10, speed: 90}", (100, 110)),
        ("{type: FollowPath, points: [[0, 0], [200, 0]], speed: 50}", (150, 100)),
        ("{type: FollowPath, points: [[0, 0], [200, 0]], speed: 50, relative: false}", (50, 0)),
        ("{type: FollowPath, points: [[0, 0], [200, 0]], speed: 50, mirror: 0}", (50, 100)),
        ("{type: Chase, target: bait, speed: 20}", (100, 120)),
        ("{type: Chase, target: bait, speed: -20}", (100, 80)),
        ("{type: Chase, target: bait, speed: 500, keep: 30}", (100, 170)),
        ("{type: Chase, target: bait, sight: 50}", (100, 100)),
    ],
)
def test_where_a_motion_has_led_after_a_second(add, tree, motion, place):
    level = add(
        thing("Thing", motion, position=(100, 100))
        + "Bait: {type: Node2D, position: [100, 200], groups: [bait]}"
    )
    tree.run_for(1)
    assert level.get_node("Thing").position == pytest.approx(place)


def test_a_chase_turns_no_faster_than_it_may(add, tree):
    level = add(
        thing("Missile", "{type: Chase, heading: 0, turn: 45, faces: true}")
        + "P: {type: Node2D, position: [0, 900], groups: [player]}"
    )
    tree.run_for(1)
    assert level.get_node("Missile").rotation == pytest.approx(45)


def test_a_path_says_once_that_it_is_over_and_can_be_followed_again(add, tree, heard):
    level = add(thing("Thing", "{type: FollowPath, points: [[0, 0], [30, 0]], speed: 61}"))
    log = heard(level.get_node("Thing/M0").finished)
    tree.run_for(1)
    level.get_node("Thing/M0").start()
    tree.run_for(1)
    assert (log, level.get_node("Thing").position) == ([(30,), (90,)], pytest.approx((60, 0)))


@pytest.mark.parametrize(("does", "x"), [("stop", 50), ("bounce", 31), ("wrap", 20), ("nothing", 70)])
def test_bounds_act_at_their_side(add, tree, heard, does, x):
    level = add(
        thing(
            "Thing",
            "{type: Drift, velocity: [60, 0]}",
            f"{{type: Bounds, rect: [0, -9, 50, 9], does: {does}}}",
            position=(10, 0),
        )
    )
    log = heard(level.get_node("Thing/M1").crossed)
    tree.run_for(1)
    assert (log[0], level.get_node("Thing").position.x) == ((41, "right"), pytest.approx(x))


def test_bounds_free_only_what_has_been_inside(add, tree):
    level = add(thing("Thing", "{type: Drift, velocity: [600, 0]}", "{type: Bounds}", position=(-300, 50)))
    tree.run_for(1)
    assert level.children
    tree.run_for(1)
    assert not level.children


def test_walls_stop_a_body_that_drifts(add, tree):
    level = add("""
        Map:
          type: TileMap
          tile_set: haunt/tiles
          rows: ["#####", "#...#", "#####"]
          children:
            Thing: {type: Body, position: [24, 24], children: {Go: {type: Drift, velocity: [300, 0]}}}
    """)
    tree.run_for(1)
    assert level.get_node("Map/Thing").position == (59, 24)


def test_a_motion_needs_a_parent_with_a_position(mistakes):
    [(_, message)] = mistakes("Holder: {type: Node, children: {Go: {type: Drift}}}")
    assert message == "a Drift moves its parent, which must be a node with a position"
