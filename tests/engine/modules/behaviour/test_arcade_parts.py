"""Hopping, riding by overlap, a throttle, the speed of a crash, and numbers that are read."""

import random

import pytest

from engine import Bar, Vec2
from tests.game.shell.test_snapshots import Calls


def log(name="Log", y=100, speed=30):
    children = f"Go: {{type: Drift, velocity: [{speed}, 0]}}"
    place = f"position: [100, {y}], size: [80, 20]"
    return f"{name}: {{type: Area, groups: [logs], {place}, children: {{{children}}}}}\n"


def frog(more="", y=100):
    return f"Frog: {{type: Body, position: [100, {y}], rides_on: [logs], children: {{{more}}}}}\n"


LEGS = "Legs: {type: Steer, hop: 24, speed: [170, 170], faces: true}"


def hold(tree, ticks, *actions):
    tree.input.hold(actions)
    tree.step(ticks)
    tree.input.hold(())


@pytest.mark.parametrize("children", [log() + frog(), frog() + log()])
def test_a_body_keeps_its_place_on_what_it_rides_on(add, tree, children):
    level = add(children)
    tree.step(121)
    assert level.get_node("Frog").position == pytest.approx((160, 100))


def test_of_two_rafts_only_the_one_under_its_middle_carries_it(add, tree):
    level = add(log() + log("Back", 120, -30) + frog(y=112))
    tree.step(61)
    assert level.get_node("Frog").position == pytest.approx((70, 112))


@pytest.mark.parametrize(
    "change",
    [
        "to: Log, set: {position: [300, 100]}",
        "to: Log, set: {process_mode: disabled}",
        "to: Log, set: {groups: []}",
        "to: Log.queue_free",
        "to: Frog, set: {rides_on: []}",
    ],
)
def test_a_rider_is_left_where_its_raft_goes_from_under_it(add, tree, change):
    level = add(log() + frog() + "T: {type: Timer, autostart: true}", f"{{signal: T.timeout, {change}}}")
    tree.run_for(1.9)
    assert level.get_node("Frog").position == pytest.approx((130, 100), abs=1)


def test_a_wall_stops_a_rider(add, tree):
    level = add(log() + frog() + "Post: {type: Area, solid: true, position: [128, 100]}")
    tree.run_for(1)
    assert level.get_node("Frog").position == pytest.approx((115, 100))


def test_a_press_is_one_hop_however_long_it_is_held(add, tree, heard):
    hopper = add(frog(LEGS)).get_node("Frog")
    landings = heard(hopper.get_node("Legs").landed)
    hold(tree, 60, "up")
    assert (hopper.position, hopper.rotation, len(landings)) == (pytest.approx((100, 76)), -90, 1)


def test_a_press_in_a_hop_waits_for_the_landing(add, tree):
    hopper = add(frog(LEGS)).get_node("Frog")
    hold(tree, 2, "up")
    hold(tree, 2, "left")
    tree.step(30)
    assert hopper.position == pytest.approx((76, 76))


@pytest.mark.parametrize("seed", range(3))
def test_hops_stay_on_their_grid_among_walls(add, tree, seed):
    places = ("[124, 100]", "[76, 76]", "[100, 148]")
    walls = "".join(f"W{n}: {{type: Area, solid: true, position: {at}}}\n" for n, at in enumerate(places))
    hopper = add(walls + frog(LEGS)).get_node("Frog")
    rng = random.Random(seed)
    hold(tree, 1, "right")
    for _ in range(60):
        hold(tree, rng.randint(1, 12), *rng.sample(["left", "right", "up", "down"], rng.randint(0, 2)))
    tree.step(40)
    cells = (hopper.position - (100, 100)) / 24
    assert cells == pytest.approx((round(cells.x), round(cells.y)), abs=1e-3)


@pytest.mark.parametrize("both", ["hop: 8, turn: 90", "hop: 8, ramp: 1", "faces: true, turn: 90"])
def test_ways_of_steering_that_exclude_each_other_are_refused(mistakes, both):
    [(_, message)] = mistakes(frog(f"Legs: {{type: Steer, {both}}}"))
    assert message.endswith("not both")


def test_plain_steering_can_face_the_way_it_goes(add, tree):
    walker = add(frog("Legs: {type: Steer, faces: true}")).get_node("Frog")
    hold(tree, 2, "down", "left")
    tree.step(2)
    assert walker.rotation == pytest.approx(135)


def test_a_whole_turn_comes_back_to_the_same_rotation(add, tree):
    ship = add(frog("Turn: {type: Steer, turn: 360}")).get_node("Frog")
    hold(tree, 70, "right")
    assert ship.rotation == pytest.approx(60)


def test_thrust_with_a_throttle_acts_only_while_that_is_held(add, tree):
    engine = add(frog("Fly: {type: Drift, thrust: 60, throttle: up}")).get_node("Frog/Fly")
    tree.step(30)
    hold(tree, 30, "up")
    tree.step(30)
    assert engine.speed == pytest.approx(30)


@pytest.mark.parametrize(("velocity", "score"), [("[90, 20]", 0), ("[0, 40]", 1)])
def test_a_collision_carries_the_speed_toward_the_wall(add, tree, velocity, score):
    level = add(
        frog(f"Fly: {{type: Drift, velocity: {velocity}}}")
        + "Pad: {type: Area, solid: true, position: [100, 120], size: [400, 16]}",
        "{signal: Frog.collided, when: {speed: {min: 25}}, to: .add_points, args: {points: 1}}",
    )
    tree.run_for(1)
    assert level.get_node("Frog").is_on_floor
    assert level.score == score


WORLD = log() + "Clock: {type: Timer, wait_time: 30, autostart: true}\n"


@pytest.mark.parametrize(
    ("reads", "value"),
    [("../Clock.time_left", 28), ("../Log.position.x", 160), ("group(logs).size.y", 20), ("..score", 7)],
)
def test_a_counter_reads_a_number(add, tree, reads, value):
    level = add(WORLD + f'Count: {{type: Counter, reads: "{reads}"}}')
    level.add_points(7)
    tree.run_for(2)
    assert level.get_node("Count").value == value


def test_a_counter_keeps_its_number_when_what_it_reads_has_gone(add, tree):
    level = add(WORLD + "Count: {type: Counter, reads: ../Log.size.x}")
    tree.step()
    level.get_node("Log").queue_free()
    tree.step(2)
    assert level.get_node("Count").value == 80


@pytest.mark.parametrize(
    ("reads", "said"),
    [
        ("../Clock", "expected a node and one of its numbers"),
        ("../Clok.time_left", "did you mean `Clock`?"),
        ("../Clock.timeleft", "did you mean `time_left`?"),
        ("../Log.position", "did you mean `position."),
        ("group(logs).visible", "Area has no number `visible`"),
        ("..score, counts: logs", "not both"),
    ],
)
def test_a_wrong_reading_is_refused(mistakes, reads, said):
    [(line, message)] = mistakes(WORLD + f"Count: {{type: Counter, reads: {reads}}}")
    assert line.startswith("Count:")
    assert said in message


@pytest.mark.parametrize(("value", "score"), [(12, 120), (-3, 0)])
def test_a_counter_awards_points_for_what_it_has(add, value, score):
    level = add(f"Fuel: {{type: Counter, value: {value}}}")
    level.get_node("Fuel").award(10)
    assert level.score == score


def test_a_bar_is_as_full_as_its_share_of_most(tree):
    def drawn(**values):
        bar = tree.add(Bar(size=Vec2(100, 8), **values))
        tree.step()
        canvas = Calls()
        tree.draw(canvas)
        bar.free()
        return canvas.calls

    assert drawn(value=150, most=600) == drawn(value=0.25) != drawn(value=0.5)
